import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, onTable, play, streakOf } from "./player";
import { passSeconds, phone, visit } from "./visit";

test("one tap on a phone starts a game, with every control in view", async (t) => {
  const tab = await visit(t, "", phone);
  await tab.tap("#play-tab", "#card-0");
  await tab.sees("#prompt", "Pick an operator");
  assert.equal((await onTable(tab)).length, 4);
  assert.ok((await tab.box("#next")).bottom <= phone.height);
});

test("a game is won through a fraction, tapping each new card again", async (t) => {
  const tab = await visit(t, "#play?numbers=3+3+8+8", phone);
  await play(tab, "2/0");
  assert.equal(await tab.text("#card-0 .face .fraction"), "8/3");
  await tab.assertAccessible();
  await play(tab, "1-0", "3/0");
  await tab.sees("#solution", "8 ÷ (3 − 8 ÷ 3) = 24");
  assert.equal(await tab.text("#streak"), "1");
  await tab.assertAccessible();

  await tab.open("#play?numbers=1+2+3+4");
  await play(tab, "0+1", "1+2");
  assert.deepEqual(await onTable(tab), ["6", "4"]);
});

test("a reload keeps the moves, the hints, the clock and what was typed", async (t) => {
  const tab = await visit(t, "#play?numbers=1+2+3+4");
  await play(tab, "0+1");
  await tab.tap("#hint");
  await tab.type("#typed", "(3+");
  await passSeconds(tab, 65);
  const shown = () => tab.texts("#cards .face, #timer, #prompt, #typed");
  const before = await shown();
  assert.equal(before[0], "1:05");
  await tab.reload();
  assert.deepEqual(await shown(), before);
  await tab.tap("#undo");
  assert.deepEqual(await onTable(tab), ["1", "2", "3", "4"]);
});

test("taps that still wait when the puzzle is left do not reach the next one", async (t) => {
  const tab = await visit(t, "#play?numbers=1+2+3+4");
  await tab.evaluate(`
    for (const id of ["card-0", "op-plus", "card-1"]) document.getElementById(id).click();
    history.pushState(null, "", "#play?numbers=5+6+7+8");
    dispatchEvent(new Event("hashchange"));`);
  await tab.idle();
  assert.deepEqual(await onTable(tab), ["5", "6", "7", "8"]);
});

test("a typed answer keeps its brackets, and may start from the table", async (t) => {
  const tab = await visit(t, "#play?numbers=2+4+6+2");
  await answer(tab, "6/(2/4)*2");
  assert.equal(await tab.text("#solution"), "6/(2/4)×2");
  assert.deepEqual(await tab.texts("#solution .fraction"), []);

  await tab.open("#play?numbers=1+2+3+4");
  await play(tab, "0+1", "1+2");
  await answer(tab, "6*4");
  await tab.sees("#prompt", "Solved");
});

test("a wrong answer gets the checker's reason", async (t) => {
  const tab = await visit(t, "#play?numbers=3+3+8+8");
  await answer(tab, "3+3+8+8");
  await tab.sees("#feedback", "22, not 24");
  await answer(tab, "8 * <b>3");
  await tab.sees("#feedback code", "8 * <b>3");
  await answer(tab, "no solution");
  await tab.sees("#feedback", "There is a way to make 24");
});

test("a hint finds a dead end and leads back, and its button stays put", async (t) => {
  const tab = await visit(t, "#play?numbers=1+1+2+7", { ...phone, isDark: true });
  await play(tab, "0+2", "2+3");
  const button = await tab.box("#hint");
  await tab.tap("#hint");
  await tab.sees("#prompt", "dead end");
  await tab.assertAccessible();
  await tab.tap("#go-back");
  assert.deepEqual(await onTable(tab), ["1", "3", "7"]);
  for (const hint of [/pair of factors/, /last step is (3 × 8|8 × 3)/]) {
    await tab.tap("#hint");
    await tab.sees("#prompt", hint);
    assert.deepEqual(await tab.box("#hint"), button);
  }
  await play(tab, "1+3", "2*3");
  await tab.sees("#prompt", "Solved");
});

test("a game is won by keyboard alone, with an undo", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6");
  while (!(await tab.count("#card-0:focus"))) await tab.press("Tab");
  await tab.press("Enter", "+", "Tab", "Enter");
  await tab.sees("#prompt", "That makes 10, not 24");
  await tab.press("Backspace", " ", "*", "Shift+Tab", " ");
  await tab.sees("#solution", "6 × 4 = 24");
});

test("the reason for an illegal Krypto step is in view on a small phone", async (t) => {
  const tab = await visit(t, "#play?numbers=3+6+7+11+20&target=5&rules=krypto", phone);
  await play(tab, "0/1");
  await tab.sees(".warning", "3 ÷ 6 is 1/2, but every step must give a whole number");
  const { top, bottom } = await tab.box(".warning");
  assert.ok(top >= 0 && bottom <= phone.height);
  await tab.assertAccessible();
});

test("any deck, target, number of cards and operators are dealt", async (t) => {
  const tab = await visit(t, "#play?rules=krypto");
  assert.equal((await onTable(tab)).length, 5);
  await tab.choose("rules", "classic");
  await tab.tap("#play-options summary", "#play-form [name=ops][value='/']");
  await tab.type("#play-form [name=deck]", "20..29", "Tab");
  await tab.type("#play-form [name=targets]", "70..75", "Tab");
  await tab.choose("cards", "3");
  await tab.choose("difficulty", "expert");
  assert.match((await onTable(tab)).join(" "), /^2\d 2\d 2\d$/);
  assert.match(await tab.text("#goal"), /^7[0-5]$/);
  assert.equal(await tab.text("#ops"), "+−×");
  await tab.assertAccessible();
});

test("the wider operators are played by tapping", async (t) => {
  const tab = await visit(t, "#play?numbers=1+6+2+3&target=22&roots&powers&factorials&join", phone);
  await play(tab, "2r");
  await tab.sees(".warning", /\(2\)|2/);
  await play(tab, "0&1", "1r", "3!", "1&3");
  await tab.sees(".warning", "as they were dealt");
  await play(tab, "1^2", "2+3");
  await tab.sees("#prompt", "Solved");
  await tab.assertAccessible();
});

test("a near miss that was typed is offered as the number to declare", async (t) => {
  const tab = await visit(t, "#play?numbers=100+75+3+7+2+9&target=812&rules=countdown");
  await answer(tab, "(100-7-3)*9");
  await tab.sees("#feedback", "Declare it");
  await tab.tap("#declare", "#typed-form button");
  await tab.sees("#prompt", "7 points!");
});

test("Countdown's clock runs out, and a declared near miss scores as in the show", async (t) => {
  const link = "#play?numbers=3+6+25+50+75+100&target=952&rules=countdown";
  const tab = await visit(t, link, { ...phone, stored: streakOf(3) });
  await play(tab, "0+1");
  await passSeconds(tab, 31);
  assert.equal(await tab.text("#timer"), "0:00");
  await play(tab, "1*5");
  await tab.sees("#prompt", "Time is up");
  await tab.assertAccessible();
  await tab.type("#declared", "900", "Enter");
  await tab.sees("#prompt", "900 is too far");
  await tab.type("#declared", "950", "Enter");
  await tab.sees("#prompt", "Now make 950, for 7 points");
  await play(tab, "1*5", "5+3");
  await tab.sees("#prompt", "7 points!");
  await tab.reload();
  assert.deepEqual(await tab.texts("#streak, #best"), ["3", "7 points"]);
});

test("Hint and Undo work when Countdown's time is up, and Solution ends the points", async (t) => {
  const tab = await visit(t, "#play?numbers=25+4+3&target=103&rules=countdown");
  await play(tab, "0+1");
  await passSeconds(tab, 30);
  await tab.tap("#undo");
  assert.deepEqual(await onTable(tab), ["25", "4", "3"]);
  await tab.tap("#hint");
  await tab.sees("#prompt", "It can be done");
  await tab.tap("#card-0");
  await tab.sees("#prompt", "Time is up");
  await tab.type("#declared", "103", "Enter");
  await tab.sees("#prompt", "for 10 points");
  await tab.tap("#hint", "#hint", "#hint", "#hint");
  await play(tab, "0*1");
  await tab.tap("#undo");
  await tab.sees("#prompt", "scores no more points");
  await play(tab, "0*1", "1+2");
  await tab.sees("#prompt", "That is right!");
  assert.equal(await tab.text("#best"), "0 points");
});

test("Solution shows the target beside a declared near miss, and the clock stands", async (t) => {
  const tab = await visit(t, "#play?numbers=25+4+3&target=103&rules=countdown");
  await passSeconds(tab, 5);
  await tab.type("#declared", "97", "Enter");
  await tab.tap("#hint", "#hint", "#hint", "#hint");
  await tab.sees("#play-hints summary", /= 97 .*= 103$/);
  await passSeconds(tab, 2);
  assert.equal(await tab.text("#timer"), "0:25");
});
