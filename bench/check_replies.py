"""Time `check --extract` on long replies, and `check --trace` on ten cards.

bench/check.py runs this too. Alone: python bench/check_replies.py BUILD [OTHER_BUILD]
Each build's command runs as a whole process, on one thread.
"""

import itertools
import json
import random
import sys
from pathlib import Path

from measure import as_lines, in_process, whole_process

ENDINGS = {
    "a tag": "\n<answer>(1 + 2 + 3) * 4</answer>",
    "a box": "\nSo the result is \\[ \\boxed{(1+2+3) \\times 4 = 24} \\]",
    "a label": "\n**Answer:** (1 + 2 + 3) * 4 = 24",
    "a last line": "\n(1 + 2 + 3) * 4 = 24",
    "no answer": "\nLet me think some more.",
}
THOUGHTS = [
    "Let me try {} * {} = {}, and then add the other two. That is too small.",
    "Hmm, what about \\( {} \\times {} \\)? It leaves {}, which does not help.",
    "Wait, maybe I need a fraction here, since whole numbers have not worked.",
    "- {} + {} = {} (left: 3 4)",
]
FILE_BYTES = 20_000_000
# Each of these, repeated, could make a scan start over at every copy.
HARD_PARTS = [
    *("<answer>", "</answer>", "<think>", "a</think>", "◁think", "[a", "a<eos>"),
    *(
        "\\boxed{",
        "(",
        "{",
        "\\frac{",
        "(ab ",
        "answer is ",
        "check the answer:",
        "#### ",
    ),
    *("1+", "9", "*", "\n", "1+(\n", "=\n", ";", "(1,", "left "),
]
MODES = ["--trace", "--extract --trace", "--extract=strict", "--trace=search"]
TEN_CARDS = "2 3 5 7 11 13 17 19 23 29"


def replies(ending: str, size: int) -> str:
    """Rows of JSON with replies of about `size` bytes."""
    draw = random.Random(1)
    rows = []
    for _ in range(20):
        lines = [
            draw.choice(THOUGHTS).format(*draw.choices(range(1, 30), k=3))
            for _ in range(size // 60)
        ]
        row = {"numbers": [1, 2, 3, 4], "answer": "\n".join(lines) + ending}
        rows.append(json.dumps(row) + "\n")
    text = "".join(rows)
    return text * max(1, FILE_BYTES // len(text))


def seconds_of_unit(build: Path) -> float:
    hands = itertools.combinations_with_replacement(range(1, 14), 6)
    command = [str(build / "bench-engine"), "textbook", "classic"]
    return in_process(command, as_lines((hand, 24) for hand in hands)).cpu


def seconds_of_check(build: Path, arguments: list[str], text: str = "") -> float:
    command = [str(build / "make24"), "check", *arguments, "--threads=1"]
    return whole_process(command, text, runs=3).cpu


def growth(build: Path, part: str, mode: str) -> float:
    """The time for one reply of 128 kB, over that for 32 replies of 4 kB."""
    short = part * (4096 // len(part))
    arguments = [*mode.split(), "--input", "-", "--json"]
    rows = [
        json.dumps({"numbers": [4, 6], "answer": short * n}) + "\n" for n in (1, 32)
    ]
    apart = seconds_of_check(build, arguments, rows[0] * 32)
    return seconds_of_check(build, arguments, rows[1]) / apart


def report_growth(build: Path) -> None:
    cases = itertools.product(HARD_PARTS, MODES)
    worst, part, mode = max((growth(build, *case), *case) for case in cases)
    print(f"worst growth {worst:.1f} (linear is 1, quadratic 32): {part!r} with {mode}")


def report(builds: list[Path]) -> None:
    """Replies get a column for each build; traces are those of the first."""
    for size, (name, ending) in itertools.product((2_000, 30_000), ENDINGS.items()):
        text = replies(ending, size)
        arguments = ["--extract", "--input", "-", "--json"]
        times = [seconds_of_check(build, arguments, text) for build in builds]
        speeds = "".join(f"{len(text) / time / 1e6:8.0f}" for time in times)
        print(f"{size // 1000:3} kB, ending in {name:12}{speeds} MB/s", flush=True)

    report_growth(builds[0])
    unit = seconds_of_unit(builds[0])
    for target in ("99999989", "1000003", "7919/7907"):
        puzzle = [*TEN_CARDS.split(), "--target", target, "--left-to-right"]
        time = seconds_of_check(builds[0], [*puzzle, "--trace", "--answer", "2+3=5"])
        print(f"trace of ten cards to {target:10}{time / unit:8.2f} units", flush=True)


if __name__ == "__main__":
    report([Path(name) for name in sys.argv[1:]])
