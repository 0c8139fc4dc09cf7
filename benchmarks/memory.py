"""Times a recall among many traces, all of them on disk with their problem files.

The traces are copies of the sample problems, so each is like one in eleven of the others.
"""

import gc
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from rows import Row, ms
from samples import PROBLEMS

from ariz.memory.hologram import read_hologram
from ariz.memory.recall import MOST_RECALLED, Workspace
from ariz.store.folder import OWNER, TRACE, folder_of

_TRACES, _RECALLS = 1000, 33


def _fill(scratch: Path, count: int) -> list[Path]:
    """Runs each sample once, and gives each copy a folder of its own."""
    samples = sorted([*PROBLEMS.glob("sound/*.ariz.*"), *PROBLEMS.glob("*.ariz.yaml")])
    originals = [Path(shutil.copy(each, scratch)) for each in samples]
    subprocess.run([sys.executable, "-m", "ariz", "run", *originals], capture_output=True, check=False)
    copies = []
    for number in range(count):
        original = originals[number % len(originals)]
        copy = scratch / "workspace" / str(number) / original.name
        folder_of(copy).mkdir(parents=True)
        shutil.copy(original, copy)
        for name in (OWNER, TRACE):
            shutil.copy(folder_of(original) / name, folder_of(copy))
        copies.append(copy)
    return copies


def _timed(workspace: Workspace, source: Path) -> float:
    own = read_hologram(source)
    assert own
    source.touch()  # a run follows an edit, so one entry is read again and the index is written
    started = time.perf_counter()
    found = workspace.recall(source, own)
    took = time.perf_counter() - started
    assert len(found) == MOST_RECALLED
    return took


def measure(scratch: Path) -> Iterator[Row]:
    sources = _fill(scratch, _TRACES)
    workspace = Workspace((scratch / "workspace",))
    gc.freeze()  # as the server does with what it has loaded
    first, *later = (_timed(workspace, source) for source in sources[: 1 + _RECALLS])
    yield Row(f"Building the index of {_TRACES:,} traces", ms(first))
    result = f"median {ms(median(later))}, slowest of {len(later)}: {ms(max(later))}"
    yield Row("A recall among them", result, "under 100 ms", max(later) < 0.1)
