import pytest
from hypothesis import given
from hypothesis import strategies as st

from ariz.triz.parameter_cards import cards, definition
from ariz.triz.search import search
from ariz.triz.tables import parameters

SEALING = (
    "To make more bags a minute the jaws must run hotter, but then the film shrinks and sticks. "
    "At a lower temperature the seals are weak and leak."
)
TERMS = sorted({term for card in cards().values() for term in (*card.means, *card.suggests, *card.hints)})
texts = st.text() | st.lists(st.sampled_from([*TERMS, "but", ".", "\n"]), max_size=40).map(" ".join)


def numbers(text, count=5, context=""):
    return [hit.number for hit in search(text, count, context)]


def test_every_parameter_has_a_sentence_of_its_own():
    sentences = {definition(number) for number in parameters()}
    assert len(sentences) == 39
    assert all(sentence.endswith(".") and ". " not in sentence for sentence in sentences)


def test_every_term_on_a_card_can_be_found():
    for number, card in cards().items():
        for term in (*card.means, *card.suggests, *card.hints):
            scores = {hit.number: hit.score for hit in search(term, 39)}
            assert scores[number] > 0.02, (number, term)


@pytest.mark.parametrize("entry", parameters().values(), ids=str)
def test_an_exact_name_alias_or_number_wins(entry):
    for text in (entry.name, *entry.aliases, entry.name.upper(), str(entry), f" {entry.number} "):
        best, second = search(text, 2, context=SEALING)
        assert (best.number, best.name, best.score) == (entry.number, entry.name, 1)
        assert second.score < 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("too heavy", 1),
        ("gas flow", 26),
        ("gets too hot", 17),
        ("pressure drop", 11),
        ("the arm snaps", 14),
        ("wears out", 15),
        ("leaking oil", 23),
        ("takes ages", 25),
        ("gets stuck", 27),
        ("rusts outdoors", 30),
        ("noisy", 31),
        ("tears the skin", 31),
        ("too expensive", 32),
        ("hard to clean", 34),
        ("more parts", 36),
        ("can’t see inside", 37),
        ("bags a minute", 39),
        ("900 parts/hour", 39),
    ],
)
def test_a_short_phrase_gives_the_obvious_parameter_whatever_the_context(text, expected):
    assert numbers(text)[0] == numbers(text, context=SEALING)[0] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("light frame", 1), ("light output", 18), ("carbon footprint", 31), ("holding power", 10), ("power loss", 22)],
)
def test_a_phrase_outweighs_the_words_in_it(text, expected):
    assert numbers(text)[0] == expected


def test_a_shared_stem_is_not_a_shared_meaning():
    assert search("the product of this machine")[0].score < 0.02


@pytest.mark.parametrize(("text", "expected"), [("temp", 17), ("reliab", 27), ("temprature", 17), ("compexity", 36)])
def test_a_half_typed_or_misspelt_word_is_understood(text, expected):
    assert numbers(text)[0] == expected


def test_the_thing_named_chooses_between_moving_and_stationary():
    assert numbers("weight of the drone", 2) == [1, 2]
    assert numbers("weight of the bridge", 2) == [2, 1]
    assert numbers("too heavy", 2, context="The roof of the warehouse") == [2, 1]
    assert numbers("heavy drone", 2, context="The roof of the warehouse") == [1, 2]


def test_context_settles_a_tie():
    assert numbers("latency", context="Customers wait through long delays.")[0] == 25
    assert numbers("latency", context="The motor's speed must be fast.")[0] == 9


def test_a_paragraph_gives_both_sides():
    assert {39, 17} <= set(numbers(SEALING))


def test_the_drawback_outweighs_the_background():
    assert numbers("It is noisy. But it is bulky.")[0] == 7
    assert numbers("It is bulky. But it is noisy.")[0] == 31


def test_repeating_a_word_adds_nothing():
    assert numbers("noise " * 50 + "weight, heavy")[0] == 1


@given(texts, st.integers(0, 45), texts)
def test_any_text_gives_the_count_asked_for_best_first(text, count, context):
    hits = search(text, count, context)
    scores = [hit.score for hit in hits]
    assert len({hit.number for hit in hits}) == len(hits) == min(count, 39)
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in scores)
    assert hits == search(text, 39, context)[:count]
