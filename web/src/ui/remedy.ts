// When too few puzzles suit, the engine names the choice at fault and what would work. This offers
// that as a button, whose words are made from the very change that it makes.
import type { Failure, Fields } from "../engine/protocol";
import type { Schema } from "../state/schema";
import { fieldName, type Label, words } from "../words/language";
import type { Remedy } from "./notice";
import { operatorsText } from "./rules";

export type Change = [field: string, value: string];

/** The field that holds each option of `make24 deal`, where its name or its values differ. */
function changeFor({ choice = "", would_work: value = "" }: Fields, schema: Schema): Change | null {
  switch (choice) {
    case "percentile":
      return ["difficulty", ""];
    case "needs":
      return ["needs-wider", ""];
    case "needs-fractions":
      return ["fractions", "any"];
    case "no-fractions":
      return "fractions" in schema ? ["fractions", "any"] : [choice, ""];
    case "target":
      return ["target" in schema ? "target" : "targets", value];
    case "deck":
      return null;
    default:
      return [choice, value];
  }
}

/** A value as its control shows it. Nothing for a switch that is off. */
function valueName([field, value]: Change): string {
  if (field === "difficulty") return words.labels[(value || "mixed") as Label];
  if (field === "fractions") return words.labels.sometimes;
  if (field === "deck") return value.replace("..", "–");
  return field === "ops" ? operatorsText(value) : value;
}

export function offer(change: Change, apply: (changes: Fields) => unknown): Remedy {
  const [field, value] = change;
  const shownAs = valueName(change);
  // Play's `targets` is labelled Target.
  const name = fieldName(field === "targets" ? "target" : field);
  const label = shownAs ? words.changeTo(name, shownAs) : words.turnOff(name);
  return { label, apply: () => apply({ [field]: value }) };
}

/** `schema` has the fields that choose what is dealt. */
export function remedyFor(
  { code, values }: Failure,
  schema: Schema,
  fields: Fields,
  apply: (changes: Fields) => unknown,
): Remedy | undefined {
  const change = code === "too_few_puzzles" && changeFor(values, schema);
  if (!change) return undefined;
  const [field, value] = change;
  // Play has no mixed level, and a rule that its game implies cannot be turned off.
  const canBeChosen = field in schema && schema[field]!.read(value) !== null;
  return canBeChosen && fields[field] !== value ? offer(change, apply) : undefined;
}
