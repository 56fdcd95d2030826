// Whatever the engine can say to the page has Chinese words, and an error has English ones too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { errors as englishErrors } from "../src/words/en-errors";
import { causes } from "../src/words/zh-causes";
import { errors } from "../src/words/zh-errors";
import { strategies } from "../src/words/zh-hints";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

function codesOf(header: string, type: string): string[] | undefined {
  const source = read(`include/make24/${header}`).replace(/\/\/.*/g, "");
  const body = new RegExp(`struct ${type} \\{.*?enum class Code \\{(.*?)\\};`, "s").exec(source);
  return body?.[1]?.match(/\w+/g) ?? undefined;
}

test("every cause of the checker", () => {
  assert.deepEqual(Object.keys(causes), codesOf("cause.hpp", "Cause"));
});

test("every error in a hand or a game", () => {
  const sections = read("docs/errors.md").match(/^## (Numbers and hands|Playing a game)$[^#]+/gm)!;
  const firstCells = sections.join("").match(/^\| `[^|]+/gm)!;
  const codes = firstCells.join("").match(/\w+/g)!;
  const unworded = codes.filter((code) => !(code in errors));
  assert.deepEqual([sections.length, unworded], [2, []]);
  assert.deepEqual(Object.keys(englishErrors), Object.keys(errors));
});

test("every strategy", () => {
  assert.deepEqual(Object.keys(strategies), codesOf("explain.hpp", "Strategy"));
});
