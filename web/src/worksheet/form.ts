// The controls of the Worksheet view.
import type { Fields } from "../engine/protocol";
import { levels } from "../state/schema";
import { choice, fieldRow, folded, label, literal, textField, tick, worded } from "../ui/controls";
import { byId, type Child, h } from "../ui/dom";
import { showControls } from "../ui/form";
import { needableSigns } from "../ui/operators";
import { operatorChoice, switchList, widerChoice } from "../ui/rules";
import { weekOf } from "./series";
import { canBeIrrational, sheetSwitches } from "./state";

const whole = { inputmode: "numeric" };

/** Controls for puzzles that are dealt, and those for one hand with many targets. */
const forDeals = (...controls: Child[]) => h("div", { class: "stack for-deals" }, ...controls);
const forTargets = (...controls: Child[]) => h("div", { class: "stack for-targets" }, ...controls);

const decks: [string, Child][] = [
  ["1..9", "1–9"],
  ["1..10", "1–10"],
  ["1..13", "1–13"],
  ["1..25", "1–25"],
  ["-9..9", "±9"],
  ["1..9,1/2,1/3,1/4,2/3,3/4,3/2", label("withFractions")],
];

export function sheetControls(): HTMLElement[] {
  const preset = (id: string, text: string) =>
    h("button", { id, type: "button", class: "button", "data-text": text });
  return [
    choice("kind", "sheetKind", [
      ["puzzles", label("kindPuzzles")],
      ["targets", label("kindTargets")],
      ["cards", label("kindCards")],
    ]),
    forDeals(
      fieldRow(textField("count", "count", whole), textField("target", "target")),
      choice("difficulty", "level", [["", label("mixed")], ...worded([...levels, "rising"])]),
      choice("deck", "deck", decks),
      choice("cards", "cardCount", literal("3", "4", "5", "6")),
    ),
    forTargets(
      h(
        "div",
        { class: "row" },
        preset("four-fours", "four-fours"),
        preset("year-game", "year-game"),
      ),
      fieldRow(textField("numbers", "numbers"), textField("targets", "targets")),
    ),
    operatorChoice(),
    choice("fractions", "fractions", [
      ["no", label("never")],
      ["any", label("sometimes")],
      ["needs", label("always")],
    ]),
    folded(
      "worksheet-options",
      "moreOptions",
      widerChoice(),
      tick("needs-wider", label("needsWider")),
      tick("irrational", label("irrational")),
      switchList(sheetSwitches),
      forDeals(
        fieldRow(textField("deck", "ownDeck", { placeholder: "1-13" })),
        h("p", { class: "about", "data-text": "deckHelp" }),
        fieldRow(textField("weeks", "weeks", whole), textField("week", "firstWeek", whole)),
        fieldRow(textField("start", "earlierPuzzles", whole)),
        h("p", { class: "about", "data-text": "weeksHelp" }),
      ),
      choice("paper", "paper", [
        ["a4", "A4"],
        ["letter", label("letter")],
      ]),
    ),
  ];
}

/** Hides the controls that mean nothing for this kind of sheet. */
export function fitControls(fields: Fields): void {
  const isForTargets = fields.kind === "targets";
  const show = (selector: string, isShown: boolean) =>
    showControls(byId("worksheet-view"), selector, isShown);
  show(".for-targets", isForTargets);
  show(".for-deals, #shuffle, label:has([value=needs])", !isForTargets);
  show("label:has([name=needs-wider])", !isForTargets && needableSigns(fields) !== "");
  show(".fields:has([name=start])", weekOf(fields) > 1);
  show("label:has([name=irrational])", canBeIrrational(fields));
}
