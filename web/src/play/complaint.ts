// Says why a typed answer was refused.
import type { Cause } from "../engine/protocol";
import { h } from "../ui/dom";
import { written } from "../ui/math";
import { words } from "../words/language";

/** The checker has only exact values, so it calls the 2.67 that was typed 267/100. */
function withTypedDecimals(sentence: string, { unknown, expected }: Cause, answer: string): string {
  const decimals = answer.match(/\d*\.\d+/g) ?? [];
  return sentence.replace(/(\d+)\/(\d+)/g, (fraction, numerator: string, denominator: string) => {
    const isMeant = (decimal: string) =>
      Number(decimal) === Number(numerator) / Number(denominator);
    return ([...unknown, expected].includes(fraction) && decimals.find(isMeant)) || fraction;
  });
}

/** The reason, and the answer with its fault marked. */
export function complaint(cause: Cause, answer: string): HTMLElement {
  const letters = [...answer];
  const at = cause.position;
  const marked =
    at !== null &&
    h(
      "code",
      { "aria-hidden": true },
      letters.slice(0, at).join(""),
      h("mark", {}, letters[at] ?? " "),
      letters.slice(at + 1).join(""),
    );
  const reason = withTypedDecimals(words.cause(cause), cause, answer);
  const rule = cause.unused.length > 0 && cause.unknown.length === 0 && words.labels.useEveryCard;
  return h("p", { class: "note bad" }, written(reason), rule, marked);
}
