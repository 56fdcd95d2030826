// When no puzzle suits, the engine names the choice at fault and what would work. This offers that
// as a button.
import type { Failure, Fields } from "../engine/protocol";
import type { Schema } from "../state/schema";
import { words } from "../words/language";
import type { Remedy } from "./notice";

/** The field that holds each option of `make24 deal`, where its name or its values differ. */
function changeFor({ choice = "", would_work: value = "" }: Fields, schema: Schema): Fields {
  switch (choice) {
    case "percentile":
      return { difficulty: "" };
    case "needs":
      return { "needs-wider": "" };
    case "needs-fractions":
      return { fractions: "any" };
    case "no-fractions":
      return "fractions" in schema ? { fractions: "any" } : { [choice]: "" };
    case "target":
      return { ["count" in schema ? "target" : "targets"]: value };
    case "deck":
      return value ? { deck: value } : {};
    default:
      return { [choice]: value };
  }
}

export function remedyFor(
  { code, values }: Failure,
  schema: Schema,
  apply: (changes: Fields) => unknown,
): Remedy | undefined {
  if (code !== "too_few_puzzles") return undefined;
  const changes = changeFor(values, schema);
  const [name, value] = Object.entries(changes)[0] ?? [];
  const field = name === undefined ? undefined : schema[name];
  if (!field || field.read(value ?? "") === null) return undefined;
  return { label: words.labels.makeThatChange, apply: () => apply(changes) };
}
