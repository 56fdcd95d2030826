"""The reward functions for verl, and for TinyZero, which is built on an early verl."""

import json
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, overload

from make24._arguments import Hand, NumberLike
from make24._grading import (
    Grade,
    grade,
    is_missing,
    names_its_target,
    puzzle_fields,
    text_of,
    warn_of_other_targets,
)
from make24._results import InputError

Truth: TypeAlias = Mapping[str, Any] | Hand

# What verl passes beside the reply and its puzzle.
_UNUSED = (
    "data_sources",
    "reward_router_address",
    "reward_model_tokenizer",
)
_ABSENT: Any = object()


@overload
def compute_score(
    *, solution_strs: Iterable[str], ground_truths: Iterable[Truth], **settings: Any
) -> list[float]: ...


@overload
def compute_score(
    data_source: object = ...,
    solution_str: str | Truth = ...,
    ground_truth: Truth = ...,
    extra_info: object = ...,
    *more: float,
    **settings: Any,
) -> float: ...


def compute_score(
    data_source: Any = _ABSENT,
    solution_str: Any = _ABSENT,
    ground_truth: Any = _ABSENT,
    extra_info: Any = _ABSENT,
    *more: float,
    **settings: Any,
) -> float | list[float]:
    """reward() for verl's `custom_reward_function`; `reward_kwargs` are its settings.

    ground_truth: {"numbers": [3, 3, 8, 8], "target": 24}, the same as JSON, or a hand.
    With `solution_strs` and `ground_truths`, as verl's batch manager passes them, it
    returns a list. With no `data_source` it is tinyzero_score(), though with no credit
    for format unless that is asked for. `target` serves a puzzle that has none.
    """
    if "solution_strs" in settings:
        return [graded.score for graded in _grade_batch(**settings)]
    # In TinyZero's order the puzzle comes second, where verl has the reply.
    lacks_source = data_source is _ABSENT or ground_truth is _ABSENT
    if not (lacks_source or more or isinstance(solution_str, Mapping)):
        return _grade(solution_str, ground_truth, extra_info, **settings).score
    arguments = data_source, solution_str, ground_truth, extra_info, *more
    given = [argument for argument in arguments if argument is not _ABSENT]
    if len(given) < 4:
        settings.setdefault("format_score", settings.pop("format_credit", 0))
    return tinyzero_score(*given, **settings)


def compute_score_dict(
    data_source: object = None,
    solution_str: Any = _ABSENT,
    ground_truth: Any = _ABSENT,
    extra_info: object = None,
    **settings: Any,
) -> Any:
    """As compute_score(), but a dict: the `score`, `acc` (1.0 or 0.0) and `verdict`.

    Given a bare score, verl logs it as accuracy, credits and all.
    """
    if "solution_strs" in settings:
        return [_as_dict(graded) for graded in _grade_batch(**settings)]
    if solution_str is _ABSENT or ground_truth is _ABSENT:
        raise TypeError("compute_score_dict() needs solution_str and ground_truth")
    return _as_dict(_grade(solution_str, ground_truth, extra_info, **settings))


def tinyzero_score(
    solution_str: str,
    ground_truth: Truth,
    method: str = "strict",
    format_score: float = 0.1,
    score: float = 1.0,
    **settings: Any,
) -> float:
    """In place of TinyZero's countdown.compute_score(), which ignores `method` too.

    TinyZero passes the prompt with the reply, so all up to the first "Assistant:" or
    "<|im_start|>assistant" is dropped. `score` is for a correct answer.
    """
    if not 0 <= format_score < score:
        raise InputError("format_score must be 0 or more, and below score")
    text = text_of(solution_str) or ""
    marks = [mark for mark in ("Assistant:", "<|im_start|>assistant") if mark in text]
    if marks:
        text = text.partition(min(marks, key=text.index))[2]
    share = format_score / score
    earned = _grade(text, ground_truth, format_credit=share, **settings).score
    return float(format_score if earned == share else earned * score)


def _as_dict(graded: Grade) -> dict[str, float | str]:
    accuracy = float(graded.verdict == "correct")
    return {"score": graded.score, "acc": accuracy, "verdict": graded.verdict}


def _grade_batch(
    solution_strs: Iterable[str],
    ground_truths: Iterable[Truth],
    extra_infos: Iterable[object] | None = None,
    **settings: Any,
) -> list[Grade]:
    rows = zip(solution_strs, ground_truths, strict=True)
    extras = iter(() if extra_infos is None else extra_infos)
    return [_grade(*row, next(extras, None), **settings) for row in rows]


def _grade(
    reply: str,
    truth: Any,
    extra_info: object = None,
    target: NumberLike | None = None,
    **settings: Any,
) -> Grade:
    for name in _UNUSED:
        settings.pop(name, None)
    if isinstance(truth, str) and truth.lstrip().startswith("{"):
        truth = json.loads(truth)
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
            warnings.warn(f"{target_field!r} is empty, so 24 is assumed", stacklevel=3)
        advice = "put it in the ground truth as 'target', or pass target=24"
        warn_of_other_targets({**fields, "extra_info": extra_info}, advice)
    return grade(reply, hand, 24 if target is None else target, **settings)
