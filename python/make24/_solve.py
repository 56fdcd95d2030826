"""Solving puzzles."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from make24 import _engine
from make24._arguments import EachTarget, Hand, NumberLike, Options, Unpack
from make24._results import Number, Solution, Step, record


@record
@dataclass(frozen=True, repr=False)
class NextStep:
    """A legal `step`, the numbers `left` after it, and whether they reach the target."""

    left: tuple[Number, ...]
    reachable: bool
    _postfix: tuple[Number | str, ...]

    @property
    def step(self) -> Step:
        """The operation; str() gives such as `8 / 3 = 8/3`."""
        return _engine.steps(self._postfix)[0]

    def __repr__(self) -> str:
        left = " ".join(map(str, self.left))
        return f"<NextStep {self.step}, left: {left}, reachable: {self.reachable}>"


def solve(
    numbers: Hand,
    target: NumberLike = 24,
    *,
    method: str = "auto",
    **options: Unpack[Options],
) -> Solution | None:
    """One solution, or None if it is proved that scope_of_proof() holds none.

    method: "enumerate" and "recursive" are plain, slow references.
    """
    return _engine.solve(numbers, target, method, options)


def solve_many(
    hands: Iterable[Hand], target: EachTarget = 24, **options: Unpack[Options]
) -> list[Solution | None]:
    """solve() for each hand, on every core."""
    return _engine.solve_many(hands, target, options)


def solvable(
    numbers: Hand, target: NumberLike = 24, **options: Unpack[Options]
) -> bool:
    """Whether the target can be made. False is a proof, within scope_of_proof()."""
    return _engine.solvable(numbers, target, options)


def solvable_many(
    hands: Iterable[Hand], target: EachTarget = 24, **options: Unpack[Options]
) -> list[bool]:
    """solvable() for each hand, on every core."""
    return _engine.solvable_many(hands, target, options)


def nearest(
    numbers: Hand, target: NumberLike = 24, **options: Unpack[Options]
) -> Solution | None:
    """The closest whole number that can be made, the lower on a tie; None if none can."""
    return _engine.nearest(numbers, target, options)


def solutions(
    numbers: Hand,
    target: NumberLike = 24,
    *,
    limit: int | None = None,
    **options: Unpack[Options],
) -> list[Solution]:
    """The solutions that a person would call different, simplest first."""
    return _engine.solutions(numbers, target, limit, options)


def next_steps(
    numbers: Hand, target: NumberLike = 24, **options: Unpack[Options]
) -> list[NextStep]:
    """Each different legal step from these numbers, for tree search and step rewards.

    Pass the `left` of one to go on. Rules under which those numbers would not tell
    what may follow, such as `left_to_right` and `join`, raise InputError.
    """
    return _engine.next_steps(numbers, target, options)


def search_bound(**options: Unpack[Options]) -> int | None:
    """The `max_value` up to which a "no" is proved under these rules; None for no bound.

    With powers or factorials it is 10^18, unless another is given.
    """
    return _engine.search_bound(options)


def scope_of_proof(**options: Unpack[Options]) -> str:
    """In English, within what a "no" or a "fewest" is proved under these rules.

    It is such as "with rational steps up to 10^18", or empty if nothing is left open.
    """
    return _engine.scope_of_proof(options)
