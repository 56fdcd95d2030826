import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import make24

# Nothing near the target can be made, and the proof takes far longer than any test.
HARD = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37], 999_999_999_989
EASY = [3, 3, 8, 8]


@pytest.mark.parametrize("threads", [1, 3])
def test_batches_give_what_single_calls_give(threads: int) -> None:
    random = np.random.default_rng(1)
    hands = random.integers(1, 14, (2 * 4096 + 1, 4))
    targets = random.integers(1, 40, len(hands))
    puzzles = list(zip(hands, targets))
    solutions = make24.solve_many(hands, targets, threads=threads)
    assert solutions == [make24.solve(*puzzle) for puzzle in puzzles]
    ratings = make24.rate_many(hands[:300], targets[:300], threads=threads)
    assert ratings == [make24.rate(*puzzle) for puzzle in puzzles[:300]]

    answers = (str(solution or "no solution") for solution in solutions)
    assert all(make24.check_many(answers, hands, targets, threads=threads))
    claims = make24.check_many(["no solution"] * len(hands), hands, targets)
    assert [bool(claim) for claim in claims] == [not found for found in solutions]
    dealt = make24.deal(4100, threads=threads)
    assert dealt[4090:] == make24.deal(10, start=4090)
    assert (make24.solve_many([]), make24.deal(0)) == ([], [])


def test_rows_may_differ_in_form() -> None:
    hands: list[Any] = ["1 2 = 3", "1 2", [24], EASY, np.array([1, 1])]
    assert make24.solvable_many(hands) == [True, False, True, True, False]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["1"] * 5001, [EASY] * 5000 + [[1, "x"]]), "row 5000: 'x'"),
        ((["1"] * 5001, [EASY] * 5000 + [[]]), "row 5000: .* no numbers"),
        ((["1"], [EASY, EASY]), "1 answers for 2 hands"),
        ((["1", "1"], [EASY]), "2 answers for 1 hands"),
        ((["1"], [EASY], [24, 25]), "2 targets for 1 hands"),
        ((["1"] * 4, EASY), "row 0: expected a list of numbers"),
        (("1", [EASY]), "expected a list"),
    ],
)
def test_a_bad_row_is_named(arguments: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        make24.check_many(*arguments)


def test_summary() -> None:
    verdicts = ["correct", "wrong_value", "no_answer", "no_answer"]
    summary = make24.summarize(verdicts, [EASY, EASY[::-1], EASY, EASY], [24, 24, 1, 1])
    assert (summary.answers, summary.puzzles, summary.accuracy) == (4, 2, 0.25)
    assert summary.counts[make24.Verdict.NO_ANSWER] == 2
    assert summary.pass_at == {1: 0.25, 2: 0.5}
    assert make24.summarize(verdicts, [EASY] * 4, k=3).pass_at == pytest.approx(
        {3: 0.75}
    )
    with pytest.raises(ValueError, match="row 0: expected a verdict"):
        make24.summarize(["right"], [EASY])


def test_a_spent_budget_has_its_own_exception() -> None:
    with pytest.raises(make24.BudgetError, match="row 1: out of time") as time:
        make24.solve_many([EASY, HARD[0]], [24, HARD[1]], timeout=0.01)
    with pytest.raises(make24.BudgetError) as memory:
        make24.solve(*HARD, max_memory=1)
    assert time.value.cause == "time"
    copy = pickle.loads(pickle.dumps(memory.value))
    assert (copy.cause, str(copy)) == ("memory", str(memory.value))


@pytest.mark.parametrize(
    "work",
    [
        lambda: make24.solve(*HARD, threads=1),
        lambda: make24.check("no solution", *HARD, threads=2),
        lambda: make24.solve_many([EASY, *[HARD[0]] * 9], HARD[1], threads=3),
        lambda: make24.census("1..1000", cards=5),
        lambda: make24.deal(10**12),
    ],
)
def test_ctrl_c_interrupts(work: Callable[[], object]) -> None:
    # The timer is a Python thread: it runs only if the work has released the GIL.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT])
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            timer.start()
            work()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)
    assert (
        caught.value.__context__ is None
    )  # It did not run until the budget was spent.
    assert make24.solvable(EASY)


def test_python_ends_cleanly_while_a_daemon_thread_searches() -> None:
    code = f"""
import make24, threading, time
threading.Thread(target=make24.solve, args={HARD}, kwargs=dict(threads=1), daemon=True).start()
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
slow = Slow()
time.sleep(0.1)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
