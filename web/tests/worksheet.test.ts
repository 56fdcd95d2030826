import assert from "node:assert/strict";
import { test } from "node:test";
import type { Tab } from "./tab";
import { copied, phone, visit } from "./visit";

const hands = (tab: Tab) => tab.texts(".key .hand");
const field = (name: string) => `#worksheet-form [name=${name}]:not([type=radio])`;

test("a series that is too long is cut to the weeks that can be filled", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&count=200&weeks=4");
  await tab.sees("#sheet-notes", "4 weeks take 800 puzzles");
  await tab.tap("#sheet-notes button");
  assert.deepEqual([await tab.field("weeks"), (await hands(tab)).length], ["2", 400]);
  assert.equal(await tab.text("#sheet-notes"), "With no repeats, 2 weeks take 400 puzzles.");
});

test("the choices bind the puzzles, and Back undoes a shuffle", async (t) => {
  const tab = await visit(t, "#worksheet", phone);
  await tab.choose("deck", "1..9");
  await tab.choose("ops", "/");
  await tab.choose("difficulty", "easy");
  await tab.sees(".page footer", "Easy");
  const sheet = await hands(tab);
  assert.doesNotMatch(`${sheet.join()} ${await tab.text(".key .sum")}`, /÷|10/);
  await tab.assertAccessible();

  await tab.tap("#shuffle");
  assert.notDeepEqual(await hands(tab), sheet);
  await tab.back();
  assert.deepEqual(await hands(tab), sheet);
});

test("choices that leave no puzzle give the real cause, and what would work", async (t) => {
  const tab = await visit(t, "#worksheet", { isDark: true });
  await tab.type(field("count"), "200");
  await tab.choose("difficulty", "easy");
  await tab.choose("fractions", "needs");
  await tab.sees("#worksheet-notice", /No puzzle.* 10\..*“Level” to Expert/);
  await tab.assertAccessible();
  await tab.tap("#language");
  await tab.sees("#worksheet-notice", /至少有 10 道.*把“难度”改为“高手”/);
  await tab.tap("#language", "#worksheet-notice button");
  assert.equal((await hands(tab)).length, 10);
  await tab.sees("#sheet-notes", "Only 10 different");
});

test("an error prints nothing, keeps the settings, and once mended one press prints", async (t) => {
  const tab = await visit(t, "#worksheet?seed=1&difficulty=hard");
  await tab.type(field("count"), "300");
  await tab.tap("#print");
  await tab.sees("#worksheet-notice", "from 1 to 200");
  await tab.tap("#solve-tab", "#worksheet-tab");
  assert.deepEqual(
    [await tab.text(field("count")), await tab.field("difficulty")],
    ["300", "hard"],
  );

  await tab.tapAndGoOn(field("count"));
  await tab.press("End", "Backspace");
  await tab.tap("#print");
  assert.deepEqual(await tab.evaluate("printed"), [30]);
});

test("no step goes below zero unless the teacher allows it", async (t) => {
  const tab = await visit(t, "#worksheet");
  await tab.choose("ops", "+");
  await tab.type(field("count"), "200");
  const negatives = async () => {
    const sums = (await tab.texts(".key .sum")).join(" ");
    const differences = [...sums.matchAll(/\((\d+) − (\d+)(?:\)| −)/g)];
    assert.ok(differences.length > 20);
    return differences.filter(([, left, right]) => Number(left) < Number(right)).length;
  };
  assert.equal(await negatives(), 0);
  await tab.tap("#worksheet-options summary", "#worksheet-form [name=no-negatives]");
  assert.ok((await negatives()) > 0);
});

test("the code on a sheet brings it back in another copy of the page", async (t) => {
  const tab = await visit(t, "#worksheet?seed=7&count=10", { origin: "disk" });
  const earlier = await tab.text(".problems .code");
  await tab.choose("deck", "1..13");
  const code = await tab.text(".problems .code");
  assert.notEqual(code, earlier);
  assert.ok((await copied(tab)).endsWith(code));

  const other = await visit(t, "");
  await other.tap("footer button");
  await other.type("#code", code.slice(1), "Enter");
  await other.sees("#code-fault", "not a code");
  await other.assertAccessible();
  await other.type("#code", `Code ${code.toLowerCase()}`, "Enter");
  await other.sees(".problems .code", code);
  assert.deepEqual(await hands(other), await hands(tab));
});

test("a sheet has three to six cards, larger, negative or fractional", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&count=12&fractions=any");
  const decks = { "1..25": /\b2\d\b/, "-9..9": /-\d/, "1..9,1/2,1/3,1/4,2/3,3/4,3/2": /\d\/\d/ };
  for (const [index, [deck, card]] of Object.entries(decks).entries()) {
    const size = [3, 5, 6][index]!;
    await tab.choose("deck", deck);
    await tab.choose("cards", String(size));
    assert.match((await hands(tab)).join(), card);
    assert.equal((await tab.texts(".problems .box")).length, 12 * size);
  }
});

test("a switch that no game implies is off, and can be turned on", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&count=6");
  await tab.tap("#worksheet-options summary");
  assert.equal(await tab.count("#worksheet-options :is(:checked, :disabled)[type=checkbox]"), 0);
  await tab.tap("#worksheet-form [name=keep-order]");
  await tab.sees(".problems header", "in the order given");
});

test("a sheet can need the wider operators", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&count=6&powers&needs-wider");
  await tab.sees(".problems header", "powers");
  assert.equal((await tab.texts(".key li:has(sup)")).length, 6);
});

test("a series of weeks rises on each sheet, and never repeats", async (t) => {
  const tab = await visit(t, "#worksheet?seed=5&weeks=6&difficulty=rising");
  const series = await hands(tab);
  const sorted = series.map((hand) => hand.split(" ").sort().join());
  assert.equal(new Set(sorted).size, 120);
  assert.equal((await tab.printOut()).pages.length, 12);
  await tab.open("#worksheet?seed=5&week=6&difficulty=rising");
  await tab.sees(".problems h2", "Week 6");
  assert.deepEqual(await hands(tab), series.slice(100));
  await tab.choose("difficulty", "");
  const mixed = await hands(tab);
  assert.notDeepEqual(mixed, series.slice(100));
  assert.deepEqual(mixed.sort(), series.slice(100).sort());
});

test("one hand with many targets, and cards to cut out", async (t) => {
  const tab = await visit(t, "#worksheet?seed=1&count=24&no-negatives");
  await tab.choose("kind", "cards");
  assert.equal((await tab.texts(".cutouts b")).length, 4 * 24);
  assert.equal((await tab.printOut()).pages.length, 3);
  await tab.assertAccessible();

  await tab.choose("kind", "targets");
  const targets = Array.from({ length: 20 }, (_, index) => `= ${index + 1}`);
  assert.deepEqual(await tab.texts(".targets .line"), targets);
  assert.equal((await tab.printOut()).pages.length, 2);
  await tab.assertAccessible();
  await tab.open("#worksheet?seed=1&kind=targets&numbers=2+3&targets=1..7");
  await tab.sees(".key header", "cannot be made: 2, 3, 4, 7.");
});
