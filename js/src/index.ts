import { answerText, puzzleRequest, withOptions } from "./arguments.js";
import { connect, type Failure, type Request } from "./binding.js";
import { BudgetError, InputError } from "./errors.js";
import type {
  CheckOptions,
  DealOptions,
  Hand,
  Options,
  SolutionsOptions,
  SolveOptions,
  TargetAnd,
} from "./options.js";
import type {
  CheckResult,
  Deal,
  HintsResult,
  RateResult,
  SolutionsResult,
  SolveResult,
} from "./results.js";

export { BudgetError, InputError };
export type * from "./options.js";
export type * from "./results.js";

/** Each function runs on the calling thread, and may throw an InputError or a BudgetError. */
export interface Engine {
  /** One solution, or the proof that there is none. */
  solve: (
    numbers: Hand,
    ...rest: TargetAnd<SolveOptions & { method?: "auto" | "enumerate" | "recursive" }>
  ) => SolveResult;
  /** Whether the target can be made. */
  solvable: (numbers: Hand, ...rest: TargetAnd<Options>) => boolean;
  /** The solutions that a person would call different, simplest first. */
  solutions: (numbers: Hand, ...rest: TargetAnd<SolutionsOptions>) => SolutionsResult;
  /** Hints that give away more and more, from whether it can be done to a solution. */
  hints: (numbers: Hand, ...rest: TargetAnd<Options>) => HintsResult;
  /** Judges an expression, a list of steps, or a claim that there is no solution. */
  check: (answer: string | null, numbers: Hand, ...rest: TargetAnd<CheckOptions>) => CheckResult;
  /** How hard people find the puzzle, and why. */
  rate: (numbers: Hand, ...rest: TargetAnd<Options>) => RateResult;
  /** `count` puzzles, or one, of the series that the options define. */
  deal: (
    ...rest: [count?: number, options?: DealOptions] | [options: DealOptions & { count?: number }]
  ) => Deal[];
}

function errorOf({ code, message, values, field, cause }: Failure): Error {
  if (cause) return new BudgetError(message, cause);
  if (code === "engine") return new Error(message);
  // This advice names options, and the library writes them as the command does.
  if (code === "rules_without_game") message = message.replace(/--(\w+) (\w+)/g, "{ $1: '$2' }");
  return new InputError(field ? `${field}: ${message}` : message, code, values);
}

/** Starts an engine. Keep it for all your calls. */
export async function load(): Promise<Engine> {
  const binding = await connect("package");

  function ask<Result>(name: keyof Engine, request: Request): Result {
    const reply = binding.answer(name, request);
    if ("error" in reply) throw errorOf(reply.error);
    return reply.result as Result;
  }

  return {
    solve: (numbers, ...rest) => ask("solve", puzzleRequest(numbers, rest)),
    solvable: (numbers, ...rest) =>
      ask<SolveResult>("solvable", puzzleRequest(numbers, rest)).solvable,
    solutions: (numbers, ...rest) => ask("solutions", puzzleRequest(numbers, rest)),
    hints: (numbers, ...rest) => ask("hints", puzzleRequest(numbers, rest)),
    check: (answer, numbers, ...rest) =>
      ask("check", puzzleRequest(numbers, rest, { answer: answerText(answer) })),
    rate: (numbers, ...rest) => ask("rate", puzzleRequest(numbers, rest)),
    deal: (...rest) => ask<{ deals: Deal[] }>("deal", withOptions({}, "count", rest)).deals,
  };
}
