// Says why a typed answer was refused.
import type { Cause } from "../engine/protocol";
import { valueAsTyped } from "../engine/typed";
import { h } from "../ui/dom";
import { written } from "../ui/math";
import { words } from "../words/language";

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
  // The English reason is the engine's own sentence, so the values are changed within it.
  const reason = words
    .cause(cause)
    .replace(/\d+\/\d+/g, (value) =>
      [...cause.unknown, cause.expected].includes(value) ? valueAsTyped(value, answer) : value,
    );
  const rule = cause.unused.length > 0 && cause.unknown.length === 0 && words.labels.useEveryCard;
  return h("p", { class: "note bad" }, written(reason), rule, marked);
}
