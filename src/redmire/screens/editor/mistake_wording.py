"""Puts the loader's mistakes, and the places that have them, into a player's words."""

import math
import re

from redmire.content.errors import Place
from redmire.editor.document import MapDocument
from redmire.editor.problems import Mistake
from redmire.editor.shapes import MOD, FieldShape, shape_at
from redmire.languages.formats import numeral
from redmire.screens.editor.field_wording import wording_of
from redmire.translation import N_, _, ngettext, translated

_REWORDED = {
    r"missing field; a siege": N_("A siege needs an arena."),
    r"missing field; nothing could end": N_("A vital ally needs health, so that it can be lost."),
    r"missing field; per = ": N_("It counts the things with its first tag, so it needs a tag."),
    r"missing field|Object missing": N_("This must be filled in."),
    r"unknown field; did you mean (?P<name>\w+)": N_("There is no such field. Did you mean {name}?"),
    r"unknown field": N_("There is no such field."),
    r"there is no '(?P<name>.*)' among.*did you mean (?P<near>.*)\?": N_("There is no {name}. Did you mean {near}?"),
    r"there is no '?(?P<name>.*?)'? among": N_("There is no {name}. Choose another."),
    r"Invalid enum value": N_("Choose one from the list."),
    r"Expected `str` matching|an id is up to": N_("Use only a to z, digits and _."),
    r"Expected `str` of length >=": N_("This must be filled in."),
    r"Expected `str` of length <=": N_("This is too long."),
    r"row (?P<row>\d+) has (?P<count>\d+) characters, and the first has (?P<first>\d+)": N_(
        "Row {row} is {count} long, and the first row is {first} long."
    ),
    r"row (?P<row>\d+) has (?P<character>.+), which is none": N_("Row {row} has {character}, which is no tile."),
    r"a map has (?P<low>\d+) to (?P<high>\d+) rows": N_("A map needs {low} to {high} rows and columns."),
    r"a map has at most one": N_("A map can have only one start."),
    r"a map needs some floor": N_("A map needs some floor."),
    r"each must begin below": N_("Each phase must begin below the one before."),
    r"a siege needs one that is vital": N_("A siege needs a vital ally to defend."),
    r"(in an expedition it )?must be an arena of features": N_("An expedition needs an arena without drawn tiles."),
    r"splits back into itself|leads back to itself|names itself": N_("This leads back to itself."),
    r"one of the \w+ has this id": N_("A weapon, perk or bonus has this id already."),
    r"needs on = ": N_("This needs a hit, a critical hit or a kill as its occasion."),
    r"does not go with siege": N_("An expedition cannot have a siege, quests, typing, allies or a choice of arena."),
    r"there is no level (?P<level>\d+) below": N_("Danger level {level} is missing below this one."),
    r"more than (?P<most>\d+) \w+$": N_("There are too many of these. The limit is {most}."),
    r"a chapter's id|a danger's id": N_("Its id must be its number."),
    r"a quest's id": N_("Its id must be its chapter and its number, as in 6.1."),
}


def mistake_text(mistake: Mistake) -> str:
    text, shape = mistake.text, shape_at(mistake.place)
    for pattern, message in _REWORDED.items():
        if found := re.match(pattern, text):
            return _(message).format(**found.groupdict())
    if found := re.match(r"Expected `(?:array|object)` of length ([<>])= (\d+)", text):
        count = int(found[2])
        if found[1] == ">":
            return ngettext("It needs at least {count} item.", "It needs at least {count} items.", count).format(
                count=count
            )
        return ngettext("It holds at most {count} item.", "It holds at most {count} items.", count).format(count=count)
    if found := re.fullmatch(r"(\w+\.toml): .*\bline (\d+).*", text):
        return _("{file} has a mistake in line {line}. Mend it in a text editor.").format(file=found[1], line=found[2])
    if shape and text.startswith("Expected `"):
        return range_text(shape) if shape.kind == "number" else _("This is the wrong kind of value. Set it again.")
    return translated(text)


def range_text(shape: FieldShape) -> str:
    if math.isinf(shape.high):
        return _("It takes a number.")
    low, high = _limit_text(shape.low), _limit_text(shape.high)
    if shape.is_whole:
        return _("It takes a whole number from {low} to {high}.").format(low=low, high=high)
    return _("It takes a number from {low} to {high}.").format(low=low, high=high)


def _limit_text(limit: float) -> str:
    """Spaces part the digits of a long one, since a comma or a point that is typed begins the decimals."""
    return f"{limit:,.0f}".replace(",", " ") if abs(limit) >= 10_000 else number_text(limit)


def number_text(number: float) -> str:
    return numeral(number, ".10g")


def entry_name(document: MapDocument, entry: Place) -> str:
    name = document.value((*entry, "name"))
    return name if isinstance(name, str) and name else document.folder.name if entry == (MOD,) else str(entry[-1])


def place_text(document: MapDocument, place: Place) -> str:
    """Name a place as the forms do, such as "First Steps / Waves 3 / Count"."""
    depth = 1 if place[:1] == (MOD,) else 2
    if len(place) < depth:
        return document.folder.name
    parts = [entry_name(document, place[:depth])]
    for end in range(depth + 1, len(place) + 1):
        key, shape, holder = place[end - 1], shape_at(place[:end]), shape_at(place[: end - 1])
        if isinstance(key, int):
            parts[-1] += f" {key + 1}"
        else:
            parts.append(_(wording_of(shape).label) if shape and holder and holder.kind != "mix" else key)
    return " / ".join(parts)
