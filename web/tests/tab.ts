// One open copy of the page, as a visitor uses it. Each action waits until the page is idle.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import type { KeyInput, Page } from "puppeteer-core";
import type { Saved } from "../src/state/saved";

const patienceMs = 60_000;

export class Tab {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(2 * patienceMs);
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
      () => this.page.evaluate(isIdle),
      () => `the page stays busy at ${this.page.url()}`,
    );
  }

  /** The middle of an element, once it is on the screen and nothing covers it. */
  private async spot(selector: string): Promise<{ x: number; y: number }> {
    const spot = await this.page.evaluate((wanted) => {
      const all = [...document.querySelectorAll(wanted)];
      const element = all.find((candidate) => candidate.checkVisibility());
      element?.scrollIntoView({ block: "nearest" });
      const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
      const middle = { x: x + width / 2, y: y + height / 2 };
      return element?.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
    }, selector);
    assert.ok(spot, `${selector} cannot be reached at ${this.page.url()}`);
    return spot;
  }

  async tapAndGoOn(selector: string): Promise<void> {
    const { x, y } = await this.spot(selector);
    // Not a touch: its click comes late, and on a slow machine it turns into a long press.
    await this.page.mouse.click(x, y);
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

  async press(...keys: KeyInput[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.idle();
    }
  }

  /** Types over what a field holds. */
  async type(selector: string, text: string, ...keys: KeyInput[]): Promise<void> {
    await this.tapAndGoOn(selector);
    await this.page.evaluate(() => (document.activeElement as HTMLInputElement).select());
    await this.page.keyboard.type(text);
    await this.idle();
    await this.press(...keys);
  }

  /** Changes the address within the page, and waits until the page has heard of it. */
  private async travel(to: string | number): Promise<void> {
    await this.page.evaluate(async (goal) => {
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

  /**
   * A browser stores in the background, and a test reloads sooner after a move than any visitor.
   * So this carries over what the old page had written.
   */
  async reload(): Promise<void> {
    const written = await this.page.evaluate(
      `try { JSON.stringify(Object.entries(localStorage)) } catch { "[]" }`,
    );
    const { identifier } = await this.page.evaluateOnNewDocument(
      `for (const [key, text] of ${String(written)}) localStorage.setItem(key, text);`,
    );
    await this.page.reload();
    await this.page.removeScriptToEvaluateOnNewDocument(identifier);
    await this.idle();
  }

  /** The text of each match that is shown. */
  texts(selector: string): Promise<string[]> {
    return this.page.evaluate(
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

  attribute(selector: string, name: string): Promise<string | null | undefined> {
    return this.page.evaluate((s, n) => document.querySelector(s)?.getAttribute(n), selector, name);
  }

  /** Where an element is on the screen. */
  box(selector: string): Promise<{ top: number; bottom: number; left: number; right: number }> {
    return this.page.evaluate((wanted) => {
      const { top, bottom, left, right } = document.querySelector(wanted)!.getBoundingClientRect();
      return { top, bottom, left, right };
    }, selector);
  }

  hash(): Promise<string> {
    return this.page.evaluate(() => location.hash);
  }

  async field(name: string): Promise<string | null> {
    return new URLSearchParams((await this.hash()).split("?")[1]).get(name);
  }

  async stored(): Promise<Saved> {
    return JSON.parse((await this.page.evaluate(() => localStorage.getItem("make24")))!) as Saved;
  }

  async assertFitsTheScreen(): Promise<void> {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= this.page.viewport()!.width, `${this.page.url()} is ${width} px wide`);
  }

  /** No axe-core finding of any weight, and nothing wider than the screen. */
  async assertAccessible(): Promise<void> {
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(axe.source);
    const found = await this.page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(
      ({ violations }) => violations.map(({ id, nodes }) => id + ": " + nodes[0].html))`);
    assert.deepEqual(found, []);
    await this.assertFitsTheScreen();
  }
}
