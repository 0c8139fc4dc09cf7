"""Has a model point at parts and requirements in the prose that the rules passed over."""

import re

from ariz.core.change import Append, Fix
from ariz.core.names import mentions, overlap
from ariz.core.pattern import Pattern
from ariz.core.question import Question, Slot
from ariz.core.text import Span
from ariz.core.wording import bare, quoted, sentences
from ariz.problem.prose import Offer
from ariz.problem.situation import Situation
from ariz.stages.context import Context, Want
from ariz.stages.proposals import LISTS, OFFER

_DEMAND = Pattern(r"\b(?:must|need|ha(?:ve|s) to|can(?:'t|not)|should|want|requir|allow|only|never|no\b|budget)", re.I)
_MOST_SENTENCES = 12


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
    by_rule, known = situation.offers, situation.things_named
    parts = [bare(part) for part in answer.reply["parts"] if mentions(problem, part) and not known.candidates(part)]
    lines = [line.rstrip(".") for line in answer.reply.get("requirements", ())]
    for key, text in [*(("components", part) for part in parts), *(("constraints", line) for line in lines)]:
        span = _quotation(situation, text)
        if span is None or (key == "constraints" and _is_taken(text, span, by_rule, situation)):
            continue
        message = f"The {answer.origin} proposes {quoted(text)} for {LISTS[key]}. Add it?"
        fix = Fix.of(f"Add {quoted(text)} to {LISTS[key]}", Append((key,), text))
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
