"""No path leads from a problem to concepts but through every stage."""

import pytest

from support.cli import ariz_json, ideas, run_with, states, trace, write
from support.mock_models import Raw
from support.neighbours import stated
from support.scripted import PROSE, fields, instead, reply, scripted


def asked_for_an_idea(calls):
    return [call for call in calls if "new_design" in fields(call)]


@pytest.fixture
def source(tmp_path):
    return write(tmp_path / "gas.ariz.md", PROSE)


@pytest.mark.parametrize("options", [["--stage", "concepts"], ["--more"]])
def test_asking_straight_for_concepts_works_the_whole_trace_out_first(source, options):
    outcome, calls = run_with(reply, source, *options)
    assert outcome.ran[:6] == ["terms", "contradiction", "physical", "ifr", "resources", "operators"]
    found = trace(source)
    assert all(found[key] for key in ("neutralized", "TC", "PC", "IFR", "operators", "candidates"))
    first = asked_for_an_idea(calls)[0].prompt
    assert found["PC"]["must_not_be"] in first and "the build-up of dust" in first


def test_nothing_else_is_asked_until_the_problem_is_in_plain_words(source):
    outcome, calls = run_with(instead("term", Raw(400, {"error": "refused"})), source, "--stage", "concepts")
    assert (outcome.status, ["term" in fields(call) for call in calls]) == (2, [True])
    assert list(states(source).values()) == ["ready", *["waiting"] * 8]
    _, calls = run_with(reply, source, "--stage", "concepts")
    assert "barrier with holes" in trace(source)["neutralized"]


@pytest.mark.parametrize(
    ("stage", "field"), [("ifr", "keeps"), ("resources", "parts_and_materials")], ids=["ideal", "resources"]
)
def test_no_concept_is_asked_for_or_verified_without_this_stage(tmp_path, source, stage, field):
    _, calls = run_with(instead(field, "no idea"), source, "--stage", "concepts")
    assert (states(source)[stage], asked_for_an_idea(calls), ideas(source)) == ("blocked", [], [])
    by_hand = stated(tmp_path / "elsewhere" / "gas.ariz.yaml", {stage: None})
    assert "verification" not in ariz_json("run", by_hand, "--stage", "verification").ran
    assert not trace(by_hand)["verifier_pass"]


def test_a_failure_is_traced_to_its_stage_and_only_that_is_asked_again_with_the_fault(source):
    run_with(reply, source, "--stage", "contradiction")
    outcome, calls = run_with(scripted(must_be="fine", but_also="fine", because=""), source)
    assert {each["stage"] for each in outcome.json["findings"] if each["severity"] == "error"} == {"physical"}
    assert len(calls) > 1 and len({call.prompt for call in calls}) == len(calls)
    assert not any(fields(call).keys() & {"term", "improves", "new_design"} for call in calls)
    assert "ERROR_ANALYSIS" in outcome.message("model/no-sound-answer")
    assert run_with(reply, source)[1] == []  # the tries are spent, and a bare rerun doesn't prompt again
