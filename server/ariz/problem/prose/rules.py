"""The bans and kept parts that prose lays down."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ariz.core.names import Names, head
from ariz.core.pattern import Pattern
from ariz.core.remembered import remembered
from ariz.core.wording import in_sentence
from ariz.problem.bans import read_ban
from ariz.problem.constraints import Kind, parse_constraint
from ariz.problem.keeps import read_keep
from ariz.problem.phrases import MUST
from ariz.problem.prose.grammar import Clause, clauses
from ariz.problem.prose.lexicon import Sort, listed, sort_of
from ariz.problem.prose.offers import Offer
from ariz.problem.prose.sentences import Sentence, Topic

_OPENING = Pattern(
    r"(?:(?:also|and|but|oh|note|obviously|unfortunately|sadly|of course|please|plus|then|ideally|remember|however),? "
    r"|[\w ]{1,25}: |(?:\w+ ){1,3}(?:says?|said|insists?)(?: that)? )*",
    re.IGNORECASE,
)
_FORBIDS = Pattern(
    rf"\b(?:{MUST}|mustn't|shouldn't|may not|cannot|can not|can'?t|allowed|permitted|acceptable|option|banned"
    r"|forbidden|prohibited"
    r"|ruled out|out of the question|off[ -]limits|(?:design|layout|interface|schema|geometry) is frozen"
    r"|(?:is|are) (?:fixed|a given|untouchable)(?=$| \()|stuck with|want to keep|not negotiable)\b|^(?:avoid|don'?t"
    r"|do not|never|keep|leave|retain|re-?use|hands off)\b",
    re.IGNORECASE,
)
_PARAPHRASES = [
    Pattern(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:there's |there is |we have |we've got )?no (?:money|budget|room|space) for (?P<thing>.+)",
        r"(?:we |i )?(?:can't|cannot) (?:afford|have|put|fit|install|buy|run) (?P<thing>(?!to\b).+)",
        r".{1,40}? (?:won't|will not|doesn't|don't|does not|do not) (?:allow|accept|permit|approve"
        r"|want) (?P<thing>(?!to\b|us\b).+)",
        r".{1,40}?(?<! is)(?<! are) (?:bans?|banned|forbids?|prohibits?|rules? out|ruled out) (?P<thing>.+)",
        r"(?:we |i )?(?:want|need|would like|'d like) to avoid (?P<thing>.+)",
        r"(?P<thing>.+?) (?:is|are) (?:out|a no-go|off the table)",
    )
]
# "The piston can't move" tells of a fault.
_STUCK = Pattern(r"(?:can'?t|cannot|can not) (?:move|change)$", re.IGNORECASE)
_MODAL = Pattern(rf"{MUST}|may|can", re.IGNORECASE)
_NOTHING_NEW = Pattern(r"no (?:new|extra|additional) ", re.IGNORECASE)
_FAULTS = frozenset(["bug", "issue", "problem", "fault", "crack", "date", "deadline", "schedule"])
_NOT_A_BAN = frozenset(
    ["luck", "joy", "good", "difference", "improvement", "thanks", "sign", "success", "issue", "problem", "clue"]
)


class Rule(NamedTuple):
    sentence: Sentence
    clause: Clause
    text: str


def rules(sentence: Sentence) -> Iterator[Rule]:
    """The clauses that tell the reader what to do, where others tell how things are."""
    return (Rule(sentence, clause, text) for clause, text in _orders(sentence.text, sentence.topic))


@remembered
def _orders(said: str, topic: Topic) -> tuple[tuple[Clause, str], ...]:
    if topic in (Topic.TRIED, Topic.TODAY) or said.endswith("?"):
        return ()
    orders = []
    describes = False
    subject = ""
    for clause in clauses(said):
        opening = _OPENING.match(clause.text)
        text = clause.text[opening.end() if opening else 0 :]
        if clause.verbs and clause.verbs[0].start > clause.start:
            subject = said[clause.end - len(text) : clause.verbs[0].start]
        elif clause.link in ("and", "so", "but") and clause.verbs and _MODAL.match(text):
            text = subject + text
        if clause.link in ("if", "when", "unless") or _STUCK.search(text):
            describes = True
            continue
        paraphrase = next(filter(None, (pattern.fullmatch(text) for pattern in _PARAPHRASES)), None)
        is_note = (
            re.match(r"no |nothing |\S+-free$", text, re.IGNORECASE)
            and (not describes or _NOTHING_NEW.match(text))
            and not _reports(clause, text)
        )
        if paraphrase and not read_keep(text):
            orders.append((clause, f"no {paraphrase['thing']}"))
        elif (
            _FORBIDS.search(text)
            or paraphrase
            or is_note
            or topic is Topic.WISH
            or re.search(r"\b(?:stays?|remains?) (?:as|where) (?:it is|they are)$", text)
        ):
            orders.append((clause, text))
        else:
            describes = describes or bool(clause.verbs)
    return tuple(orders)


def _reports(clause: Clause, text: str) -> bool:
    """`No cracks were found`, as against `No solvents`."""
    outside = [verb for verb in clause.verbs if "(" not in clause.text[: verb.start - clause.start]]
    return bool(outside) and not re.match(r"(?:nothing|no [\w ]+?) (?:that|which|with|\w+ing) ", text, re.IGNORECASE)


def ban_offer(rule: Rule) -> Offer | None:
    things = read_ban(rule.text)
    if not things or read_keep(rule.text) or any(_is_no_thing(thing) for thing in things):
        return None
    things = tuple(
        in_sentence(thing) if rule.text.startswith(thing) and sort_of(thing.lower()) is not Sort.UNKNOWN else thing
        for thing in things
    )
    line = "no " + " or ".join(things)
    is_ban = parse_constraint(line, Names(())).banned == things
    return Offer("constraints", line, rule.sentence.span(rule.clause.start, rule.clause.end), line) if is_ban else None


def _is_no_thing(thing: str) -> bool:
    last = thing.split()[-1].lower()
    return last.removesuffix("s") in _NOT_A_BAN or sort_of(last) in (
        Sort.PRONOUN,
        Sort.ADVERB,
        Sort.PREPOSITION,
        Sort.NUMBER,
        Sort.ADJECTIVE,
        Sort.AUXILIARY,
    )


def kept_names(rule: Rule) -> list[str]:
    keeping = read_keep(rule.text)
    heads = {phrase.head.text for clause in clauses(rule.sentence.text) for phrase in clause.phrases}
    if not keeping or not keeping.sure:
        return []
    # "The leak is fixed" tells of a repair, and "the price is fixed" of no part.
    no_parts = listed("less") | _FAULTS if "fixed" in rule.text else frozenset()
    return [
        in_sentence(part)
        if rule.text.startswith(part) and sort_of(part.split()[0].lower()) is not Sort.UNKNOWN
        else part
        for part in keeping.parts
        if part.split()[-1].lower() in heads and head(part) not in no_parts
    ]


def keep_offers(rule: Rule, parts: Names) -> Iterator[Offer]:
    keeping = read_keep(rule.text)
    for name in kept_names(rule):
        line = f"don't touch the {name}" if keeping and keeping.untouched else f"keep the {name}"
        if parse_constraint(line, parts).kind is Kind.KEEP:
            yield Offer("constraints", line, rule.sentence.span(rule.clause.start, rule.clause.end), line)
