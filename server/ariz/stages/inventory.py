"""Everything that is already there for an idea to use."""

from collections.abc import Iterable, Iterator

from ariz.core.change import Append, Fix, KeyPath, Put
from ariz.core.finding import Finding, Gate, Severity
from ariz.core.names import Names, closest, head, stem, stems
from ariz.core.wording import quoted
from ariz.problem.situation import Situation
from ariz.stages.records.analysis import Resources

UNKNOWN_RESOURCE = Gate(
    "resources/not-there",
    Severity.WARNING,
    "What an idea uses is among the resources, the components or the environment.",
    "Something that has to be brought in isn't free, and belongs under `adds`.",
    "List it as a resource if it is there today. Otherwise move it to `adds`.",
)

KINDS = ("substance", "field", "time", "space", "information", "other")
# Words for an aspect of a thing, which is there if the thing is.
_ASPECTS = stems("own existing present waste spare surface outside inside face edge wall weight heat motion")


def resource_names(resources: Resources, kinds: Iterable[str] = KINDS) -> list[str]:
    return [each.name for kind in kinds for each in getattr(resources, kind) if each.name]


def stated_resources(situation: Situation) -> list[str]:
    return resource_names(Resources.model_validate(situation.document.data.get("resources", {})))


class Inventory:
    def __init__(self, situation: Situation, resources: Iterable[str]) -> None:
        self.situation = situation
        self.names = Names([*resources, *situation.things.all])
        self._by_stem: dict[str, list[frozenset[str]]] = {}
        for name in self.names.all:
            for each in stems(name):
                self._by_stem.setdefault(each, []).append(stems(name))

    def has(self, name: str) -> bool:
        """`compressed air` isn't there just because `air` is, but `the fan's vibration` is `fan vibration`."""
        wanted = stems(name) - _ASPECTS or stems(name)
        if not wanted or self.names.exact(name) or wanted <= self.situation.vocabulary:
            return True
        noun = stem(head(name))
        for known in (known for each in wanted for known in self._by_stem.get(each, ())):
            shared = wanted & known
            if wanted <= known or len(shared) >= 2:
                return True
            if noun in shared and all(each in self._by_stem or each in self.situation.vocabulary for each in wanted):
                return True
        return False


def check_resource(
    name: str, path: KeyPath, inventory: Inventory, *subjects: str, move: Fix | None = None
) -> Iterator[Finding]:
    if inventory.has(name):
        return
    near = closest(name, inventory.names.all)
    fixes = [Fix.of(f"Use {quoted(near)}", Put(path, near))] if near else []
    if "resources" in inventory.situation.document.data:
        fixes.append(Fix.of(f"List {quoted(name)} as a resource", Append(("resources", "other"), name)))
    message = f"Is {quoted(name)} there today? If so, list it as a resource."
    if move:
        message += " If not, it belongs under “adds”."
        fixes.append(move)
    yield UNKNOWN_RESOURCE.at(path, message, fixes=fixes, subjects=(*subjects, name))
