"""Dealt puzzles as Arrow files, a column at a time. Only dataset() imports this."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from make24._deal import Deal
from make24._grading import RULES_FIELD


@dataclass(frozen=True)
class Table:
    layout: str
    chat: bool
    fractions: bool  # Then the numbers and the target are text, such as "1/2".
    rules: str  # The options for a reward, as JSON.
    prompt_for: Callable[[Deal], str]

    def write(self, path: str, split: str, blocks: Iterable[list[Deal]]) -> None:
        with pa.ipc.new_stream(path, self._batch([], split).schema) as stream:
            for block in blocks:
                stream.write_batch(self._batch(block, split))

    def _batch(self, block: list[Deal], split: str) -> Any:
        def constant(text: str) -> Any:
            return pa.repeat(pa.scalar(text), len(block))

        prompts = pa.array(map(self.prompt_for, block), pa.string(), size=len(block))
        if self.chat:
            messages = _records({"role": constant("user"), "content": prompts})
            prompts = pa.ListArray.from_arrays(range(len(block) + 1), messages)
        solutions = [p.solution and p.solution.expression for p in block]
        notes = {
            "index": pa.array([p.index for p in block], pa.int64()),
            "solution": pa.array(solutions, pa.string()),
            "difficulty": pa.array([p.difficulty for p in block], pa.float64()),
            "level": pa.array([p.level for p in block], pa.string()),
        }
        puzzle = {**self._puzzle_columns(block), RULES_FIELD: constant(self.rules)}
        if self.layout == "trl":
            return pa.RecordBatch.from_pydict({"prompt": prompts, **puzzle, **notes})
        truth = {"style": constant("rule"), "ground_truth": _records(puzzle)}
        return pa.RecordBatch.from_pydict(
            {
                "data_source": constant("make24"),
                "prompt": prompts,
                "ability": constant("math"),
                "reward_model": _records(truth),
                "extra_info": _records({"split": constant(split), **notes}),
            }
        )

    def _puzzle_columns(self, block: list[Deal]) -> dict[str, Any]:
        hands: list[Any] = [p.numbers for p in block]
        targets: list[Any] = [p.target for p in block]
        if self.fractions:
            hands = [list(map(str, hand)) for hand in hands]
            targets = list(map(str, targets))
        kind = pa.string() if self.fractions else pa.int64()
        return {
            "numbers": pa.array(hands, pa.list_(kind)),
            "target": pa.array(targets, kind),
        }


def _records(columns: dict[str, Any]) -> Any:
    return pa.StructArray.from_arrays(list(columns.values()), list(columns))
