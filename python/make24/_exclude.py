"""The puzzles in whatever a user passes as `exclude`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from numbers import Real
from typing import Any, Union

from make24._read import Source, is_table, read
from make24._results import bad_argument

Exclusions = Union[Source, Mapping[str, Source], Iterable[Any]]
Pair = tuple[Any, Any]  # Numbers and a target.


def puzzles_in(held: Any, exclude_by: str) -> Iterator[Pair]:
    for item in _items(held, exclude_by):
        if getattr(item, "error", None):  # A bad Row may hide a hand.
            raise item.error
        if is_table(item) and not isinstance(item, str):
            yield from puzzles_in(item, exclude_by)
        elif hasattr(item, "numbers"):
            yield item.numbers, item.target
        elif _is_pair(item):
            yield item
        elif not _is_hand(item):
            yield from puzzles_in(item, exclude_by)
        elif exclude_by == "hand":
            yield item, 24
        else:
            raise bad_argument("exclude", "a pair (numbers, target)", item)


def _items(held: Any, exclude_by: str) -> Iterable[Any]:
    if isinstance(held, Mapping):  # The splits of a data set.
        return held.values()
    if not is_table(held):
        if not isinstance(held, Iterable):
            raise bad_argument("exclude", "a list of puzzles", held)
        rest = iter(held)
        first = list(islice(rest, 1))
        items = held = chain(first, rest)
        if not first or is_table(first[0]) or not isinstance(first[0], Mapping):
            return items
    # By hand the targets do not matter, so other numbers in a row raise no doubt.
    return read(held, target=24 if exclude_by == "hand" else None)


def _is_pair(item: Any) -> bool:
    has_two = isinstance(item, (tuple, list)) and len(item) == 2
    return has_two and _is_hand(item[0]) and isinstance(item[1], (Real, str))


def _is_hand(item: Any) -> bool:
    is_list = isinstance(item, Iterable) and not isinstance(item, Iterator)
    return is_list and isinstance(next(iter(item), None), (Real, str))
