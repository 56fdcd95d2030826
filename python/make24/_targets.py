"""Many targets for one hand."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, SupportsIndex, overload

from make24 import _engine
from make24._arguments import Hand, Options, Span, Unpack
from make24._results import Solution, conflict, record


@record
@dataclass(frozen=True)
class Targets:
    """The whole numbers that a hand can and cannot make, in rising order.

    `expressions`, if they were asked for, are in the order of `reachable`.
    `max_value` and `scope` are the search_bound() and the scope_of_proof() within which
    the others cannot be made.
    """

    reachable: tuple[int, ...]
    unreachable: tuple[int, ...]
    expressions: tuple[Solution, ...] | None = field(default=None, repr=False)
    max_value: int | None = field(default=None, repr=False, compare=False)
    scope: str = field(default="", repr=False, compare=False)

    @property
    def count(self) -> int:
        """How many can be made."""
        return len(self.reachable)


@overload
def targets(
    numbers: Hand,
    target: Span,
    *,
    expressions: bool = False,
    count: Literal[False] = False,
    **options: Unpack[Options],
) -> Targets: ...


@overload
def targets(
    numbers: Hand, target: Span, *, count: Literal[True], **options: Unpack[Options]
) -> int: ...


def targets(
    numbers: Hand,
    target: Span,
    *,
    expressions: bool = False,
    count: bool = False,
    **options: Unpack[Options],
) -> Targets | int:
    """Sort the whole numbers of a range by whether the hand can make them.

    expressions: find a solution for each that can be made.
    count: return only how many can be made. That takes just one bit for each target.
    """
    if count and expressions:
        raise conflict("expressions", "count", "give only one of expressions and count")
    return _engine.targets(numbers, target, bool(expressions), bool(count), options)


@overload
def first_gap(
    numbers: Hand, start: SupportsIndex = 1, **options: Unpack[Options]
) -> int: ...
@overload
def first_gap(
    numbers: Hand,
    start: SupportsIndex = 1,
    *,
    end: SupportsIndex | None,
    **options: Unpack[Options],
) -> int | None: ...
def first_gap(
    numbers: Hand,
    start: SupportsIndex = 1,
    *,
    end: SupportsIndex | None = None,
    **options: Unpack[Options],
) -> int | None:
    """The least whole number from `start` on that the hand cannot make.

    end: the last to try. The result is None if the hand makes all up to it.
    """
    return _engine.first_gap(numbers, start, end, options)
