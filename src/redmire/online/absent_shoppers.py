"""What the host does in an expedition's shop for players who are gone. It never spends their money."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from redmire.sim.commands import ShopMove
from redmire.sim.modes.rules import expedition_of

if TYPE_CHECKING:
    from redmire.sim.run import Run


def shop_moves(run: Run, gone: Sequence[int], awaited: Collection[int]) -> list[ShopMove]:
    """The `gone` follow the `awaited`: they vote for the site that leads, and are ready once those are."""
    expedition = expedition_of(run.rules)
    if expedition is None or not expedition.in_break:
        return []
    votes = [expedition.vote_of(player) for player in awaited]
    if expedition.routes and votes and None not in votes:
        leading = max(votes, key=votes.count) or 0
        return [ShopMove(player, "route", leading) for player in gone if expedition.vote_of(player) is None]
    if all(map(expedition.is_ready, awaited)):
        return [ShopMove(player, "ready") for player in gone if not expedition.is_ready(player)]
    return []
