// People write hands and ranges in more ways than the engine's options take. This puts them in the
// engine's way, and leaves the meaning of whatever it reads already. What comes back is
// put in the visitor's way again.
import type { Command, Failure, Request, Value } from "./protocol";

/** `AJQK` and `10JQK` are four cards each. Digits alone stay one number. A full stop goes. */
function plainHand(text: string): string {
  const cardsInOneWord = /(?<![\w./])(?=\d*[AJQK])(?:10|[2-9ATJQK]){2,}(?![\w./])/gi;
  return text
    .replace(/[.。]\s*$/, "")
    .replace(cardsInOneWord, (word) => word.match(/10|./g)!.join(" "));
}

/** `1-10`, `1–10`, `1 to 10` and `1到10` are `1..10`, and `±9` is `-9..9`. */
function plainRange(text: string): string {
  const dash = /(?<=[\p{Nd}AJQK])(?:\s*(?:[–—~～…到至]+|[.。]{2,}|to)\s*|[-−－]|\s+-\s+)(?=\S)/giu;
  return text.replace(dash, "..").replace(/±(\d+)/g, "-$1..$1");
}

/** Spaces part the cards of a deck only if nothing else does: `1 1/2,2` is no list of three. */
export function plainDeck(text: string): string {
  const list = plainRange(text.trim()).replace(/\s*[，、;；]\s*/g, ",");
  return list.includes(",") ? list : list.replace(/(?<=\w)\s+(?=[-\w])/g, ",");
}

const readersOf = (command: Command): Record<string, (text: string) => string> => ({
  numbers: plainHand,
  deck: plainDeck,
  targets: plainRange,
  ...(command === "deal" && { target: plainRange }),
});

export function plainRequest(command: Command, request: Request): Request {
  const plain = { ...request };
  for (const [field, read] of Object.entries(readersOf(command))) {
    const text = request[field];
    if (typeof text === "string") plain[field] = read(text);
  }
  return plain;
}

/** A failure that quotes what was typed, and advises only what its field takes. */
export function failureAsTyped(command: Command, request: Request, failure: Failure): Failure {
  const { code, values, field = "" } = failure;
  const [typed, read] = [request[field], readersOf(command)[field]];
  if (field === "large") return { ...failure, code: "too_many_large" };
  if (typeof typed !== "string" || !read || !values.text) return failure;
  if (read === plainRange && ["not_a_number", "ambiguous_comma"].includes(code)) {
    return { ...failure, code: "not_a_range", values: { text: typed } };
  }
  const isRewritten = read(typed) !== typed && !typed.includes(values.text);
  return isRewritten ? { ...failure, values: { ...values, text: typed } } : failure;
}

/** The engine has only exact values, so it calls the 2.67 that was typed 267/100. */
export function valueAsTyped(value: Value, typed = ""): string {
  const decimals = typed.match(/\d*\.\d+/g) ?? [];
  return value.replace(
    /(\d+)\/(\d+)/,
    (fraction, top: string, bottom: string) =>
      decimals.find((decimal) => Number(decimal) === Number(top) / Number(bottom)) ?? fraction,
  );
}
