"""What reviews tell the user in the problem file."""

from collections.abc import Iterator

from ariz.core.change import Fix, KeyPath
from ariz.core.finding import Finding
from ariz.core.wording import listed, quoted
from ariz.review.gates import ESCALATION, NOT_CURRENT, OBJECTION, TO_ENTER
from ariz.review.objections import is_repeat
from ariz.review.team import Team
from ariz.stages.concepts.gates import is_rejected
from ariz.stages.records.solution import Concepts
from ariz.stages.reviewed import Objection, Review, Scrutiny


def findings_of(scrutiny: Scrutiny, found: Concepts, team: Team) -> Iterator[Finding]:
    """A finding about a review as a whole has the concept's name and a depth as its subjects."""
    places = {each.idea: at for at, each in enumerate(found.concepts) if each.idea and not is_rejected(each)}
    shown: list[Objection] = []
    for review in sorted(scrutiny.reviews, key=lambda each: -each.request.turn):
        for each in review.conclusion.open_objections if review.conclusion else ():
            if each.about in places and not any(
                old.about == each.about and is_repeat(old.text, each.text) for old in shown
            ):
                shown.append(each)
                yield _warning(each, ("concepts", places[each.about], *each.field), review, team)
    for name, review in scrutiny.latest.items():
        if name in places or not name:
            yield from _notes(review, ("concepts", places[name], "idea") if name else ())


def _warning(objection: Objection, path: KeyPath, review: Review, team: Team) -> Finding:
    who = "a model's judgement" if objection.origin.is_a_models else "from the team"
    source = f"{objection.gravity}; {review.request.depth.label}: {listed(objection.raised_by)}; {who}"
    entered = any(is_repeat(each.objection, objection.text) for each in team.entry(review.name).objections)
    answer = team.inserting(review.name, objections=[{"objection": objection.text, "answer": ""}])
    fixes = [] if entered else [Fix.of("Answer this objection", *answer)]
    message = f"Objection to {quoted(objection.about)}: {objection.text} ({source})"
    return OBJECTION.at(path, message, fixes=fixes, subjects=[objection.text, objection.about])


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
