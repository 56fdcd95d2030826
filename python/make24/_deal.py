"""Dealing puzzles, and counting those of a deck."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from make24 import _engine
from make24._arguments import Deck, Options, Span, Unpack, keywords_of
from make24._exclude import NO_TARGET, Exclusions, Pair, puzzles_in
from make24._results import Number, Solution, record


@record
@dataclass(frozen=True)
class Deal:
    """A dealt puzzle.

    If it is impossible within `scope`, its solution, difficulty and level are None.
    """

    index: int
    numbers: tuple[Number, ...]
    target: Number
    solution: Solution | None
    difficulty: float | None
    level: str | None
    scope: str = field(default="", repr=False, compare=False)


@record
@dataclass(frozen=True)
class CensusRow:
    """A hand, and how many of the targets it makes."""

    numbers: tuple[Number, ...]
    solvable: int


@record
@dataclass(frozen=True)
class Census:
    """`puzzles` is hands times targets; `perfect` hands make every target.

    `scope` is the scope_of_proof() within which the other puzzles have no solution.
    """

    hands: int
    puzzles: int
    solvable: int
    perfect: int
    rows: tuple[CensusRow, ...] = field(repr=False)
    scope: str = field(default="", repr=False, compare=False)


def census(
    deck: Deck = "1..13",
    target: Span = 24,
    *,
    cards: int | None = None,
    copies: int | None = None,
    rows: bool = False,
    shard: tuple[int, int] | str | None = None,
    **options: Unpack[Options],
) -> Census:
    """Decide every hand of a deck for every target.

    deck, cards, copies: as for deal().
    rows: keep a row for each hand.
    shard: (i, n) or "i/n", for only part i, from 0, of n parts of about equal work.
        The counts of the parts add up to the whole.
    """
    if isinstance(shard, (tuple, list)):
        shard = "/".join(map(str, shard))
    shard = "0/1" if shard is None else shard
    return _engine.census(keywords_of(locals()))


def deal(
    count: int = 1,
    *,
    seed: int = 0,
    start: int = 0,
    rising: bool = False,
    game: str | None = None,
    deck: Deck | None = None,
    cards: Span | None = None,
    copies: int | None = None,
    large: int | None = None,
    target: Span | None = None,
    level: str | None = None,
    percentile: Span | tuple[int, int] | None = None,
    needs: str | None = None,
    needs_fractions: bool | None = None,
    unique: bool = False,
    unsolvable: float = 0,
    exclude: Exclusions = (),
    exclude_by: Literal["puzzle", "hand"] = "hand",
    **options: Unpack[Options],
) -> list[Deal]:
    """Deal `count` puzzles, from index `start` of the series that the arguments define.

    A seed keeps dealing the same puzzles in every release, and a choice by level
    follows the difficulty model. A request that cannot be met raises InputError,
    whose values say which choice is the cause and what would work.

    rising: the same puzzles, easiest first.
    game: "classic" (the default: four of 1..13 make 24), "krypto", "countdown" or
        "make10". It sets the rules, deck, cards and target; the others override it.
    deck: a range, "krypto", "countdown", or a list of cards and ranges.
    cards: in a hand; from a range, the size is drawn for each puzzle.
    copies: of each card in the deck; unlimited by default for a range.
    large: in Countdown, how many of the four large tiles each hand has.
    target: one, or a range to draw from.
    level: only "easy", "medium", "hard" or "expert" puzzles, on the classic scale.
    percentile: by rank among these very puzzles; "0..25" is their easiest quarter,
        and so are (0, 25) and range(0, 25).
    needs: only puzzles that need at least one of these operators, such as "*/".
    needs_fractions: only puzzles that need a fraction on the way, or only others.
    unique: never the same puzzle at two indexes.
    unsolvable: the share of impossible puzzles, from 0 to 1.
    exclude: puzzles never to deal: a source of read(), such as a file or a Dataset; a
        DatasetDict; or Deals, Rows, hands, pairs (numbers, target) and Datasets.
    exclude_by: "hand" keeps their hands out with any target, "puzzle" just with theirs.
    """
    choices = keywords_of(locals(), but=("rising", "exclude"))
    series = series_of(choices, puzzles_in(exclude))
    return series.deal(start, count, bool(rising))


def series_of(choices: dict[str, Any], excluded: Iterable[Pair]) -> _engine.Series:
    """The engine's dealer for the arguments of deal(). It has their `count` puzzles."""
    band = choices.get("percentile")
    # Ranks are continuous, so a band reaches up to a range's stop.
    if isinstance(band, range) and band.step == 1:
        band = band.start, band.stop
    if isinstance(band, (tuple, list)) and len(band) == 2:
        band = f"{band[0]}..{band[1]}"
    return _engine.Series({**choices, "percentile": band}, excluded, NO_TARGET)
