"""Totals over many verdicts."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, Union, overload

from make24 import _engine
from make24._arguments import EachTarget, Hand, Options, Unpack
from make24._check import Verdict
from make24._results import record

Groups = Union[Iterable[Hashable], Literal["puzzle", "cards"]]


@record
@dataclass(frozen=True)
class Summary:
    """Totals over many answers. `pass_at` maps k to pass@k.

    `interval` is the 95% interval for `accuracy`, and `pass_at_interval` maps k to that
    for pass@k. Both take the answers to one puzzle as one cluster.
    `undecided` answers count as not correct, and are in none of the `counts`.
    """

    answers: int
    puzzles: int
    accuracy: float
    counts: dict[Verdict, int]
    pass_at: dict[int, float]
    interval: tuple[float, float] = (0.0, 1.0)
    pass_at_interval: dict[int, tuple[float, float]] = field(default_factory=dict)
    undecided: int = 0


@overload
def summarize(
    verdicts: Iterable[str],
    hands: Iterable[Hand],
    target: EachTarget = 24,
    *,
    k: int | Iterable[int] | None = None,
    group_by: None = None,
    **options: Unpack[Options],
) -> Summary: ...


@overload
def summarize(
    verdicts: Iterable[str],
    hands: Iterable[Hand],
    target: EachTarget = 24,
    *,
    k: int | Iterable[int] | None = None,
    group_by: Groups,
    **options: Unpack[Options],
) -> dict[Any, Summary]: ...


def summarize(
    verdicts: Iterable[str],
    hands: Iterable[Hand],
    target: EachTarget = 24,
    *,
    k: int | Iterable[int] | None = None,
    group_by: Groups | None = None,
    **options: Unpack[Options],
) -> Summary | dict[Any, Summary]:
    """Accuracy with its interval, counts and pass@k, from each verdict and its hand.

    k: one value or several; by default the usual ones, if a puzzle has several answers.
        It is an error if a puzzle has fewer than k.
    group_by: a value for each answer, such as its model or level; or "cards", for how
        many there are; or "puzzle", for text such as "3 3 8 8 = 24". The result is
        then a dict with a Summary for each value, in the order of first appearance.
    """
    if group_by is not None and not isinstance(group_by, str):
        group_by = map(_plain, group_by)
    if k is not None:
        k = list(k) if isinstance(k, Iterable) else [k]
    totals = _engine.summarize(verdicts, hands, target, group_by, options)
    summaries = {group: _summary(part.fields(k)) for group, part in totals.items()}
    return summaries[None] if group_by is None else summaries


def _plain(value: Any) -> Hashable:
    """A list as a tuple, and NaN, which stands for a missing value, as None."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list):
        return tuple(map(_plain, value))
    return None if value != value else value  # noqa: PLR0124


def _summary(fields: dict[str, Any]) -> Summary:
    return Summary(
        answers=fields["answers"],
        puzzles=fields["puzzles"],
        accuracy=fields["accuracy"],
        counts={Verdict(name): count for name, count in fields["verdicts"].items()},
        pass_at={int(k): share for k, share in fields["pass_at"].items()},
        interval=fields["interval"],
        pass_at_interval={int(k): v for k, v in fields["pass_at_interval"].items()},
        undecided=fields["undecided"],
    )
