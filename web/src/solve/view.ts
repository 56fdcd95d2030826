// The Solve view: first whether it can be done, then hints, solutions and other targets on request.
import type { Fields, Value } from "../engine/protocol";
import { changedFields } from "../state/schema";
import { View } from "../state/view";
import { card, layOut, rankOf } from "../ui/card";
import { fieldRow, folded } from "../ui/controls";
import { byId, h, onSubmit, reveal } from "../ui/dom";
import { onEdit } from "../ui/form";
import { allSwitches, gameChoice, operatorChoice, switchList, widerChoice } from "../ui/rules";
import { words } from "../words/language";
import { drawAnswer } from "./answer";
import { readHand, withTargetApart } from "./hand";
import { complete, derive, mapAround, puzzleOf, ruleNames, ruleSchema, schema } from "./state";
import { type Shown, solutionsAtOnce, targetsOnMap, withdraw } from "./state";

const form = byId<HTMLFormElement>("solve-form");
const nothingAsked = { hints: "0", solutions: "0" };
let linkSeen: Fields | null = null;
/** The puzzle whose answer was last brought into view. */
let puzzleSeen = "";

const view = new View<Shown>({
  name: "solve",
  schema,
  resumes: false,
  complete,
  derive,
  draw,
  withdraw,
});
export const solveView = view;

function draw(fields: Fields, shown: Partial<Shown>): void {
  const cards = (shown.hand ?? []).map((value, place) => {
    const onclick = () => changeHand((values) => values.filter((_, other) => other !== place));
    return card(value, {
      place,
      button: { id: `hand-${place}`, label: words.labels.remove, onclick },
    });
  });
  layOut("hand", cards);
  // Rules that a link sets must not stay out of sight.
  if (view.foreignLink !== linkSeen && Object.keys(changedFields(ruleSchema, fields)).length > 0) {
    byId<HTMLDetailsElement>("solve-rules").open = true;
  }
  linkSeen = view.foreignLink;
  drawAnswer(fields, shown);
  const puzzle = fields.numbers && !fields.draft ? JSON.stringify(puzzleOf(fields)) : "";
  if (puzzle && puzzle !== puzzleSeen) revealAnswer();
  puzzleSeen = puzzle;
}

/** The verdict, and as much of the room for hints below it as fits. */
function revealAnswer(): void {
  reveal("answer");
  reveal(view.shown.solved ? "verdict" : "solve-notice");
}

/** The first edit of a hand that was solved starts a new entry, so Back returns to that hand. */
function redraft(changes: Fields): Promise<void> {
  const entry = view.fields.draft ? "same" : "new";
  return view.edit({ ...changes, ...nothingAsked, draft: "on" }, entry);
}

/** Taps work on the cards that the text stands for, however it was typed. */
function changeHand(change: (values: Value[]) => Value[]): void {
  view.interrupt();
  void view.act(async () => {
    const apart = withTargetApart(view.fields);
    const { cards, unread } = await readHand(apart.numbers ?? view.fields.numbers ?? "");
    void redraft({ ...apart, numbers: [...change(cards), ...unread].join(" ") });
  });
}

async function solve(): Promise<void> {
  const { numbers, target, map, draft } = { ...view.fields, ...withTargetApart(view.fields) };
  if (!numbers?.trim()) return byId("numbers").focus();
  await view.edit({ draft: "", map: map && draft ? mapAround(target) : (map ?? "") });
  revealAnswer();
}

/** Adds to a field that counts how much is shown. */
function more(id: string, field: string, step: number, others: Fields = {}): Promise<void> {
  return view.act(() => {
    if (byId(id).getAttribute("aria-disabled") === "true") return;
    view.set({ ...others, [field]: String(Math.max(0, Number(view.fields[field]) + step)) });
  });
}

const key = ([value, rank]: [Value, string]) => {
  const onclick = () => changeHand((values) => [...values, value]);
  const corner = rank === value ? undefined : rank;
  return h("button", { type: "button", value, "data-rank": corner, onclick }, value);
};
byId("keypad").prepend(...[...rankOf].map(key));
byId("keypad").after(
  folded(
    "solve-rules",
    "rules",
    gameChoice(ruleNames),
    operatorChoice(),
    widerChoice(),
    switchList(allSwitches),
    ...ABOUT.limits.map(({ flag }) =>
      fieldRow(h("label", {}, h("span", { "data-rule": flag }), h("input", { name: flag }))),
    ),
  ),
);

onEdit(form, "input", redraft);
onSubmit(form, solve);
byId("numbers").onchange = () => {
  view.set(withTargetApart(view.fields));
  view.draw();
};
byId("clear").onclick = () => redraft({ numbers: "" });
// The map takes the place of hints and solutions, so that neither pushes the other off the screen.
byId("solve-hint").onclick = async () => {
  await more("solve-hint", "hints", 1, { map: "" });
  const given = document.querySelectorAll("#help .hints li, #hinted");
  [...given].at(-1)?.scrollIntoView({ block: "nearest" });
};
byId("solve-all").onclick = async () => {
  await more("solve-all", "solutions", solutionsAtOnce, { map: "" });
  reveal("solution-0");
};
byId("solve-more").onclick = () => more("solve-more", "solutions", solutionsAtOnce);
byId("map-lower").onclick = () => more("map-lower", "map", -targetsOnMap);
byId("map-higher").onclick = () => more("map-higher", "map", targetsOnMap);
byId("solve-map").onclick = async () => {
  const { map, solved } = view.shown;
  await view.edit({ ...nothingAsked, map: map ? "" : mapAround(solved?.target) });
  reveal("map");
};
byId("map-cells").onclick = async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  await view.edit({ target: target.value, ...nothingAsked }, "new");
  revealAnswer();
};
