"""The reward function for TRL's trainers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import repeat
from typing import Any

from make24._arguments import NumberLike
from make24._check import Verdict
from make24._grading import (
    RULES_FIELD,
    Grade,
    Reply,
    grade,
    is_missing,
    names_its_target,
    puzzle_fields,
    refuse_other_targets,
    rules_in,
)
from make24._results import InputError

# What the trainer passes beside the data set's columns.
_NOT_COLUMNS = (
    "prompts",
    "completion_ids",
    "trainer_state",
    "environments",
    "log_extra",
    "log_metric",
)


class TrlReward:
    """reward() for the `reward_funcs` of TRL's GRPOTrainer.

    A row whose numbers are None belongs to another task, and gets None. A prompt that
    ends in <think> implies in_reasoning=True.

    numbers_column, target_column: by default found by name, as in a file.
    target: for rows with none. By default 24 if there is no target column, unless
        another column may hold it, which is an error.
    name: what the trainer logs it under; by default "make24" and the arguments given.
    settings: the keyword arguments of reward().
    """

    __module__ = "make24.rewards"
    _target: NumberLike | None = None

    def __init__(
        self,
        *,
        numbers_column: str | None = None,
        target_column: str | None = None,
        target: NumberLike | None = None,
        name: str | None = None,
        **settings: Any,
    ) -> None:
        # A bad setting fails now, not during training.
        grade("", [24], 24 if target is None else target, **settings)
        self._columns = numbers_column, target_column
        self._target = target
        self._settings = settings
        columns = {"numbers_column": numbers_column, "target_column": target_column}
        self.__name__ = name or _name_for({**columns, "target": target, **settings})

    def __call__(
        self, completions: Sequence[Reply], **columns: Any
    ) -> list[float | None]:
        """The reward of each completion. TRL passes every argument by keyword."""
        data = {key: columns[key] for key in columns if key not in _NOT_COLUMNS}
        hands, targets = self._puzzles(data)
        prompts = columns.get("prompts")
        if prompts is None:
            prompts = [None] * len(completions)
        if not len(completions) == len(hands) == len(targets) == len(prompts):
            message = (
                f"expected a value in each column for {len(completions)} completions"
            )
            raise InputError(message)
        rules = data.get(RULES_FIELD, repeat(None))
        grades = list(map(self._grade, prompts, completions, hands, targets, rules))
        self._log(grades, columns)
        return [None if graded is None else graded.score for graded in grades]

    def _grade(
        self, prompt: object, reply: Reply, hand: Any, target: Any, rules: Any
    ) -> Grade | None:
        if is_missing(hand):
            return None
        if is_missing(target):
            message = f"the target of {hand} is {target}: pass target= for such rows"
            raise InputError(message)
        settings = {**rules_in(rules), **self._settings}
        if _opens_reasoning(prompt):
            settings = {"in_reasoning": True, **settings}
        return grade(reply, hand, target, **settings)

    def _puzzles(self, data: Mapping[str, Any]) -> tuple[Any, Any]:
        numbers_column, target_column = puzzle_fields(tuple(data), *self._columns)
        hands = data[numbers_column]
        if target_column is not None:
            targets = data[target_column]
            if self._target is not None:
                targets = [self._target if is_missing(t) else t for t in targets]
            return hands, targets
        if self._target is not None:
            return hands, [self._target] * len(hands)
        advice = "pass target_column=, or target=24"
        refuse_other_targets(_values_beside(hands, data), advice)
        return hands, [24] * len(hands)

    def _log(self, grades: list[Grade | None], trainer: Mapping[str, Any]) -> None:
        verdicts = [None if graded is None else graded.verdict for graded in grades]
        if callable(log_metric := trainer.get("log_metric")):
            counts = Counter(verdicts)
            # Zeros too: the trainer's processes wait for each other on every name.
            for verdict in map(str, Verdict):
                log_metric(f"{self.__name__}/{verdict}", float(counts[verdict]))
        if callable(log_extra := trainer.get("log_extra")):
            log_extra(f"{self.__name__}/verdict", verdicts)


def _opens_reasoning(prompt: object) -> bool:
    """As text, or in a last message that the assistant is to continue."""
    if isinstance(prompt, list) and prompt and isinstance(prompt[-1], Mapping):
        last = prompt[-1]
        prompt = last.get("content") if last.get("role") == "assistant" else None
    return isinstance(prompt, str) and prompt.rstrip().endswith("<think>")


def _values_beside(hands: Any, data: Mapping[str, Any]) -> dict[str, Any]:
    """Each column's first value in the rows for which 24 is assumed."""
    values = {}
    for name, column in data.items():
        if isinstance(column, (str, Mapping)) or not isinstance(column, Collection):
            continue
        for hand, value in zip(hands, column):
            if not (is_missing(hand) or is_missing(value) or names_its_target(hand)):
                values[name] = value
                break
    return values


def _name_for(arguments: Mapping[str, object]) -> str:
    """Such as `make24_extract-strict`, in characters that loggers take in a name."""
    name = "make24"
    for key, value in sorted(arguments.items()):
        if value is None:
            continue
        text = str(value)
        if key == "ops":
            text = text.translate(str.maketrans("+-*/", "asmd"))
        text = re.sub(r"[^\w.-]", lambda found: f"u{ord(found[0]):x}", text)
        name += f"_{key}-{text}"
    return name
