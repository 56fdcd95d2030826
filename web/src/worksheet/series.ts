// A series of weeks: where in the seed's puzzles it goes on, and what to do when they run out.
import type { Fields } from "../engine/protocol";
import { plainDeck } from "../engine/typed";
import type { Change } from "../ui/remedy";

const weekOf = ({ week }: Fields): number => Number(week) || 1;
const countOf = ({ count }: Fields): number => Number(count) || 0;
const usualStart = (fields: Fields): number => (weekOf(fields) - 1) * countOf(fields);

/** How many puzzles the earlier weeks have taken. */
export const startOf = (fields: Fields): number => Number(fields.start || usualStart(fields));

/**
 * The field `start` of a sheet that goes on from the one that was `issued`. The weeks between
 * them may have been printed at either size, so each is taken to have had the larger.
 */
export function startAfter(issued: Fields, fields: Fields): string {
  const size = Math.max(countOf(issued), countOf(fields));
  const start = startOf(issued) + (weekOf(fields) - weekOf(issued)) * size;
  const isUsual = weekOf(fields) === 1 || start === usualStart(fields);
  return !isUsual && Number.isInteger(start) && start > 0 ? String(start) : "";
}

/** The one change after which `available` puzzles are enough. It never goes back to a used week. */
export function changeToFit(available: number, fields: Fields): Change | undefined {
  const left = available - startOf(fields);
  const weeks = Math.floor(left / countOf(fields));
  if (weeks > 0) return ["weeks", String(weeks)];
  if (left > 0) return Number(fields.weeks) > 1 ? ["weeks", "1"] : ["count", String(left)];
  return ["1..9", "1..10", "1..13"].includes(plainDeck(fields.deck ?? ""))
    ? ["deck", "1..25"]
    : undefined;
}
