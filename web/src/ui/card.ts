// Draws a number as a playing card. styles/cards.css has the suits and the other games' looks.
import type { Value } from "../engine/protocol";
import { byId, fill, h, styled } from "./dom";
import { math, widthOf } from "./math";

const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const suits = ["spades", "hearts", "clubs", "diamonds"];

/** Each rank with its value, for the keypad and the cards' corners. */
export const rankOf = new Map(ranks.map((rank, index) => [String(index + 1), rank]));

interface CardOptions {
  /** Its position in the hand, which picks the suit. */
  place: number;
  /** The expression of a card that was made from others. */
  madeFrom?: string;
  /** For a card that can be tapped. A screen reader says `label` before the value. */
  button?: { id: string; label: string; onclick: () => unknown };
}

export function card(value: Value, { place, madeFrom, button }: CardOptions): HTMLElement {
  const rank = madeFrom ? undefined : rankOf.get(value);
  const kind = madeFrom ? "made" : rank ? suits[place % suits.length] : "plain";
  const corner = () =>
    rank && h("span", { class: "corner", "data-rank": rank, "aria-hidden": true });
  const element = h(
    button ? "button" : "span",
    { class: `card ${kind}`, id: button?.id, type: button && "button", onclick: button?.onclick },
    button && h("span", { class: "unseen" }, `${button.label} `),
    corner(),
    h("span", { class: "face" }, math(value)),
    madeFrom && madeFrom !== value
      ? h("span", { class: "from" }, h("span", { class: "unseen" }, " = "), math(madeFrom))
      : corner(),
  );
  return styled(element, { digits: widthOf(value) });
}

export const gap = () => h("span", { class: "gap" });

/** Lays out cards, or gaps until there are some, in an area whose height does not depend on them. */
export function layOut(id: string, cards: HTMLElement[], least = 4): void {
  const gaps = Array.from({ length: least - cards.length }, gap);
  const count = cards.length + gaps.length;
  const rows = count > 21 ? 3 : count > 7 ? 2 : 1;
  fill(id, ...cards, ...gaps);
  byId(id).dataset.count = String(count);
  styled(byId(id), { across: Math.max(4, Math.ceil(count / rows)), rows });
}
