// People write hands and ranges in more ways than the engine's options take. This puts them in the
// engine's way, and leaves the meaning of whatever it reads already.
import type { Command, Request } from "./protocol";

/** `AJQK` and `10JQK` are four cards each. Digits alone stay one number. */
function plainHand(text: string): string {
  const cardsInOneWord = /(?<![\w./])(?=\d*[AJQK])(?:10|[2-9ATJQK]){2,}(?![\w./])/gi;
  return text.replace(cardsInOneWord, (word) => word.match(/10|./g)!.join(" "));
}

/** `1-10`, `1–10`, `1 to 10` and `1到10` are `1..10`, and `±9` is `-9..9`. */
function plainRange(text: string): string {
  const dash = /(?<=[\p{Nd}AJQK])(?:\s*(?:[–—~～…到至]+|[.。]{2,}|to)\s*|[-−－]|\s+-\s+)(?=\S)/giu;
  return text.replace(dash, "..").replace(/±(\d+)/g, "-$1..$1");
}

/** Spaces may part the cards of a deck, as they do those of a hand. */
export const plainDeck = (text: string): string =>
  plainRange(text.trim()).replace(/(?<=\w)(?:\s+|\s*[、;；]\s*)(?=[-\w])/g, ",");

export function plainRequest(command: Command, request: Request): Request {
  const readers = {
    numbers: plainHand,
    deck: plainDeck,
    targets: plainRange,
    ...(command === "deal" && { target: plainRange }),
  };
  const plain = { ...request };
  for (const [field, read] of Object.entries(readers)) {
    const text = request[field];
    if (typeof text === "string") plain[field] = read(text);
  }
  return plain;
}
