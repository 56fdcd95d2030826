// What a player can do to a game. The engine decides what comes of it.
import { ask } from "../engine/engine";
import type { Fields, Op, Table } from "../engine/protocol";
import { byId } from "../ui/dom";
import { advance, progressOf } from "./progress";
import { adviceOn, gameOf, isImpossible, isTimeUp, setTurn, turnOf } from "./state";
import { giveUp, settle, touch } from "./streak";

/** Keeps what the engine made of a move, or else why it did not. Returns whether it was made. */
function keep(fields: Fields, after: Table, answer?: string): boolean {
  const { refusal, failure, moves, solution, declared, target } = after;
  setTurn(fields, { refusal, failure, answer });
  if (refusal || failure) return false;
  advance(fields, { moves, hints: 0 });
  if (solution !== null) {
    const points = after.scores_near_miss ? after.points : 0;
    settle(fields, "won", { isExact: (declared ?? target) === target, points });
  }
  return true;
}

const tableAfter = (fields: Fields, table: Table, move: string) =>
  ask("play", gameOf(fields, [...table.moves, move]));

async function operate(fields: Fields, table: Table, move: string, place: number): Promise<void> {
  const after = await tableAfter(fields, table, move);
  // The new card is often the next one wanted.
  if (keep(fields, after) && after.solution === null) setTurn(fields, { picked: place });
}

export async function pickCard(fields: Fields, table: Table, place: number): Promise<void> {
  if (isTimeUp(fields, table)) return setTurn(fields, {});
  if (!table.places[place]) return;
  touch(fields);
  const { picked, op } = turnOf(fields);
  if (op && picked !== place) await operate(fields, table, `${picked}${op}${place}`, place);
  else setTurn(fields, { picked: place });
}

export async function pickOp(fields: Fields, table: Table, op: Op): Promise<void> {
  const { picked, op: earlier } = turnOf(fields);
  const operator = table.operators.find((allowed) => allowed.op === op);
  if (picked === undefined || !operator || isTimeUp(fields, table)) return;
  if (operator.unary) await operate(fields, table, `${picked}${op}`, picked);
  else setTurn(fields, { picked, op: op === earlier ? undefined : op });
}

export async function undo(fields: Fields, table: Table, count = 1): Promise<void> {
  if (!table.can_undo) return;
  keep(fields, await ask("play", { ...gameOf(fields, table.moves), undo: String(count) }));
}

export async function answer(fields: Fields, table: Table, typed: string): Promise<void> {
  if (isTimeUp(fields, table)) {
    setTurn(fields, {});
    return byId("declared").focus();
  }
  keep(fields, await tableAfter(fields, table, `answer ${typed}`), typed);
}

export async function declare(fields: Fields, table: Table, number: string): Promise<void> {
  touch(fields);
  const after = await tableAfter(fields, table, `declare ${number}`);
  if (after.points === 0) setTurn(fields, { worthless: number });
  else keep(fields, after);
}

export function playAgain(fields: Fields): void {
  advance(fields, { moves: [], hints: 0, seconds: 0, draft: "" });
  setTurn(fields, {});
}

export async function hint(fields: Fields, table: Table): Promise<void> {
  const advice = await adviceOn(fields);
  const { hints } = advice;
  const given = progressOf(fields).hints;
  touch(fields);
  if (hints[given]?.code === "solution" && !(await giveUp(fields, "shown"))) return;
  const impossible = isImpossible(advice) && !table.declared;
  advance(fields, { hints: Math.min(given + 1, hints.length), impossible });
  setTurn(fields, { wantsHint: true });
}
