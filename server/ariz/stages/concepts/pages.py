"""How a concept reads in a report."""

from ariz.core.blocks import Block, Bullets, Heading, Inline, Paragraph, Piece, labelled
from ariz.core.names import stem, stems, words
from ariz.core.wording import sentence
from ariz.stages.records.solution import Concept
from ariz.triz.cards import card
from ariz.triz.naming import operators_in

_SEARCH_WORDS = 6


def prior_art_search(concept: Concept, subject: list[str]) -> str:
    """The concept's most particular words, with the thing that it acts on."""
    found = words(" ".join([concept.idea, *concept.adds, *subject]))
    distinct = {stem(word): word for word in found if stems(word) and len(word) > 1 and word not in ("let", "use")}
    return " AND ".join(list(distinct.values())[:_SEARCH_WORDS])


def describe(concept: Concept, origin: tuple[Piece, ...], subject: list[str], *lead: Inline) -> list[Block]:
    operators = [
        f"{each} ({card(each.kind, each.code).meaning.rstrip('.')})" for each in operators_in(concept.operator)
    ]
    lines = {
        "Addresses": concept.conflict,
        "Found with": "; ".join(operators),
        "Uses": ", ".join(concept.uses),
        "Adds": ", ".join(concept.adds),
        "Removes": ", ".join(concept.removes),
        "Changes": ", ".join(concept.changes),
        "Resolves the trade-off": concept.resolves,
        "Figures": "; ".join(f"{name}: {value}" for name, value in concept.values.items()),
        "Risks": " ".join(map(sentence, concept.risks)),
        "Cheapest decisive test": concept.next_test,
        "Status": concept.status,
        "Search for prior art": prior_art_search(concept, subject),
    }
    items = [*lead, *(labelled(label, text) for label, text in lines.items() if text), labelled("From", *origin)]
    return [Heading(concept.idea or "Unnamed concept", 3), Paragraph(concept.mechanism), Bullets(items)]
