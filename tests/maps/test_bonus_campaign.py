"""The campaign that ships with the game."""

import pytest
from driving import OFFSCREEN
from editing import Editing
from map_play import begun

from redmire.editor.page_levels import level_for
from redmire.editor.trial import TrialOrder, without_melee
from redmire.editor.trial_process import play
from redmire.maps.shelf import SHIPPED_MAPS
from redmire.screens.editor.playing.levels import full_header

FOLDER = SHIPPED_MAPS / "the_last_toll"
QUESTS = [f"{chapter}.{number}" for chapter in (6, 7) for number in range(1, 6)]
WINNING_SEEDS = dict.fromkeys(QUESTS, 1) | {"7.4": 2}


def test_it_is_offered_in_play_and_its_quests_open_in_order(game):
    listed = game.run("map info the_last_toll")[-len(QUESTS) :]
    assert [line.rpartition(": ")[2] for line in listed] == ["open"] + ["locked"] * 9
    for label in ("Play", "Bonus", "The Ford"):
        game.click(label)
    run = begun(game).track.run
    assert (run.header.quest, game.status()["ranked"]) == ("6.1", True)
    assert len(run.content.creatures["old_clamour"].phases) == 2
    assert (
        game.parts.library.search.read("game/old_clamour.png") == (FOLDER / "assets/game/old_clamour.png").read_bytes()
    )


@pytest.fixture
def editing(tmp_path, monkeypatch):
    """The editor has the campaign open."""
    for name, value in OFFSCREEN.items():
        monkeypatch.setenv(name, value)
    game = Editing(tmp_path)
    game.settle()
    game.click("Editor")
    card = game.app.screen.menu.widgets[6].rect  # The first map follows the six ways to begin one.
    game.point(card.center_x, card.center_y)
    game.tap("mouse1")
    game.settle()
    yield game
    game.close()
    assert game.errors == []


def test_the_editor_opens_it_as_a_copy(editing):
    shipped, document = (FOLDER / "content.toml").read_bytes(), editing.document
    assert (sorted(document.ids("quests")), document.problems) == (QUESTS, [])
    editing.editor.go_to(("creatures", "old_clamour"))
    editing.press(("creatures", "old_clamour", "name"))
    editing.tap("a", ctrl=True)
    editing.type("Big Brass")
    editing.tap("s", ctrl=True)
    assert document.folder.parent == editing.home / "mods"
    assert "Big Brass" in (document.folder / "content.toml").read_text("utf-8")
    assert (FOLDER / "content.toml").read_bytes() == shipped


@pytest.mark.slow
def test_the_autopilot_wins_each_quest(editing):
    outcomes = {}
    for quest, seed in WINNING_SEEDS.items():
        level = level_for(editing.document, ("quests", quest))
        header = full_header(editing.editor, level, level.header)
        outcomes[quest] = play(TrialOrder(without_melee(header, level.content), level.content), seed).outcome
    assert outcomes == dict.fromkeys(QUESTS, "won")
