"""What Python 3.10 lacks."""

import sys
from typing import TYPE_CHECKING

__all__ = ["StrEnum", "Unpack"]

if sys.version_info >= (3, 11):
    from enum import StrEnum
    from typing import Unpack
else:
    from enum import Enum

    class StrEnum(str, Enum):
        __str__ = str.__str__

    if TYPE_CHECKING:
        from typing_extensions import Unpack
    else:
        Unpack = list  # Only annotations use it, so any generic will do.
