"""An exact solver, answer checker and puzzle dealer for the 24 game and its family.

    >>> import make24
    >>> print(make24.solve([3, 3, 8, 8]))
    8 / (3 - 8 / 3)
    >>> bool(make24.check("8 ÷ (3 − 8 ÷ 3)", [3, 3, 8, 8]))
    True

Numbers go in as int, Fraction, str or NumPy integers, and come out as int or Fraction.
An irrational value on the way is a Radical.
Every function takes the keyword arguments of Options. Bad input raises InputError, which
is a ValueError, and an undecided question raises BudgetError.
make24.rewards has reward functions for training.
"""

import typing

from make24 import _engine, _results
from make24._arguments import Options
from make24._check import (
    CheckResult,
    Verdict,
    check,
    check_many,
    search_trace,
)
from make24._dataset import dataset
from make24._deal import Census, CensusRow, Deal, census, deal
from make24._explain import Hint, Rating, Reason, Strategy, hints, rate, rate_many
from make24._read import Row, read
from make24._results import (
    BudgetError,
    Cause,
    InputError,
    Radical,
    Solution,
    Step,
    TracedStep,
)
from make24._solve import (
    NextStep,
    nearest,
    next_steps,
    scope_of_proof,
    search_bound,
    solutions,
    solvable,
    solvable_many,
    solve,
    solve_many,
)
from make24._summary import Summary, summarize
from make24._targets import Targets, first_gap, targets

__version__ = _engine.version
__all__ = [
    "BudgetError",
    "Cause",
    "Census",
    "CensusRow",
    "CheckResult",
    "Deal",
    "Hint",
    "InputError",
    "NextStep",
    "Options",
    "Radical",
    "Rating",
    "Reason",
    "Row",
    "Solution",
    "Step",
    "Strategy",
    "Summary",
    "Targets",
    "TracedStep",
    "Verdict",
    "census",
    "check",
    "check_many",
    "dataset",
    "deal",
    "first_gap",
    "hints",
    "nearest",
    "next_steps",
    "rate",
    "rate_many",
    "read",
    "scope_of_proof",
    "search_bound",
    "search_trace",
    "solutions",
    "solvable",
    "solvable_many",
    "solve",
    "solve_many",
    "summarize",
    "targets",
]

# Pickles and tracebacks name the classes by their public place. Type hints are resolved there.
Any, Number, Value = typing.Any, _results.Number, _results.Value
for _name in __all__:
    globals()[_name].__module__ = __name__
