from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from typing import Any

import pandas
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
    column = pandas.Series(hands)
    sources += [
        column,
        pyarrow.parquet.read_table(path),
        {"test": str(path)},
        [str(path)],
        [(iter(hand), 24) for hand in hands],
    ]
    for source in sources:
        assert make24.deal(10, deck="1..10", unique=True, exclude=source) == expected


def test_exclude_refuses_what_it_would_have_to_guess(tmp_path: Path) -> None:
    bad_rows = make24.read([{"numbers": [1, 2]}, {"numbers": "x"}], errors="keep")
    (path := tmp_path / "held.txt").write_text("3 3 8 8 24\n1 2 3 24\n")
    by_puzzle = {"exclude_by": "puzzle", "target": "1..30"}
    cases: Any = [
        {"exclude": bad_rows},
        {"exclude": [3, 3, 8, 8]},
        {"exclude": path},
        {"exclude": [[3, 3, 8, 8, 24]]},
        {"exclude": [[1, 2, 3, 4]], **by_puzzle},
        {"exclude": [{"nums": [1, 2, 3, 4]}], **by_puzzle},
    ]
    for arguments in cases:
        with pytest.raises(make24.InputError):
            make24.deal(**arguments)


def test_a_hand_with_no_target_is_excluded_with_that_of_the_game() -> None:
    game: Any = {"game": "make10", "exclude_by": "puzzle"}
    dealt = make24.deal(9, **game)
    rest = make24.deal(9, exclude=dealt, **game)
    texts = [" ".join(map(str, p.numbers)) + " = 10" for p in dealt]
    for held in [{"nums": p.numbers} for p in dealt], [p.numbers for p in dealt], texts:
        assert make24.deal(9, exclude=held, **game) == rest != dealt


def test_each_row_is_rewarded_under_its_own_rules() -> None:
    splits: Any = {
        "show": {"count": 20, "game": "countdown"},
        "sums": {"count": 1, "ops": "+", "deck": [2, 2], "cards": 2, "target": 4},
    }
    for layout in "trl", "verl":
        show, sums = make24.dataset(splits=splits, layout=layout).values()
        if layout == "trl":
            replies = [f"Answer: {solution}" for solution in show["solution"]]
            assert TrlReward()(replies, **show[:]) == [1] * 20
            assert min(TrlReward(subset=False)(replies, **show[:])) == 0
            assert TrlReward()(["Answer: 2 * 2"], **sums[:]) == [0]
        else:
            truth = sums[0]["reward_model"]["ground_truth"]
            scores = [
                compute_score_dict("make24", f"Answer: 2 {op} 2", truth)["acc"]
                for op in "+*"
            ]
            assert scores == [1, 0]


def test_a_deck_may_be_an_iterator() -> None:
    assert make24.dataset(2, 2, deck=iter(range(1, 10))).num_rows == {
        "train": 2,
        "test": 2,
    }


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
        "split a, without the hands of test: ": {
            "splits": {"a": 560, "test": 7},
            "deck": "1..10",
        },
        "exclude_by only outside": {
            "splits": {"a": {"count": 1, "exclude_by": "puzzle"}}
        },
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
