"""What one player does in a tick."""

import math
from typing import NamedTuple

from redmire.sim.inputs import ABILITY, FIRE, MOVE_SCALE, RELOAD, SWAP, TAKE, input_record

Point = tuple[float, float]
Record = tuple[int, int, int, int, int]  # These are the fields of an INPUT record.

_BITS = (FIRE, RELOAD, ABILITY, SWAP, TAKE)


class Action(NamedTuple):
    """The buttons are held. `ability`, `swap` and `take` act as they go down, so let go between two uses."""

    move: Point = (0.0, 0.0)  # This is a direction, with y down. A length of 1 is full speed.
    aim: Point | None = None  # This is a point of the world. None keeps the last one.
    fire: bool = False
    reload: bool = False
    ability: bool = False
    swap: bool = False
    take: bool = False


def record_of(action: Action, last_aim: Point) -> Record:
    if not isinstance(action, Action):
        raise ValueError(f"Expected an Action, not {action!r}")
    x, y = _point("move", action.move)
    length = max(1.0, abs(x), abs(y))  # Clamping each axis by itself would turn the direction.
    aim = last_aim if action.aim is None else _point("aim", action.aim)
    buttons = sum(bit for bit, held in zip(_BITS, action[2:], strict=True) if held)
    return input_record((x / length, y / length), aim, buttons)


def action_of(record: Record) -> Action:
    move_x, move_y, aim_x, aim_y, buttons = record
    move = move_x / MOVE_SCALE, move_y / MOVE_SCALE
    return Action(move, (aim_x, aim_y), *(bool(buttons & bit) for bit in _BITS))


def _point(name: str, value: Point) -> Point:
    try:
        x, y = value
        if math.isfinite(x) and math.isfinite(y):
            return float(x), float(y)
    except (TypeError, ValueError):
        pass
    raise ValueError(f"An Action's {name} must be two finite numbers, not {value!r}")
