"""The editor's frame and forms, worked with keys and the mouse."""

import subprocess
import sys
import tomllib
import wave
import zipfile
from pathlib import Path

import pytest
from driving import OFFSCREEN, Headless
from editing import QUEST, Editing
from PIL import Image

from redmire.editor.shapes import MOD
from redmire.maps.package import read_map
from redmire.platform.events import Dropped
from redmire.resources.errors import ResourceError
from redmire.states.ids import State

IMP = ("creatures", "imp")
CREATURE = f"""{QUEST}
[creatures.imp]
like = "zombie"
name = "Imp"
speed = 90  # Brisk.
"""


@pytest.fixture
def game(home, monkeypatch):
    for name, value in OFFSCREEN.items():
        monkeypatch.setenv(name, value)
    game = Editing(home, (960, 720))
    yield game
    game.close()


def in_file(game, *place):
    game.wait(31)
    value = tomllib.loads((game.document.folder / "content.toml").read_text("utf-8"))
    for key in place:
        value = value[key]
    return value


def test_a_number_is_typed_dragged_and_reset(game):
    folder, speed = game.open(CREATURE, IMP), (*IMP, "speed")
    game.press(speed)
    for digit in "5000":
        game.type(digit)
    game.tap("enter")
    assert (game.editor.gui.typing.mistake, game.document.own(speed)) == ("It takes a number from 0 to 1000.", 90)
    game.tap("backspace", "backspace")
    game.type(",5")
    game.tap("enter")
    assert in_file(game, *speed) == 50.5
    assert "speed = 50.5  # Brisk." in (folder / "content.toml").read_text("utf-8")
    box = game.rect_of(speed)
    game.drag((box.x + 9, box.center_y), *((box.x + 9 + 8 * step, box.center_y) for step in range(1, 6)))
    assert (game.document.own(speed), game.editor.gui.typing) == (60, None)
    game.press((*speed, "reset"))
    assert game.document.own(speed) is None
    for before in (60, 50.5, 90):
        game.tap("z", ctrl=True)
        assert game.document.own(speed) == before
    assert game.document.next_undo is None


def test_text_has_the_usual_keys_and_fires_no_binds(game):
    game.open(CREATURE, IMP)
    game.run('bind k "echo fired"')
    clipboard = []
    game.parts.desktop.copy, game.parts.desktop.clipboard = clipboard.append, lambda: clipboard[-1]
    game.tap("k")
    game.press((*IMP, "name"))
    game.tap("k")
    game.type("Бес")
    game.tap("a", "c", ctrl=True)
    game.tap("tab")
    game.tap("v", ctrl=True)
    game.tap("tab", shift=True)
    game.type("Oops")
    game.tap("escape")
    assert [in_file(game, *IMP, field) for field in ("name", "description")] == ["Бес", "Бес"]
    assert (game.state, [line for line in game.lines if line.text == "fired"]) == (State.EDITOR, [])
    game.tap("grave")
    assert game.app.dropdown.is_open


def test_inner_tables_and_lists_are_added_moved_and_removed(game):
    game.open(CREATURE, IMP)
    attacks = (*IMP, "attacks")
    game.press((*attacks, "add"))
    game.press((*attacks, 0, "shape"))
    game.press("Cone")
    game.press((*attacks, "add"))
    game.editor.go_to((*attacks, 1))
    game.draw()
    game.press((*attacks, 1, "up"))
    assert [attack.shape for attack in game.document.content.creatures["imp"].attacks] == ["circle", "cone"]
    game.press((*attacks, 0, "remove"))
    game.editor.go_to((*IMP, "split"))
    game.draw()
    game.press((*IMP, "split"))
    game.press((*IMP, "split", "creature"))
    game.type("spiderl")
    game.tap("enter")
    imp = game.document.content.creatures["imp"]
    assert ([attack.shape for attack in imp.attacks], imp.split.creature) == (["cone"], "spiderling")
    assert game.document.problems == []


def test_a_mistake_leads_to_its_field_and_undo_to_its_place(game):
    game.open(CREATURE + "throes = 99\n")
    game.press("mistakes")
    game.tap("enter")
    game.draw()
    game.press((*IMP, "throes"))
    game.type("2")
    game.press((MOD,))
    assert (game.document.problems, game.page.place) == ([], (MOD,))
    game.tap("z", ctrl=True)
    game.draw()
    assert (game.page.place, game.editor.message) == (IMP, "Undone: Change a value (Imp / Death throes)")


def test_values_of_the_wrong_kind_can_be_set_again(game):
    wrong = 'health = "much"\nradius = nan\ntint = 3\ndash = 3\nphases = "no"\n'
    wrong += "attacks = [1, { radius = 77 }]\nhelth = 1\n"
    game.open(CREATURE + wrong, IMP)
    for field in ("radius", "health"):
        game.press((*IMP, field))
        game.type("20")
    for name in [("tint",), ("attacks", 0), ("phases",), ("dash",), ("helth", "remove")]:
        game.editor.gui.close_popup()
        game.editor.go_to((*IMP, *name))
        game.draw()
        game.press((*IMP, *name))
    assert game.document.problems == []
    assert [attack.radius for attack in game.document.content.creatures["imp"].attacks] == [90, 77]


def test_the_outline_duplicates_renames_and_deletes(game):
    game.open(CREATURE)
    game.press(IMP)
    game.tap("d", ctrl=True)
    game.tap("f2")
    game.type("zombie")
    game.tap("enter")
    assert game.editor.gui.typing.mistake == "This id is taken."
    game.type("_king")
    game.tap("enter")
    assert list(in_file(game, "creatures")) == ["imp", "zombie_king"]
    game.tap("delete")
    assert (list(in_file(game, "creatures")), game.page.place) == (["imp"], IMP)


def test_the_previews_measure_the_entry_as_it_is_now_and_leave_no_run(game):
    game.open(CREATURE + '[weapons.hose]\nlike = "rifle"\nname = "Hose"\ndamage = 1\n', ("weapons", "hose"))
    game.wait(240)
    weak = game.page.rehearsal.damage_a_second
    game.document.set(("weapons", "hose", "damage"), 4)
    game.draw()
    game.wait(255)
    assert game.page.rehearsal.damage_a_second == pytest.approx(4 * weak, rel=0.2)
    assert weak > 0
    game.document.set((*IMP, "phases"), [{"below": 0.5, "attacks": [{"radius": 2000, "range": 2000, "damage": 500}]}])
    game.press(IMP)
    game.press("All phases")
    game.press("Phase 1")
    game.wait(600)
    assert (game.editor.view.run.outcome, game.page.rehearsal.damage_a_second > 50) == ("running", True)
    assert (game.parts.session.latest_run, game.parts.continuing.offer(), game.replays()) == (None, None, [])


def test_dropped_art_joins_the_map_and_replaces_nothing(game, tmp_path):
    folder = game.open(CREATURE, IMP)
    Image.new("RGBA", (40, 40), (0, 0, 255, 255)).save(tmp_path / "Zombie.png")
    with wave.open(str(tmp_path / "groan.wav"), "wb") as sound:
        sound.setparams((1, 2, 44100, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    (tmp_path / "broken.png").write_text("no picture", "utf-8")
    game.send(*(Dropped(str(tmp_path / name)) for name in ("Zombie.png", "groan.wav", "broken.png")))
    assert game.editor.is_alarm
    assert "broken.png" in game.editor.message
    assert (in_file(game, *IMP, "sprite"), in_file(game, *IMP, "species")) == ("game/my_zombie", "groan")
    assert sorted(read_map(folder).assets) == ["game/my_zombie.png", "sfx/death_groan.wav"]
    game.draw()
    game.wait(60)
    pixels, view = game.pixels(), game.editor.view
    creature = view.run.world.creatures[0]
    x, y = (round(part * game.parts.viewport.scale) for part in view.to_screen(creature["x"], creature["y"]))
    assert pixels[y, x, 2] > pixels[y, x, :2].max() + 40


def test_the_menu_makes_a_map_that_reopens_where_it_was_left(game):
    game.settle()
    game.click("Editor")
    game.tap("enter")
    game.type("Тёмный лес")
    game.tap("enter")
    game.settle()
    assert (game.state, game.document.folder.name, game.page.place) == (State.EDITOR, "temnyy_les", ("quests", "6.1"))
    names = [game.document.value((*place, "name")) for place in game.app.screen.outline.places]
    assert (names[1], names[3]) == ("Chapter 1", "Arena 1")
    game.press(("chapters", "6"))
    game.tap("escape")
    game.settle()
    assert (game.state, game.document) == (State.EDITOR_MENU, None)
    game.run('edit "тёмный лес"')
    game.settle()
    assert game.page.place == ("chapters", "6")
    game.press("Publish")
    game.settle()
    assert game.state is State.PUBLISH
    game.tap("escape")
    game.settle()
    assert (game.state, game.page.place) == (State.EDITOR, ("chapters", "6"))


def test_a_zip_is_opened_as_a_copy_over_the_mods_that_it_needs(game):
    game.mod("base", content='[creatures.imp]\nlike = "zombie"\nname = "Imp"\n')
    with zipfile.ZipFile(game.home / "mods" / "gift.zip", "w") as archive:
        archive.writestr("mod.toml", 'name = "Gift"\nid = "gift"\napi = 1\nneeds_mods = ["base"]\n')
        archive.writestr("content.toml", QUEST.replace("zombie", "imp"))
    game.run("edit gift; edit gift")
    assert (game.document.folder.name, game.document.problems) == ("gift_2", [])
    assert {"gift", "gift_2"} <= game.parts.mods.catalogue.scan().keys()


def test_an_enabled_mod_takes_up_its_changes(game):
    game.open(CREATURE, IMP)
    game.run("mod enable mine")
    game.document.set((*IMP, "speed"), 77)
    game.tap("escape")
    game.settle()
    assert game.parts.library.content.creatures["imp"].speed == 77


def test_a_change_from_outside_is_told_and_ends_the_typing(game):
    folder = game.open(CREATURE, IMP)
    game.press((*IMP, "speed"))
    (folder / "content.toml").write_text(QUEST, "utf-8")
    game.wait(31)
    game.type("7")
    assert game.editor.message == "content.toml was changed outside the editor, and was read again"
    assert "creatures" not in in_file(game)


def test_leaving_after_a_failed_save_asks_and_keeps_a_copy(game, monkeypatch):
    def refuse(file, text):
        raise ResourceError("the disk is full")

    game.open(CREATURE, IMP)
    monkeypatch.setattr("redmire.editor.watched_file.WatchedFile.write", refuse)
    game.document.set((*IMP, "speed"), 77)
    game.tap("escape")
    game.settle()
    assert (game.state, game.editor.gui.popup.text) == (State.EDITOR, "the disk is full")
    game.press("Leave anyway")
    game.settle()
    (copy,) = (game.home / "mods" / ".unsaved").glob("*/content.toml")
    assert (game.state, "speed = 77" in copy.read_text("utf-8")) == (State.EDITOR_MENU, True)


def test_quitting_saves(game):
    folder = game.open(CREATURE, IMP)
    game.press((*IMP, "speed"))
    game.type("77")
    game.close()
    assert "speed = 77" in (folder / "content.toml").read_text("utf-8")


@pytest.mark.slow
def test_a_kill_in_the_middle_of_typing_loses_at_most_half_a_second(home, monkeypatch):
    script = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import itertools, pathlib, editing
game = editing.Editing(pathlib.Path({str(home)!r}))
game.open(entry=("chapters", "6"))
game.press(("chapters", "6", "name"))
for count in itertools.count(1):
    game.tap("a", ctrl=True)
    game.type(str(count))
    game.wait(10)
    print("typed", count, flush=True)
"""
    for name, value in OFFSCREEN.items():
        monkeypatch.setenv(name, value)
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as child:
        assert "typed 40\n" in iter(child.stdout.readline, "")
        child.kill()
        last = int(["40", *child.stdout.read().split()[1::2]][-1])
    assert int(read_map(home / "mods" / "mine").content.chapters["6"].name) >= last - 3


def test_the_windowless_console_says_why_it_cannot_edit(home):
    game = Headless(home)
    assert game.attempt("edit mine")[-1].endswith("The editor needs the game's window")
    assert not (home / "mods" / "mine").exists()
    game.close()
