"""The screens of maps, without a hub that answers."""

import pytest
from hubs import answered
from map_play import CAMPAIGN, begun, shelve, win, write_map
from sample_maps import MANIFEST

from redmire.maps import shelf
from redmire.states.ids import State


@pytest.fixture
def bonus(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "SHIPPED_MAPS", tmp_path / "shipped")
    write_map(tmp_path / "shipped", CAMPAIGN, MANIFEST.replace("Toad Hall", "Extra"))


def pad(game, *buttons):
    for button in buttons:
        game.tap(f"pad_{button}", pad=0)
        game.settle()
    return game.state


def unreached(game):
    """Return the widgets that the arrows do not lead to."""
    menu, reached, frontier = game.app.screen.menu, set(), [0]
    while frontier:
        reached.add(start := frontier.pop())
        for arrow in ("up", "down", "left", "right"):
            menu.index = start
            if arrow in ("up", "down") or not hasattr(menu.focus, "step"):
                game.tap(arrow)
                frontier += {menu.index} - reached
    return [widget for index, widget in enumerate(menu.widgets) if index not in reached]


@pytest.mark.parametrize(("way", "state"), [(["Bonus"], State.PLAY_MENU), (["Quests", "Extra"], State.QUEST_SELECT)])
def test_the_shipped_campaign_is_found_from_play_and_from_the_quests(bonus, game, way, state):
    for label in ("Play", *way[:-1]):
        game.click(label)
    assert unreached(game) == []
    game.click(way[-1])
    assert game.widget("The cellar").action is None
    game.click("The porch")
    win(game)
    game.click("Levels")
    assert game.app.screen.menu.focus is game.widget("The cellar") and game.widget("The cellar").action
    game.click("Back")
    assert game.state is state


def test_a_gamepad_starts_the_next_level_and_reaches_everything(bonus, game):
    shelve(game)
    write_map(game.home / "mods")
    game.click("Maps")
    assert unreached(game) == []
    game.app.screen.menu.index = 2
    assert pad(game, "right", "down", "a") is State.MAP and unreached(game) == []
    assert pad(game, "b", "lb", "down", "down", "a") is State.MAP
    game.click("Publish")
    assert unreached(game) == []
    assert pad(game, "b", "b", "rb", "down", "a") is State.GAMEPLAY
    assert begun(game).track.run.header.map.startswith("game/toads/")


def test_the_search_narrows_the_list_and_its_letters_turn_no_tab(bonus, game):
    for number in range(1, 8):
        shelve(game, map_id=number, manifest=MANIFEST.replace("Toad Hall", f"Queen {number}"))
    game.click("Maps")
    screen = game.app.screen
    assert (len(screen.cards), screen.pager.pages) == (6, 2)
    screen.menu.index = 1
    game.tap("q")
    game.type("queen 7")
    assert [card.name for card in screen.cards] == ["Queen 7"]


def test_installed_maps_play_while_the_hub_is_away(bonus, game):
    game.run("cl_hub http://hub.invalid")
    shelve(game)
    game.click("Maps")
    game.tap("e")
    assert "no hub at" in answered(game, lambda: game.app.screen.listing.trouble)
    game.tap("q")
    game.click("Toad Hall")
    run_id = begun(game).info.id
    win(game)
    assert game.parts.hub.outbox.run_ids() == [run_id]


def test_removing_takes_a_second_press(bonus, game):
    name = shelve(game)
    for label in ("Maps", "About Toad Hall", "Remove"):
        game.click(label)
    assert game.parts.shelf.versions(name)
    game.click("Remove")
    assert (game.parts.shelf.versions(name), [card.name for card in game.app.screen.cards]) == ([], ["Extra"])


def test_publishing_names_what_a_map_may_not_hold(bonus, game):
    write_map(game.home / "mods", files={"notes.txt": b"Hello"})
    game.click("Maps")
    game.tap("q")
    for label in ("About Toad Hall", "Publish"):
        game.click(label)
    assert game.app.screen.fault.startswith("notes.txt: a map holds only")
    assert [widget.label for widget in game.app.screen.menu.widgets] == ["Back"]
