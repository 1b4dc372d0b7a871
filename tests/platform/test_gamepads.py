"""A virtual SDL game controller, through the real mappings, hot-plugging and event loop."""

import ctypes
from pathlib import Path

import pygame
import pytest

from redmire.states.ids import State

LEFT_X, RIGHT_Y, RIGHT_TRIGGER, BUTTON_A = 0, 3, 5, 0
GAME_CONTROLLER = 1


class VirtualPad:
    def __init__(self, window):
        libraries = list((Path(pygame.__file__).parent.parent / "pygame_ce.libs").glob("libSDL2-2*"))
        if not libraries:
            pytest.skip("needs the SDL of pygame-ce's Linux wheel")
        self.sdl, self.window = ctypes.CDLL(libraries[0]), window
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")

    def plug_in(self):
        self.index = self.sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        self.joystick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.axis(RIGHT_TRIGGER, -1)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.window.frame()

    def axis(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.joystick, axis, int(value * 32767))
        self.window.frame()
        self.window.frame()

    def tap(self, button):
        for down in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.joystick, button, down)
            self.window.frame()


@pytest.fixture
def pad(window):
    pad = VirtualPad(window)
    pad.plug_in()
    return pad


def shots_in_half_a_second(window):
    before = window.parts.session.latest_run.result().shots
    window.wait(30)
    return window.parts.session.latest_run.result().shots - before


def test_a_pad_starts_a_run_and_plays_it_with_two_sticks(window, pad):
    for _ in range(2):
        pad.tap(BUTTON_A)
        window.settle()
    assert (window.status()["mode"], window.parts.seats.devices) == ("expedition", [0])
    window.play("survival")
    pad.axis(LEFT_X, 0.1)
    window.wait(20)
    assert window.player()["x"] == 800
    window.run("cv_padMoveDeadZone 0.3")
    pad.axis(LEFT_X, 0.25)
    pad.axis(RIGHT_Y, -0.25)
    window.wait(20)
    assert window.player()["x"] == 800
    assert window.player()["aim_y"] < window.player()["y"] - 42
    window.run("reset cv_padMoveDeadZone")
    window.frame()
    assert window.parts.controls.movement()[0] > 0
    pad.axis(LEFT_X, 1)
    pad.axis(RIGHT_Y, -1)
    window.wait(20)
    player = window.player()
    assert player["x"] > 830
    assert player["y"] - player["aim_y"] == pytest.approx(42 + 96, abs=1)


def test_unplugging_pauses_and_lets_go_and_the_pad_gets_its_seat_back(window, pad):
    window.parts.seats.lead(0)
    window.run("play survival; god; wait 10")
    pad.axis(RIGHT_TRIGGER, 1)
    assert shots_in_half_a_second(window) > 0
    pad.unplug()
    window.settle()
    assert (window.state, window.parts.lost_pads.notice) == (State.PAUSE, "Player 1's gamepad is unplugged")
    pad.plug_in()
    assert (window.parts.toasts.text, window.parts.lost_pads.notice) == ("Player 1's gamepad is back", "")
    pad.tap(BUTTON_A)
    window.settle()
    assert (window.state, shots_in_half_a_second(window)) == (State.GAMEPLAY, 0)
    pad.axis(RIGHT_TRIGGER, 1)
    assert shots_in_half_a_second(window) > 0
