"""Reward functions for reinforcement learning, with TRL's and verl's signatures."""

import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import make24
from make24._arguments import Extract, Hand, NumberLike, OtherOptions
from make24._compat import Unpack

__all__ = ["TrlReward", "compute_score", "reward", "trl_reward"]

_Reply = str | Sequence[Mapping[str, Any]] | None


def reward(
    reply: _Reply,
    numbers: Hand,
    target: NumberLike = 24,
    *,
    format_credit: float = 0,
    distance_credit: float = 0,
    extract: Extract = True,
    unary_minus: bool = False,
    **options: Unpack[OtherOptions],
) -> float:
    """1.0 if the final answer of a reply, as text or as chat messages, is correct.

    A wrong answer gets 0.0 and the credits below, which must add up to less than 1.
    A claim of "no solution" that the budget cannot settle is wrong, with a warning.

    format_credit: for an answer that is found and can be read.
    distance_credit: divided by 1 + |value - target|, for an answer whose only fault
        is that it misses the target.
    """
    credits = format_credit, distance_credit
    if not (min(credits) >= 0 and sum(credits) < 1):
        raise ValueError(f"the credits {credits} must be 0 or more, and total below 1")
    text = _text_of(reply)
    try:
        result = make24.check(
            text, numbers, target, extract=extract, unary_minus=unary_minus, **options
        )
    except make24.BudgetError as error:
        warnings.warn(f'"no solution" is not rewarded: {error}', stacklevel=2)
        return float(format_credit)
    if result:
        return 1.0
    if result.verdict in (make24.Verdict.NO_ANSWER, make24.Verdict.SYNTAX_ERROR):
        return 0.0
    if distance_credit and (cause := result.cause).code == "not_target":
        assert cause.value is not None and cause.expected is not None
        closeness = 1 / (1 + abs(Fraction(cause.value) - cause.expected))
        return format_credit + distance_credit * float(closeness)
    return float(format_credit)


class TrlReward:
    """reward() for the `reward_funcs` of TRL's GRPOTrainer.

    numbers_column: by default "numbers", "nums" or "puzzles".
    target_column: by default "target", and 24 if the data set has no such column.
    settings: the keyword arguments of reward().
    """

    def __init__(
        self,
        *,
        numbers_column: str | None = None,
        target_column: str | None = None,
        **settings: Any,
    ) -> None:
        reward("", [24], **settings)  # A bad setting fails now, not during training.
        self.__name__ = "make24"  # TRL logs the reward under this name.
        self._columns = numbers_column, target_column
        self._settings = settings

    def __call__(self, completions: Sequence[_Reply], **columns: Any) -> list[float]:
        """The reward of each completion. TRL passes every argument by keyword."""
        hands, targets = _puzzle_fields(columns, *self._columns)
        if targets is None:
            targets = [24] * len(completions)
        rows = zip(completions, hands, targets, strict=True)
        return [reward(*row, **self._settings) for row in rows]


def compute_score(
    data_source: object,
    solution_str: str,
    ground_truth: Mapping[str, Any] | Hand,
    extra_info: object = None,
    *,
    reward_router_address: object = None,
    reward_model_tokenizer: object = None,
    **settings: Any,
) -> float:
    """reward() for verl's `custom_reward_function`; `reward_kwargs` are its settings.

    ground_truth: {"numbers": [3, 3, 8, 8], "target": 24}, the same as JSON, or a hand.
    The other named arguments are those that verl passes, and are not used.
    """
    puzzle: Any = ground_truth
    if isinstance(puzzle, str) and puzzle.lstrip().startswith("{"):
        puzzle = json.loads(puzzle)
    hand, target = (
        _puzzle_fields(puzzle) if isinstance(puzzle, Mapping) else (puzzle, None)
    )
    return reward(solution_str, hand, 24 if target is None else target, **settings)


def _puzzle_fields(
    fields: Mapping[str, Any], numbers: str | None = None, target: str | None = None
) -> tuple[Any, Any]:
    """The numbers and the target, or None for it, by their names in any letter case."""

    def find(names: Iterable[str], required: bool) -> Any:
        for name in names:
            for key in (name, *fields):
                if key in fields and key.lower() == name.lower():
                    return fields[key]
        if required:
            raise ValueError(f"found no {' or '.join(names)} among {list(fields)}")
        return None

    return (
        find([numbers] if numbers else ["numbers", "nums", "puzzles"], True),
        find([target or "target"], target is not None),
    )


def _text_of(reply: _Reply) -> str | None:
    """What the assistant said last: never the words of a user or a tool."""
    if reply is None or isinstance(reply, str):
        return reply
    said = [turn for turn in reply if turn.get("role", "assistant") == "assistant"]
    content = said[-1].get("content") if said else None
    if isinstance(content, list):
        return "".join(part.get("text") or "" for part in content)
    return content


trl_reward = TrlReward()
