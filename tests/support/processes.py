"""The command in a process that is killed at a write, or that has less power than usual."""

import multiprocessing
import os
import subprocess
import sys
from itertools import count

from support.cli import PATIENCE, Outcome, ariz

_FORKS = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
_FORKS.set_forkserver_preload(
    ["ariz.cli.running", "ariz.providers.ollama_client", "ariz.report.pictures", "filelock", "click.testing"]
)
KILLED = 137


def process_of(command, *args, env=None):
    done = subprocess.run(
        [*command, *map(str, args)], env=os.environ | (env or {}), capture_output=True, timeout=PATIENCE, text=True
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


def _die_at_write(number, args, env):
    writes = count(1)

    def watch(event, _arguments):
        if event == "os.rename" and next(writes) == number:
            os._exit(KILLED)  # like a kill, this runs no clean-up and flushes nothing

    os.environ.clear()
    os.environ.update(env)
    sys.addaudithook(watch)
    sys.exit(ariz(*args).status)


def killed_at_write(number, *args, env=None):
    """The exit status of a process that dies with that write half done: its file is written, but not yet in place."""
    process = _FORKS.Process(target=_die_at_write, args=(number, args, {**os.environ, **(env or {})}))
    process.start()
    try:
        process.join(PATIENCE)
        return process.exitcode
    finally:
        process.kill()
