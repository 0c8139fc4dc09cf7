"""Disk space held back while a model is asked, so that a reply which was paid for can always be stored."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ariz.store.files import TEMPORARY
from ariz.store.folder import ANSWERS

_NAME = f"{ANSWERS}/{TEMPORARY}reserve"
_BYTES = 256 * 1024


@contextmanager
def reserving(folder: Path) -> Iterator[None]:
    """Raises OSError if no reply could be stored, before anything is paid for."""
    (folder / ANSWERS).mkdir(exist_ok=True)
    try:
        with (folder / _NAME).open("xb") as file:
            file.write(os.urandom(_BYTES))  # zeros take no room on a disk that compresses
        yield
    finally:
        release(folder)


def release(folder: Path) -> None:
    with suppress(OSError):
        (folder / _NAME).unlink()
