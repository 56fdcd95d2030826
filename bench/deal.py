"""Times deal and census on one thread, in milliseconds of CPU for the whole command.

python bench/deal.py build/make24 [--against OLDER_MAKE24] [sets] [ranks] [grid]
"""

import argparse
import os
import subprocess

SETS = [
    "deal --deck 1..99 -t 1..200 --count 200000",
    "deal --deck 1..99 -t 1..200 --count 200000 --unique",
    "deal --deck 1..99 -t 1..200 --count 200000 --unsolvable 1",
    "deal --deck 1..99 --cards 3 -t 1..200 --count 20000 --unique",
    "deal --deck countdown --rules countdown -t 100..999 --count 2000",
    "deal --deck countdown --rules countdown -t 100..999 --count 2000 --json",
    "deal --copies 4 --difficulty hard --count 20000",
    "census --cards 6",
    "census --deck countdown --rules countdown -t 100..999",
]
RANKS = [
    "--game classic",
    "--game krypto",
    "--game countdown",
    "--deck 1..99 -t 1..200",
    "--cards 5",
    "--cards 6",
    "--cards 8",
    "--cards 20",
    "--rules four-fours",
]
SWITCHES = [
    "",
    "--ops=+-",
    "--ops=+*",
    "--rules krypto",
    "--subset",
    "--keep-order",
    "--left-to-right",
    "--powers",
]
DEALT_SIZES = [3, 4, 5, 6, 8, 12, 20]
COUNTED = ["--cards 4", "--cards 4 -t 1..100", "--cards 5 --deck 1..8"]
TIMEOUT = 3


def cost(program: str, arguments: str) -> str:
    """The CPU time, or why there is none."""
    command = [program, *arguments.split(), "--threads=1", f"--timeout={TIMEOUT}"]
    if arguments.startswith("deal"):
        command.append("--seed=1")
    silent = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=silent, stderr=silent) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    milliseconds = f"{(usage.ru_utime + usage.ru_stime) * 1000:.0f}"
    outcomes = {0: milliseconds, 2: f"refused in {milliseconds}"}
    return outcomes.get(process.returncode, "undecided")


def table(header: list[str]) -> None:
    print("\n| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")


def row(work: str, cells: list[str]) -> None:
    print(f"| `{work}` | " + " | ".join(cells) + " |", flush=True)


def sets(programs: list[str]) -> None:
    table(["Work", *programs])
    for arguments in SETS:
        row(arguments, [cost(program, arguments) for program in programs])


def ranks(programs: list[str]) -> None:
    table(["One puzzle with `--percentile 0..25`", "ms"])
    for arguments in RANKS:
        row(arguments, [cost(programs[0], f"deal --percentile 0..25 {arguments}")])


def grid(programs: list[str]) -> None:
    deals = [f"deal --count 20 --cards {size}" for size in DEALT_SIZES]
    columns = deals + [f"census {arguments}" for arguments in COUNTED]
    table(["Rules", *columns])
    for switch in SWITCHES:
        cells = [cost(programs[0], f"{column} {switch}") for column in columns]
        row(switch or "classic", cells)


def main() -> None:
    parts = {"sets": sets, "ranks": ranks, "grid": grid}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--against", help="another build, to time the sets beside")
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(parts)}")
    options = parser.parse_intermixed_args()
    programs = [options.program, *filter(None, [options.against])]
    for part in options.parts or parts:
        parts[part](programs)


if __name__ == "__main__":
    main()
