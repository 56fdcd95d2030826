"""Many targets for one hand."""

from dataclasses import dataclass

from make24 import _engine
from make24._arguments import Hand, Options, Span
from make24._compat import Unpack
from make24._results import record


@record
@dataclass(frozen=True, slots=True)
class Targets:
    """The whole numbers that a hand can and cannot make, in rising order."""

    reachable: tuple[int, ...]
    unreachable: tuple[int, ...]


def targets(numbers: Hand, target: Span, **options: Unpack[Options]) -> Targets:
    """Sort the whole numbers of a range by whether the hand can make them."""
    return _engine.targets(options, numbers=numbers, target=0, range=target)
