"""Judging answers."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import Literal

from make24 import _engine
from make24._arguments import EachTarget, Extract, Hand, NumberLike, Options, Unpack
from make24._results import Cause, Details, TracedStep, Value


class Verdict(str, Enum):
    """A str, such as "wrong_value", that is truthy only if it is "correct".

    Only check_many() gives "undecided", where check() raises BudgetError.
    """

    NO_ANSWER = "no_answer"
    SYNTAX_ERROR = "syntax_error"
    ILLEGAL_OPERATION = "illegal_operation"
    WRONG_NUMBERS = "wrong_numbers"
    WRONG_VALUE = "wrong_value"
    CORRECT = "correct"
    MISSED_SOLUTION = "missed_solution"
    UNDECIDED = "undecided"

    def __bool__(self) -> bool:
        return self == "correct"

    def __str__(self) -> str:
        return str.__str__(self)


VERDICTS = tuple(Verdict)  # The engine gives a place in this.
_CORRECT = Verdict.CORRECT


class CheckResult:
    """A `verdict` and its grounds. Truthy only if the answer is correct."""

    __slots__ = ("_source", "verdict")

    def __init__(self, verdict: Verdict, source: _engine.Checked | Details) -> None:
        self.verdict = verdict
        self._source = source  # The C++ result, until it is turned into Details.

    def _details(self) -> Details:
        source = self._source
        if not isinstance(source, Details):
            source = self._source = source.details()
        return source

    @property
    def reason(self) -> str:
        """Why, in English."""
        return self._details().reason

    @property
    def cause(self) -> Cause:
        """Why, as data."""
        return self._details().cause

    @property
    def value(self) -> Value | None:
        """What the answer makes, if it can be calculated."""
        return self._details().value

    @property
    def answer(self) -> str:
        """The text that was judged: the extract, if one was asked for."""
        return self._details().answer

    @property
    def steps(self) -> tuple[TracedStep, ...]:
        """With `trace=True`, the judgement of each step."""
        return self._details().steps

    @property
    def first_wrong_step(self) -> int | None:
        """The index in `steps` of the first that is invalid or loses the target."""
        return self._details().first_wrong_step

    @property
    def scope(self) -> str:
        """For a true claim of no solution, the scope_of_proof() within which it holds."""
        return self.cause.text if self.cause.code == "no_solution" else ""

    def __bool__(self) -> bool:
        return self.verdict is _CORRECT

    def __str__(self) -> str:
        return f"{self.verdict}: {self.reason}"

    def __repr__(self) -> str:
        return f"<CheckResult {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, CheckResult):
            return NotImplemented
        return (self.verdict, self._details()) == (other.verdict, other._details())

    def __hash__(self) -> int:
        return hash(self._details())

    def __reduce__(self) -> tuple[type[CheckResult], tuple[Verdict, Details]]:
        return CheckResult, (self.verdict, self._details())


def check(
    answer: str | None,
    numbers: Hand,
    target: NumberLike = 24,
    *,
    extract: Extract = False,
    trace: bool | Literal["search"] = False,
    **options: Unpack[Options],
) -> CheckResult:
    """Judge an expression, a list of steps, or a claim that there is no solution.

    A bad answer is a verdict, never an exception. An undecided one raises BudgetError:
    it runs out of budget, or breaks no rule but cannot be calculated exactly.

    extract: True finds the final answer in a long reply; "marked" takes only a tag, a
        box or a label; "tag" only <answer>; "strict" just one, with one expression.
    trace: judge each step too; "search" lets a step go back to an earlier position.
    """
    checked = _engine.check(answer, numbers, target, extract, trace, False, options)
    return CheckResult(VERDICTS[checked.verdict], checked)


def check_many(
    answers: Iterable[str | None],
    hands: Iterable[Hand],
    target: EachTarget = 24,
    *,
    extract: Extract = False,
    **options: Unpack[Options],
) -> list[Verdict]:
    """The verdict of check() on each answer and its hand, on every core.

    An answer for which check() raises BudgetError gets the verdict "undecided".
    """
    return _engine.check_many(answers, hands, target, extract, VERDICTS, options)


def search_trace(
    numbers: Hand,
    target: NumberLike = 24,
    *,
    dead_ends: int = 3,
    seed: int = 0,
    **options: Unpack[Options],
) -> str:
    """A seeded search as a person might write it, with dead ends, for training data.

    It ends in "Answer:" and a solution or "No solution.", and check(trace="search")
    finds no fault in it.
    """
    keywords = {"dead_ends": dead_ends, "seed": seed, **options}
    return _engine.search_trace(numbers, target, keywords)
