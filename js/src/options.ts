// The types of the arguments. Their names and defaults are those of the Python package.

/** A safe integer, a bigint, or text such as `"7"`, `"1.5"`, `"1/2"` or `"K"`. */
export type NumberLike = number | bigint | string;
/** The cards, or text such as `"3 3 8 8"`. A target at its end, `"= 952"`, wins over the argument. */
export type Hand = Iterable<NumberLike> | string;
/** One whole number, or a range with both its ends, such as `"100..999"`. */
export type Span = number | bigint | string;
export type Level = "easy" | "medium" | "hard" | "expert";

/** What every function takes. */
export interface Options {
  /** A named set of rules, which the other options change. The default is `"classic"`. */
  rules?: "classic" | "krypto" | "countdown" | "four-fours" | "year-game" | "tchisla" | "friedman";
  /** The operators allowed, such as `"+-*"`. */
  ops?: string;
  /** A step may give a value that is not whole. True by default. */
  fractions?: boolean;
  /** A step may give a value below zero. True by default. */
  negatives?: boolean;
  /** An expression may need brackets. True by default. */
  brackets?: boolean;
  /** Numbers may be left unused. */
  subset?: boolean;
  /** As `subset`, and a solution uses as few numbers as it can. */
  fewest?: boolean;
  /** A hand of one number stands for up to 20 of it. */
  repeat?: boolean;
  /** A number alone, joined or not, is no solution. */
  must_calculate?: boolean;
  /** The numbers appear in the order given. */
  keep_order?: boolean;
  /** Only the shape `((a ? b) ? c) ? d`. */
  left_to_right?: boolean;
  /** With `left_to_right`: print and read with no precedence. */
  flat?: boolean;
  /** Allow `a ^ b`. */
  powers?: boolean;
  /** Allow `a!`. */
  factorials?: boolean;
  /** Allow `6!!`, which is 48. */
  double_factorials?: boolean;
  /** Allow `sqrt(a)`. */
  roots?: boolean;
  /** No step gives an irrational value, as one may with `roots`. */
  rational?: boolean;
  /** Allow `-a`. */
  unary_minus?: boolean;
  /** Allow `12` from the cards 1 and 2. */
  join?: boolean;
  /** Allow `.4` from the card 4. */
  decimal_point?: boolean;
  /** Allow `.(4)`, which is 4/9. */
  recurring?: boolean;
  /** No step gives a larger numerator or denominator. */
  max_value?: number | bigint | string | null;
  /** Seconds for one puzzle; 60 by default. */
  timeout?: number;
  /** MiB for one puzzle; 2048 by default, and at most. */
  max_memory?: number;
  /** Has no effect: the engine runs on the calling thread. */
  threads?: number;
}

/** The arguments after the numbers. The target is 24 by default. */
export type TargetAnd<Others> =
  [target?: NumberLike, options?: Others] | [options: Others & { target?: NumberLike }];

export interface SolveOptions extends Options {
  /** Add the field `steps`. */
  steps?: boolean;
  /** If there is no solution, add the field `nearest`. The rules `"countdown"` turn this on. */
  nearest?: boolean;
}

export interface SolutionsOptions extends SolveOptions {
  /** List at most so many. */
  limit?: number | null;
}

export interface CheckOptions extends Options {
  /**
   * `true` finds the final answer in a long reply. `"marked"` takes only a tag, a box or a label,
   * `"tag"` only `<answer>`, and `"strict"` just one, with one expression.
   */
  extract?: boolean | "marked" | "tag" | "strict";
  /** Judge each step too. `"search"` lets a step go back to an earlier position. */
  trace?: boolean | "search";
}

export interface DealOptions extends Options {
  /** Picks the series. The default is 0, so a call without it always deals the same puzzles. */
  seed?: number | bigint;
  /** The index of the first puzzle in the series; 0 by default. */
  start?: number | bigint;
  /** Sets the rules, deck, cards and target; the other options override it. */
  game?: "classic" | "krypto" | "countdown" | "make10" | null;
  /** A range such as `"1..10"`, `"krypto"`, `"countdown"`, or a list of cards and ranges. */
  deck?: string | Iterable<NumberLike> | null;
  /** In a hand. From a range, the size is drawn for each puzzle. */
  cards?: Span | null;
  /** Of each card in the deck; unlimited by default for a range. */
  copies?: number | null;
  /** With the Countdown deck: exactly so many of the tiles 25, 50, 75 and 100. */
  large?: number | null;
  /** One target, or a range to draw from. */
  target?: Span | null;
  /** Only puzzles of this level, on the classic game's scale. */
  level?: Level | null;
  /** By rank among these very puzzles: `[0, 25]` or `"0..25"` is their easiest quarter. */
  percentile?: string | readonly [number, number] | null;
  /** Only puzzles that need at least one of these operators, such as `"/*"`. */
  needs?: string | null;
  /** Only puzzles that need a fraction on the way, or with `false` only the others. */
  needs_fractions?: boolean | null;
  /** Never the same puzzle at two indexes. */
  unique?: boolean;
  /** The same puzzles, easiest first and impossible ones last. */
  rising?: boolean;
  /** The share of impossible puzzles, from 0 to 1. */
  unsolvable?: number;
  /** Puzzles never to deal: earlier deals, or pairs of numbers and a target. */
  exclude?: Iterable<
    { numbers: Hand; target: NumberLike } | readonly [Hand, NumberLike] | readonly NumberLike[]
  >;
  /** `"hand"`, the default, keeps their hands out with any target; `"puzzle"` just with theirs. */
  exclude_by?: "hand" | "puzzle";
}
