import assert from "node:assert/strict";
import { test } from "node:test";
import { readSaved } from "../src/state/saved";
import { answer, onTable, play, streakOf, win } from "./player";
import { holdEngine } from "./slow";
import { onDate, passSeconds, visit, visitBeside } from "./visit";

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
  assert.deepEqual([version, count, best], [3, 4, 5]);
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

  await tab.tap("#card-0");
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
  await tab.tap("#card-0", "#play-options summary");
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

const laterVersion = '{"version":4,"count":7,"best":7}';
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

test("a puzzle that was never touched costs nothing to set up again", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6");
  await play(tab, "0*1");
  await tab.choose("difficulty", "hard");
  await tab.choose("rules", "krypto");
  assert.deepEqual(
    [await tab.texts("#give-up, #streak"), await tab.field("rules")],
    [["1"], "krypto"],
  );
  await play(tab, "0+1");
  await tab.tap("#undo");
  await tab.reload();
  await tab.choose("difficulty", "easy");
  await tab.sees("#give-up", "ends your streak of 1");
});

test("neither the finished puzzle of the day nor Back is a way to skip for free", async (t) => {
  const tab = await visit(t, "#play?daily=20270301", { before: onDate("2027-03-01T09:00") });
  await win(tab);
  await tab.tap("#next");
  await play(tab, "0+1");
  const stuck = await onTable(tab);
  await tab.back();
  await tab.tap("#next");
  assert.deepEqual(await onTable(tab), stuck);
  await tab.tap("#daily");
  await tab.reload();
  await tab.tap("#next");
  assert.deepEqual(await onTable(tab), stuck);
  await tab.tap("#daily");
  await tab.choose("difficulty", "hard");
  await win(tab);
  await tab.tap("#next");
  assert.deepEqual([await onTable(tab), await tab.text("#streak")], [stuck, "2"]);
});

test("a setting gives up no puzzle of another tab", async (t) => {
  const first = await visit(t, "#play?numbers=4+6", { stored: streakOf(2) });
  await first.tap("#card-0");
  const second = await visitBeside(first, "#play?numbers=3+8");
  await second.choose("difficulty", "hard");
  assert.deepEqual(await second.texts("#give-up, #streak"), ["2"]);
  await first.bringToFront();
  await answer(first, "4*6");
  await first.sees("#streak", "3");
});

test("Next returns to every puzzle that was begun, but to none that is impossible", async (t) => {
  const tab = await visit(t, "#play?numbers=2+12");
  for (const numbers of ["4+6", "1+1+1+1", "3+8"]) {
    await tab.tap("#hint");
    await tab.open(`#play?numbers=${numbers}`);
  }
  for (const solution of ["3*8", "4*6", "2*12"]) {
    await answer(tab, solution);
    await tab.tap("#next");
  }
  assert.equal(await tab.text("#streak"), "3");
  assert.notEqual(await tab.field("numbers"), "1 1 1 1");
});

test("a greyed Undo is no touch, and a clock that runs out is one", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6", { stored: streakOf(2) });
  await tab.tap("#undo");
  await tab.choose("rules", "countdown");
  assert.deepEqual(await tab.texts("#give-up, #streak"), ["2"]);
  await passSeconds(tab, 30);
  await tab.choose("difficulty", "hard");
  await tab.sees("#give-up", "ends your streak of 2");
});

test("a search that has ended does not stay behind the warning", async (t) => {
  const tab = await visit(t, "#play?numbers=4+6", { stored: streakOf(2) });
  await tab.tap("#card-0");
  await tab.evaluate(holdEngine);
  await tab.tapAndGoOn("#play-form [value=hard]");
  await tab.sees("#play-notice", "Searching");
  await tab.evaluate("releaseEngine()");
  await tab.sees("#give-up", "ends your streak");
  await tab.sees("#play-notice", /^$/);
});

test("the puzzle of the day is done after a skip and a win, and has its date a day later", async (t) => {
  const tab = await visit(t, "#play?daily=20270301", { before: onDate("2027-03-01T23:59") });
  await tab.tap("#next", "#daily");
  await win(tab);
  const labels = () => tab.texts("#goal-label, #streak, #daily");
  assert.deepEqual(await labels(), ["Puzzle of the day", "0", "Puzzle of the day: done"]);
  await tab.evaluate("Date.prototype.getDate = () => 2");
  await passSeconds(tab, 1);
  assert.deepEqual(await labels(), ["Puzzle of Mar 1, 2027", "0", "Puzzle of the day"]);
});

test("a link that was won can be played again, and counts once", async (t) => {
  const tab = await visit(t, "#play?numbers=25+4&target=100&rules=countdown");
  await play(tab, "0*1");
  await tab.tap("#again");
  assert.deepEqual(await onTable(tab), ["25", "4"]);
  await play(tab, "0*1");
  await tab.sees("#prompt", "That is right!");
  assert.deepEqual(await tab.texts("#streak, #best"), ["1", "10 points"]);
});

test("an entry of version 2 comes through whole", async (t) => {
  const game = { moves: ["0+1"], hints: 0, seconds: 7, draft: "3*", outcome: "", daily: "" };
  const stored = JSON.stringify({
    version: 2,
    count: 3,
    best: 5,
    points: 17,
    games: { "1 2 3 4|24|classic": game },
    links: {
      play: "#play?v=2&numbers=1+2+3+4&end",
      projector: "#projector?v=2&seed=7&round=2&end",
    },
    language: "en",
    teams: [{ name: "Owls", score: 4 }],
    clock: { round: "classic|+-*/|||||||||||||||easy||||7|2", seconds: 15, running: false },
  });
  const tab = await visit(t, "#projector", { stored });
  const stage = await tab.texts("#stage-round, #stage-timer, #team-name-0, #team-score-0");
  assert.deepEqual(stage, ["2", "0:45", "Owls", "4"]);
  await tab.open("#play");
  const table = await tab.texts("#timer, #streak, #best, #cards .face, #typed");
  assert.deepEqual(table, ["0:07", "3", "best 5", "3", "3", "4", "3*"]);
  await tab.choose("difficulty", "hard");
  await tab.sees("#give-up", "ends your streak of 3");
  const { version, points, language } = await tab.stored();
  assert.deepEqual([version, points, language], [3, 17, "en"]);
});
