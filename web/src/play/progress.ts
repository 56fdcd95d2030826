// The stored record of play: how far each puzzle has got.
import type { Fields } from "../engine/protocol";
import { type Progress, readProgress, type Saved } from "../state/saved";
import { changedFields, initialFields } from "../state/schema";
import { save, saved } from "../state/storage";
import { twoDigits } from "../ui/dom";
import { ruleSchema } from "./settings";

const mostGamesKept = 100;

/** The player's own date, such as 20270131. It is the seed of the puzzle of the day. */
export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}${twoDigits(now.getMonth() + 1)}${twoDigits(now.getDate())}`;
}

/** The puzzle of the day has the classic rules, whatever the player's settings are. */
export const inPlay = (fields: Fields): Fields =>
  fields.daily ? { ...fields, ...initialFields(ruleSchema) } : fields;

/** What a puzzle's progress is stored under. */
export function keyOf(fields: Fields): string {
  const puzzle = inPlay(fields);
  const switches = Object.entries(changedFields(ruleSchema, { ...puzzle, rules: "classic" }));
  const changes = switches.map(([name, value]) => `${name}=${value}`).sort();
  return [puzzle.numbers, puzzle.target, puzzle.rules, ...changes].join("|");
}

export const progressOf = (fields: Fields): Readonly<Progress> =>
  saved().games[keyOf(fields)] ?? readProgress({});

export function store(state: Saved, fields: Fields, changes: Partial<Progress>): void {
  const key = keyOf(fields);
  const earlier = state.games[key] ?? readProgress({});
  delete state.games[key];
  state.games[key] = { ...earlier, ...changes, daily: fields.daily || earlier.daily };
  for (const [old, { daily }] of Object.entries(state.games).slice(0, -mostGamesKept)) {
    if (daily !== today()) delete state.games[old];
  }
}

export function advance(fields: Fields, changes: Partial<Progress>): void {
  save((state) => store(state, fields, changes));
}

/** A small deck soon deals a puzzle again. It is then a new game, unless it is today's own. */
export function startAfresh(fields: Fields): void {
  if (progressOf(fields).daily !== today()) save((state) => delete state.games[keyOf(fields)]);
}

export function isDailyDone(): boolean {
  const isDone = ({ daily, outcome }: Progress) =>
    daily === today() && outcome !== "" && outcome !== "skipped";
  return Object.values(saved().games).some(isDone);
}
