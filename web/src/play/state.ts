// The Play view's state. The fields name the puzzle and what to deal next; the moves and the clock
// are stored under that puzzle (progress.ts), so nothing is held twice.
import { ask } from "../engine/engine";
import type { Advice, Cause, Failure, Fields, Op, Table, Value } from "../engine/protocol";
import { storedFields, toLink } from "../state/link";
import { changedFields, initialFields, matching, only, text } from "../state/schema";
import { save, saved } from "../state/storage";
import { inPlay, keyOf, progressOf, startAfresh } from "./progress";
import { dealOne, randomSeed, ruleSchema, settingsSchema } from "./settings";

const puzzleSchema = { numbers: text(), target: text("24"), ...ruleSchema };
const date = /^\d{4}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/;
export const schema = { ...puzzleSchema, ...settingsSchema, daily: matching(date) };

export const noPuzzle = { numbers: "", target: "24", daily: "" };

export interface Shown {
  table: Table;
  advice: Advice;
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

/** Cards hold no irrational value, so hints lead through one only if no other way ever did. */
export async function adviceOn(fields: Fields): Promise<Advice> {
  const advice = await ask("advice", { ...gameOf(fields), rational: "on" });
  return inPlay(fields).roots && isKnownImpossible({ advice })
    ? ask("advice", gameOf(fields))
    : advice;
}

/** A puzzle that has counted is played on for practice, with no time limit and no points. */
export const isPractice = (fields: Fields, table: Table): boolean => {
  const { outcome } = progressOf(fields);
  return outcome !== "" && !(outcome === "won" && table.solution !== null);
};

/** Countdown's clock runs until a number is declared. Nothing if no clock counts down. */
export function secondsLeft(fields: Fields, table: Table): number | null {
  if (table.seconds === 0 || isPractice(fields, table)) return null;
  return Math.max(0, table.seconds - progressOf(fields).seconds);
}

export const isTimeUp = (fields: Fields, table: Table): boolean =>
  secondsLeft(fields, table) === 0 && !table.declared && !table.solution;

/** The number to declare if none is typed: that of an answer which missed, or of the best card. */
export function nearMiss(fields: Fields, table: Table): Value {
  const { refusal } = turnOf(fields);
  return refusal?.code === "not_target" ? refusal.value! : table.closest;
}

/** A link may hold a puzzle that nobody can win. Leaving it, once a hint says so, is no skip. */
export const isKnownImpossible = ({ table, advice }: Partial<Shown>): boolean =>
  advice?.hints[0]?.code === "impossible" && advice.moves_too_many === 0 && !table?.declared;

/** The puzzle that was left with no outcome, as by Back or for the puzzle of the day. */
export function unfinished(): Fields | undefined {
  const fields = storedFields(saved().unfinished, "play", schema);
  return fields && !progressOf(fields).outcome ? fields : undefined;
}

export function forgetUnfinished(): void {
  save((state) => (state.unfinished = ""));
}

/** Each is noted once, or two windows would answer each other's notes without end. */
let lastNoted: Fields | undefined;

/** The puzzle of the day has a button to go back by. One that was begun keeps its place. */
function noteIfUnfinished(fields: Fields): void {
  if (fields === lastNoted) return;
  lastNoted = fields;
  const earlier = unfinished();
  const isHeld = earlier && keyOf(earlier) !== keyOf(fields) && progressOf(earlier).touched;
  if (fields.daily || progressOf(fields).outcome || isHeld) return;
  save((state) => (state.unfinished = toLink("play", changedFields(schema, fields))));
}

/** The fields of a new puzzle: that of the day, or else any that the settings deal. */
export async function deal(fields: Fields): Promise<Fields> {
  const { daily } = fields;
  const { numbers, target } = await (daily
    ? dealOne(initialFields(settingsSchema), { seed: daily, difficulty: "hard", percentile: "" })
    : dealOne(fields, { seed: randomSeed() }));
  return { numbers: numbers.join(" "), target };
}

/** Deals, if the fields name no puzzle. */
export async function complete(fields: Fields): Promise<Fields> {
  if (fields.numbers) return {};
  const dealt = await deal(fields);
  if (!fields.daily) startAfresh({ ...fields, ...dealt });
  return dealt;
}

export async function derive(fields: Fields, shown: Partial<Shown>): Promise<void> {
  shown.table = await ask("play", gameOf(fields));
  noteIfUnfinished(fields);
  if (progressOf(fields).hints > 0) shown.advice = await adviceOn(fields);
}
