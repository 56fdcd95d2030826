// Draws the engine's text as it is written on paper: × ÷ −, stacked fractions, powers, roots,
// and a bar over recurring digits.
import type { Expression, Op, Tree, Value } from "../engine/protocol";
import { type Child, h } from "./dom";
import { operators } from "./operators";

const unseen = (text: string) => h("span", { class: "unseen" }, text);

/** How many characters wide a value is drawn. */
export const widthOf = (value: Value) => Math.max(...value.split("/").map((part) => part.length));

/** Changes only signs, so it is right for anything that a player may have typed. */
export function written(text: string): string {
  return text
    .replace(/ ([-*/]) /g, (_, op: Op) => ` ${operators[op].sign} `)
    .replace(/(?<=[\d)])\*(?=[\d(])/g, "×")
    .replace(/-(?=[\d(.])/g, "−");
}

function fraction(text: string): HTMLElement {
  const [above, below] = text.split("/");
  return h("span", { class: "fraction" }, h("span", {}, above), unseen("/"), h("span", {}, below));
}

/** Text in which `.(4)` is a recurring decimal. */
export function withBars(text: string): Child[] {
  const bar = (digits: string) =>
    h("span", { class: "recurring" }, unseen("("), digits, unseen(")"));
  const pieces = text.split(/(?<=\.\d*)\((\d+)\)/);
  return pieces.map((piece, index) => (index % 2 ? bar(piece) : piece));
}

/** Text with no power or root. A fraction keeps its brackets only as the base of a power. */
function plain(text: string, endsInBase = false): Child[] {
  const bracketed = endsInBase ? /\((\d+\/\d+)\)(?!$)/g : /\((\d+\/\d+)\)/g;
  const pieces = written(text.replace(bracketed, "$1"))
    .replace(/-$/, "−")
    .split(/(\d+\/\d+)/);
  return pieces.flatMap((piece, index) => (index % 2 ? [fraction(piece)] : withBars(piece)));
}

/** The position just after the bracket that closes the first one of the text. */
function endOfBrackets(text: string): number {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    depth += bracket === "(" ? 1 : -1;
    if (depth === 0) return index + 1;
  }
  return text.length;
}

/** The length of the exponent that the text starts with. Powers group to the right. */
function exponentLength(text: string): number {
  const number = /^-*(\d*\.\d*\(\d+\)|\d*\.?\d+)/.exec(text);
  const base = number?.[0].length ?? endOfBrackets(text);
  const end = base + text.slice(base).search(/[^!]|$/);
  return text.startsWith(" ^ ", end) ? end + 3 + exponentLength(text.slice(end + 3)) : end;
}

function inBrackets(text: string): Child[] {
  const isBracketed = text.startsWith("(") && endOfBrackets(text) === text.length;
  return isBracketed ? [unseen("("), ...pieces(text.slice(1, -1)), unseen(")")] : pieces(text);
}

function pieces(text: string): Child[] {
  const found = /sqrt(?=\()| \^ /.exec(text);
  if (!found) return plain(text);
  const isRoot = found[0] === "sqrt";
  const rest = text.slice(found.index + found[0].length);
  const length = isRoot ? endOfBrackets(rest) : exponentLength(rest);
  const operand = inBrackets(rest.slice(0, length));
  const drawn = isRoot
    ? h("span", { class: "root" }, unseen("√"), ...operand)
    : h("sup", {}, unseen("^"), ...operand);
  // On paper, √9! would be the root of 9!.
  const isEnclosed = isRoot && /^(!| \^ )/.test(rest.slice(length));
  return [
    ...plain(text.slice(0, found.index), !isRoot),
    ...(isEnclosed ? ["(", drawn, ")"] : [drawn]),
    ...pieces(rest.slice(length)),
  ];
}

/** Only for what the engine prints, where a division has spaces round its sign. */
export const math = (text: string): HTMLElement => h("span", {}, ...pieces(text));

export const equation = ({ text, value }: Expression) => `${text} = ${value}`;

/** About how many ems wide the styles draw a tree, so that they can make it fit. */
export function treeWidth({ value, digits, operands }: Tree): number {
  const label = Math.max(2, 1.1 + 0.62 * widthOf((digits ?? value).replaceAll("sqrt", "")));
  const below = operands.reduce((sum, operand) => sum + treeWidth(operand) + 0.3, 0);
  return Math.max(label, below);
}

export function tree({ value, op, digits, operands }: Tree): HTMLElement {
  const label = h("span", { class: "value" }, math(digits ?? value));
  if (!op || digits) return h("div", { class: "branch leaf" }, label);
  const below = h("div", { class: "operands" }, ...operands.map(tree));
  return h(
    "div",
    { class: "branch" },
    label,
    h("span", { class: "op" }, operators[op].sign),
    below,
  );
}
