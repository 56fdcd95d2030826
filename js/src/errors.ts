/** An argument that cannot be read or is past a limit, or a deal that cannot be met. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    message: string,
    /** The cause, such as `"not_a_number"`. Later releases may add some. */
    readonly code: string,
    /** The facts that the message states, such as the `text` at fault. */
    readonly values: Record<string, string>,
  ) {
    super(message);
  }
}

/** The question is undecided. This never means "no solution", or a wrong answer. */
export class BudgetError extends Error {
  override readonly name = "BudgetError";

  constructor(
    message: string,
    /** With `"arithmetic"`, an answer breaks no rule but cannot be calculated exactly. */
    readonly code: "time" | "memory" | "arithmetic",
  ) {
    super(message);
  }
}
