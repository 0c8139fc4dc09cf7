"""The gates stay quiet on sound work."""

import pytest

from support.cli import ariz_json, states
from support.problem_data import PROBLEMS

BLIND = sorted(f"sound/{path.name}" for path in (PROBLEMS / "sound").glob("*.ariz.*"))
STATED = [f"{name}.ariz.{end}" for name in ("hot-gas-filter", "bicycle-chain") for end in ("md", "yaml")]


@pytest.mark.parametrize("name", [*BLIND, *STATED, "shot-pipe-bend.ariz.yaml"])
def test_a_sound_problem_runs_to_the_end(problem, name):
    source = problem(name)
    outcome = ariz_json("run", source)
    assert (outcome.status, outcome.codes("error")) == (0, [])
    assert len(outcome.codes("warning")) <= (name in BLIND)
    settled = states(source)
    assert settled.pop("little_people") in ("done", "skipped")
    assert set(settled.values()) == {"done"}
