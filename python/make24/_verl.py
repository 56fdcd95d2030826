"""The reward functions for verl."""

from __future__ import annotations

import json
import re
import sys
import warnings
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import repeat
from numbers import Real
from typing import Any, Union

from make24._arguments import Hand, NumberLike
from make24._grading import (
    RULES_FIELD,
    Grade,
    grade,
    is_missing,
    names_its_target,
    puzzle_fields,
    refuse_other_targets,
    rules_in,
)
from make24._read import find_field
from make24._results import InputError

Truth = Union[Mapping[str, Any], Hand]

OTHER_TASK = "other_task"
_OWN_SOURCES = ("make24", "countdown", "", None)
_WRITTEN_HAND = re.compile(r"\d+( \d+){2,}( ?= ?\d+)?")
# What verl passes beside the reply and its puzzle.
_UNUSED = ("reward_router_address", "reward_model_tokenizer")


def compute_score(*row: Any, **settings: Any) -> Any:
    """reward() for verl's `custom_reward_function`; `reward_kwargs` are its settings.

    It takes `data_source`, `solution_str`, `ground_truth` and `extra_info`, and returns
    a float; or their plurals, and returns a list.

    ground_truth: {"numbers": [3, 3, 8, 8], "target": 24}, the same as JSON, or a hand.
        A row of another task gets verl's own score, or 0.0 if verl has none for it.
    target: serves a puzzle that has none.
    """
    if "solution_strs" in settings:
        return [graded.score for graded in _grade_batch(**settings)]
    return _grade_row(*row, **settings).score


def compute_score_dict(*row: Any, **settings: Any) -> Any:
    """As compute_score(), but a dict: the `score`, `acc` (1.0 or 0.0) and `verdict`.

    Given a bare score, verl logs it as accuracy, credits and all.
    """
    if "solution_strs" in settings:
        return [_as_dict(graded) for graded in _grade_batch(**settings)]
    return _as_dict(_grade_row(*row, **settings))


def _as_dict(graded: Grade) -> dict[str, float | str]:
    is_paid_by_verl = graded.verdict == OTHER_TASK and graded.score >= 1
    is_right = is_paid_by_verl or graded.verdict == "correct"
    return {"score": graded.score, "acc": float(is_right), "verdict": graded.verdict}


def _grade_batch(
    solution_strs: Collection[str],
    ground_truths: Collection[Truth],
    data_sources: Iterable[object] = repeat(None),
    extra_infos: Iterable[object] = repeat(None),
    **settings: Any,
) -> list[Grade]:
    if len(solution_strs) != len(ground_truths):
        raise InputError("expected a ground truth for each reply")
    rows = zip(data_sources, solution_strs, ground_truths, extra_infos)
    return [_grade_row(*row, **settings) for row in rows]


def _grade_row(
    data_source: Any,
    solution_str: str,
    ground_truth: Any,
    extra_info: object = None,
    **settings: Any,
) -> Grade:
    for name in _UNUSED:
        settings.pop(name, None)
    truth = decoded(ground_truth)
    if data_source not in _OWN_SOURCES:
        # verl is asked first, since the answer to one of its tasks may read as a hand.
        score = _verls_score(data_source, solution_str, ground_truth, extra_info)
        if score is not None:
            return Grade(score, OTHER_TASK)
        if not _is_puzzle(truth):
            message = f"rows of {data_source!r} get 0.0: they hold no puzzle"
            warnings.warn(message, stacklevel=3)
            return Grade(0.0, OTHER_TASK)
    return grade_truth(solution_str, truth, extra_info, **settings)


def _verls_score(*row: object) -> float | None:
    """None if verl is not running, or has no scorer for the row's task."""
    scorers = sys.modules.get("verl.utils.reward_score")
    if scorers is None:
        return None
    try:
        score = scorers.default_compute_score(*row)
    except NotImplementedError:
        return None
    return float(score["score"] if isinstance(score, Mapping) else score)


def _is_puzzle(truth: Any) -> bool:
    """Text such as `72` or `(3, 4)` is the answer to some other question."""
    if isinstance(truth, Mapping):
        field = find_field(truth, "numbers")
        return field is not None and not is_missing(truth[field])
    if isinstance(truth, str):
        return _WRITTEN_HAND.fullmatch(truth) is not None
    is_list = isinstance(truth, Collection) and len(truth) > 1
    return is_list and all(isinstance(card, Real) for card in truth)


def decoded(truth: Any) -> Any:
    """A `ground_truth` may be stored as JSON."""
    if isinstance(truth, str) and truth.lstrip().startswith("{"):
        with suppress(json.JSONDecodeError):
            return json.loads(truth)
    return truth


def grade_truth(
    reply: str,
    truth: Any,
    extra_info: object = None,
    target: NumberLike | None = None,
    **settings: Any,
) -> Grade:
    """The grade of a reply to the puzzle in a decoded() `ground_truth`."""
    hand = truth
    fields: Mapping[str, Any] = {}
    target_field = None
    if isinstance(truth, Mapping):
        fields = truth
        numbers_field, target_field = puzzle_fields(tuple(fields))
        hand = fields[numbers_field]
    if target_field is not None and not is_missing(fields[target_field]):
        target = fields[target_field]
    if target is None and not names_its_target(hand):
        if target_field is not None:
            raise InputError(f"{target_field!r} is empty: pass target= for such rows")
        advice = "put it in the ground truth as 'target', or pass target=24"
        refuse_other_targets({**fields, "extra_info": extra_info}, advice)
    settings = {**rules_in(fields.get(RULES_FIELD)), **settings}
    return grade(reply, hand, 24 if target is None else target, **settings)
