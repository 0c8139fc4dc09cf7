"""Ways to add to a Markdown table."""

from collections.abc import Iterator

from ariz.core.pattern import Pattern
from ariz.core.text import Span, TextEdit
from ariz.problem.document import Form, Place
from ariz.problem.keys import Shape
from ariz.problem.labels import field_headed
from ariz.problem.markdown.writer import cell, row
from ariz.problem.surgery import Attempt, Site

_BAR = Pattern(r"(?<!\\)\|")


def _table(site: Site, offset: int) -> list[Span]:
    """The lines of the table at an offset."""
    lines = site.document.lines
    first = last = lines.number(offset) - 1
    sign = "\t" if _is_pasted(site, offset) else "|"
    while first and sign in lines.line(first - 1):
        first -= 1
    while last + 1 < len(lines) and sign in lines.line(last + 1):
        last += 1
    return [lines.span(number) for number in range(first, last + 1)]


def _is_pasted(site: Site, offset: int) -> bool:
    return "|" not in site.line(offset).of(site.document.text)


def _head(site: Site, table: list[Span]) -> Span:
    """The line of the headings, which may stand below a title."""
    has_headings = (line for line in table if any(text.strip("-:") for text in _cells(line.of(site.document.text))[1:]))
    return next(has_headings, table[0])


def _cells(line: str) -> list[str]:
    if "|" not in line:
        return [text.strip() for text in line.split("\t")]
    return [text.strip() for text in _BAR.split(line.strip().removeprefix("|").removesuffix("|"))]


def _column(site: Site, offset: int) -> int:
    if _is_pasted(site, offset):
        return site.lead(offset).count("\t")
    return len(_BAR.findall(site.lead(offset).lstrip().removeprefix("|")))


def beside(site: Site, anchor: Place) -> Iterator[Attempt]:
    """Adds a row below a sibling's."""
    if anchor.form is not Form.ROW:
        return
    head = _cells(_head(site, _table(site, anchor.whole.start)).of(site.document.text))
    joined = "\t".join if _is_pasted(site, anchor.whole.start) else row
    for cells in _rows(site, anchor, head):
        line = joined([cell(cells.get(column, "")) if cells.get(column) else "" for column in range(len(head))])
        yield site.after_line(anchor.whole.end, "\n" + site.indent(anchor.whole.start) + line)


def _rows(site: Site, anchor: Place, head: list[str]) -> Iterator[dict[int, str]]:
    holder, value = site.parent.key, site.value
    first = _column(site, (anchor.key or anchor.value).start)
    if isinstance(value, dict):
        record = holder if site.is_item else site.key
        fields = {column: field_headed(record, title) for column, title in enumerate(head)}
        texts = {
            name: ", ".join(inner) if isinstance(inner, list) and all(isinstance(one, str) for one in inner) else inner
            for name, inner in value.items()
        }
        if all(isinstance(text, str) for text in texts.values()):
            cells = {column: texts.get(field.name, "") for column, field in fields.items() if field}
            yield cells if site.is_item else {0: site.key.label} | cells
    elif not isinstance(value, str):
        return
    elif holder.shape is not Shape.LIST:
        name = str(site.path[-1]) if holder.shape is Shape.MAP else site.key.label
        yield {first: name, _column(site, anchor.value.start): value}
    else:
        name, colon, limit = value.partition(": ")
        if colon and _column(site, anchor.value.end) > first:
            yield {first: name, _column(site, anchor.value.end): limit}
        yield {first: value}


def set_requirement(site: Site) -> Iterator[Attempt]:
    """A constraint that is made of two cells."""
    name, colon, limit = site.value.partition(": ")
    between = _BAR.split(site.place.value.of(site.document.text))[1:-1]
    gap = " |" + "".join(f"{text}|" for text in between) + " "
    if colon:
        yield [TextEdit(site.place.value, cell(name) + gap + cell(limit))]
    yield [TextEdit(site.place.value, cell(site.value) + gap)]


def add_column(site: Site) -> Iterator[Attempt]:
    """For a record that gains a field. A row that is short of cells only gets the missing ones."""
    value = site.value
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ", ".join(value) or "none"
    if not isinstance(value, str) or _is_pasted(site, site.parent.place.whole.start):
        return
    source, own = site.document.text, site.parent.place.whole
    table = _table(site, own.start)
    headings = _head(site, table)
    head = _cells(headings.of(source))
    known = [column for column, title in enumerate(head) if field_headed(site.parent.key, title) is site.key]
    column = known[0] if known else len(head)
    edits = []
    for line in table:
        text = line.of(source).rstrip()
        if line.holds(own.start):
            added = f" {cell(value) if value else ''} |"
        elif known:
            continue
        else:
            added = f" {site.key.label} |" if line == headings else "---|" if not text.strip("|-: ") else " |"
        padding = " |" * (column - len(_cells(text)) + (not text.endswith("|")))
        edits.append(TextEdit(Span(line.start + len(text), line.start + len(text)), padding + added))
    yield edits
