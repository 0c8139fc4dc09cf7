from enum import StrEnum


class Outcome(StrEnum):
    """The result of one check. Unknown is not a pass."""

    PASS = "pass"
    FAIL = "fail"
    UNKNOWN = "unknown"
