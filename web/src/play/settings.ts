// What to deal. The Play view and the projector share these fields and their controls.
import { ask } from "../engine/engine";
import type { Deal, Fields } from "../engine/protocol";
import { flag, games, levels, oneOf, only, ruleFields, text } from "../state/schema";
import { choice, fieldRow, folded, label, literal, textField, tick, worded } from "../ui/controls";
import { byId, h } from "../ui/dom";
import { showControls } from "../ui/form";
import { needableSigns, neededSigns } from "../ui/operators";
import { gameChoice, operatorChoice, playableSwitches, switchList, widerChoice } from "../ui/rules";

const switches = ruleFields(playableSwitches);
export const ruleSchema = { rules: oneOf(...games), ...switches };

const largeCounts = ["0", "1", "2", "3", "4"];

/** An empty `deck`, `cards` or `targets` is the game's own. */
export const settingsSchema = {
  ...ruleSchema,
  difficulty: oneOf(...levels),
  deck: text(),
  cards: text(),
  targets: text(),
  /** How many of Countdown's tiles are large ones. */
  large: oneOf("", ...largeCounts),
  "needs-wider": flag,
};

const hasLargeTiles = ({ rules, deck }: Fields): boolean => rules === "countdown" && !deck;

/** Each level as a quarter of the puzzles that the other choices leave. */
export const percentiles: Fields = {
  easy: "0..25",
  medium: "25..50",
  hard: "50..75",
  expert: "75..100",
};

/** The first puzzle that the settings deal, with `more` options of `make24 deal`. */
export async function dealOne(fields: Fields, more: Fields): Promise<Deal> {
  const { rules, difficulty = "", deck, cards, targets } = fields;
  const options = {
    game: rules,
    deck,
    cards,
    target: targets,
    percentile: percentiles[difficulty],
    large: hasLargeTiles(fields) ? fields.large : "",
    needs: neededSigns(fields),
  };
  const { sheets } = await ask("deal", {
    ...only(switches, fields),
    ...options,
    count: "1",
    ...more,
  });
  return sheets[0]![0]!;
}

/** Small enough for a short code. */
export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]! % 1_000_000);
}

export function settingControls(id: string): HTMLElement[] {
  return [
    gameChoice(games),
    choice("large", "largeTiles", [["", label("any")], ...literal(...largeCounts)]),
    choice("difficulty", "level", worded(levels)),
    folded(
      id,
      "moreOptions",
      fieldRow(
        textField("deck", "deck", { "data-placeholder": "usual" }),
        textField("targets", "target", { "data-placeholder": "usual", "data-asked-as": "target" }),
      ),
      h("p", { class: "about", "data-text": "deckHelp" }),
      choice("cards", "cardCount", [["", label("usual")], ...literal("2", "3", "4", "5", "6")]),
      operatorChoice(),
      widerChoice(),
      tick("needs-wider", label("needsWider")),
      switchList(playableSwitches),
    ),
  ];
}

/** Hides the settings that mean nothing beside the others. */
export function fitSettings(formId: string, fields: Fields): void {
  showControls(byId(formId), ".segments:has([name=large])", hasLargeTiles(fields));
  showControls(byId(formId), "label:has([name=needs-wider])", needableSigns(fields) !== "");
}
