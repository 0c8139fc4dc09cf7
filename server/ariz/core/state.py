from enum import StrEnum


class Column(StrEnum):
    BACKLOG = "Backlog"
    TO_DO = "To do"
    DOING = "Doing"
    BLOCKED = "Blocked"
    DONE = "Done"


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

    @property
    def column(self) -> Column:
        if self.settled or self.runnable:
            return Column.DONE if self.settled else Column.TO_DO
        return {State.WAITING: Column.BACKLOG, State.RUNNING: Column.DOING, State.BLOCKED: Column.BLOCKED}[self]
