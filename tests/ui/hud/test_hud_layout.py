"""What is drawn over a run keeps apart, and near the middle of a wide window. The tests watch the canvas itself."""

from itertools import combinations
from unittest.mock import patch

import pytest
from marks import slow

from redmire.render.canvas import Rect
from redmire.sim.commands import CallWave, Deploy, DropPickup, Explode, Spawn
from redmire.states.ids import State
from redmire.ui.hud import allies, edge_arrows

SIDES = {"left": 0, "center": 0.5, "right": 1}


def drawn(window):
    """Return the plates, and all the text, sentries' bars and arrows, each with a name and its place in pixels."""
    canvas, plates, marks = window.loop.display.canvas, [], []
    text, panel, icon, bar = canvas.text, canvas.panel, canvas.icon, allies.draw_bar

    def note_text(line, x, y, size, colour=(1, 1, 1, 1), face="body", align="left", **options):
        width = text(line, x, y, size, colour, face, align, **options)
        if line.strip():
            place = Rect(x - width * SIDES[align], y - 0.35 * size, width, 0.7 * size)
            marks.append((line, canvas._in_pixels(place)))
        return width

    def note_panel(name, rect, *rest):
        # The label of a practice run sits on the edge of the score's plate on purpose.
        if name == "ui/plate" and rect.height > 18:
            plates.append(("plate", canvas._in_pixels(rect).inset(1, 1)))
        panel(name, rect, *rest)

    def note_icon(name, x, y, size, *rest, **options):
        if name == "ui/skull" and size == edge_arrows.ICON_SIZE:
            marks.append(("arrow", canvas._in_pixels(Rect(x - 7, y - 7, 14, 14))))
        icon(name, x, y, size, *rest, **options)

    def note_bar(canvas, rect, *rest):
        if rect.height <= 3:
            marks.append(("sentry's bar", canvas._in_pixels(rect)))
        bar(canvas, rect, *rest)

    with (
        patch.multiple(canvas, text=note_text, panel=note_panel, icon=note_icon),
        patch.object(allies, "draw_bar", note_bar),
        patch.object(window.loop.display.scene, "draw"),
    ):
        window.picture()
    return plates, marks


def overlaps(window):
    plates, marks = drawn(window)

    def holds(plate, mark):
        return plate.contains(mark.x, mark.y) and plate.contains(mark.right, mark.bottom)

    pairs = [*combinations(plates, 2), *combinations(marks, 2)]
    pairs += [(plate, mark) for plate in plates for mark in marks if not holds(plate[1], mark[1])]
    return [
        (one[0], other[0], round(other[1].x), round(other[1].y))
        for one, other in pairs
        if one[1].overlaps(other[1]) and not one[0] == other[0] == "sentry's bar"
    ]


def at_screen(window, across, down):
    width, height = window.parts.viewport.pixels
    return window.parts.camera.to_world(across * width, down * height)


def crowd_the_screen(window):
    """Bring a streak, bosses out of sight, timers, a perk, hurt sentries, a gun, a banner and a toast at once."""
    session, (x, y) = window.parts.session, window.world.players[["x", "y"]][0].tolist()
    window.run("god; xp 400; give speed; give shield; give double_xp; give vampire")
    session.apply(Spawn("zombie", 30, (x + 250, y)))
    window.wait()
    session.apply(Explode((x + 250, y), 150, 1000))
    session.apply(DropPickup("minigun", (x, y - 100)))
    for boss in ("alpha", "colossus"):
        session.apply(Spawn(boss, 1, (x, 30)))
    window.wait(2)
    for down in range(2, 40, 2):
        session.apply(Deploy("gun_1", 0, at_screen(window, 0.5, down / 100)))
    window.world.allies["health"] *= 0.5
    window.world.creatures["act"] = 0
    window.parts.toasts.show('Saved "quick" at 0:01')


@pytest.mark.parametrize(
    ("mode", "players", "width", "hud_size"),
    [
        ("survival difficulty=hard", 1, 640, 1),
        ("siege", 2, 480, 1),
        *slow(
            *(
                (mode, players, width, hud_size)
                for mode in ("siege", "expedition", "quest 1.2", "typo")
                for players, width, hud_size in ((1, 640, 1), (1, 480, 1.4), (2, 640, 1.4), (4, 480, 1), (4, 640, 1.4))
                if mode != "typo" or players == 1
            )
        ),
    ],
)
def test_nothing_overlaps_on_a_crowded_screen(window, mode, players, width, hud_size):
    window.run(f"v_width {width}; v_height 360; cv_hudSize {hud_size}; g_players {players}")
    window.play(mode)
    window.wait(40)
    window.run("give speed; give shield; give double_xp; xp 400; wait")
    window.parts.toasts.show('Saved "quick" at 0:01')
    assert overlaps(window) == []
    if mode == "siege":
        window.parts.session.apply(CallWave())
    crowd_the_screen(window)
    assert overlaps(window) == []
    assert 'Saved "quick" at 0:01' in dict(drawn(window)[1])


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, *slow(4)])
def test_nothing_overlaps_the_bar_of_a_replay(window, players):
    window.run(f"v_width 640; v_height 360; g_players {players}")
    window.play()
    window.run("give speed; spawn alpha; wait 200; die; wait 80")
    window.run(f'watch "{window.replays()[0]}"; wait 100')
    assert overlaps(window) == []


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "width"), [("siege", 1280), *slow(("expedition", 840), ("survival", 1280))])
def test_on_a_very_wide_window_the_hud_keeps_to_a_16_by_9_middle(window, mode, width):
    window.run(f"v_width {width}; v_height 360; g_players 4")
    window.play(mode)
    window.wait(40)
    plates = [plate for _, plate in drawn(window)[0]]
    left, right = min(plate.x for plate in plates), max(plate.right for plate in plates)
    assert (left, right) == pytest.approx((width / 2 - 313, width / 2 + 313), abs=2)


@pytest.mark.parametrize("state", [State.PLAY_MENU, State.TROOPERS, State.OPTIONS])
def test_a_toast_keeps_clear_of_the_text_of_a_menu(window, state):
    window.settle()
    window.parts.machine.request(state)
    window.settle()
    toast = "The run was put aside, and Continue takes it up again"
    window.parts.toasts.show(toast)
    marks = drawn(window)[1]
    place = dict(marks)[toast]
    assert window.state == state
    assert [text for text, other in marks if other.overlaps(place)] == [toast]
