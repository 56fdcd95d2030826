// What every browser test shares: a visit fails on a console error or a network request.
import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import { launch } from "./browser";
import type { Setup } from "./driver";
import { addressOn, defaultOrigin, type Origin } from "./origin";
import { Tab } from "./tab";

const browser = await launch();
after(() => browser.close());

interface Options extends Pick<Setup, "hasTouch" | "isDark"> {
  width?: number;
  height?: number;
  locale?: string;
  /** What localStorage holds at first. */
  stored?: string;
  /** Decides all that the page leaves to chance. */
  seed?: number;
  /** Runs before the page's own script. */
  before?: string;
  /** For a test that holds only from disk, or only on a server. */
  origin?: Origin;
  /** For a page that is meant to stay at work. */
  isSlow?: boolean;
}

export const phone = { width: 360, height: 640, hasTouch: true };

/**
 * Stands in for what a test must not wait for or set off. The page's clocks run only by
 * `passSeconds`, its luck follows from the seed, and what it prints or copies is noted.
 */
const standIns = (seed = 1) => `
  window.name += "+"; // Counts the loads.
  let luck = ${seed} + 1000 * window.name.length;
  crypto.getRandomValues = (values) => values.map(() => (luck = (luck * 48271) % 2147483647));
  const clocks = [];
  const realInterval = setInterval;
  window.setInterval = (tick, ms) => (ms === 1000 ? -clocks.push(tick) : realInterval(tick, ms));
  window.passSeconds = (count) => { while (count--) for (const tick of clocks) tick(); };
  window.printed = [];
  window.print = () => printed.push(document.querySelectorAll(".problems li").length);
  Object.defineProperty(navigator, "clipboard", {
    value: { writeText: async (text) => (window.copied = text) },
  });`;

/**
 * Waits for the page's first read. Storage that a script touches as a document from disk starts is
 * often cut off from Chromium's own: it reads as empty, and what is written to it is lost.
 */
const storedAtFirst = (text: string) => `
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    Storage.prototype.getItem = getItem;
    if (this.length === 0) this.setItem("make24", ${JSON.stringify(text)});
    return this.getItem(key);
  };`;

export async function visit(
  test: Pick<TestContext, "after">,
  hash: string,
  options: Options = {},
): Promise<Tab> {
  const { width, height, hasTouch, isDark, locale = "en-GB", origin = defaultOrigin } = options;
  const address = await addressOn(origin, test);
  const script = `if (location.href.startsWith("${address}")) {
    Object.defineProperty(navigator, "language", { value: "${locale}" });
    Object.defineProperty(navigator, "languages", { value: ["${locale}"] });
    ${options.stored === undefined ? "" : storedAtFirst(options.stored)}
    ${standIns(options.seed)}
    ${options.before ?? ""}
  }`;
  const faults: string[] = [];
  const onError = (message: string) => faults.push(message);
  const onRequest = (url: string) => {
    const isOwn = url.split("#")[0] === address || /^(blob|data|about):/.test(url);
    if (!isOwn) faults.push(`requested ${url}`);
  };
  const profile = await browser.newProfile({ script, hasTouch, isDark, onError, onRequest });
  test.after(async () => {
    await profile.close();
    assert.deepEqual(faults, []);
  });

  const tab = await Tab.load(profile, address, hash, width, height);
  if (!options.isSlow) await tab.idle();
  return tab;
}

/** Opens another window, which shares the storage and the options of `first`. */
export const visitBeside = (first: Tab, hash: string): Promise<Tab> => first.openBeside(hash);

export async function passSeconds(tab: Tab, count: number): Promise<void> {
  await tab.evaluate(`passSeconds(${count})`);
}

/** Presses the view's Copy button, and returns what it copied. */
export async function copied(tab: Tab): Promise<string> {
  await tab.tap(".share");
  return String(await tab.evaluate("copied"));
}

/** A script that sets the page's date, such as `2027-03-01T09:00`. */
export const onDate = (date: string) =>
  `window.Date = class extends Date { constructor() { super("${date}"); } };`;
