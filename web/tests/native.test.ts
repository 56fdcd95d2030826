// The WebAssembly engine must give the very results of the native command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { connect } from "../../js/dist/binding.js";
import type { Binding, Command, Fields, Results } from "../src/engine/protocol";

const engine = (await connect("page")) as Binding;

function wasm<C extends Command>(command: C, fields: Fields): Results[C] {
  const reply = engine.answer(command, fields);
  if ("error" in reply) assert.fail(reply.error.message);
  return reply.result;
}

type Row = Record<string, unknown> & { numbers: number[] };

function native([command = "", ...words]: string[], fields: Fields, input = ""): Row[] {
  const options = Object.entries(fields).map(([name, value]) =>
    value === "on" ? `--${name}` : `--${name}=${value}`,
  );
  const line = [command, ...options, "--json", ...words];
  const { status, stdout, stderr } = spawnSync(process.env.MAKE24!, line, { input });
  // Status 1 is the answer "no solution".
  assert.ok(status === 0 || status === 1, String(stderr));
  return String(stdout)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
}

const hands = native(["census", "--list"], {}).flatMap((row) => row.numbers?.join(" ") ?? []);

const totals: [Fields, number][] = [
  [{}, 1362],
  [{ "no-fractions": "on" }, 1346],
  [{ "left-to-right": "on" }, 1232],
  [{ subset: "on" }, 1564],
  [{ ops: "+-*" }, 1163],
];
for (const [rules, solvable] of totals) {
  test(`all 1,820 hands agree under ${JSON.stringify(rules)}`, () => {
    const run = (...words: string[]) => native([...words, "--input=-"], rules, hands.join("\n"));
    const [solved, listed, rated] = [run("solve"), run("solve", "--all"), run("rate")];
    const found = hands.map((numbers, index) => {
      const { expression, level } = wasm("solve", { numbers, ...rules });
      const all = wasm("solutions", { numbers, ...rules }).solutions.map(({ text }) => text);
      assert.deepEqual(
        [numbers, expression?.text ?? null, all, level],
        [numbers, solved[index]?.expression, listed[index]?.solutions, rated[index]?.level],
      );
      return expression;
    });
    assert.deepEqual([found.length, found.filter(Boolean).length], [1820, solvable]);
  });
}

test("large hands and large values agree", () => {
  const puzzles = [
    "2 3 5 7 11 13 17 = 99991",
    "2 3 5 7 11 13 17 19 = 12345",
    "999999999999999999 999999999999999998 999999999999999997 1/3 = 1/3",
    "-4 0 1.5 7 9 = -17/2",
  ];
  assert.deepEqual(
    puzzles.map((numbers) => wasm("solve", { numbers }).expression?.text ?? null),
    // One at a time, as the page asks: a file of large hands gets the first solutions found.
    puzzles.map((numbers) => native(["solve", "--", numbers], {})[0]?.expression),
  );
});

const scopes: Fields[] = [
  {},
  { powers: "on" },
  { powers: "on", "max-value": "99" },
  { roots: "on" },
  { roots: "on", "max-value": "99" },
  { roots: "on", rational: "on" },
  { roots: "on", "no-fractions": "on" },
  { rules: "tchisla" },
  { repeat: "on" },
];
test("the limits of a proof have the figures of the command's scope", () => {
  for (const rules of scopes) {
    const { limits } = wasm("solve", { numbers: "1 1", ...rules });
    const scope = native(["solve", "1", "1"], rules)[0]?.scope as string | undefined;
    const figures = scope?.replaceAll("10^18", String(10n ** 18n)).match(/\d+/g) ?? [];
    assert.equal(!!limits, !!scope);
    assert.deepEqual(Object.values(limits ?? {}).map(String), figures, scope);
  }
});

const deals: Fields[] = [
  { seed: "1", count: "200", unique: "on" },
  { seed: "18446744073709551615", count: "50", deck: "1..99", target: "1..200" },
  { seed: "20270301", count: "20", difficulty: "hard" },
  { seed: "2", count: "20", game: "krypto", percentile: "0..25" },
  { seed: "3", count: "5", game: "countdown" },
  { seed: "5", count: "3", game: "countdown", large: "4" },
  { seed: "4", count: "5", cards: "3", powers: "on", join: "on" },
];
for (const fields of deals) {
  test(`seed ${fields.seed} deals the same puzzles`, () => {
    assert.deepEqual(
      wasm("deal", fields)
        .sheets.flat()
        .map((deal) => [
          deal.numbers.join(),
          Number(deal.target),
          deal.solution.text,
          deal.difficulty,
        ]),
      native(["deal"], fields).map((row) => [
        row.numbers.join(),
        row.target,
        row.expression,
        row.difficulty,
      ]),
    );
  });
}
