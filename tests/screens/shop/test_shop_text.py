"""What the shop and the menus around it put on the screen."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from shopping import SHORT, fight, open_shop, rules

from redmire.game.presentation.combinations import ComboNote
from redmire.game.presentation.run_report import damage_sources
from redmire.render.canvas import Canvas
from redmire.sim.commands import Give
from redmire.sim.dtypes import Source
from redmire.ui.shop.appraisal import Appraiser


def drawn(window):
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        window.frame()
    return [call.args[1] for call in text.call_args_list]


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_continue_counts_the_other_runs_as_runs(window):
    for _ in range(2):
        window.play("expedition")
        window.run("wait 400; suspend; wait 120")
    assert "Expedition waits at wave 1, and 1 other run waits too" in drawn(window)


@pytest.mark.slow
def test_the_shop_tells_what_dealt_the_last_waves_damage(window):
    open_shop(window)
    world, content = window.world, window.parts.library.content
    for ware in ("impact_fuse", "toad_extract", "iron_rations", "black_powder"):
        window.parts.session.apply(Give(ware))
    dealt, gun = world.status["damage"], int(world.players["weapon"][0])
    dealt[:], dealt[gun] = 0, 1000
    window.run("nextwave; wait 2")
    dealt[gun] += 100
    dealt[Source.POWERS + world.powers.index(content.wares["impact_fuse"])] += 600
    dealt[Source.POISON] += 300
    fight(window)
    window.tap("g")  # It puts off the route.

    def told(role):
        counter = window.app.screen.counters[0]
        counter.menu.index = [control.role for control in counter.controls].index(role)
        return " ".join(drawn(window))

    assert "Dealt 10% of your damage in the last wave" in told("hand 0")
    assert "Dealt 60% of your damage in the last wave" in told("ware impact_fuse")
    assert "Adds to Poison, which dealt 30%" in told("ware toad_extract")
    assert "Dealt no damage of its own" in told("ware iron_rations")
    assert "Its damage counts for the things that it boosts" in told("ware black_powder")
    assert "Its things dealt 60%" in told("set blast")
    assert "DAMAGE LAST WAVE 60% Impact Fuse 30% Poison 10%" in told("go")
    window.run("save; load; wait 120")
    window.tap("g")
    assert "DAMAGE THIS RUN" in told("go")


def test_the_shop_follows_a_trooper_with_a_small_pack_and_more_copies(window):
    window.mod("short", content=SHORT + '[troopers.ranger]\nexpedition_traits = ["fixation"]')
    open_shop(window)
    window.parts.session.apply(Give("scope"))
    window.wait(2)
    counter, scope = window.app.screen.counters[0], window.parts.library.content.wares["scope"]
    slots = rules(window.parts).plan.ware_slots // 2
    assert f"PACK: 1 OF {slots}" in drawn(window)
    assert counter.appraiser.owned(scope).notes[-1].text == f"You have 1 of {2 * scope.stacks}"


def test_each_status_has_the_icon_of_its_tag_among_the_sources_of_damage(game):
    game.play("expedition")
    sources, tags = damage_sources(game.parts.session.latest_run), game.parts.library.content.tags
    icons = [sources[source].icon for source in (Source.FIRE, Source.POISON, Source.BLEEDING)]
    assert icons == [tags[tag].icon for tag in ("fire", "venom", "blood")]


def test_the_play_menu_says_how_danger_and_difficulty_combine(game):
    game.click("Play")
    menu = game.app.screen.menu
    for label in ("Danger", "Difficulty"):
        menu.index = menu.widgets.index(game.widget(label))
        assert "on top of the difficulty" in game.app.screen.hint()
