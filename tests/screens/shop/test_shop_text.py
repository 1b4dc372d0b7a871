"""What the shop and the menus around it put on the screen."""

from dataclasses import replace
from unittest.mock import patch

from shopping import open_shop

from redmire.game.presentation.combinations import ComboNote
from redmire.render.canvas import Canvas
from redmire.ui.shop.appraisal import Appraiser


def drawn(window):
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        window.frame()
    return [call.args[1] for call in text.call_args_list]


def test_urgent_notes_show_on_a_crowded_card(window):
    offered = Appraiser.offered

    def crowded(*arguments):
        shown = offered(*arguments)
        notes = [ComboNote("No room", "warning"), ComboNote("A twin", "completes")]
        return replace(shown, figures=shown.figures * 9, notes=notes)

    with patch.object(Appraiser, "offered", crowded):
        open_shop(window)
        texts = drawn(window)
    assert texts.count("No room") == texts.count("A twin") == 5  # There are four cards and the panel of details.


def test_the_pause_menu_names_mounted_guns_and_continue_names_the_wave(window):
    open_shop(window)
    players, weapons = window.world.players, list(window.parts.library.content.weapons)
    players["mounts"]["weapon"], players["mounts"]["tier"], players["mount_count"] = weapons.index("longbow"), 1, 1
    window.tap("escape")
    window.settle()
    assert "Longbow" in drawn(window)
    players["mounts"], players["mount_count"] = 0, 0
    window.run("suspend; wait 120")
    assert [text for text in drawn(window) if text.endswith("waits at wave 2")]
