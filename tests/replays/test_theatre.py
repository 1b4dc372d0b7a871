"""Watching, seeking, taking over, and the Replays screen."""

import random

import pytest
from driving import verdict

from redmire.game.recording.keyframes import SHORTEST_INTERVAL, Keyframes
from redmire.platform.events import KeyDown, KeyUp, Pointer
from redmire.sim.commands import EndRun
from redmire.sim.run import Run
from redmire.states.ids import State
from redmire.storage.save import Keyframe

LENGTH = 1500


@pytest.fixture
def moments(game):
    """Of every tick of a run, which is then watched."""
    game.run("bot 1")
    game.play()
    seen, run = {}, game.parts.session.latest_run
    for line in {300: "xp 250", 600: "spawn gravelord", LENGTH: "die"}.items():
        while run.ticks < line[0]:
            seen[run.ticks] = run.checksum()
            game.wait()
        game.run(line[1])
    seen.update([game.moment()])
    game.run("bot 0; wait 100")
    game.click("Watch")
    return seen


def tick(game):
    game.wait()
    return game.status()["tick"]


def point_at_timeline(game, share):
    timeline, scale = game.app.screen._layout()[0], game.parts.viewport.scale
    game.send(Pointer((timeline.x + share * timeline.width) * scale, timeline.center_y * scale))


def test_a_seek_is_exact_in_both_directions_and_costs_few_ticks(game, moments, monkeypatch):
    game.run("seek 9999")
    assert game.moment() == (LENGTH, moments[LENGTH])
    ticked, real = [], Run.tick
    monkeypatch.setattr(Run, "tick", lambda run, inputs: (ticked.append(1), real(run, inputs)))
    for wanted in random.Random(1).sample(range(1, LENGTH), 25):
        ticked.clear()
        game.run(f"seek {wanted / 60}")
        assert (game.moment(), len(ticked) < SHORTEST_INTERVAL) == ((wanted, moments[wanted]), True)


def test_keyframes_thin_out_to_stay_within_their_budget():
    keyframes = Keyframes(budget=1000)
    for ticks in range(36_000):
        if keyframes.wants(ticks):
            keyframes.add(Keyframe(ticks, 0, {"all": bytes(10)}))
        assert keyframes.size <= 1000
    assert max(ticks - keyframes.last_by(ticks).ticks for ticks in range(36_000)) < 600


def test_a_played_run_keeps_most_keyframes_near_its_end():
    keyframes = Keyframes(budget=120, played=True)
    for ticks in filter(keyframes.wants, range(36_001)):
        keyframes.add(Keyframe(ticks, 0, {"all": bytes(10)}))
    to_simulate = {back: 36_000 - back - keyframes.last_by(36_000 - back).ticks for back in range(1, 36_000, 37)}
    assert (keyframes.size, all(ticks <= 300 + 3 * back for back, ticks in to_simulate.items())) == (120, True)


def test_the_timeline_marks_levels_bosses_and_deaths(game, moments):
    marks = {(mark.kind, mark.tick) for mark in game.parts.session.playback.track.tape.landmarks}
    assert {("level", 300), ("boss", 600), ("death", LENGTH)} <= marks


@pytest.mark.slow
def test_the_timeline_is_clicked_and_dragged(game, moments):
    point_at_timeline(game, 0.8)
    game.send(KeyDown("mouse1"))
    game.wait(20)
    assert tick(game) == 0.8 * LENGTH
    point_at_timeline(game, 0.2)
    assert tick(game) == 0.2 * LENGTH
    game.send(KeyUp("mouse1"))
    game.wait(10)
    assert tick(game) == 0.2 * LENGTH + 10


@pytest.mark.slow
def test_keys_step_skip_and_move_the_view(game, moments):
    game.run("seek 12")
    steps = [(game.tap(key), tick(game))[1] for key in ("period", "period", "comma", "pageup", "pagedown", "home")]
    assert steps == [721, 722, 721, 121, 721, 0]
    camera = game.parts.camera
    left, _, width, _ = camera.view
    game.tap("mwheelup", "c")
    assert camera.view[2] < width
    game.run("+moveright; wait 20; -moveright")
    assert camera.view[0] > left + 100
    game.tap("t")
    assert (camera.zoom, camera.fixed_at) == (1, None)


@pytest.mark.slow
def test_a_takeover_plays_on_as_practice_and_leaves_the_replay_alone(game, moments, home):
    (original,) = game.replays()
    before = original.read_bytes()
    assert "over at this point" in game.attempt("seek 999; takeover")[0]
    game.run("seek 11; takeover")
    status = game.status()
    assert (game.moment(), status["practice"], status["replay"]) == ((660, moments[660]), True, None)
    game.run("+moveleft; wait 100")
    assert game.moment() != (760, moments[760])
    game.close()
    assert (original.read_bytes(), [verdict(path, home) for path in game.replays()]) == (before, ["", ""])


def test_the_replays_screen_filters_watches_and_deletes(game, home):
    game.run("play rush; wait 90; play horde; wait 90; play rush; wait 200; die; wait 90; press escape; wait 90")
    (home / "replays/broken.replay").write_text("no")
    game.click("Replays")
    screen = game.app.screen
    assert len(screen.listed) == 4
    screen.menu.widgets[0].adjust(1)
    (horde,) = screen.listed
    assert (horde.result.mode, horde.size) == ("horde", horde.path.stat().st_size)
    game.tap("enter")
    game.settle()
    assert game.status()["replay"]["file"] == horde.path.name
    game.run("press escape; wait 90; press delete; wait")
    assert (game.state, horde.path.exists()) == (State.REPLAYS, True)
    game.tap("delete")
    assert (horde.path.exists(), len(game.replays()), game.parts.archive.profile.totals().runs) == (False, 3, 3)


def test_a_double_click_on_delete_only_asks(game):
    game.run("play rush; wait 90; die; wait 90; press escape; wait 90")
    game.click("Replays")
    delete = game.app.screen.menu.widgets[3].rect
    game.point(delete.center_x, delete.center_y)
    game.tap("mouse1", "mouse1")
    game.wait(30)
    assert len(game.replays()) == 1
    game.tap("mouse1")
    assert game.replays() == []


@pytest.mark.parametrize(
    ("mode", "won", "state"),
    [
        ("survival", False, State.GAME_OVER),
        ("quest 1.1", True, State.QUEST_RESULTS),
        ("quest 1.1", False, State.QUEST_FAILED),
    ],
)
def test_esc_from_watch_returns_to_the_result_screen_as_it_was(game, mode, won, state):
    game.play(mode)
    game.wait(120)
    game.parts.session.apply(EndRun(won=won))
    game.settle()
    stored, run, sounds = game.app.screen.stored, game.app.screen.run, []
    game.parts.audio.play = lambda name, *rest, **options: sounds.append(name)
    for _ in range(2):
        game.click("Watch")
        assert game.parts.session.playback
        game.tap("escape")
        game.settle()
        assert (game.state, game.app.screen.stored, game.app.screen.run) == (state, stored, run)
    assert not {"sfx/ui_win", "sfx/ui_lose"} & set(sounds)
    assert (game.parts.session.playback, len(game.replays())) == (None, 1)
    game.tap("enter")
    game.settle()
    assert game.parts.session.run_in_play and game.errors == []
