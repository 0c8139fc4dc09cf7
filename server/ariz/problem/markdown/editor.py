"""Ways to change Markdown text, the least invasive first."""

from collections.abc import Iterator
from functools import partial

from ariz.core.pattern import Pattern
from ariz.core.text import Span, TextEdit
from ariz.problem.document import Form, Place
from ariz.problem.keys import Shape
from ariz.problem.markdown import table_editor, writer
from ariz.problem.markdown.writer import escape, leading
from ariz.problem.surgery import Attempt, Site, indented, insert, replace_value
from ariz.problem.yaml import editor as yaml_editor
from ariz.problem.yaml.writer import Writer

_MARKER = Pattern(r"(?:(\d+)([.)])|([^\w\s(]|[oØü](?=\s)))([ \t]*)")
_EVERY_SIGN = ":|,;()[]{}-#→—"


def _level(site: Site, place: Place) -> int:
    line = site.document.text[place.whole.start : site.line(place.whole.start).end]
    return min(len(line) - len(line.lstrip("#")), 6) or 2


def _heading_end(site: Site, place: Place) -> int:
    """With the line that underlines it."""
    lines = site.document.lines
    number = lines.number(place.whole.start)
    is_underlined = number < len(lines) and lines.line(number).startswith(("==", "---"))
    return lines.ends[number if is_underlined and lines.starts[number] < place.whole.end else number - 1]


def _set_off(site: Site, offset: int, text: str) -> Iterator[Attempt]:
    """Adds lines after the one at the offset, and then also a blank line, lest they swallow what follows."""
    yield site.after_line(offset, text)
    yield site.after_line(offset, text + "\n")


def set_text(site: Site) -> Iterator[Attempt]:
    text, place = site.value, site.place
    if place.form is Form.HEADING and place.key and place.value.start == place.value.end and text:
        yield from _set_off(site, place.whole.end, "\n\n" + writer.paragraph(site.document.root, site.key, text))
        return
    if site.lead(place.value.start).lstrip().startswith("|") or place.form in (Form.ROW, Form.CELL):
        if len(site.path) > 2 and table_editor.is_spread(site.parent):
            yield replace_value(site, writer.entry_cell(text))
        if "|" in place.value.of(site.document.text):
            yield from table_editor.set_requirement(site)
        yield replace_value(site, writer.cell(text))
    starts_line = not site.lead(place.value.start).strip(" \t-*+#0123456789.)")
    spell = leading if starts_line and text else escape
    for signs in ("", ":", ",;", _EVERY_SIGN):
        yield replace_value(site, text, partial(spell, signs=signs))
    if text and "`" not in text:
        yield replace_value(site, f"`{text}`")
    if place.key is None and not site.is_item:
        yield replace_value(site, f"{site.key.label}: {writer.field_text(text)}")


def _label_style(site: Site, anchor: Place) -> str:
    source = site.document.text
    if anchor.key and source.endswith("**", 0, anchor.key.start):
        return "**{}**:" if source.startswith("**", anchor.key.end) else "**{}:**"
    return "{}:"


def beside(site: Site, anchor: Place, after: bool) -> Iterator[Attempt]:
    """Adds an entry next to a sibling, in the sibling's style."""
    (start, end), source, holder = anchor.whole, site.document.text, site.parent.key
    if anchor.form in (Form.ROW, Form.CELL):
        yield from table_editor.beside(site, anchor)
    elif anchor.form is Form.PIECE:
        if after and (text := _piece(site)):
            if site.lead(start).strip() or "," in source[end : site.line(end).end]:
                yield insert(end, ("; " if site.lead(start).rstrip().endswith(";") else ", ") + text)
            elif len(site.parent.children()) == 1:
                yield insert(end, ", " + text)
            yield site.after_line(end, "\n" + site.indent(start) + text)
    elif anchor.form is Form.HEADING:
        if after and site.is_item and holder.fields:
            lines = writer.headed(site.document.root, holder, site.value, _level(site, anchor))
            yield from _set_off(site, end, "\n\n" + "\n".join(lines))
    elif anchor.form in (Form.BULLET, Form.LABEL):
        marker = _MARKER.match(source, start) if anchor.form is Form.BULLET else None
        bullet = "- " if anchor.form is Form.BULLET or site.is_item else ""
        if marker:
            bullet = (marker[3] or f"{int(marker[1]) + after}{marker[2]}") + (marker[4] or " ")
        indent = site.indent(start)
        text = indented(
            writer.entry(holder, site.path[-1], site.value, bullet=bullet, label=_label_style(site, anchor)), indent
        )
        gap = "\n" * (1 + (anchor.form is Form.LABEL and _is_spaced(site, anchor))) + indent
        yield from _set_off(site, end, gap + text) if after else [insert(start, text + gap)]


def _is_spaced(site: Site, anchor: Place) -> bool:
    lines = site.document.lines
    around = (lines.number(anchor.whole.start) - 2, lines.number(anchor.whole.end))
    return not any(0 <= number < len(lines) and lines.line(number).strip() for number in around)


def _piece(site: Site) -> str | None:
    """An item as part of a one-line list: `wear debris (origin: waste)`."""
    holder, value = site.parent.key, site.value
    if not site.is_item:
        return f"{site.key.label.lower()}: {escape(value)}" if isinstance(value, str) and holder.fields else None
    if isinstance(value, str) or len(value) == 1:
        return writer.one_line(holder, [value])
    first, others = holder.fields[0], [field for field in holder.fields[1:] if field.name in value]
    if first.name not in value or not all(isinstance(text, str) and text for text in value.values()):
        return None
    fields = ", ".join(f"{field.label.lower()}: {escape(value[field.name])}" for field in others)
    return f"{escape(value[first.name])} ({fields})"


def under(site: Site) -> Iterator[Attempt]:
    """Adds an entry to a parent that has no sibling to go by."""
    parent = site.parent
    place, holder = parent.place, parent.key
    lines = writer.entry(holder, site.path[-1], site.value)
    if place.form is Form.ROW and parent.is_item:
        yield from table_editor.add_column(site)
    elif place.form is Form.HEADING:
        children = list(parent.children().values())
        if site.is_item and (not children or writer.wants_headings(holder)):
            lines = writer.body(site.document.root, holder, [site.value], _level(site, place))
        if not children and site.document.text[place.value.start : place.value.end].strip() in ("-", "*", "none"):
            yield [TextEdit(place.value, "\n".join(lines))]
        below = [child.whole.start for child in children if child.form is Form.HEADING and not site.is_item]
        if below:
            yield insert(min(below), "\n".join(lines) + "\n\n")
        yield from _set_off(site, place.whole.end, "\n\n" + "\n".join(lines))
    elif place.form in (Form.BULLET, Form.LABEL) and (parent.children() or parent.document.value(parent.path) != []):
        if site.is_item and not parent.children():
            yield from rewrite(parent)
        if site.is_item and any(child.form is Form.PIECE for child in parent.children().values()):
            yield from rewrite(parent)
        indent = _inner_indent(site, place)
        yield from _set_off(site, place.whole.end, f"\n{indent}{indented(lines, indent)}")


def _inner_indent(site: Site, place: Place) -> str:
    marker = _MARKER.match(site.document.text, place.whole.start) if place.form is Form.BULLET else None
    return site.indent(place.whole.start) + " " * (max(len(marker[0]), 2) if marker else 0)


def rewrite(site: Site) -> Iterator[Attempt]:
    """Writes an entry afresh, under its label as the user typed it."""
    if not site.path:
        return
    place, root, source = site.place, site.document.root, site.document.text
    if place.form is Form.PIECE and site.is_item and (piece := _piece(site)):
        yield [TextEdit(place.whole, piece)]
    elif place.form is Form.HEADING and site.is_item and site.key.fields:
        yield [TextEdit(place.whole, "\n".join(writer.headed(root, site.parent.key, site.value, _level(site, place))))]
    elif place.form is Form.HEADING and place.key:
        lines = writer.body(root, site.key, site.value, _level(site, place))
        span = Span(_heading_end(site, place), place.whole.end)
        yield [TextEdit(span, "\n".join(["", "", *lines]) if lines else "")]
    elif place.form in (Form.BULLET, Form.LABEL):
        lines = writer.entry(
            site.parent.key, site.path[-1], site.value, bullet="- " * (place.form is Form.BULLET or site.is_item)
        )
        text = indented(lines, site.indent(place.whole.start))
        if place.key and site.parent.key.shape is Shape.RECORD:
            typed = source[place.whole.start : min(place.value.start, site.line(place.whole.start).end)].rstrip()
            kept = Span(place.whole.start + len(typed), place.whole.end)
            yield [TextEdit(kept, text.partition(":")[2])]
        yield [TextEdit(place.whole, text)]


def top_level(site: Site) -> Iterator[Attempt]:
    """Adds a key to the file."""
    key, root, document = site.key, site.document.root, site.document
    front = document.front_matter
    start = int(document.text.startswith("\ufeff"))
    title = document.places.get(("title",))
    if key.name == "title" and (line := writer.title_line(root, site.value)):
        if front:
            yield site.after_line(front.end, "\n" + line)
        yield (
            site.after_line(front.end, f"\n{line}\n")
            if front
            else insert(start, line + "\n" * (1 + bool(document.text[start:])))
        )
    if writer.in_front_matter(key):
        if front is None:
            yield insert(start, "\n".join(["---", *Writer().pair(key.name, key, site.value), "---", ""]))
            return
        for anchor, after in site.neighbours():
            if anchor.in_yaml:
                yield from yaml_editor.beside(site, anchor, after)
        yield insert(front.end, "\n".join([*Writer().pair(key.name, key, site.value), ""]))
        return
    if key.about.loose and site.value and title and title.form is Form.HEADING and title.key is None:
        yield from _set_off(site, title.whole.end, "\n\n" + writer.paragraph(root, key, site.value))
    yield from new_section(site, site.value)


def new_section(site: Site, value: object) -> Iterator[Attempt]:
    """Before the first section of a later key, or else at the end."""
    root = site.document.root
    order = [field.name for field in root.fields]
    headed = {name: place for name, place in site.parent.children().items() if place.form is Form.HEADING and place.key}
    level = min((_level(site, place) for place in headed.values()), default=2)
    text = "\n".join(writer.section(root, site.key, value, level))
    earlier = [place.whole for name, place in headed.items() if name in order[: order.index(site.key.name) + 1]]
    later = [place.whole.start for place in headed.values() if not earlier or place.whole > earlier[-1]]
    if later:
        yield insert(later[0] - len(site.lead(later[0])), text + "\n\n")
    yield site.at_end(text, 1)
