"""The autopilot in the editor: its trial in a child process, and its play up to a moment."""

import time

import pytest
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.content.mechanisms import Wave
from redmire.editor.moments import LeadUp, limit_minutes, moment_of
from redmire.editor.trial import SEEDS, LevelTrial, TrialOrder
from redmire.editor.trial_process import play
from redmire.game.recording.track import Track
from redmire.game.run.choosing import completed
from redmire.replays.opening import playable
from redmire.resources.search import SearchPath
from redmire.sim.header import RunHeader
from redmire.sim.modes.choice import content_for
from redmire.storage.replay import decode_replay
from redmire.storage.tape import Tape

QUEST = completed(RunHeader("quest", quest="1.1"), builtin_content())
DEADLY = Wave(creature="runner", count=900, shape="scatter", toughness=20)


def with_quest(**fields):
    content = builtin_content()
    return replace(content, quests=content.quests | {"1.1": replace(content.quests["1.1"], **fields)})


def finished(trial):
    deadline = time.monotonic() + 120
    while trial.is_running and time.monotonic() < deadline:
        time.sleep(0.02)
    return trial


def led_up(header, content, moment):
    lead_up = LeadUp(Track(Tape(header, content_for(header, content))), moment)
    while not lead_up.is_done:
        lead_up.advance(100_000)
    return lead_up


@pytest.mark.slow
def test_a_trial_plays_ten_seeds_and_goes_stale_only_with_a_change_that_bears_on_it(tmp_path):
    waves = (Wave(creature="maggot", count=2, shape="ring", radius=200),)
    trial = finished(LevelTrial(QUEST, with_quest(waves=waves)))
    assert ([result.seed for result in trial.wins], trial.failure) == (list(SEEDS), "")
    assert trial.par % 5 == 0
    assert sum(result.seconds <= trial.par for result in trial.wins) >= 5
    assert playable(decode_replay(trial.wins[3].replay), SearchPath(tmp_path), tmp_path).verify() == ""
    assert not trial.is_stale(with_quest(waves=waves, par=9, name="Other"))
    assert trial.is_stale(with_quest(waves=(*waves, DEADLY)))
    assert trial.is_stale(replace(builtin_content(), quests={}))


def test_a_cancelled_trial_ends_at_once_and_is_no_failure():
    trial = LevelTrial(completed(RunHeader("siege"), builtin_content()), builtin_content())
    trial.cancel()
    assert (trial.is_running, trial.failure, trial.results) == (False, "", [])


def test_a_death_is_told_with_its_cause_and_its_moment_on_the_clock_of_the_waves():
    content = with_quest(waves=(replace(DEADLY, at=100),))
    result = play(TrialOrder(QUEST, content), 1)
    assert (result.outcome, result.killer) == ("died", content.creatures["runner"].name)
    assert result.seconds < 100 < result.moment
    assert all(0 < share < 1 for share in result.place)


@pytest.mark.slow
def test_a_level_that_never_ends_is_cut_off():
    content = builtin_content()
    idle = replace(content.modes["survival"], streams=(), set_pieces=())
    result = play(TrialOrder(RunHeader("survival"), replace(content, modes={"survival": idle})), 1)
    assert (result.outcome, result.seconds) == ("running", 60 * limit_minutes(idle))


def test_the_lead_up_hands_over_a_mortal_player_with_room_even_where_the_autopilot_would_die():
    lead_up = led_up(QUEST, with_quest(waves=(DEADLY, replace(DEADLY, creature="zombie", shape="edges", at=10))), 12)
    run = lead_up.track.run
    assert (run.outcome, run.world.god, lead_up.fell_short) == ("running", False, False)
    assert moment_of(run) == pytest.approx(12, abs=0.1)
    player, creatures = run.world.players[0], run.world.creatures
    assert ((creatures["x"] - player["x"]) ** 2 + (creatures["y"] - player["y"]) ** 2).min() > 200**2


def test_the_lead_up_goes_back_if_the_run_ends_first():
    lead_up = led_up(QUEST, with_quest(waves=(Wave(creature="zombie", count=20, over=15),)), 500)
    assert (lead_up.track.run.outcome, lead_up.fell_short) == ("running", True)
    assert lead_up.track.run.ticks > 0


@pytest.mark.parametrize("mode", ["expedition", pytest.param("siege", marks=pytest.mark.slow)])
def test_in_a_mode_with_breaks_the_lead_up_ends_in_the_break_before_the_wave(mode):
    run = led_up(completed(RunHeader(mode), builtin_content()), builtin_content(), 2).track.run
    assert (run.rules.number, run.rules.in_break, moment_of(run)) == (1, True, 2)
