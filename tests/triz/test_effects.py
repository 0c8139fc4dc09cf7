from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ariz.triz.effects import effects, functions, functions_for

PROBLEMS = Path(__file__).parents[1] / "problems"


def test_there_are_enough_distinct_effects_of_each_kind():
    assert len({effect.name for effect in effects()}) == len(effects()) >= 120
    assert {effect.kind for effect in effects()} == {"physical", "chemical", "geometric"}


def test_every_effect_says_what_it_does_what_it_needs_and_its_limits():
    for effect in effects():
        assert all(text.endswith(".") for text in (effect.does, effect.needs, effect.limits)), effect.name


def test_every_effect_is_listed_under_exactly_its_functions():
    for effect in effects():
        listed = {name for name, serving in functions().items() if effect in serving}
        assert listed == set(effect.functions) != set(), effect.name


def test_every_function_offers_a_choice_and_starts_with_an_effect_meant_for_it():
    for name, serving in functions().items():
        assert len(serving) >= 4, name
        assert serving[0].functions[0] == name


@pytest.mark.parametrize(
    ("name", "focus", "wanted"),
    [
        (
            "hot-gas-filter.ariz.md",
            "mesh, dust, gas flow",
            {"separate particles from a gas", "clear a clog or deposit"},
        ),
        ("bicycle-chain.ariz.yaml", "lubricant, chain life, friction", {"reduce friction", "resist wear"}),
        ("shot-pipe-bend.ariz.yaml", "air stream, shot, wear of the bend wall", {"resist wear"}),
        ("crisp-bag-seal.ariz.md", "", {"heat an interface", "prevent sticking"}),
        ("infusion-patch.ariz.md", "adhesion, skin damage", {"release a bond"}),
    ],
)
def test_the_sample_problems_find_their_functions(name, focus, wanted):
    assert wanted <= set(functions_for(focus, (PROBLEMS / name).read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The long boring bar chatters at high speed.", "damp vibration"),
        ("Beer FOAMS when we fill the bottles faster.", "remove bubbles"),
        ("The bolts are rusting in salt spray.", "prevent corrosion"),
        ("Customers and users say that the cup leaks.", "seal a gap"),
        ("The database server overheats unless its fan runs flat out.", "remove heat"),
        ("We can't measure the level in the tank.", "measure a flow or level"),
    ],
)
def test_everyday_symptoms_point_to_a_function(text, wanted):
    assert functions_for(text)[0] == wanted


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Long contracts bring steady income but put buyers off.",
        "A memory leak in the hot path, and sticky sessions clog the queue.",
        "Stricter fraud checks add friction at the checkout.",
        "hot, cool",
    ],
)
def test_nothing_is_offered_when_nothing_physical_fits(text):
    assert functions_for(text) == functions_for("", text) == []


def test_the_focus_outweighs_the_context():
    assert functions_for("rust", "noise") == ["prevent corrosion", "reduce noise"]
    assert functions_for("noise", "rust") == ["reduce noise", "prevent corrosion"]


def test_a_phrase_counts_only_within_one_clause():
    assert functions_for("", "The pressure drop doubles.") == ["reduce drag"]
    assert functions_for("", "The pressure doubles. Sales drop.") == []


@given(st.lists(st.sampled_from(["leak", "dust", "rust", "hot", "cache", "the", ",", "{", "é"])), st.integers(0, 5))
def test_results_are_known_functions_and_a_smaller_count_only_shortens_them(words, count):
    text = " ".join(words)
    everything = functions_for(text, count=len(functions()))
    assert set(everything) <= set(functions())
    assert functions_for(text, count=count) == everything[:count]
