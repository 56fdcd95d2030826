"""Reward functions for reinforcement learning, in the forms of TRL, verl and TinyZero."""

from __future__ import annotations

from make24._arguments import Extract, Hand, NumberLike, Options, Unpack
from make24._grading import Reply, grade
from make24._tinyzero import tinyzero_score
from make24._trl import TrlReward
from make24._verl import compute_score, compute_score_dict

__all__ = [
    "TrlReward",
    "compute_score",
    "compute_score_dict",
    "reward",
    "tinyzero_score",
    "trl_reward",
]


def reward(
    reply: Reply,
    numbers: Hand,
    target: NumberLike = 24,
    *,
    format_credit: float = 0,
    distance_credit: float = 0,
    extract: Extract = "marked",
    in_reasoning: bool = False,
    **options: Unpack[Options],
) -> float:
    """1.0 if the final answer of a reply, as text or as chat messages, is correct.

    A wrong answer gets 0.0 and the credits below, which must add up to less than 1.
    An answer that the budget cannot settle is wrong, with a warning. One that
    cannot be calculated exactly, such as `9^9^9^9`, gets 0.0 and no warning.
    None is an empty reply, and anything else that is not text is an error.

    format_credit: for an answer that is found and can be read.
    distance_credit: divided by 1 + |value - target|, for an answer whose only fault
        is that it misses the target.
    extract: "marked" takes a tag, a box or a label, and "strict" exactly one <answer>
        with one expression. With both, the answer must close a reply that shows no end
        of reasoning. True, "tag" and False are as in check().
    in_reasoning: the prompt or its chat template opens <think>, so a text that never
        closes it has no answer, however it ends.
    """
    # By position: passing keywords on costs as much as judging a reply.
    settings = format_credit, distance_credit, extract, in_reasoning
    return grade(reply, numbers, target, *settings, **options).score


trl_reward = TrlReward()
