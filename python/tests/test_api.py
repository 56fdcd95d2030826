import inspect
import json
import os
import pickle
import re
import subprocess
import sys
import sysconfig
from dataclasses import is_dataclass
from fractions import Fraction
from importlib import metadata, resources
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
import pytest

import make24
from make24 import Verdict

CASES = Path(__file__).parents[2] / "tests" / "cases"
HAND = [3, 3, 8, 8]


def command(*arguments: str) -> str:
    scripts = os.environ.get("MAKE24_BIN") or sysconfig.get_path("scripts")
    program = Path(scripts) / "make24"
    return subprocess.check_output([program, *arguments], text=True)


def test_the_wheel_has_the_command_the_types_and_docstrings() -> None:
    assert command("3", "3", "8", "8") == f"{make24.solve(HAND)} = 24\n"
    assert command("--version").split()[1] == metadata.version("make24")
    assert make24.__version__ == metadata.version("make24")
    assert (resources.files("make24") / "py.typed").is_file()
    for name in make24.__all__:
        documentation = getattr(make24, name).__doc__
        assert documentation and not documentation.startswith(f"{name}("), name


@pytest.mark.parametrize(
    "hand",
    [
        (3, 3, 8, 8),
        "[3, 3, 8, 8]",
        ["3", "３", "8.0", "16/2"],
        [Fraction(3), np.int8(3), np.uint64(8), 8],
        np.array(HAND),
        iter(HAND),
    ],
)
def test_numbers_go_in_in_many_forms(hand: Any) -> None:
    assert str(make24.solve(hand, np.int64(24))) == "8 / (3 - 8 / 3)"


def test_numbers_come_out_as_int_or_fraction() -> None:
    solution = make24.solve(HAND)
    assert solution is not None
    results = [step.result for step in solution.steps]
    assert results == [Fraction(8, 3), Fraction(1, 3), 24]
    assert [type(result) for result in results] == [Fraction, Fraction, int]
    half = make24.solve([Fraction(-1, 2), 1], Fraction(1, 2), ops="+")
    assert half is not None
    assert {half.steps[0].left, half.steps[0].right} == {Fraction(-1, 2), 1}
    large = 10**18 - 1
    assert make24.check(f"{large} * {large}", [large, large]).value == large**2
    assert make24.check(f"1/{large}/{large}", [1, large, large]).value == Fraction(
        1, large**2
    )


@pytest.mark.parametrize(
    ("numbers", "options", "message"),
    [
        ([], {}, "no numbers"),
        ([1] * 21, {}, "past the limit"),
        (range(10**15), {}, "at most"),
        ([1, 2.5], {}, "2.5"),
        ([1, True], {}, "True"),
        ([1, None], {}, "None"),
        ([1, "two"], {}, "two"),
        ([1, 10**18], {}, "18 digits"),
        ([1, 2**64 + 1], {}, "18 digits"),
        ([1, Fraction(1, 10**30)], {}, "18 digits"),
        (np.ones((2, 2), dtype=int), {}, "array"),
        ("3388", {}, "one number"),
        (b"38", {}, "b'38'"),
        (3388, {}, "3388"),
        (HAND, {"target": 24.5}, "24.5"),
        (HAND, {"rules": "chess"}, "chess"),
        (HAND, {"ops": "^"}, "^"),
        (HAND, {"subset": "no"}, "subset"),
        (HAND, {"timeout": float("nan")}, "timeout"),
        (HAND, {"max_memory": 0}, "max_memory"),
        (HAND, {"threads": -1}, "threads"),
        (HAND, {"threads": 1.5}, "threads"),
    ],
)
def test_bad_input_is_named(numbers: Any, options: Any, message: str) -> None:
    with pytest.raises(ValueError, match=re.escape(message)):
        make24.solve(numbers, **options)
    with pytest.raises(ValueError, match=re.escape(message)):
        make24.check("1 + 1", numbers, **options)


def test_an_unknown_keyword_is_refused() -> None:
    with pytest.raises(TypeError, match="fraction"):
        make24.solve(HAND, fraction=False)  # type: ignore[call-arg]


@pytest.mark.parametrize(
    ("options", "solvable"),
    [
        ({}, 566),
        ({"fractions": False}, 556),
        ({"left_to_right": True}, 515),
        ({"subset": True}, 604),
        ({"ops": "+-*"}, 505),
        ({"fractions": True, "negatives": True, "rules": "countdown"}, 604),
    ],
)
def test_rules_give_the_known_totals(options: Any, solvable: int) -> None:
    census = make24.census(range(1, 11), rows=True, **options)
    assert (census.hands, census.solvable) == (715, solvable)
    hands = [row.numbers for row in census.rows]
    assert make24.solvable_many(hands, **options) == [r.solvable for r in census.rows]


def test_a_range_leaves_out_its_end_as_python_does() -> None:
    found = make24.targets([1, 2, 3], range(1, 12), subset=True)
    assert found == make24.targets([1, 2, 3], "1..11", subset=True)
    assert found == make24.Targets(tuple(range(1, 10)), (10, 11))
    for bad in range(1, 12, 2), range(0):
        with pytest.raises(ValueError, match="range"):
            make24.targets([1, 2, 3], bad)


def test_every_recorded_answer_gets_its_verdict() -> None:
    keywords: dict[str, Any] = {
        "--extract": {"extract": True},
        "--extract=tag": {"extract": "tag"},
        "--keep-order": {"keep_order": True},
        "--left-to-right": {"left_to_right": True},
        "--no-fractions": {"fractions": False},
        "--no-negatives": {"negatives": False},
        "--rules=countdown": {"rules": "countdown"},
        "--unary-minus": {"unary_minus": True},
    }
    for line in (CASES / "answers.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        options = {
            k: v for f in case.get("options", []) for k, v in keywords[f].items()
        }
        answer, hand, target = case["answer"], case["numbers"], case["target"]
        result = make24.check(answer, hand, target, **options)
        assert result.verdict == case["verdict"], case
        assert bool(result) == bool(result.verdict) == (case["verdict"] == "correct")
        assert result.reason
        assert make24.check_many([answer], [hand], target, **options) == [
            result.verdict
        ]


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (None, Verdict.NO_ANSWER),
        ("8 + \ud83d", Verdict.SYNTAX_ERROR),
        ("8 \0 3", Verdict.SYNTAX_ERROR),
        (b"8 \xff 3", Verdict.SYNTAX_ERROR),
        (24, Verdict.WRONG_NUMBERS),
        ("9**9**9**9", Verdict.ILLEGAL_OPERATION),
    ],
)
def test_a_bad_answer_is_a_verdict(answer: Any, verdict: Verdict) -> None:
    assert str(make24.check(answer, HAND)).startswith(f"{verdict}: ")
    assert make24.check_many([answer], [HAND]) == [verdict]


def test_a_cause_names_the_numbers() -> None:
    cause = make24.check("8 + 8 + 8 + 5", HAND).cause
    assert (set(cause.unused), cause.overused, cause.unknown) == ({3}, (8,), (5,))


def test_deal_gives_what_the_command_gives() -> None:
    flags = "--count=20 --seed=7 --start=3 --deck=2..9 --cards=5 --copies=2 -t 30..40"
    flags += " --difficulty=hard --unique --unsolvable=0.25 --ops=+-* --json"
    rows = [json.loads(line) for line in command("deal", *flags.split()).splitlines()]
    dealt = make24.deal(
        20,
        seed=7,
        start=3,
        deck=range(2, 10),
        cards=5,
        copies=2,
        target=range(30, 41),
        level="hard",
        unique=True,
        unsolvable=0.25,
        ops="+-*",
    )
    assert [
        (p.index, list(p.numbers), p.target, p.solution and str(p.solution), p.level)
        for p in dealt
    ] == [
        (r["index"], r["numbers"], r["target"], r["expression"], r["level"])
        for r in rows
    ]


def test_deal_excludes_filters_and_refuses() -> None:
    every = make24.deal(10, deck="1..10", needs_fractions=True, unique=True)
    assert not any(make24.solvable_many([p.numbers for p in every], fractions=False))
    others: list[Any] = [*every[1:5], *((p.numbers[::-1], 24) for p in every[5:])]
    [last] = make24.deal(seed=1, deck="1..10", needs_fractions=True, exclude=others)
    assert sorted(last.numbers) == sorted(every[0].numbers)
    with pytest.raises(ValueError, match="566"):
        make24.deal(567, deck="1..10", unique=True)


def test_results_pickle() -> None:
    traced = make24.check("(8 - 3) * (8 - 3)", HAND, trace=True)
    results = [
        make24.solve(HAND),
        make24.rate(HAND),
        make24.targets(HAND, "1..30"),
        make24.census("1..3", rows=True),
        make24.summarize([Verdict.CORRECT, Verdict.NO_ANSWER], [HAND, HAND]),
        *make24.hints(HAND),
        *make24.next_steps(HAND),
        *make24.deal(),
    ]
    assert all(is_dataclass(result) for result in results)
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(results, protocol)) == results
        copy = pickle.loads(pickle.dumps(traced, protocol))
        assert copy == traced and not copy and copy.verdict is Verdict.WRONG_VALUE
        assert len(copy.steps) == 3


def test_a_result_that_was_pickled_with_fewer_fields_still_opens() -> None:
    state = pickle.dumps(["empty", 0, None, "", None, None, (), (), ()], 0)[:-1]
    old = b"cmake24\nCause\n)\x81" + state + b"b."
    assert pickle.loads(old) == make24.check("", [4, 6]).cause


def test_every_rule_of_the_command_is_a_keyword() -> None:
    rules = command("solve", "--help").split("Rules:")[1].split("\n\n")[0]
    switches = re.findall(r"^ +--(no-)?([a-z-]+) +[A-Z] ?[a-z]", rules, re.MULTILINE)
    assert len(switches) >= 14
    for negated, flag in switches:
        options: Any = {flag.replace("-", "_"): not negated}
        if flag == "flat":
            options["left_to_right"] = True
        assert make24.check("4 * 6", [4, 6], **options), flag
    assert make24.check("4 * 6", [4, 6], max_value=None)
    with pytest.raises(make24.InputError, match="left-to-right"):
        make24.solve(HAND, flat=True)


def test_a_count_or_a_seed_may_be_a_numpy_integer() -> None:
    dealt = make24.deal(np.int64(2), seed=np.uint64(3), threads=np.int8(1))
    assert dealt == make24.deal(2, seed=3)
    with pytest.raises(make24.InputError, match="seed"):
        make24.deal(seed=np.int64(-1))


# For each command: its functions, and the options that Python spells in another way.
COUNTERPARTS = {
    "solve": (
        ["solve", "solutions", "search_trace", "read"],
        {"all": "solutions", "nearest": "nearest", "search_trace": "search_trace"},
    ),
    "targets": (["targets", "read"], {"first_gap": "first_gap"}),
    "hint": (["hints", "read"], {"level": "hints"}),
    "rate": (["rate", "read"], {}),
    "check": (["check", "summarize", "read"], {"summary": "summarize"}),
    "deal": (["deal"], {"difficulty": "level"}),
    "census": (["census"], {"list": "rows"}),
}
ABOUT_PRINTING = {"help", "json", "csv", "bare", "steps", "input"}
# Python's own: the data that a command takes from its input, and how it is handed over.
PYTHONS_OWN = {
    "options",
    "numbers",
    "hands",
    "verdicts",
    "source",
    "answers",
    "errors",
    "k",
}


@pytest.mark.parametrize("name", COUNTERPARTS)
def test_the_command_and_python_have_the_same_options(name: str) -> None:
    functions, spelled = COUNTERPARTS[name]
    flags = re.findall(
        r"^ {2,10}(?:-\w, *)?--(?:no-)?([a-z-]+)", command(name, "--help"), re.MULTILINE
    )
    of_command = {flag.replace("-", "_") for flag in flags} - ABOUT_PRINTING
    of_python = set(make24.Options.__annotations__)
    for function in functions:
        of_python |= set(inspect.signature(getattr(make24, function)).parameters)
    assert set(spelled.values()) <= of_python | set(make24.__all__)
    assert of_command - set(spelled) <= of_python
    only_for_answers = set() if name == "check" else {"wide"}
    assert of_python - of_command <= PYTHONS_OWN | only_for_answers | set(
        spelled.values()
    )


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--rising", {"rising": True}),
        ("--game=countdown --large=3", {"game": "countdown", "large": 3}),
    ],
)
def test_deal_takes_the_options_of_the_command(flags: str, options: Any) -> None:
    lines = command(
        "deal", "--count=9", "--seed=2", "--json", *flags.split()
    ).splitlines()
    dealt = [(p.index, list(p.numbers)) for p in make24.deal(9, seed=2, **options)]
    assert dealt == [(row["index"], row["numbers"]) for row in map(json.loads, lines)]


def test_each_method_solves() -> None:
    for method in "auto", "enumerate", "recursive":
        assert make24.check(str(make24.solve(HAND, method=method)), HAND)
    with pytest.raises(make24.InputError, match="'guess'"):
        make24.solve(HAND, method="guess")


def test_next_steps_lead_to_a_solution_that_the_checker_traces() -> None:
    left, lines = HAND, []
    while len(left) > 1:
        [way] = [step for step in make24.next_steps(left) if step.reachable]
        left = way.left
        lines.append(str(way.step))
    assert (left, way.step.result) == ((24,), 24)
    assert make24.check("\n".join(lines), HAND)
    assert len(make24.next_steps(HAND)) == 14
    assert [str(s.step) for s in make24.next_steps([4], factorials=True)] == ["4! = 24"]
    with pytest.raises(make24.InputError, match="join"):
        make24.next_steps(HAND, rules="four-fours")


@pytest.mark.skipif(
    sys.version_info < (3, 10), reason="it cannot evaluate `int | None`"
)
def test_the_type_hints_of_results_can_be_resolved() -> None:
    kinds = [kind for kind in vars(make24).values() if is_dataclass(kind)]
    assert len(kinds) > 10 and all(map(get_type_hints, kinds))
