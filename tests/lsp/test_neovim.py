import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.cli import write

HERE = Path(__file__).parent


@pytest.mark.editor
@pytest.mark.parametrize(("ending", "newline"), [("md", "\r\n"), ("yaml", "\r\n"), ("md", "\n")])
def test_the_documented_set_up_underlines_fixes_and_runs(problem, tmp_path, ending, newline):
    manual = (HERE.parents[1] / "docs" / "editors.md").read_text(encoding="utf-8")
    set_up = write(tmp_path / "init.lua", re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1])
    path = problem(f"hot-gas-filter.ariz.{ending}")
    clean = path.read_text(encoding="utf-8").replace("\n", newline)
    clean = clean.replace("fan vibration, gravity, mesh", "🔥é mesh, gravity")
    write(path, clean.replace("mesh, gravity", "mesh, gravety"))
    env = {f"XDG_{name}_HOME": str(tmp_path / ".home") for name in ("CONFIG", "DATA", "STATE", "CACHE")}
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["nvim", "--clean", "-n", "--headless", "-l", HERE / "neovim.lua", set_up, path]
    done = subprocess.run(command, env=os.environ | env, cwd=tmp_path, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"underlined": "gravety"}
    assert path.read_bytes() == clean.encode()
    assert "Self-shedding mesh" in (tmp_path / "hot-gas-filter.ariz" / "09-verification.md").read_text(encoding="utf-8")
