// The Worksheet view's state, and the puzzles that the engine deals for it.
import { ask, EngineError } from "../engine/engine";
import type { Dealt, Fields, Targets } from "../engine/protocol";
import { percentiles, randomSeed } from "../play/settings";
import { flag, levels, matching, oneOf, only, personal } from "../state/schema";
import { ruleFields, text } from "../state/schema";
import { neededSigns } from "../ui/operators";
import { allSwitches, solverSwitches } from "../ui/rules";
import { hasClassicDeck, startOf } from "./series";

export const kinds = ["puzzles", "targets", "cards"] as const;

/** The first two have fields of their own, and `flat` says only how a solution is printed. */
const otherSwitches = ["no-fractions", "rational", "flat", ...solverSwitches];
export const sheetSwitches = allSwitches.filter((name) => !otherSwitches.includes(name));
const switches = ruleFields(sheetSwitches);

export const ruleSchema = {
  ...switches,
  fractions: oneOf("no", "any", "needs"),
  /** Released links and codes lack it, and their roots must stay rational. */
  irrational: flag,
  "needs-wider": flag,
};

export const schema = {
  kind: oneOf(...kinds),
  count: text("20"),
  target: text("24"),
  difficulty: oneOf("", ...levels, "rising"),
  /** The level is a quarter of what these choices deal, not one on the classic game's scale. */
  fitted: flag,
  deck: text("1..10"),
  cards: text("4"),
  week: text("1"),
  weeks: text("1"),
  /** How many puzzles the earlier weeks took, if they had another `count`. */
  start: text(),
  /** `count` may not be that of the sheets on paper. A code is that of one sheet, so it lacks this. */
  resized: personal(flag),
  /** For a sheet of many targets. */
  numbers: text("4 4 4 4"),
  targets: text("1..20"),
  ...ruleSchema,
  paper: personal(oneOf("", "a4", "letter")),
  seed: matching(/^\d{1,20}$/),
};

export interface Shown {
  dealt: Dealt;
  targets: Targets;
}

/** Whether `irrational` means anything. A dealt puzzle never needs it. */
export const canBeIrrational = ({ kind, roots, fractions }: Fields): boolean =>
  kind === "targets" && !!roots && fractions !== "no";

export const allowsIrrational = (fields: Fields): boolean =>
  canBeIrrational(fields) && !!fields.irrational;

/** Whether the levels of the classic game suit these choices. */
export function isClassicGame(fields: Fields): boolean {
  const { cards, target, ops = "" } = fields;
  const hasOtherRule = sheetSwitches.some((name) => name !== "no-negatives" && fields[name]);
  return (
    cards === "4" && target === "24" && ops.length === 4 && hasClassicDeck(fields) && !hasOtherRule
  );
}

/** The first release rated other games on a rougher scale, and its links have no `fitted`. */
export const hasRevisedLevel = (fields: Fields): boolean =>
  levels.some((level) => level === fields.difficulty) && !fields.fitted && !isClassicGame(fields);

/** Letter is the paper of these countries, and A4 of the rest. */
export const paperOf = ({ paper }: Fields): string =>
  paper || (/-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");

/** A sheet with a seed is one that somebody has, and stays as it is. Any other is a new one. */
export function complete({ seed, kind }: Fields): Fields {
  if (seed) return {};
  return { seed: randomSeed(), ...(kind !== "targets" && { "no-negatives": "on" }) };
}

function levelOptions({ difficulty = "", fitted }: Fields): Fields {
  if (difficulty === "rising") return { rising: "on" };
  return fitted ? { percentile: percentiles[difficulty] ?? "" } : { difficulty };
}

export async function derive(fields: Fields, shown: Partial<Shown>): Promise<void> {
  const { kind, numbers, targets, fractions, count, target, deck, cards, week, weeks, seed } =
    fields;
  const rules = {
    ...only(switches, fields),
    "no-fractions": fractions === "no" ? "on" : "",
    rational: allowsIrrational(fields) ? "" : "on",
  };
  if (kind === "targets") {
    shown.targets = await ask("targets", { ...rules, numbers, targets, expressions: "on" });
    return;
  }
  if (!startOf(fields)) {
    throw new EngineError({ code: "unknown_start", message: "", values: {}, field: "start" });
  }
  shown.dealt = await ask("deal", {
    ...rules,
    ...{ count, target, deck, cards, week, weeks, seed, unique: "on" },
    ...levelOptions(fields),
    start: fields.start,
    needs: neededSigns(fields),
    "needs-fractions": fractions === "needs" ? "on" : "",
  });
}
