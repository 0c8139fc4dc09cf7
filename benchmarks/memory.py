"""Times a recall among many traces, all of them on disk with their problem files.

python benchmarks/memory.py [--traces N]

The traces are copies of the sample problems, so each is like one in eleven of the others. It fails if the median recall
takes 100 ms of processor time or more once they are indexed.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ariz.store.folder import OWNER, TRACE, folder_of
from ariz.store.memory import MOST_RECALLED, Workspace
from ariz.store.memory_trace import read_hologram

PROBLEMS = Path(__file__).parents[1] / "tests" / "problems"
LIMIT = 0.1


def fill(scratch: Path, count: int) -> list[Path]:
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


def timed(workspace: Workspace, source: Path) -> float:
    own = read_hologram(source)
    assert own
    started = time.process_time()
    found = workspace.recall(source, own)
    took = time.process_time() - started
    assert len(found) == MOST_RECALLED
    return took


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--traces", type=int, default=1000)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ARIZ_CACHE"] = str(Path(scratch, ".cache"))
        sources = fill(Path(scratch), max(parser.parse_args().traces, 50))
        workspace = Workspace((Path(scratch, "workspace"),))
        first, *later = (timed(workspace, source) for source in sources[:34])
    median = statistics.median(later)
    print(f"{len(sources)} traces, processor time. Building the index: {first:.2f} s.")
    print(f"A recall once indexed: median {median * 1000:.0f} ms, slowest {max(later) * 1000:.0f} ms.")
    return int(median >= LIMIT)


if __name__ == "__main__":
    sys.exit(main())
