from enum import StrEnum


class State(StrEnum):
    WAITING = "waiting"  # an input isn't done
    READY = "ready"
    RUNNING = "running"
    STALE = "stale"
    BLOCKED = "blocked"  # a gate failed, or it needs an answer
    SKIPPED = "skipped"
    DONE = "done"

    @property
    def settled(self) -> bool:
        return self in (State.DONE, State.SKIPPED)

    @property
    def runnable(self) -> bool:
        return self in (State.READY, State.STALE)
