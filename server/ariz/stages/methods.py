"""The methods, and the keys of a whole problem file."""

from ariz.problem.header import Header
from ariz.problem.keys import About, Key, Shape, key_for, keys_of
from ariz.stages.records.analysis import Contradiction, Ideal, LittlePeople, Physical, Resources, Terms
from ariz.stages.records.engineering import Cause, Evolution, Link, Trim, Windows
from ariz.stages.records.solution import Concept, OperatorChoices

_SECTIONS = (
    key_for("windows", Windows, About("", ("nine windows", "system operator"))),
    key_for("functions", list[Link], About("", ("function model", "function analysis"))),
    key_for("causes", list[Cause], About("", ("root causes", "cause chains"))),
    key_for("terms", Terms, About("", ("terminology", "plain words"))),
    key_for("contradiction", Contradiction, About("", ("trade-off", "tradeoff", "TC"), "Technical contradiction")),
    key_for("physical", Physical, About("", ("PC",), "Physical contradiction")),
    key_for("ifr", Ideal, About("", ("ideal result",), "Ideal final result")),
    key_for("resources", Resources, About("")),
    key_for("trimming", list[Trim], About("")),
    key_for("operators", OperatorChoices, About("")),
    key_for("little_people", LittlePeople, About("", ("smart little people",))),
    key_for("concepts", list[Concept], About("", ("ideas", "solutions", "candidates"))),
    key_for("evolution", Evolution, About("")),
)
ROOT = Key("", Shape.RECORD, About("A problem file."), keys_of(Header) + _SECTIONS)
