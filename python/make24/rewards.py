"""Reward functions for reinforcement learning, in the forms of TRL, verl and TinyZero.

For training, pass extract="strict" to any of them.
"""

from make24._arguments import Extract, Hand, NumberLike, OtherOptions
from make24._compat import Unpack
from make24._grading import Reply, grade
from make24._trl import TrlReward
from make24._verl import compute_score, compute_score_dict, tinyzero_score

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
    extract: Extract = True,
    unary_minus: bool = False,
    in_reasoning: bool = False,
    **options: Unpack[OtherOptions],
) -> float:
    """1.0 if the final answer of a reply, as text or as chat messages, is correct.

    A wrong answer gets 0.0 and the credits below, which must add up to less than 1.
    A claim of "no solution" that the budget cannot settle is wrong, with a warning.
    None is an empty reply, and anything else that is not text is an error.

    format_credit: for an answer that is found and can be read.
    distance_credit: divided by 1 + |value - target|, for an answer whose only fault
        is that it misses the target.
    extract: "strict" wants exactly one <answer> with one expression: best for training.
    in_reasoning: the prompt or its chat template opens <think>, so a reply that never
        closes it has no answer.
    """
    # By position: passing keywords on costs as much as judging a reply.
    return grade(
        reply,
        numbers,
        target,
        format_credit,
        distance_credit,
        extract,
        unary_minus,
        in_reasoning,
        **options,
    ).score


trl_reward = TrlReward()
