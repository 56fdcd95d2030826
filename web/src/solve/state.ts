// The Solve view's state, and what the engine says of it.
import { ask } from "../engine/engine";
import type { Expression, Fields, Hint, Solved, Targets, Value } from "../engine/protocol";
import { flag, matching, oneOf, only, personal, ruleFields, text } from "../state/schema";
import { allSwitches } from "../ui/rules";
import { readHand, withTargetApart } from "./hand";

export const ruleNames = [
  "classic",
  "krypto",
  "countdown",
  "four-fours",
  "year-game",
  "tchisla",
  "friedman",
] as const;

export const ruleSchema = {
  rules: oneOf(...ruleNames),
  ...ruleFields(allSwitches),
  ...Object.fromEntries(ABOUT.limits.map((limit) => [limit.flag, text()])),
};
const puzzleSchema = { numbers: text(), target: text("24"), ...ruleSchema };

export const schema = {
  ...puzzleSchema,
  /** Where the map of targets starts, if it is open. */
  map: matching(/^\d{1,15}$/),
  /** The hand has been edited since it was last solved. */
  draft: personal(flag),
  hints: personal(matching(/^\d$/, "0")),
  solutions: personal(matching(/^\d{1,4}$/, "0")),
};

export const solutionsAtOnce = 20;
export const targetsOnMap = 100;

export interface Shown {
  hand: Value[];
  solved: Solved;
  hints: Hint[];
  solutions: Expression[];
  hasMoreSolutions: boolean;
  map: Targets;
}

export const puzzleOf = (fields: Fields) => only(puzzleSchema, fields);

/** The first target of the hundred that holds this one. */
export function mapAround(target = ""): string {
  const within = Math.min(Math.max(Number(target) || 1, 1), 1e14);
  return String(Math.floor((within - 1) / targetsOnMap) * targetsOnMap + 1);
}

export const complete = (fields: Fields): Fields => (fields.draft ? {} : withTargetApart(fields));

/** A longer search may find simpler solutions. They go at the end, so that no line moves. */
async function listSolutions(puzzle: Fields, count: number, shown: Partial<Shown>): Promise<void> {
  const found = new Map<string, Expression>();
  for (let limit = solutionsAtOnce; ; limit *= 2) {
    const { solutions } = await ask("solutions", { ...puzzle, limit: String(limit + 1) });
    for (const solution of solutions) found.set(solution.text, solution);
    const isAll = solutions.length <= limit;
    shown.solutions = [...found.values()].slice(0, isAll ? count : Math.min(count, limit));
    shown.hasMoreSolutions = found.size > shown.solutions.length;
    if (limit >= count || isAll) return;
  }
}

export async function derive(fields: Fields, shown: Partial<Shown>): Promise<void> {
  const { numbers = "", draft, hints, solutions, map } = fields;
  const puzzle = puzzleOf(fields);
  shown.hand = (await readHand(numbers)).cards;
  if (draft || numbers.trim() === "") return;
  shown.solved = await ask("solve", puzzle);
  const targets = `${map}..${Number(map) + targetsOnMap - 1}`;
  // Side by side, so that what is known already stays on the screen during a slow search.
  await Promise.all([
    Number(hints) > 0 && ask("hint", puzzle).then((reply) => (shown.hints = reply.hints)),
    Number(solutions) > 0 && listSolutions(puzzle, Number(solutions), shown),
    map && ask("targets", { ...puzzle, target: "", targets }).then((reply) => (shown.map = reply)),
  ]);
}

export function withdraw({ hints, solutions = [], map }: Partial<Shown>): Fields {
  return {
    solutions: String(solutions.length),
    ...(!hints && { hints: "0" }),
    ...(!map && { map: "" }),
  };
}
