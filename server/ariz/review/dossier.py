"""All that one review reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ariz.core.origin import STATED, Origin
from ariz.core.wording import sentence
from ariz.problem.choices import choice_of
from ariz.problem.situation import Situation
from ariz.review.gates import OBJECTION
from ariz.review.objections import field_of, is_all_clear, is_repeat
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

    def objection(self, text: str, gravity: Gravity, about: Concept, by: str, origin: Origin) -> Objection:
        text = sentence(text)
        # A revision isn't among the team's names, so its objections are answered under the concept under review.
        answers = (each.answer for each in self.entry.objections if each.answer and is_repeat(each.objection, text))
        waiver = self.situation.waiver_for(OBJECTION.at((), text, subjects=[text, about.idea]))
        closed = next(answers, f"Waived: {waiver.because}" if waiver else "")
        return Objection(text, gravity, about.idea, (by,), origin, field_of(text, about), closed)

    def team_objections(self) -> list[Objection]:
        found = []
        for each in self.entry.objections:
            if not is_all_clear(each.objection):
                gravity = Gravity(choice_of(each.severity, SEVERITIES) or Gravity.MAJOR)
                view = choice_of(each.view, VIEWS) or "the team"
                found.append(self.objection(each.objection, gravity, self.concept, view, STATED))
        return found

    def with_the_teams(self, raised: Sequence[Objection]) -> list[Objection]:
        """An entry that only quotes one of these, to answer it, isn't a second objection."""
        own = self.team_objections()
        return [*raised, *(each for each in own if not any(is_repeat(each.text, old.text) for old in raised))]
