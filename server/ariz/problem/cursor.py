"""What stands at a point in a problem file, for completion, hover and rename."""

from ariz.core.change import KeyPath
from ariz.core.text import Span
from ariz.problem.document import Cursor, Document, Form, Syntax
from ariz.problem.gates import MAX_SOURCE_BYTES
from ariz.problem.markdown import cursor as markdown_cursor
from ariz.problem.yaml.cursor import cursor_in

__all__ = ["Cursor", "cursor_at", "path_at"]


def cursor_at(document: Document, offset: int) -> Cursor:
    """What is being typed at an offset. Works on half-typed and broken text."""
    if len(document.text) > MAX_SOURCE_BYTES:
        return Cursor((), False, Span(offset, offset))
    offset = max(0, min(offset, len(document.text)))
    offset = min(offset, document.lines.ends[document.lines.number(offset) - 1])
    if document.syntax is Syntax.YAML:
        return cursor_in(document, 0, offset, ())
    found = path_at(document, offset)
    if found and found[1] and isinstance(found[0][-1], str) and (name := document.places[found[0]].key):
        return Cursor(found[0][:-1], True, name)
    return markdown_cursor.cursor_at(document, offset)


def path_at(document: Document, offset: int) -> tuple[KeyPath, bool] | None:
    """The deepest place under an offset, and whether the offset is on its key."""
    found = []
    for path, place in document.places.items():
        if not path or place.form is Form.DERIVED:
            continue
        if place.key and place.key.holds(offset):
            found.append((True, len(path), path, True))
        elif any(part.holds(offset) for part in place.parts or (place.value,)):
            found.append((isinstance(document.value(path), str), len(path), path, False))
    # A name or a text wins over a list or record that merely reaches across it.
    return max(found, key=lambda hit: hit[:2])[2:] if found else None
