// Each kind of sheet has its own rules. Cards to cut are the puzzles in another shape, and share
// theirs.
import type { Fields } from "../engine/protocol";
import { storedFields, toLink } from "../state/link";
import { changedFields, initialFields, type Schema } from "../state/schema";
import { save, saved } from "../state/storage";
import { switchesOf } from "../ui/rules";
import { ruleSchema, schema } from "./state";

/** The rules decide which scale the levels are on, so that is kept with them. */
const keptSchema: Schema = { ...ruleSchema, fitted: schema.fitted };

const ownerOf = (kind?: string) => (kind === "targets" ? "targets" : "puzzles");

/** One of the engine's games, as the fields of a sheet of many targets. */
export function rulesOfGame(game: "four-fours" | "year-game"): Fields {
  const turnedOn = Object.fromEntries(switchesOf(game).map((name) => [name, "on"]));
  return { ...initialFields(ruleSchema), ...turnedOn, fractions: "any", irrational: "on" };
}

export function keepRules(fields: Fields): void {
  const link = toLink("worksheet", changedFields(keptSchema, fields));
  save((state) => (state.sheetRules[ownerOf(fields.kind)] = link));
}

/** The rules that a kind of sheet was left with, or else some that suit it. */
export function rulesOf(kind: string): Fields {
  const kept = storedFields(saved().sheetRules[ownerOf(kind)], "worksheet", keptSchema);
  if (kept) return kept;
  if (kind === "targets") return rulesOfGame("four-fours");
  return { ...initialFields(ruleSchema), "no-negatives": "on" };
}
