"""What a stage is handed. Asking never waits: it replays a stored answer, or notes the open question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeAlias, TypeVar

from ariz.core.change import Data, KeyPath
from ariz.core.finding import Finding
from ariz.core.origin import RULE, STATED, Origin, Source
from ariz.core.question import MOST_TRIES, Attempt, Question, Reply
from ariz.core.recalled import Recalled
from ariz.problem.keys import Record
from ariz.problem.situation import Situation
from ariz.stages.replies import read_reply

R = TypeVar("R", bound=Record)
Check: TypeAlias = Callable[[Reply], Iterable[Finding]]
Recall: TypeAlias = Callable[[Question], Sequence[Attempt]]


class Want(Enum):
    NEEDED = auto()
    WELCOME = auto()  # asked if there is a model; the stage can finish without it
    IF_STORED = auto()  # never asked


@dataclass(frozen=True)
class Answer:
    reply: Reply
    origin: Origin


@dataclass(frozen=True)
class Asked:
    question: Question
    want: Want
    judge: Callable[[object], list[Finding]]  # what is wrong with a raw reply
    attempts: Sequence[Attempt]
    answer: Answer | None

    def is_open(self, model: str) -> bool:
        """Whether a run would put this question to the model."""
        tries = sum(attempt.model == model and not attempt.memory for attempt in self.attempts)
        return bool(model) and self.answer is None and self.want is not Want.IF_STORED and tries < MOST_TRIES


@dataclass(frozen=True)
class Generated:
    """A value that didn't come from the problem file, in the form that adopting it writes there."""

    value: Data
    origin: Origin


@dataclass
class Context:
    stage: str
    situation: Situation
    inputs: Mapping[type[Record], Record]
    unfinished: frozenset[type[Record]]
    recall: Recall
    rounds: Sequence[str] = ()  # one hint for each time that the user asked for more
    wants_more: bool = False  # the last round was asked for in this run
    recalled: Sequence[Recalled] = ()  # the like problems that are pinned in the folder
    asked: list[Asked] = field(default_factory=list)
    generated: dict[KeyPath, Generated] = field(default_factory=dict)
    assumptions: list[str] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)  # raised while deriving, about something outside the result

    @property
    def stated(self) -> Any:
        return self.situation.document.data.get(self.stage)

    def input(self, result: type[R]) -> R:
        """An earlier stage's result so far. It is empty if the method lacks that stage."""
        found = self.inputs[result]
        assert isinstance(found, result)
        return found

    def knows(self, result: type[Record]) -> bool:
        """Whether that input is whole, so that a name's absence from it means something."""
        return result not in self.unfinished

    def ask(self, question: Question, check: Check, want: Want = Want.NEEDED) -> Answer | None:
        """The newest stored answer that passes its gates."""

        def read(raw: object) -> tuple[Reply, list[Finding]]:
            reply, faults = read_reply(question, raw, self.stage)
            return reply, faults or [found for found in check(reply) if not self.situation.waiver_for(found)]

        attempts = self.recall(question)
        answer = None
        for attempt in reversed(attempts):
            reply, faults = read(attempt.reply)
            if not any(fault.is_error for fault in faults):
                origin = (
                    Origin(Source.MEMORY, attempt.memory) if attempt.memory else Origin(Source.MODEL, attempt.model)
                )
                answer = Answer(reply, origin)
                break
        self.asked.append(Asked(question, want, lambda raw: read(raw)[1], attempts, answer))
        return answer

    def credit(self, path: KeyPath, value: Data, origin: Origin) -> None:
        self.generated[path] = Generated(value, origin)

    def origin(self, path: KeyPath) -> Origin:
        for length in range(len(path), 0, -1):
            if generated := self.generated.get(path[:length]):
                return generated.origin
        return RULE if self.situation.document.value(path) is None else STATED

    def assume_unless_supported(self, kind: str, name: str) -> None:
        if not self.situation.supports(name):
            self.assumptions.append(f"{name} ({kind})")

    def facts(self, **facts: str | Iterable[str]) -> dict[str, str]:
        """The problem comes first in every question, so that a local model can reuse what it has read."""
        texts = {
            name.replace("_", " ").capitalize(): value if isinstance(value, str) else "; ".join(value)
            for name, value in facts.items()
        }
        return {"Problem": self.situation.header.problem, **{name: text for name, text in texts.items() if text}}
