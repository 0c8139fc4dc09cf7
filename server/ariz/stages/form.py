"""Stages whose result is one record: each field is stated, or else asked for."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from ariz.core.blocks import Table
from ariz.core.change import KeyPath
from ariz.core.finding import Finding
from ariz.core.question import Question, Reply
from ariz.problem.keys import Key, Record, Shape, keys_of
from ariz.stages.context import Context, R, Want
from ariz.stages.stage import Need, Offer, Stage, provenance


def new_findings(before: Iterable[Finding], after: Iterable[Finding]) -> list[Finding]:
    """What an answer is to blame for."""
    known = {(finding.code, finding.path) for finding in before}
    return [finding for finding in after if (finding.code, finding.path) not in known]


def as_text(value: str | Sequence[str]) -> str:
    return value if isinstance(value, str) else ", ".join(value)


class FormStage(Stage[R]):
    required: ClassVar[tuple[str, ...]] = ()
    extras: ClassVar[tuple[str, ...]] = ()  # asked for only while the user has stated no required field
    want: ClassVar[Want] = Want.NEEDED

    @abstractmethod
    def questions(self) -> Sequence[Callable[[R, Context], Question]]:
        """In order; each is built from the record so far, and its slots are named as the fields."""

    def offers(self, result: R, context: Context) -> Mapping[str, Sequence[Offer]]:
        return {}

    def model_gates(self, result: R, context: Context) -> Iterable[Finding]:
        """What a model is held to beyond the gates that a person is."""
        return ()

    def derive(self, context: Context) -> R:
        draft = self.result.model_validate(context.stated or {})
        for build in self.questions():
            if not (blank := self._blank(draft, context)):
                break
            question = build(draft, context)
            slots = tuple(slot for slot in question.slots if slot.name in blank)
            if not slots:
                continue
            known = {slot.name: as_text(getattr(draft, slot.name)) for slot in question.slots if slot not in slots}
            facts = {**question.facts, **{name: text for name, text in known.items() if text}}
            filled = self._fill(draft, replace(question, facts=facts, slots=slots), context)
            if filled is None:
                break
            draft = filled
        return draft

    def best_offer(self, draft: R, context: Context, field: str) -> Callable[[], list[str]]:
        """The rules' draft of a field, as a hint for a model."""
        return lambda: [offer.label for offer in self.offers(draft, context).get(field, ())[:1]]

    def _fill(self, draft: R, question: Question, context: Context) -> R | None:
        def merged(reply: Reply) -> R:
            return draft.model_copy(update={name: self._shaped(name, value) for name, value in reply.items()})

        def findings(record: R) -> Iterator[Finding]:
            yield from self.gates(record, context)
            yield from self.model_gates(record, context)

        answer = context.ask(question, lambda reply: new_findings(findings(draft), findings(merged(reply))), self.want)
        if answer is None:
            return None
        for name, value in answer.reply.items():
            context.credit((self.key, name), self._shaped(name, value), answer.origin)
        return merged(answer.reply)

    def _field(self, name: str) -> Key:
        return next(key for key in keys_of(self.result) if key.name == name)

    def _shaped(self, name: str, value: Any) -> Any:
        return [value] if self._field(name).shape is Shape.LIST and isinstance(value, str) else value

    def _blank(self, record: R, context: Context) -> list[str]:
        by_hand = any(name in (context.stated or {}) for name in self.required)
        return [name for name in (*self.required, *(() if by_hand else self.extras)) if not getattr(record, name)]

    def is_whole(self, result: R, context: Context) -> bool:
        return self.want is not Want.NEEDED or all(getattr(result, name) for name in self.required)

    def needs(self, result: R, context: Context) -> list[Need]:
        blank = [name for name in (*self.required, *self.extras) if not getattr(result, name)]
        offers = self.offers(result, context) if blank else {}
        return [
            Need(
                (self.key, name),
                self._field(name).about.doc,
                tuple(offers.get(name) or offered(*self._field(name).about.choices)),
                optional=name in self.extras or self.want is not Want.NEEDED,
                alternatives=not offers.get(name),
            )
            for name in blank
        ]

    def fields_table(self, result: R, context: Context) -> Table:
        rows = [
            (key.label, as_text(value), provenance(context, (self.key, key.name)))
            for key in keys_of(self.result)
            if (value := getattr(result, key.name))
        ]
        return Table(("Field", "Answer", "From"), rows)


def blanks_in(records: Sequence[Record], path: KeyPath, required: Sequence[str]) -> list[Need]:
    """A question for each required field that a list's records leave out."""
    return [
        Need((*path, at, key.name), key.about.doc, tuple(offered(*key.about.choices)), alternatives=True)
        for at, record in enumerate(records)
        for key in keys_of(type(record))
        if key.name in required and not getattr(record, key.name)
    ]


def offered(*texts: str) -> list[Offer]:
    return [Offer(text, text) for text in dict.fromkeys(texts) if text]
