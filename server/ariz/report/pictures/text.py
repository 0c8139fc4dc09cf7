"""Makes any text fit to show, and breaks it into lines without knowing the reader's font."""

import re
import unicodedata

_SPACE = re.compile(r"[\s\ufeff]+")  # a reader drops a byte order mark, and would then see markup behind it
# What XML or UTF-8 can't hold, and the marks that reorder the text around them.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# In ems, rounded up from the widest of the usual sans-serif fonts.
_WIDTHS = {
    character: ems
    for characters, ems in (
        (" ijl.,'’", 0.32),
        ("ftrIJ:;!|/\\()[]-", 0.41),
        ('cszkvxy?*"_°', 0.57),
        ("abdeghnopqu0123456789$`{}EFLPSTY", 0.64),
        ("ABCKRVXZ", 0.72),
        ("wDGHNOQU#&+<=>^~", 0.84),
        ("mMW%@", 1.0),
    )
    for character in characters
}
_BOLD_STRETCH = 1.15
_MOST_CHARACTERS = 2000


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(_SPACE.sub(" ", text))


def width_of(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_ems, text)) * size * (_BOLD_STRETCH if bold else 1)


def wrap(text: str, width: float, size: float, bold: bool, most_lines: int) -> list[str]:
    """Breaks at a space or after a hyphen if it can. An ellipsis stands for what doesn't fit."""
    whole = one_line(text).strip()
    rest = whole if len(whole) <= _MOST_CHARACTERS else whole[:_MOST_CHARACTERS] + "…"
    room = width / size / (_BOLD_STRETCH if bold else 1)
    lines: list[str] = []
    while rest:
        end = _fitting(rest, room)
        if end < len(rest):
            if len(lines) + 1 == most_lines:
                return [*lines, rest[: _fitting(rest, room - _ems("…"))].rstrip() + "…"]
            gap = max(rest.rfind(" ", 0, end + 1), rest.rfind("-", 2, end))
            if gap > 0 and unicodedata.east_asian_width(rest[end]) != "W":
                end = gap + 1
        lines.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return lines


def _fitting(text: str, room: float) -> int:
    for count, character in enumerate(text):
        room -= _ems(character)
        if room < 0:
            return max(count, 1)
    return len(text)


def _ems(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if category == "So":
        return 1.3
    if category == "Ll" and character not in "æœжмфшщыюљњω":
        return 0.68
    return 1.1 if category == "Lu" else 1.02
