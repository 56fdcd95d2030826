// A series of weeks: where in the seed's puzzles it goes on, and what to do when they run out.
// The page cannot know what was printed. Where the fields leave that open, it asks.
import type { Deal, Fields } from "../engine/protocol";
import { plainDeck } from "../engine/typed";
import type { Change } from "../ui/remedy";
import { words } from "../words/language";

export const weekOf = ({ week }: Fields): number => Number(week) || 1;
const countOf = ({ count }: Fields): number => Number(count) || 0;
const weeksOf = ({ weeks }: Fields): number => Number(weeks) || 1;

/** How many puzzles the earlier weeks took, if each had as many as this one. */
export const evenStart = (fields: Fields): string => String((weekOf(fields) - 1) * countOf(fields));

/** How many puzzles the earlier weeks took. Empty if only the teacher can say. */
export const startOf = (fields: Fields): string =>
  fields.start || (fields.resized && weekOf(fields) > 1 ? "" : evenStart(fields));

/** What `changes` to the sheet `from` mean for the earlier weeks. */
export function earlierWeeks(from: Fields, changes: Fields): Fields {
  if ("count" in changes) return { start: weekOf(from) > 1 ? startOf(from) : "", resized: "on" };
  if ("start" in changes) return { resized: "on" };
  if (!("week" in changes) || !from.start) return {};
  const weeksOn = weekOf(changes) - weekOf(from);
  if (from.resized || weeksOn < 0) return { start: "", resized: "on" };
  return { start: String(Number(from.start) + weeksOn * countOf(from)), resized: "" };
}

/** What the series takes, where it runs out, and what would start another. */
export function seriesNotes(fields: Fields, sheets: Deal[][] = []): string[] {
  const [first, count, dealt] = [weekOf(fields), countOf(fields), sheets.flat().length];
  const last = first + weeksOf(fields) - 1;
  const taken = parseInt(startOf(fields)) + weeksOf(fields) * count;
  if (fields.kind === "targets" || last <= 1 || !taken) return [];
  const unfilled = first + Math.floor(dealt / count);
  const runsOut = dealt > 0 && unfilled <= last;
  return [
    words.seriesTakes(last, taken),
    ...(runsOut ? [words.seriesRunsOut(unfilled, dealt % count, unfilled < last)] : []),
    ...(first > 1 ? [words.labels.newSeries] : []),
  ];
}

export const hasClassicDeck = ({ deck = "" }: Fields): boolean =>
  ["1..9", "1..10", "1..13"].includes(plainDeck(deck));

/** The one change after which `available` puzzles are enough. It never goes back to a used week. */
export function changeToFit(available: number, fields: Fields): Change | undefined {
  const left = available - Number(startOf(fields));
  const weeks = Math.floor(left / countOf(fields));
  if (weeks > 0) return ["weeks", String(weeks)];
  if (left > 0) return weeksOf(fields) > 1 ? ["weeks", "1"] : ["count", String(left)];
  return hasClassicDeck(fields) ? ["deck", "1..25"] : undefined;
}
