"""The card that every picture is drawn on, with its colours and shapes."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from math import hypot
from typing import NamedTuple, TypeAlias

from ariz.report.pictures.text import one_line, width_of, wrap

Point: TypeAlias = tuple[float, float]

WIDTH = 800
MARGIN = 24
PADDING = 10
_PADDING_ABOVE = 7
PAPER = "#ffffff"
INK = "#1c2530"
MUTED = "#55616e"
RULE = "#d3d9e0"


class Tone(NamedTuple):
    line: str
    fill: str


PLAIN = Tone("#8793a0", "#f5f7f9")
BLUE = Tone("#1f4e79", "#e8f0f8")
GREEN = Tone("#1b6b3a", "#e7f4eb")
RED = Tone("#b3261e", "#fcecea")
AMBER = Tone("#8a5a00", "#fdf4de")


@dataclass(frozen=True)
class Text:
    words: str
    size: float = 14
    bold: bool = False
    colour: str = INK
    most_lines: int = 8

    @property
    def leading(self) -> int:
        return round(self.size * 1.3)

    def lines(self, width: float) -> list[str]:
        return wrap(self.words, width, self.size, self.bold, self.most_lines)

    def height(self, width: float) -> float:
        return len(self.lines(width)) * self.leading

    def width(self, most: float) -> float:
        return max((width_of(line, self.size, self.bold) for line in self.lines(most)), default=0)


def box_height(texts: Sequence[Text], width: float) -> float:
    return sum(text.height(width - 2 * PADDING) for text in texts) + 2 * _PADDING_ABOVE


class Canvas:
    """Shapes are painted in the order given. `top` is the first free place under the title."""

    def __init__(self, title: str, description: str, width: float = WIDTH) -> None:
        self.title = title
        self.description = description
        self.width = width
        self.inner = width - 2 * MARGIN
        self._shapes: list[str] = []
        self.top = self.write(Text(title, 16, bold=True, most_lines=3), MARGIN, 20, self.inner) + 16

    def write(self, text: Text, x: float, y: float, width: float, centred: bool = False) -> float:
        """Returns where the text ends."""
        for line in text.lines(width):
            attributes = _attributes(
                x=x + width / 2 if centred else x,
                y=y + text.size,
                font_size=text.size,
                font_weight="bold" if text.bold else None,
                text_anchor="middle" if centred else None,
                fill=text.colour,
            )
            self._shapes.append(f"<text {attributes}>{escape(line, quote=False)}</text>")
            y += text.leading
        return y

    def rectangle(
        self, x: float, y: float, width: float, height: float, tone: Tone, radius: float = 5, dashed: bool = False
    ) -> None:
        paint = {"fill": tone.fill, "stroke": tone.line, "stroke_dasharray": "5 3" if dashed else None}
        self._add("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)

    def box(
        self,
        texts: Sequence[Text],
        x: float,
        y: float,
        width: float,
        tone: Tone,
        height: float = 0,
        radius: float = 5,
        dashed: bool = False,
    ) -> float:
        """A rectangle that grows to hold its texts, in its middle. Returns where it ends."""
        needed = box_height(texts, width)
        height = max(height, needed)
        self.rectangle(x, y, width, height, tone, radius, dashed)
        top = y + _PADDING_ABOVE + (height - needed) / 2
        for text in texts:
            top = self.write(text, x + PADDING, top, width - 2 * PADDING, centred=True)
        return y + height

    def line(self, points: Sequence[Point], colour: str = MUTED, weight: float = 1.3, dashes: str = "") -> None:
        paint = {"fill": "none", "stroke": colour, "stroke_dasharray": dashes or None}
        self._add("polyline", points=_points(points), stroke_width=weight, **paint)

    def head(self, start: Point, tip: Point, colour: str = MUTED, size: float = 9) -> None:
        """The head of an arrow that comes from `start`."""
        x, y = along(tip, start, size)
        across, down = (tip[1] - y) * 0.48, (x - tip[0]) * 0.48
        self._add("polygon", points=_points([tip, (x + across, y + down), (x - across, y - down)]), fill=colour)

    def arrow(self, points: Sequence[Point], colour: str = MUTED, weight: float = 1.3) -> None:
        self.line([*points[:-1], along(points[-1], points[-2], 6)], colour, weight)
        self.head(points[-2], points[-1], colour)

    def dot(self, x: float, y: float, radius: float, tone: Tone) -> None:
        self._add("circle", cx=x, cy=y, r=radius, fill=tone.fill, stroke=tone.line, stroke_width=1.6)

    def finish(self, bottom: float, *counts: tuple[int, int, str]) -> str:
        """Each count is how many were drawn, how many there are, and of what."""
        if cut := [f"{drawn} of {total:,} {things}" for drawn, total, things in counts if drawn < total]:
            note = Text(f"Too many to draw: this shows the first {' and '.join(cut)}.", 13, bold=True)
            bottom = self.write(note, MARGIN, bottom + 14, self.inner)
        width, height = round(self.width), round(bottom + MARGIN)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}"'
                f' viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">',
                f"<title>{escape(one_line(self.title))}</title>",
                f"<desc>{escape(one_line(self.description))}</desc>",
                f'<rect x="0.5" y="0.5" width="{width - 1}" height="{height - 1}" rx="8"'
                f' fill="{PAPER}" stroke="{RULE}"/>',
                *self._shapes,
                "</svg>\n",
            ]
        )

    def _add(self, shape: str, **attributes: str | float | None) -> None:
        self._shapes.append(f"<{shape} {_attributes(**attributes)}/>")


def along(start: Point, end: Point, distance: float) -> Point:
    share = distance / hypot(end[0] - start[0], end[1] - start[1])
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)


def _attributes(**attributes: str | float | None) -> str:
    return " ".join(
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else format(round(value, 1), "g")}"'
        for name, value in attributes.items()
        if value is not None
    )
