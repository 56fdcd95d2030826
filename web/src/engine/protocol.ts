// What the page and the engine (js/binding/page.cpp) say to each other.

/** An exact number as the engine prints it, `-3`, `8/3` or `sqrt(12)`. The page never calculates. */
export type Value = string;
/** An operator's symbol in the engine. ui/operators.ts has a row for each. */
export type Op = "+" | "-" | "*" | "/" | "^" | "!" | "r" | "~" | "&" | "." | "d" | "c";
export type Level = "easy" | "medium" | "hard" | "expert";

/** Options under their command-line names. A switch is `on` or empty. */
export type Fields = Record<string, string>;

export interface About {
  /** `implied_by` names the rules that turn it on; a `playable` one suits a game of cards. */
  switches: { flag: string; description: string; implied_by: string[]; playable: boolean }[];
  limits: { flag: string; description: string }[];
}

export interface Step {
  text: string;
}

export interface Tree {
  value: Value;
  op?: Op;
  /** A number written with joined cards or a point, such as `4.(4)`. It has no `operands`. */
  digits?: string;
  operands: Tree[];
}

export interface Expression {
  text: string;
  value: Value;
  steps: Step[];
  tree: Tree;
}

/** include/make24/explain.hpp lists the codes of both. `text` is English. */
export interface Strategy {
  code: string;
  values: Value[];
  text: string;
}

export interface Hint {
  code:
    | "impossible"
    | "possible"
    | "needs_fractions"
    | "needs_irrational"
    | "last_step"
    | "first_step"
    | "solution";
  text: string;
  step: Step | null;
  solution: Expression | null;
  strategy: Strategy | null;
  starts_from_fraction: boolean;
}

/** include/make24/cause.hpp lists the codes, and the members that each one sets. */
export interface Cause {
  code: string;
  reason: string;
  step: number;
  position: number | null;
  text: string;
  value: Value | null;
  expected: Value | null;
  unused: Value[];
  partly_used: Value[];
  overused: Value[];
  unknown: Value[];
}

/**
 * docs/errors.md lists the codes with their values. The page adds `budget`, `cancelled`, and
 * `undecided` for an answer that cannot be calculated exactly.
 */
export interface Failure {
  code: string;
  message: string;
  values: Record<string, string>;
  field?: string;
}

/**
 * Within these a "no" or a "fewest" is proved, and with no `most_roots` for rational steps only.
 * A result without them leaves nothing open.
 */
export interface Limits {
  max_value?: Value;
  most_roots?: number;
  most_numbers?: number;
}

export interface Solved {
  target: Value;
  expression: Expression | null;
  nearest?: { expression: Expression };
  level: Level | null;
  /** If the rules ask for the fewest numbers. */
  cards_used?: number;
  limits?: Limits;
}

export interface Targets {
  numbers: Value[];
  reachable: Value[];
  unreachable: Value[];
  limits?: Limits;
  /** If they were asked for: one for each of `reachable`. */
  expressions?: Expression[];
}

/** A game after its moves, as include/make24/game.hpp describes it. */
export interface Table {
  /** Those that were made. A `refusal` or a `failure` says why the next was not. */
  moves: string[];
  refusal?: Cause;
  failure?: Failure;
  operators: { op: Op; unary: boolean }[];
  target: Value;
  places: (Expression | null)[];
  can_undo: boolean;
  winning_place: number | null;
  solution: string | null;
  scores_near_miss: boolean;
  /** The time that the rules give, or 0 for no limit. */
  seconds: number;
  closest: Value;
  declared: Value | null;
  points: number;
}

export interface Advice {
  hints: Hint[];
  moves_too_many: number;
  limits?: Limits;
}

export interface Deal {
  numbers: Value[];
  target: Value;
  solution: Expression;
  difficulty: number;
  level: Level;
}

export interface Dealt {
  sheets: Deal[][];
  /** Why there are fewer puzzles than were asked for. */
  shortfall?: Failure;
}

export interface Results {
  about: About;
  read: { numbers: Value[]; target: Value | null };
  solve: Solved;
  solutions: { solutions: Expression[] };
  hint: { hints: Hint[] };
  targets: Targets;
  play: Table;
  advice: Advice;
  deal: Dealt;
}

export type Command = keyof Results;
export type Request = Record<string, string | string[] | undefined>;
export type Reply<C extends Command> = { result: Results[C] } | { error: Failure };

export interface Binding {
  answer<C extends Command>(command: C, request: Request): Reply<C>;
}
