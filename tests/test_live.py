"""Against a real model: ARIZ_LIVE_MODEL=ollama:NAME pytest -m live"""

import os

import pytest

from support.cli import answers, ariz_json, snapshot, states, trace, write
from support.scripted import PROSE

MODEL = os.environ.get("ARIZ_LIVE_MODEL", "")


@pytest.mark.live
@pytest.mark.skipif(not MODEL, reason="ARIZ_LIVE_MODEL names no model")
def test_a_real_model_finishes_or_blocks_honestly(tmp_path):
    source = write(tmp_path / "gas.ariz.md", PROSE)
    outcome = ariz_json("run", source, "--model", MODEL)
    assert outcome.status in (0, 1), outcome.text
    assert answers(source, "contradiction")
    if outcome.status:
        assert "blocked" in states(source).values()
        assert "stage/needs-answer" in outcome.codes()
    else:
        assert trace(source)["candidates"]
    assert not trace(source)["verifier_pass"]  # no person has vouched for anything
    before = snapshot(source)
    assert ariz_json("run", source, "--model", MODEL).json["calls"] == 0
    assert snapshot(source) == before
