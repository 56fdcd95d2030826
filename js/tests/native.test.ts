// The package must give the very records that the native command prints with --json.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import type { CheckOptions, Deal, DealOptions, Options } from "../dist/index.js";
import { addFile, engine } from "./project";

/** `line` is split at its spaces, and `words` are kept whole. */
function native(line: string, words: string[] = [], input = ""): unknown[] {
  const all = [...line.trim().split(/ +/), "--json", ...words];
  const { status, stdout, stderr } = spawnSync(process.env.MAKE24!, all, { input });
  // Status 1 is the answer "no".
  assert.ok(status === 0 || status === 1, String(stderr));
  return String(stdout)
    .trim()
    .split("\n")
    .map((record) => JSON.parse(record) as unknown);
}

test("every function agrees on all 1,820 hands", () => {
  const hands = (native("census --list") as Partial<Deal>[]).flatMap(({ numbers }) =>
    numbers ? [numbers] : [],
  );
  const forEach = (line: string) =>
    native(`${line} --input -`, [], hands.map((hand) => hand.join(" ")).join("\n"));
  assert.deepEqual(
    hands.map((hand) => engine.solve(hand)),
    forEach("solve"),
  );
  assert.deepEqual(
    hands.map((hand) => engine.solutions(hand)),
    forEach("solve --all"),
  );
  assert.deepEqual(
    hands.map((hand) => engine.hints(hand)),
    forEach("hint"),
  );
  assert.deepEqual(
    hands.map((hand) => engine.rate(hand)),
    forEach("rate"),
  );
  assert.deepEqual(
    hands.map((hand) => engine.check("impossible", hand)),
    forEach("check -a impossible"),
  );
  assert.deepEqual(
    [hands.length, hands.filter((hand) => engine.solvable(hand)).length],
    [1820, 1362],
  );
});

const puzzles: [hand: string, options: Options, flags: string][] = [
  ["3 3 8 8", { fractions: false }, "--no-fractions"],
  ["3 3 8 8", { rules: "krypto", fractions: true }, "--no-negatives"],
  ["1 2 3 4", { ops: "+*", keep_order: true }, "--ops=+* --keep-order"],
  ["1 2 3 4 6", { fewest: true, max_value: 99n }, "--fewest --max-value 99"],
  ["3 6 25 50 75 100 = 962", { rules: "countdown" }, "--rules countdown"],
  ["3 7 12 12 = 19", { roots: true }, "--roots"],
  ["2 6 = 26", { rules: "friedman" }, "--rules friedman"],
  ["7 = 49", { rules: "tchisla" }, "--rules tchisla"],
  ["999999999999999999 999999999999999998 1/3 = 1/3", {}, ""],
  ["-4 0 1.5 7 9 = -17/2", { threads: 2, timeout: 9.5, max_memory: 64 }, ""],
];
for (const [hand, options, flags] of puzzles) {
  test(`${hand} ${flags}`, () => {
    const ask = (command: string) => native(`${command} ${flags}`, ["--", hand])[0];
    const detailed = { ...options, steps: true, nearest: true };
    assert.deepEqual(engine.solve(hand, options), ask("solve"));
    assert.deepEqual(engine.solve(hand, detailed), ask("solve --steps --nearest"));
    assert.deepEqual(engine.solutions(hand, { ...options, limit: 3 }), ask("solve --limit 3"));
    assert.deepEqual(engine.hints(hand, options), ask("hint"));
    assert.deepEqual(engine.rate(hand, options), ask("rate"));
  });
}

const answers: [answer: string, options: CheckOptions, flags: string][] = [
  ["（１０－４）×（１３－９）", {}, ""],
  ['4 "9" \\ \t\u0001 😀', {}, ""],
  ["13 ^ (9 * 4) / 10", { powers: true }, "--powers"],
  ["(4 - 10) * -(13 - 9)", { unary_minus: true }, "--unary-minus"],
  ["So (10 - 4) * (13 - 9) = 24", { extract: true }, "--extract"],
  ["So (10 - 4) * (13 - 9) = 24", { extract: "marked" }, "--extract=marked"],
  ["<answer>4</answer><answer>9</answer>", { extract: "tag" }, "--extract=tag"],
  ["<answer>4</answer><answer>9</answer>", { extract: "strict" }, "--extract=strict"],
  ["10-4=6\n6+9=15\n15+13=28", { trace: true }, "--trace"],
  ["4+9=13\n10-4=6\n13-9=4\n6*4=24", { trace: "search" }, "--trace=search"],
  ["(".repeat(50_000), {}, ""],
];
test("answers get the same verdicts", () => {
  for (const [answer, options, flags] of answers) {
    const [expected] = native(`check 4 9 10 13 ${flags}`, ["--answer", answer]);
    assert.deepEqual(engine.check(answer, [4, 9, 10, 13], 24, options), expected);
  }
});

const deals: [options: DealOptions, flags: string][] = [
  [{}, "--seed 0"],
  [{ seed: 2n ** 64n - 1n, start: 2n ** 59n }, `--seed ${2n ** 64n - 1n} --start ${2n ** 59n}`],
  [
    { seed: 1, unique: true, rising: true, unsolvable: 0.3 },
    "--seed 1 --unique --rising --unsolvable 0.3",
  ],
  [{ seed: 2, game: "countdown", large: 1 }, "--seed 2 --game countdown --large 1"],
  [
    { seed: 3, deck: ["1/2", "1..9"], copies: 2, cards: "3..4" },
    "--seed 3 --deck 1/2,1..9 --copies 2 --cards 3..4",
  ],
  [{ seed: 4, percentile: [0, 25], needs: "/" }, "--seed 4 --percentile 0..25 --needs /"],
  [
    { seed: 5, level: "expert", needs_fractions: true },
    "--seed 5 --difficulty expert --needs-fractions",
  ],
  [{ seed: 6, target: "1..50", cards: 3, powers: true }, "--seed 6 -t 1..50 --cards 3 --powers"],
];
test("a seed deals the same puzzles", () => {
  for (const [options, flags] of deals) {
    assert.deepEqual(engine.deal(8, options), native(`deal --count 8 ${flags}`), flags);
  }
});

test("deals and pairs keep the same puzzles out", () => {
  const small = { deck: "1..4", cards: 3, target: "1..9" };
  const held = engine.deal(6, small);
  const file = addFile("held.jsonl", held.map((deal) => JSON.stringify(deal)).join("\n"));
  const pairs = held.map(({ numbers, target }) => [numbers.join(" "), target] as const);
  for (const exclude_by of ["hand", "puzzle"] as const) {
    const line = `deal --count 9 --seed 0 --deck 1..4 --cards 3 -t 1..9 --exclude-by ${exclude_by}`;
    const expected = native(line, ["--exclude", file]);
    assert.deepEqual(engine.deal(9, { ...small, exclude: held, exclude_by }), expected);
    assert.deepEqual(engine.deal(9, { ...small, exclude: pairs, exclude_by }), expected);
  }
});
