import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ariz.core.blocks import PageLink, SourceLink, Strong, Table
from ariz.report import spreadsheet


def read(table, delimiter=","):
    text = spreadsheet.render(table).encode().decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_a_sheet_has_a_byte_order_mark_crlf_and_quotes():
    table = Table(["Concept", "°C"], [[(Strong('2" '), PageLink("pipe, bent", "a.md"), SourceLink(()))]])
    assert spreadsheet.render(table) == '\ufeff"Concept","°C"\r\n"2"" pipe, bent",""\r\n'


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-1+1", "@SUM(A1)", "\ta", "\ra", "  =1", "\u00a0=1", "＝1", "-1\n"])
def test_a_formula_is_marked_as_text(text):
    assert read(Table([text], [[("", Strong(text))]])) == [["'" + text]] * 2


@pytest.mark.parametrize("text", ["-5", "-0.25", "-1,5", "-2e-3", "a = b", "cold; -5 °C", "two\nlines", "✓ 5 W", ""])
def test_numbers_and_ordinary_text_are_unchanged(text):
    assert read(Table(["a"], [[text]]))[1] == [text]


@given(st.text('=+-@;," \t\r\na', max_size=8), st.sampled_from(",;\t"))
def test_no_formula_appears_whatever_the_list_separator(text, delimiter):
    cells = [cell for row in read(Table(["a", text], [[text, text]]), delimiter) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_characters_that_a_sheet_cannot_hold_are_marked():
    assert read(Table(["\x00=1\ud800"], [])) == [["\ufffd=1\ufffd"]]
