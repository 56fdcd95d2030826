"""The types of the arguments."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypedDict, Union

if TYPE_CHECKING or sys.version_info >= (3, 11):
    from typing import Unpack as Unpack  # noqa: PLC0414
else:
    Unpack = list  # Only annotations use it, so any generic will do.

# A str is such as "7", "1.5", "1/2" or "K". NumPy's integers support __index__.
# A float must be whole.
NumberLike = Union[SupportsIndex, Fraction, str, float]
# A str is such as "3 3 8 8". A target at its end, "= 952", comes before the argument.
Hand = Union[Iterable[NumberLike], str]
# One target for every hand of a batch, or one for each.
EachTarget = Union[NumberLike, Iterable[NumberLike]]
# 24, range(100, 1000) or "100..999".
Span = Union[SupportsIndex, range, str]
Extract = Union[bool, Literal["marked", "tag", "strict"]]
# range(1, 11), "krypto", "1..5,10" or [1, 2, 2, range(5, 8)].
Deck = Union[str, Iterable[Union[NumberLike, range]]]


class Options(TypedDict, total=False):
    """The keyword arguments that every function takes.

    rules: "classic" (the default), "krypto", "countdown", "four-fours", "year-game",
        "tchisla" or "friedman".
    ops: the operators allowed, such as "+-*".
    fractions: a step may give a value that is not whole.
    negatives: a step may give a value below zero.
    subset: numbers may be left unused.
    fewest: as `subset`, and a solution uses as few numbers as it can.
    repeat: a hand of one number stands for up to 20 of it.
    must_calculate: a number alone, joined or not, is no solution.
    keep_order: the numbers appear in the order given.
    left_to_right: only the shape ((a ? b) ? c) ? d.
    flat: with `left_to_right`, print and read with no precedence.
    powers, factorials, roots, unary_minus: allow a ^ b, a!, sqrt(a) and -a.
    join, decimal_point: allow 12 from the cards 1 and 2, and .4 from 4.
    double_factorials, recurring: allow 6!!, which is 48, and .(4), which is 4/9.
    rational: no step gives an irrational value, as one may with `roots`.
    brackets: an expression may need brackets.
    max_value: no step gives a larger numerator or denominator.
    timeout: seconds for one puzzle; 60 by default.
    max_memory: MiB for one puzzle; 2048 by default.
    threads: 0, the default, is every core. No result depends on it.
    """

    rules: str
    ops: str
    fractions: bool
    negatives: bool
    subset: bool
    keep_order: bool
    left_to_right: bool
    powers: bool
    factorials: bool
    double_factorials: bool
    roots: bool
    rational: bool
    unary_minus: bool
    join: bool
    decimal_point: bool
    recurring: bool
    brackets: bool
    flat: bool
    fewest: bool
    repeat: bool
    must_calculate: bool
    max_value: int | None
    timeout: float
    max_memory: int
    threads: int


def keywords_of(arguments: dict[str, Any], but: Iterable[str] = ()) -> dict[str, Any]:
    """A function's locals(), as it starts, with its `options` among them."""
    keywords = {**arguments, **arguments.get("options", {})}
    return {key: keywords[key] for key in keywords if key not in (*but, "options")}
