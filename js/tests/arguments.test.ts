// The forms that arguments may take, and the errors for the rest.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { connect } from "../dist/binding.js";
import type { Engine } from "../dist/index.js";
import { engine, make24 } from "./project";

const untyped = engine as unknown as Record<keyof Engine, (...values: unknown[]) => unknown>;
const hand = [3, 3, 8, 8];

test("a puzzle may be written in many ways", () => {
  const expected = engine.solve([1, 2, 3, 4], 10);
  assert.equal(expected.target, 10);
  assert.deepEqual(engine.solve(["A", "2", 3n, "４"], "10"), expected);
  assert.deepEqual(engine.solve(Uint8Array.of(1, 2, 3, 4), 10n), expected);
  assert.deepEqual(engine.solve("1, 2, 3, 4 = 10", 99), expected);
  assert.deepEqual(engine.solve([1, 2, 3, 4], { target: 10, max_value: null }), expected);
  assert.deepEqual(engine.solve([1, 2, 3, 4], undefined, { ops: undefined }).target, 24);
});

test("deal takes its count first or by name", () => {
  const counts = [engine.deal(), engine.deal(0), engine.deal(3), engine.deal({ count: 2 })];
  assert.deepEqual(
    counts.map((deals) => deals.length),
    [1, 0, 3, 2],
  );
});

test("any text is an answer", () => {
  const verdicts = [null, "", "4 * 6\0 + 1", "\ud800"].map(
    (text) => engine.check(text, [4, 6]).verdict,
  );
  assert.deepEqual(verdicts, ["no_answer", "no_answer", "syntax_error", "syntax_error"]);
});

const refusals: [call: () => unknown, code: string, message: RegExp][] = [
  [() => engine.solve([0.1, 3]), "bad_argument", /^numbers: .*exact.* 0\.1$/],
  [() => engine.solve([2 ** 53, 3]), "bad_argument", /^numbers: .*exact/],
  [() => engine.solve([NaN, 3]), "bad_argument", /NaN/],
  [() => engine.solve([10n ** 18n, 3]), "too_many_digits", /^numbers: /],
  [() => engine.solve(["3 3", 8, 8]), "not_a_number", /'3 3'/],
  [() => engine.solve([]), "no_numbers", /^numbers: /],
  [() => untyped.solve(3388), "bad_argument", /^numbers: /],
  [() => untyped.solve([true, 3]), "bad_argument", /true$/],
  [() => untyped.solve(hand, null), "bad_argument", /^target: /],
  [() => untyped.solve(hand, { target: null }), "bad_argument", /^target: /],
  [() => engine.solve(hand, { target: 0.5 }), "bad_argument", /^target: /],
  [() => engine.solve(hand, ""), "bad_argument", /^target: /],
  [() => untyped.solve(hand, 24, { target: 10 }), "bad_argument", /only once/],
  [() => untyped.solve(hand, 24, new Map()), "bad_argument", /^options: .* Map$/],
  [() => untyped.solve(hand, { keepOrder: true }), "unknown_option", /^solve .* 'keepOrder'$/],
  [() => untyped.solve(hand, { method: "guess" }), "bad_argument", /^method: /],
  [() => untyped.rate(hand, { limit: 1 }), "unknown_option", /'limit'/],
  [() => untyped.solve(hand, { fractions: 0 }), "bad_argument", /^fractions: .*true or false/],
  [() => untyped.solve(hand, { rules: "chess" }), "unknown_rules", /'chess'/],
  [() => engine.solve(hand, { flat: true }), "rule_needs_other", /left-to-right/],
  [() => engine.solve(hand, { timeout: NaN }), "bad_argument", /^timeout: /],
  [() => engine.solve(hand, { max_memory: 4096 }), "not_in_range", /^max_memory: .* 2048$/],
  [() => engine.solutions(hand, { limit: 1.5 }), "not_in_range", /^limit: /],
  [() => untyped.check(hand, "8/(3-8/3)"), "bad_argument", /^answer: /],
  [() => untyped.check("", hand, { extract: "box" }), "bad_argument", /^extract: /],
  [() => untyped.check("", hand, { trace: "all" }), "bad_argument", /^trace: /],
  [() => engine.deal(-1), "not_in_range", /^count: /],
  [() => engine.deal({ seed: 2 ** 60 }), "bad_argument", /^seed: /],
  [() => engine.deal({ deck: [] }), "bad_argument", /^deck: /],
  [() => engine.deal({ large: 2 }), "conflicting_options", /Countdown/],
  [() => engine.deal({ rules: "countdown" }), "rules_without_game", /game: 'countdown'/],
  [() => engine.deal(2000, { unique: true }), "too_few_puzzles", /1362/],
  [() => untyped.deal({ exclude: hand }), "bad_argument", /^exclude: /],
  [() => engine.deal({ exclude: [[3, 3, 8, 8, 24]] }), "unclear_target", /^exclude: /],
  [() => engine.deal({ exclude: [[[], 24]] }), "no_numbers", /^exclude: /],
];
test("a bare hand is excluded as its deal is", () => {
  const held = engine.deal(3);
  const rest = engine.deal(3, { exclude: held.map((deal) => deal.numbers) });
  assert.deepEqual(rest, engine.deal(3, { exclude: held }));
  assert.notDeepEqual(rest, held);
});

test("a bad argument gets an error that names it", () => {
  for (const [call, code, message] of refusals) {
    assert.throws(call, make24.InputError, String(call));
    assert.throws(call, { code, message });
  }
});

test("an undecided question is an error, and the engine goes on", () => {
  const large = "2 3 5 7 11 13 17 19 23 29 = 98765431/7919";
  const undecided = {
    time: () => engine.solve(large, { timeout: 0.02 }),
    memory: () => engine.solutions(large, { max_memory: 1 }),
    arithmetic: () => engine.check("9^9^9^9", "9 9 9 9", { powers: true }),
  };
  for (const [code, call] of Object.entries(undecided)) {
    assert.throws(call, (error) => error instanceof make24.BudgetError && error.code === code);
    assert.equal(engine.solvable(hand), true);
  }
});

test("the types have every switch and limit of the library", async () => {
  const about = JSON.stringify((await connect("page")).answer("about", {}));
  const flags = [...about.matchAll(/"flag":"(?:no-)?(.*?)"/g)];
  const types = readFileSync(new URL("../dist/options.d.ts", import.meta.url), "utf8");
  assert.ok(flags.length >= 20);
  for (const [, flag] of flags) assert.ok(types.includes(` ${flag!.replaceAll("-", "_")}?:`), flag);
});
