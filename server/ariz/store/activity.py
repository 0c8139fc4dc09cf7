"""Shows other processes which stage is being run, by a lock that goes with its process."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ariz.store.files import TEMPORARY
from ariz.store.folder import folder_of
from ariz.store.reserve import reserving

# Not the folder's own lock: a look at that could turn away a run that is just starting.
_MARKER = f"{TEMPORARY}running-"


@contextmanager
def showing(source: Path, stage: str) -> Iterator[None]:
    """Goes around a stage's calls, under the folder's lock. They go on if they can't be shown, but not without room."""
    from filelock import FileLock

    marker = folder_of(source) / f"{_MARKER}{stage}"
    try:
        with reserving(marker.parent), ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(FileLock(marker, timeout=0.2, thread_local=False))
            yield
    finally:
        with suppress(OSError):
            marker.unlink()


def running_stage(source: Path) -> str:
    with suppress(OSError):
        for marker in folder_of(source).glob(f"{_MARKER}*"):
            from filelock import FileLock, Timeout

            try:
                if marker.is_file() and not marker.is_symlink():
                    with FileLock(marker, timeout=0):
                        pass  # a killed run left it behind
            except Timeout:
                return marker.name.removeprefix(_MARKER)
    return ""
