"""Runs the `ariz` command: `ariz(...)` in this process, and `spawn(...)` or `ariz_process(...)` in a real one."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from click.testing import CliRunner

from ariz.cli.main import main
from ariz.store.folder import folder_of
from support.mock_models import MockOllama
from support.scripted import PROSE, reply

COMMAND = (sys.executable, "-m", "ariz")
PATIENCE = 60  # seconds; only a hang reaches it


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)

    def codes(self, severity=None):
        return [each["code"] for each in self.json["findings"] if severity in (None, each["severity"])]

    def message(self, code):
        return "\n".join(each["message"] for each in self.json["findings"] if each["code"] == code)

    @property
    def ran(self):
        return [stage for each in self.json["files"] for stage in each["ran"]]


def ariz(*args, env=None, typed=None):
    result = CliRunner().invoke(main, list(map(str, args)), env=env, input=typed, catch_exceptions=False)
    return Outcome(result.exit_code, result.stdout, result.stderr)


def ariz_json(*args, env=None):
    return ariz(*args, "--format", "json", env=env)


def spawn(*args, env=None, **options):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [*COMMAND, *map(str, args)], env=os.environ | (env or {}), encoding="utf-8", **pipes | options
    )


def finish(process):
    try:
        out, err = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    return Outcome(process.returncode, out or "", err or "")


def ariz_process(*args, **options):
    return finish(spawn(*args, **options))


def states(source, env=None):
    return {each["stage"]: each["state"] for each in ariz_json("status", source, env=env).json["stages"]}


def trace(source):
    return json.loads((folder_of(source) / "trace.json").read_text(encoding="utf-8"))


def contents(source):
    """Each file in the folder beside a problem, by its relative name."""
    folder = folder_of(source)
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def snapshot(source):
    """The contents, with the time at which each file was written."""
    return {name: (data, (folder_of(source) / name).stat().st_mtime_ns) for name, data in contents(source).items()}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def edit(path, old, new):
    content = path.read_bytes()
    assert old.encode() in content
    path.write_bytes(content.replace(old.encode(), new.encode(), 1))


def run_with(reply, source, *options, mock=MockOllama):
    """The outcome of `ariz run` in JSON, and the calls that the model got."""
    with mock(reply) as model:
        return ariz_json("run", source, *options, env=model.env), model.calls


@cache
def _worked_contents(text, options):
    with tempfile.TemporaryDirectory() as folder:
        source = write(Path(folder, "gas.ariz.md"), text)
        outcome, _ = run_with(reply, source, *options)
        assert outcome.status == 0, outcome.text
        return contents(source)


def worked(folder, *options, text=PROSE):
    """A problem file, and its folder as a run with the scripted model leaves it. Each run is made only once."""
    source = write(folder / "gas.ariz.md", text)
    for name, content in _worked_contents(text, options).items():
        write(folder_of(source) / name, content.decode())
    return source


def answers(source, question=""):
    return sorted(folder_of(source).glob(f"answers/{question}*.json"))


def ideas(source):
    return [each["idea"] for each in trace(source)["candidates"]]
