"""Where a report's links lead."""

from collections.abc import Callable
from dataclasses import dataclass

from ariz.core.change import KeyPath


@dataclass(frozen=True)
class SourceFile:
    """The problem file that a report is about. `line_of` counts from 1."""

    name: str
    line_of: Callable[[KeyPath], int]
