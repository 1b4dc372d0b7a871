"""The screens of maps, without a hub that answers."""

import numpy as np
import pytest
from hubs import answered
from map_play import CAMPAIGN, begun, shelve, win, write_map
from sample_maps import CONTENT, MANIFEST, map_zip

from redmire.maps import shelf
from redmire.maps.level_picture import MapPainter, mustered, on_open_ground
from redmire.maps.package import read_map
from redmire.mods import sharing
from redmire.mods.catalogue import ModCatalogue
from redmire.screens.maps.pictures import LevelPictures, from_jpeg
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.states.ids import State
from redmire.ui.hud.plates import mode_line
from redmire.ui.wording.maps import stored_title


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


def test_a_folder_with_other_files_plays_and_publishing_names_them(bonus, game):
    write_map(game.home / "mods", files={"README.md": b"Hello", "content.toml~": b"["})
    game.click("Maps")
    game.tap("q")
    for label in ("About Toad Hall", "Publish"):
        game.click(label)
    assert game.app.screen.left_out_text() == "README.md and content.toml~ are no part of a map, and stay here."
    game.click("Prove a level")
    win(game)
    game.click("Publish")
    assert game.app.screen.state_of_things()[0] == "You have no hub yet"


def test_a_map_with_a_readme_plays_once_it_is_installed_as_a_mod(game, tmp_path):
    (tmp_path / "toads.zip").write_bytes(map_zip(files={"README.md": b"Hello"}))
    sharing.install(tmp_path / "toads.zip", ModCatalogue(game.home))
    game.run("map play toads")
    assert win(game).summary.quest == "6.1"


def test_a_quest_of_a_map_goes_by_its_name(game):
    write_map(game.home / "mods")
    game.run("map play toads")
    assert mode_line(begun(game).track.run).startswith("The porch ")
    stored = win(game)
    assert game.app.screen.title() == "Quest complete"
    assert stored_title(game.parts.shelf, game.parts.library.content, stored.summary) == "Toad Hall, The porch"


def test_wins_of_an_earlier_version_are_told_apart(bonus, game):
    shelve(game)
    for label in ("Maps", "Toad Hall"):
        game.click(label)
    win(game)
    shelve(game, CAMPAIGN.replace("count = 4", "count = 5"), number=2)
    game.click("Levels")
    assert game.app.screen.hint().startswith("1 of 2 won in an earlier version.")
    game.click("The cellar")
    win(game)
    for label in ("Main menu", "Maps"):
        game.click(label)
    assert game.app.screen.cards[1].progress == "2 of 2 won, 1 in an earlier version"


def test_the_game_paints_a_level_as_a_hub_does(game):
    folder = write_map(game.home / "mods")
    package, edition = read_map(folder), game.parts.shelf.own()[0].read()
    level, pictures = edition.levels["6.1"], LevelPictures(lambda: True)
    hubs = MapPainter(package.assets).picture_of(level, mustered(level, package.content))
    answered(game, lambda: pictures.picture(edition, level) is not None)
    assert np.array_equal(pictures.picture(edition, level), from_jpeg(hubs))


def test_a_picture_has_no_body_on_a_wall():
    rows = "\\n".join(["." * 30] * 5 + ["." * 5 + "#" * 8 + "." * 17] * 8 + ["." * 30] * 17)
    arena = f'terrain = "yard"\n[arenas.yard]\nname = "Y"\ndescription = "Y"\nstretch = false\nmap = "{rows}"\n'
    package = read_map(map_zip(CONTENT + arena))
    world = mustered(package.levels["6.1"], package.content).world
    places = (np.argwhere(world.tiles["kind"] == Tile.WALL)[:, ::-1] + 0.5) * TILE_SIZE
    columns, rows = (on_open_ground(places, world, 20) // TILE_SIZE).astype(int).T
    assert set(world.tiles["kind"][rows, columns]) == {Tile.FLOOR}
