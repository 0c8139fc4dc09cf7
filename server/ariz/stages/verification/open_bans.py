"""A ban on a whole class of things can't be passed by matching words."""

from ariz.core.outcome import Outcome
from ariz.core.wording import quoted
from ariz.problem.bans import may_belong
from ariz.problem.constraints import Constraint
from ariz.stages.records.solution import Check, Concept


def with_open_bans(check: Check, constraint: Constraint, concept: Concept) -> Check:
    """Only what is added raises the doubt: what a concept uses is there today. A person's judgement stands."""
    if check.outcome is Outcome.PASS and not check.field:
        for at, item in enumerate(concept.adds):
            if any(may_belong(banned, item) for banned in constraint.banned):
                note = f"adds {quoted(item)}, which may count"
                return check.model_copy(update={"outcome": Outcome.UNKNOWN, "note": note, "field": ("adds", at)})
    return check
