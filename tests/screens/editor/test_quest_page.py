"""The pages of a quest and a chapter, worked with the mouse and the keys."""

import tomllib
from unittest.mock import patch

import pytest
from driving import OFFSCREEN
from editing import Editing

from redmire.platform.events import KeyDown, KeyUp
from redmire.render.scene.scene import Scene

QUESTS = """
[chapters.6]
name = "Mine"
description = "A chapter."
ground = "tundra"

[quests."6.1"]
name = "First"
description = "A quest."
waves = [
    { at = 0, creature = "zombie", count = 5, over = 8 },  # They shuffle in.
    { at = 10, creature = "runner", count = 8, shape = "ring", place = [0.3, 0.3], radius = 200 },
    { at = 20, creature = "bat", count = 4, shape = "line", place = [0.1, 0.1], to = [0.9, 0.1] },
]

[quests."6.2"]
name = "Second"
description = "Another."
waves = [{ creature = "zombie" }]
"""
FIRST, SECOND = ("quests", "6.1"), ("quests", "6.2")


@pytest.fixture
def game(tmp_path, monkeypatch):
    for name, value in OFFSCREEN.items():
        monkeypatch.setenv(name, value)
    game = Editing(tmp_path, (1000, 600))
    game.open(QUESTS, FIRST)
    yield game
    game.close()
    assert game.errors == []


def saved(game, quest="6.1"):
    game.document.sync()
    return tomllib.loads((game.document.folder / "content.toml").read_text())["quests"][quest]


def starts(game, quest="6.1"):
    return [wave.get("at", 0) for wave in saved(game, quest)["waves"]]


def middle(game, name):
    rect = game.rect_of(name)
    return rect.center_x, rect.center_y


def drag_by(game, name, seconds):
    x, y = middle(game, name)
    game.drag((x, y), (x + seconds * game.page.timeline.axis.scale, y))


def at_time(game, name, seconds):
    return game.page.timeline.axis.x_of(seconds), game.rect_of(name).bottom - 5


@pytest.mark.slow
def test_waves_are_added_moved_stretched_counted_and_deleted(game):
    game.move_to(*at_time(game, "lanes", 30.1))
    game.tap("mouse1", "mouse1")
    assert saved(game)["waves"][3] == {"at": 30, "creature": "zombie", "count": 10, "over": 4}
    game.press(("creature", "hound"))
    game.press(("shape", "corners"))
    drag_by(game, ("wave", 3), -5.1)
    game.drag(middle(game, ("end", 3)), at_time(game, "lanes", 34))
    game.move_to(*middle(game, ("wave", 3)))
    game.tap("mwheelup", "mwheelup", "up", "left")
    assert saved(game)["waves"][3] == {"at": 24.5, "creature": "hound", "count": 13, "over": 9, "shape": "corners"}
    game.tap("z", ctrl=True)
    game.tap("z", ctrl=True)
    assert saved(game)["waves"][3]["count"] == 10
    game.press(("wave", 1))
    game.tap("delete")
    assert starts(game) == [0, 20, 25]
    assert "# They shuffle in." in (game.document.folder / "content.toml").read_text()


@pytest.mark.slow
def test_several_waves_move_together_and_are_pasted_into_another_quest(game):
    game.drag(at_time(game, "lanes", 9), (at_time(game, "lanes", 30)[0], game.rect_of("lanes").y + 1))
    assert game.page.selection.positions == {1, 2}
    drag_by(game, ("wave", 2), -15)
    assert starts(game) == [0, 0, 10]
    game.tap("d", ctrl=True)
    assert starts(game) == [0, 0, 10, 11, 21]
    game.tap("c", ctrl=True)
    game.editor.go_to(SECOND)
    game.draw()
    game.drag(at_time(game, "ruler", 5))
    game.tap("v", ctrl=True)
    assert saved(game, "6.2")["waves"][1:] == [wave | {"at": wave["at"] + 5} for wave in saved(game)["waves"][1:3]]
    game.tap("a", ctrl=True)
    game.tap("delete")
    assert (game.editor.message, len(starts(game, "6.2"))) == ("A quest needs at least one wave", 3)
    game.parts.desktop.copy("Dear diary")
    game.tap("v", ctrl=True)
    assert game.editor.message.startswith("The clipboard holds no waves")


def test_a_drag_is_written_when_it_ends_and_escape_takes_it_back(game):
    x, y = middle(game, ("wave", 1))
    game.move_to(x, y)
    game.send(KeyDown("mouse1"))
    game.move_to(x + 60, y)
    assert game.page.selection.wave(1).at > 10
    game.tap("escape")
    game.send(KeyUp("mouse1"))
    assert (game.document.next_undo, game.page.selection.wave(1).at) == (None, 10)


@pytest.mark.slow
def test_handles_move_a_formation_and_the_inspector_shows_what_its_shape_reads(game):
    def fields():
        game.draw()
        names = (zone.name for zone in game.editor.gui.zones if isinstance(zone.name, tuple))
        return {name[4] for name in names if name[:3] == (*FIRST, "waves") and len(name) > 4} & {
            "place",
            "to",
            "radius",
        }

    view = game.editor.view
    game.press(("wave", 0))
    assert fields() == set()
    game.press(("wave", 2))
    assert fields() == {"place", "to"}
    game.drag(middle(game, (2, "to")), view.to_screen(1200, 900))
    game.press(("wave", 1))
    assert fields() == {"place", "radius"}
    assert game.page.field.warnings(game.page.selection.wave(1)) == []
    game.drag(middle(game, (1, "place")), view.to_screen(800, 600))
    game.drag(middle(game, (1, "radius")), view.to_screen(900, 600))
    __, ring, line = saved(game)["waves"]
    assert (ring["place"], ring["radius"], line["to"]) == ([0.5, 0.5], 100, [0.75, 0.75])
    assert game.page.field.warnings(game.page.selection.wave(1))[0].startswith("8 are too near the start")
    game.press((1, "place"), "mouse2")
    assert "place" not in saved(game)["waves"][1]


def test_prompts_and_par_are_dragged_on_the_timeline(game):
    drag_by(game, "par", -10)
    game.move_to(*at_time(game, "prompts", 4))
    game.tap("mouse1", "mouse1")
    game.draw()
    game.type("Run!")
    drag_by(game, ("prompt", 0), 8)
    assert (saved(game)["par"], saved(game)["prompts"]) == (30, [{"at": 12, "text": "Run!"}])
    game.tap("delete")
    assert saved(game)["prompts"] == []


@pytest.mark.slow
def test_a_new_arena_belongs_to_the_quest_and_opens_for_painting(game):
    game.press("New arena")
    arena = saved(game)["terrain"]
    assert (game.page.place, game.document.content.arenas[arena].ground) == (("arenas", arena), "tundra")
    game.tap("z", ctrl=True)
    assert "terrain" not in saved(game)


@pytest.mark.slow
def test_a_wave_with_a_mistake_can_be_found_and_mended(game):
    game.document.set((*FIRST, "waves", 1, "creature"), "nobody")
    game.tap("f5")
    game.draw()
    assert "nobody" in game.editor.message
    assert (game.parts.session.live, game.page.selection.only) == (None, 1)
    game.press(("creature", "hound"))
    assert game.document.problems == []


def test_the_chapter_page_leads_to_its_quests(game):
    game.editor.go_to(("chapters", "6"))
    game.draw()
    game.wait(2)
    assert [word for word, *__ in game.page.proofs.values()] == ["None yet"] * 2
    game.press(("quest", "6.2"))
    assert game.page.place == SECOND


@pytest.mark.slow
def test_a_thousand_waves_can_be_picked_and_show_their_pictures_when_zoomed_in(game):
    game.document.set((*SECOND, "waves"), [{"at": second, "creature": "bat"} for second in range(1000)])
    game.editor.go_to(SECOND)
    game.draw()
    bar = game.page.timeline.lanes.bar_of(500)
    game.drag((bar.center_x, bar.center_y), (bar.center_x + 40, bar.center_y))
    assert (game.page.selection.only, starts(game, "6.2")[500] > 550) == (500, True)
    game.tap(*["mwheelup"] * 15)
    game.draw()
    assert game.page.timeline.lanes.bar_of(500).height > 15


def with_an_arena(game):
    game.press("New arena")
    game.editor.go_to(FIRST)
    game.move_to(0, 0)
    game.draw()


@pytest.mark.slow
def test_the_field_shows_the_routes_until_they_are_hidden(game):
    with_an_arena(game)
    x, y, width, height = (round(each * game.parts.viewport.scale) for each in game.editor.view.rect)

    def field():
        return game.pixels()[y : y + height, x : x + width]

    shown = field()
    game.tap("w")
    assert (field() != shown).any(axis=2).sum() > 500
    game.tap("w")
    assert (field() == shown).all()


def test_a_field_is_drawn_again_only_after_a_change(game):
    with patch.object(Scene, "draw", autospec=True, side_effect=Scene.draw) as drawing:
        game.wait(5)
        game.draw()
        assert drawing.call_count == 0
        game.editor.view.magnify(2)
        game.draw()
        assert drawing.call_count == 1


@pytest.mark.slow
def test_an_arena_is_renamed_with_its_quest_unless_it_has_a_name_of_its_own(game):
    with_an_arena(game)
    arena = ("arenas", saved(game)["terrain"], "name")

    def rename(name):
        game.press((*FIRST, "name"))
        game.tap("a", ctrl=True)
        game.type(name)
        game.tap("enter")
        return saved(game)["name"], game.document.value(arena)

    assert rename("Ford") == ("Ford", "Ford")
    game.document.set(arena, "River")
    assert rename("Bridge") == ("Bridge", "River")


def pixels_of(game, name):
    rect, scale = game.rect_of(name), game.parts.viewport.scale
    left, top, right, bottom = (round(edge * scale) for edge in (rect.x, rect.y, rect.right, rect.bottom))
    return game.pixels()[top:bottom, left:right]


@pytest.mark.slow
def test_the_palettes_stay_where_they_are_whatever_is_selected(game):
    places = set()
    for positions in ([0], [1], [0, 1, 2]):
        game.page.selection.select(positions)
        places.add((game.rect_of(("creature", "bat")), game.rect_of(("shape", "ring"))))
    assert len(places) == 1


def test_the_shapes_show_while_the_quest_has_a_mistake(game):
    game.document.set((*SECOND, "waves", 0, "creature"), "zombi")
    game.editor.go_to((*SECOND, "waves", 0))
    game.draw()
    assert game.editor.view.run is None and pixels_of(game, ("shape", "grid")).max() > 150


def test_par_shows_the_time_that_follows_from_the_waves(game):
    game.press((*FIRST, "par"))
    assert game.editor.gui.typing.line.text == "40"


def test_a_syntax_error_is_shown_with_its_line_until_it_is_mended(game):
    file, top = game.document.folder / "content.toml", game.rect_of((*FIRST, "name")).y
    file.write_text(QUESTS.replace('"tundra"', "tundra"))
    game.document.sync()
    game.wait()
    [(cause, line)] = game.document.syntax_errors
    assert ("line 5" in cause, line) == (True, "ground = tundra")
    assert game.editor.message.endswith("cannot be read") and game.rect_of((*FIRST, "name")).y > top
    game.tap("z", ctrl=True)
    assert game.rect_of((*FIRST, "name")).y == top


def test_a_message_stays_with_its_entry(game):
    game.tap("z", ctrl=True)
    assert game.editor.message_steps
    game.press(SECOND)
    assert not game.editor.message_steps


def test_a_quest_on_the_open_field_can_be_painted(game):
    game.press("Paint it")
    assert game.page.place == ("arenas", saved(game)["terrain"])
