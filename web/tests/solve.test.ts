import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../js/dist/binding.js";
import type { Binding } from "../src/engine/protocol";
import { phone, visit } from "./visit";

const key = (value: number) => `#keypad [value="${value}"]`;

test("3 3 8 8 gives the verdict, then hints, then the solution", async (t) => {
  const tab = await visit(t, "");
  await tab.assertAccessible();
  await tab.type("#numbers", "3 3 8 8", "Enter");
  await tab.sees("#verdict", "Yes, you can make 24");
  assert.equal(await tab.text("#help"), "");

  await tab.tap("#solve-hint");
  await tab.sees(".hints", /only through a fraction\. Make a fraction/);
  await tab.tap("#solve-hint");
  await tab.sees(".hints", "The last step is 8 ÷ 1/3 = 24");
  await tab.tap("#solve-all");
  await tab.sees("#solution-0", "8 ÷ (3 − 8 ÷ 3) = 24");
  assert.deepEqual(await tab.texts(".working li"), [
    "8 ÷ 3 = 8/3",
    "3 − 8/3 = 1/3",
    "8 ÷ 1/3 = 24",
  ]);
  assert.deepEqual(await tab.texts(".tree .leaf"), ["8", "3", "8", "3"]);
  await tab.assertAccessible();
});

test("the address and Back follow what is shown", async (t) => {
  const tab = await visit(t, "");
  await tab.type("#numbers", "3 3 8 8", "Enter");
  await tab.tap("#solve-hint");
  await tab.type("#numbers", "1 1 1 1", "Enter");
  await tab.sees("#verdict", "No");
  await tab.back();
  assert.equal(await tab.text("#numbers"), "3 3 8 8");
  await tab.sees("#verdict", "Yes");
  await tab.sees(".hints", "fraction");

  await tab.tap("#hand-0", key(5));
  assert.equal(await tab.field("numbers"), "3 8 8 5");
  await tab.reload();
  assert.deepEqual(await tab.texts("#hand .face"), ["3", "8", "8", "5"]);
  assert.equal(await tab.text("#verdict"), "");
});

test("a browser that refuses to change the address for a while loses nothing", async (t) => {
  const tab = await visit(t, "#solve?numbers=4+6&draft=on");
  await tab.evaluate("history.replaceState = () => { throw new Error('too often'); }");
  await tab.type("#numbers", "3 8", "Enter");
  await tab.sees("#verdict", "Yes");
  await tab.evaluate("delete history.replaceState");
  const hasCaughtUp = async () => (await tab.field("numbers")) === "3 8";
  await tab.until(hasCaughtUp, () => "the address stays behind");
});

test("typing and tapping mix, and no control moves under the finger", async (t) => {
  const tab = await visit(t, "#solve", { ...phone, isDark: true });
  await tab.type("#numbers", "3 3 8 8 = 25");
  await tab.tap("#hand-0");
  assert.deepEqual(await tab.texts("#numbers, #target"), ["3 8 8", "25"]);

  await tab.type("#target", "24");
  await tab.type("#numbers", "3,3,8");
  await tab.tap(key(8));
  assert.equal(await tab.text("#numbers"), "3 3 8 8");
  const keypad = await tab.box("#keypad");
  for (let card = 5; card <= 9; card++) {
    await tab.tap(key(1));
    assert.deepEqual(await tab.box("#keypad"), keypad);
  }

  await tab.type("#numbers", "3 3 8 8", "Enter");
  // Firefox may round a scroll position again when it paints.
  await tab.evaluate(
    () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
  );
  const button = await tab.box("#solve-hint");
  await tab.tap("#solve-hint");
  assert.ok((await tab.box(".hints")).bottom <= phone.height, "the hint is in view");
  await tab.tap("#solve-hint", "#solve-hint", "#solve-hint");
  assert.deepEqual(await tab.box("#solve-hint"), button);
  await tab.assertAccessible();
});

test("the verdict names the rules, Solution has steps, and the list keeps its order", async (t) => {
  const tab = await visit(t, "#solve?numbers=1+2+3+4+5+6&rules=krypto&ops=%2B-*");
  await tab.sees("#verdict", "Krypto rules · Only + − ×");
  await tab.tap("#solve-hint", "#solve-hint", "#solve-hint");
  await tab.sees("#solve-hint", "Solution");
  await tab.tap("#solve-hint");
  assert.equal((await tab.texts(".working li")).length, 5);

  await tab.tap("#solve-all");
  let listed = await tab.texts("[id^=solution-]");
  for (const count of [40, 60]) {
    await tab.tap("#solve-more");
    const longer = await tab.texts("[id^=solution-]");
    assert.equal(longer.length, count);
    assert.deepEqual(longer.slice(0, listed.length), listed);
    listed = longer;
  }
});

test("a switch that is tapped counts, and Countdown gives the nearest", async (t) => {
  const tab = await visit(t, "#solve?numbers=1+5+5+5");
  await tab.tap("#solve-rules summary", "[name=no-fractions]", "#ask");
  await tab.sees("#verdict", /No, 24 cannot be made.*whole number/);
  await tab.assertAccessible();
  await tab.open("#solve?numbers=3+6+25+50+75+100&target=962&rules=countdown");
  await tab.sees("#help", "The nearest is 961");
});

test("every switch and limit of the library has a control, and a field in the link", async (t) => {
  const about = ((await connect("page")) as Binding).answer("about", {});
  assert.ok("result" in about);
  const tab = await visit(t, "#solve");
  await tab.tap("#solve-rules summary");
  for (const { flag } of about.result.switches) {
    await tab.tap(`#solve-form [name=${flag}]`);
    assert.equal(await tab.field(flag), "on");
  }
  for (const { flag } of about.result.limits) {
    await tab.type(`#solve-form [name=${flag}]`, "99");
    assert.equal(await tab.field(flag), "99");
  }
});

test("the wider operators are drawn as on paper, and their bound is stated", async (t) => {
  const tab = await visit(t, "#solve?numbers=2+5&target=32&powers&solutions=20");
  assert.deepEqual(await tab.texts("#solution-0 sup"), ["^5"]);
  await tab.open("#solve?numbers=1+1+1+1&factorials&solutions=20");
  await tab.sees("#solution-0", "(1 + 1 + 1 + 1)! = 24");
  await tab.open("#solve?numbers=1+1&powers");
  await tab.sees("#verdict", /No, 24.*Power.*up to 10\^18/);
  await tab.open("#solve?numbers=2+2&target=3&roots&rational");
  await tab.sees("#verdict", /No, 3.*whole numbers or fractions\./);
});

test("the map shows which targets a hand makes, and a tap solves one", async (t) => {
  const tab = await visit(t, "#solve?numbers=2+3+%3D+6", phone);
  await tab.tap("#solve-map");
  assert.deepEqual(await tab.texts("#map .can"), ["1", "5", "6"]);
  await tab.assertAccessible();
  await tab.tap("#target-5");
  await tab.sees("#verdict", "Yes, you can make 5");
  await tab.tap("#target-7");
  await tab.sees("#verdict", "No, 7 cannot be made");
  await tab.tap("#map-higher");
  await tab.sees("#map-title", "101 to 200");
});

// The target is below the product of the numbers, so that no bound settles it at once.
const primes = "101+103+107+109+113+127+131+137+139+149+151+157+163";
const longSearch = `#solve?numbers=${primes}&target=99999999999999997`;

test("a long search that is left at once does not take the next view down", async (t) => {
  const tab = await visit(t, "#solve");
  await tab.evaluate((link) => {
    addEventListener("hashchange", () => (location.hash = "#play?numbers=4+6"), { once: true });
    location.hash = link;
  }, longSearch);
  await tab.sees("#cards .face", "4 6");
});

test("a long search is cancelled, and the next one works", async (t) => {
  const tab = await visit(t, longSearch, { isSlow: true });
  await tab.sees("#solve-notice", "Searching");
  await tab.tap("#solve-notice button");
  await tab.sees("#solve-notice", "cancelled");
  assert.equal(await tab.text("#verdict"), "");
  await tab.type("#numbers", "4 6 = 24", "Enter");
  await tab.sees("#verdict", "Yes, you can make 24");
});

test("bad input is named, and stays text", async (t) => {
  const tab = await visit(t, `#solve?numbers=${encodeURIComponent("1 <img> 2")}`);
  await tab.sees("#solve-notice", "“<img>” is not");
  assert.equal(await tab.count("img"), 0);
  assert.equal(await tab.attribute("#numbers", "aria-invalid"), "true");
  await tab.tap("#language");
  await tab.sees("#solve-notice", "“<img>”");
  await tab.tap("#language");
  await tab.type("#numbers", "3388", "Enter");
  await tab.sees("#solve-notice", "put spaces between them");
});
