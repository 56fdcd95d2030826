// The table of operators: how each looks, and which switch allows it.
import type { Fields, Op } from "../engine/protocol";
import type { Label } from "../words/language";
import { type Child, h } from "./dom";

interface Operator {
  name: Label;
  /** As it is drawn in a formula or a tree. */
  sign: string;
  /** What its button shows, where the sign alone would not be understood. */
  sample?: string;
  flag?: string;
  /** A deal can ask that every puzzle need one of these. */
  canBeNeeded?: boolean;
}

export const operators: Record<Op, Operator> = {
  "+": { name: "plus", sign: "+" },
  "-": { name: "minus", sign: "−" },
  "*": { name: "times", sign: "×" },
  "/": { name: "dividedBy", sign: "÷" },
  "^": { name: "power", sign: "^", sample: "a", flag: "powers", canBeNeeded: true },
  "!": { name: "factorial", sign: "!", sample: "a!", flag: "factorials", canBeNeeded: true },
  d: {
    name: "doubleFactorial",
    sign: "!!",
    sample: "a!!",
    flag: "double-factorials",
    canBeNeeded: true,
  },
  r: { name: "root", sign: "√", sample: "√a", flag: "roots", canBeNeeded: true },
  "~": { name: "negate", sign: "−", sample: "−a", flag: "unary-minus" },
  "&": { name: "join", sign: "", sample: "ab", flag: "join" },
  ".": { name: "point", sign: ".", sample: ".a", flag: "decimal-point" },
  c: { name: "recur", sign: "", sample: ".", flag: "recurring" },
};

/** The switches that add an operator, each with its symbol. */
export const opOfSwitch = new Map(
  Object.entries(operators).flatMap(([op, { flag }]) => (flag ? [[flag, op as Op] as const] : [])),
);

/** The signs of the operators that are switched on, and that `make24 deal --needs` takes. */
export const needableSigns = (fields: Fields): string =>
  Object.values(operators)
    .filter(({ flag = "", canBeNeeded }) => canBeNeeded && fields[flag])
    .map(({ sign }) => sign)
    .join("");

/** The option `needs` of a deal. */
export const neededSigns = (fields: Fields): string =>
  fields["needs-wider"] ? needableSigns(fields) : "";

/** An operator as a button shows it. A sample is a picture, not text, so the styles draw it. */
export function opFace(op: Op): Child {
  const { name, sign, sample } = operators[op];
  return sample ? h("span", { "data-sample": sample, "data-operator": name }) : sign;
}
