"""The server's resident memory over a long spell of editing. Every edit is checked before the next is sent."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from rows import Row
from samples import edited, replaced, sample, word

from support.editor import Editor

_EDITS, _SETTLED = 5000, 1000
_MOST, _MOST_GROWTH = 150, 2  # MB


def megabytes(editor: Editor) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(editor.process.pid)])) * 1024 / 1e6


def _typed(text: str, number: int) -> str:
    """In a constraint, a concept, a name, a use of no known name or the prose by turns: each takes its own path."""
    places = ("no water", "slides into a hopper", "duct wall")
    if (turn := number % (len(places) + 2)) < len(places):
        return replaced(text, places[turn], f"{places[turn]} {word(number)}")
    if turn == len(places):
        return replaced(text, "Uses: dust", f"Uses: {word(number)}")
    return edited(text, number)


def measure(scratch: Path) -> Iterator[Row]:
    path = sample(scratch / "md", "md")
    sizes = {}
    with Editor(path.parent) as editor:
        uri = editor.open(path)
        text = editor.texts[uri]
        for number in range(1, _EDITS + 1):
            since = len(editor.messages)
            editor.change(uri, _typed(text, number))
            editor.diagnostics(uri, since=since)
            if number % 250 == 0:
                sizes[number] = megabytes(editor)
    most = max(sizes.values())
    growth = max(size for number, size in sizes.items() if number >= _SETTLED) - sizes[_SETTLED]
    yield Row(f"The server's memory over {_EDITS:,} edits", f"{most:.0f} MB", f"under {_MOST} MB", most < _MOST)
    measured = f"Its growth from edit {_SETTLED:,} to {_EDITS:,}"
    yield Row(measured, f"{growth:.1f} MB", f"flat: under {_MOST_GROWTH} MB", growth < _MOST_GROWTH)
