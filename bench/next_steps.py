"""Time next_steps() of the installed package on dealt hands of four."""

import time
from collections.abc import Callable
from fractions import Fraction

import make24

Hand = tuple[int | Fraction, ...]
HANDS = [puzzle.numbers for puzzle in make24.deal(2000, seed=1)]


def microseconds(work: Callable[[Hand], object]) -> float:
    times = []
    for _ in range(15):
        start = time.process_time()
        for hand in HANDS:
            work(hand)
        times.append(time.process_time() - start)
    return min(times) / len(HANDS) * 1e6


def with_steps(hand: Hand) -> list[make24.Step]:
    return [move.step for move in make24.next_steps(hand)]


if __name__ == "__main__":
    print(f"next_steps: {microseconds(make24.next_steps):.1f} µs a hand")
    print(f"and reading every step: {microseconds(with_steps):.1f} µs a hand")
