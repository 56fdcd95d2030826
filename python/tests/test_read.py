import json
import os
import pickle
import subprocess
import sysconfig
import threading
import warnings
from fractions import Fraction
from pathlib import Path

import datasets
import numpy as np
import pytest

import make24
from make24._read import find_field, possible_targets

CASES = Path(__file__).parents[2] / "tests" / "cases"
COMMAND = Path(os.environ.get("MAKE24_BIN") or sysconfig.get_path("scripts")) / "make24"
FILES = [
    case
    for case in map(json.loads, (CASES / "files.jsonl").read_text("utf-8").splitlines())
    if case.get("command", "solve") in ("solve", "check") and not case.get("piped")
]


def keywords_for(case):
    keywords = {"answers": case.get("command") == "check", "errors": "keep"}
    words = list(case.get("options", []))
    while words:
        name = words.pop(0).lstrip("-").replace("-", "_")
        has_value = words and not words[0].startswith("--")
        keywords[name] = words.pop(0) if has_value else True
    keywords.pop("extract", None)
    return keywords


def written(tmp_path, name, text):
    path = tmp_path / name
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("case", FILES, ids=lambda case: case["file"])
def test_gives_the_puzzles_of_the_command(case):
    path = CASES / "files" / case["file"]
    arguments = [case.get("command", "solve"), *case.get("options", [])]
    command = subprocess.run(
        [COMMAND, *arguments, "--json", "-i", path], capture_output=True, check=False
    )
    expected = [
        None if "error" in record else [record["numbers"], record["target"]]
        for record in map(json.loads, command.stdout.splitlines())
    ]
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        if "refused" in case and not expected:
            with pytest.raises(make24.InputError):
                list(make24.read(path, **keywords_for(case)))
            return
        rows = list(make24.read(path, **keywords_for(case)))
    found = [None if row.error else [list(row.numbers), row.target] for row in rows]
    assert found == expected
    assert len(notes) == len(command.stderr.splitlines()) - found.count(None)


def test_answers_ids_kept_fields_and_bad_rows(tmp_path):
    path = written(
        tmp_path,
        "run.jsonl",
        '{"id": 7, "nums": [1, "1/2"], "goal": 2, "m": {"t": [0.5]}, "replies": ["a", "b"]}\n'
        '{"id": "x", "nums": [1, "y"], "goal": 2, "m": "big", "replies": ["c"]}\n'
        "not JSON\n",
    )
    rows = list(make24.read(path, answers=True, keep=["m"], errors="keep"))
    hand, kept = (1, Fraction(1, 2)), {"m": {"t": [0.5]}}
    assert rows[:2] == [
        make24.Row(1, hand, 2, "a", 7, 0, kept),
        make24.Row(1, hand, 2, "b", 7, 1, kept),
    ]
    bad = pickle.loads(pickle.dumps(rows[2]))
    assert (bad.line, bad.id, bad.numbers, bad.kept) == (2, "x", (), {"m": "big"})
    assert bad.error.values == {"text": "y"}
    assert [row.line for row in rows if row.error] == [2, 3]

    strict = make24.read(path, keep=True)
    assert next(strict).kept["replies"] == ["a", "b"]
    with pytest.raises(make24.InputError, match="^line 2: "):
        next(strict)


def test_advice_names_the_keywords(tmp_path):
    with pytest.raises(make24.InputError, match="digits=True.*`numbers_field`"):
        make24.read(written(tmp_path, "a.csv", "puzzle,by\n3388,Al\n1234,Bo\n"))
    with pytest.raises(make24.InputError, match="'result'.*`target_field`"):
        make24.read(written(tmp_path, "b.csv", "numbers,result\n1 2 3,6\n"))
    with pytest.raises(FileNotFoundError):
        make24.read(tmp_path / "none.csv")
    with pytest.raises(make24.InputError, match="'raise' or 'keep'"):
        make24.read(tmp_path / "a.csv", errors="skip")


def test_another_thread_can_feed_a_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    feeder = threading.Thread(target=pipe.write_text, args=["3 3 8 8\n" * 100_000])
    feeder.start()
    assert [row.line for row in make24.read(pipe)] == list(range(1, 100_001))
    feeder.join()


def test_names():
    assert find_field(["id", "question", "NUMS"], "numbers") == "NUMS"
    with pytest.raises(make24.InputError, match="'Cards', 'NUMS'.*`numbers_field`"):
        find_field(["id", "Cards", "NUMS"], "numbers")
    assert find_field([0, "Target number"], "target") == "Target number"
    assert find_field(["prompt"], "target") is None
    row = {"id": 5, "result": 10, "total": "7", "flag": True, "ok": 1.0, "p": 0.5}
    assert possible_targets(row) == ["result", "total"]


def test_fields_may_be_given_as_python_values(tmp_path):
    path = written(tmp_path, "odd.csv", "who,p,r,score\nAl,4,6,10\n")
    (row,) = make24.read(path, numbers_field=[2, "r"], target_field=4, keep="who")
    assert (row.numbers, row.target, row.kept) == ((4, 6), 10, {"who": "Al"})


def test_parquet_and_mappings_read_as_a_file_does(tmp_path):
    rows = [
        {
            "id": n,
            "nums": [n % 13, 3, 8],
            "goal": n,
            "response": f"第{n}\n题",
            "model": "m",
        }
        for n in range(3000)
    ]
    path = written(tmp_path, "rows.jsonl", "\n".join(map(json.dumps, rows)))
    expected = list(make24.read(path, answers=True, keep="model"))
    assert expected[-1] == make24.Row(
        3000, (9, 3, 8), 2999, "第2999\n题", 2999, None, {"model": "m"}
    )
    table = datasets.Dataset.from_list(rows)
    table.to_parquet(parquet := tmp_path / "rows.parquet")
    for source in rows, iter(rows), table, table.to_pandas(), parquet:
        assert list(make24.read(source, answers=True, keep="model")) == expected


def test_mappings_keep_numbers_exact_and_name_a_bad_row():
    [row] = make24.read([{"cards": [Fraction(1, 3), np.int8(2)], "target": 10**18 - 1}])
    assert (row.numbers, row.target) == ((Fraction(1, 3), 2), 10**18 - 1)
    with pytest.raises(make24.InputError, match="line 2"):
        list(make24.read([{"cards": [1, 2]}, {"cards": [1, None]}]))
    with pytest.raises(make24.InputError, match="target_field"):
        make24.read([{"cards": [1, 2], "result": 3}])
    with pytest.raises(make24.InputError, match="mappings"):
        make24.read([[1, 2]])


@pytest.mark.parametrize("reply", ["no solution", "", None, "24", "a"])
@pytest.mark.parametrize("name", ["model_reply", "completion"])
def test_the_key_is_never_graded_in_place_of_poor_replies(name, reply):
    rows = [{"numbers": [4, 6], "target": 24, "solution": "4 * 6", name: reply}] * 3
    with pytest.raises(make24.InputError, match="answer_field"):
        make24.read(rows, answers=True)


def test_bytes_and_half_an_emoji_are_text():
    rows = [{"numbers": [4, 6], "response": r} for r in ("4×6".encode(), "4*6 \ud83d")]
    assert [row.answer for row in make24.read(rows, answers=True)] == ["4×6", "4*6 ?"]
