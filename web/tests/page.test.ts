import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { pageFile } from "./origin";
import { answer } from "./player";
import { copied, phone, visit } from "./visit";

test("the page is at most 500 kB gzipped", () => {
  assert.ok(gzipSync(readFileSync(pageFile)).length <= 500_000);
});

test("on a static host, a copied link has the puzzle and nothing personal", async (t) => {
  const tab = await visit(t, "#solve?numbers=7+2+1+10&rules=krypto&lang=en", { origin: "server" });
  await tab.tap("#solve-hint");
  assert.equal(await copied(tab), `${tab.address}#solve?v=2&numbers=7+2+1+10&rules=krypto&end`);
});

test("the language follows the browser, and a switch keeps the game", async (t) => {
  const tab = await visit(t, "#play?numbers=3+3+8+8", { ...phone, locale: "zh-CN" });
  await answer(tab, "3+3+8+8");
  await tab.sees("#feedback", "算出来是 22，不是 24。");
  await tab.tap("#hint");
  await tab.sees("#prompt", "中间一定会出现分数。先算出分数 1/3");
  assert.equal(await tab.attribute("html", "lang"), "zh-Hans");
  await tab.assertAccessible();
  await tab.tap("#language");
  await tab.sees("#prompt", "only through a fraction");
});

test("a chosen language lasts, and leaves no English behind", async (t) => {
  const tab = await visit(t, "");
  await tab.tap("#language");
  await tab.revisit();
  await tab.sees("#solve-tab", "求解");
  const text = await tab.evaluate(() => document.querySelector("main")!.textContent);
  assert.deepEqual(text.match(/[a-z]{3,}/gi), ["Shift"]);
});

test("every view reflows down to 200 px, and Print is in reach at 200% zoom", async (t) => {
  const tab = await visit(t, "", { width: 200, height: 320 });
  const links = [
    "#solve?numbers=3+3+8+8&rules=four-fours&hints=4",
    "#solve?numbers=3+3+8+8&map=1",
    "#play?rules=countdown",
    "#projector?teams=6&reveal=solutions",
    "#worksheet?seed=1",
  ];
  for (const link of links) {
    await tab.open(link);
    await tab.evaluate(() =>
      document.querySelectorAll("details").forEach((one) => (one.open = true)),
    );
    await tab.assertFitsTheScreen();
  }
  const logo = await tab.box("h1");
  assert.ok(logo.bottom - logo.top < 40, "the logo stays on one line");
  await tab.tap("#print");
  await tab.resize(960, 400);
  await tab.tap("#print", "#worksheet-form [value=letter]");
  assert.deepEqual(await tab.evaluate("printed"), [20, 20]);
});
