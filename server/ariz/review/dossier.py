"""All that one review reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ariz.core.names import tokens
from ariz.core.origin import STATED, Origin
from ariz.core.wording import sentence
from ariz.problem.choices import choice_of
from ariz.problem.situation import Situation
from ariz.review.gates import OBJECTION
from ariz.review.objections import field_of, is_all_clear, is_substantial, merged
from ariz.review.selector import decision_of
from ariz.review.team import Team
from ariz.stages.records.engineering import Causes
from ariz.stages.records.solution import Concept, Verdict
from ariz.stages.records.team import SEVERITIES, VIEWS, TeamReview
from ariz.stages.reviewed import Gravity, Objection
from ariz.stages.verification.stage import verify


@dataclass
class Dossier:
    situation: Situation
    packet: dict[str, str]
    concept: Concept  # blank for an error search on the problem itself
    rivals: Sequence[Concept]
    concepts: Sequence[Concept]
    stated: int  # how many of the concepts a person wrote
    causes: Causes
    team: Team

    @cached_property
    def entry(self) -> TeamReview:
        return self.team.entry(self.concept.idea)

    @property
    def decision(self) -> str:
        return decision_of(self.situation.header)

    def fails(self, concept: Concept) -> bool:
        generated = not any(each is concept for each in self.concepts[: self.stated])
        return verify(concept, 0, generated, self.situation).verdict is Verdict.FAILS

    @cached_property
    def _answers(self) -> dict[tuple[str, ...], str]:
        """A revision isn't always among the concepts, so its objections are answered under the one under review."""
        return {tokens(each.objection): each.answer for each in self.entry.objections if is_substantial(each.answer)}

    def objection(self, text: str, gravity: Gravity, about: Concept, by: str, origin: Origin) -> Objection:
        text = sentence(text)
        waiver = self.situation.waiver_for(OBJECTION.at((), text, subjects=[text, about.idea]))
        closed = self._answers.get(tokens(text)) or (
            f"Waived: {waiver.because}" if waiver and is_substantial(waiver.because) else ""
        )
        return Objection(text, gravity, about.idea, (by,), origin, field_of(text, about), closed)

    def team_objections(self, raised: Sequence[Objection] = ()) -> list[Objection]:
        """A row that only quotes one of those raised, to answer it, is no second objection."""
        found, quotable = [], {tokens(each.text) for each in raised}
        for each in self.entry.objections:
            if not is_all_clear(each.objection) and (each.severity or tokens(each.objection) not in quotable):
                gravity = Gravity(choice_of(each.severity, SEVERITIES) or Gravity.MAJOR)
                view = choice_of(each.view, VIEWS) or "the team"
                found.append(self.objection(each.objection, gravity, self.concept, view, STATED))
        return found

    def with_the_teams(self, raised: Sequence[Objection] = ()) -> list[Objection]:
        return merged([*raised, *self.team_objections(raised)])
