import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ariz.triz.lookup import principles_for
from ariz.triz.tables import matrix, parameters, principles

sides = st.lists(st.integers(1, 39), max_size=5)


def numbers(*arguments, **options):
    return [each.number for each in principles_for(*arguments, **options)]


def test_a_filled_cell_gives_exactly_its_principles_in_order():
    for (better, worse), cell in matrix().items():
        if cell:
            assert numbers([better], [worse], at_least=8) == list(cell)


def test_the_reason_names_the_cell():
    reason = "The matrix lists it for improving 14 Strength against 1 Weight of moving object."
    assert {each.reason for each in principles_for([14], [1])} == {reason}


def test_cells_are_pooled_and_a_shared_principle_leads():
    found = principles_for([14], [1, 2])
    assert {each.number for each in found} == {*matrix()[14, 1], *matrix()[14, 2]}
    assert {each.number for each in found[:2]} == {*matrix()[14, 1]} & {*matrix()[14, 2]}
    assert found[0].reason.endswith("It is also in 1 other cell.")


def test_a_parameter_stated_twice_counts_once():
    assert principles_for([14, 14], [1, 2, 1]) == principles_for([14], [1, 2])


def test_an_empty_cell_falls_back_on_its_mirror():
    pairs = [pair for pair, cell in matrix().items() if not cell and matrix()[pair[::-1]]]
    assert pairs
    for better, worse in pairs:
        mirror = matrix()[worse, better]
        found = principles_for([better], [worse])[: len(mirror)]
        assert tuple(each.number for each in found) == mirror
        assert all("mirror cell" in each.reason for each in found)


def test_with_no_mirror_it_takes_the_neighbours():
    assert not matrix()[1, 4] and not matrix()[4, 1]
    found = principles_for([1], [4])
    assert {each.number for each in found} <= {*matrix()[2, 4], *matrix()[1, 3]}
    assert all("neighbouring cell" in each.reason for each in found)


def test_with_no_neighbours_it_takes_the_most_used():
    found = principles_for([1], [2])
    assert [each.number for each in found] == [35, 10, 1, 28]
    assert all("most used" in each.reason for each in found)


def test_every_empty_cell_gives_enough_and_says_that_it_is_empty():
    for better in parameters():
        for worse in parameters():
            if not matrix().get((better, worse)):
                found = principles_for([better], [worse], at_least=6)
                assert len(found) == 6
                assert all(each.reason.startswith("The matrix has nothing for") for each in found)


def test_a_missing_side_is_named():
    assert "needs a parameter on each side" in principles_for([14], [])[0].reason


def test_an_unknown_parameter_is_refused():
    with pytest.raises(ValueError, match="no parameter 40"):
        principles_for([14], [40])


@given(sides, sides, st.integers(0, 12))
def test_listed_principles_come_first_and_scores_fall(improving, worsening, at_least):
    found = principles_for(improving, worsening, at_least)
    listed = {number for better in improving for worse in worsening for number in matrix().get((better, worse), ())}
    scores = [each.score for each in found]
    assert {each.number for each in found[: len(listed)]} == listed
    assert len({each.number for each in found} & principles().keys()) == len(found)
    assert scores == sorted(scores, reverse=True)
    assert all(0 < score <= 1 for score in scores)


def test_it_leaves_the_search_data_unloaded():
    code = "import sys, ariz.triz.lookup as m; m.principles_for([1], [4]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "ariz.triz.lookup" in loaded
    assert not {"ariz.triz.search", "ariz.triz.parameter_cards"} & set(loaded)
