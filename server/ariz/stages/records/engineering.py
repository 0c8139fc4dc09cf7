"""The stages that only the `engineering` method has."""

from typing import Annotated

from ariz.core.names import Names
from ariz.problem.choices import choice_of
from ariz.problem.keys import About, Record, Refers

_SCORES = ("1", "2", "3", "4", "5")
FAULTS = ("harmful", "insufficient", "excessive")
FUNCTION_KINDS = ("primary", "auxiliary", "insufficient", "excessive", "harmful")


class WindowRow(Record):
    past: Annotated[str, About("What came before?")] = ""
    present: Annotated[str, About("What is it today?")] = ""
    future: Annotated[str, About("What may come next?")] = ""


class Windows(Record):
    supersystem: Annotated[WindowRow, About("The larger whole that the system serves.")] = WindowRow.model_construct()
    system: Annotated[WindowRow, About("The system itself.")] = WindowRow.model_construct()
    subsystem: Annotated[WindowRow, About("The system's parts.")] = WindowRow.model_construct()
    threats: Annotated[list[str], About("Which changes around it could make the system needless?")] = []
    still_viable: Annotated[str, About("Is the system still worth improving?", choices=("yes", "no", "unknown"))] = ""
    because: Annotated[str, About("Why, or why not?")] = ""
    out_of_scope: Annotated[list[str], About("What this work leaves alone.")] = []


class Link(Record):
    subject: Annotated[str, About("The part that acts.", ("carrier",), refers=Refers.COMPONENT)] = ""
    action: Annotated[str, About("What it does, as a verb.", ("verb",))] = ""
    object: Annotated[str, About("The thing that it acts on.", refers=Refers.COMPONENT)] = ""
    kind: Annotated[str, About("How well the action serves you.", ("type",), choices=FUNCTION_KINDS)] = ""
    field: Annotated[str, About("The kind of energy that carries it: mechanical, thermal, chemical and so on.")] = ""
    load: Annotated[str, About("How large the action is.")] = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.subject, self.action, self.object)))

    @property
    def category(self) -> str:
        return choice_of(self.kind, FUNCTION_KINDS) or ""

    @property
    def is_useful(self) -> bool:
        return self.category not in ("", "harmful")


class CauseStep(Record):
    effect: Annotated[str, About("What happens.")] = ""
    physics: Annotated[str, About("The physics that makes it happen.", loose=True)] = ""


class Cause(Record):
    function: Annotated[str, About("The faulty link, as subject, action and object.")] = ""
    conflict: Annotated[str, About("The conflict at the root of the chain.", loose=True)] = ""
    chain: Annotated[list[CauseStep], About("From the symptom down to its root.")] = []


class Causes(Record):
    causes: list[Cause] = []  # ranked


class Functions(Record):
    links: list[Link] = []
    parts: list[str] = []  # that a model found in the text, beyond those listed

    def find(self, text: str) -> Link | None:
        """The link that a text such as `road grit abrades pin` means."""
        by_text = {str(link): link for link in self.links}
        return by_text.get(text) or by_text.get(Names(by_text).find(text) or "")

    def faulty(self, causes: Causes) -> list[Link]:
        """In the order of their root conflicts."""
        ranked = [self.find(cause.function) for cause in causes.causes[:10]]
        return [link for link in dict.fromkeys([*ranked, *self.links]) if link and link.category in FAULTS]


class Trim(Record):
    component: Annotated[str, About("The component that could go.", ("part",), refers=Refers.COMPONENT)] = ""
    rule: Annotated[
        str,
        About(
            "A: what it acts on goes too. B: that thing does the job itself. C: another part does it.",
            choices=("A", "B", "C", "none"),
        ),
    ] = ""
    to: Annotated[str, About("The part that takes over its job.", refers=Refers.COMPONENT)] = ""
    note: Annotated[str, About("How, or why not.", loose=True)] = ""

    @property
    def letter(self) -> str:
        return choice_of(self.rule, ("A", "B", "C")) or ""


class Trimming(Record):
    trims: list[Trim] = []

    def possible(self) -> list[Trim]:
        return [trim for trim in self.trims if trim.letter and trim.component]


class Trend(Record):
    trend: Annotated[str, About("One of the eight trends.")] = ""
    before: Annotated[str, About("Today's design, 1 to 5.", choices=_SCORES)] = ""
    after: Annotated[str, About("The concept, 1 to 5.", choices=_SCORES)] = ""
    why: Annotated[str, About("The reason for the scores.", loose=True)] = ""


class Evolution(Record):
    concept: Annotated[str, About("The concept that is scored.", refers=Refers.CONCEPT)] = ""
    trends: Annotated[list[Trend], About("Its score on each trend, before and after.")] = []
