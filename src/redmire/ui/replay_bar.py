"""The keys and the bar of a replay that is being watched."""

from redmire.game.session import RunRequest
from redmire.game.tapes import Playback
from redmire.render.canvas import Canvas, Rect
from redmire.sim.records import TICKS_PER_SECOND
from redmire.states.ids import State
from redmire.states.machine import Machine
from redmire.storage.summary import clock_text
from redmire.ui.menu import BACK_KEYS
from redmire.ui.theme import ALARM, AMBER, BLOOD, DIM, TEXT, draw_bar, draw_plate

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_SPEED_KEYS = {"left": -1, "down": -1, "mwheeldown": -1, "right": 1, "up": 1, "mwheelup": 1}
_PAUSE_KEYS = ("space", "pad_a", "mouse1")


def steer_replay(playback: Playback, machine: Machine[RunRequest], key: str, *, repeat: bool) -> bool:
    """False if the key is none of a replay's."""
    if key in BACK_KEYS:
        machine.request(State.HIGH_SCORES)
    elif key in _PAUSE_KEYS:
        machine.paused ^= not repeat
    elif change := _SPEED_KEYS.get(key.removeprefix("pad_")):
        playback.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(playback.speed) + change))]
    else:
        return False
    return True


def draw_replay_bar(canvas: Canvas, playback: Playback, *, paused: bool) -> None:
    plate = Rect(canvas.bounds.center_x - 175, canvas.bounds.bottom - 92, 350, 80)
    inner, ticks = plate.inset(16, 0), playback.run.ticks
    draw_plate(canvas, plate)
    state = "ENDED" if playback.over else "PAUSED" if paused else f"{playback.speed:g}x"
    canvas.text(f"REPLAY  {state}", inner.x, plate.y + 20, 17, AMBER, "display")
    clock = f"{clock_text(ticks / TICKS_PER_SECOND)} / {clock_text(playback.length / TICKS_PER_SECOND)}"
    canvas.text(clock, inner.right, plate.y + 20, 16, TEXT, "bold", "right")
    draw_bar(canvas, Rect(inner.x, plate.y + 37, inner.width, 6), ticks / max(1, playback.length), BLOOD)
    keys = "Space: pause  ·  Left, Right: speed  ·  Esc: leave"
    text, colour = (playback.mismatch, ALARM) if playback.mismatch else (keys, DIM)
    canvas.text(text, plate.center_x, plate.y + 61, 14, colour, align="center", fit=plate.width - 14)
