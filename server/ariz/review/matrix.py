"""The arithmetic of a decision matrix. It is exact, so that a tie is a tie."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import floor
from statistics import correlation
from typing import NamedTuple

BEST_SCORE = 5
_FLAT = Fraction(1, 2)
_CORRELATED = 0.8
_CORES = 2


def percent(share: Fraction) -> int:
    """Halves round up, as people expect."""
    return floor(100 * share + Fraction(1, 2))


def default_weights(criteria: Sequence[str]) -> dict[str, Fraction]:
    """The first two are the core ones, with a quarter each. With under five, that would favour the others."""
    if len(criteria) <= 2 * _CORES:
        return {name: Fraction(1, len(criteria)) for name in criteria}
    rest = Fraction(1, 2 * (len(criteria) - _CORES))
    return {name: Fraction(1, 4) if at < _CORES else rest for at, name in enumerate(criteria)}


class Tipping(NamedTuple):
    weight: Fraction
    winner: str


@dataclass(frozen=True)
class Matrix:
    given_weights: Mapping[str, Fraction]
    scores: Mapping[str, Mapping[str, Fraction]]  # by option, and then by criterion

    @cached_property
    def weights(self) -> dict[str, Fraction]:
        whole = sum(self.given_weights.values())
        return {name: weight / whole for name, weight in self.given_weights.items()}

    @cached_property
    def totals(self) -> dict[str, Fraction]:
        return {
            option: sum((scores[name] * weight for name, weight in self.weights.items()), Fraction(0))
            for option, scores in self.scores.items()
        }

    def percent(self, option: str) -> int:
        return percent(self.totals[option] / BEST_SCORE)

    @property
    def ranking(self) -> list[str]:
        """Of two that tie, the earlier comes first."""
        return sorted(self.scores, key=lambda option: -self.totals[option])

    def among(self, options: Sequence[str]) -> "Matrix":
        return Matrix(self.given_weights, {option: self.scores[option] for option in options})

    def column(self, criterion: str) -> list[Fraction]:
        return [scores[criterion] for scores in self.scores.values()]

    def best_at(self, criterion: str) -> str:
        return max(self.ranking, key=lambda option: self.scores[option][criterion])

    @property
    def flat(self) -> list[str]:
        """The criteria that don't tell the options apart."""
        return [name for name in self.weights if max(self.column(name)) - min(self.column(name)) <= _FLAT]

    @property
    def correlated(self) -> list[tuple[str, str]]:
        """Pairs that count one thing twice. Two options always correlate, so it takes three."""
        flat = self.flat
        columns = {name: list(map(float, self.column(name))) for name in self.weights if name not in flat}
        pairs = combinations(columns, 2) if len(self.scores) > 2 else ()
        return [
            (one, other) for one, other in pairs if round(correlation(columns[one], columns[other]), 9) > _CORRELATED
        ]

    def without_double_counting(self) -> "Matrix":
        """Halves the weight of the lighter of each correlated pair."""
        halved = {min(reversed(pair), key=self.weights.__getitem__) for pair in self.correlated}
        return Matrix({name: each / 2 if name in halved else each for name, each in self.weights.items()}, self.scores)

    def tipping(self, criterion: str) -> Tipping | None:
        """The nearest weight at which another option draws level, while the other weights keep their proportions."""
        winner, *others = self.ranking
        now, found = self.weights[criterion], []
        for other in others if now < 1 else ():
            here = self.scores[winner][criterion] - self.scores[other][criterion]
            elsewhere = (self.totals[winner] - self.totals[other] - now * here) / (1 - now)
            if here * elsewhere < 0:
                found.append(Tipping(elsewhere / (elsewhere - here), other))
        return min(found, key=lambda each: abs(each.weight - now), default=None)


def agreement(first: Matrix, second: Matrix) -> Fraction:
    """The share of criteria whose best score moved by 0.5 or less between the rounds."""
    steady = [abs(max(first.column(name)) - max(second.column(name))) <= _FLAT for name in second.weights]
    return Fraction(sum(steady), len(steady))


def options_signal(best_percent: int, agreed: Fraction) -> Fraction:
    return Fraction(6, 10) * Fraction(best_percent, 100) + Fraction(4, 10) * agreed
