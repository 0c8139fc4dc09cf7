"""Reading a problem file, and writing any file atomically."""

import codecs
import os
import secrets
import stat
import time
from pathlib import Path

from ariz.problem.parse import MAX_SOURCE_BYTES
from ariz.store.errors import UNREADABLE, StoreError

TEMPORARY = ".ariz-tmp-"
_PAUSES = (0.01, 0.05, 0.2, 0.5)


def read_source(path: Path) -> str:
    """The text without its BOM, and with its line endings. Of a file past the limit, just enough to show that."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise StoreError(UNREADABLE, f"{path.name or path} isn't a file. Name a problem file.")
        with path.open("rb") as file:
            content = file.read(MAX_SOURCE_BYTES + 8)
        is_cut = len(content) > MAX_SOURCE_BYTES + 3
        text = content.decode("utf-8-sig", "replace" if is_cut else "strict")
    except OSError as error:
        advice = "Check the path, or start one with `ariz new`." if isinstance(error, FileNotFoundError) else ""
        raise StoreError(UNREADABLE, f"Can't read {path.name}: {error.strerror}. {advice}".strip()) from error
    except UnicodeDecodeError as error:
        raise _not_text(path, error.object, error.start) from error
    if "\0" in text and not is_cut:  # as in UTF-16 with no BOM, which decodes without an error
        raise _not_text(path, content, content.index(0))
    return text


def _not_text(path: Path, content: bytes, offset: int) -> StoreError:
    line = content.count(b"\n", 0, offset) + 1
    return StoreError(UNREADABLE, f"{path.name} isn't UTF-8 text (line {line}). Save it as UTF-8.")


def rewrite_source(path: Path, old: str, new: str) -> None:
    """Keeps the BOM and the permissions, and refuses if someone else has changed the file."""
    if read_source(path) != old:
        raise StoreError(UNREADABLE, f"{path.name} has changed in the meantime, so it was left alone. Run again.")
    try:
        if not os.access(path, os.W_OK):
            raise PermissionError(0, "it is read-only")
        mark = codecs.BOM_UTF8 if path.read_bytes().startswith(codecs.BOM_UTF8) else b""
        write_atomically(path.resolve(), mark + new.encode(), stat.S_IMODE(path.stat().st_mode))
    except OSError as error:
        raise StoreError(UNREADABLE, f"Can't write {path.name}: {error.strerror}.") from error


def write_atomically(path: Path, content: bytes, mode: int | None = None, label: str = "") -> None:
    """A link at the path is replaced, and not followed. `label` marks what a killed process would leave behind."""
    temporary = path.with_name(f"{TEMPORARY}{label}.{secrets.token_hex(6)}")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            temporary.chmod(mode)
        _replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def _replace(temporary: Path, path: Path) -> None:
    """Windows refuses while an editor's server or a virus scanner is reading either file."""
    for pause in _PAUSES:
        try:
            temporary.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    temporary.replace(path)
