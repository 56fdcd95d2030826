// The streak: what counts for it, what leaving a puzzle costs, and where Next leads.
import type { Fields } from "../engine/protocol";
import { storedFields, toLink } from "../state/link";
import type { Progress } from "../state/saved";
import { changedFields } from "../state/schema";
import { save, saved } from "../state/storage";
import { byId, fill } from "../ui/dom";
import { words } from "../words/language";
import { advance, keyOf, progressOf, store } from "./progress";
import { noPuzzle, schema } from "./state";

/** Counts a puzzle, the first time only. A near miss has points, and leaves the streak as it is. */
export function settle(
  fields: Fields,
  outcome: Progress["outcome"],
  { isExact = true, points = 0 } = {},
): void {
  save((state) => {
    if (state.games[keyOf(fields)]?.outcome) {
      if (outcome === "won") store(state, fields, { outcome: "practised" });
      return;
    }
    store(state, fields, { outcome });
    if (outcome !== "won") state.count = 0;
    else if (isExact) state.count++;
    state.best = Math.max(state.best, state.count);
    state.points += points;
  });
}

/** Whether the streak still hangs on the puzzle. */
export function isAtStake(fields: Fields): boolean {
  const { outcome, impossible } = progressOf(fields);
  return !outcome && !impossible;
}

/** The player has begun the puzzle. That of the day needs no link: it has a button to go back by. */
export function touch(fields: Fields): void {
  const link = fields.daily ? "" : toLink("play", changedFields(schema, fields));
  advance(fields, { touched: true, link });
}

/** Asks first, if that would end a streak. Returns whether the player went on. */
export async function giveUp(fields: Fields, outcome: "shown" | "skipped"): Promise<boolean> {
  if (saved().count > 0 && !progressOf(fields).outcome) {
    const dialog = byId<HTMLDialogElement>("give-up");
    fill("give-up-text", words.wouldEndStreak(saved().count, outcome));
    fill("give-up-yes", outcome === "shown" ? words.labels.showSolution : words.labels.skip);
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    if (dialog.returnValue !== "yes") return false;
  }
  settle(fields, outcome);
  return true;
}

/** Other settings are a skip only of the puzzle on the table, and only once it is touched. */
export async function maySetUp(fields: Fields): Promise<boolean> {
  return !progressOf(fields).touched || !isAtStake(fields) || giveUp(fields, "skipped");
}

/** A puzzle that was begun or dealt and then left, or else a new one by the player's settings. */
function following(fields: Fields): Fields {
  const read = (link: string) => storedFields(link, "play", schema);
  const { games, dealt } = saved();
  const begun = Object.values(games).map(({ link }) => link);
  const left = [...begun.reverse(), dealt]
    .map(read)
    .find((puzzle) => puzzle && isAtStake(puzzle) && keyOf(puzzle) !== keyOf(fields));
  return left ?? { ...read(dealt), ...noPuzzle };
}

/** The changes that Next or Skip makes to the fields. Nothing if the player plays on. */
export async function leave(fields: Fields, isOnTable: boolean): Promise<Fields | undefined> {
  if (!isOnTable || !isAtStake(fields)) return following(fields);
  if (!(await giveUp(fields, "skipped"))) return undefined;
  // A skip asks for another puzzle of the same game, and the day has only one.
  return fields.daily ? following(fields) : noPuzzle;
}
