"""Places in a text. Offsets count code points; only LF, CRLF and CR end a line, as in an editor."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from ariz.core.pattern import Pattern

LINE_BREAK = Pattern(r"\r\n|\r|\n")


class Span(NamedTuple):
    start: int
    end: int

    def holds(self, offset: int) -> bool:
        return self.start <= offset <= self.end

    def of(self, text: str) -> str:
        return text[self.start : self.end]


class TextEdit(NamedTuple):
    span: Span
    text: str


class Lines:
    """Converts between offsets and zero-based lines and columns."""

    def __init__(self, text: str) -> None:
        self.text = text
        breaks = list(LINE_BREAK.finditer(text))
        self.starts = [0, *(found.end() for found in breaks)]
        self.ends = [*(found.start() for found in breaks), len(text)]
        self.newline = breaks[0].group() if breaks else "\n"

    def __len__(self) -> int:
        return len(self.starts)

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.starts, offset) - 1
        return line, min(offset, self.ends[line]) - self.starts[line]

    def number(self, offset: int) -> int:
        """The line as people count it, from 1."""
        return bisect_right(self.starts, offset)

    def span(self, line: int) -> Span:
        return Span(self.starts[line], self.ends[line])

    def line(self, line: int) -> str:
        return self.span(line).of(self.text)


def apply_edits(text: str, edits: Iterable[TextEdit]) -> str:
    """Edits must not overlap. Those at one offset apply in the order given."""
    pieces = []
    done = 0
    for edit in sorted(edits, key=lambda edit: edit.span):
        pieces += [text[done : edit.span.start], edit.text]
        done = edit.span.end
    return "".join(pieces) + text[done:]
