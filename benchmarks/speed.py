"""Times the real server process and the command line, by the wall clock. Run it on an idle machine.

python benchmarks/speed.py [--starts N] [--edits N]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).parents[1] / "tests"
sys.path.insert(0, str(TESTS))

from support.editor import Editor  # noqa: E402

LINES, FOLDERS = 100, 5000
_WARM_UP = 5


def sample(folder: Path, ending: str) -> Path:
    """The fully stated hot-gas problem, with more components until it is long enough."""
    text = (TESTS / "problems" / f"hot-gas-filter.ariz.{ending}").read_text(encoding="utf-8")
    names = ["mesh", "duct", "fan", *(f"bracket {n}" for n in range(LINES - text.count("\n")))]
    if ending == "md":
        text = text.replace("- mesh\n- duct\n- fan\n", "".join(f"- {name}\n" for name in names))
    else:
        text = text.replace("components: [mesh, duct, fan]", "components:" + "".join(f"\n  - {n}" for n in names))
    assert text.count("\n") >= LINES
    folder.mkdir()
    path = folder / f"sample.ariz.{ending}"
    path.write_text(text, encoding="utf-8")
    return path


def edits(path: Path, count: int) -> Iterator[float]:
    """Each edit changes the problem's text, which the stages read, and comes after a run has filled the folder."""
    with Editor(path.parent) as editor:
        uri = editor.open(path)
        text = editor.texts[uri]
        editor.run("ariz.runAll", uri)
        for number in range(-_WARM_UP, count):
            time.sleep(0.03)
            since, started = len(editor.messages), time.perf_counter()
            editor.change(uri, text.replace("Dusty flue", f"Dusty{number} flue"))
            editor.diagnostics(uri, since=since)
            if number >= 0:
                yield time.perf_counter() - started


def start(path: Path) -> float:
    started = time.perf_counter()
    with Editor(path.parent) as editor:
        editor.diagnostics(editor.open(path))
        return time.perf_counter() - started


def check(path: Path) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "ariz", "check", path], check=True, capture_output=True)
    return time.perf_counter() - started


def show(what: str, seconds: list[float], target: float | None = None) -> None:
    median = statistics.median(seconds)
    verdict = "" if target is None else f"; target {target * 1000:g} ms {'met' if median < target else 'MISSED'}"
    print(f"{what}: median {median * 1000:.1f} ms, worst {max(seconds) * 1000:.1f} ms of {len(seconds)}{verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--edits", type=int, default=100)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        # An installed package is compiled once, whatever this shell says about bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        for ending in ("md", "yaml"):
            path = sample(Path(scratch, ending), ending)
            show(f"Edit to diagnostics, {ending}", list(edits(path, options.edits)), 0.010)
            check(path)
            show(f"Cold `ariz check`, {ending}", [check(path) for _ in range(options.starts)], 0.6)
        bare, crowded = (sample(Path(scratch, name), "md") for name in ("bare", "crowded"))
        for number in range(FOLDERS):
            (crowded.parent / "node_modules" / f"package{number}").mkdir(parents=True)
        # In turns, so that a change in the machine's load hits both alike.
        pairs = [(start(bare), start(crowded)) for _ in range(options.starts)]
        show("Start to first diagnostics", [pair[0] for pair in pairs])
        show(f"The same with {FOLDERS:,} folders in node_modules", [pair[1] for pair in pairs])


if __name__ == "__main__":
    main()
