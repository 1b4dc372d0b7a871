"""What a form writes when something is added. Each value is valid, and does something that can be seen."""

from typing import Any

from redmire.content.schema import Content
from redmire.editor.shapes import FieldShape
from redmire.translation import _

_ASSAULT = {"count": 200, "over": 12, "bounty": 250, "mix": {"maggot": 3, "zombie": 1}}
_TIMED_WAVE = {"seconds": 25, "bounty": 40, "creatures": {"zombie": 20}}
_TABLES: dict[str, dict[str, Any]] = {
    "Dash": {"interval": 3, "duration": 0.5, "speed": 400, "windup": 0.5},
    "Spit": {"interval": 2, "damage": 8},
    "Brood": {"creature": "maggot", "count": 2, "interval": 4},
    "Offspring": {"creature": "maggot", "count": 3},
    "Burst": {"radius": 90, "damage": 20},
    "Guard": {"arc": 140},
    "Attack": {"radius": 90, "at_prey": True, "damage": 20},
    "Effect": {"blast_radius": 80, "blast_damage": 30},
    "Evolution": {"weapon": "rifle"},
    "Weapon": {"damage": 10, "rate": 4, "sound": "sfx/shot_sentry"},
    "Feature": {"tile": "rock", "density": 4, "size": [1, 3]},
    "Wave": {"creature": "zombie", "count": 10, "over": 5},
    "SetPiece": {"creature": "zombie", "count": 20, "shape": "ring", "level": 3},
    "Stream": {"creature": "zombie", "rate": 1},
    "Surge": {"first": 50, "growth": 1.5, "limit": 2000, "interval": 20, "mix": {"zombie": 1}},
    "Post": {"ally": "gun_1"},
    "Assault": _ASSAULT,
    "Siege": {"waves": [_ASSAULT]},
    "SiegeScoring": {"wave": 1000},
    "TimedWave": _TIMED_WAVE,
    "Expedition": {"waves": [_TIMED_WAVE]},
    "Ability": {"cooldown": 10, "effect": {"heal": 20}},
}


def new_value(shape: FieldShape, content: Content, last: Any = None) -> Any:
    """`last` is the item before it, if it is added to a list."""
    match shape.kind:
        case "table" if shape.table.__name__ == "Phase":
            below = last.get("below") if isinstance(last, dict) else None
            return {"below": round(below / 2, 3) if isinstance(below, int | float) else 0.5, "speed": 1.3}
        case "table":
            given = _TABLES.get(shape.table.__name__, {})
            fields = {name: field for name, field in shape.fields.items() if is_needed(field, shape)}
            return {name: new_value(field, content) for name, field in fields.items()} | given
        case "numbers":
            return [1, 1, 1] if shape.low == 3 else [0.5, 0.5]
        case "id":
            return next(iter(content.table(shape.refers_to)), "")
        case "word":
            return shape.words[0]
        case "text":
            return _("Text")
        case "number":
            return shape.low
    return {"switch": False, "list": [], "mix": {}}[shape.kind]


def is_needed(field: FieldShape, holder: FieldShape) -> bool:
    """The loader fills in what an ally's gun never uses."""
    is_filled_in = holder.name == "gun" and field.name in ("name", "description", "icon", "clip", "reload")
    return field.is_required and not is_filled_in
