"""Turns changes to a problem's data into edits of its text.

Each syntax offers ways to make a change, the least invasive first. The first that reads back right is taken.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from ariz.core.change import Append, Change, Data, Drop, KeyPath, Put, Rewrite
from ariz.core.text import Span, TextEdit, apply_edits
from ariz.problem import surgery
from ariz.problem.document import Document, Form, Syntax
from ariz.problem.keys import Key, Shape
from ariz.problem.markdown import editor as markdown_editor
from ariz.problem.markdown import table_editor
from ariz.problem.markdown import writer as markdown_writer
from ariz.problem.parse import parse
from ariz.problem.splitting import tidy
from ariz.problem.stated import EditError, at, filled, key_at, shaped, stated
from ariz.problem.surgery import Attempt, Site
from ariz.problem.yaml import editor as yaml_editor
from ariz.problem.yaml import writer as yaml_writer

__all__ = ["EditError", "edits_for", "render"]


def render(data: Mapping[str, Data], syntax: Syntax, root: Key) -> str:
    """A whole file. An empty text is a blank field."""
    writer = yaml_writer if syntax is Syntax.YAML else markdown_writer
    text: str = writer.render(shaped(root, data), root)
    return text


def edits_for(document: Document, changes: Sequence[Change]) -> list[TextEdit]:
    """Edits against `document.text`, in order and apart. A Rewrite's span is also in that text."""
    draft = _Draft(document)
    for change in changes:
        if isinstance(change, Rewrite):
            draft.rewrite(change)
            continue
        if draft.document.broken:
            raise EditError("The file has an error that stops it being read. Mend that first.")
        path = tuple(tidy(step) if isinstance(step, str) else step for step in change.path)
        key = key_at(document.root, path)
        if not path or "" in path:
            raise EditError("A change has to name a field.")
        if isinstance(change, Put):
            draft.put(path, shaped(key, change.value, is_item=isinstance(path[-1], int)))
        elif isinstance(change, Append):
            item = (*path, len(draft.document.value(path) or ()))
            draft.put(item, shaped(key_at(document.root, item), change.value, is_item=True))
        elif isinstance(change, Drop):
            draft.drop(path)
    return draft.edits


class _Draft:
    """The document as changed so far, and the edits that lead to it from the original."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.edits: list[TextEdit] = []

    def rewrite(self, change: Rewrite) -> None:
        start, end = change.span
        if any(edit.span.start < end and start < edit.span.end for edit in self.edits):
            raise EditError("Two changes touch the same text. Make them one at a time.")
        shift = sum(_growth(edit) for edit in self.edits if edit.span.end <= start)
        if not 0 <= start + shift <= end + shift <= len(self.document.text):
            raise EditError("The text has changed since this fix was offered.")
        edits, after = self.tried([TextEdit(Span(start + shift, end + shift), change.text.replace("\r\n", "\n"))])
        if after.broken and not self.document.broken:
            raise EditError("That change would make the file unreadable.")
        self.take(edits, after)

    def put(self, path: KeyPath, value: Any) -> None:
        wanted = stated(self.document)
        old = at(wanted, path)
        if old == value:
            return
        if value == "" and isinstance(path[-1], int):
            raise EditError("An item of a list can't be blank.")
        if value and not old and table_editor.is_spread(Site(self.document, wanted, path)):
            old = dict.fromkeys(value, "")
        if old and value and not isinstance(value, str):  # entry by entry, to keep what lies between them
            for step in _steps(value):
                self.put((*path, step), value[step])
            for step in reversed([step for step in _steps(old) if step not in _steps(value)]):
                self.drop((*path, step))
            return
        _store(wanted, path, value)
        known = next(depth for depth in range(len(path), -1, -1) if not depth or self.is_written(path[:depth]))
        site = Site(self.document, wanted, path[: known + 1])
        target = Site(self.document, wanted, path)
        attempts = _replacements(site) if known == len(path) else _additions(site)
        if known < len(path) and len(path) > 2 and table_editor.is_spread(target.parent):
            attempts = chain(table_editor.add_entry(target), attempts)
        self.settle(attempts, target)

    def is_written(self, path: KeyPath) -> bool:
        place = self.document.places.get(path)
        return place is not None and (place.in_yaml or place.form is not Form.DERIVED or path != ("title",))

    def drop(self, path: KeyPath) -> None:
        wanted = stated(self.document)
        if at(wanted, path) is not None:
            del at(wanted, path[:-1])[path[-1]]
            site = Site(self.document, wanted, path)
            self.settle(_removals(site), site, is_drop=True)

    def settle(self, attempts: Iterable[Attempt], site: Site, *, is_drop: bool = False) -> None:
        seen: list[Attempt] = []
        for attempt in attempts:
            if attempt in seen:
                continue
            seen.append(attempt)
            edits, after = self.tried(attempt)
            if not is_drop and "*" in self.document.text and (aliases := yaml_editor.unshared(site, after)):
                edits, after = self.tried(attempt + aliases)
            if _reads_back(site, after, is_drop) and _spares_the_rest(site, after):
                self.take(edits, after)
                return
        name = " › ".join(str(step + 1) if isinstance(step, int) else step for step in site.path)
        raise EditError(f"The way that {name} is written can't be changed safely. Please make this change by hand.")

    def tried(self, attempt: Attempt) -> tuple[list[TextEdit], Document]:
        document = self.document
        edits = [TextEdit(span, text.replace("\n", document.lines.newline)) for span, text in attempt]
        return edits, parse(apply_edits(document.text, edits), document.syntax, document.root)

    def take(self, edits: list[TextEdit], after: Document) -> None:
        text = self.document.text
        for edit in sorted(edits, key=lambda edit: edit.span)[::-1]:
            self.edits = _composed(self.edits, edit, text)
            text = apply_edits(text, [edit])
        self.document = after


def _steps(value: Any) -> Any:
    return range(len(value)) if isinstance(value, list) else value


def _growth(edit: TextEdit) -> int:
    return len(edit.text) - (edit.span.end - edit.span.start)


def _composed(edits: list[TextEdit], new: TextEdit, text: str) -> list[TextEdit]:
    """Adds an edit of `text` to those that made `text`, joining it with any that it touches."""
    before, after = [], []
    start, end = new.span
    shift = inner = 0
    for edit in edits:
        now = edit.span.start + shift + inner
        if now + len(edit.text) < new.span.start:
            before.append(edit)
            shift += _growth(edit)
        elif now > new.span.end:
            after.append(edit)
        else:
            start, end = min(start, now), max(end, now + len(edit.text))
            inner += _growth(edit)
    joined = text[start : new.span.start] + new.text + text[new.span.end : end]
    return [*before, TextEdit(Span(start - shift, end - shift - inner), joined), *after]


def _store(tree: dict[str, Any], path: KeyPath, value: Any) -> None:
    holder: Any = tree
    for depth, step in enumerate(path, 1):
        if isinstance(step, int):
            if not 0 <= step <= len(holder):
                raise EditError(f"The list has no item {step + 1}.")
            holder += [""] * (step == len(holder))
        if depth == len(path):
            holder[step] = value
        elif not at(holder, (step,)):
            holder[step] = [] if isinstance(path[depth], int) else {}
        holder = holder[step]


def _is_yaml(site: Site) -> bool:
    return site.place.in_yaml if site.path else site.document.syntax is Syntax.YAML


def _rewrites(site: Site) -> Iterator[Attempt]:
    """Writes the entry afresh, or else its parent, and so on up."""
    while site.path:
        if site.path in site.document.places:
            yield from (yaml_editor if _is_yaml(site) else markdown_editor).rewrite(site)
        site = site.parent
    if _is_yaml(site) and not any(place.form is Form.BLOCK for place in site.children().values()):
        yield from yaml_editor.rewrite(site)


def _replacements(site: Site) -> Iterator[Attempt]:
    if site.place.form is Form.DERIVED and site.parent.key.shape is Shape.RECORD:
        yield from _additions(site)  # a key of its own overrides one that `<<` brought in
        return
    if isinstance(site.value, str) and site.key.shape is Shape.TEXT:
        yield from (yaml_editor if _is_yaml(site) else markdown_editor).set_text(site)
    elif site.place.form in (Form.CELL, Form.ROW) and not site.is_item and not isinstance(site.value, dict):
        line = markdown_writer.one_line(site.key, site.value) if site.value else "none" * (site.value == [])
        yield surgery.replace_value(site, (line or "").replace("|", "\\|"))
    yield from _rewrites(site)
    if len(site.path) == 1 and site.document.syntax is Syntax.MARKDOWN:
        for removal in surgery.removals(site):
            yield from (removal + addition for addition in markdown_editor.top_level(site))


def _additions(site: Site) -> Iterator[Attempt]:
    document = site.document
    if len(site.path) == 1 and document.syntax is Syntax.MARKDOWN:
        yield from markdown_editor.top_level(site)
        return
    for anchor, after in site.neighbours():
        yield from (yaml_editor if anchor.in_yaml else markdown_editor).beside(site, anchor, after)
    if _is_yaml(site.parent):
        is_blank = bool(site.parent.path) and site.parent.place.value.start == site.parent.place.value.end
        yield from yaml_editor.under(site) if is_blank or len(site.path) == 1 else []
    else:
        yield from markdown_editor.under(site)
    yield from _rewrites(site.parent)
    if document.syntax is Syntax.MARKDOWN and not any(isinstance(step, int) for step in site.path[:-1]):
        value = site.value  # a key that is opened again adds to the first
        for step in reversed(site.path[1:]):
            value = [value] if isinstance(step, int) else {step: value}
        yield from markdown_editor.new_section(Site(document, site.wanted, site.path[:1]), value)


def _removals(site: Site) -> Iterator[Attempt]:
    if len(site.path) > 2 and table_editor.is_spread(site.parent):
        yield from table_editor.drop_column(site)
    yield from surgery.removals(site)
    yield from _rewrites(site.parent)


def _reads_back(site: Site, after: Document, is_drop: bool) -> bool:
    found = stated(after)
    if after.broken or filled(found) != filled(site.wanted):
        return False
    return is_drop or _holds(after, site.path, site.value)


def _holds(document: Document, path: KeyPath, value: Any) -> bool:
    """Whether the blank fields and empty lists of a value were written too."""
    if value == "":
        return path in document.places
    if value == []:
        return bool(document.value(path) == [])
    return isinstance(value, str) or all(_holds(document, (*path, step), value[step]) for step in _steps(value))


def _spares_the_rest(site: Site, after: Document) -> bool:
    """No comment or unread text is lost outside the target, and nothing new is wrong."""
    before = site.document
    place = before.places.get(site.path)
    target = place.whole if place else Span(0, 0)
    asides = [span for span in (*before.comments, *before.unread) if not (target.start <= span.start < target.end)]
    kept = Counter(span.of(after.text) for span in (*after.comments, *after.unread))
    lost = Counter(span.of(before.text) for span in asides) - kept
    errors = [Counter(finding.code for finding in one.findings if finding.is_error) for one in (before, after)]
    exposed = before.confidential and not after.confidential and site.path != ("confidential",)
    return not (lost or exposed or errors[1] - errors[0] or len(after.unread) > len(before.unread))
