r"""A taskset for Prime Intellect's verifiers, in its v1 API.

PYTHONPATH=examples uv run eval verifiers-env --env.agent.runtime.type subprocess \
    --client.base-url URL --client.api-key-var OPENAI_API_KEY --model MODEL --no-push
"""

# verifiers has no types where it is not installed.
# mypy: allow-subclassing-any, allow-untyped-decorators

from __future__ import annotations

from typing import Any, Literal

import verifiers.v1 as vf
from verifiers.v1.harnesses.null import NullHarness

import make24
from make24.rewards import reward

# An exported harness is the default. Otherwise the model gets a shell, and can run a solver.
__all__ = ["Make24Taskset", "NullHarness"]


class Make24Data(vf.TaskData):
    numbers: list[int | str]
    target: int | str
    rules: str


class Make24Task(vf.Task[Make24Data]):
    @vf.reward
    async def correct(self, trace: vf.Trace) -> float:
        # A server may pass cut-off reasoning off as the reply, with no tag to show it.
        if trace.is_truncated:
            return 0.0
        # This reply is finished, so words may follow its answer.
        puzzle = self.data.numbers, self.data.target
        return reward(trace.last_reply, *puzzle, extract=True, rules=self.data.rules)


class Make24Config(vf.TasksetConfig):
    """Set as --env.taskset.split and so on. The rest are as in make24.dataset()."""

    split: Literal["train", "test"] = "test"
    train: int = 1000
    test: int = 300
    seed: int = 0
    deck: str = "1..13"
    cards: int | str = 4
    target: int | str = 24
    needs: str | None = None
    unsolvable: float = 0
    rules: str = "classic"


class Make24Taskset(vf.Taskset[Make24Task, Make24Config]):
    def load(self) -> list[Make24Task]:
        own = Make24Config.model_fields.keys() - vf.TasksetConfig.model_fields.keys()
        choices: dict[str, Any] = self.config.model_dump(include=own, exclude_none=True)
        split = choices.pop("split")
        # The test split does not depend on the other, for which puzzles may run out.
        if split == "test":
            choices["train"] = 0
        return [
            Make24Task(
                Make24Data(
                    idx=index,
                    prompt=row["prompt"],
                    numbers=row["numbers"],
                    target=row["target"],
                    rules=self.config.rules,
                ),
                self.config.task,
            )
            for index, row in enumerate(make24.dataset(chat=False, **choices)[split])
        ]
