"""After a jump in time, the ground shows the fight up to that moment."""

import numpy as np

from redmire.sim.commands import Spawn


def ground(window):
    """The picture with nothing drawn over the world."""
    window.parts.toasts.draw = lambda canvas: None
    window.run("cv_uiTransparency 0; cv_screenShake 0; cv_aimEnhancementFade 0")
    window.parts.theatre.viewing.hud = window.parts.theatre.viewing.controls = False
    return window.pixels()


def unlike(first, second):
    return int((np.abs(first - second).max(axis=2) > 40).sum())


def test_a_load_or_seek_shows_the_stains_of_its_moment(window):
    window.play()
    window.run("god; wait 60; save clean")
    clean = ground(window)
    window.parts.session.apply(Spawn("zombie", 60, (1000, 600)))
    window.run("killall")
    for _ in range(24):
        window.wait(10)
        window.picture()
    window.run("save bloody")
    bloody = ground(window)
    stained = unlike(clean, bloody)
    assert stained > 5000

    window.run("load clean")
    assert unlike(ground(window), clean) < stained / 20
    window.run("load bloody")
    assert unlike(ground(window), bloody) < stained / 3
    window.run("wait; die")
    window.run(f"watch {window.replays()[0].name}; wait 40; seek 5")
    assert unlike(ground(window), bloody) < stained / 3
    window.run("seek 0.9")
    assert unlike(ground(window), clean) < stained / 5
