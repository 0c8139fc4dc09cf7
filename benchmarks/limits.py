"""Times each limit's refusal, and the largest input that is read, in real processes with 1 GB of address space.

python benchmarks/limits.py

The command line's time includes its start. The server's is from opening a file to its diagnostics.
"""

import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.cli import write
from support.editor import Editor
from support.limits import CAPPED, LIMITS, MIB, Limit, reply_of
from support.mock_models import MockOllama
from support.processes import process_of
from support.scripted import PROSE

TARGET_SECONDS = 1
_SERVE = [*CAPPED, "serve"]


def _cpu_of_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _cpu_of(editor: Editor) -> float:
    fields = Path(f"/proc/{editor.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def cell(action: Callable[[], bool], cpu: Callable[[], float], refuses: bool) -> str:
    """`action` says whether the input was refused."""
    started, used = time.perf_counter(), cpu()
    if action() != refuses:
        return "WRONG"
    seconds = time.perf_counter() - started
    return f"{seconds:.2f} ({cpu() - used:.2f}){' SLOW' if refuses and seconds > TARGET_SECONDS else ''}"


def file_cells(limit: Limit, folder: Path, refuses: bool) -> list[str]:
    source = write(folder / f"p.ariz.{limit.ending}", limit.text(limit.most + refuses))

    def check() -> bool:
        return limit.code in process_of(CAPPED, "check", source, "--format", "json").codes()

    def open_it() -> bool:
        return any(each["code"] == limit.code for each in editor.diagnostics(editor.open(source)))

    first = cell(check, _cpu_of_children, refuses)
    with Editor(None, options={"model": "none"}, command=_SERVE) as editor:
        editor.diagnostics(editor.open(folder / "warm.ariz.md", PROSE))
        return [first, cell(open_it, lambda: _cpu_of(editor), refuses)]


def reply_cells(folder: Path, refuses: bool) -> list[str]:
    """Each time includes loading the SDK."""
    first, second = (write(folder / f"{face}{refuses}" / "p.ariz.md", PROSE) for face in ("command", "server"))

    def run() -> bool:
        return "over 1 MiB" in process_of(CAPPED, "run", first, "--next", env=mock.env).text

    def run_next() -> bool:
        editor.run("ariz.runNext", uri)
        return "over 1 MiB" in str(editor.messages)

    with MockOllama(reply_of(MIB + refuses)) as mock, Editor(None, mock.env, command=_SERVE) as editor:
        editor.diagnostics(uri := editor.open(second))
        return [cell(run, _cpu_of_children, refuses), cell(run_next, lambda: _cpu_of(editor), refuses)]


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    print(f"Seconds by the wall clock (and of CPU). A refusal should take at most {TARGET_SECONDS}.\n")
    row("Limit", "Past it: command", "Past it: server", "At it: command", "At it: server")
    row(*["---"] * 5)
    with tempfile.TemporaryDirectory() as name:
        os.environ["ARIZ_CACHE"] = name
        for limit in LIMITS:
            row(limit.name, *file_cells(limit, Path(name), True), *file_cells(limit, Path(name), False))
        row("a reply of 1 MiB", *reply_cells(Path(name), True), *reply_cells(Path(name), False))


if __name__ == "__main__":
    main()
