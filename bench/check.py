"""Compare check() with graders that call SymPy or eval, on the same short answers.

Then time long replies and traces, beside another build if one is given.

Usage: python bench/check.py BUILD [OTHER_BUILD]   (configured with -DMAKE24_BENCH=ON)
"""

import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import check_replies
import sympy

Row = tuple[list[int], str]
NUMBER = re.compile(r"\d+")
ARITHMETIC = re.compile(r"[\d+\-*/() ]+")


def uses_numbers(numbers: list[int], answer: str) -> bool:
    return sorted(map(int, NUMBER.findall(answer))) == sorted(numbers)


def grade_with_eval(numbers: list[int], answer: str) -> bool:
    if not uses_numbers(numbers, answer) or not ARITHMETIC.fullmatch(answer):
        return False
    try:
        return bool(abs(eval(answer, {"__builtins__": None}, {}) - 24) < 1e-5)
    except ZeroDivisionError:
        return False


def grade_with_sympy(numbers: list[int], answer: str) -> bool:
    return uses_numbers(numbers, answer) and bool(sympy.sympify(answer) == 24)


def make_rows(build: Path, count: int) -> list[Row]:
    """Solutions of random hands; in every other one, an operator is drawn anew."""
    rng = random.Random(1)
    hands = [[rng.randint(1, 13) for _ in range(4)] for _ in range(2 * count)]
    solved = subprocess.check_output(
        [build / "make24", "solve", "--json", "--input", "-"],
        input="\n".join(map(str, hands)),
        text=True,
    )
    rows: list[Row] = []
    for record in map(json.loads, solved.splitlines()):
        if answer := record["expression"]:
            if len(rows) % 2:
                at = rng.choice([i for i, c in enumerate(answer) if c in "+-*/"])
                answer = answer[:at] + rng.choice("+-*/") + answer[at + 1 :]
            rows.append((record["numbers"], answer))
    return rows[:count]


def time_grader(
    grade: Callable[[list[int], str], bool], rows: list[Row], runs: int
) -> tuple[float, int]:
    """The least CPU time for an answer, and how many are correct."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        correct = sum(grade(numbers, answer) for numbers, answer in rows)
        times.append(time.process_time() - start)
    return min(times) / len(rows), correct


def time_library(build: Path, rows: list[Row]) -> dict[str, tuple[float, int]]:
    """The same for each way in which bench-check calls the library."""
    lines = subprocess.check_output(
        [build / "bench-check"],
        input="".join(f"{numbers}\t{answer}\n" for numbers, answer in rows),
        text=True,
    ).splitlines()
    return {
        name: (float(seconds), int(correct))
        for name, seconds, correct in (line.split("\t") for line in lines)
    }


def main() -> None:
    builds = [Path(name) for name in sys.argv[1:]]
    build = builds[0]
    rows = make_rows(build, 10_000)
    results = time_library(build, rows)
    for other in builds[1:]:
        results["check, other build"] = time_library(other, rows)["check"]
    results["eval"] = time_grader(grade_with_eval, rows, 10)
    results["SymPy"] = time_grader(grade_with_sympy, rows, 2)
    ours = results["check"][0]
    print(f"{'grader':20}{'µs an answer':>14}{'times check':>13}{'correct':>9}")
    for name, (seconds, correct) in results.items():
        print(f"{name:20}{seconds * 1e6:14.3f}{seconds / ours:13.1f}{correct:9}")
    if len({correct for _, correct in results.values()}) != 1:
        sys.exit("the graders disagree")
    check_replies.report(builds)


if __name__ == "__main__":
    main()
