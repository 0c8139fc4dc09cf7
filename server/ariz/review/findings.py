"""What reviews tell the user in the problem file."""

from collections.abc import Iterator

from ariz.core.change import Fix, KeyPath
from ariz.core.finding import Finding
from ariz.core.names import tokens
from ariz.core.wording import listed, quoted
from ariz.review.gates import ESCALATION, NOT_CURRENT, OBJECTION, TO_ENTER
from ariz.review.objections import merged
from ariz.review.team import Team
from ariz.stages.concepts.gates import is_rejected
from ariz.stages.records.solution import Concepts
from ariz.stages.reviewed import Objection, Review, Scrutiny

_ANSWER = "Answer this objection"


def findings_of(scrutiny: Scrutiny, found: Concepts, team: Team) -> Iterator[Finding]:
    """A finding about a review as a whole has the concept's name and a depth as its subjects."""
    places = {each.idea: at for at, each in enumerate(found.concepts) if each.idea and not is_rejected(each)}
    raised = {
        (each.about, each.text): (each, review)
        for review in sorted(scrutiny.reviews, key=lambda each: each.request.turn)
        for each in (review.conclusion.open_objections if review.conclusion else ())
        if each.about in places
    }
    entered = {tokens(row.objection) for entry in team.entries for row in entry.objections}
    for each in merged(objection for objection, _ in raised.values()):
        path, review = ("concepts", places[each.about], *each.field), raised[each.about, each.text][1]
        answer = [{"objection": each.text, "answer": ""}]
        fixes = (
            [] if tokens(each.text) in entered else [Fix.of(_ANSWER, *team.inserting(review.name, objections=answer))]
        )
        yield OBJECTION.at(path, _message(each, review), fixes=fixes, subjects=[each.text, each.about])
    for name, review in scrutiny.latest.items():
        if name in places or not name:
            yield from _notes(review, ("concepts", places[name], "idea") if name else ())


def _message(objection: Objection, review: Review) -> str:
    who = "a model's judgement" if objection.origin.is_a_models else "from the team"
    source = f"{objection.gravity}; {review.request.depth.label}: {listed(objection.raised_by)}; {who}"
    return f"Objection to {quoted(objection.about)}: {objection.text} ({source})"


def _notes(review: Review, path: KeyPath) -> Iterator[Finding]:
    depth, conclusion = review.request.depth, review.conclusion
    it = f"{depth.label} of {quoted(review.name) if review.name else 'the problem'}"
    if conclusion is None:
        why = f"is stale, since {review.stale}" if review.stale else "isn't finished"
        yield NOT_CURRENT.at(path, f"{it} {why}. Review it again.", subjects=[review.name, depth])
        return
    if conclusion.blanks:
        fix = Fix.of("Insert the review's blanks", *conclusion.blanks)
        yield TO_ENTER.at(path, f"{it}: {conclusion.summary} See {review.page}.", fixes=[fix])
    if deeper := conclusion.escalation:
        offer = deeper.label if review.request.by_team else deeper.cost
        message = f"{it} calls for a further review: {offer} (--depth {deeper})."
        yield ESCALATION.at(path, message, subjects=[review.name, deeper])
