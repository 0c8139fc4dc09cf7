"""Ranks the inventive principles for a contradiction, from the matrix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ariz.triz.tables import matrix, parameters

Pair = tuple[int, int]

# The parameters nearest in meaning to each, the closest first. Model-written.
KINDRED: dict[int, tuple[int, ...]] = {
    1: (2,), 2: (1,), 3: (4,), 4: (3,), 5: (6,), 6: (5,), 7: (8,), 8: (7,), 9: (39, 25), 10: (11,), 11: (10,),
    12: (13,), 13: (14, 27), 14: (13, 11), 15: (16,), 16: (15,), 17: (22,), 18: (21,), 19: (20,), 20: (19,),
    21: (19, 20), 22: (19, 20), 23: (26,), 24: (37, 28), 25: (39, 9), 26: (23,), 27: (15, 16), 28: (37, 29),
    29: (28, 32), 30: (31,), 31: (30,), 32: (36, 29), 33: (34, 38), 34: (33, 32), 35: (33,), 36: (37, 32),
    37: (28, 36), 38: (33, 39), 39: (25, 9),
}  # fmt: skip

# Each fallback scores below the whole of the one before it.
_LISTED, _MIRRORED, _NEARBY, _COMMON = (0.6, 1.0), (0.4, 0.6), (0.2, 0.4), (0.0, 0.2)
_NEXT_IN_CELL = 0.85


@dataclass(frozen=True)
class Suggestion:
    number: int
    score: float
    reason: str


def principles_for(improving: Sequence[int], worsening: Sequence[int], at_least: int = 4) -> list[Suggestion]:
    """The principles in the cells of all pairs, best first.

    Filled cells give their own principles and no others, however few. Where a cell is empty, its mirror joins them,
    and then neighbouring cells and the most used principles until there are `at_least`.
    """
    for number in (*improving, *worsening):
        if number not in parameters():
            raise ValueError(f"There is no parameter {number}. Use a number from 1 to 39.")
    pairs = [(better, worse) for better in dict.fromkeys(improving) for worse in dict.fromkeys(worsening)]
    empty = [pair for pair in pairs if not matrix().get(pair)]
    found = {each.number: each for each in _pooled(map(_listed, pairs), _LISTED)}
    for each in _pooled(map(_mirrored, empty), _MIRRORED):
        found.setdefault(each.number, each)
    if empty or not pairs:
        nearby = _pooled((cell for pair in empty for cell in _nearby(pair)), _NEARBY)
        for each in (*nearby, *_most_used(empty)):
            if len(found) < at_least:
                found.setdefault(each.number, each)
    return list(found.values())


def _pooled(cells: Iterable[tuple[Pair, str]], band: tuple[float, float]) -> list[Suggestion]:
    """Every cell votes for its principles, its first ones most. The reason is that of the strongest vote."""
    votes: dict[int, list[tuple[float, str]]] = defaultdict(list)
    for pair, reason in cells:
        for place, number in enumerate(matrix().get(pair, ())):
            votes[number].append((_NEXT_IN_CELL**place, reason))
    totals = {number: sum(weight for weight, _ in cast) for number, cast in votes.items()}
    low, high = band
    return [
        Suggestion(number, round(low + (high - low) * total / max(totals.values()), 3), _reason(votes[number]))
        for number, total in sorted(totals.items(), key=lambda item: -item[1])
    ]


def _reason(votes: list[tuple[float, str]]) -> str:
    reason = max(votes, key=lambda vote: vote[0])[1]
    others = len(votes) - 1
    return f"{reason} It is also in {others} other {'cell' if others == 1 else 'cells'}." if others else reason


def _named(pair: Pair) -> str:
    return f"improving {parameters()[pair[0]]} against {parameters()[pair[1]]}"


def _nothing(pair: Pair) -> str:
    return f"The matrix has nothing for {_named(pair)}."


def _listed(pair: Pair) -> tuple[Pair, str]:
    return pair, f"The matrix lists it for {_named(pair)}."


def _mirrored(pair: Pair) -> tuple[Pair, str]:
    return (pair[1], pair[0]), f"{_nothing(pair)} It lists this for the mirror cell, with the two sides swapped."


def _nearby(pair: Pair) -> Iterator[tuple[Pair, str]]:
    better, worse = pair
    for near in [(kin, worse) for kin in KINDRED[better]] + [(better, kin) for kin in KINDRED[worse]]:
        yield near, f"{_nothing(pair)} It lists this for a neighbouring cell: {_named(near)}."


@cache
def _uses() -> list[tuple[int, int]]:
    return Counter(number for cell in matrix().values() for number in cell).most_common()


def _most_used(empty: Sequence[Pair]) -> Iterator[Suggestion]:
    cause = _nothing(empty[0]) if empty else "The matrix needs a parameter on each side."
    for number, uses in _uses():
        score = round(_COMMON[1] * uses / _uses()[0][1], 3)
        yield Suggestion(number, score, f"{cause} This is among the most used principles: {uses} cells list it.")
