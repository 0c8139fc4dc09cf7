"""MAR's five rubrics, and their arithmetic."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from ariz.core.blocks import Table
from ariz.review.matrix_page import number

Scores: TypeAlias = Mapping[str, Fraction]
BEST_SCORE, ACCEPTED, ROUNDS = 10, 8, 3
WEIGHTS = {
    "correctness": Fraction(3, 10),
    "completeness": Fraction(2, 10),
    "alignment": Fraction(2, 10),
    "simplicity": Fraction(1, 10),
    "preservation": Fraction(2, 10),
}
FINER = {
    "correctness": ("sound_physics", "extreme_conditions", "believable_figures"),
    "completeness": ("both_demands_met", "survives_faults", "enough_detail"),
    "alignment": ("serves_the_goal", "fits_the_system", "easy_upkeep"),
    "simplicity": ("few_parts", "easy_to_make", "easy_to_explain"),
    "preservation": ("respects_bans", "spares_protected_parts", "nothing_gets_worse"),
}
_MOST_SPLIT = 4  # which makes twelve finer rubrics


def total(scores: Scores) -> Fraction:
    return sum((scores[name] * weight for name, weight in WEIGHTS.items()), Fraction(0))


def stalled(rounds: Sequence[Scores]) -> list[str]:
    """The rubrics that the last two rounds scored alike, the weightiest first."""
    same = [name for name in WEIGHTS if len(rounds) > 1 and rounds[-1][name] == rounds[-2][name]]
    return sorted(same, key=lambda name: -WEIGHTS[name])[:_MOST_SPLIT]


def gathered(given: Scores, split: Iterable[str]) -> dict[str, Fraction]:
    """A split rubric scores the mean of its finer ones."""
    means = {name: sum((given[each] for each in FINER[name]), Fraction(0)) / len(FINER[name]) for name in split}
    return {name: means[name] if name in means else given[name] for name in WEIGHTS}


def table(rounds: Iterable[tuple[str, Scores]]) -> Table:
    head = ("Round", *(f"{name.capitalize()} ({number(weight)})" for name, weight in WEIGHTS.items()), "Score")
    rows = [(label, *(number(each[name]) for name in WEIGHTS), number(total(each))) for label, each in rounds]
    return Table(head, rows)
