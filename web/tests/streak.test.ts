import assert from "node:assert/strict";
import { test } from "node:test";
import { readSaved } from "../src/state/saved";
import { answer, onTable, play, streakOf, win } from "./player";
import { onDate, visit, visitBeside } from "./visit";

/** As the first release wrote it, after a third win in a row, on 4 6. */
const version1 = String.raw`{"version":1,"count":3,"best":5,"last":"{\"numbers\":\"4 6\",\"target\":\"24\",\"rules\":\"classic\"}"}`;

test("a streak of version 1 comes through whole, and its last puzzle does not count again", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6", { stored: version1 });
  assert.deepEqual(await tab.texts("#streak, #best"), ["3", "best 5"]);
  await answer(tab, "4*6");
  assert.equal(await tab.text("#streak"), "3");
  await tab.open("#play?numbers=3+8");
  await answer(tab, "3*8");
  await tab.reload();
  const { version, count, best } = await tab.stored();
  assert.deepEqual([version, count, best], [2, 4, 5]);
});

test("each part of a stored entry is read by itself", () => {
  const read = (json: string) => {
    const { count, best, games } = readSaved(json)!;
    return [count, best, Object.values(games).map(({ outcome }) => outcome)];
  };
  assert.deepEqual(read(version1), [3, 5, ["won"]]);
  assert.deepEqual(read(version1.replace(":3", ":0")), [0, 5, ["skipped"]]);
  assert.deepEqual(read('{"version":1,"count":2,"best":9,"last":""}'), [2, 9, []]);
  assert.deepEqual(read('{"version":2,"count":2,"best":"x","games":7}'), [2, 0, []]);
  for (const damaged of ["{]", "null", "7"]) assert.deepEqual(read(damaged), [0, 0, []]);
});

test("no tap, and no reload, ends a streak without a warning", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6");
  await play(tab, "0*1");
  await tab.reload();
  await tab.sees("#prompt", "Solved");
  await tab.tap("#next", "#next");
  await tab.sees("#give-up", "ends your streak of 1");
  await tab.assertAccessible();
  await tab.tap("#give-up-no");
  const cards = await onTable(tab);

  await tab.choose("difficulty", "hard");
  await tab.press("Escape");
  assert.equal(await tab.count("#play-form [value=easy]:checked"), 1);
  await tab.tap("#hint", "#hint", "#hint", "#hint");
  await tab.sees("#give-up", "Seeing the solution");
  await tab.tap("#give-up-no");
  assert.deepEqual([await tab.text("#streak"), await onTable(tab)], ["1", cards]);

  await tab.choose("difficulty", "hard");
  await tab.tap("#give-up-yes");
  await tab.sees("#streak", "0");
  assert.deepEqual([await tab.text("#best"), await tab.field("difficulty")], ["best 1", "hard"]);
});

test("a setting that is taken back, or a warning that Back leaves, changes nothing", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6", { stored: streakOf(2) });
  await tab.open("#play?numbers=3+8");
  await tab.tap("#play-options summary");
  await tab.type("#play-form [name=deck]", "1..9", "Enter");
  await tab.tap("#give-up-no");
  assert.equal(await tab.text("#play-form [name=deck]"), "");

  await tab.tap("#next");
  await tab.back();
  assert.deepEqual(await tab.texts("#give-up, #streak, #cards .face"), ["2", "4", "6"]);
});

test("neither a mistyped setting nor an impossible hand costs the streak", async (t) => {
  const tab = await visit(t, "#play?numbers=1+1+1+1", { stored: streakOf(2) });
  await tab.tap("#play-options summary");
  await tab.type("#play-form [name=deck]", "1..x", "Enter");
  await tab.sees("#play-notice", /^Deck: (?!.*link)/);
  assert.deepEqual(await onTable(tab), ["1", "1", "1", "1"]);

  await tab.tap("#hint", "#next");
  assert.notDeepEqual(await onTable(tab), ["1", "1", "1", "1"]);
  assert.deepEqual(await tab.texts("#give-up, #streak"), ["2"]);
});

test("the puzzle of the day is that of the date, and counts once", async (t) => {
  const tab = await visit(t, "#play", { before: onDate("2027-03-01T21:00") });
  await tab.tap("#daily");
  assert.deepEqual(await onTable(tab), ["10", "9", "13", "2"]);
  await win(tab);
  await tab.tap("#next");
  await win(tab);
  await tab.tap("#daily");
  await tab.sees("#prompt", "Solved");
  assert.deepEqual(await tab.texts("#streak, #daily"), ["2", "Puzzle of the day: done"]);
});

test("a puzzle whose solution was shown never counts", async (t) => {
  const tab = await visit(t, "#play?daily=20270302", { before: onDate("2027-03-02T09:00") });
  await tab.tap("#hint", "#hint", "#hint", "#hint", "#next");
  await win(tab);
  await tab.tap("#daily");
  await win(tab);
  assert.deepEqual(await tab.texts("#streak, #daily"), ["1", "Puzzle of the day: done"]);
});

test("two tabs share one streak", async (t) => {
  const first = await visit(t, "#play?numbers=4+6", { stored: streakOf(1) });
  const second = await visitBeside(first, "#play?numbers=3+8");
  await answer(second, "3*8");
  await first.bringToFront();
  await first.sees("#streak", "2");
  await answer(first, "4*6");
  assert.equal((await first.stored()).count, 3);
});

test("an entry that cannot be read whole is set aside before it is written over", async (t) => {
  const stored = '{"version":2,"count":41,"best":4';
  const tab = await visit(t, "#play?numbers=4+6", { stored });
  await answer(tab, "4*6");
  await tab.reload();
  assert.equal(await tab.evaluate(() => localStorage.getItem("make24-original")), stored);
});

const laterVersion = '{"version":3,"count":7,"best":7}';
const storages = {
  damaged: { stored: "{]" },
  "full of moves that cannot be made": {
    stored: '{"version":2,"games":{"4 6|24|classic":{"moves":["9+9",7]}}}',
  },
  "of a later version": { stored: laterVersion },
  refused: {
    before: `Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } });`,
  },
};
for (const [kind, options] of Object.entries(storages)) {
  test(`the game works with storage that is ${kind}`, async (t) => {
    const tab = await visit(t, "#play?numbers=4+6", options);
    await answer(tab, "4 × 6");
    assert.equal(await tab.text("#streak"), "1");
    if (kind === "of a later version")
      assert.deepEqual(await tab.stored(), JSON.parse(laterVersion));
    else if (kind !== "refused") assert.equal((await tab.stored()).count, 1);
  });
}
