"""Content by path, such as weapons.rifle.damage or creatures.brute.attacks.0.radius: to read, and to change."""

import difflib
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from redmire.content.fields import fields_of
from redmire.content.references import find_faults
from redmire.content.schema import Content

TUNABLE = ("weapons", "creatures", "perks", "bonuses", "allies", "elites", "troopers", "wares", "traits")


def split_path(path: str) -> list[str]:
    """A quest's id has a dot of its own."""
    steps = path.lower().split(".")
    return [steps[0], ".".join(steps[1:3]), *steps[3:]] if steps[0] == "quests" and len(steps) > 2 else steps


def value_at(path: str, content: Content) -> Any:
    """Raises ValueError, which names the step that leads nowhere."""
    value: Any = content
    steps = split_path(path)
    for depth, step in enumerate(steps):
        inner = _inner(value)
        if step not in inner:
            near = difflib.get_close_matches(step[:64], inner, n=1, cutoff=0.7)
            hint = f'; did you mean "{near[0]}"?' if near else ""
            raise ValueError(f'{".".join(steps[:depth]) or "The content"} has no "{step}"{hint}')
        value = inner[step]
    return value


def text_of(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return value if isinstance(value, str) else json.dumps(msgspec.to_builtins(value), ensure_ascii=False)


def set_fields(entry: Struct, prefix: str = "") -> Iterator[tuple[str, str]]:
    """The path and text of each field that is not at its default."""
    for field in msgspec.structs.fields(entry):
        value, path = getattr(entry, field.name), prefix + field.name
        if isinstance(value, Struct):
            yield from set_fields(value, f"{path}.")
        elif isinstance(value, tuple) and value and isinstance(value[0], Struct):
            for number, item in enumerate(value):
                yield from set_fields(item, f"{path}.{number}.")
        elif value != field.default:
            yield path, text_of(value)


def tuned(content: Content, path: str, text: str) -> Content:
    """With one field changed. Raises ValueError if that is no such field, or no value for it."""
    table, _, rest = path.partition(".")
    entry_id, *steps = rest.split(".")
    if table not in TUNABLE or not steps or steps == ["id"]:
        raise ValueError(f"Name a field of one of the {', '.join(TUNABLE)}, such as weapons.rifle.damage")
    entry, value = value_at(f"{table}.{entry_id}", content), text
    with suppress(ValueError, RecursionError):
        value = json.loads(text.replace(",", ".") if text[:1] not in "[{" else text)
    try:
        changed = msgspec.convert(_with(entry, type(entry), steps, value, path), type(entry), strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(f'{path} cannot be "{text}": {str(error).partition(" - at ")[0]}') from None
    content = replace(content, **{table: {**content.table(table), entry_id: changed}})
    for fault in find_faults(content):
        raise ValueError(f'{path} cannot be "{text}": {fault.path}: {fault.problem}')
    return content


def _inner(value: Any) -> Mapping[str, Any]:
    if isinstance(value, Struct):
        return msgspec.structs.asdict(value)
    if isinstance(value, tuple):
        return {str(place): item for place, item in enumerate(value)}
    return value if isinstance(value, Mapping) else {}


def _with(holder: Any, kind: Any, steps: list[str], value: Any, path: str) -> Any:
    """As plain data. An inner table that is absent is begun."""
    if not steps:
        if isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict) for item in value)):
            raise ValueError("Change one field at a time")
        if isinstance(holder, tuple) and holder and isinstance(holder[0], Struct):
            raise ValueError("Change one field at a time")
        return value
    is_table = isinstance(kind, type) and issubclass(kind, Struct)
    kinds = {field.name: field.kind for field in fields_of(kind)} if is_table else {}
    inner, step = dict(_inner(holder)), steps[0]
    if step not in inner and step not in kinds:
        near = difflib.get_close_matches(step[:64], [*inner, *kinds], n=1, cutoff=0.7)
        raise ValueError(f'There is no field "{step}" in {path}' + (f'; did you mean "{near[0]}"?' if near else ""))
    plain = msgspec.to_builtins(inner)
    plain[step] = _with(inner.get(step), kinds.get(step, type(inner.get(step))), steps[1:], value, path)
    return list(plain.values()) if isinstance(holder, tuple) else plain
