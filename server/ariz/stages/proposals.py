"""What the problem's prose gives up: limits, bans, parts and tried ideas, each offered at its quotation."""

import re
from collections.abc import Iterator

from ariz.core.change import Append, Change, Fix, Put
from ariz.core.finding import Finding, Gate, Severity
from ariz.core.names import Names, mentions, overlap, stems
from ariz.core.question import Question, Slot
from ariz.core.text import Span
from ariz.core.wording import bare, listed, quoted, sentences
from ariz.problem.constraints import Constraint, Kind, parse_constraint
from ariz.problem.prose import Offer, read_prose
from ariz.problem.situation import Situation
from ariz.stages.context import Context, Want

UNCHECKED_LIMIT = Gate(
    "prose/unchecked-limit",
    Severity.WARNING,
    "A limit in the problem's prose is also among the constraints.",
    "Concepts are verified against the constraints alone.",
    "Accept the offer, which adds it to the constraints.",
)
OFFER = Gate(
    "prose/offer",
    Severity.INFO,
    "Points out parts, bans, kept parts, today's figures and tried ideas that only the prose holds.",
    "They aren't used until you accept them.",
    "Accept the offer with its quick fix, or all of them with `ariz run --accept`.",
)

_LISTS = {
    "constraints": "the constraints",
    "components": "the components",
    "environment": "the environment",
    "tried": "what was tried",
    "current": "today's figures",
}
_DEMAND = re.compile(
    r"\b(?:must|need|ha(?:ve|s) to|can(?:'t|not)|should|want|requir|allow|only|never|no\b|budget)", re.I
)
_MOST_SENTENCES = 12


def open_offers(situation: Situation) -> list[Offer]:
    """What the prose holds and the file doesn't state yet."""
    document = situation.document
    found = read_prose(document.text, document.prose)
    things = Names([*situation.things.all, *(each.text for each in found if each.key in ("components", "environment"))])
    return [offer for offer in found if not _is_stated(offer, situation, things)]


def _is_stated(offer: Offer, situation: Situation, things: Names) -> bool:
    header = situation.header
    if offer.key == "constraints":
        offered = parse_constraint(offer.text, things)
        return any(_covers(stated, offered) for stated in situation.constraints)
    if offer.key == "tried":
        return any(overlap(offer.text, f"{each.idea} {each.outcome}") >= 0.3 for each in header.tried)
    if offer.key == "current":
        return bool(Names(header.current).candidates(offer.name))
    # A stated list isn't added to unasked.
    return bool(getattr(header, offer.key)) or bool(situation.things.candidates(offer.text))


def _covers(stated: Constraint, offered: Constraint) -> bool:
    if stated.limit and offered.limit:
        same_figures = {stated.limit.low, stated.limit.high} >= {offered.limit.low, offered.limit.high} - {None}
        return same_figures or bool(Names([stated.name]).candidates(offered.name))
    if offered.kind is Kind.BAN and stated.kind is Kind.BAN:
        return any(stems(one) & stems(other) for one in stated.banned for other in offered.banned)
    return bool(set(stated.kept) & set(offered.kept)) or overlap(stated.text, offered.text) >= 0.6


def accepting(offer: Offer, others: list[Offer], situation: Situation) -> list[Change]:
    """A part can only be kept if it is listed, so the offered parts come along with it."""
    if offer.key == "current":
        return [Put(("current", offer.name), offer.data)]
    changes: list[Change] = [Append((offer.key,), offer.data)]
    if offer.key == "constraints" and parse_constraint(offer.text, situation.things).kind is Kind.TEXT:
        parts = [each for each in others if each.key == "components"]
        if parse_constraint(offer.text, Names(part.text for part in parts)).kind is Kind.KEEP:
            changes[:0] = [Append(("components",), part.data) for part in parts]
    return changes


def accepting_all(situation: Situation) -> list[Change]:
    return [change for offer in open_offers(situation) for change in accepting(offer, [], situation)]


def prose_findings(situation: Situation) -> Iterator[Finding]:
    offers = open_offers(situation)
    for key in ("components", "environment"):
        if named := [offer for offer in offers if offer.key == key]:
            message = f"The text names {listed(quoted(offer.text) for offer in named[:12])}. List as {_LISTS[key]}?"
            fix = Fix.of(f"Add to {_LISTS[key]}", *(Append((key,), offer.data) for offer in named))
            yield OFFER.at(named[0].span, message, fixes=[fix], subjects=[offer.text for offer in named])
    for offer in offers:
        if offer.key in ("components", "environment"):
            continue
        text = f"{offer.name}: {offer.data}" if offer.key == "current" else offer.text
        fixes = [Fix.of(f"Add {quoted(text)} to {_LISTS[offer.key]}", *accepting(offer, offers, situation))]
        if offer.key == "constraints" and parse_constraint(text, situation.things).kind is Kind.LIMIT:
            message = f"Is this a limit? Nothing checks it yet. Add {quoted(text)} to the constraints."
            yield UNCHECKED_LIMIT.at(offer.span, message, fixes=fixes, subjects=[text])
        else:
            yield OFFER.at(offer.span, f"Add {quoted(text)} to {_LISTS[offer.key]}?", fixes=fixes, subjects=[text])


def ask_for_proposals(context: Context) -> None:
    """A model may point at more. It picks among the user's own sentences and words, so it can't invent a limit."""
    situation = context.situation
    problem = situation.header.problem
    demands = [each for each in sentences(problem) if _DEMAND.search(each) and len(each) <= 200][:_MOST_SENTENCES]
    slots = [Slot("parts", "physical parts that the problem names, in its own words", words=3, most=5)]
    if demands:
        asks = "sentences that set a limit or forbid something"
        slots.append(Slot("requirements", asks, tuple(dict.fromkeys(demands)), most=2))
    question = Question("terms.prose", 1, "List what the problem's text holds.", context.facts(), tuple(slots))
    want = Want.IF_STORED if situation.constraints or context.stated else Want.WELCOME
    if not (answer := context.ask(question, lambda _: (), want)):
        return
    document = situation.document
    by_rule = read_prose(document.text, document.prose)
    known = Names(
        [*situation.things.all, *(each.text for each in by_rule if each.key in ("components", "environment"))]
    )
    parts = [bare(part) for part in answer.reply["parts"] if mentions(problem, part) and not known.candidates(part)]
    lines = [line.rstrip(".") for line in answer.reply.get("requirements", ())]
    for key, text in [*(("components", part) for part in parts), *(("constraints", line) for line in lines)]:
        span = _quotation(situation, text)
        if span is None or (key == "constraints" and _is_taken(text, span, by_rule, situation)):
            continue
        message = f"The {answer.origin} proposes {quoted(text)} for {_LISTS[key]}. Add it?"
        fix = Fix.of(f"Add {quoted(text)} to {_LISTS[key]}", Append((key,), text))
        context.notes.append(OFFER.at(span, message, fixes=[fix], subjects=[text]))


def _is_taken(text: str, span: Span, by_rule: list[Offer], situation: Situation) -> bool:
    if any(each.key == "constraints" and each.span.start < span.end and span.start < each.span.end for each in by_rule):
        return True
    return any(overlap(text, stated.text) >= 0.6 for stated in situation.constraints)


def _quotation(situation: Situation, text: str) -> Span | None:
    pattern = re.compile(r"[\s*_`>]+".join(map(re.escape, text.split())), re.IGNORECASE)
    document = situation.document
    found = (pattern.search(document.text, *span) for span in document.prose)
    return next((Span(*match.span()) for match in found if match), None)
