"""Tab in real shells, set up as docs/install.md says. A shell that isn't installed is skipped."""

import os
import re
import select
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.cli import PATIENCE, write

pty = pytest.importorskip("pty")
MANUAL = (Path(__file__).parents[2] / "docs" / "install.md").read_text(encoding="utf-8")
SHELLS = {
    "bash": (["--norc"], ":"),
    "zsh": (["-f"], "autoload -U compinit; compinit -u -D"),
    "fish": (["--no-config"], ":"),
}
LINES = {
    "ariz expl\t contradiction/same-par\t": "explain|contradiction/same-parameter",
    "ariz check pom\t --for\t j\t": "check|pompe usée.ariz.md|--format|json",
}
# It completes as `ariz` does, and otherwise shows the arguments that the shell gave it.
STAND_IN = f"""#!/bin/sh
[ -n "$_ARIZ_COMPLETE" ] &&
  exec {shlex.quote(sys.executable)} -c 'from ariz.cli.main import main; main(prog_name="ariz")'
IFS='|'; echo "<<$*>>"
"""


def read_until(terminal, pattern):
    seen = b""
    while not (found := re.search(pattern, seen)):
        assert select.select([terminal], [], [], PATIENCE)[0], seen
        seen += os.read(terminal, 4096)
    return found[1].decode()


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_commands_files_options_and_topics(tmp_path, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} isn't installed")
    write(tmp_path / "bin" / "ariz", STAND_IN).chmod(0o755)
    write(tmp_path / "pompe usée.ariz.md", "It leaks.")
    options, first = SHELLS[shell]
    set_up = re.search(rf"^(.*{shell}_source.*?) +#", MANUAL, re.MULTILINE)[1]
    env = {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}", "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    terminal, far_end = pty.openpty()
    env = os.environ | env | {"TERM": "dumb"}
    with subprocess.Popen(
        [shell, *options, "-i"], cwd=tmp_path, env=env, preexec_fn=lambda: os.login_tty(far_end)
    ) as process:
        try:
            os.write(terminal, f"{first}; {set_up}; ariz ready\n".encode())
            read_until(terminal, rb"<<(ready)>>")
            for typed, arguments in LINES.items():
                os.write(terminal, f"{typed}\n".encode())
                assert read_until(terminal, rb"<<(.*)>>") == arguments
        finally:
            process.kill()
            os.close(terminal)
            os.close(far_end)
