"""What the benchmarks of the command share."""

import itertools
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Cost:
    cpu: float
    wall: float = 0
    solved: int | None = None
    output: str = ""


def as_lines(puzzles: Iterable[tuple[Sequence[int], int]]) -> str:
    return "".join(
        f"{' '.join(map(str, cards))} = {target}\n" for cards, target in puzzles
    )


def whole_process(command: list[str], text: str = "", runs: int = 5) -> Cost:
    """The least times of several runs, with files for input and output."""
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        given, printed = Path(folder, "in"), Path(folder, "out")
        given.write_text(text)
        for _ in range(runs):
            with given.open() as stdin, printed.open("w") as stdout:
                start = time.perf_counter()
                process = subprocess.Popen(command, stdin=stdin, stdout=stdout)
                _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in (0, 1):
                raise SystemExit(f"{command} ended with status {process.returncode}")
            wall = time.perf_counter() - start
            costs.append(Cost(usage.ru_utime + usage.ru_stime, wall))
        output = printed.read_text()
    cpu, wall = min(cost.cpu for cost in costs), min(cost.wall for cost in costs)
    return Cost(cpu, wall, output=output)


def peak_mib(command: list[str]) -> float:
    """By GNU time, since a child of this process would inherit its larger peak."""
    # Status 1 is "no solution".
    run = subprocess.run(
        ["time", "-f", "%M", *command], capture_output=True, text=True, check=False
    )
    return int(run.stderr.split()[-1]) / 1024


def in_process(command: list[str], text: str) -> Cost:
    """For a program that times itself, and prints the seconds and the count solved."""
    seconds, solved = whole_process(command, text, runs=1).output.split()
    return Cost(float(seconds), solved=int(solved))


def six_cards_by_textbook(build: Path) -> Cost:
    """The unit of the speed goals."""
    hands = itertools.combinations_with_replacement(range(1, 14), 6)
    text = as_lines((hand, 24) for hand in hands)
    return in_process([str(build / "bench-engine"), "textbook", "classic"], text)


def different_puzzles_of_four(count: int, draw: random.Random) -> str:
    puzzles: dict[tuple[tuple[int, ...], int], list[int]] = {}
    while len(puzzles) < count:
        cards = draw.choices(range(1, 100), k=4)
        puzzles[tuple(sorted(cards)), draw.randint(1, 200)] = cards
    return as_lines((cards, target) for (_, target), cards in puzzles.items())
