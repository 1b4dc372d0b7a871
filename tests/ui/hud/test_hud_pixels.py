"""The HUD's options, and that everything over a run can be drawn in every mode."""

import numpy as np
import pytest
from marks import slow

from redmire.platform.events import Pointer
from redmire.sim.commands import Hurt


def covered(window, hide="cv_uiTransparency 0", show="cv_uiTransparency 1"):
    window.run(hide)
    bare = window.pixels()
    window.run(show)
    return np.abs(window.pixels() - bare).max(axis=2) > 2


@pytest.fixture
def field(window):
    window.play("rush")
    window.run("cv_screenShake 0; cv_flashes 1; wait 40; killall")
    return window


def test_the_hud_and_the_crosshair_follow_their_sizes(field):
    usual = covered(field).sum()
    field.run("cv_hudSize 0.7")
    assert covered(field).sum() < 0.8 * usual
    field.send(Pointer(200, 400))
    rows, columns = np.nonzero(covered(field, "cv_crosshairSize 1", "cv_crosshairSize 2"))
    assert (columns.mean(), rows.mean()) == pytest.approx((200, 400), abs=4)


def test_without_flashes_the_screen_does_not_redden(field):
    field.parts.session.apply(Hurt(0, 95))
    edge = np.s_[250:350, :10]
    assert covered(field, "cv_flashes 0", "cv_flashes 1")[edge].all()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "mode"),
    [(2, "siege"), *slow((1, "typo"), (1, "quest 1.2"), (3, "rush"), (4, "survival difficulty=hard"))],
)
def test_the_hud_the_pause_and_the_results_are_drawn(window, players, mode):
    window.run(f"v_width 320; v_height 240; cv_damageNumbers 1; g_players {players}")
    window.play(mode)
    pictures = set()
    for text in ("give vampire; give laser; spawn alpha 4; wait 40", "pause", "game_pause; wait 8", "die; wait 70"):
        window.run(text)
        pictures.add(window.picture().tobytes())
    assert len(pictures) == 4
