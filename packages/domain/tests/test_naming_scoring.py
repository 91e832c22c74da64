"""Scores of single candidates, hopeless ones, and counts."""

import pytest

from umbenenner_domain.naming.scoring import Scorer, how_often

SCORER = Scorer({"good": 1}, [100.0])


def test_a_single_candidate_is_scored_by_weights_and_trees():
    assert SCORER.score({"good": 2}) == 102


@pytest.mark.parametrize(("behind", "score"), [(5.5, 94.5), (6, -6)])
def test_trees_are_not_asked_about_a_candidate_that_is_far_behind(behind, score):
    assert SCORER.scores([{}, {"good": -behind}]) == [100, score]


@pytest.mark.parametrize(("count", "feature"), [(0, 0), (1, 0), (4, 1), (16, 2), (99, 2)])
def test_a_count_matters_less_the_higher_it_is(count, feature):
    assert how_often(count) == feature
