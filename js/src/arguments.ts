// Turns arguments into the texts of a request, and refuses those that would lose their meaning.
// binding/package.cpp reads the texts, and knows which options there are.
import type { Request } from "./binding.js";
import { InputError } from "./errors.js";

const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

const isRecord = (value: unknown): value is Record<string, unknown> => kindOf(value) === "Object";

function refuse(name: string, wanted: string, value: unknown): never {
  const shown = Object(value) === value ? kindOf(value) : String(value);
  const text = typeof value === "string" ? `'${shown}'` : shown;
  throw new InputError(`${name}: expected ${wanted}, but got ${text}`, "bad_argument", {
    name,
    text,
  });
}

/** A number such as 0.1 or 2 ** 60 may already be another than the one that was meant. */
function exactText(name: string, value: unknown): string {
  if (Number.isSafeInteger(value) || typeof value === "bigint") return String(value);
  if (typeof value === "string" && value !== "") return value;
  refuse(name, "an exact number (a safe integer, a bigint, or text such as '1/2')", value);
}

function exactTexts(name: string, list: unknown): string[] {
  if (typeof list === "string") return list === "" ? [] : [list];
  if (!isList(list)) refuse(name, "an array of numbers, or text such as '3 3 8 8'", list);
  return [...list].map((number) => exactText(name, number));
}

function excludedTexts(puzzle: unknown): string[] {
  const items = isRecord(puzzle) ? [puzzle.numbers, puzzle.target] : puzzle;
  if (!Array.isArray(items))
    refuse("exclude", "a deal, a hand, or a pair [numbers, target]", puzzle);
  const isPair =
    items.length === 2 && (isList(items[0]) || typeof items[0] === "string" || isRecord(puzzle));
  if (!isPair) return ["?", ...exactTexts("exclude", items), ""];
  return [exactText("exclude", items[1]), ...exactTexts("exclude", items[0]), ""];
}

function optionText(name: string, value: unknown): string | string[] {
  if (name === "exclude") {
    if (!isList(value)) refuse(name, "an array of puzzles", value);
    return [...value].flatMap(excludedTexts);
  }
  if (name === "deck") return exactTexts(name, value).join() || refuse(name, "some cards", value);
  if (name === "percentile")
    return exactTexts(name, value).join("..") || refuse(name, "a range", value);
  if (name === "target") return exactText(name, value);
  if (typeof value === "boolean" || (typeof value === "string" && value !== ""))
    return String(value);
  if (typeof value === "number" && !Number.isInteger(value)) return String(value);
  if (typeof value === "number" || typeof value === "bigint") return exactText(name, value);
  refuse(name, "true, false, a number or some text", value);
}

/** Adds the arguments `(value?, options?)` to a request. Without the value, options come first. */
export function withOptions(request: Request, name: string, rest: unknown[]): Request {
  const [value, options = {}] =
    isRecord(rest[0]) && rest[1] === undefined ? [undefined, ...rest] : rest;
  if (!isRecord(options)) refuse("options", "an object", options);
  if (value !== undefined) request[name] = exactText(name, value);
  for (const [option, given] of Object.entries(options)) {
    // A target that is null has more likely been lost than left at 24.
    if (given === undefined || (given === null && option !== name)) continue;
    if (Object.hasOwn(request, option)) refuse(option, "it only once", given);
    request[option] = optionText(option, given);
  }
  return request;
}

export function puzzleRequest(numbers: unknown, rest: unknown[], request: Request = {}): Request {
  request.numbers = exactTexts("numbers", numbers);
  return withOptions(request, "target", rest);
}

export function answerText(answer: unknown): string {
  if (answer !== null && typeof answer !== "string") refuse("answer", "text or null", answer);
  return answer ?? "";
}
