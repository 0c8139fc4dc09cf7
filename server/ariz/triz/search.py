"""Finds the parameters that a phrase or a problem is about, from the everyday words on their cards."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ariz.core.names import singular, stem, stems, tokens, words
from ariz.triz.parameter_cards import cards, motion_words
from ariz.triz.tables import parameters

_GRADES = (3.0, 1.5, 0.5)
_OTHER_FORM = 0.7
_SCATTERED = 0.6
_TRADE_OFF = 1.5
_CONTEXT = 0.15
_TWIN = 0.55
_CLAUSE = re.compile(r"[.;:!?\n](?!\d)|,\s|\b(?=(?:but|however|yet|while|whereas|without)\b)", re.IGNORECASE)
_CUE = re.compile(
    r"\b(?:but|however|yet|without|improv|increas|reduc|wors|need|want|must|goal|aim|desir|sacrific|compromis)", re.I
)
_SKIPPED = frozenset(["a", "an", "the", "is", "are", "be", "its", "their", "it"])


@dataclass(frozen=True)
class Hit:
    number: int
    name: str
    score: float


def _forms(text: str) -> tuple[str, ...]:
    return tuple(singular(word) for word in words(text) if word not in _SKIPPED)


@cache
def _by_start() -> dict[str, dict[str, dict[int, float]]]:
    found: dict[str, dict[str, dict[int, float]]] = defaultdict(lambda: defaultdict(dict))
    for number, card in cards().items():
        if card.twin is None:
            for weight, terms in zip(_GRADES, (card.means, card.suggests, card.hints), strict=True):
                for term in terms:
                    found[term[:3]][term].setdefault(number, weight)
    return dict(found)


@cache
def _by_stem(start: str) -> dict[str, list[tuple[tuple[str, ...], dict[int, float]]]]:
    found = defaultdict(list)
    for term, weights in _by_start()[start].items():
        forms = _forms(term)
        found[stem(forms[0])].append((forms, weights))
    return dict(found)


def _matches(clause: str) -> Iterator[tuple[int, str, float]]:
    forms = _forms(clause)
    stemmed = [stem(form) for form in forms]
    for at, form in enumerate(forms):
        if form[:3] not in _by_start():
            continue
        for term, weights in _by_stem(form[:3]).get(stemmed[at], ()):
            wanted = [stem(word) for word in term]
            if forms[at : at + len(term)] == term:
                fit = 1.0
            elif stemmed[at : at + len(term)] == wanted:
                fit = _OTHER_FORM
            elif set(wanted) <= set(stemmed[max(0, at - 3) : at + len(term) + 2]):
                fit = _SCATTERED
            else:
                continue
            for number, weight in weights.items():
                yield number, stemmed[at], weight * fit * (1.3 if len(term) > 1 else 1)


def _evidence(text: str) -> dict[int, float]:
    best: dict[int, dict[str, float]] = defaultdict(dict)
    for clause in _CLAUSE.split(text):
        stress = _TRADE_OFF if _CUE.search(clause) else 1.0
        for number, word, weight in _matches(clause):
            best[number][word] = max(best[number].get(word, 0), weight * stress)
    return {
        number: sum(weight * 0.7**rank for rank, weight in enumerate(sorted(found.values(), reverse=True)))
        for number, found in best.items()
    }


def search(text: str, count: int = 5, context: str = "") -> list[Hit]:
    """The likeliest parameters for the text, best first."""
    own, around = _evidence(text), _evidence(context)
    scores = {number: own.get(number, 0) + _CONTEXT * around.get(number, 0) for number in parameters()}
    said = stems(f"{text} {context}")
    moving, stationary = (len(said & stems(" ".join(terms))) for terms in motion_words())
    for number, card in cards().items():
        if card.twin:
            first, second = (number, card.twin) if stationary > moving else (card.twin, number)
            scores[first], scores[second] = scores[card.twin], scores[card.twin] * _TWIN
    scores = {number: 1 - math.exp(-score / 5) for number, score in scores.items()}
    for entry in parameters().values():
        if tokens(text) in map(tokens, (entry.name, *entry.aliases, str(entry), str(entry.number))):
            scores[entry.number] = 1.0
    ranked = sorted(scores, key=lambda number: -scores[number])[:count]
    return [Hit(number, parameters()[number].name, round(scores[number], 3)) for number in ranked]
