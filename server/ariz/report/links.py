"""Where a report's links lead."""

from collections.abc import Callable
from dataclasses import dataclass

from ariz.core.blocks import SourceLink
from ariz.core.change import KeyPath


@dataclass(frozen=True)
class LineLink(SourceLink):
    """To a line that is known already, such as that of one sentence in the prose."""

    line: int


@dataclass(frozen=True)
class SourceFile:
    """The problem file that a report is about. `line_of` counts from 1."""

    name: str
    line_of: Callable[[KeyPath], int]

    def line(self, link: SourceLink) -> int:
        return link.line if isinstance(link, LineLink) else self.line_of(link.path)
