"""What a key can be bound to in Controls: one row for each action gives its command, default keys and input bit."""

from typing import NamedTuple

from redmire.sim.inputs import ABILITY, FIRE, RELOAD, SWAP, TAKE

TOGGLE_CONSOLE = "toggleconsole"
TOGGLE_FULLSCREEN = "togglefullscreen"


class BindableAction(NamedTuple):
    command: str  # with a leading +, it lasts while its key is held
    label: str
    keys: str
    bit: int = 0  # in the input record's buttons
    note: str = ""  # for its help


ACTIONS = (
    BindableAction("+forward", "Move up", "w up pad_up"),
    BindableAction("+back", "Move down", "s down pad_down"),
    BindableAction("+moveleft", "Move left", "a left pad_left"),
    BindableAction("+moveright", "Move right", "d right pad_right"),
    BindableAction("+attack", "Fire", "mouse1 pad_rt", FIRE),
    BindableAction("+reload", "Reload", "r pad_x", RELOAD),
    BindableAction("+ability", "Ability", "shift pad_lt", ABILITY),
    BindableAction("+swap", "Swap guns", "q pad_rs", SWAP),
    BindableAction("+take", "Take a gun", "e pad_a", TAKE),
    BindableAction("pickperk", "Pick a perk", "space pad_y"),
    BindableAction("+walkto", "Walk to the pointer", "mouse2", note=" (needs cv_enableMousePointAndClickMovement)"),
    BindableAction("pause", "Key help", "f1 pause pad_back"),
    BindableAction("game_pause", "Pause menu", "pad_start"),
    BindableAction("save", "Quick save", "f5"),
    BindableAction("load", "Quick load", "f9"),
    BindableAction("zoomin", "Zoom in", "mwheelup"),
    BindableAction("zoomout", "Zoom out", "mwheeldown pad_ls"),
    BindableAction("buildnext", "Siege: next tool", "x pad_rb"),
    BindableAction("buildprev", "Siege: tool before", "z pad_lb"),
    BindableAction("nextwave", "Siege: call the wave", "enter pad_b"),
    BindableAction("chat", "Online: chat", "t"),
    BindableAction(TOGGLE_CONSOLE, "Console", "grave"),
    BindableAction(TOGGLE_FULLSCREEN, "Fullscreen", "f11 alt+enter"),
)
HELD_ACTIONS = {action.command[1:]: action for action in ACTIONS if action.command.startswith("+")}
DEFAULT_BINDS = {key: action.command for action in ACTIONS for key in action.keys.split()}
