"""A virtual SDL game controller, through the real mappings, hot-plugging and event loop."""

import ctypes
from pathlib import Path

import pygame
import pytest

from redmire.game.input.pad_labels import button_glyph
from redmire.platform.events import Pointer
from redmire.platform.keys import PadMaker
from redmire.render.pad_glyphs import GLYPHS, glyph_image
from redmire.sim.commands import Hurt
from redmire.states.ids import State

LEFT_X, RIGHT_Y, RIGHT_TRIGGER, BUTTON_A = 0, 3, 5, 0
GAME_CONTROLLER = 1
XBOX_360, DUALSENSE, SWITCH_PRO = (0x045E, 0x028E), (0x054C, 0x0CE6), (0x057E, 0x2009)  # USB's vendor and product
ALIVE = []  # SDL calls a pad's `on_rumble` as late as when the window closes.
RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class Description(ctypes.Structure):
    """This is SDL_VirtualJoystickDesc."""

    _fields_ = [
        *(
            (name, ctypes.c_uint16)
            for name in ["version", "type", "axes", "buttons", "hats", "vendor", "product", "padding"]
        ),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        *((name, ctypes.c_void_p) for name in ("name", "userdata", "update", "set_player_index")),
        ("rumble", RUMBLE),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    ]


class VirtualPad:
    def __init__(self, window, model=XBOX_360):
        libraries = list((Path(pygame.__file__).parent.parent / "pygame_ce.libs").glob("libSDL2-2*"))
        if not libraries:
            pytest.skip("needs the SDL of pygame-ce's Linux wheel")
        self.sdl, self.window = ctypes.CDLL(libraries[0]), window
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self.motors = []
        ALIVE.append(self)
        self.on_rumble = RUMBLE(lambda _, low, high: self.motors.append((low / 65535, high / 65535)) or 0)
        self.description = Description(1, GAME_CONTROLLER, 6, 15, 0, *model, rumble=self.on_rumble)

    def plug_in(self):
        self.index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self.description))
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


@pytest.mark.slow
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


@pytest.mark.slow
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


def shown(window, commands, player=0, players=1):
    label = window.parts.player_keys.key(commands, player, players)
    return GLYPHS[label][1] if label in GLYPHS else label


@pytest.mark.parametrize(
    ("model", "marks"),
    [
        (XBOX_360, ["A", "B", "X", "Y", "RT"]),
        (DUALSENSE, ["cross", "circle", "square", "triangle", "R2"]),
        (SWITCH_PRO, ["B", "A", "Y", "X", "ZR"]),
    ],
)
def test_prompts_follow_the_last_device_and_show_what_is_printed_on_it(window, model, marks):
    pad = VirtualPad(window, model)
    pad.plug_in()
    window.play("survival")
    assert shown(window, "+take") == "E"
    pad.tap(BUTTON_A)
    assert [shown(window, each) for each in ("+take", "nextwave", "+reload", "pickperk", "+attack")] == marks
    assert not pad.sdl.SDL_GetHintBoolean(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", 1)
    for touch in (lambda: window.tap("w"), lambda: window.send(Pointer(5, 5)), pad.unplug):
        pad.axis(LEFT_X, 1)
        pad.axis(LEFT_X, 0)
        assert window.parts.player_keys.cap("+take", 0, 1) in GLYPHS
        touch()
        assert window.parts.player_keys.cap("+take", 0, 1) == "E"


def test_each_player_sees_their_own_makers_buttons_unless_the_setting_names_one(window):
    for model in (DUALSENSE, SWITCH_PRO):
        VirtualPad(window, model).plug_in()
    assert [shown(window, "+take", player, 3) for player in range(3)] == ["E", "cross", "B"]
    window.run("cv_padGlyphs 1")
    assert [shown(window, "+take", player, 3) for player in range(3)] == ["E", "A", "A"]


def test_every_button_has_a_picture_of_its_own_that_reaches_the_screen(window):
    assert len({glyph_image(character, 14)[0].tobytes() for character in GLYPHS}) == len(GLYPHS)
    window.settle()
    pictures = set()
    for maker in PadMaker:
        window.parts.toasts.show(button_glyph("pad_a", maker))
        pictures.add(window.picture().tobytes())
    assert len(pictures) == 3


def test_the_pad_in_hand_rumbles_at_shots_and_harder_at_wounds_as_far_as_the_setting_says(window, pad):
    def felt(action):
        window.wait(30)
        pad.motors.clear()
        action()
        window.wait(2)
        return max(pad.motors, default=(0, 0))

    def wound():
        window.parts.session.apply(Hurt(0, 15))

    window.play("quest 1.1")
    window.run("xp 0; cv_padRumble 1")
    assert felt(wound) == (0, 0)
    pad.tap(BUTTON_A)
    shot, hurt = felt(lambda: window.run("+attack; wait 2; -attack")), felt(wound)
    assert 0 < shot[0] < hurt[0] and shot[1] > 0
    pad.motors.clear()
    window.run("+attack; wait 3; -attack")
    assert pad.motors == []
    window.run("cv_padRumble 0.5")
    assert felt(wound)[0] == pytest.approx(hurt[0] / 2, abs=0.01)
    window.run("cv_padRumble 0")
    assert felt(wound) == (0, 0)
    window.run("cv_padRumble 1; bot 1")
    assert felt(wound) == (0, 0)
