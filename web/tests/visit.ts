// What every browser test shares: a visit fails on a console error or a network request.
import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import { isFirefox, launch, pageFile } from "./browser";
import { Tab } from "./tab";

const browser = await launch();
after(() => browser.close());

interface Options {
  width?: number;
  height?: number;
  /** Only Chromium can pretend to have these two. */
  hasTouch?: boolean;
  isDark?: boolean;
  locale?: string;
  /** What localStorage holds at first. */
  stored?: string;
  /** Decides all that the page leaves to chance. */
  seed?: number;
  /** Runs before the page's own script. */
  before?: string;
  address?: string;
  /** For a page that is meant to stay at work. */
  isSlow?: boolean;
}

export const phone = { width: 360, height: 640, hasTouch: true };

/**
 * Stands in for what a test must not wait for or set off. The page's clocks run only by
 * `passSeconds`, its luck follows from the seed, and what it prints or copies is noted.
 */
const standIns = (seed = 1) => `
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  let luck = ${seed} + 1000 * sessionStorage.loads;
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

export async function visit(test: TestContext, hash: string, options: Options = {}): Promise<Tab> {
  const { width = 1280, height = 720, locale = "en-GB", address = pageFile.href } = options;
  const hasTouch = !!options.hasTouch && !isFirefox;
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => {
    const url = request.url().split("#")[0]!;
    if (url !== address && !/^(blob|data):/.test(url)) faults.push(`requested ${url}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  await page.setViewport({ width, height, ...(hasTouch && { hasTouch }) });
  if (options.isDark && !isFirefox) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  }
  const stored = options.stored === undefined ? "" : JSON.stringify(options.stored);
  await page.evaluateOnNewDocument(`if (location.href.startsWith("${address}")) {
    Object.defineProperty(navigator, "language", { value: "${locale}" });
    Object.defineProperty(navigator, "languages", { value: ["${locale}"] });
    ${stored && `if (!localStorage.getItem("make24")) localStorage.setItem("make24", ${stored});`}
    ${standIns(options.seed)}
    ${options.before ?? ""}
  }`);
  const tab = new Tab(page);
  await page.goto(address + hash);
  if (!options.isSlow) await tab.idle();
  return tab;
}

/** Opens another tab, which shares the storage of `first`. */
export async function visitBeside(first: Tab, hash: string): Promise<Tab> {
  const tab = new Tab(await first.page.browserContext().newPage());
  await tab.page.evaluateOnNewDocument(`if (location.protocol === "file:") { ${standIns(2)} }`);
  await tab.page.goto(pageFile.href + hash);
  await tab.idle();
  return tab;
}

export async function passSeconds(tab: Tab, count: number): Promise<void> {
  await tab.page.evaluate(`passSeconds(${count})`);
}

/** Presses the view's Copy button, and returns what it copied. */
export async function copied(tab: Tab): Promise<string> {
  await tab.tap(".share");
  return String(await tab.page.evaluate("copied"));
}

/** A script that sets the page's date, such as `2027-03-01T09:00`. */
export const onDate = (date: string) =>
  `window.Date = class extends Date { constructor() { super("${date}"); } };`;
