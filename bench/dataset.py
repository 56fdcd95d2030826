"""The time and memory of make24.dataset(), each size in a process of its own.

Usage: python bench/dataset.py [ROWS...]   (needs the package and `datasets`; Linux)
"""

import resource
import subprocess
import sys
import time

import datasets  # noqa: F401 (so that its import is not timed)

import make24


def peak_mib() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def measure(rows: int) -> None:
    before = peak_mib()
    start = time.process_time()
    data = make24.dataset(rows, 1000, deck="1..99", cards="3..4", target="1..200")
    seconds = time.process_time() - start
    assert len(data["train"]) == rows
    print(f"{rows:>9} rows {seconds:6.1f} s of CPU, peak {peak_mib() - before:+} MiB")


def main() -> None:
    sizes = sys.argv[1:] or ["100000", "1000000"]
    if len(sizes) == 1:
        measure(int(sizes[0]))
        return
    for size in sizes:
        subprocess.run([sys.executable, __file__, size], check=True)


if __name__ == "__main__":
    main()
