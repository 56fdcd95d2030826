// The Play view's state. The fields name the puzzle and what to deal next; the moves and the clock
// are stored under that puzzle (progress.ts), so nothing is held twice.
import { ask } from "../engine/engine";
import type {
  Advice,
  Cause,
  Expression,
  Failure,
  Fields,
  Op,
  Table,
  Value,
} from "../engine/protocol";
import { toLink } from "../state/link";
import { changedFields, initialFields, matching, only, text } from "../state/schema";
import { save } from "../state/storage";
import { inPlay, keyOf, progressOf, startAfresh } from "./progress";
import { dealOne, randomSeed, ruleSchema, settingsSchema } from "./settings";

const puzzleSchema = { numbers: text(), target: text("24"), ...ruleSchema };
const date = /^\d{4}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/;
export const schema = { ...puzzleSchema, ...settingsSchema, daily: matching(date) };

export const noPuzzle = { numbers: "", target: "24", daily: "" };

export interface Shown {
  table: Table;
  advice: Advice;
  /** The way to the target, when the solution that is shown is that of a near miss. */
  exact: Expression | null;
}

/** The move that is half made, and why the last try came to nothing. Neither is worth keeping. */
export interface Turn {
  picked?: number;
  op?: Op;
  refusal?: Cause;
  failure?: Failure;
  /** The refusal is of this typed answer, not of a move. */
  answer?: string;
  /** A number that was declared, and would score nothing. */
  worthless?: Value;
  /** A hint was the last thing asked for. */
  wantsHint?: boolean;
}

let turn: Turn = {};
let turnOfPuzzle = "";

export const turnOf = (fields: Fields): Turn => (turnOfPuzzle === keyOf(fields) ? turn : {});

export function setTurn(fields: Fields, next: Turn): void {
  turnOfPuzzle = keyOf(fields);
  turn = next;
}

export function gameOf(fields: Fields, moves = progressOf(fields).moves) {
  return { ...only(puzzleSchema, inPlay(fields)), moves };
}

export const isImpossible = ({ hints, moves_too_many }: Advice): boolean =>
  hints[0]?.code === "impossible" && moves_too_many === 0;

/** Cards hold no irrational value, so hints lead through one only if no other way ever did. */
export async function adviceOn(fields: Fields, moves?: string[]): Promise<Advice> {
  const game = gameOf(fields, moves);
  const advice = await ask("advice", { ...game, rational: "on" });
  return inPlay(fields).roots && isImpossible(advice) ? ask("advice", game) : advice;
}

/** A puzzle that has counted is played on for practice, with no time limit and no points. */
export const isPractice = (fields: Fields, table: Table): boolean => {
  const { outcome } = progressOf(fields);
  return outcome !== "" && !(outcome === "won" && table.solution !== null);
};

/** Nothing if no clock counts down. */
export const secondsLeft = (fields: Fields, table: Table): number | null =>
  table.seconds === 0 ? null : Math.max(0, table.seconds - progressOf(fields).seconds);

/** Countdown's clock runs until a number is declared or the puzzle has counted. */
export const isClockStopped = (fields: Fields, table: Table): boolean =>
  table.solution !== null || !!table.declared || (table.seconds > 0 && isPractice(fields, table));

export const isTimeUp = (fields: Fields, table: Table): boolean =>
  secondsLeft(fields, table) === 0 && !isClockStopped(fields, table);

/** The number to declare if none is typed: that of an answer which missed, or of the best card. */
export function nearMiss(fields: Fields, table: Table): Value {
  const { refusal } = turnOf(fields);
  return refusal?.code === "not_target" ? refusal.value! : table.closest;
}

/** The fields of a new puzzle: that of the day, or else any that the settings deal. */
export async function deal(fields: Fields): Promise<Fields> {
  const { daily } = fields;
  const { numbers, target } = await (daily
    ? dealOne(initialFields(settingsSchema), { seed: daily, difficulty: "hard", percentile: "" })
    : dealOne(fields, { seed: randomSeed() }));
  return { numbers: numbers.join(" "), target };
}

/** Begins a puzzle that the player's own settings have dealt. */
export function begin(puzzle: Fields): void {
  startAfresh(puzzle);
  save((state) => (state.dealt = toLink("play", changedFields(schema, puzzle))));
}

/** Deals, if the fields name no puzzle. */
export async function complete(fields: Fields): Promise<Fields> {
  if (fields.numbers) return {};
  const dealt = await deal(fields);
  if (!fields.daily) begin({ ...fields, ...dealt });
  return dealt;
}

export async function derive(fields: Fields, shown: Partial<Shown>): Promise<void> {
  const table = (shown.table = await ask("play", gameOf(fields)));
  const { hints } = progressOf(fields);
  if (hints === 0) return;
  shown.advice = await adviceOn(fields);
  const isNearMiss = table.declared && table.declared !== table.target;
  if (isNearMiss && shown.advice.hints[hints - 1]?.solution) {
    shown.exact = (await adviceOn(fields, [])).hints.at(-1)?.solution;
  }
}
