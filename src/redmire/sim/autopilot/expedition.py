"""The autopilot's shopping in an expedition: nothing, at random, or towards the tags of a build."""

from typing import Literal, TypeAlias

from redmire.content.expedition import BuildPlan
from redmire.content.powers import Ware
from redmire.content.schema import Weapon
from redmire.sim.commands import RunCommand, ShopMove
from redmire.sim.dtypes import MAX_MOUNTS
from redmire.sim.landscape import Dice
from redmire.sim.modes.expedition import ExpeditionRules
from redmire.sim.modes.expedition_shop import Offer
from redmire.sim.modes.rules import expedition_of
from redmire.sim.run import Run

Buying: TypeAlias = BuildPlan | Literal["none", "random"]

TICKS_A_MOVE = 4
MOST_REROLLS = 6
WORTH_BUYING, WORTH_LOCKING = 1.0, 3.0
_RARITY = {"common": 0.0, "rare": 0.5, "legendary": 1.0}


def next_moves(run: Run, buying: Buying) -> list[RunCommand]:
    """Return one move for each player who is still shopping. After a win it retires."""
    expedition = expedition_of(run.rules)
    if expedition is None or run.ticks % TICKS_A_MOVE:
        return []
    if expedition.is_at_the_ending:
        return [ShopMove(0, "retire")]
    waiting = [player for player in range(run.header.players) if not expedition.is_ready(player)]
    return [_next_move(run, expedition, player, buying) for player in waiting]


def liking(tags: tuple[str, ...], plan: BuildPlan) -> float:
    """The plan's first tag counts 3, and each other one 1."""
    return sum(3 if tag == plan.tags[0] else 1 for tag in tags if tag in plan.tags)


def _next_move(run: Run, expedition: ExpeditionRules, player: int, buying: Buying) -> ShopMove:
    dice = Dice(f"{run.header.seed} pilot {player} {expedition.number} {expedition.shop.money(player)}")
    if expedition.routes and expedition.vote_of(player) is None:
        if isinstance(buying, BuildPlan):
            worths = [liking((site.tag,), buying) if site.tag else 0.5 for site in expedition.routes]
            return ShopMove(player, "route", worths.index(max(worths)))
        return ShopMove(player, "route", dice.below(len(expedition.routes)))
    moves = [ShopMove(player, "merge", slot) for slot in range(MAX_MOUNTS)] if _has_full_mounts(run, player) else []
    if buying == "random":
        buys = [ShopMove(player, "buy", slot) for slot in range(len(expedition.shop.offers(player)))]
        moves += [buys.pop(dice.below(len(buys))) for _ in range(len(buys))]
        moves += (
            [ShopMove(player, "reroll")]
            if expedition.shop.money(player) > 5 * expedition.shop.reroll_price(player)
            else []
        )
    elif isinstance(buying, BuildPlan):
        moves += _moves_towards(run, expedition, player, buying)
    return next((move for move in moves if not expedition.refusal(move)), ShopMove(player, "ready"))


def _moves_towards(run: Run, expedition: ExpeditionRules, player: int, plan: BuildPlan) -> list[ShopMove]:
    """List what it would like to do, the best first."""
    shop, moves = expedition.shop, []
    offers = [(slot, offer) for slot, offer in enumerate(shop.offers(player)) if offer]
    worths = {slot: _worth(run, player, offer, plan) for slot, offer in offers}
    for slot, offer in sorted(offers, key=lambda pair: -worths[pair[0]]):
        if worths[slot] < WORTH_BUYING:
            break
        moves.append(ShopMove(player, "buy", slot))
        if offer.price > shop.money(player):
            if worths[slot] >= WORTH_LOCKING and not offer.locked:
                moves.append(ShopMove(player, "lock", slot))
        elif isinstance(offer.item, Weapon) and (weakest := _gun_to_replace(run, player, offer, plan)) is not None:
            moves.append(ShopMove(player, "sell_gun", weakest))
        elif offer.locked:
            moves.append(ShopMove(player, "lock", slot))
    is_saving = any(offer.locked for _, offer in offers)
    can_afford_more = shop.money(player) > 4 * shop.reroll_price(player)
    if shop.rerolls(player) < MOST_REROLLS and can_afford_more and not is_saving:
        moves.append(ShopMove(player, "reroll"))
    return moves


def _worth(run: Run, player: int, offer: Offer, plan: BuildPlan) -> float:
    item = offer.item
    if isinstance(item, Ware):
        is_for_all = not item.tags
        return (1.0 if is_for_all else liking(item.tags, plan)) + _RARITY[item.rarity] * (liking(item.tags, plan) > 0)
    is_needed = len(run.world.mounts(player)) < 2  # At first any gun is better than none.
    return max(liking(item.tags, plan) + 0.25 * offer.tier * (liking(item.tags, plan) > 0), 1.5 * is_needed)


def _gun_to_replace(run: Run, player: int, offer: Offer, plan: BuildPlan) -> int | None:
    def worth(tags: tuple[str, ...], tier: int) -> float:
        return liking(tags, plan) + 1.1 * tier

    mounts = run.world.mounts(player)[["weapon", "tier"]].tolist()
    worths = [worth(run.world.weapon_kinds[weapon].tags, tier) for weapon, tier in mounts]
    is_better = _has_full_mounts(run, player) and min(worths) < worth(offer.item.tags, offer.tier)
    return worths.index(min(worths)) if is_better else None


def _has_full_mounts(run: Run, player: int) -> bool:
    return len(run.world.mounts(player)) == MAX_MOUNTS
