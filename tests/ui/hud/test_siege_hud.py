"""What a siege's HUD says, and its ending."""

from unittest.mock import patch

import pytest

from redmire.game.presentation.run_report import damage_by_source
from redmire.platform.events import Pointer
from redmire.sim.commands import KillAll
from redmire.sim.dtypes import Act
from redmire.states.ids import State


def texts(window):
    canvas = window.loop.display.canvas
    with patch.object(canvas, "text", wraps=canvas.text) as text, patch.object(window.loop.display.scene, "draw"):
        window.picture()
    return [call.args[0] for call in text.call_args_list]


@pytest.fixture
def siege(window):
    window.play("siege seed=1")
    window.wait(40)
    return window.parts.session.latest_run.rules


@pytest.mark.slow
def test_the_next_wave_is_announced_near_the_end_of_one_and_in_the_break(window, siege):
    siege.memory["siege"]["number"] = 2
    window.run("nextwave; wait 5")
    assert "Gravelord" not in texts(window)
    siege.memory["siege"]["spawned"] = siege.wave.count
    assert {"NEXT: WAVE 4 OF 12", "1 boss", "Gravelord", "\u00d7900", "Maggot"} <= set(texts(window))
    window.parts.session.apply(KillAll())
    window.wait(2)
    assert {"WAVE 4 OF 12 IN 0:40", "Gravelord", "CALL IT"} <= set(texts(window))


@pytest.mark.slow
def test_pointing_at_a_sentry_shows_its_stats_and_what_an_upgrade_adds(window, siege):
    window.run("build gun_1 3400 3216")
    assert "Reach" not in texts(window)
    window.send(Pointer(*window.parts.camera.to_screen(3400, 3216)))
    assert {"Gun", "Reach", "480"} <= set(texts(window))
    window.run("build upgrade")
    assert {"+60", "Upgrade: 110"} <= set(texts(window))


@pytest.mark.slow
def test_in_a_wave_a_sentry_shows_its_card_only_to_a_tool(window, siege):
    window.run("build gun_1 3400 3216; nextwave; wait 2")
    window.send(Pointer(*window.parts.camera.to_screen(3400, 3216)))
    assert "Reach" not in texts(window)
    window.run("build upgrade")
    assert "Reach" in texts(window)


@pytest.mark.slow
def test_the_last_wave_is_announced_by_its_goal_and_its_rout_counts_nobody(window, siege):
    state = siege.memory["siege"]
    state["number"] = 11
    assert f"{siege.wave.reserve:,} kills break it" in texts(window)
    state["number"], state["fighting"], state["routed"] = 12, True, True
    assert [text for text in texts(window) if "alive" in text or text == "Every wave held"] == ["Every wave held"]


def test_the_levels_of_a_sentry_share_one_line_of_the_damage_list(window, siege):
    run = window.parts.session.latest_run
    for name in ("gun_1", "gun_3"):
        run.world.status["damage"][len(run.content.weapons) + list(run.content.allies).index(name)] = 100
    assert [share[:2] for share in damage_by_source(run)] == [("Gun", 200)]


def test_a_dying_boss_is_called_defeated(window):
    window.play("survival")
    window.run("spawn gravelord; wait 2")
    assert "DEFEATED" not in texts(window)
    window.world.creatures["act"] = Act.DYING
    assert {"GRAVELORD", "DEFEATED"} <= set(texts(window))


def test_in_a_wave_a_click_takes_the_repair_tool_and_another_puts_it_away(window, siege):
    window.run("nextwave; wait 2")
    texts(window)
    place, scale = window.parts.hud_buttons.places["repair"].place, window.parts.viewport.scale
    tools = []
    for x in (place.center_x, place.center_x + 230):
        window.send(Pointer(x * scale, place.center_y * scale))
        window.wait(40)
        window.tap("mouse1")
        tools.append(window.parts.build_tools.tool(0))
    assert (tools, window.parts.session.latest_run.result().shots) == (["repair", None], 0)


@pytest.mark.parametrize("key", ["enter", "pad_a"])
def test_a_win_is_celebrated_and_its_stars_are_kept(window, siege, key):
    state = siege.memory["siege"]
    state["number"], state["fighting"], state["routed"] = 12, True, True
    window.wait(260)
    assert (window.state, "HELD UNTIL DAWN" in texts(window)) == (State.GAME_OVER, True)
    for __ in range(2):
        window.tap(key, pad=0 if key == "pad_a" else None)
        window.wait(40)
    assert {"12 waves held", "+12,000", "Generator, 100% at worst", "+6,000"} <= set(texts(window))
    window.tap("escape")
    window.settle()
    window.click("Play")
    assert window.widget("Siege").stars == (True, True, True)
    assert window.parts.archive.profile.best_stars("siege", "hard") == 0


def test_the_loading_sign_is_on_screen_while_continue_makes_the_run(window, siege):
    window.run("suspend; wait 100")
    happened = []
    window.parts.session.on_start.append(lambda _: happened.append("run"))
    display = window.loop.display
    with (
        patch.object(display.canvas, "text", side_effect=lambda text, *_: happened.append(text)),
        patch.object(window.window, "flip", side_effect=lambda _: happened.append("flip")),
    ):
        window.click("Continue")
    assert happened == ["LOADING", "flip", "run"]
