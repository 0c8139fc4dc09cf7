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

    @property
    def is_a_models(self) -> bool:
        """Only a model's answers are ever reused from memory."""
        return self.source in (Source.MODEL, Source.MEMORY)

    def __str__(self) -> str:
        return f"{self.source} {self.name}".strip()


STATED = Origin(Source.STATED)
RULE = Origin(Source.RULE)
