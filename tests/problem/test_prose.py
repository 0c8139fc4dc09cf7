import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ariz.core.names import Names
from ariz.core.text import Span
from ariz.problem.constraints import Kind, parse_constraint
from ariz.problem.prose import read_prose, read_trade_off
from support.prose_scoring import NOTES, offered, score

CRISPS = (Path(__file__).parent.parent / "problems" / "crisp-bag-seal.ariz.md").read_text(encoding="utf-8")


def read(text):
    return read_prose(text, [Span(0, len(text))])


def lines(text, key="constraints"):
    return [offer.text for offer in read(text) if offer.key == key]


def test_a_pasted_note_gives_up_its_constraints_figures_and_attempts():
    assert lines(CRISPS) == [
        "throughput >= 120 bags a minute",
        "no foil laminate",
        "no new machine",
        "Leakers < 0.5%",
        "no oil or water",
        "don't touch the weigher",
    ]
    offers = read(CRISPS)
    assert [(offer.name, offer.data, offer.span.of(CRISPS)) for offer in offers if offer.key == "current"] == [
        ("throughput", "90 bags a minute", "90"),
        ("Leakers", "3%", "3%"),
    ]
    assert [offer.data for offer in offers if offer.key == "tried"] == [
        {"idea": "PTFE tape on the jaws", "outcome": "it lasts about a shift"}
    ]
    assert {"reel", "forming collar", "fill tube", "multihead weigher", "jaws"} <= set(lines(CRISPS, "components"))


@pytest.mark.parametrize("note", NOTES, ids=lambda note: note["text"][:30])
def test_constraints_and_trade_offs_of_labelled_notes(note):
    scores = score(note)
    for kind in ("limits", "bans", "keeps", "tried", "trade"):
        assert scores[kind][1:] == ([], []), kind
    assert scores["current"][2] == []


def test_most_parts_are_found_and_few_are_wrong():
    found, missed, wrong = (sum(len(score(note)["parts"][at]) for note in NOTES) for at in range(3))
    assert missed < found / 20 > wrong


@pytest.mark.parametrize(
    "text",
    [
        "The gas is at 600 °C and we lose at least 5% of it.",
        "The belt lasts less than 3 weeks, at most 4.",
        "Above 80 °C the glue lets go.",
        "If the speed is over 40 m/min the web tears.",
        "We have to stop the line for more than 2 h every week.",
        "We need 6 bar to close it.",
        "We can't get below 4% scrap.",
        "The filter has to be changed every 200 h.",
        "The valve sticks, so no flow.",
        "No leaks were seen below 5 bar.",
        "The old pump doesn't need oil.",
        "The piston can't move.",
        "We keep the spares in a shed.",
        "Should it be under 5 kg?",
        "No luck so far.",
        "```\nlatency must be < 5 ms\n```",
    ],
)
def test_how_things_are_is_no_constraint(text):
    assert lines(text) == []


def test_an_idea_not_yet_tried_is_not_offered():
    assert lines("We haven't tried magnets. Nobody has tried a longer die.", "tried") == []


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text.replace("'", "’"),
        lambda text: text.replace("0.5%", "**0.5%**").replace("weigher", "_weigher_"),
        lambda text: "\n\n".join(textwrap.fill(each, 70, break_on_hyphens=False) for each in text.split("\n\n")),
        lambda text: textwrap.indent(textwrap.fill(text, 50, break_on_hyphens=False), "    "),
        lambda text: textwrap.indent(text, "> "),
    ],
)
def test_layout_changes_nothing(dress):
    assert offered(dress(CRISPS)) == offered(CRISPS)


def test_only_the_given_stretches_are_read_and_offers_point_into_the_source():
    text = "The rig must weigh under 9 kg.\n\nThe **lid** must cost less\n  than $2.\n\nNo glue."
    offers = read_prose(text, [Span(32, text.index("\n\nNo"))])
    assert [(offer.text, offer.span.of(text)) for offer in offers] == [
        ("lid cost < $2", "The **lid** must cost less\n  than $2"),
        ("lid", "lid"),
    ]


def test_trade_off_in_the_authors_words():
    assert read_trade_off("A fine mesh captures the dust, but it chokes the flow. A coarse mesh lets dust by.") == {
        "tool": "mesh",
        "product": "dust",
        "state": "fine",
        "opposite": "coarse",
        "improves": "captures the dust",
        "worsens": "chokes the flow",
    }
    assert read_trade_off("The pump is in the shed.") == {}


WORDS = sorted({word for note in NOTES for word in note["text"].split(" ")})


@given(st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join) | st.text(max_size=60))
def test_every_offer_quotes_the_text_and_every_constraint_is_checkable(text):
    offers = read(text)
    parts = Names(offer.text for offer in offers if offer.key == "components")
    for offer in offers:
        assert 0 <= offer.span.start < offer.span.end <= len(text)
        assert offer.key != "constraints" or parse_constraint(offer.text, parts).kind is not Kind.TEXT
    assert all(read_trade_off(text).values())
