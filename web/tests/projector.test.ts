import assert from "node:assert/strict";
import { test } from "node:test";
import { passSeconds, visit, visitBeside } from "./visit";

const projector = { width: 1024, height: 768 };

test("a clicker's two keys lead through a round, and back", async (t) => {
  const tab = await visit(t, "#projector?seed=1", projector);
  const cards = await tab.texts("#stage-cards .face");
  await passSeconds(tab, 5);
  assert.equal(await tab.text("#stage-timer"), "1:00");
  await tab.press("PageDown");
  await passSeconds(tab, 15);
  await tab.press("b");
  await passSeconds(tab, 15);
  assert.deepEqual(await tab.texts("#stage-timer, #revealed"), ["0:45", ""]);
  for (const revealed of [/^It can be done/, /^The last step/, /^[^A-Z]+= 24/]) {
    await tab.press("PageDown");
    await tab.sees("#revealed", revealed);
  }
  assert.ok((await tab.box("#stage")).bottom <= projector.height);
  await tab.assertAccessible();

  await tab.press("PageDown");
  await passSeconds(tab, 70);
  assert.deepEqual(await tab.texts("#stage-round, #stage-timer, #revealed"), ["2", "0:00", ""]);
  await tab.sees("#stage-clock-label", "Time is up");
  assert.notDeepEqual(await tab.texts("#stage-cards .face"), cards);
  await tab.press("PageUp");
  assert.deepEqual(await tab.texts("#stage-cards .face"), cards);
});

test("a round that two windows show runs at the speed of one clock", async (t) => {
  const first = await visit(t, "#projector?seed=1");
  const second = await visitBeside(first, "#projector?seed=1");
  for (const tab of [first, second]) {
    await tab.evaluate("Object.defineProperty(document, 'hidden', { value: false })");
  }
  await second.press("p");
  await first.sees("#stage-clock-text", "Pause");
  // A window that joins counts its first second too.
  for (const left of ["0:58", "0:57", "0:56", "0:55"]) {
    await passSeconds(first, 1);
    await second.sees("#stage-timer", await first.text("#stage-timer"));
    await passSeconds(second, 1);
    await first.sees("#stage-timer", await second.text("#stage-timer"));
    assert.equal(await first.text("#stage-timer"), left);
  }
});

test("the teams' names and scores outlast a reload, Back and a new game", async (t) => {
  const tab = await visit(t, "#projector?seed=1&teams=3", projector);
  await tab.type("#team-name-0", "<b>1 Owls", "Enter");
  await tab.press("Digit1", "Digit1", "Digit3", "Digit4", "n", "h");
  await tab.press("Shift+Digit1");
  await tab.tap("#team-plus-1");
  const shown = await tab.text("#stage");
  await tab.reload();
  assert.equal(await tab.text("#stage"), shown);

  await tab.choose("rules", "countdown");
  assert.equal((await tab.texts("#stage-cards .face")).length, 6);
  await tab.press("PageDown", "PageDown", "Digit3");
  await tab.back();
  assert.deepEqual(await tab.texts("#team-name-0, .team b"), ["<b>1 Owls", "1", "1", "2"]);
  await tab.evaluate("window.confirm = () => false");
  await tab.tap("#reset-scores");
  assert.deepEqual(await tab.texts(".team b"), ["1", "1", "2"]);
  await tab.evaluate("window.confirm = () => true");
  await tab.tap("#reset-scores");
  assert.deepEqual(await tab.texts(".team b"), ["0", "0", "0"]);
});
