// A seeded walk of taps, reloads and Back. After each step, the streak must be what the rules of a
// streak make it, and the address, the storage and the screen must agree.
import assert from "node:assert/strict";
import { test } from "node:test";
import { onTable, play } from "./player";
import type { Tab } from "./tab";
import { onDate, passSeconds, visit } from "./visit";

const steps = 150 * Number(process.env.MAKE24_EFFORT ?? 1);

/** With two cards, a walk often wins by itself. */
const start = "#play?cards=2&deck=1..24";

const controls = `nav a, #language, #hand .card, #keypad button, #ask, #asks button, #map .can,
  #undo, #hint, #next, #cards .card, #ops button, #daily, #play-form [name=difficulty], #shuffle,
  #worksheet-form :is([name=deck], [name=difficulty])[type=radio], #stage-foot button:not(#stage-screen),
  .team button`;

/** All that a view shows of its state. A move that is half made is not part of that. */
const content = `#numbers, #target, #hand .face, #verdict, #help, #map, #goal, #cards .face, #timer,
  #streak, #best, #hint, #next, #daily, #play-hints, #pages, #stage, #language, label:has(:checked)`;

/** Marks the control with the given number among those shown, and returns its selector. */
async function markControl(tab: Tab, number: number): Promise<string> {
  await tab.evaluate(
    (selector, wanted) => {
      const all = [...document.querySelectorAll(selector)];
      const shown = all.filter((control) => control.checkVisibility());
      for (const control of all)
        control.toggleAttribute("data-next", control === shown[wanted % shown.length]);
    },
    controls,
    number,
  );
  return "[data-next]";
}

async function tryToWin(tab: Tab): Promise<void> {
  const isFreshPair = (await tab.field("cards")) === "2" && (await onTable(tab)).length === 2;
  if (!isFreshPair || (await tab.text("#solution"))) await tab.open(start);
  for (const move of ["0+1", "0*1", "0/1", "1/0"]) {
    await play(tab, move);
    if (await tab.text("#solution")) return;
    await tab.tap("#undo");
  }
}

/** The puzzles that have counted for the streak. */
async function wins(tab: Tab): Promise<string[]> {
  const games = Object.entries((await tab.stored()).games);
  return games.filter(([, { outcome }]) => outcome === "won").map(([puzzle]) => puzzle);
}

async function assertAgreement(tab: Tab): Promise<void> {
  const [hash, stored] = [await tab.hash(), await tab.stored()];
  const view = /\w+/.exec(hash)![0];
  assert.equal(stored.links[view], hash);
  assert.equal(await tab.attribute("[aria-current=page]", "href"), hash);
  if (view === "solve")
    assert.equal(await tab.text("#numbers"), (await tab.field("numbers")) ?? "");
  if (view !== "play") return;
  assert.equal(await tab.text("#streak"), String(stored.count));
  const numbers = await tab.field("numbers");
  const moves = stored.games[`${numbers}|24|classic`]?.moves ?? [];
  const table = await onTable(tab);
  if (moves.length === 0) assert.equal(table.join(" "), numbers);
  else assert.equal(table.length, numbers!.split(" ").length - moves.length);
}

for (const seed of [1, 2]) {
  test(`walk ${seed} never loses a streak, or shows what is not stored`, async (t) => {
    let state = seed;
    const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
    const tab = await visit(t, start, { seed, before: onDate("2027-03-01T09:00") });
    const seen = { wins: 0, warnings: 0, reloads: 0, backs: 0 };
    const firstEntry = await tab.evaluate(() => history.length);
    let streak = 0;
    let canGoBack = false;

    for (let step = 0; step < steps; step++) {
      const wonBefore = await wins(tab);
      const roll = below(20);
      if (roll < 2) {
        const shown = await tab.texts(content);
        await tab.reload();
        assert.deepEqual(await tab.texts(content), shown, `step ${step}`);
        seen.reloads++;
      } else if (roll < 4 && canGoBack) {
        await tab.back();
        canGoBack = false;
        seen.backs++;
      } else if (roll < 8) {
        await tab.tap("#play-tab");
        await tryToWin(tab);
      } else if (roll < 9) {
        await passSeconds(tab, 3);
      } else {
        const entries = await tab.evaluate(() => history.length);
        await tab.tap(await markControl(tab, below(1000)));
        canGoBack ||= (await tab.evaluate(() => history.length)) > Math.max(entries, firstEntry);
      }
      if (await tab.text("#give-up")) {
        assert.equal((await tab.stored()).count, streak, "the warning comes first");
        const reply = below(3);
        if (reply === 0) {
          await tab.tap("#give-up-yes");
          streak = 0;
        } else if (reply === 1 && canGoBack) {
          await tab.back();
          canGoBack = false;
        } else {
          await tab.tap("#give-up-no");
        }
        seen.warnings++;
      }
      const stored = (await tab.stored()).count;
      const hasWon = stored === streak + 1 && (await tab.text("#solution")) !== "";
      const hasNewWin = (await wins(tab)).some((puzzle) => !wonBefore.includes(puzzle));
      if (hasNewWin) assert.ok(hasWon, `step ${step}: a win must add to the streak`);
      if (hasWon) {
        streak++;
        seen.wins++;
      }
      assert.equal(stored, streak, `step ${step}`);
      await assertAgreement(tab);
    }
    t.diagnostic(JSON.stringify(seen));
    assert.ok(Math.min(...Object.values(seen)) > 0, JSON.stringify(seen));
  });
}
