"""An expedition's shop. Each player has four offers of wares and mounted guns.

Offers follow from the seed, the wave, the rerolls and what the player holds, and never from the fight's generator.
"""

import bisect
import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from redmire.content.expedition import Expedition, Site
from redmire.content.powers import Ware
from redmire.content.schema import MAX_ENTRIES, MAX_PLAYERS, Content, Weapon
from redmire.sim.commands import ShopMove
from redmire.sim.dtypes import MAX_TIER, PickupKind, Records, record_type
from redmire.sim.header import RunHeader
from redmire.sim.kernels import steps as kernels
from redmire.sim.kinds import Stat
from redmire.sim.landscape import Dice
from redmire.sim.modes.choice import require
from redmire.sim.world import World
from redmire.translation import N_

OFFER_COUNT = 4
EMPTY, WARE, GUN = range(3)
GUN_PERCENT, UNARMED_GUN_PERCENT = 22, 45  # This many of a hundred offers are guns, with full mounts and without.
TAG_FAVOUR, MOST_FAVOURED = 0.4, 6  # Each thing held with a tag adds this to the weight of an offer with that tag.
_EARLY_PRIZES, _LATE_PRIZES = ("rare", "common", "legendary"), ("legendary", "rare", "common")
SITE_FAVOUR, TWIN_FAVOUR, COPY_FAVOUR, NO_ROOM_FAVOUR = 3.0, 6.0, 1.5, 0.6
TIER_WAVES = 8  # Guns of the next tier are offered after each so many waves,
TIER_PRICE = 1.6  # and at so many times the price.
MOST_COPIES = 100
UPGRADES_FROM = 6

OFFER = record_type(kind="i8", index="i8", tier="i8", price="i8", locked="?")
VISIT = record_type(wave="i8", rerolls="i8")  # This is the wave after which a player's offers were drawn.
PRIZES = record_type(
    waves=("i4", MAX_ENTRIES),  # For each ware, this is the wave after which a site first gave it, or 0.
    latest="i4",  # This is the ware that the latest site gave, counted from 1, or 0.
)

ItemT = TypeVar("ItemT")


class Offer(NamedTuple):
    item: Ware | Weapon
    tier: int  # This is 0 for a ware.
    price: int
    locked: bool


class Shop:
    def __init__(self, worlds: Records, world: World, header: RunHeader, content: Content, plan: Expedition) -> None:
        self._worlds, self._world, self._header, self._plan = worlds, world, header, plan
        self._tags, self._wares = list(content.tags), list(content.wares)
        self._weapons = list(content.weapons)
        unlocked = content.wares if header.unlocked_wares is None else header.unlocked_wares
        self._on_sale = sorted({self._wares.index(require(ware, content.wares, "ware")) for ware in unlocked})
        self.memory = {"offers": np.zeros(MAX_PLAYERS * OFFER_COUNT, OFFER), "visits": np.zeros(MAX_PLAYERS, VISIT)}
        self._offers, self._visits = self.memory["offers"].reshape(MAX_PLAYERS, OFFER_COUNT), self.memory["visits"]
        self.memory["prizes"] = np.zeros(MAX_PLAYERS, PRIZES)
        self._prize_waves = self.memory["prizes"]["waves"]
        self._latest_prizes = self.memory["prizes"]["latest"]

    def money(self, player: int) -> int:
        return int(self._world.players["money"][player] + 1e-6)

    def ware_slots(self, player: int) -> int:
        return max(int(min(self._plan.ware_slots * self._stat(player, Stat.WARE_SLOTS), MAX_ENTRIES) + 0.5), 1)

    def most_copies(self, player: int, ware: Ware) -> int:
        """It is rounded down, so that a small gain does not double a ware that comes singly."""
        return max(int(min(ware.stacks * self._stat(player, Stat.WARE_COPIES), MOST_COPIES) + 1e-6), 1)

    def has_full_mounts(self, player: int) -> bool:
        return len(self._world.mounts(player)) >= self._world.mount_slots(player)

    def pack(self, player: int) -> list[tuple[Ware, int]]:
        """Return the wares with their counts. Sites' prizes come last, since it is they that overfill a pack."""
        held = {self._wares.index(ware): count for ware, count in self._world.ware_counts(player).items()}
        order = sorted(held, key=lambda ware: self._prize_waves[player, ware])
        return [(self._world.ware_kinds[ware], held[ware]) for ware in order]

    def offers(self, player: int) -> list[Offer | None]:
        """A slot is None once its offer has been bought."""
        world, offers = self._world, []
        for kind, index, tier, price, locked in self._offers[player].tolist():
            items: Sequence[Ware | Weapon] = world.ware_kinds if kind == WARE else world.weapon_kinds
            offers.append(Offer(items[index % len(items)], tier, price, locked) if kind and items else None)
        return offers

    def rerolls(self, player: int) -> int:
        """Count this player's rerolls since the wave."""
        return int(self._visits[player]["rerolls"])

    def reroll_price(self, player: int) -> int:
        """It rises with the wave and with each reroll that is paid for. With every offer bought, it is free."""
        paid = self.rerolls(player) - int(self._stat(player, Stat.FREE_REROLLS))
        if paid < 0 or not self._offers[player]["kind"].any():
            return 0
        return self._price(player, self._plan.reroll_price * (1 + paid / 2) * self._stat(player, Stat.REROLL_PRICES))

    def refund(self, move: ShopMove) -> int:
        """Return what a move that sells something would pay."""
        share = min(self._plan.refund * self._stat(move.player, Stat.REFUNDS), 1)
        if move.move == "sell_gun":
            return int(self._world.mounts(move.player)[move.slot]["paid"] * share)
        ware = self._world.ware_kinds[self._wares.index(move.ware or "")]
        return int(self._price(move.player, ware.price) * share)

    def twin_of(self, player: int, weapon: Weapon, tier: int, *, besides: int | None = None) -> int | None:
        """Return the place of a mounted gun that such a gun can merge with. An evolved gun is of its origin's kind."""
        for place, (index, own_tier) in enumerate(self._world.mounts(player)[["weapon", "tier"]].tolist()):
            is_alike = _origin(self._world.weapon_kinds[index]) == _origin(weapon)
            if is_alike and own_tier == tier < MAX_TIER and place != besides:
                return place
        return None

    def needs_a_free_slot(self, player: int, ware: Ware) -> bool:
        """Whether the pack is full, and has no copy that this ware could join."""
        held = self._world.ware_counts(player)
        return len(held) >= self.ware_slots(player) and ware.id not in held

    def sale_of(self, player: int, item: str) -> ShopMove:
        """Return the move that sells a ware, or else that kind's lowest gun. Raises ValueError if there is neither."""
        if item in self._world.ware_counts(player):
            return ShopMove(player, "sell", ware=item)
        if not (places := self._places_of(player, item)):
            raise ValueError(f'You have no ware or mounted gun called "{item[:40]}"')
        return ShopMove(player, "sell_gun", places[0])

    def merge_of(self, player: int, gun: str) -> ShopMove:
        """Return the move that merges that kind's lowest pair. Raises ValueError if no such gun is mounted."""
        if not (places := self._places_of(player, gun)):
            raise ValueError(f'You have no mounted gun called "{gun[:40]}"')
        paired = [place for place in places if self._twin_of_mount(player, place) is not None]
        return ShopMove(player, "merge", (paired or places)[0])

    def refusal(self, move: ShopMove) -> str:
        player, mounts = move.player, self._world.mounts(move.player)
        if move.move == "reroll":
            if self._offers[player]["locked"].all():
                return N_("Every offer is locked")
            return N_("Not enough money") if self.reroll_price(player) > self.money(player) else ""
        if move.move == "sell":
            return "" if move.ware in self._world.ware_counts(player) else N_("You have no such ware")
        if move.move in ("sell_gun", "merge"):
            if move.slot >= len(mounts):
                return N_("You have no such mounted gun")
            is_single = move.move == "merge" and self._twin_of_mount(player, move.slot) is None
            return N_("Merging takes two guns of one kind and tier, below the highest") if is_single else ""
        if (offer := self.offers(player)[move.slot]) is None:
            return N_("That offer has been bought")
        return self._refusal_to_sell(player, offer) if move.move == "buy" else ""

    def carry_out(self, move: ShopMove, site: Site | None) -> None:
        """Make a move that has no `refusal`."""
        player, record = move.player, self._world.players[move.player]
        match move.move:
            case "buy":
                self._buy(player, move.slot)
            case "lock":
                self._offers[player]["locked"][move.slot] ^= True
            case "reroll":
                record["money"] = max(record["money"] - self.reroll_price(player), 0)
                self._visits[player]["rerolls"] += 1
                self._draw_offers(player, site)
            case "sell":
                record["money"] += self.refund(move)
                power = self._world.first_ware + self._wares.index(move.ware or "")
                record["stacks"][power] -= 1
                record["counts"][power] *= record["stacks"][power] > 0
                self._prize_waves[player, power - self._world.first_ware] *= record["stacks"][power] > 0
            case "sell_gun":
                record["money"] += self.refund(move)
                self._take_off(player, move.slot)
            case "merge":
                mounts, twin = self._world.mounts(player), self._twin_of_mount(player, move.slot)
                assert twin is not None
                self._merge_into(mounts[move.slot], int(mounts[twin]["weapon"]), int(mounts[twin]["paid"]))
                self._take_off(player, twin)

    def stock(self, wave: int, site: Site | None) -> None:
        """Draw the offers of every player who has none for this visit yet."""
        for player in range(self._header.players):
            if self._visits[player]["wave"] != wave:
                self._visits[player] = wave, 0
                self._draw_offers(player, site)

    def prize_of(self, player: int, site: Site) -> Ware | None:
        """Return the ware that going there now would give. It may be one that the shop does not sell yet."""
        return self._prize_after(int(self._visits[player]["wave"]), player, site)

    def later_prize_of(self, player: int, site: Site) -> tuple[int, Ware] | None:
        """While prizes are not yet legendary, return the wave after which they are, and this site's ware then."""
        wave = math.ceil(self._plan.legendary_from / self._plan.route_every) * self._plan.route_every
        prize = self._prize_after(wave, player, site) if self._visits[player]["wave"] < wave else None
        return (wave, prize) if prize and prize.rarity == "legendary" else None

    def give_prize(self, player: int, site: Site) -> None:
        """It needs no free slot."""
        self._latest_prizes[player] = 0
        if prize := self.prize_of(player, site):
            ware = self._wares.index(prize.id)
            self._latest_prizes[player] = ware + 1
            if prize.id not in self._world.ware_counts(player):
                self._prize_waves[player, ware] = self._visits[player]["wave"]
            self._give(player, ware)

    def latest_prize(self, player: int) -> Ware | None:
        """Return the ware that the latest site gave, if it gave one."""
        number = int(self._latest_prizes[player])
        return self._world.ware_kinds[number - 1] if number else None

    def status(self, player: int, *, is_open: bool) -> dict[str, Any]:
        def fields(offer: Offer) -> dict[str, Any]:
            kind = "gun" if offer.tier else "ware"
            return {"id": offer.item.id, "kind": kind, "tier": offer.tier, "price": offer.price, "locked": offer.locked}

        world, mounts = self._world, self._world.mounts(player)[["weapon", "tier"]].tolist()
        return {
            "money": self.money(player),
            "offers": [offer and fields(offer) for offer in self.offers(player)] if is_open else [],
            "reroll_price": self.reroll_price(player) if is_open else None,
            "ware_slots": self.ware_slots(player),
            "mount_slots": world.mount_slots(player),
            "wares": world.ware_counts(player),
            "guns": [{"id": world.weapon_kinds[weapon].id, "tier": tier} for weapon, tier in mounts],
            "tags": {
                tag: int(count) for tag, count in zip(self._tags, world.players["tags"][player], strict=False) if count
            },
        }

    def limits(self) -> dict[str, tuple[float, float]]:
        return {
            "offers.kind": (EMPTY, GUN),
            "offers.tier": (0, MAX_TIER),
            "offers.price": (0, 1e9),
            "prizes.latest": (0, len(self._wares)),
        }

    def _prize_after(self, wave: int, player: int, site: Site) -> Ware | None:
        held = self._world.ware_counts(player)
        fitting = [ware for ware in self._world.ware_kinds if site.tag in ware.tags]
        # They are shuffled before they are sifted, so that a purchase changes the prize only by filling its stack.
        drawn = Dice(f"{self._header.seed} prize {wave} {site.id}").shuffled(fitting)
        rarities = _LATE_PRIZES if wave >= self._plan.legendary_from else _EARLY_PRIZES
        wanted = (ware for ware in drawn if held.get(ware.id, 0) < self.most_copies(player, ware))
        return min(wanted, key=lambda ware: rarities.index(ware.rarity), default=None)

    def _stat(self, player: int, stat: int) -> float:
        return float(self._world.players["stats"][player, stat])

    def _price(self, player: int, base: float) -> int:
        growth = 1 + self._plan.price_growth * (int(self._visits[player]["wave"]) - 1)
        return int(min(base * growth * self._stat(player, Stat.PRICES) + 0.5, 1e9))

    def _refusal_to_sell(self, player: int, offer: Offer) -> str:
        if isinstance(offer.item, Ware):
            if self._world.ware_counts(player).get(offer.item.id, 0) >= self.most_copies(player, offer.item):
                return N_("You cannot carry more of these")
            if self.needs_a_free_slot(player, offer.item):
                return N_("Your pack is full: sell a ware first")
        elif self.has_full_mounts(player) and self.twin_of(player, offer.item, offer.tier) is None:
            return N_("Your mounts are full: sell or merge a gun first")
        return N_("Not enough money") if offer.price > self.money(player) else ""

    def _buy(self, player: int, slot: int) -> None:
        record, offer = self._world.players[player], self.offers(player)[slot]
        assert offer
        record["money"] = max(record["money"] - offer.price, 0)
        self._offers[player][slot] = 0
        if isinstance(offer.item, Ware):
            self._give(player, self._wares.index(offer.item.id))
            return
        weapon = self._weapons.index(offer.item.id)
        if self.has_full_mounts(player):
            twin = self.twin_of(player, offer.item, offer.tier)
            self._merge_into(record["mounts"][twin], weapon, offer.price)
        else:
            record["mounts"][record["mount_count"]] = 0
            mount = record["mounts"][record["mount_count"]]
            mount["weapon"], mount["tier"], mount["paid"], mount["facing_x"] = (
                weapon,
                max(offer.tier, 1),
                offer.price,
                1,
            )
            record["mount_count"] += 1

    def _give(self, player: int, ware: int) -> None:
        """Health that a ware adds comes filled."""
        record = self._world.players[player]
        before = float(record["max_health"])
        kernels.give(self._worlds, player, int(PickupKind.BONUS), self._world.first_ware + ware)
        kernels.add_up_stats(self._worlds, player)
        record["health"] += max(float(record["max_health"]) - before, 0)

    def _places_of(self, player: int, gun: str) -> list[int]:
        mounts = self._world.mounts(player)
        places = np.argsort(mounts["tier"], kind="stable").tolist()
        return [place for place in places if self._world.weapon_kinds[mounts[place]["weapon"]].id == gun]

    def _twin_of_mount(self, player: int, place: int) -> int | None:
        mount = self._world.mounts(player)[place]
        return self.twin_of(player, self._world.weapon_kinds[mount["weapon"]], int(mount["tier"]), besides=place)

    def _merge_into(self, mount: Any, weapon: int, paid: int) -> None:
        mount["tier"], mount["paid"] = mount["tier"] + 1, min(int(mount["paid"]) + paid, 2**31 - 1)
        if self._world.weapon_kinds[weapon].evolves:
            mount["weapon"] = weapon

    def _take_off(self, player: int, place: int) -> None:
        mounts = self._world.mounts(player)
        mounts[place:-1] = mounts[place + 1 :].copy()
        self._world.players["mount_count"][player] -= 1

    def _wares_for(self, player: int) -> list[int]:
        stacks = self._world.players["stacks"][player, self._world.first_ware :]
        kinds = self._world.ware_kinds
        return [ware for ware in self._on_sale if stacks[ware] < self.most_copies(player, kinds[ware])]

    def _guns_for(self, player: int, tier: int) -> list[int]:
        """No gun is offered that could only replace one of a higher tier."""
        tiers = self._world.mounts(player)["tier"].tolist()
        if self.has_full_mounts(player) and min(tiers, default=MAX_TIER) > tier:
            return []
        return [gun for gun in range(len(self._weapons)) if self._world.weapon_kinds[gun].price]

    def _draw_offers(self, player: int, site: Site | None) -> None:
        """Fill every slot that is not locked. No thing is offered twice at once."""
        wave, rerolls = self._visits[player].tolist()
        dice, offers, world = (
            Dice(f"{self._header.seed} shop {player} {wave} {rerolls}"),
            self._offers[player],
            self._world,
        )
        offers[~offers["locked"]] = 0
        if wave >= UPGRADES_FROM and rerolls % 2 == 0 and offers[-1]["kind"] == EMPTY:
            self._draw_upgrade(player, dice)
        for slot in np.flatnonzero(offers["kind"] == EMPTY).tolist():
            shown = offers[["kind", "index"]].tolist()
            wares = [ware for ware in self._wares_for(player) if (WARE, ware) not in shown]
            tier = min(1 + (wave + dice.below(TIER_WAVES - 2)) // TIER_WAVES, MAX_TIER - 1)
            guns = [gun for gun in self._guns_for(player, tier) if (GUN, gun) not in shown]
            percent = GUN_PERCENT if self.has_full_mounts(player) else UNARMED_GUN_PERCENT
            if guns and (dice.below(100) < percent or not wares):
                gun = _weighted(dice, guns, [self._gun_weight(player, world.weapon_kinds[gun], site) for gun in guns])
                offers[slot] = GUN, gun, tier, self._gun_price(player, gun, tier), False
            elif wares:
                weights = [self._ware_weight(player, world.ware_kinds[ware], site, wave) for ware in wares]
                ware = _weighted(dice, wares, weights)
                offers[slot] = WARE, ware, 0, self._price(player, world.ware_kinds[ware].price), False

    def _draw_upgrade(self, player: int, dice: Dice) -> None:
        """Fill the last slot with the twin of a mounted gun, if one can merge, so that a late shop has a use."""
        world, offers = self._world, self._offers[player]
        shown = offers[["kind", "index"]].tolist()
        twins = [
            (self._weapons.index(_origin(world.weapon_kinds[weapon])), tier)
            for weapon, tier in world.mounts(player)[["weapon", "tier"]].tolist()
            if tier < MAX_TIER
        ]
        if twins := [(gun, tier) for gun, tier in twins if (GUN, gun) not in shown]:
            gun, tier = twins[dice.below(len(twins))]
            offers[-1] = GUN, gun, tier, self._gun_price(player, gun, tier), False

    def _gun_price(self, player: int, gun: int, tier: int) -> int:
        base = self._world.weapon_kinds[gun].price * math.prod([TIER_PRICE] * (tier - 1))
        return self._price(player, base * self._stat(player, Stat.GUN_PRICES))

    def _favour(self, player: int, tags: Sequence[str], site: Site | None) -> float:
        held = max((int(self._world.players["tags"][player, self._tags.index(tag)]) for tag in tags), default=1)
        return (1 + TAG_FAVOUR * min(held, MOST_FAVOURED)) * (SITE_FAVOUR if site and site.tag in tags else 1)

    def _gun_weight(self, player: int, gun: Weapon, site: Site | None) -> float:
        owned = {_origin(self._world.weapon_kinds[index]) for index in self._world.mounts(player)["weapon"].tolist()}
        return self._favour(player, gun.tags, site) * (TWIN_FAVOUR if gun.id in owned else 1)

    def _ware_weight(self, player: int, ware: Ware, site: Site | None, wave: int) -> float:
        """Rare things come more often as the waves go by."""
        luck = self._stat(player, Stat.LUCK)
        chance = {"common": 1.0, "rare": min(0.12 * wave, 1) * luck, "legendary": min(0.04 * (wave - 1), 0.6) * luck}
        is_held = self._world.players["stacks"][player, self._world.first_ware + self._wares.index(ware.id)] > 0
        room = COPY_FAVOUR if is_held else NO_ROOM_FAVOUR if self.needs_a_free_slot(player, ware) else 1
        return self._favour(player, ware.tags, site) * chance[ware.rarity] * room


def _origin(weapon: Weapon) -> str:
    return weapon.evolves.weapon if weapon.evolves else weapon.id


def _weighted(dice: Dice, items: Sequence[ItemT], weights: Sequence[float]) -> ItemT:
    thresholds = list(itertools.accumulate(1 + int(1000 * weight) for weight in weights))
    return items[bisect.bisect(thresholds, dice.below(thresholds[-1]))]
