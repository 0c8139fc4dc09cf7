"""Asks for a new design: a revision, another option or a hybrid. It faces the gates of any generated concept."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from ariz.core.finding import Finding
from ariz.core.names import tokens
from ariz.core.question import Reply, Slot
from ariz.core.wording import sentence, sentences
from ariz.review.hearing import Hearing
from ariz.review.modules import modules
from ariz.stages.concepts.asking import NO_IDEA, UNJUDGED, idea_faults
from ariz.stages.records.solution import Concept
from ariz.stages.reviewed import Proposal

_DESIGN = Slot("new_design", "what exactly to build or change, in one sentence", words=35)
_ADDS = Slot("adds", "Which new things does it need?", words=5, most=3)
_TITLE = Slot("title", "a name for it", words=5)


def _unused(name: str, concept: Concept, hearing: Hearing) -> str:
    """A kept copy of the same design may have the name; nothing else may."""
    others = (each.idea for each in hearing.dossier.concepts if each.mechanism != concept.mechanism)
    taken = set(map(tokens, (*others, *hearing.names)))
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if tokens(each) not in taken)


def _drafted(reply: Reply, parents: Sequence[Concept], name: str) -> Concept:
    return Concept(
        idea=name or sentence(reply["title"]).rstrip("."),
        mechanism=sentence(reply["new_design"]),
        operator=list(dict.fromkeys(text for each in parents for text in each.operator)),
        adds=reply["adds"],
        removes=list(dict.fromkeys(part for each in parents for part in each.removes)),
        changes=list(dict.fromkeys(part for each in parents for part in each.changes)),
        resolves=UNJUDGED,
    )


def revise(
    hearing: Hearing, concept: Concept, facts: Mapping[str, str | Iterable[str]], by: str, module: str = "obstacles"
) -> Proposal | None:
    """A revision may stay close to its concept, but must differ from it and from each failed attempt."""
    task = "Change the concept, so that the fault is gone. Keep what works."
    question = hearing.question("revise", task, (_DESIGN, _ADDS), {**facts, "For": by}, concept, module)
    name = f"{hearing.dossier.concept.idea}, revised by {by}"

    def check(reply: Reply) -> Iterator[Finding]:
        draft = _drafted(reply, [concept], name)
        if tokens(draft.mechanism) in (tokens(concept.mechanism), tokens(hearing.dossier.concept.mechanism)):
            yield NO_IDEA.at(("concepts", "new_design"), "new_design is the concept again. It must change something.")
        else:
            given = [each for fact in hearing.dossier.packet.values() for each in sentences(fact)]
            yield from (each for each in idea_faults(draft, given, [], hearing.context) if each.is_error)

    answer = hearing.ask(question, check)
    return _named(Proposal(_drafted(answer.reply, [concept], name), answer.origin), hearing) if answer else None


def invent(
    hearing: Hearing,
    task: str,
    facts: Mapping[str, str | Iterable[str]],
    module: str,
    others: Sequence[Concept],
    parents: Sequence[Concept] = (),
) -> Proposal | None:
    """An option that differs from the others. With parents, it is their hybrid."""
    question = hearing.question("option", task, (_DESIGN, _TITLE, _ADDS), {**facts, "Angle": module}, module=module)
    given = [each for fact in (*hearing.dossier.packet.values(), str(modules()[module])) for each in sentences(fact)]
    # Only designs are compared: a repeated title is told apart by a number.
    designs = [Concept(idea=each.mechanism, mechanism=each.mechanism) for each in others]

    def check(reply: Reply) -> Iterator[Finding]:
        faults = idea_faults(_drafted(reply, parents, ""), given, designs, hearing.context)
        return (each for each in faults if each.is_error)

    answer = hearing.ask(question, check)
    return _named(Proposal(_drafted(answer.reply, parents, ""), answer.origin), hearing) if answer else None


def _named(proposal: Proposal, hearing: Hearing) -> Proposal:
    name = _unused(proposal.concept.idea, proposal.concept, hearing)
    hearing.names.add(name)
    return Proposal(proposal.concept.model_copy(update={"idea": name}), proposal.origin)
