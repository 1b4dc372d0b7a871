"""The name of every key, mouse button and pad button. A key is named for its place on a US keyboard."""

from enum import IntEnum
from string import ascii_lowercase

from redmire.translation import NC_, _, pgettext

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
    "mouse1": NC_("key", "Left click"),
    "mouse2": NC_("key", "Right click"),
    "mouse3": NC_("key", "Middle click"),
    "escape": NC_("key", "Esc"),
    "mwheelup": NC_("key", "Wheel up"),
    "mwheeldown": NC_("key", "Wheel down"),
    "enter": NC_("key", "Enter"),
    "backspace": NC_("key", "Backspace"),
    "tab": NC_("key", "Tab"),
    "space": NC_("key", "Space"),
    "capslock": NC_("key", "Capslock"),
    "printscreen": NC_("key", "Printscreen"),
    "scrolllock": NC_("key", "Scrolllock"),
    "pause": NC_("key", "Pause"),
    "insert": NC_("key", "Insert"),
    "home": NC_("key", "Home"),
    "pageup": NC_("key", "Pageup"),
    "delete": NC_("key", "Delete"),
    "end": NC_("key", "End"),
    "pagedown": NC_("key", "Pagedown"),
    "right": NC_("key", "Right"),
    "left": NC_("key", "Left"),
    "down": NC_("key", "Down"),
    "up": NC_("key", "Up"),
    "numlock": NC_("key", "Numlock"),
    "kp_divide": NC_("key", "Kp divide"),
    "kp_multiply": NC_("key", "Kp multiply"),
    "kp_minus": NC_("key", "Kp minus"),
    "kp_plus": NC_("key", "Kp plus"),
    "kp_enter": NC_("key", "Kp enter"),
    "kp_period": NC_("key", "Kp period"),
    "kp_equals": NC_("key", "Kp equals"),
    "menu": NC_("key", "Menu"),
    "power": NC_("key", "Power"),
    "ctrl": NC_("key", "Ctrl"),
    "shift": NC_("key", "Shift"),
    "alt": NC_("key", "Alt"),
    "super": NC_("key", "Super"),
    "rctrl": NC_("key", "Rctrl"),
    "rshift": NC_("key", "Rshift"),
    "ralt": NC_("key", "Ralt"),
    "rsuper": NC_("key", "Rsuper"),
    "mouse4": NC_("key", "Mouse4"),
    "mouse5": NC_("key", "Mouse5"),
    "nonushash": NC_("key", "Nonushash"),
    "nonusbackslash": NC_("key", "Nonusbackslash"),
}
_PAD_LABELS = {
    "pad_back": NC_("pad button", "Back"),
    "pad_guide": NC_("pad button", "Guide"),
    "pad_start": NC_("pad button", "Start"),
    "pad_up": NC_("pad button", "Up"),
    "pad_down": NC_("pad button", "Down"),
    "pad_left": NC_("pad button", "Left"),
    "pad_right": NC_("pad button", "Right"),
    "pad_misc": NC_("pad button", "Misc"),
    "pad_touch": NC_("pad button", "Touch"),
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
    return _(_PAD_LABELS[key]) if key in _PAD_LABELS else key.removeprefix("pad_").upper()


def us_label(key: str) -> str:
    """Name a key in the player's language."""
    if is_pad_key(key):
        return pgettext("key", "Pad {button}").format(button=pad_button_label(key))
    if key in _LABELS:
        return _(_LABELS[key])
    if key.startswith("kp_"):
        # Translators: Kp stands for the numeric keypad.
        return pgettext("key", "Kp {digit}").format(digit=key.removeprefix("kp_"))
    return character_of(key).upper() or key.capitalize()
