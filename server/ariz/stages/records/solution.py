"""The stages that look for a solution."""

from typing import Annotated

from ariz.problem.keys import About, Record, Refers


class OperatorChoices(Record):
    add: Annotated[
        list[str], About("Operators to use beside those that the rules select.", loose=True, refers=Refers.OPERATOR)
    ] = []
    exclude: Annotated[list[str], About("Operators to strike.", ("strike",), refers=Refers.OPERATOR)] = []


class Concept(Record):
    idea: Annotated[str, About("A short name for the idea.", ("name", "concept"), defines=Refers.CONCEPT)] = ""
    conflict: Annotated[str, About("The faulty function that it addresses.")] = ""
    mechanism: Annotated[str, About("How does it work?", ("how it works", "description"), loose=True)] = ""
    operator: Annotated[
        list[str],
        About(
            "The principle, standard, separation or trimming rule behind it.",
            ("operators", "principle", "principles"),
            refers=Refers.OPERATOR,
        ),
    ] = []
    uses: Annotated[list[str], About("The resources that it draws on.", refers=Refers.RESOURCE)] = []
    adds: Annotated[list[str], About("New parts, materials or energy. Bans are checked against these.")] = []
    removes: Annotated[list[str], About("The components that go.", refers=Refers.COMPONENT)] = []
    changes: Annotated[list[str], About("The components that are altered.", refers=Refers.COMPONENT)] = []
    resolves: Annotated[
        str,
        About("Does it give both sides of the trade-off, with no compromise?", choices=("yes", "partly", "no")),
    ] = ""
    values: Annotated[
        dict[str, str],
        About(
            "Its figure for each limit, with the evidence in brackets: measured, data sheet, calculated, "
            "estimated or proposed.",
            ("figures",),
            refers=Refers.CONSTRAINT,
        ),
    ] = {}
    judged: Annotated[
        dict[str, str],
        About("Your yes or no on each constraint that code can't check.", refers=Refers.CONSTRAINT),
    ] = {}
    risks: Annotated[list[str], About("What could go wrong.", ("risk",))] = []
    next_test: Annotated[str, About("The cheapest test that would settle it.", ("test",))] = ""
    status: Annotated[
        str, About("Your decision, with the reason in brackets.", choices=("open", "rejected", "approved"))
    ] = ""
