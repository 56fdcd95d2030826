// No setting changes another unasked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, onTable, play, win } from "./player";
import { holdEngine } from "./slow";
import type { Tab } from "./tab";
import { onDate, visit } from "./visit";

const hands = (tab: Tab) => tab.texts(".key .hand");
const fields = (tab: Tab, ...names: string[]) => Promise.all(names.map((name) => tab.field(name)));

test("the puzzle of the day has its own rules, and leaves the player's settings", async (t) => {
  const link = "#play?deck=1..6&rules=krypto&ops=%2B-";
  const tab = await visit(t, link, { before: onDate("2027-03-01T09:00") });
  await tab.tap("#daily");
  assert.deepEqual([await onTable(tab), await tab.text("#ops")], [["10", "9", "13", "2"], "+−×÷"]);
  await win(tab);
  await tab.tap("#next");
  assert.deepEqual(await fields(tab, "deck", "rules", "difficulty"), ["1..6", "krypto", null]);
  assert.match((await onTable(tab)).join(""), /^[1-6]{5}$/);
});

test("a friend's puzzle leaves the player's settings", async (t) => {
  const tab = await visit(t, "#play?deck=1-9");
  await tab.choose("difficulty", "hard");
  const own = await onTable(tab);
  await tab.open("#play?v=2&numbers=3+8&end");
  await answer(tab, "3*8");
  await tab.tap("#next");
  assert.deepEqual(await onTable(tab), own);
  await win(tab);
  await tab.open("#play?v=2&numbers=4+6&rules=krypto&end");
  await answer(tab, "4*6");
  await tab.tap("#next");
  assert.deepEqual(await fields(tab, "difficulty", "deck", "rules"), ["hard", "1-9", null]);
});

test("each kind of sheet keeps its own rules", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&count=5&ops=%2B-&target=10&no-negatives");
  const puzzles = await tab.hash();
  await tab.choose("kind", "targets");
  await tab.choose("ops", "/");
  const targets = await tab.hash();
  await tab.reload();
  await tab.choose("kind", "puzzles");
  assert.equal(await tab.hash(), puzzles);
  await tab.choose("kind", "targets");
  assert.equal(await tab.hash(), targets);
  await tab.choose("kind", "cards");
  assert.deepEqual(await fields(tab, "ops", "roots"), ["+-", null]);
});

test("the button for too few puzzles names its change, and makes that one", async (t) => {
  const link = "#worksheet?seed=3&cards=3&no-negatives";
  const tab = await visit(t, `${link}&weeks=4`);
  await tab.sees("#sheet-notes button", "Change “Weeks” to 2");
  await tab.tap("#sheet-notes button");
  assert.deepEqual(await fields(tab, "weeks", "deck", "count"), ["2", null, null]);

  await tab.open(`${link}&week=4`);
  await tab.sees("#sheet-notes", "starts a new series");
  await tab.sees("#worksheet-notice button", "Change “Deck” to 1–25");
  await tab.tap("#worksheet-notice button");
  assert.deepEqual(await fields(tab, "week", "deck"), ["4", "1..25"]);
  assert.equal((await hands(tab)).length, 20);
});

test("a target that is typed with the hand moves to its field", async (t) => {
  const tab = await visit(t, "");
  await tab.type("#numbers", "3 3 8 8 = 10", "Enter");
  assert.deepEqual(await tab.texts("#numbers, #target"), ["3 3 8 8", "10"]);
  await tab.type("#numbers", "3 3 8 8 = 11");
  await tab.type("#target", "22", "Enter");
  await tab.sees("#verdict", "Yes, you can make 22");
  await tab.open("#solve?numbers=4+6+%3D+10");
  assert.deepEqual(await tab.texts("#numbers, #target"), ["4 6", "10"]);
});

test("a tap on a card takes that card from a hand that has a slip in it", async (t) => {
  const tab = await visit(t, "");
  await tab.type("#numbers", "3,3,8,8,x");
  await tab.tap("#hand-0");
  assert.equal(await tab.text("#numbers"), "3 8 8 x");
  await tab.type("#numbers", "x,4,6", "Enter");
  await tab.tap("#hand-1");
  assert.equal(await tab.text("#numbers"), "4 x");
});

test("Cancel ends a search once and for all", async (t) => {
  const tab = await visit(t, "#solve?numbers=1+2+3+4");
  await tab.evaluate(holdEngine);
  await tab.tapAndGoOn("#solve-all");
  await tab.sees("#solve-notice", "Searching");
  await tab.tapAndGoOn("#solve-all");
  await tab.tap("#solve-notice button");
  await tab.sees("#solve-notice", "cancelled");
  await tab.evaluate("releaseEngine()");
  await tab.tap("#solve-hint");
  assert.deepEqual([await tab.count(".hints li"), await tab.count(".solution")], [1, 0]);
});

test("a setting whose deal is cancelled is taken back, and Skip keeps to the game", async (t) => {
  const tab = await visit(t, "#play?numbers=1+2+3+4");
  await play(tab, "0+1");
  await tab.open("#play?numbers=2+7+11+18+25&target=13&rules=krypto");
  await tab.evaluate(holdEngine);
  await tab.tapAndGoOn("#play-form [value=hard]");
  await tab.sees("#play-notice", "Searching");
  await tab.tap("#play-notice button");
  assert.equal(await tab.count("#play-form [value=easy]:checked"), 1);
  await tab.evaluate("releaseEngine()");
  await tab.tap("#next");
  assert.deepEqual(await fields(tab, "rules", "difficulty"), ["krypto", null]);
});

test("the map and the final number follow the puzzle", async (t) => {
  const tab = await visit(t, "#solve?numbers=25+50+3&target=950&map=901");
  await tab.type("#numbers", "4 6 = 24", "Enter");
  await tab.sees("#map-title", "3 of 1 to 100");

  await tab.open("#play?numbers=3+6+25+50+75+100&target=952&rules=countdown");
  await tab.type("#declared", "950");
  await tab.tap("#next");
  assert.equal(await tab.text("#declared"), "");
});

test("the projector takes Play's game after asking, and keeps its own teams and time", async (t) => {
  const tab = await visit(t, "#projector?seed=1&teams=4&round=3");
  await tab.open("#play?rules=krypto&difficulty=hard");
  await tab.evaluate("window.confirm = () => false");
  await tab.tap("#on-projector", "#projector-tab");
  assert.equal(await tab.field("round"), "3");
  await tab.evaluate("window.confirm = () => true");
  await tab.tap("#play-tab", "#on-projector");
  const game = () => fields(tab, "rules", "difficulty", "teams", "round");
  assert.deepEqual(await game(), ["krypto", "hard", "4", null]);
  await tab.press("n");
  await tab.tap("#play-tab", "#on-projector");
  assert.deepEqual(await game(), ["krypto", "hard", "4", "2"]);
  await tab.open("#play?numbers=4+6");
  await tab.tap("#on-projector");
  assert.deepEqual(await game(), [null, null, "4", null]);
});

test("Countdown deals as many large tiles as the player asks for", async (t) => {
  const tab = await visit(t, "#play?rules=countdown&large=0");
  const large = async () => (await onTable(tab)).filter((tile) => Number(tile) > 10).length;
  assert.equal(await large(), 0);
  await tab.choose("large", "4");
  assert.equal(await large(), 4);
  await tab.choose("rules", "classic");
  assert.deepEqual([await tab.texts("[name=large]"), (await onTable(tab)).length], [[], 4]);
});

test("Play deals puzzles that need the wider operators", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6");
  await tab.tap("#play-options summary");
  assert.deepEqual(await tab.texts("[name=needs-wider]"), []);
  await tab.tap("[name=factorials]", "[name=needs-wider]");
  await tab.open(`#solve?numbers=${(await onTable(tab)).join("+")}`);
  await tab.sees("#verdict", "No, 24");
});
