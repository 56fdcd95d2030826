# The compiled module. The package's other files say what each function takes.
from collections.abc import Callable
from typing import Any

from make24._check import Verdict
from make24._deal import Census, Deal
from make24._explain import Hint, Rating
from make24._read import Row
from make24._results import Details, Solution, Step
from make24._solve import NextStep
from make24._targets import Targets

class Checked:
    verdict: int
    details: Callable[[], Details]

class Totals:
    fields: Callable[..., dict[str, Any]]

class Series:
    def __init__(self, keywords: dict[str, Any], *excluded: object) -> None: ...
    rule_options: Callable[[], dict[str, object]]
    deal: Callable[[int, int, bool], list[Deal]]

class Reader:
    def __init__(self, source: object, keywords: dict[str, Any]) -> None: ...
    read_block: Callable[[], list[tuple[Row, str]] | None]

Role: dict[str, object]
version: str
solve: Callable[..., Solution | None]
solve_many: Callable[..., list[Solution | None]]
solvable: Callable[..., bool]
solvable_many: Callable[..., list[bool]]
rate: Callable[..., Rating | None]
rate_many: Callable[..., list[Rating | None]]
nearest: Callable[..., Solution | None]
hints: Callable[..., list[Hint]]
next_steps: Callable[..., list[NextStep]]
solutions: Callable[..., list[Solution]]
steps: Callable[..., tuple[Step, ...]]
describe: Callable[..., str]
search_bound: Callable[..., int | None]
scope_of_proof: Callable[..., str]
targets: Callable[..., Targets | int]
first_gap: Callable[..., int | None]
check: Callable[..., Checked]
check_many: Callable[..., list[Verdict]]
search_trace: Callable[..., str]
summarize: Callable[..., dict[Any, Totals]]
census: Callable[..., Census]
usual_rank: Callable[[object, str], int | None]
could_be_target: Callable[[str], bool]
