"""The five kinds of function, told apart by the shape of the line as well as its colour."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from ariz.report.pictures.canvas import AMBER, BLUE, MUTED, PAPER, RED, Canvas, Point, along

_CORNER = 7
_TOOTH = 4.5


class Stroke(NamedTuple):
    meaning: str
    colour: str
    weight: float
    dashes: str = ""
    double: bool = False
    jagged: bool = False


STROKES = {
    "primary": Stroke("main function", BLUE.line, 3.6),
    "auxiliary": Stroke("supporting", MUTED, 1.3),
    "insufficient": Stroke("too weak", AMBER.line, 1.9, dashes="6 4"),
    "excessive": Stroke("too strong", "#6b3fa0", 4.8, double=True),
    "harmful": Stroke("harmful", RED.line, 1.5, jagged=True),
}


def stroke_of(kind: str) -> Stroke:
    return STROKES.get(kind, STROKES["auxiliary"])


def draw_arrow(canvas: Canvas, points: Sequence[Point], stroke: Stroke) -> None:
    head = 12 if stroke.weight > 3 else 10
    shaft = _chamfered([*points[:-1], along(points[-1], points[-2], head - 1)])
    # A gap in whatever lies beneath shows that the lines cross and don't meet.
    canvas.line([along(shaft[0], shaft[1], 1), *shaft[1:]], PAPER, 8)
    canvas.line(_jagged(shaft) if stroke.jagged else shaft, stroke.colour, stroke.weight, stroke.dashes)
    if stroke.double:
        canvas.line(shaft, PAPER, 2.2)
    canvas.head(points[-2], points[-1], stroke.colour, head)


def _chamfered(points: Sequence[Point]) -> list[Point]:
    corners = zip(points, points[1:], points[2:], strict=False)
    cut = [along(corner, end, _CORNER) for before, corner, after in corners for end in (before, after)]
    return [points[0], *cut, points[-1]]


def _jagged(points: Sequence[Point]) -> list[Point]:
    teeth = [points[0]]
    for start, end in pairwise(points):
        length = dist(start, end)
        count = int(length / _TOOTH) if length > 2 * _CORNER else 0
        for tooth in range(count):
            x, y = along(start, end, (tooth + 0.5) * length / count)
            swing = (2.4 if tooth % 2 else -2.4) / length
            teeth.append((x + (end[1] - start[1]) * swing, y - (end[0] - start[0]) * swing))
        teeth.append(end)
    return teeth
