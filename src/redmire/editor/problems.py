"""Finds every mistake in a map's content, and makes the best content that can be shown in spite of them."""

import copy
from collections.abc import Collection
from typing import Any, NamedTuple

from redmire.content.errors import ContentError, Place
from redmire.content.loader import Layers
from redmire.content.schema import Content
from redmire.editor.toml_edits import value_at
from redmire.mods.bundle import CONTENT_FILE

_MOST_TRIES = 40


class Mistake(NamedTuple):
    place: Place  # It is empty for a mistake in the file as a whole.
    text: str


def examine(base: Layers, tables: dict[str, Any], assets: Collection[str]) -> tuple[Content, list[Mistake]]:
    """The loader stops at its first mistake, so each is cut out in turn. The content lacks what was cut out."""
    problems: list[Mistake] = []
    cuts: list[Place] = []
    left = tables
    for __ in range(_MOST_TRIES):
        try:
            return base.under([(CONTENT_FILE, left)], assets).content, problems
        except ContentError as error:
            place = _before(cuts, error.place)
            if not any(_follows_from(_before(cuts[:count], cut), place, error) for count, cut in enumerate(cuts)):
                problems.append(Mistake(place, error.problem))
            holders = (error.place[:depth] for depth in range(len(error.place), 1, -1))
            if not (cut := next((each for each in holders if value_at(left, each) is not None), None)):
                break
            left = left if cuts else copy.deepcopy(tables)
            del value_at(left, cut[:-1])[cut[-1]]
            cuts.append(cut)
    return base.content, problems


def _before(cuts: list[Place], place: Place) -> Place:
    """Return where a value was before the cuts, since cutting an item out of a list moves the later ones."""
    for *holder, position in reversed(cuts):
        depth = len(holder)
        own = place[depth] if len(place) > depth and list(place[:depth]) == holder else None
        if isinstance(own, int) and isinstance(position, int) and own >= position:
            place = (*holder, own + 1, *place[depth + 1 :])
    return place


def _follows_from(cut: Place, place: Place, error: ContentError) -> bool:
    if place[: len(cut)] == cut or (place == cut[:-1] and isinstance(cut[-1], int)):
        return True
    return len(cut) == 2 and f"there is no {cut[1]!r} among the {cut[0]}" in error.problem
