// One open copy of the page, as a visitor uses it. Each action waits until the page is idle.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Script } from "node:vm";
import axe from "axe-core";
import type { Saved } from "../src/state/saved";
import { browserName } from "./browser";
import type { Driver, Key, Paper, Profile } from "./driver";
import { type Printout, readPdf } from "./pdf";

const patienceMs = 60_000;

type Keys = Key | `Shift+${Key}`;

/** Statements are run for their effect, and have no value. */
function asExpression(script: string): string {
  try {
    new Script(`(${script})`);
    return script;
  } catch {
    return `(() => { ${script} })()`;
  }
}

export class Tab {
  private width = 0;

  private constructor(
    private readonly driver: Driver,
    private readonly profile: Profile,
    /** The page's address, without a hash. */
    readonly address: string,
  ) {}

  /** Opens a window on the page, and does not wait until it is idle. */
  static async load(
    profile: Profile,
    address: string,
    hash: string,
    width = 1280,
    height = 720,
  ): Promise<Tab> {
    const tab = new Tab(await profile.openWindow(), profile, address);
    await tab.resize(width, height);
    await tab.driver.goto(address + hash);
    return tab;
  }

  /** Opens a second window, which shares this one's storage. */
  async openBeside(hash: string): Promise<Tab> {
    const tab = await Tab.load(this.profile, this.address, hash);
    await tab.idle();
    return tab;
  }

  /** Runs a script, or calls a function, in the page. Arguments and result must be fit for JSON. */
  evaluate(script: string): Promise<unknown>;
  evaluate<A extends unknown[], R>(call: (...args: A) => R, ...args: A): Promise<Awaited<R>>;
  evaluate(code: string | (() => unknown), ...args: unknown[]): Promise<unknown> {
    if (typeof code === "string") return this.driver.evaluate(asExpression(code));
    // tsx wraps each named inner function in a call of `__name`.
    const call = `(${String(code)})(...${JSON.stringify(args)})`;
    return this.driver.evaluate(`((__name) => ${call})((inner) => inner)`);
  }

  async resize(width: number, height: number): Promise<void> {
    this.width = width;
    await this.driver.resize(width, height);
    // WebKit's driver may answer before the page has its new size.
    const query = `(width: ${width}px) and (height: ${height}px)`;
    await this.until(
      () => this.evaluate((wanted) => matchMedia(wanted).matches, query),
      () => `the window never has ${query}`,
    );
  }

  async bringToFront(): Promise<void> {
    await this.driver.bringToFront();
  }

  /** Prints to a PDF, on a printer that holds the given paper. */
  async printOut(paper: Paper = "a4"): Promise<Printout> {
    const useFont = (font: string) => void (document.body.style.fontFamily = font);
    // Firefox prints the page's own font as outlines, in which no text can be found.
    if (browserName === "firefox") await this.evaluate(useFont, "sans-serif");
    const pdf = await this.driver.print(paper);
    await this.evaluate(useFont, "");
    return readPdf(pdf);
  }

  /** Asks again until `condition` holds. */
  async until(condition: () => Promise<boolean>, describe: () => Promise<string> | string) {
    const deadline = Date.now() + patienceMs;
    while (!(await condition())) {
      if (Date.now() > deadline) assert.fail(await describe());
      await sleep(10);
    }
  }

  /** Waits until no view is at work, or one has asked a question. Ends what is still moving. */
  async idle(): Promise<void> {
    const isIdle = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      if (document.fonts.status === "loading") return false;
      return !document.querySelector("[data-busy]") || !!document.querySelector("#give-up[open]");
    };
    await this.until(
      () => this.evaluate(isIdle),
      async () => `the page stays busy at ${await this.hash()}`,
    );
  }

  /** The middle of an element, once it is on the screen and nothing covers it. */
  private async spot(selector: string): Promise<{ x: number; y: number }> {
    const spot = await this.evaluate((wanted) => {
      const all = [...document.querySelectorAll(wanted)];
      const element = all.find((candidate) => candidate.checkVisibility());
      element?.scrollIntoView({ block: "nearest" });
      const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
      const middle = { x: x + width / 2, y: y + height / 2 };
      return element?.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
    }, selector);
    return spot ?? assert.fail(`${selector} cannot be reached at ${await this.hash()}`);
  }

  async tapAndGoOn(selector: string): Promise<void> {
    const { x, y } = await this.spot(selector);
    // Not a touch: its click comes late, and on a slow machine it turns into a long press.
    await this.driver.click(x, y);
  }

  async tap(...selectors: string[]): Promise<void> {
    for (const selector of selectors) {
      await this.tapAndGoOn(selector);
      await this.idle();
    }
  }

  choose(name: string, value = "on"): Promise<void> {
    return this.tap(`[name="${name}"]:is([value="${value}"], [type="checkbox"]:not([value]))`);
  }

  /** Keeps a key down until it has come so many times. */
  async hold(keys: Keys, times = 10): Promise<void> {
    const key = keys.replace("Shift+", "") as Key;
    const hasShift = key !== keys;
    if (hasShift) await this.driver.keyDown("Shift");
    for (let time = 0; time < times; time++) await this.driver.keyDown(key);
    await this.driver.keyUp(key);
    if (hasShift) await this.driver.keyUp("Shift");
    await this.idle();
  }

  async press(...keys: Keys[]): Promise<void> {
    for (const key of keys) await this.hold(key, 1);
  }

  /** Types over what a field holds. */
  async type(selector: string, text: string, ...keys: Keys[]): Promise<void> {
    await this.tapAndGoOn(selector);
    await this.evaluate(() => (document.activeElement as HTMLInputElement).select());
    await this.driver.type(text);
    await this.idle();
    await this.press(...keys);
  }

  /** Changes the address within the page, and waits until the page has heard of it. */
  private async travel(to: string | number): Promise<void> {
    await this.evaluate(async (goal) => {
      const hash = location.hash;
      const heard = new Promise((resolve) => addEventListener("hashchange", resolve));
      const arrived = new Promise((resolve) =>
        addEventListener("popstate", () => resolve(location.hash === hash || heard)),
      );
      if (typeof goal === "number") history.go(goal);
      else location.hash = goal;
      await arrived;
    }, to);
    await this.idle();
  }

  open = (hash: string) => this.travel(hash);
  back = () => this.travel(-1);
  forward = () => this.travel(1);

  async reload(): Promise<void> {
    await this.driver.reload();
    await this.idle();
  }

  /** Leaves the page, and opens it anew. */
  async revisit(hash = ""): Promise<void> {
    await this.driver.goto("about:blank");
    await this.driver.goto(this.address + hash);
    await this.idle();
  }

  /** How many elements match, shown or not. */
  count(selector: string): Promise<number> {
    return this.evaluate((wanted) => document.querySelectorAll(wanted).length, selector);
  }

  /** The text of each match that is shown. */
  texts(selector: string): Promise<string[]> {
    return this.evaluate(
      (wanted) =>
        [...document.querySelectorAll(wanted)]
          .filter((element) => element.checkVisibility())
          .map((element) =>
            element instanceof HTMLInputElement ? element.value : element.textContent,
          ),
      selector,
    );
  }

  async text(selector: string): Promise<string> {
    return (await this.texts(selector)).join(" ");
  }

  /** Waits until what `selector` shows holds the text. */
  async sees(selector: string, wanted: string | RegExp): Promise<void> {
    const holds = (text: string) =>
      typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
    await this.until(
      async () => holds(await this.text(selector)),
      async () => `${selector} shows "${await this.text(selector)}", not ${String(wanted)}`,
    );
  }

  attribute(selector: string, name: string): Promise<string | null> {
    return this.evaluate(
      (s, n) => document.querySelector(s)?.getAttribute(n) ?? null,
      selector,
      name,
    );
  }

  /** Where an element is on the screen. */
  box(selector: string): Promise<{ top: number; bottom: number; left: number; right: number }> {
    return this.evaluate((wanted) => {
      const { top, bottom, left, right } = document.querySelector(wanted)!.getBoundingClientRect();
      return { top, bottom, left, right };
    }, selector);
  }

  hash(): Promise<string> {
    return this.evaluate(() => location.hash);
  }

  async field(name: string): Promise<string | null> {
    return new URLSearchParams((await this.hash()).split("?")[1]).get(name);
  }

  async stored(): Promise<Saved> {
    return JSON.parse((await this.evaluate(() => localStorage.getItem("make24")))!) as Saved;
  }

  async assertFitsTheScreen(): Promise<void> {
    const width = await this.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= this.width, `${await this.hash()} is ${width} px wide`);
  }

  /** No axe-core finding of any weight, and nothing wider than the screen. */
  async assertAccessible(): Promise<void> {
    if (!(await this.evaluate("'axe' in window"))) await this.evaluate(axe.source);
    const found = await this.evaluate(`axe.run({ resultTypes: ["violations"] }).then(
      ({ violations }) => violations.map(({ id, nodes }) => id + ": " + nodes[0].html))`);
    assert.deepEqual(found, []);
    await this.assertFitsTheScreen();
  }
}
