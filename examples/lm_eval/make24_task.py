"""The puzzles and the grader of make24.yaml, a task for lm-evaluation-harness."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import make24

# Other options of dataset() may change the rules without the grader's knowing.
CHOICES = {"count", "seed", "deck", "cards", "target", "needs", "unsolvable", "rules"}


def load(puzzles: Mapping[str, Any] | None = None, **_: object) -> Any:
    """The test split, as chosen by --metadata '{"puzzles": {"count": 100}}'.

    The harness passes --model_args here too, so a bare `seed` would be the model's.
    """
    choices = {"count": 300, "rules": "classic", **(puzzles or {})}
    if unknown := choices.keys() - CHOICES:
        raise ValueError(f"puzzles takes {sorted(CHOICES)}, not {sorted(unknown)}")
    test = make24.dataset(splits={"test": choices}, chat=False)["test"]
    return {"test": test.add_column("rules", [choices["rules"]] * len(test))}


def grade(doc: Mapping[str, Any], results: Sequence[str | None]) -> dict[str, float]:
    """The metrics of one reply.

    The harness does not say whether a reply was cut off, and may have dropped its </think>.
    So `acc` wants a marked answer that ends the reply or follows </think>. `acc_lenient`
    takes any answer, also one in cut-off reasoning whose <think> was in the prompt.
    """
    reply = [results[0] or ""], [doc["numbers"]], doc["target"]
    # Unlike check(), this gives a verdict on an answer that cannot be calculated.
    [marked] = make24.check_many(*reply, extract="marked", rules=doc["rules"])
    [lenient] = make24.check_many(*reply, extract=True, rules=doc["rules"])
    return {
        "acc": float(marked == "correct"),
        "acc_lenient": float(lenient == "correct"),
        "no_answer": float(marked == "no_answer"),
    }
