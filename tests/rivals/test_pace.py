"""The gap to a finished run."""

from types import SimpleNamespace

import pytest

from redmire.rivals.pace import Pace


def pace(scores=(), progress=(), *, seconds, score=0):
    return Pace(SimpleNamespace(scores=scores, progress=progress), SimpleNamespace(seconds=seconds, score=score))


@pytest.mark.parametrize(("seconds", "gap"), [(0, 100), (1, 0), (1.5, -100), (2.25, -250), (60, -300)])
def test_a_score_is_compared_with_the_rivals_at_that_moment(seconds, gap):
    assert pace([0, 100, 300, 400], seconds=2.5, score=400).score_gap(seconds, 100) == gap


@pytest.mark.parametrize(
    ("seconds", "progress", "gap"),
    [(0.5, 0, 0), (3, 0, -2), (1, 0.25, 0.5), (1, 0.5, 1), (3, 0.5, 0), (7, 0.5, -3), (4, 0.75, 0.5), (9, 1, -4)],
)
def test_a_quest_is_compared_by_when_the_rival_had_come_as_far(seconds, progress, gap):
    rival = pace(progress=[0, 0, 0.5, 0.4, 0.5, 1], seconds=5)
    assert rival.time_gap(seconds, progress) == pytest.approx(gap)


def test_a_report_without_figures_leaves_the_final_result():
    rival = pace(seconds=5, score=70)
    assert (rival.score_gap(1, 0), rival.time_gap(1, 0.5)) == (-70, 4)
