"""What all subjects share: numbers, errors, and how the engine fills in records."""

from __future__ import annotations

import json
import re
import warnings
from dataclasses import MISSING, Field, dataclass, field, fields
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, TypeVar, Union, cast

from make24 import _engine

Number = Union[int, Fraction]

# For the engine. Making a Fraction takes longer than solving a puzzle, and the same ones recur.
fraction = lru_cache(maxsize=4096)(Fraction)


_Class = TypeVar("_Class", bound=type)
_RECORDS: dict[str, type] = {}


def record(kind: _Class) -> _Class:
    """Give a dataclass slots, as Python 3.10 would, and let the engine make it by name.

    A pickle holds the fields in order, so one that a release adds comes last and has a
    default.
    """
    slots = tuple(member.name for member in fields(kind))
    replaced = (*slots, "__dict__", "__weakref__")
    body = {name: value for name, value in vars(kind).items() if name not in replaced}
    body.update(__slots__=slots, __getstate__=_values, __setstate__=_restore)
    _RECORDS[kind.__name__] = type(kind.__name__, (), body)
    return cast(_Class, _RECORDS[kind.__name__])


def _values(self: Any) -> list[object]:
    return [getattr(self, name) for name in self.__slots__]


def _restore(self: Any, state: list[object]) -> None:
    defaults = map(_default, fields(self)[len(state) :])
    for name, value in zip(self.__slots__, [*state, *defaults]):
        object.__setattr__(self, name, value)


def _default(member: Field[object]) -> object:
    factory = member.default_factory
    return member.default if factory is MISSING else factory()


def layout(name: str) -> tuple[type, list[tuple[str, str]], dict[str, object]]:
    """For the engine: the class, its slots by the engine's names, and their defaults."""
    members = fields(_RECORDS[name])
    slots = [(member.name.strip("_"), member.name) for member in members]
    defaults = {m.name: m.default for m in members if m.default is not MISSING}
    return _RECORDS[name], slots, defaults


@record
@dataclass(frozen=True)
class Radical:
    """An exact irrational value: `sign` times `radicand` under `depth` square roots.

    str() gives such as `sqrt(48)` or `-sqrt(sqrt(3/2))`. The engine gives the least
    depth, so its equal values compare equal. float() gives an approximation.
    """

    radicand: Number
    depth: int = 1
    sign: int = 1

    def __str__(self) -> str:
        minus = "-" if self.sign < 0 else ""
        return f"{minus}{'sqrt(' * self.depth}{self.radicand}{')' * self.depth}"

    def __float__(self) -> float:
        return float(approximate(self))


# What a step can give.
Value = Union[Number, Radical]


def approximate(value: Radical) -> Decimal:
    """To 30 digits. A radicand may be far past the range of a float."""
    context = Context(prec=30)
    size = context.divide(value.radicand.numerator, value.radicand.denominator)
    for _ in range(value.depth):
        size = context.sqrt(size)
    return size.copy_sign(value.sign)


def read_value(text: str) -> Value:
    """For the engine: a value that is irrational, or too long for 64 bits."""
    depth = text.count("sqrt(")
    if depth == 0:
        return long_number(text)
    radicand = text.rpartition("(")[2].rstrip(")")
    return Radical(long_number(radicand), depth, -1 if text.startswith("-") else 1)


def long_number(text: str) -> Number:
    """Read `a` or `a/b` through Decimal, since int() refuses text past 4,300 digits."""
    terms = [int(Decimal(term)) for term in text.split("/")]
    return terms[0] if len(terms) == 1 else Fraction(terms[0], terms[1])


from_json = json.JSONDecoder(parse_int=long_number).decode

_FLAG = re.compile(r"(?<= )--(digits|wide|target-last)\b")
_OPTION = re.compile(r"(?<= )--([a-z]+-field|target|encoding|format|keep|game|large)\b")


def with_keywords(message: str) -> str:
    """The library's advice names the command's options, and ours names keywords."""
    message = _FLAG.sub(lambda found: found[1].replace("-", "_") + "=True", message)
    return _OPTION.sub(lambda found: f"`{found[1].replace('-', '_')}`", message)


def warn(note: str) -> None:
    """Pass a note of the file reader on to whoever called read()."""
    warnings.warn(with_keywords(note), stacklevel=3)


def bad_argument(name: str, wanted: str, value: object) -> InputError:
    shown = f"{value!r:.60}"
    message = f"expected {wanted} for {name}, but got {shown}"
    return InputError(message, "bad_argument", {"name": name, "text": shown})


def conflict(choice: str, other: str, message: str) -> InputError:
    return InputError(
        message, "conflicting_options", {"choice": choice, "other": other}
    )


class InputError(ValueError):
    """Bad input. docs/errors.md lists each `code`, and the `values` that it states."""

    def __init__(
        self,
        message: str,
        code: str = "bad_input",
        values: dict[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.values = values or {}


class BudgetError(Exception):
    """The question is undecided. This never means "no solution", or a wrong answer.

    `cause` is "time" or "memory" if that ran out. It is "arithmetic" for an answer that
    breaks no rule, but cannot be calculated exactly in any budget.
    """

    def __init__(
        self, message: str, cause: Literal["time", "memory", "arithmetic"] = "time"
    ) -> None:
        super().__init__(message)
        self.cause = cause


@record
@dataclass(frozen=True)
class Step:
    """One operation; str() gives such as `3 - (8/3) = 1/3`."""

    left: Value
    op: str
    right: Value | None  # None if `op` has one operand, as "!" and "sqrt" have.
    result: Value
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


@record
@dataclass(frozen=True)
class Solution:
    """An expression and its value; str() gives the expression.

    `max_value` and `scope` are the search_bound() and the scope_of_proof() within which
    it was sought: with `fewest=True`, no solution within them uses fewer numbers.
    """

    expression: str
    value: Number
    _postfix: tuple[Number | str, ...] = field(repr=False)
    max_value: int | None = field(default=None, repr=False, compare=False)
    scope: str = field(default="", repr=False, compare=False)

    @property
    def cards_used(self) -> int:
        """How many of the numbers it uses: with `fewest=True`, as few as can be."""
        return sum(not isinstance(item, str) for item in self._postfix)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The operations in order of evaluation, but for roots that are irrational."""
        return _engine.steps(self._postfix)

    def __str__(self) -> str:
        return self.expression


# Stored pickles name the next two in _check, and Details in this module.
@record
@dataclass(frozen=True)
class Cause:
    """A reason as data. make24/cause.hpp lists each `code` and the fields it sets."""

    code: str
    step: int
    position: int | None
    text: str
    value: Value | None
    expected: Value | None
    unused: tuple[Value, ...]
    overused: tuple[Value, ...]
    unknown: tuple[Value, ...]
    partly_used: tuple[Value, ...] = ()


@record
@dataclass(frozen=True)
class TracedStep:
    """A step of an answer, and whether the target is `reachable` from what is `left`.

    In a search, `from_` is the step, from 1, whose position it continues (0 for the
    start), and `left_ok` says whether its own note of what is left is true.
    """

    text: str
    valid: bool
    reachable: bool
    left: tuple[Value, ...]
    reason: str
    cause: Cause
    from_: int = 0
    left_ok: bool | None = None


@record
@dataclass(frozen=True)
class Details:
    """The part of a CheckResult that is made only when it is asked for."""

    reason: str
    value: Value | None
    answer: str
    cause: Cause
    steps: tuple[TracedStep, ...]
    first_wrong_step: int | None
