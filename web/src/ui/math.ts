// Draws the engine's text as it is written on paper: × ÷ −, stacked fractions, powers and roots.
import type { Expression, Op, Tree } from "../engine/protocol";
import { type Child, h } from "./dom";

export const signs: Record<Op, string> = {
  "+": "+",
  "-": "−",
  "*": "×",
  "/": "÷",
  "^": "^",
  "!": "!",
  r: "√",
  "~": "−",
  "&": "",
  ".": ".",
};

const samples: Partial<Record<Op, string>> = {
  "^": "a",
  "!": "a!",
  r: "√a",
  "~": "−a",
  "&": "ab",
  ".": ".a",
};

/** An operator as a button shows it. A sample is a picture, not text, so the styles draw it. */
export function opFace(op: Op): Child {
  const sample = samples[op];
  const exponent = op === "^" ? "b" : "";
  return sample ? h("span", { "data-sample": sample, "data-exponent": exponent }) : signs[op];
}

const unseen = (text: string) => h("span", { class: "unseen" }, text);

/** Changes only signs, so it is right for anything that a player may have typed. */
export function written(text: string): string {
  return text
    .replace(/ ([-*/]) /g, (_, op: Op) => ` ${signs[op]} `)
    .replace(/(?<=[\d)])\*(?=[\d(])/g, "×")
    .replace(/-(?=[\d(.])/g, "−");
}

function fraction(text: string): HTMLElement {
  const [above, below] = text.split("/");
  return h("span", { class: "fraction" }, h("span", {}, above), unseen("/"), h("span", {}, below));
}

/** Text with no power or root. A fraction keeps its brackets only as the base of a power. */
function plain(text: string, endsInBase = false): Child[] {
  const bracketed = endsInBase ? /\((\d+\/\d+)\)(?!$)/g : /\((\d+\/\d+)\)/g;
  const pieces = written(text.replace(bracketed, "$1"))
    .replace(/-$/, "−")
    .split(/(\d+\/\d+)/);
  return pieces.map((piece, index) => (index % 2 ? fraction(piece) : piece));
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
  const base = /^-*\d*\.?\d+/.exec(text)?.[0].length ?? endOfBrackets(text);
  const end = base + (text[base] === "!" ? 1 : 0);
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

export function tree({ value, op, operands }: Tree): HTMLElement {
  const label = h("span", { class: "value" }, math(value));
  if (!op) return h("div", { class: "branch leaf" }, label);
  const below = h("div", { class: "operands" }, ...operands.map(tree));
  return h("div", { class: "branch" }, label, h("span", { class: "op" }, signs[op] || "·"), below);
}
