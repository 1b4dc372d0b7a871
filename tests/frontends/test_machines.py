"""Input methods, scaled displays, small desktops and the pace of frames."""

import ctypes

import numpy as np
import pygame
import pytest
from PIL import ImageFont
from systems import linux_only

from redmire.platform import sdl
from redmire.platform.pacer import Pacer
from redmire.render import fonts


def post(window, kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))
    events = window.window.poll()
    window.send(*events)
    return events


def test_text_input_is_on_in_the_console_alone_and_a_composition_shows_and_keeps_its_keys(window):
    assert not sdl._sdl.SDL_IsTextInputActive()
    window.tap("grave")
    window.wait(30)
    window.frame()
    assert sdl._sdl.SDL_IsTextInputActive()
    post(window, pygame.TEXTEDITING, text="nihao", start=0, length=0)
    window.frame()
    x, y, width, height = map(round, window.loop.display.text_place)
    assert (x, width > 30, 260 < y < 300) == (30, True, True)
    red, _, blue = window.pixels()[y + height - 1, x + 3 : x + width - 3].T
    assert (red - blue).min() > 100  # the amber line under it
    assert post(window, pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=pygame.KSCAN_ESCAPE, mod=0) == []
    post(window, pygame.TEXTINPUT, text="你好")
    assert (window.app.dropdown.prompt.line.text, window.window.keyboard.composition) == ("你好", "")
    window.tap("escape")
    window.frame()
    assert not sdl._sdl.SDL_IsTextInputActive()


@pytest.mark.slow
def test_a_scaled_display_gets_every_pixel_with_the_cursor_in_place_and_a_screenshot_breaks_no_resize(
    window, monkeypatch
):
    window.run("v_width 400; v_height 300")
    window.frame()
    window.settle()
    plain = window.picture()
    monkeypatch.setattr(sdl, "drawable_size", lambda: (800, 600))
    window.loop._settle_window()
    sharp = window.picture()
    assert (sharp.size, window.cvar("v_width"), window.window.ctx.error) == ((800, 600), "400", "GL_NO_ERROR")
    assert np.abs(np.asarray(sharp.reduce(2)).astype(int) - plain).mean() < 6
    window.send(*window.window._translate(pygame.event.Event(pygame.MOUSEMOTION, pos=(380, 280))))
    rows, columns = np.nonzero(np.abs(window.pixels() - sharp).max(axis=2) > 30)
    assert (columns.min(), rows.min()) == pytest.approx((760, 560), abs=6)


def test_vsync_follows_its_cvar(window, monkeypatch):
    intervals = []
    monkeypatch.setattr(sdl, "set_swap_interval", intervals.append)
    for line in ("v_vsync 0", "v_vsync 0", "reset v_vsync"):
        window.run(line)
        window.loop._settle_window()
    assert intervals == [0, 1]


@linux_only
def test_a_latin_1_clipboard_is_read(window):
    sdl._sdl.SDL_SetClipboardText(ctypes.c_char_p(b"echo caf\xe9"))
    assert window.window.clipboard() == "echo café"


@pytest.mark.parametrize(("work", "oversleep"), [(0.001, 0), (0.001, 0.0005), (0, 0)])
def test_the_frame_rate_is_the_ceiling_even_after_a_stall(work, oversleep):
    now = [0.0]

    def spend(seconds):
        now[0] += seconds

    pacer = Pacer(lambda: now[0], lambda seconds: spend(seconds + oversleep))
    spend(5)
    assert pacer.wait(360) == 5
    start = now[0]
    for _ in range(360):
        spend(work)
        assert pacer.wait(360) == pytest.approx(work)
    assert now[0] - start == pytest.approx(1)


def test_a_system_font_draws_only_what_ours_lack():
    try:
        ImageFont.truetype("DejaVuSans.ttf")
    except OSError:
        pytest.skip("needs DejaVu Sans")
    ours, accented, hebrew, unassigned = (fonts.font_for(each, "body", 20).getname()[0] for each in "ażש\u0378")
    assert ours == accented == unassigned != hebrew
