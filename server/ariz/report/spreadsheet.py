"""A table as CSV for Excel and LibreOffice, in which no cell is a formula."""

import csv
import io
import re

from ariz.core.blocks import Inline, SourceLink, Table
from ariz.report.pictures.text import printable

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel doesn't read UTF-8
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]+)?")
_SIGN = "[-=+@－＝＋＠]"
# Where the list separator is a semicolon, Excel may start a new cell in the middle of a quoted one.
_FORMULA_START = re.compile(rf'^(?=[\t\r]|\s*{_SIGN})|(?<=[;\t\r\n])(?={_SIGN}|"{{1,2}}{_SIGN})')


def render(table: Table) -> str:
    """Write it as UTF-8, with its line ends unchanged. Links to the problem file are left out."""
    rows = [[_cell(cell) for cell in row] for row in (table.head, *table.rows)]
    columns = max(map(len, rows))
    sheet = io.StringIO()
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows(row + [""] * (columns - len(row)) for row in rows)
    return _BYTE_ORDER_MARK + sheet.getvalue()


def _cell(cell: Inline) -> str:
    pieces = cell if isinstance(cell, tuple) else (cell,)
    words = (piece if isinstance(piece, str) else piece.text for piece in pieces if not isinstance(piece, SourceLink))
    text = printable("".join(words))
    return text if _NEGATIVE_NUMBER.fullmatch(text) else _FORMULA_START.sub("'", text)
