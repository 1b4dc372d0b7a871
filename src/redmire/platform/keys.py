"""The name of every key, mouse button and pad button. A key is named for its place on a US keyboard."""

from enum import IntEnum
from string import ascii_lowercase

CONSOLE_KEY = "grave"
SCREENSHOT_KEY = "f12"
RESERVED_KEYS = (SCREENSHOT_KEY, "escape")

_SCANCODES = 291
# Each run of names is listed under the USB scancode of its first key.
_RUNS = {
    4: " ".join(ascii_lowercase + "1234567890"),
    40: "enter escape backspace tab space minus equals leftbracket rightbracket backslash nonushash semicolon "
    "apostrophe grave comma period slash capslock",
    58: " ".join(f"f{number}" for number in range(1, 13)),
    70: "printscreen scrolllock pause insert home pageup delete end pagedown right left down up "
    "numlock kp_divide kp_multiply kp_minus kp_plus kp_enter",
    89: " ".join(f"kp_{digit}" for digit in "1234567890") + " kp_period nonusbackslash menu power kp_equals",
    104: " ".join(f"f{number}" for number in range(13, 25)),
    224: "ctrl shift alt super rctrl rshift ralt rsuper",
}

KEYBOARD = {scancode: f"key{scancode}" for scancode in range(4, _SCANCODES)} | {
    scancode: name for first, run in _RUNS.items() for scancode, name in enumerate(run.split(), first)
}
# These go by pygame's button numbers, in which 4 and 5 are the wheel.
MOUSE = {1: "mouse1", 3: "mouse2", 2: "mouse3", 6: "mouse4", 7: "mouse5", 4: "mwheelup", 5: "mwheeldown"}
# These are in the order of SDL's controller buttons.
PAD_BUTTONS = (
    "pad_a",
    "pad_b",
    "pad_x",
    "pad_y",
    "pad_back",
    "pad_guide",
    "pad_start",
    "pad_ls",
    "pad_rs",
    "pad_lb",
    "pad_rb",
    "pad_up",
    "pad_down",
    "pad_left",
    "pad_right",
    "pad_misc",
    "pad_p1",
    "pad_p2",
    "pad_p3",
    "pad_p4",
    "pad_touch",
)
PAD_TRIGGERS = ("pad_lt", "pad_rt")

KEY_NAMES = (*KEYBOARD.values(), *MOUSE.values(), *PAD_BUTTONS, *PAD_TRIGGERS)

_SYMBOLS = {
    "space": " ",
    "minus": "-",
    "equals": "=",
    "leftbracket": "[",
    "rightbracket": "]",
    "backslash": "\\",
    "semicolon": ";",
    "apostrophe": "'",
    "grave": "`",
    "comma": ",",
    "period": ".",
    "slash": "/",
}
_LABELS = {
    "mouse1": "Left click",
    "mouse2": "Right click",
    "mouse3": "Middle click",
    "escape": "Esc",
    "mwheelup": "Wheel up",
    "mwheeldown": "Wheel down",
}


class PadMaker(IntEnum):
    """The numbers are those of cv_padGlyphs."""

    XBOX = 1
    PLAYSTATION = 2
    NINTENDO = 3


def is_pad_key(key: str) -> bool:
    return key.startswith("pad_")


def character_of(key: str) -> str:
    """Return what the key types on a US keyboard; empty if nothing."""
    return key if len(key) == 1 else _SYMBOLS.get(key, "")


def pad_button_label(key: str) -> str:
    button = key.removeprefix("pad_")
    return button.upper() if len(button) <= 2 and button != "up" else button.title()


def us_label(key: str) -> str:
    if is_pad_key(key):
        return f"Pad {pad_button_label(key)}"
    return _LABELS.get(key) or character_of(key).strip().upper() or key.replace("_", " ").capitalize()
