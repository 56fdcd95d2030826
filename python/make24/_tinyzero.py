"""The reward function of TinyZero's countdown task."""

from __future__ import annotations

import re
from typing import Any

from make24._verl import Truth, decoded, grade_truth

# TinyZero passes the prompt with the reply. The last of these ends that of dataset().
_PROMPT_ENDS = ("Assistant:", "<|im_start|>assistant", "<answer> and </answer>.")
_TAG = re.compile(r"<answer>(.*?)</answer>")
_PLUS_SIGN = re.compile(r"(^|[-+*/(])\s*\+")


def tinyzero_score(
    solution_str: str,
    ground_truth: Truth,
    method: str = "strict",
    format_score: float = 0.1,
    score: float = 1.0,
    **settings: Any,
) -> float:
    """In place of TinyZero's countdown.compute_score(), and with the same scores.

    It differs only where TinyZero pays a wrong answer or refuses a right one. `method`
    has no effect, there or here. `settings` are `target` and the options of the rules.
    """
    prompt_end = next((end for end in _PROMPT_ENDS if end in solution_str), None)
    reply = solution_str.partition(prompt_end)[2] if prompt_end else solution_str
    tags = _TAG.findall(reply.rpartition("\n")[2])
    if tags:
        # Python, which TinyZero calculates with, allows a sign before any operand.
        equation = _PLUS_SIGN.sub(r"\1", tags[-1])
        reply = f"<answer>{equation}</answer>"
    settings = {"extract": "strict" if tags else "tag", "unary_minus": True, **settings}
    if grade_truth(reply, decoded(ground_truth), **settings).verdict == "correct":
        return float(score)
    return float(format_score if tags and prompt_end else 0)
