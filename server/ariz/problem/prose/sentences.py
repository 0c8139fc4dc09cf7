"""Cuts source text into clean sentences that remember where they came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ariz.core.pattern import Pattern
from ariz.core.text import Span
from ariz.problem.numbering import number_length


class Topic(Enum):
    """What a list's lead-in or a table's column says that its entries are."""

    NONE = auto()
    WISH = auto()
    TODAY = auto()
    TRIED = auto()


@dataclass(frozen=True)
class Sentence:
    text: str
    offsets: Sequence[int]  # of each character in the source
    topic: Topic = Topic.NONE
    label: str = ""  # for a table's cell, the first cell of its row

    def span(self, start: int, end: int) -> Span:
        return Span(self.offsets[start], self.offsets[end - 1] + 1)


_LINE = Pattern(r"[^\r\n]*(?:\r\n|\r|\n|$)")
_MARGIN = Pattern(
    r"[\s>\ufeff]*?(?P<item>(?:[-*+•]|[0-9]{1,2}[.)]|#{1,6})\s+(?:\[[ xX]\]\s+)?)|\s*(?:>(?![= ]?[0-9=])\s*)*"
)
_LABEL = Pattern(r"[*_]{0,2}[A-Z][\w '’/-]{1,30}[*_]{0,2}:")
_MARKUP = Pattern(
    r"[*`]+(?![0-9])|(?<!\w)[*`]+|(?<!\w)_+|_+(?!\w)|\]\([^()\s]*\)|[\[\]\"“”]|https?://\S+|\\(?=\W)|\ufeff"
)
_CHUNK = Pattern(r"\S+")
_END = Pattern(r"[.!?]\)? ")
_ABBREVIATION = Pattern(r"\b(?:vs|e\.g|i\.e|approx|ca|incl|fig|no(?=\. [0-9])|m(?:ax|in)(?=\. (?-i:[^A-Z])))\. ", re.I)
_TOPICS = {
    Topic.TRIED: Pattern(r"\b(?:tried|attempts?|didn['’]t work)\b", re.I),
    Topic.TODAY: Pattern(r"\b(?:today|now|current(?:ly)?|actual|baseline|measured|observed|as[ -]is|present)\b", re.I),
    Topic.WISH: Pattern(
        r"\b(?:must|shall|should|ha(?:s|ve) to|need(?:s|ed)?|wants?|targets?|goals?|require\w*|spec\w*|limits?|criteria"
        r"|constraints?|rules|done when)\b",
        re.I,
    ),
}
_SHORT_LINE = 45
_LONGEST_SENTENCE = 600


def sentences(text: str, span: Span) -> Iterator[Sentence]:
    for pieces, topic, label in _blocks(text, span):
        clean, offsets = _cleaned(text, pieces)
        start = 0
        kept_dots = {found.end() for found in _ABBREVIATION.finditer(clean)}
        for end in (*(found.end() for found in _END.finditer(clean) if found.end() not in kept_dots), len(clean)):
            start += number_length(clean[start:end])
            said = clean[start:end].rstrip(" .!")
            # Longer runs are logs or data, and no sentences.
            if 0 < len(said) <= _LONGEST_SENTENCE:
                yield Sentence(said, offsets[start : start + len(said)], topic, label)
            start = end


def _topic(words: str) -> Topic:
    return next((topic for topic, cue in _TOPICS.items() if cue.search(words)), Topic.NONE)


def _blocks(text: str, span: Span) -> Iterator[tuple[list[Span], Topic, str]]:
    """Paragraphs, list items and table cells, with hard-wrapped lines joined."""
    block: list[Span] = []
    topic = lead_in = Topic.NONE
    columns: list[Topic] | None = None
    closing = ""
    in_list = False
    for found in _LINE.finditer(text, *span):
        line = found.group().rstrip()
        margin = _MARGIN.match(line)
        indent, item = (margin.end(), margin["item"] or "") if margin else (0, "")
        if block and item[:1].isdigit() and not in_list and not item.startswith(("1.", "1)")):
            # A wrapped sentence may end on a number at the start of a line.
            indent, item = indent - len(item), ""
        in_list = bool(item) or (in_list and bool(block))
        body = line[indent:]
        if closing or body.startswith(("```", "~~~", "<!--")):
            closing = ("" if closing in line else closing) if closing else _closing(body)
            body = ""
        is_row = body.count("|") > 1
        after_short_line = block and block[-1].end - block[-1].start < _SHORT_LINE and body[:1].isupper()
        if block and (
            not body or item or is_row or after_short_line or _LABEL.match(body) or _is_next_clause(body, block, text)
        ):
            yield block, topic, ""
            block = []
        if is_row:
            cells = [
                Span(*cell.span())
                for cell in re.compile(r"[^|]+").finditer(text, found.start() + indent, found.start() + len(line))
            ]
            if columns is None:
                columns = [_topic(cell.of(text)) for cell in cells]
            elif cells and re.search(r"\w", body):
                label = _cleaned(text, cells[:1])[0]
                for at, cell in enumerate(cells):
                    yield [cell], columns[at] if at < len(columns) else Topic.NONE, label if at else ""
        elif body:
            columns = None
            if not block:
                topic = lead_in if item and not item.startswith("#") else Topic.NONE
            block.append(Span(found.start() + indent, found.start() + len(line)))
            if item.startswith("#") or body.rstrip("*_").endswith(":"):
                lead_in = _topic(body[-60:].rpartition(". ")[2])
                yield block, Topic.NONE, ""
                block = []
            elif not item and topic is Topic.NONE:
                lead_in = Topic.NONE
        else:
            columns = None
    if block:
        yield block, topic, ""


def _is_next_clause(line: str, block: list[Span], text: str) -> bool:
    length = number_length(line)
    return bool(length) and (line[length].isupper() or bool(number_length(block[0].of(text))))


def _closing(opening: str) -> str:
    if opening.startswith("<!--"):
        return "" if "-->" in opening else "-->"
    return opening[:3]


def _cleaned(text: str, pieces: list[Span]) -> tuple[str, list[int]]:
    """Without markup, and with single spaces."""
    clean: list[str] = []
    offsets: list[int] = []
    for piece in pieces:
        for chunk in _CHUNK.finditer(text, *piece):
            word = chunk.group()
            places: Sequence[int] = range(*chunk.span())
            if not word.isalnum() and _MARKUP.search(word):
                # After a digit, a double quote is an inch sign.
                marks = (
                    mark
                    for mark in _MARKUP.finditer(word)
                    if not re.fullmatch('[0-9]"', word[mark.start() - 1 : mark.end()])
                )
                dropped = {at for mark in marks for at in range(*mark.span())}
                places = [place for at, place in enumerate(places) if at not in dropped]
                word = "".join(text[place] for place in places)
            if word:
                clean.append(word)
                offsets += [*places, chunk.end()]
    return " ".join(clean).replace("’", "'"), offsets
