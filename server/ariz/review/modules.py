"""The twenty reasoning modules. They are wording for prompts and worksheets, and stale no answer."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple


class Module(NamedTuple):
    task: str
    method: str
    knowledge: str

    def __str__(self) -> str:
        return " ".join(self)


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(files("ariz.review").joinpath("modules.toml").read_text(encoding="utf-8"))


@cache
def modules() -> Mapping[str, Module]:
    return {name: Module(**entry) for name, entry in _data()["modules"].items()}


def for_decision(decision: str) -> list[Module]:
    return [modules()[name] for name in _data()["by_decision"][decision]]
