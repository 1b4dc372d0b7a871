"""What a key can be bound to in Controls: one row for each action gives its command, default keys and input bit."""

from typing import NamedTuple

from redmire.sim.records import ABILITY, FIRE, RELOAD, SWAP, TAKE

TOGGLE_CONSOLE = "toggleconsole"
TOGGLE_FULLSCREEN = "togglefullscreen"


class Action(NamedTuple):
    command: str  # with a leading +, it lasts while its key is held
    label: str
    keys: str
    bit: int = 0  # in the input record's buttons
    note: str = ""  # for its help


ACTIONS = (
    Action("+forward", "Move up", "w up pad_up"),
    Action("+back", "Move down", "s down pad_down"),
    Action("+moveleft", "Move left", "a left pad_left"),
    Action("+moveright", "Move right", "d right pad_right"),
    Action("+attack", "Fire", "mouse1 pad_rt", FIRE),
    Action("+reload", "Reload", "r pad_x", RELOAD),
    Action("+ability", "Ability", "shift pad_lt", ABILITY),
    Action("+swap", "Swap guns", "q pad_rs", SWAP),
    Action("+take", "Take a gun", "e pad_a", TAKE),
    Action("pickperk", "Pick a perk", "space pad_y"),
    Action("+walkto", "Walk to the pointer", "mouse2", note=" (needs cv_enableMousePointAndClickMovement)"),
    Action("pause", "Key help", "f1 pause pad_back"),
    Action("game_pause", "Pause menu", "pad_start"),
    Action("save", "Quick save", "f5"),
    Action("load", "Quick load", "f9"),
    Action("zoomin", "Zoom in", "mwheelup"),
    Action("zoomout", "Zoom out", "mwheeldown pad_ls"),
    Action("buildnext", "Siege: next tool", "x pad_rb"),
    Action("buildprev", "Siege: tool before", "z pad_lb"),
    Action("nextwave", "Siege: call the wave", "enter pad_b"),
    Action("chat", "Online: chat", "t"),
    Action(TOGGLE_CONSOLE, "Console", "grave"),
    Action(TOGGLE_FULLSCREEN, "Fullscreen", "f11 alt+enter"),
)
HELD_ACTIONS = {action.command[1:]: action for action in ACTIONS if action.command.startswith("+")}
DEFAULT_BINDS = {key: action.command for action in ACTIONS for key in action.keys.split()}
