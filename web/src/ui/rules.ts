// The controls for the engine's rules, and their names. A switch that is new in the engine appears
// here by itself, with its English description.
import type { Fields, Limits, Op } from "../engine/protocol";
import { fieldName, type Label, ruleText, words } from "../words/language";
import { choice, group, tick, worded } from "./controls";
import { type Child, h } from "./dom";
import { operators, opFace, opOfSwitch } from "./operators";

export const classicOps = ["+", "-", "*", "/"] as const;

/** The switches that add an operator. They are offered as one. */
export const widerSwitches = [...opOfSwitch.keys()];

export const allSwitches = ABOUT.switches.map(({ flag }) => flag);
/** `fewest` asks for one solution among others, and `repeat` is for a hand of one number. */
export const solverSwitches = ["fewest", "repeat"];
export const playableSwitches = ABOUT.switches
  .filter(({ flag, playable }) => playable && !solverSwitches.includes(flag))
  .map(({ flag }) => flag);

const impliedBy = (flag: string) =>
  ABOUT.switches.find((rule) => rule.flag === flag)?.implied_by ?? [];

/** The switches that a game turns on. */
export const switchesOf = (game: string) =>
  allSwitches.filter((flag) => impliedBy(flag).includes(game));

/** The games by name, over a line that says what the chosen one allows. */
export function gameChoice(names: readonly Label[]): HTMLElement {
  const about = (name: Label) =>
    h("p", { class: "about", "data-game": name, "data-text": `${name}Rules` });
  const games = choice("rules", "game", worded(names));
  return h("div", { class: "games" }, games, ...names.map(about));
}

function operatorBox(name: string, value: string, op: Op): HTMLElement {
  const input = h("input", {
    type: "checkbox",
    name,
    value,
    "data-label": operators[op].name,
    "data-implied-by": impliedBy(name).join(" "),
  });
  return h("label", { "data-title": operators[op].name }, input, opFace(op));
}

export const operatorChoice = () =>
  group("operators", "segments signs", ...classicOps.map((op) => operatorBox("ops", op, op)));

export function widerChoice(): HTMLElement {
  const boxes = [...opOfSwitch].map(([flag, op]) => operatorBox(flag, "on", op));
  return group("widerOperators", "segments signs wider", ...boxes);
}

/** A line for each of `switches` that is no operator. */
export function switchList(switches: string[]): HTMLElement {
  const line = (flag: string) =>
    tick(flag, h("span", { "data-rule": flag }), { "data-implied-by": impliedBy(flag).join(" ") });
  return h("div", {}, ...switches.filter((flag) => !opOfSwitch.has(flag)).map(line));
}

export const operatorsText = (ops = "") =>
  classicOps
    .filter((op) => ops.includes(op))
    .map((op) => operators[op].sign)
    .join(" ");

/** What the fields change in their game's rules, in a few words each. */
export function changedRules(fields: Fields): string[] {
  const isChanged = (flag: string) => fields[flag] && !impliedBy(flag).includes(fields.rules ?? "");
  const hasAllOps = classicOps.every((op) => fields.ops?.includes(op));
  return [
    ...(hasAllOps ? [] : [words.onlyOperators(operatorsText(fields.ops))]),
    ...allSwitches.filter(isChanged).map(fieldName),
    ...ABOUT.limits.flatMap(({ flag }) =>
      fields[flag] ? `${ruleText(flag)}: ${fields[flag]}` : [],
    ),
  ];
}

/** The rules in force, by name. */
export function rulesText(fields: Fields): Child {
  const game = words.labels[(fields.rules ?? "classic") as Label];
  return [words.rulesOf(game), ...changedRules(fields)].join(" · ");
}

/** A sentence that says which ways a search has ruled out: all of them, or all shorter ones. */
export function proofText(limits: Limits | undefined, ways: "all" | "shorter" = "all"): string {
  const asPower = (_: string, zeros: string) => `10 ^ ${zeros.length}`;
  const max_value = limits?.max_value?.replace(/^1(0{7,})$/, asPower);
  // A shorter way cannot pass the limit on numbers.
  const most_numbers = ways === "all" ? limits?.most_numbers : undefined;
  return words.ruledOut(ways, limits && { ...limits, max_value, most_numbers });
}
