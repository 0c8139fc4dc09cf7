"""Gathers everything that a problem's prose offers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from ariz.core.names import Names, head
from ariz.core.pattern import Pattern
from ariz.core.text import Span
from ariz.problem.prose.attempts import read_attempts
from ariz.problem.prose.grammar import clauses
from ariz.problem.prose.offers import Offer
from ariz.problem.prose.parts import read_parts
from ariz.problem.prose.rules import ban_offer, keep_offers, kept_names, rules
from ariz.problem.prose.sentences import Topic, sentences
from ariz.problem.prose.targets import read_targets

# Some ten pages. Prose beyond that is an appendix, and reading it would slow every keystroke.
MOST_PROSE = 30_000
# Who was there and who does what: such lines name no parts.
_PAPERWORK = Pattern(
    r"(?i:attendees?|attending|participants|present|apologies|from|to|cc|date|author|owner|reporter|assignee|priority"
    r"|to-?do|action(?: items?)?(?: \w+)?):|ACTION\b|TODO\b"
)


def first_unread(spans: Sequence[Span]) -> Span | None:
    """Where reading stops, if the prose is too long."""
    room = MOST_PROSE
    for span in spans:
        if span.end - span.start > room:
            return Span(span.start + room, min(span.end, span.start + room + 80))
        room -= span.end - span.start
    return None


def read_prose(text: str, spans: Sequence[Span]) -> list[Offer]:
    """The offers in the order of the text. `spans` are the stretches of it that hold prose."""
    origin = min((span.start for span in spans), default=0)
    room = MOST_PROSE
    inside = []
    for span in spans:
        end = min(span.end, span.start + room)
        if end < span.end:
            end = max(span.start, *(text.rfind(stop, span.start, end) + 1 for stop in (". ", "\n")))
        if room > 0:
            inside.append(Span(span.start - origin, end - origin))
        room -= span.end - span.start
    stretch = text[origin : origin + max((span.end for span in inside), default=0)]
    return [
        Offer(each.key, each.text, Span(each.span.start + origin, each.span.end + origin), each.data, each.name)
        for each in _read(stretch, tuple(inside))
    ]


@lru_cache(maxsize=8)
def _read(text: str, spans: tuple[Span, ...]) -> tuple[Offer, ...]:
    said = [sentence for span in spans for sentence in sentences(text, span)]
    tried = []
    for at, (sentence, following) in enumerate(zip_longest(said[:], said[1:])):
        if found := list(read_attempts(sentence, following)):
            tried += found
            if following and following.text in (
                offer.data["outcome"] for offer in found if isinstance(offer.data, dict)
            ):
                said[at + 1] = replace(following, topic=Topic.TRIED)
    told = [rule for sentence in said for rule in rules(sentence)]
    bans = [offer for rule in told if (offer := ban_offer(rule))]
    # What is banned, or was tried and dropped, is no part of the system.
    elsewhere = {at for offer in (*tried, *bans) for at in range(*offer.span)}
    mentions = (
        (sentence, phrase)
        for sentence in said
        if not _PAPERWORK.match(sentence.text)
        for clause in clauses(sentence.text)
        for phrase in clause.phrases
        if sentence.offsets[phrase.start] not in elsewhere and sentence.topic is not Topic.TRIED
    )
    parts = read_parts(mentions, [name for rule in told for name in kept_names(rule)])
    heads = {head(offer.text) for offer in parts}
    parts += [
        Offer("components", name, rule.sentence.span(rule.clause.start, rule.clause.end), name)
        for rule in told
        for name in kept_names(rule)
        if head(name) not in heads
    ]
    names = Names(offer.text for offer in parts if offer.key == "components")
    keeps = [offer for rule in told for offer in keep_offers(rule, names)]
    in_attempt = {at for offer in tried for at in range(*offer.span)}
    targets = read_targets([sentence for sentence in said if sentence.offsets[-1] not in in_attempt])
    bans = [offer for offer in bans if offer.span.start not in in_attempt]
    unique: dict[tuple[str, str], Offer] = {}
    for offer in sorted((*parts, *targets, *bans, *keeps, *tried), key=lambda offer: offer.span):
        unique.setdefault((offer.key, (offer.name if offer.key == "current" else offer.text).lower()), offer)
    return tuple(unique.values())
