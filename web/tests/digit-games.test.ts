import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, onTable, play, streakOf } from "./player";
import { onDate, phone, visit } from "./visit";

const upTo100 = (first: number) =>
  Array.from({ length: 101 - first }, (_, index) => `= ${first + index}`);

const games = [
  ["four-fours", 77, "Four fours", "四个四"],
  ["year-game", 88, "Year game", "年份游戏"],
  ["tchisla", 2016, "Tchisla", "单数字凑数"],
  ["friedman", 127, "Friedman", "弗里德曼数"],
] as const;
for (const [game, target, english, chinese] of games) {
  test(`Solve has an example and the rules of ${english}, in both languages`, async (t) => {
    const tab = await visit(t, "", phone);
    await tab.tap(`#examples [href$="${game}"]`);
    await tab.sees("#verdict", `Yes, you can make ${target}${english} rules`);
    assert.match(await tab.text(".games .about"), /^[A-Z][^=]*=[^=]*$/);
    await tab.assertAccessible();
    await tab.tap("#language");
    await tab.sees("#verdict", `${chinese}规则`);
    assert.doesNotMatch(await tab.text("#verdict, #solve-rules"), /[a-z]{3}/i);
  });
}

test("a fewest states its scope, and Tchisla has hints and a solution", async (t) => {
  const tab = await visit(t, "#solve?numbers=6&target=27&rules=tchisla");
  await tab.sees("#verdict", /It takes 4 numbers\. Every shorter way.*10\^18.*3 square roots\./);
  await tab.tap("#solve-hint", "#solve-hint", "#solve-hint", "#solve-hint");
  assert.equal((await tab.text("#hinted")).match(/6/g)?.length, 4);
  await tab.tap("#language");
  await tab.sees("#verdict", /要用 4 个数.*10\^18.*3 次平方.*用数更少/);
  await tab.open("#solve?numbers=1+2+3+4+6&fewest");
  await tab.sees("#verdict", "要用 2 个数。所有用数更少的算式都已排除。");
});

test("a no states its scope, in the verdict, the map and a hint", async (t) => {
  const tab = await visit(t, "#solve?numbers=2+2&target=3&roots");
  await tab.sees("#verdict", /No, 3.*up to 10\^18, alone or under at most 3 square roots\./);
  await tab.open("#solve?numbers=2+6&target=26&rules=friedman&map=1");
  await tab.sees("#verdict", /No, 26.*fractions up to 10\^18\./);
  await tab.sees("#map-proof", /not made.*up to 10\^18\./);
  await tab.open("#play?numbers=1+1&powers");
  await tab.tap("#hint");
  await tab.sees("#prompt", "up to 10^18");
});

test("irrational values are drawn as roots in the formula, the steps and the tree", async (t) => {
  const tab = await visit(t, "#solve?numbers=3+7+12+12&target=19&roots&hints=4");
  await tab.sees(".hints", "irrational");
  assert.equal((await tab.texts("#hinted .root")).length, 3);
  assert.equal((await tab.texts(".working li"))[0], "√(12) + √(12) = √(48)");
  assert.ok((await tab.texts(".tree .root")).includes("√(48)"));
  assert.doesNotMatch(await tab.text("#help"), /sqrt/);
  await tab.assertAccessible();
  await tab.tap("#language");
  await tab.sees(".hints", "无理数");
  await tab.tap("[name=rational]", "#ask");
  await tab.sees("#verdict", /无解.*有理数/);
});

test("recurring digits have a bar, and an exponent holds all that belongs to it", async (t) => {
  const tab = await visit(t, "#solve?numbers=1+2&target=4/33&recurring&join&solutions=1");
  assert.deepEqual(await tab.texts("#solution-0 .recurring"), ["(12)"]);
  assert.deepEqual(await tab.texts(".tree .leaf"), [".(12)"]);
  await tab.open("#solve?numbers=4+4&target=9&recurring&solutions=1");
  assert.deepEqual(await tab.texts("#help .recurring"), ["(4)", "(4)", "(4)"]);
  await tab.open("#solve?numbers=8+1+3&target=16&recurring&join&powers&solutions=20");
  assert.ok((await tab.texts("summary sup")).includes("^1.(3)"));
  await tab.open("#solve?numbers=2+4&target=256&powers&double-factorials&solutions=20");
  assert.ok((await tab.texts("summary sup")).includes("^4!!"));
  await tab.open("#solve?numbers=6+0&target=48&double-factorials&solutions=1");
  await tab.sees(".working li", "6!! = 48");
  await tab.sees(".tree .op", "!!");
});

test("Play has keys for the new operators when they are on", async (t) => {
  const tab = await visit(t, "#play?numbers=6+4+4&target=57", phone);
  assert.equal((await tab.texts("#ops button")).length, 4);
  await tab.open("#play?numbers=6+4+4&target=57&double-factorials&recurring");
  await play(tab, "0d", "2c");
  assert.deepEqual(await onTable(tab), ["48", "4", "4/9"]);
  assert.deepEqual(await tab.texts("#cards .recurring"), ["(4)"]);
  await tab.assertAccessible();
  await play(tab, "1/2", "0+2");
  await tab.sees("#solution", "6!! + 4 ÷ .(4) = 57");
});

test("an undecided answer is not called wrong, and the game goes on", async (t) => {
  const link = "#play?numbers=3+7+12+12&target=19&roots&powers";
  const tab = await visit(t, link, { stored: streakOf(2) });
  for (const typed of ["sqrt(3) + 7 + 12 - 12", "12^12^7^3"]) {
    await answer(tab, typed);
    await tab.sees("#feedback", "cannot tell whether it is right");
    assert.deepEqual(await tab.texts(".bad, .warning"), []);
  }
  await tab.tap("#language");
  await tab.sees("#feedback", "不能判定对错");
  await answer(tab, "7 + sqrt(3) * (sqrt(12) + sqrt(12))");
  await tab.sees("#prompt", "算对了");
  assert.deepEqual(await tab.texts("#streak, #feedback .note"), ["3"]);
});

test("Play's hints keep to what cards can do, unless only a typed answer wins", async (t) => {
  const tab = await visit(t, "#play?numbers=3+7+12+12&target=19&roots");
  await tab.tap("#hint");
  await tab.sees("#prompt", "irrational");
  // 3 7 12 12 is left, from which only irrational steps lead on.
  await tab.open("#play?numbers=1+2+7+12+12&target=19&roots");
  await play(tab, "0+1");
  await tab.tap("#hint");
  await tab.sees("#prompt", "dead end");
});

test("no view deals a puzzle that needs irrational steps", async (t) => {
  const deck = "deck=3,7,12,12&cards=4&roots";
  const tab = await visit(t, `#play?${deck}&targets=19`);
  await tab.sees("#play-notice", "No puzzle");
  await tab.open(`#projector?${deck}&targets=19&seed=1`);
  await tab.sees("#projector-notice", "No puzzle");
  await tab.open(`#worksheet?${deck}&target=19&fractions=any&irrational&seed=1`);
  await tab.sees("#worksheet-notice", "No puzzle");
});

test("the projector shows only the solutions with rational steps", async (t) => {
  const tab = await visit(t, "#solve?numbers=2+8&target=4&roots&solutions=20");
  await tab.sees("#help h3", "3 different solutions");
  await tab.open("#projector?deck=2,8&cards=2&targets=4&roots&seed=1&reveal=solutions");
  assert.deepEqual(await tab.texts("#revealed li"), ["8 ÷ 2 = 4", "√(8 × 2) = 4"]);
});

test("the Four fours sheet has all of 0 to 100", async (t) => {
  const tab = await visit(t, "#worksheet?seed=1&kind=targets");
  await tab.tap("#four-fours");
  assert.deepEqual(await tab.texts(".targets .line"), upTo100(0));
  assert.equal((await tab.texts(".key li:has(.recurring)")).length, 3);
  await tab.sees(".targets header", /recurring decimals.*irrational/);
  await tab.assertAccessible();
  await tab.tap("#worksheet-options summary", "#worksheet-form [name=recurring]");
  await tab.sees(".key header", /cannot be made: 73, 77, 87\..*3 square roots/);
});

for (const year of [2026, 2027]) {
  test(`the Year game sheet of ${year} has all of 1 to 100`, async (t) => {
    const before = onDate(`${year}-03-01T09:00`);
    const tab = await visit(t, "#worksheet?seed=1&kind=targets", { before });
    await tab.tap("#year-game");
    assert.deepEqual(await tab.texts(".targets .line"), upTo100(1));
    await tab.sees(".targets header", "double factorials");
    await tab.sees(".key li", "!!");
    await tab.choose("kind", "puzzles");
    assert.doesNotMatch(await tab.hash(), /factorials|irrational/);
  });
}

test("a sheet takes irrational steps only when it says so", async (t) => {
  const link = "#worksheet?seed=1&kind=targets&numbers=3+7+12+12&targets=19&roots&fractions=any";
  const tab = await visit(t, link);
  await tab.sees("#sheet-notes", "none of these");
  await tab.tap("#worksheet-options summary", "[name=irrational]");
  assert.equal((await tab.texts(".key .root")).length, 3);
});

test("a sheet of puzzles can need the double factorial", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&count=6&double-factorials&needs-wider");
  const sums = await tab.texts(".key .sum");
  assert.equal(sums.filter((sum) => sum.includes("!!")).length, 6);
});
