"""Hints and ratings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from make24 import _engine
from make24._arguments import EachTarget, Hand, NumberLike, Options, Unpack
from make24._results import Solution, Step, Value, record


@record
@dataclass(frozen=True)
class Strategy:
    """The method of a solution, as a `code` with `values` and as English `text`."""

    code: str
    text: str
    values: tuple[Value, ...]

    def __str__(self) -> str:
        return self.text


@record
@dataclass(frozen=True)
class Hint:
    """A hint as a `code`, such as "last_step", and as English `text`.

    The first hint of a solvable puzzle has a `strategy`. With the code "possible",
    `starts_from_fraction` says that a number to start from is not whole. `scope` is
    the scope_of_proof() within which a puzzle is "impossible".
    """

    code: str
    text: str
    step: Step | None
    solution: Solution | None
    strategy: Strategy | None = None
    starts_from_fraction: bool = False
    scope: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return self.text


@record
@dataclass(frozen=True)
class Reason:
    """What makes a puzzle easier or harder, as a `code` and as English `text`."""

    code: str
    text: str
    step: Step | None

    def __str__(self) -> str:
        return self.text


@record
@dataclass(frozen=True)
class Rating:
    """A `difficulty` from 0 to 100, its `level`, and the easiest `solution`.

    `needs` has every least set of operators that solves the puzzle, such as "+*". It is
    None if the hand is too large for that to be settled quickly.
    """

    difficulty: float
    level: str
    solution: Solution
    reasons: tuple[Reason, ...]
    needs: tuple[str, ...] | None = None
    needs_fractions: bool = False


def hints(
    numbers: Hand, target: NumberLike = 24, **options: Unpack[Options]
) -> list[Hint]:
    """Hints that give away more and more, from whether it can be done to a solution."""
    return _engine.hints(numbers, target, options)


def rate(
    numbers: Hand, target: NumberLike = 24, **options: Unpack[Options]
) -> Rating | None:
    """How hard people find the puzzle, and why; None if it has no solution."""
    return _engine.rate(numbers, target, options)


def rate_many(
    hands: Iterable[Hand], target: EachTarget = 24, **options: Unpack[Options]
) -> list[Rating | None]:
    """rate() for each hand, on every core."""
    return _engine.rate_many(hands, target, options)
