"""Where a problem's neighbours are, and a bounded search for their folders."""

import os
import tempfile
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ariz.store.discovery import is_searched

MOST_FOLDERS, MOST_ENTRIES = 3_000, 30_000


def absolute(path: Path) -> Path:
    """With no `..`, and with links as they are."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _is_catch_all(folder: Path) -> bool:
    """What lies below a home or temporary folder is no one project."""
    places = (os.path.expanduser("~"), tempfile.gettempdir(), folder.anchor)  # noqa: PTH111 (never raises)
    return os.path.realpath(folder) in map(os.path.realpath, places)


def roots_for(source: Path, editor_folders: Iterable[Path] = ()) -> tuple[Path, ...]:
    """The editor's folders if the file is in one, else its git repository, else its own folder."""
    source, folders = absolute(source), sorted(editor_folders)
    if any(source.is_relative_to(folder) for folder in folders):
        return tuple(folders)
    repository = next((each for each in source.parents if os.path.lexists(each / ".git")), None)
    return (repository if repository and not _is_catch_all(repository) else source.parent,)


def report_folders(roots: Sequence[Path], first: Path) -> Iterator[str]:
    """Level by level from `first` and the roots, so that the limits cut off only what is far away."""
    starts = list(dict.fromkeys([first, *roots]))
    queue, seen = deque(map(str, starts)), set(map(str, starts))
    shallow = {str(each) for each in starts if _is_catch_all(each)}
    left = MOST_ENTRIES
    for _ in range(MOST_FOLDERS):
        if not queue or not left:
            return
        folder = queue.popleft()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in islice(entries, left):
                left -= 1
                if not entry.is_dir(follow_symlinks=False):
                    continue
                if entry.name.endswith(".ariz"):
                    yield entry.path
                elif folder not in shallow and is_searched(entry.name) and entry.path not in seen:
                    queue.append(entry.path)
