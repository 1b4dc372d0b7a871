"""Replays as releases recorded them. They play to the same result, by the same way, for good."""

import functools
import typing

import pytest
from pins import RELEASED, REPLAYS, fingerprint, pinned_fingerprints

from redmire.content.mechanisms import Shape
from redmire.game.recording.playback import Playback
from redmire.replays.opening import playable
from redmire.resources.search import SearchPath
from redmire.sim.dtypes import EventKind
from redmire.storage.replay import load_replay


@functools.cache
def played(name):
    """The playback at its end, its fingerprint, and the kind and index of every event."""
    home = RELEASED / "home_1"
    replay = playable(load_replay(REPLAYS[name]), SearchPath(home), home)
    playback, chained, events = Playback(replay.tape, replay.result), 0, set()
    while not playback.over:
        playback.feed()
        events.update(playback.track.take_events()[["kind", "index"]].tolist())
        if playback.run.ticks % 30 == 0:
            chained = fingerprint(playback.run, chained)
    return playback, chained, events


@pytest.mark.parametrize("name", REPLAYS)
def test_a_released_replay_verifies_and_goes_the_same_way(name):
    playback, chained, _ = played(name)
    assert (playback.mismatch, chained) == ("", pinned_fingerprints()[name])


@pytest.mark.parametrize(
    ("table", "kind"),
    [
        ("weapons", EventKind.SHOT),
        ("perks", EventKind.PERK_GAINED),
        ("bonuses", EventKind.BONUS_PICKUP),
        ("creatures", EventKind.KILL),
    ],
)
def test_the_pins_use_all_of_their_content(table, kind):
    pins = [played(name) for name in REPLAYS if name.startswith("pins_1/")]
    events = set().union(*(events for _, _, events in pins))
    entries = getattr(pins[0][0].run.content, table)
    assert [entry for index, entry in enumerate(entries) if (kind, index) not in events] == []


def test_the_pins_use_every_formation():
    runs = [played(name)[0].run for name in REPLAYS if name.startswith("pins_1/armoury")]
    shapes = {wave.shape for run in runs for wave in run.header.rules.waves if wave.at * 60 < run.ticks}
    assert shapes == set(typing.get_args(Shape))
