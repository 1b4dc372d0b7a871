"""The campaign map, the score tables that it leads to, and the ending."""

import pytest

from redmire.states.ids import State
from redmire.storage.rows import RunRow
from redmire.storage.summary import Summary


def add_run(game, mode="quest", quest="", **choices):
    summary = Summary(mode, quest, 1, "won", 600, 10_000, 5, 5, 5, 1, "pistol", 0, hurt=3, **choices)
    game.parts.archive.profile.add_run(RunRow(summary, "Ada", True, 1, fair=True), f"{summary}.replay")


def show(game, state):
    game.parts.machine.request(state)
    game.settle()
    return game.app.screen


def test_arrows_follow_the_trail_and_return_to_it(game):
    screen = show(game, State.QUEST_SELECT)
    game.tap("left", "right", "right", "up", "down", "down", "up")
    assert screen.menu.focus.title == screen.shown.id == "1.3"
    game.tap("pad_lb", *["pad_right"] * 12, pad=0)
    assert screen.shown.id == "5.10"


def test_the_mouse_turns_to_a_chapter_and_starts_a_quest(game):
    game.run("unlockall")
    tab = show(game, State.QUEST_SELECT).menu.widgets[0].cells()[2]
    game.point(tab.center_x, tab.center_y)
    game.tap("mouse1")
    game.click("3.4")
    assert game.status()["quest"] == "3.4"


def test_medals_and_scores_are_those_of_the_chosen_difficulty(game):
    add_run(game, quest="1.1", difficulty="hard")
    show(game, State.QUEST_SELECT)
    assert game.widget("1.1").medals == (False, False, False)
    game.tap("down", "right")
    game.wait()
    assert game.widget("1.1").medals == (True, True, False)
    game.click("High scores")
    assert (game.app.screen.table_name(), len(game.app.screen.scores)) == ("Quest 1.1: First Blood, Hard", 1)


@pytest.mark.slow
def test_a_mods_long_chapter_goes_on_in_another_tab(window):
    quests = "".join(
        f'[quests."6.{number}"]\nname = "Q"\ndescription = "Q"\nwaves = [{{ creature = "zombie" }}]\n'
        for number in range(1, 12)
    )
    window.mod("long", content=f'[chapters.6]\nname = "Long"\ndescription = "Long"\nground = "mire"\n{quests}')
    window.run("mod enable long")
    show(window, State.QUEST_SELECT)
    window.tap("q")
    window.picture()
    window.tap("enter")
    window.settle()
    assert (window.status()["quest"], window.errors) == ("6.11", [])


@pytest.mark.parametrize(
    ("choices", "keys", "name"),
    [
        ({"mutators": "night,glass"}, "right down right", "Survival, Night + Glass"),
        ({"difficulty": "nightmare"}, "right down down left", "Survival, Nightmare"),
        ({"daily": "2020-02-02", "mutators": "night"}, "left left down right", "Daily 2020-02-02"),
    ],
)
def test_each_kind_of_table_can_be_reached(game, choices, keys, name):
    add_run(game, "survival", **choices)
    screen = show(game, State.HIGH_SCORES)
    game.tap(*keys.split())
    assert (screen.table_name(), [score.name for score in screen.scores]) == (name, ["Ada"])


def test_the_ending_can_be_skipped_and_leads_to_the_next_difficulty(game):
    show(game, State.ENDING)
    game.tap("enter")
    game.click("On to Hard")
    assert (game.state, game.cvar("ui_difficulty")) == (State.QUEST_SELECT, "hard")
