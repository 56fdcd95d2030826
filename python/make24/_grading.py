"""What the reward functions share: a reply's text, a row's puzzle, and the grade."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Union

from make24 import _engine
from make24._arguments import Extract, Hand, NumberLike, Options, Unpack
from make24._check import VERDICTS, Verdict
from make24._read import find_field, possible_targets
from make24._results import (
    BudgetError,
    InputError,
    Radical,
    Value,
    approximate,
    bad_argument,
)

Reply = Union[str, Sequence[Mapping[str, Any]], None]

# What a chat calls reasoning that it has set apart: a key of a message, or a type of part.
_THOUGHTS = ("reasoning_content", "reasoning", "reasoning_text", "thinking")
# Where a row of dataset() has its rules, since those of splits may differ.
RULES_FIELD = "make24_rules"


class NotTextError(InputError, TypeError):
    """A reply that is neither text nor chat messages."""


class Grade(NamedTuple):
    score: float
    verdict: str


# Plain text, since a Verdict is falsy unless it is correct.
_NAMES = {verdict: str(verdict) for verdict in Verdict}
# The grades that no credit changes.
_SETTLED = {
    Verdict.CORRECT: Grade(1.0, "correct"),
    Verdict.NO_ANSWER: Grade(0.0, "no_answer"),
    Verdict.SYNTAX_ERROR: Grade(0.0, "syntax_error"),
}


def grade(
    reply: Reply,
    numbers: Hand,
    target: NumberLike = 24,
    format_credit: float = 0,
    distance_credit: float = 0,
    extract: Extract = "marked",
    in_reasoning: bool = False,
    **options: Unpack[Options],
) -> Grade:
    """As make24.rewards.reward(), with the verdict."""
    is_negative = format_credit < 0 or distance_credit < 0
    if is_negative or not format_credit + distance_credit < 1:
        credits = format_credit, distance_credit
        raise InputError(f"the credits {credits} must be 0 or more, and total below 1")
    if not isinstance(reply, str):
        reply = text_of(reply, shows_reasoning=bool(extract))
    elif in_reasoning:
        reply = "<think>" + reply
    must_close = bool(in_reasoning) or extract == "strict"
    try:
        checked = _engine.check(
            reply, numbers, target, extract, False, must_close, options
        )
    except BudgetError as error:
        # No budget would help, and a policy may write such answers by the thousand.
        if error.cause == "arithmetic":
            return Grade(0.0, _NAMES[Verdict.UNDECIDED])
        warnings.warn(f"the answer is not rewarded: {error}", stacklevel=3)
        return Grade(float(format_credit), _NAMES[Verdict.UNDECIDED])
    verdict = VERDICTS[checked.verdict]
    if settled := _SETTLED.get(verdict):
        return settled
    score = float(format_credit)
    if distance_credit and (cause := checked.details().cause).code == "not_target":
        assert cause.value is not None and cause.expected is not None
        closeness = 1 / (1 + abs(_fraction(cause.value) - _fraction(cause.expected)))
        score += distance_credit * float(closeness)
    return Grade(score, _NAMES[verdict])


def _fraction(value: Value) -> Fraction:
    return Fraction(approximate(value) if isinstance(value, Radical) else value)


def text_of(reply: object, shows_reasoning: bool) -> str:
    """What the assistant said last: never the words of a user or a tool.

    With `shows_reasoning`, </think> stands for reasoning that a parser has set apart.
    A parser drops an empty block without a trace, so the lack of one proves nothing.
    """
    if reply is None:
        return ""
    said = [m for m in _mappings(reply) if m.get("role", "assistant") == "assistant"]
    message = said[-1] if said else {}
    content = message.get("content")
    if content is None or isinstance(content, str):
        content = [{"text": content}]
    parts = _mappings(content)
    spoken = [part for part in parts if part.get("type") not in _THOUGHTS]
    texts = [part.get("text") or "" for part in spoken]
    if not all(isinstance(text, str) for text in texts):
        raise _not_text(content)
    has_field = any(isinstance(message.get(key), str) for key in _THOUGHTS)
    has_reasoned = has_field or len(spoken) < len(parts)
    return ("</think>" if shows_reasoning and has_reasoned else "") + "".join(texts)


def _mappings(items: object) -> list[Mapping[str, Any]]:
    if not isinstance(items, Iterable) or isinstance(items, (bytes, Mapping)):
        raise _not_text(items)
    listed = list(items)
    if not all(isinstance(item, Mapping) for item in listed):
        raise _not_text(listed)
    return listed


def _not_text(reply: object) -> NotTextError:
    error = bad_argument("reply", "text or chat messages", reply)
    return NotTextError(str(error), error.code, error.values)


def is_missing(value: object) -> bool:
    """None, or the NaN that tables put in an empty cell."""
    return value is None or (isinstance(value, float) and value != value)  # noqa: PLR0124


@lru_cache(maxsize=256)
def rules_in(field: object) -> dict[str, Any]:
    return json.loads(field) if isinstance(field, str) else {}


@lru_cache(maxsize=256)
def puzzle_fields(
    names: tuple[str, ...], numbers: str | None = None, target: str | None = None
) -> tuple[str, str | None]:
    """The fields of the numbers and of the target, as the file reader finds them."""
    numbers_field = _field(names, "numbers", numbers)
    if numbers_field is None:
        raise _no_field("numbers", names)
    return numbers_field, _field(names, "target", target)


def _field(
    names: tuple[str, ...], role: Literal["numbers", "target"], chosen: str | None
) -> str | None:
    if chosen is None:
        return find_field(names, role)
    for name in (chosen, *names):
        if name in names and name.lower() == chosen.lower():
            return name
    raise _no_field(chosen, names)


def _no_field(wanted: str, names: tuple[str, ...]) -> InputError:
    message = f"found no {wanted} among {list(names)}"
    return InputError(message, "no_column", {"name": wanted})


def names_its_target(hand: object) -> bool:
    marks = "=", "->", "＝", "→"
    return isinstance(hand, str) and any(mark in hand for mark in marks)


def refuse_other_targets(row: Mapping[str, Any], advice: str) -> None:
    """Against the wrong target most puzzles are impossible, so giving up would pay."""
    others = possible_targets(row)
    for name, value in row.items():
        if isinstance(value, Mapping) and (inner := find_field(value, "target")):
            others.append(f"{name}.{inner}")
    if others:
        message = f"found no target, but it may be in {others}: {advice}"
        raise InputError(message, "no_column", {"name": "target"})
