from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from typing import Any

import pyarrow.parquet
import pytest

import make24
from make24.rewards import TrlReward, compute_score_dict

TASK: Any = {"deck": "1..20", "target": "1..99", "cards": "3..4"}


def hands_of(split: Any) -> set[tuple[int, ...]]:
    return {tuple(sorted(hand)) for hand in split["numbers"]}


def puzzles_of(split: Any) -> set[tuple[int, ...]]:
    return {(*sorted(row["numbers"]), row["target"]) for row in split.to_list()}


def test_the_splits_share_no_hand_and_repeat_no_puzzle() -> None:
    data = make24.dataset(10_050, 300, seed=3, **TASK)
    assert not hands_of(data["train"]) & hands_of(data["test"])
    assert [len(puzzles_of(split)) for split in data.values()] == [10_050, 300]
    assert list(data["train"]["index"]) == list(range(10_050))
    dealt = make24.deal(300, seed=3, unique=True, **TASK)
    assert list(data["test"]["numbers"]) == [list(p.numbers) for p in dealt]

    loose = make24.dataset(3000, 300, seed=3, exclude_by="puzzle", **TASK)
    assert loose["test"].to_list() == data["test"].to_list()
    assert hands_of(loose["train"]) & hands_of(loose["test"])
    assert not puzzles_of(loose["train"]) & puzzles_of(loose["test"])


def test_exclusions_bind_both_splits() -> None:
    others = make24.deal(400, deck="1..10", unique=True)
    data = make24.dataset(100, 66, deck="1..10", exclude=iter(others))
    seen = hands_of(data["train"]) | hands_of(data["test"])
    assert len(seen | {tuple(sorted(p.numbers)) for p in others}) == 566
    with pytest.raises(make24.InputError) as refusal:
        make24.dataset(101, 66, deck="1..10", exclude=others)
    assert refusal.value.code == "too_few_puzzles"


@pytest.mark.parametrize("deck", ["1..9", ["1/2", range(1, 13)]])
def test_both_layouts_go_through_parquet_to_their_rewards(
    deck: Any, tmp_path: Path
) -> None:
    def rows_in(layout: Any) -> Any:
        data = make24.dataset(40, 0, layout=layout, deck=deck, cards=3, unsolvable=0.25)
        assert list(data) == ["train"]
        data["train"].to_parquet(tmp_path / layout)
        return pyarrow.parquet.read_table(tmp_path / layout)

    def reply(solution: str | None) -> str:
        return f"<answer>{solution or 'no solution'}</answer>"

    columns = rows_in("trl").to_pydict()
    assert None in columns["solution"]
    assert "no solution" in columns["prompt"][0][0]["content"]
    replies = list(map(reply, columns["solution"]))
    assert TrlReward(extract="strict")(replies, **columns) == [1] * 40
    for row, prompt in zip(rows_in("verl").to_pylist(), columns["prompt"], strict=True):
        assert (row["prompt"], row["extra_info"]["split"]) == (prompt, "train")
        answer = reply(row["extra_info"]["solution"])
        truth = row["reward_model"]["ground_truth"]
        assert compute_score_dict(row["data_source"], answer, truth)["acc"] == 1


def test_a_prompt_states_the_puzzle_and_its_rules(tmp_path: Path) -> None:
    def first(**arguments: Any) -> Any:
        return make24.dataset(1, 0, chat=False, **arguments)["train"][0]

    row = first(ops="+*", directory=tmp_path / "rows")
    assert len(list(tmp_path.glob("rows/*/train.arrow"))) == 1
    assert (
        f"24 from the numbers {', '.join(map(str, row['numbers']))}." in row["prompt"]
    )
    assert "exactly once, with + * and brackets. Think" in row["prompt"]
    rules = first(game="countdown", prompt="{rules}")["prompt"]
    assert "at most once" in rules and "whole number" in rules
    assert first(prompt=lambda puzzle: f"{puzzle.target}?")["prompt"] == "24?"


def test_bad_arguments_are_named() -> None:
    cases: list[Any] = [{"layout": "csv"}, {"decks": 1}, {"count": 1}, {"test": -1}]
    for arguments, word in zip(cases, ["layout", "decks", "count", "-1"], strict=True):
        with pytest.raises((ValueError, TypeError), match=word):
            make24.dataset(**arguments)


def test_a_bad_prompt_or_seed_is_named() -> None:
    with pytest.raises(make24.InputError, match="braces must be doubled"):
        make24.dataset(prompt='Reply as {"answer": ...}, to make {target}')
    with pytest.raises(make24.InputError, match="for seed, but got -1$"):
        make24.dataset(seed=-1)


def test_the_package_works_without_the_extra() -> None:
    code = "import sys; sys.modules['datasets'] = None; import make24; make24.dataset()"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert b"needs: pip install datasets" in run.stderr.splitlines()[-1]
