// Plays the game in a tab.
import type { Tab } from "./tab";

/** Makes moves such as `2/0`: the card in place 2, divided by the card in place 0. */
export async function play(tab: Tab, ...moves: string[]): Promise<void> {
  for (const [from, op, to] of moves) {
    await tab.tap(`#card-${from}`, `#ops [value="${op}"]`);
    if (to) await tab.tap(`#card-${to}`);
  }
}

export const answer = (tab: Tab, text: string) => tab.type("#typed", text, "Enter");

export const onTable = (tab: Tab) => tab.texts("#cards .face");

/** Looks the dealt puzzle up in the Solve view, comes back and wins. */
export async function win(tab: Tab): Promise<void> {
  const [numbers, target] = [await tab.field("numbers"), await tab.text("#goal")];
  await tab.open(`#solve?${new URLSearchParams({ numbers: numbers!, target, solutions: "1" })}`);
  const solution = await tab.attribute(".solution", "data-expression");
  await tab.back();
  await answer(tab, solution!);
}

/** What localStorage holds after so many wins. */
export const streakOf = (count: number) => JSON.stringify({ version: 2, count, best: count });
