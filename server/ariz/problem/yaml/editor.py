"""Ways to change YAML text, the least invasive first."""

import json
from collections.abc import Iterator

from ariz.core.text import Span, TextEdit
from ariz.problem.document import Document, Form, Place
from ariz.problem.keys import Shape
from ariz.problem.stated import at
from ariz.problem.surgery import Attempt, Site, indented, insert, replace_value
from ariz.problem.yaml import writer
from ariz.problem.yaml.writer import Writer, flow, flow_item, scalar


def _writer(site: Site) -> Writer:
    """Follows the indents that the file already has."""
    steps: dict[bool, int] = {}
    for path, place in site.document.places.items():
        parent = site.document.places.get(path[:-1])
        if len(path) == 2 and place.form is Form.BLOCK and parent and parent.form is Form.BLOCK:
            step = len(site.lead(place.whole.start)) - len(site.lead(parent.whole.start))
            steps.setdefault(isinstance(path[-1], int), max(step, 0))
            if len(steps) == 2:
                break
    step = steps.get(False) or steps.get(True) or 2
    return Writer(step, steps.get(True, step))


def _entry(site: Site) -> list[str]:
    if site.is_item:
        return _writer(site).item(site.parent.key, site.value)
    return _writer(site).pair(str(site.path[-1]), site.key, site.value)


def _flow_entry(site: Site) -> str:
    if site.is_item:
        return flow_item(site.parent.key, site.value)
    return f"{scalar(str(site.path[-1]), flow=True)}: {flow(site.key, site.value)}"


def set_text(site: Site) -> Iterator[Attempt]:
    text, (start, end), source = site.value, site.place.value, site.document.text
    quote = source[start - 1 : start] if source[start - 1 : start] == source[end : end + 1] else ""
    if quote != "'":
        if quote != '"':
            yield replace_value(site, scalar(text, flow=site.place.form is Form.FLOW))
            yield replace_value(site, text)
            yield replace_value(site, json.dumps(text, ensure_ascii=False))
        yield replace_value(site, json.dumps(text, ensure_ascii=False)[1:-1])
    yield replace_value(site, text.replace("'", "''"))


def beside(site: Site, anchor: Place, after: bool) -> Iterator[Attempt]:
    """Adds an entry next to a sibling, in the sibling's style."""
    start, end = anchor.whole
    if anchor.form is Form.BLOCK:
        indent = site.indent(start)
        lines = _entry(site)
        if site.is_item and site.document.text[anchor.value.start : anchor.value.start + 1] == "{":
            lines = [f"- {_flow_entry(site)}"]
        spaced = len(site.path) == 1 and len(lines) > 1 and site.document.front_matter is None
        gap = "\n" * (1 + spaced) + indent
        text = indented(lines, indent)
        yield site.after_line(end, gap + text) if after else insert(start, text + gap)
    elif anchor.form is Form.FLOW:
        gap = ", " if site.lead(start).strip() else ",\n" + site.indent(start)
        yield insert(end, gap + _flow_entry(site)) if after else insert(start, _flow_entry(site) + gap)
    elif anchor.form is Form.PIECE and site.is_item and after:
        lead, text = site.lead(start), writer.bare(site.parent.key, site.value)
        if isinstance(text, str):
            yield insert(end, ("\n" + lead if lead.strip() in ("-", "*") else ", ") + text)


def under(site: Site) -> Iterator[Attempt]:
    """Adds an entry to a parent that has no sibling to go by."""
    parent = site.parent
    if not parent.path:
        yield site.at_end("\n".join(_entry(site)), 0)
    elif parent.place.form is Form.BLOCK and not parent.is_item:
        style = _writer(site)
        indent = site.indent(parent.place.whole.start) + " " * (style.dash if site.is_item else style.step)
        yield site.after_line(parent.place.whole.end, f"\n{indent}{indented(_entry(site), indent)}")


def rewrite(site: Site) -> Iterator[Attempt]:
    """Writes an entry afresh, under its key as the user typed it."""
    source = site.document.text
    if not site.path:
        yield [TextEdit(Span(int(source.startswith("\ufeff")), len(source)), writer.render(site.value, site.key))]
        return
    place = site.place
    was_flow = source[place.value.start : place.value.start + 1] in ("[", "{") and not isinstance(site.value, str)
    if place.form is Form.BARE and not isinstance(site.value, str):
        lines = _writer(site).block(site.key, site.value) or [flow(site.key, site.value)]
        yield [TextEdit(place.whole, indented(lines, site.indent(place.whole.start)))]
    if place.form not in (Form.BLOCK, Form.FLOW):
        return
    if was_flow:
        yield [TextEdit(place.value, flow(site.key, site.value))]
    text = _flow_entry(site) if place.form is Form.FLOW else indented(_entry(site), site.indent(place.whole.start))
    start = place.whole.start
    if place.key and not site.is_item and (colon := source.find(":", place.key.end, place.whole.end)) >= 0:
        start, text = colon, text[len(scalar(str(site.path[-1]), flow=place.form is Form.FLOW)) :]
    if place.value.start == place.value.end and site.key.shape is not Shape.TEXT and "\n" in text:
        yield site.after_line(place.whole.end, text[1:])  # a comment stays on the key's line
    yield [TextEdit(Span(start, place.whole.end), text)]


def unshared(site: Site, after: Document) -> Attempt:
    """Writes out each alias that would follow a change to its anchor."""
    source = site.document.text
    edits = []
    for path, place in site.document.places.items():
        if place.form in (Form.BLOCK, Form.FLOW) and source.startswith("*", place.value.start):
            alias = Site(site.document, site.wanted, path)
            if after.value(path) != site.document.value(path) == at(site.wanted, path):
                edits.append(TextEdit(place.value, flow(alias.key, alias.value)))
    return edits
