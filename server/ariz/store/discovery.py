"""Finds the problem files below a folder."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from ariz.problem.parse import is_problem
from ariz.store.errors import StoreError
from ariz.store.files import read_source

_SKIPPED = frozenset(["node_modules", "__pycache__", "site-packages", "venv", "target"])
ENDINGS = (".md", ".markdown", ".yaml", ".yml")


def is_searched(folder_name: str) -> bool:
    return not (folder_name in _SKIPPED or folder_name.startswith(".") or folder_name.endswith(".ariz"))


def is_problem_file(path: Path) -> bool:
    if not path.name.casefold().endswith(ENDINGS):
        return False
    try:
        return is_problem(path.name, "") or is_problem(path.name, read_source(path))
    except StoreError:
        return False


def problem_files(root: Path, unreadable: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root, onerror=unreadable):
        subfolders[:] = sorted(filter(is_searched, subfolders))
        yield from filter(is_problem_file, (Path(folder, name) for name in sorted(names)))
