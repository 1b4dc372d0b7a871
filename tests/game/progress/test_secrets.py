"""Each secret can be found as a player would find it, and stays found."""

from redmire.states.ids import State
from redmire.storage.rows import RunRow
from redmire.storage.summary import Summary
from redmire.ui.widgets.logo import HITS_TO_LOOSEN


def open_mutators(game):
    return {each.id for each in game.parts.loadout.open(game.parts.library.content.mutators)}


def test_the_console_answers_to_the_right_name_and_the_profile_remembers(launch):
    game = launch()
    game.run("knock; knock redmire; knock Ann")
    assert "overkill" not in open_mutators(game)
    assert game.run("knock ERIMDER")[-1] == "Secret found: Knock, Knock. It unlocks Overkill."
    assert "Secret found" not in game.run("knock erimder")[-1]
    game.close()
    game = launch()
    game.play("survival mutators=overkill")
    assert game.status()["ranked"]


def test_the_sign_comes_loose(game):
    game.settle()
    game.point(480, 150)
    game.tap(*["mouse1"] * (HITS_TO_LOOSEN - 1))
    assert "pinball" not in open_mutators(game)
    game.tap("pad_x")
    assert "pinball" in open_mutators(game)


def test_the_maggot_comes_late_and_the_keys_reach_it(game):
    game.parts.machine.enter(State.CREDITS)
    game.settle()
    assert len(game.app.screen.menu.widgets) == 1
    game.wait(500)
    game.tap("up", "enter")
    assert ("ankle_biters" in open_mutators(game), len(game.app.screen.menu.widgets)) == (True, 1)


def test_the_revenant_is_not_listed_until_a_death_in_wave_13(game):
    listed = []
    for outcome, waves in (("died", 13), ("running", 12), ("died", 12)):
        run = Summary("expedition", "", 1, outcome, 60, 1, 0, 0, 0, 1, "pistol", 0.0, waves=waves)
        game.parts.archive.profile.add_run(RunRow(run, "", ranked=True, merit=1, fair=True), "")
        listed.append("revenant" in [each.id for each in game.parts.loadout.listed_troopers()])
    assert listed == [False, False, True]
