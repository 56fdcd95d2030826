// The Solve view: first whether it can be done, then hints, solutions and other targets on request.
import { ask } from "../engine/engine";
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
import { derive, ruleNames, ruleSchema, schema, type Shown } from "./state";
import { solutionsAtOnce, targetsOnMap } from "./state";

const form = byId<HTMLFormElement>("solve-form");
const nothingAsked = { hints: "0", solutions: "0" };
/** While the text cannot be read, the cards stay as they were. */
let hand: Value[] = [];
let linkSeen: Fields | null = null;

const view = new View<Shown>({ name: "solve", schema, resumes: false, derive, draw });
export const solveView = view;

function draw(fields: Fields, shown: Partial<Shown>): void {
  hand = shown.hand ?? (fields.draft ? hand : []);
  const cards = hand.map((value, place) => {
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
    const { numbers = "", target = "" } = view.fields;
    const asTyped = { numbers: numbers.split(/\s+/).filter(Boolean), target: null };
    const line = await ask("read", { numbers }).catch(() => asTyped);
    void redraft({ numbers: change(line.numbers).join(" "), target: line.target ?? target });
  });
}

async function solve(): Promise<void> {
  if (!view.fields.numbers?.trim()) return byId("numbers").focus();
  const solving = view.edit({ draft: "" });
  reveal("answer");
  await solving;
}

/** Adds to a field that counts how much is shown. */
function more(id: string, field: string, step: number, others: Fields = {}): void {
  byId(id).onclick = () =>
    view.act(() => {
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
byId("clear").onclick = () => changeHand(() => []);
// The map takes the place of hints and solutions, so that neither pushes the other off the screen.
more("solve-hint", "hints", 1, { map: "" });
more("solve-all", "solutions", solutionsAtOnce, { map: "" });
more("solve-more", "solutions", solutionsAtOnce);
more("map-lower", "map", -targetsOnMap);
more("map-higher", "map", targetsOnMap);
byId("solve-map").onclick = () => {
  // It opens at the hundred that holds the target.
  const target = Math.min(Number(view.shown.solved?.target) || 1, 1e14);
  const start = Math.max(0, Math.floor((target - 1) / targetsOnMap)) * targetsOnMap + 1;
  void view.edit({ ...nothingAsked, map: view.shown.map ? "" : String(start) });
};
byId("map-cells").onclick = ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  void view.edit({ numbers: hand.join(" "), target: target.value, ...nothingAsked }, "new");
};
