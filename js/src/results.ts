// The types of the results. Their fields are those of the command's --json.
import type { Level } from "./options.js";

/** A whole number up to 2^53, or else exact text such as `"8/3"` or `"sqrt(2)"`. */
export type Value = number | string;

export interface PuzzleResult {
  numbers: Value[];
  target: Value;
  /** In English, within what a "no" or a "fewest" is proved. Absent if nothing is left open. */
  scope?: string;
  /** The bound of that scope. */
  max_value?: Value;
}

export interface SolveResult extends PuzzleResult {
  solvable: boolean;
  expression: string | null;
  /** With the option `steps`. */
  steps?: string[];
  /** With the option `nearest`, if there is no solution. Null if no whole number can be made. */
  nearest?: { value: Value; expression: string; steps?: string[] } | null;
  /** With the rule `fewest`. */
  cards_used?: number;
}

export interface SolutionsResult extends SolveResult {
  solutions: string[];
}

export interface HintsResult extends PuzzleResult {
  hints: string[];
  /** The method of the solution. Null if there is none. */
  strategy: string | null;
}

export type Verdict =
  | "correct"
  | "no_answer"
  | "syntax_error"
  | "illegal_operation"
  | "wrong_numbers"
  | "wrong_value"
  | "missed_solution";

export interface TracedStep {
  text: string;
  valid: boolean;
  /** The target can still be made from what is `left`. */
  reachable: boolean;
  left: Value[];
  reason: string;
  /** Within what a dead end is proved. */
  scope?: string;
  /** In a search: the step, from 1, whose position this one continues; 0 for the start. */
  from?: number;
  /** In a search: whether the step's own note of what is left is true. */
  left_ok?: boolean | null;
}

export interface CheckResult extends PuzzleResult {
  verdict: Verdict;
  /** Why, in English. */
  reason: string;
  /** Why, as a code such as `"not_target"`. */
  cause: string;
  /** What the answer makes, if it can be calculated. */
  value: Value | null;
  /** With the option `extract`: the text that was judged. */
  extracted?: string | null;
  /** With the option `trace`. */
  steps?: TracedStep[];
  /** With the option `trace`: the first step, from 1, that is invalid or loses the target. */
  first_wrong_step?: number | null;
}

/** All but `reasons` are null if there is no solution. */
export interface RateResult extends PuzzleResult {
  /** From 0 to 100. */
  difficulty: number | null;
  level: Level | null;
  reasons: string[];
  /** Every least set of operators that solves it, such as `"+*"`. Null for a large hand too. */
  needs: string[] | null;
  needs_fractions: boolean | null;
}

/** `expression`, `difficulty` and `level` are null for an impossible puzzle. */
export interface Deal extends PuzzleResult {
  index: Value;
  /** The easiest solution. */
  expression: string | null;
  difficulty: number | null;
  level: Level | null;
}
