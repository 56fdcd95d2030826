// On a phone, what a tap brings about is in sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import { play } from "./player";
import { holdEngine } from "./slow";
import type { Tab } from "./tab";
import { passSeconds, phone, visit } from "./visit";

const onItsSide = { ...phone, width: phone.height, height: phone.width };

async function assertInView(tab: Tab, selector: string, height = phone.height): Promise<void> {
  const { top, bottom } = await tab.box(selector);
  assert.ok(top > -1 && top < bottom && bottom < height + 1, `${selector}: ${top} to ${bottom}`);
}

test("an example, its solution and a cell of the map keep the verdict in view", async (t) => {
  const tab = await visit(t, "", phone);
  await tab.tap("#examples [href$=countdown]");
  await assertInView(tab, "#verdict");
  await tab.tap("#solve-hint", "#solve-hint", "#solve-hint", "#solve-hint");
  await assertInView(tab, "#verdict");
  await assertInView(tab, "#hinted");
  await tab.tap("#solve-map", "#target-1000");
  await tab.sees("#verdict", "1000");
  await assertInView(tab, "#verdict");
});

test("the trees of Countdown fit", async (t) => {
  const link = "#solve?numbers=3+6+25+50+75+100&rules=countdown&hints=4&target=";
  const tab = await visit(t, "", phone);
  for (const target of [952, 953, 997, 821]) {
    await tab.open(link + target);
    const overrun = await tab.evaluate(() => {
      const { scrollWidth, clientWidth } = document.querySelector(".tree")!;
      return scrollWidth - clientWidth;
    });
    assert.equal(overrun, 0, await tab.hash());
  }
});

test("Countdown's table is in view before its clock starts", async (t) => {
  const tab = await visit(t, "#play", phone);
  await tab.choose("rules", "countdown");
  await assertInView(tab, "#table");
  await passSeconds(tab, 1);
  assert.equal(await tab.text("#timer"), "0:29");

  await tab.tap("#play-options summary", "#play-form [name=keep-order]");
  await passSeconds(tab, 40);
  assert.equal(await tab.text("#timer"), "0:30");
});

test("the reason for a bad setting stands beside it", async (t) => {
  const tab = await visit(t, "", phone);
  for (const [view, name, typed, reason] of [
    ["play", "deck", "1..x", "Deck: “x” is not"],
    ["play", "targets", "ten", "Target: “ten” is not"],
    ["play", "targets", "99999999", "too large for this deck"],
    ["worksheet", "deck", "9..1", "runs backward"],
  ] as const) {
    await tab.open(`#${view}?cards=4`);
    if (!(await tab.count(`#${view}-options[open]`))) await tab.tap(`#${view}-options summary`);
    const field = `#${view}-options [name=${name}]`;
    await tab.type(field, typed, "Enter");
    await tab.sees(`.fields:has([name=${name}]) + .fault`, reason);
    assert.equal(await tab.text(field), typed);
    await assertInView(tab, field);
    await assertInView(tab, `#${view}-form .fault`);
  }
  await tab.assertAccessible();
});

test("a slow list of solutions grows in place", async (t) => {
  const tab = await visit(t, "#solve?numbers=1+2+3+4+5&solutions=20", phone);
  await tab.evaluate(holdEngine);
  await tab.tapAndGoOn("#solve-more");
  const last = await tab.box("#solution-19");
  await tab.sees("#solve-notice", "Searching");
  await assertInView(tab, "#solve-notice");
  assert.deepEqual(await tab.box("#solution-19"), last);
  await tab.evaluate("releaseEngine()");
  await tab.idle();
  assert.ok((await tab.count(".solution")) > 20);
  assert.deepEqual(await tab.box("#solution-19"), last);
});

test("six cards with fractions fit, upright and on the phone's side", async (t) => {
  const link = "#play?numbers=1+3+7+11+13+12";
  const tab = await visit(t, link, phone);
  await play(tab, "3/4", "5/4");
  for (const { width, height } of [phone, onItsSide]) {
    await tab.resize(width, height);
    const [value, origin] = [await tab.box(".made .face > *"), await tab.box(".made .from")];
    const card = await tab.box(".made");
    assert.ok(card.top <= value.top && value.bottom <= origin.top && origin.bottom <= card.bottom);
    await tab.evaluate("scrollTo(0, 0)");
    for (const part of ["#goal", "#cards", "#ops", "#next"]) await assertInView(tab, part, height);
    await tab.assertFitsTheScreen();
  }
});
