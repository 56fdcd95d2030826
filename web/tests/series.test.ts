// A series of worksheets goes on with no repeats, or the page asks what the earlier weeks took.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Tab } from "./tab";
import { visit } from "./visit";

const fourWeeks = "#worksheet?v=2&seed=77&no-negatives=on&weeks=4&end";
const options = "#worksheet-options summary";
const hands = (tab: Tab) => tab.texts(".key .hand");
const different = (all: string[]) => new Set(all.map((hand) => hand.split(" ").sort().join())).size;

async function enter(tab: Tab, fields: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) {
    await tab.type(`#worksheet-form [name=${name}]`, value);
  }
}

async function assertAsks(tab: Tab): Promise<void> {
  await tab.sees("#worksheet-form .fault", "Puzzles in all earlier weeks: say how many");
  assert.deepEqual(await hands(tab), []);
}

test("a series goes on from its latest code with any number of puzzles, and none comes twice", async (t) => {
  const tab = await visit(t, "#worksheet?seed=5&weeks=4");
  const printed = await hands(tab);
  await tab.tap(options);
  for (const fields of [
    { week: "5", count: "10" },
    { week: "9", count: "5" },
    { week: "13", count: "30" },
  ]) {
    await enter(tab, fields);
    const [code, sheets] = [(await tab.texts(".code"))[0]!, await hands(tab)];
    await tab.open("#worksheet?seed=1&count=1");
    await tab.tap("#sheet-actions [data-text=enterCode]");
    await tab.type("#code", code, "Enter");
    await tab.sees(".code", code);
    assert.deepEqual(await hands(tab), sheets);
    printed.push(...sheets);
  }
  assert.equal(different(printed), 260);
  await tab.sees("#sheet-notes", "16 weeks take 260 puzzles");
});

test("another week after another number of puzzles is a question, even after a reload", async (t) => {
  const tab = await visit(t, fourWeeks);
  const printed = await hands(tab);
  await enter(tab, { count: "10" });
  await tab.reload();
  await tab.tap("#play-tab", "#worksheet-tab", options);
  await enter(tab, { week: "5" });
  await assertAsks(tab);
  await tab.assertAccessible();
  await enter(tab, { start: "80" });
  assert.equal(different([...printed, ...(await hands(tab))]), 120);

  await tab.open("#worksheet?seed=77&no-negatives&week=5&count=10&start=80");
  await enter(tab, { week: "3" });
  await assertAsks(tab);
});

test("a number of puzzles that was never printed uses none up", async (t) => {
  const tab = await visit(t, "#worksheet");
  await tab.choose("cards", "3");
  await tab.tap(options);
  await enter(tab, { count: "10", week: "4" });
  await tab.sees("#worksheet-form .fault button", "Each earlier week had 10");
  await tab.tap("#worksheet-form .fault button");
  await enter(tab, { count: "20" });
  await tab.sees("#sheet-notes", "4 weeks take 50 puzzles");
  assert.equal((await hands(tab)).length, 20);
});

test("a series says where it runs out, and what starts another", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&cards=3&no-negatives&weeks=4");
  await tab.sees("#sheet-notes", /Week 3 is short, with only 19 .* after it are missing/);
  await tab.open("#worksheet?seed=3&cards=3&no-negatives&weeks=2&count=59");
  await tab.sees("#sheet-notes", /Week 2 is missing\.$/);
  await tab.open("#worksheet?seed=77&week=5");
  await tab.tap("#shuffle");
  await tab.sees("#sheet-notes", "starts a new series");
});
