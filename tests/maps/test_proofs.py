import pytest
from hubs import with_tape
from msgspec.structs import replace
from sample_maps import CONTENT, ENDLESS_MODE, SECOND_QUEST, map_zip, run_on

from redmire.game.recording.playback import Playback
from redmire.maps.package import read_map
from redmire.maps.proofs import why_no_proof
from redmire.sim.commands import Explode
from redmire.sim.modes.choice import content_for

NEWT = '[creatures.newt]\nlike = "zombie"\n'
GUN = '[weapons.croaker]\nlike = "pistol"\n'


def objection(content, replay, level="6.1"):
    return why_no_proof(read_map(map_zip(content)), level, replay)


@pytest.mark.parametrize(
    "edited",
    [
        CONTENT + SECOND_QUEST + ENDLESS_MODE,
        CONTENT.replace("The porch", "The stoop").replace("It hops", "It leaps"),
        CONTENT + NEWT + "radius = 120\nboss = true\nflies = true",
        CONTENT + GUN + "drop_weight = 0",
        CONTENT + SECOND_QUEST + 'unlock_weapon = "croaker"\n' + GUN + "drop_weight = 5",
    ],
)
def test_a_proof_outlives_an_edit_that_leaves_its_run_as_it_was(edited):
    proof = run_on(map_zip())
    assert objection(edited, proof) == ""
    tape = proof.read_tape()
    playback = Playback(
        replace(tape, content=content_for(tape.header, read_map(map_zip(edited)).content)), proof.result
    )
    playback.seek(tape.ticks)
    assert playback.over
    assert playback.mismatch == ""


@pytest.mark.parametrize(
    "edited",
    [
        CONTENT.replace("count = 3", "count = 4"),
        CONTENT.replace("health = 5", "health = 6"),
        NEWT + CONTENT,
        CONTENT + "[weapons.pistol]\ndamage = 1",
        CONTENT + GUN + "drop_weight = 5",
        CONTENT + "[modes.quest]\nbonus_chance = 1",
    ],
)
def test_an_edit_that_bears_on_the_level_needs_a_new_proof(edited):
    assert objection(edited, run_on(map_zip()))


def test_a_creature_that_comes_out_of_another_bears_on_the_level():
    content = CONTENT.replace("xp = 10", 'xp = 10\nsplit = { creature = "newt" }') + NEWT + "health = 1\n"
    proof = run_on(map_zip(content))
    assert objection(content, proof) == ""
    assert "has changed" in objection(content + "speed = 1", proof)


def test_a_proof_is_won_by_hand_and_fairly_on_its_own_level():
    content = CONTENT + SECOND_QUEST + ENDLESS_MODE
    zipped = map_zip(content)
    assert "not won" in objection(content, run_on(zipped, fights_for=0))
    assert "by hand" in objection(content, run_on(zipped, flags=("autopilot",)))
    assert "not a ranked one" in objection(content, run_on(zipped, flags=("cheats",)))
    assert "another level" in objection(content, run_on(zipped), "6.2")
    assert "lacks weapons" in objection(content, run_on(zipped, unlocked_perks=()))
    helped = with_tape(run_on(zipped), commands=[(0, Explode((0, 0)))])
    helped = replace(helped, info=replace(helped.info, table_mods=("toads",)))
    assert "a mod or a cheat" in objection(content, helped)
    endless = run_on(zipped, "flood", fights_for=2)
    assert (endless.result.outcome, objection(content, endless, "flood")) == ("died", "")
