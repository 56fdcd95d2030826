"""The puzzles in whatever a user passes as `exclude`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import chain, islice
from numbers import Real
from typing import Any, Union

from make24._read import Source, is_table, read
from make24._results import bad_argument

Exclusions = Union[Source, Mapping[str, Source], Iterable[Any]]
Pair = tuple[Any, Any]  # Numbers and a target.
# Stands for a target that is not named. The dealer knows what that may mean.
NO_TARGET = Fraction(1, 10**18 - 1)


def puzzles_in(held: Any) -> Iterator[Pair]:
    for item in _items(held):
        if getattr(item, "error", None):  # A bad Row may hide a hand.
            raise item.error
        if is_table(item) and (not isinstance(item, str) or os.path.isfile(item)):
            yield from puzzles_in(item)
        elif hasattr(item, "numbers"):
            yield item.numbers, item.target
        elif _is_pair(item):
            yield item
        elif _is_hand(item):
            yield item, NO_TARGET
        else:
            yield from puzzles_in(item)


def _items(held: Any) -> Iterable[Any]:
    if isinstance(held, Mapping):  # The splits of a data set.
        return held.values()
    if not is_table(held):
        if not isinstance(held, Iterable):
            raise bad_argument("exclude", "rows or puzzles", held)
        rest = iter(held)
        first = list(islice(rest, 1))
        items = held = chain(first, rest)
        if not first or is_table(first[0]) or not isinstance(first[0], Mapping):
            return items
    return read(held, target=NO_TARGET)


def _is_pair(item: Any) -> bool:
    has_two = isinstance(item, (tuple, list)) and len(item) == 2
    return (
        has_two and isinstance(item[0], Iterable) and isinstance(item[1], (Real, str))
    )


def _is_hand(item: Any) -> bool:
    is_list = isinstance(item, Iterable) and not isinstance(item, Iterator)
    return is_list and isinstance(next(iter(item), None), (Real, str))
