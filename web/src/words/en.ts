// The page's English. Its type is the list of what a translation must say. Hints, and most causes
// and rules, come from the engine in English already.
import type { Cause, Hint, Limits, Value } from "../engine/protocol";
import type { LinkFault } from "../state/link";
import { errors } from "./en-errors";
import { labels } from "./en-labels";
import { widerExamples } from "./en-operators";

export interface SheetRules {
  ops: string;
  mayLeaveNumbers: boolean;
  hasBrackets: boolean;
  hasFractions: boolean;
  /** The switches of the wider operators. */
  wider: string[];
  otherRules: string[];
}

const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
const points = (count: number) => `${count} ${count === 1 ? "point" : "points"}`;

/** By flag, where the engine's own description is not for everybody. */
const rules: Record<string, string> = {
  "left-to-right": "Work from left to right, one number at a time",
  flat: "Write left to right, with × and ÷ no stronger than + and −",
  rational: "No step is irrational, as √2 is",
  "max-value": "Largest value on the way",
};

/** By code, where the checker's own reason is meant for a program's reply. */
const causes: Record<string, (cause: Cause) => string> = {
  not_found: () => "write a calculation",
  too_long: () => "the answer is too long",
  unexpected_text: ({ text }) =>
    `“${text}” cannot be read: write only numbers, operators and brackets`,
};

export const en = {
  tag: "en",
  otherTag: "zh-Hans",
  labels,
  rules,
  errors,

  solvable: (target: Value) => `Yes, you can make ${target}`,
  unsolvable: (target: Value) => `No, ${target} cannot be made`,
  ruledOut(ways: "all" | "shorter", limits?: Limits): string {
    const claim = `Every ${ways === "shorter" ? "shorter " : ""}way has been ruled out`;
    if (!limits) return `${claim}.`;
    const { max_value, most_roots, most_numbers } = limits;
    const count = most_numbers ? ` that has at most ${most_numbers} numbers, and` : "";
    const size = max_value ? ` up to ${max_value}` : "";
    const roots = most_roots ? `, alone or under at most ${most_roots} square roots` : "";
    return `${claim}${count} whose steps give whole numbers or fractions${size}${roots}.`;
  },
  fewest: (count: number, proof: string) =>
    `It takes ${count} ${count === 1 ? "number" : "numbers"}. ${proof}`,
  forTheGaps: (proof: string) =>
    `For the targets not made, ${proof.charAt(0).toLowerCase()}${proof.slice(1)}`,
  rulesOf: (game: string) => `${game} rules`,
  onlyOperators: (ops: string) => `Only ${ops}`,
  difficulty: (level: string) => `Difficulty: ${level}`,
  nearest: (value: Value) => `The nearest is ${value}`,
  solutions: (count: number, more: boolean): string =>
    count === 1 ? "The only solution" : `${more ? "The first " : ""}${count} different solutions`,
  targetsMade: (count: number, first: Value, last: Value) =>
    `This hand makes ${count} of ${first} to ${last}`,
  codeMessage: (code: string) => `Open make24, choose “${labels.enterCode}” and type: ${code}`,

  won: (time: string) => `Solved in ${time}!`,
  scored: (count: number) => `${points(count)}!`,
  pointsInAll: points,
  showWorking: (goal: Value, worth: number) => `Now make ${goal}, for ${points(worth)}.`,
  forPractice: (goal: Value) => `Make ${goal} for practice: this puzzle scores no more points.`,
  cardsLeft: (goal: Value) => `You have made ${goal}, but every card must be used.`,
  dailyOf: (date: string) => `Puzzle of ${date}`,
  worthless: (value: Value) =>
    `${value} is too far from the target to score. Declare a nearer number, or skip.`,
  missed: (value: Value, target: Value) =>
    `That makes ${value}, not ${target}. Undo and try again.`,
  best: (count: number) => `best ${count}`,
  wouldEndStreak: (count: number, outcome: "shown" | "skipped") =>
    `${outcome === "shown" ? "Seeing the solution" : "Leaving this puzzle unsolved"} ends your streak of ${count}.`,

  team: (number: number) => `Team ${number}`,
  nameOf: (team: string) => `Name of ${team}`,
  pointFor: (team: string) => `A point for ${team}`,
  pointFrom: (team: string) => `Take a point from ${team}`,

  sheetTitle: (target: Value) => `Make ${target}`,
  week: (number: number) => `Week ${number}`,
  seriesTakes: (weeks: number, count: number) =>
    `With no repeats, ${weeks} weeks take ${count} puzzles.`,
  seriesRunsOut: (week: number, count: number, hasLaterWeeks: boolean) =>
    `Week ${week} is ${count ? `short, with only ${count} of its puzzles` : "missing"}.${hasLaterWeeks ? " The weeks after it are missing." : ""}`,
  eachWeekHad: (count: string) => `Each earlier week had ${count}`,
  leftOut: (targets: Value[]) => ` Left out, as they cannot be made: ${targets.join(", ")}.`,
  sheetTask(rules: SheetRules): string {
    const use = `Use each number ${rules.mayLeaveNumbers ? "at most" : "exactly"} once`;
    const wider = rules.wider.map((name) => widerExamples[name] ?? name);
    return [
      `${use}, with ${rules.ops} ${rules.hasBrackets ? "and" : "but no"} brackets`,
      ...(wider.length > 0 ? [`You may also use ${listed(wider)}`] : []),
      ...(rules.hasFractions ? ["A step may give a fraction"] : []),
      ...rules.otherRules,
    ]
      .map(sentence)
      .join(" ");
  },

  hint: ({ text, strategy }: Hint): string => (strategy ? `${text} ${strategy.text}` : text),
  cause: (cause: Cause) => sentence(causes[cause.code]?.(cause) ?? cause.reason),
  failure: (reason: string, field: string) => sentence(field ? `${field}: ${reason}` : reason),
  otherError: (message: string) => `something went wrong (${message})`,
  wayToMore(remedy?: { available?: string }): string {
    if (!remedy) return " Try a wider deck, or another target.";
    return remedy.available ? ` This change gives at least ${remedy.available}.` : "";
  },
  changeTo: (field: string, value: string) => `Change “${field}” to ${value}`,
  turnOff: (rule: string) => `Turn off “${rule}”`,
  linkFault: ({ fault, text }: LinkFault): string =>
    ({
      cut_short: `The link was cut short: it stops at “${text}”.`,
      escaped: `The link has “${text}” where “&” belongs, as happens in some mail programs.`,
      unknown_view: `The link asks for “${text}”, and this page has no such view.`,
      unknown_field: `The link has a setting “${text}”, and this page has no such setting.`,
      bad_value: `The link says “${text}”, and this page has no such choice.`,
    })[fault],
};

export type Words = typeof en;
