"""The 39 parameters in plain words: what each one means, and what people call it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from ariz.triz.tables import DATA


@dataclass(frozen=True)
class Card:
    """Its everyday words come in three grades, from those that name the parameter to those merely found near it."""

    definition: str
    means: tuple[str, ...]
    suggests: tuple[str, ...]
    hints: tuple[str, ...]
    twin: int | None
    """For a stationary parameter, the moving one whose words it shares."""


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((DATA / "parameter-cards.toml").read_text(encoding="utf-8"))


def _terms(text: str) -> tuple[str, ...]:
    return tuple(term.strip() for term in text.split(",") if term)


@cache
def cards() -> dict[int, Card]:
    found = {}
    for key, card in _data().items():
        if key.isdigit():
            words = _data()[str(card.get("twin", key))]
            grades = _terms(words["means"]), _terms(words["suggests"]), _terms(words["hints"])
            found[int(key)] = Card(card["definition"], *grades, card.get("twin"))
    return found


def definition(number: int) -> str:
    return cards()[number].definition


def motion_words() -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Words for things that move, and words for things that stay in place."""
    return _terms(_data()["moving"]), _terms(_data()["stationary"])
