"""The autopilot's shopping in an expedition: nothing, at random, or towards the tags of a build."""

from typing import Literal, TypeAlias

from redmire.content.expedition import BuildPlan
from redmire.content.powers import Ware
from redmire.sim.commands import RunCommand, ShopMove
from redmire.sim.landscape import Dice
from redmire.sim.modes.expedition import ExpeditionRules
from redmire.sim.modes.expedition_shop import Offer
from redmire.sim.modes.rules import expedition_of
from redmire.sim.run import Run

Buying: TypeAlias = BuildPlan | Literal["none", "random"]

TICKS_A_MOVE = 4
FEWEST_GUNS = 2  # With fewer, any gun will do.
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
    is_full = expedition.shop.has_full_mounts(player)
    moves = [ShopMove(player, "merge", slot) for slot in range(len(run.world.mounts(player)))] if is_full else []
    if buying == "random":
        buys = [ShopMove(player, "buy", slot) for slot in range(len(expedition.shop.offers(player)))]
        moves += dice.shuffled(buys)
    elif isinstance(buying, BuildPlan):
        moves += _moves_towards(run, expedition, player, buying)
    return next((move for move in moves if not expedition.refusal(move)), ShopMove(player, "ready"))


def _moves_towards(run: Run, expedition: ExpeditionRules, player: int, plan: BuildPlan) -> list[ShopMove]:
    """List what it would like to do, the best first."""
    shop, moves = expedition.shop, []
    offers = [(slot, offer) for slot, offer in enumerate(shop.offers(player)) if offer]
    for slot, offer in sorted(offers, key=lambda pair: -_worth(run, player, pair[1], plan)):
        worth, buy = _worth(run, player, offer, plan), ShopMove(player, "buy", slot)
        if worth < WORTH_BUYING:
            break
        if offer.price > shop.money(player):
            is_within_reach = offer.price < shop.money(player) + expedition.wave.plan.bounty / 2
            if isinstance(offer.item, Ware) and worth >= WORTH_LOCKING and is_within_reach and not offer.locked:
                moves.append(ShopMove(player, "lock", slot))
            continue
        moves += [buy, *_making_room(run, expedition, player, offer, plan)]
        moves += [ShopMove(player, "lock", slot)] * offer.locked
    is_saving = any(offer.locked for _, offer in offers)
    can_afford_more = shop.money(player) > 4 * shop.reroll_price(player) + 2 * expedition.number
    return moves + [ShopMove(player, "reroll")] * (can_afford_more and not is_saving)


def _worth(run: Run, player: int, offer: Offer, plan: BuildPlan) -> float:
    if isinstance(offer.item, Ware):
        return _ware_worth(offer.item, plan)
    if len(run.world.mounts(player)) < min(FEWEST_GUNS, run.world.mount_slots(player)):
        return max(liking(offer.item.tags, plan), 1.5)
    return liking(offer.item.tags, plan) - 0.5


def _ware_worth(ware: Ware, plan: BuildPlan) -> float:
    """A ware without tags suits any build."""
    suits = liking(ware.tags, plan) if ware.tags else 1.2
    return suits + _RARITY[ware.rarity] if suits else 0


def _making_room(run: Run, expedition: ExpeditionRules, player: int, offer: Offer, plan: BuildPlan) -> list[ShopMove]:
    """Return the sale of its worst ware or gun, if the offer needs the place and is clearly better."""
    if isinstance(offer.item, Ware):
        if not expedition.shop.needs_a_free_slot(player, offer.item):
            return []
        held = run.world.ware_counts(player)
        worths = {ware: _ware_worth(run.content.wares[ware], plan) * count for ware, count in held.items()}
        worst = min(worths, key=worths.__getitem__)
        return [ShopMove(player, "sell", ware=worst)] * (worths[worst] + 1 < _ware_worth(offer.item, plan))
    mounts = run.world.mounts(player)[["weapon", "tier"]].tolist()
    guns = [liking(run.world.weapon_kinds[weapon].tags, plan) + tier for weapon, tier in mounts]
    if not expedition.shop.has_full_mounts(player) or min(guns) + 1 >= liking(offer.item.tags, plan) + offer.tier:
        return []
    return [ShopMove(player, "sell_gun", guns.index(min(guns)))]
