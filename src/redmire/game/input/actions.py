"""What a key can be bound to in Controls: one row for each action gives its command, default keys and input bit."""

from typing import NamedTuple

from redmire.sim.inputs import ABILITY, FIRE, RELOAD, SWAP, TAKE
from redmire.translation import N_

TOGGLE_CONSOLE = "toggleconsole"
TOGGLE_FULLSCREEN = "togglefullscreen"


class BindableAction(NamedTuple):
    command: str  # with a leading +, it lasts while its key is held
    label: str
    keys: str
    bit: int = 0  # in the input record's buttons
    note: str = ""  # for its help


ACTIONS = (
    BindableAction("+forward", N_("Move up"), "w up pad_up"),
    BindableAction("+back", N_("Move down"), "s down pad_down"),
    BindableAction("+moveleft", N_("Move left"), "a left pad_left"),
    BindableAction("+moveright", N_("Move right"), "d right pad_right"),
    # Translators: This is the verb, to shoot.
    BindableAction("+attack", N_("Fire"), "mouse1 pad_rt", FIRE),
    BindableAction("+reload", N_("Reload"), "r pad_x", RELOAD),
    BindableAction("+ability", N_("Ability"), "shift pad_lt", ABILITY),
    BindableAction("+swap", N_("Swap guns"), "q pad_rs", SWAP),
    BindableAction("+take", N_("Take a gun"), "e pad_a", TAKE),
    BindableAction("pickperk", N_("Pick a perk"), "space pad_y"),
    BindableAction("+walkto", N_("Walk to the pointer"), "mouse2", note=" (needs cv_enableMousePointAndClickMovement)"),
    BindableAction("pause", N_("Key help"), "f1 pause pad_back"),
    BindableAction("game_pause", N_("Pause menu"), "pad_start"),
    BindableAction("save", N_("Quick save"), "f5"),
    BindableAction("load", N_("Quick load"), "f9"),
    BindableAction("zoomin", N_("Zoom in"), "mwheelup"),
    BindableAction("zoomout", N_("Zoom out"), "mwheeldown pad_ls"),
    BindableAction("buildnext", N_("Siege: next tool"), "x pad_rb"),
    BindableAction("buildprev", N_("Siege: tool before"), "z pad_lb"),
    BindableAction("nextwave", N_("Siege: call the wave"), "enter pad_b"),
    BindableAction("chat", N_("Online: chat"), "t"),
    BindableAction("admit", N_("Online: let in"), "f2"),
    BindableAction("refuse", N_("Online: keep out"), "f3"),
    BindableAction(TOGGLE_CONSOLE, N_("Console"), "grave"),
    BindableAction(TOGGLE_FULLSCREEN, N_("Fullscreen"), "f11 alt+enter"),
)
HELD_ACTIONS = {action.command[1:]: action for action in ACTIONS if action.command.startswith("+")}
DEFAULT_BINDS = {key: action.command for action in ACTIONS for key in action.keys.split()}
