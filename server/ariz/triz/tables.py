"""The classic tables: 39 parameters, 40 principles, 76 standards and the contradiction matrix."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Entry:
    """A parameter or a principle."""

    number: int
    name: str
    aliases: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.number} {self.name}"


@dataclass(frozen=True)
class Standard:
    code: str
    title: str
    group: str
    group_name: str


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines()))


def _entries(name: str) -> dict[int, Entry]:
    return {
        int(row["number"]): Entry(int(row["number"]), row["name"], tuple(filter(None, row["aliases"].split("; "))))
        for row in _rows(name)
    }


@cache
def parameters() -> dict[int, Entry]:
    return _entries("parameters.csv")


@cache
def principles() -> dict[int, Entry]:
    return _entries("principles.csv")


@cache
def standards() -> dict[str, Standard]:
    return {
        row["code"]: Standard(row["code"], row["title"], row["group"], row["group_name"])
        for row in _rows("standards.csv")
    }


@cache
def matrix() -> dict[tuple[int, int], tuple[int, ...]]:
    """Principles by (improving, worsening), best first. It is not symmetric, and some cells are empty."""
    return {
        (int(row["improving"]), int(row["worsening"])): tuple(map(int, row["principles"].split()))
        for row in _rows("contradiction-matrix.csv")
    }


# The principles that suit each way of separating two opposite demands (Litvin's table).
SEPARATIONS: dict[str, tuple[int, ...]] = {
    "space": (1, 2, 3, 7, 4, 17),
    "time": (15, 34, 10, 9, 11),
    "condition": (40, 31, 32, 3, 19, 17),
    "system level": (1, 5, 33, 12),
}
