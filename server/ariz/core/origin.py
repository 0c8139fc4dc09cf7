from dataclasses import dataclass
from enum import StrEnum


class Source(StrEnum):
    STATED = "stated"
    RULE = "rule"
    MEMORY = "memory"
    MODEL = "model"


@dataclass(frozen=True)
class Origin:
    source: Source
    name: str = ""  # which model, or which trace

    def __str__(self) -> str:
        return f"{self.source} {self.name}".strip()


STATED = Origin(Source.STATED)
RULE = Origin(Source.RULE)
