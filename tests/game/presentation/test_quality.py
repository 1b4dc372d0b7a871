"""v_quality, the far crowd, and solid ground, judged by their pixels."""

import numpy as np
import pytest

from redmire.game.presentation.quality import HIGHEST


def sharpness(pixels):
    return np.abs(np.diff(pixels[150:], axis=1)).mean()


def test_a_lower_quality_draws_the_same_world_more_coarsely(window):
    window.run("play survival; wait 100; pause; pause")
    fine = window.pixels()
    window.run("v_quality 0")
    coarse = window.pixels()
    assert (sharpness(coarse) < 0.75 * sharpness(fine), np.abs(coarse - fine).mean() < 8) == (True, True)


def test_quality_drops_while_frames_stay_late_unless_it_was_set(game):
    quality = game.parts.quality

    def after(*frames):
        for seconds in frames:
            quality.note_frame(seconds)
        return quality.level

    assert [after(*[0.01] * 500, 2, *[0.01] * 500), after(*[0.05] * 120), after(*[0.05] * 120)][::2] == [HIGHEST, 0]
    game.play()
    game.run("v_quality 2")
    assert after(*[0.1] * 200) == HIGHEST
    game.run("reset v_quality")
    assert after() == HIGHEST


def test_frames_that_only_wait_for_a_slow_display_are_not_late(window):
    quality = window.parts.quality
    for seconds, level in ((1 / 30, HIGHEST), (1 / 15, 0)):
        for _ in range(200):
            quality.note_frame(seconds, refresh_seconds=1 / 30)
        assert quality.level == level
    assert 0 <= window.window.refresh_seconds() < 0.1


@pytest.mark.slow
def test_a_far_crowd_shows_where_it_stands(window):
    window.run("play horde; god; wait 40; killall; zoomout; zoomout; zoomout; wait 120; v_quality 0")
    empty = window.pixels()
    window.run("spawn maggot 4000; wait 30")  # They take a moment to rise.
    changed = np.abs(window.pixels() - empty).max(axis=2) > 25
    x, y = np.transpose(
        [window.parts.camera.to_screen(*place) for place in window.world.creatures[["x", "y"]].tolist()]
    )
    # The bodies have dark outlines and gaps, so not every creature's middle differs from the ground.
    assert changed[y.astype(int).clip(0, 599), x.astype(int).clip(0, 799)].mean() > 0.5
    assert changed.mean() < 0.15


def test_walls_and_pools_are_drawn_where_they_are(window):
    rows = ["." * 50] * 38
    rows[17:22] = ["." * 17 + "####" + "." * 8 + "^^^^" + "." * 17] * 5
    window.mod(
        "yard", content='[arenas.yard]\nname = "Yard"\ndescription = "A yard."\nmap = """\n' + "\n".join(rows) + '"""'
    )
    window.run("mod enable yard; play survival arena=yard; wait 100")
    pixels = window.pixels()

    def colour_at(column):
        x, y = map(int, window.parts.camera.to_screen(column * 32, 19.5 * 32))
        return pixels[y - 30 : y + 30, x - 30 : x + 30].mean(axis=(0, 1))

    (red, green, blue), lava = colour_at(19), colour_at(31)
    assert (min(red, green, blue) > 85, lava[0] > 1.5 * lava[1] > 2 * lava[2]) == (True, True)
