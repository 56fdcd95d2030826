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

test("there is a way on when the puzzles run out, and for a new class", async (t) => {
  const tab = await visit(t, "#projector?seed=1&deck=3,4,6,8&cards=2&round=9");
  await tab.sees("#projector-notice", "Shuffle and play on");
  await tab.press("1", "PageDown");
  assert.deepEqual(await tab.texts("#stage-round, #team-score-0"), ["1", "1"]);
  assert.equal(await tab.count("#stage-cards .card"), 2);

  await tab.press("n");
  await tab.evaluate("window.confirm = () => true");
  await tab.tap("#new-game");
  assert.deepEqual(await tab.texts("#stage-round, #team-score-0"), ["1", "0"]);
});

test("Enter gives the keys back to the game, and a held key counts once", async (t) => {
  const tab = await visit(t, "#projector?seed=1");
  await tab.type("#team-name-0", "", "Enter", "1");
  await tab.tap("#projector-options summary");
  await tab.type("#projector-form [name=deck]", "1..9", "Enter", "1");
  await tab.hold("1");
  await tab.hold("n");
  const shown = await tab.texts("#stage-round, #team-name-0, #team-score-0, [name=deck]");
  assert.deepEqual(shown, ["2", "", "3", "1..9"]);
});

test("two windows show one game", async (t) => {
  const before = "Object.defineProperty(document, 'hidden', { value: false });";
  const first = await visit(t, "#projector?seed=1", { before });
  const second = await visitBeside(first, "#projector");
  await second.press("n", "h");
  await first.sees("#revealed", "It can be done");
  await passSeconds(second, 5);
  await first.sees("#stage-timer", "0:55");
  assert.equal(await first.text("#stage"), await second.text("#stage"));
});
