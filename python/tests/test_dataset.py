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


def test_no_two_splits_share_a_hand() -> None:
    splits: Any = {
        "easy": {"count": 400, "cards": 3, "ops": "+-", "rising": True},
        "hard": {"count": 300, "cards": 3, "needs": "*/", "prompt": "{target}?"},
        "mixed": 300,
        "validation": 100,
        "test": {"count": 100},
    }
    data = make24.dataset(splits=splits, seed=3, **TASK)
    assert [(name, len(rows)) for name, rows in data.items()] == list(
        zip(splits, [400, 300, 300, 100, 100])
    )
    hands = [hands_of(split) for split in data.values()]
    assert len(set().union(*hands)) == sum(map(len, hands))
    assert {len(hand) for hand in hands[0]} == {3} != {len(hand) for hand in hands[2]}
    assert list(data["easy"]["difficulty"]) == sorted(data["easy"]["difficulty"])
    assert "with + - and" in data["easy"][0]["prompt"][0]["content"]
    assert data["hard"][0]["prompt"][0]["content"].endswith("?")

    fewer = make24.dataset(
        splits={"more": 5, "test": 100, "validation": 100}, seed=3, **TASK
    )
    for name in "test", "validation":
        assert fewer[name].to_list() == data[name].to_list()


def test_a_seed_deals_the_released_splits() -> None:
    for data in (
        make24.dataset(2, 1, seed=7),
        make24.dataset(splits={"train": 2, "test": 1}, seed=7),
    ):
        assert [list(split["numbers"]) for split in data.values()] == [
            [[11, 11, 6, 12], [8, 1, 5, 12]],
            [[5, 1, 11, 11]],
        ]


@pytest.mark.parametrize("layout", ["trl", "verl"])
def test_exclude_takes_what_users_hold(layout: Any, tmp_path: Path) -> None:
    held = make24.dataset(0, 556, deck="1..10", layout=layout)
    rows = held["test"]
    rows.to_parquet(path := tmp_path / "held.parquet")
    dealt = make24.deal(556, deck="1..10", unique=True)
    hands = [puzzle.numbers for puzzle in dealt]
    expected = make24.deal(10, deck="1..10", unique=True, exclude=dealt)
    assert not {tuple(sorted(p.numbers)) for p in expected} & set(
        map(tuple, map(sorted, hands))
    )
    halves = [rows.select(range(300)), rows.select(range(300, 556))]
    pairs = [(hand, 24) for hand in hands]
    sources = [
        held,
        rows,
        rows.to_pandas(),
        rows.to_list(),
        iter(rows),
        halves,
        [held],
        path,
        str(path),
    ]
    sources += [
        make24.read(path),
        hands,
        pairs,
        [dealt[:9], pairs[9:]],
        [" ".join(map(str, hand)) for hand in hands],
    ]
    for source in sources:
        assert make24.deal(10, deck="1..10", unique=True, exclude=source) == expected


def test_exclude_refuses_what_it_would_have_to_guess() -> None:
    bad_rows = make24.read([{"numbers": [1, 2]}, {"numbers": "x"}], errors="keep")
    for arguments in (
        {"exclude": bad_rows},
        {"exclude": [[1, 2, 3]], "exclude_by": "puzzle"},
        {"exclude": [3, 3, 8, 8]},
    ):
        with pytest.raises(make24.InputError):
            make24.deal(**arguments)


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
    for row, prompt in zip(rows_in("verl").to_pylist(), columns["prompt"]):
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
    cases: Any = {
        "layout": {"layout": "csv"},
        "decks": {"decks": 1},
        "count": {"count": 1},
        "-1": {"test": -1},
        "chat": {"layout": "verl", "chat": False},
        "not both": {"train": 1, "splits": {"test": 1}},
        "a count in 'easy'": {"splits": {"easy": {"cards": 3}}},
        "^easy: .*566": {"splits": {"easy": {"count": 567, "deck": "1..10"}}},
        "keep_order": {"splits": {"easy": {"count": 1, "keep_order": True}}},
    }
    for word, arguments in cases.items():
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
