"""Times on boards agree with each other."""

from types import SimpleNamespace

from msgspec.structs import replace
from sample_maps import map_zip, run_on

from redmire.ui.wording.standing import next_to_beat


def test_a_gap_is_the_difference_of_the_times_shown():
    won = run_on(map_zip()).result
    mine, theirs = (replace(won, ticks=ticks, score=ticks * 1000 // 60) for ticks in (1030, 966))
    own, ahead = (SimpleNamespace(run=SimpleNamespace(result=each, names="Ann")) for each in (mine, theirs))
    assert (mine.score_text, theirs.score_text) == ("0:17.16", "0:16.10")
    assert next_to_beat(SimpleNamespace(own=own, next=ahead)) == "1.06 s behind Ann"
