"""All that a player is told about one ware, perk or gun: its figures, what it combines with, and what it changes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from msgspec import structs

from redmire.content.powers import Perk, Power, Tag, Trait, Ware
from redmire.content.schema import Weapon
from redmire.game.presentation.builds import Gun, evolution_hint, mounts_of
from redmire.game.presentation.combinations import (
    ComboNote,
    Thing,
    most_telling_first,
    notes_on_gaining,
    notes_on_holding,
)
from redmire.game.presentation.damage_shares import DamageShares
from redmire.render.canvas import Colour
from redmire.sim.dtypes import TIER_GAIN
from redmire.sim.modes.rules import expedition_of
from redmire.sim.preview import Sheet, sheet_of, sheet_without
from redmire.translation import _
from redmire.ui.signs import RARITY_COLOURS, TEAL, level_text, rarity_text, tier_colour
from redmire.ui.wording.stats import Figure, amounts_text, gun_figures, mount_description, power_figures

if TYPE_CHECKING:
    from redmire.sim.run import Run


@dataclass(frozen=True)
class Appraisal:
    thing: Thing
    grade: str  # This names its rarity, tier or level.
    colour: Colour
    tags: list[Tag]
    figures: list[Figure]
    notes: list[ComboNote]
    after: Sheet  # These are the stats with an offer, or without what is owned.
    is_owned: bool
    tier: int = 0
    lack_of_room: str = ""  # This says in a word or two why an offer has no place to go.
    dealt: Sequence[str] = ()  # These lines tell its share of the damage.

    @property
    def description(self) -> str:
        return (
            mount_description(self.thing)
            if self.tier and isinstance(self.thing, Weapon)
            else self.thing.shown_description
        )


class Appraiser:
    """It serves one player for as long as their build stays as it is."""

    def __init__(self, run: Run, player: int, shares: DamageShares | None = None) -> None:
        self._run, self._player, self._shares = run, player, shares
        self.sheet = sheet_of(run, player)
        expedition = expedition_of(run.rules)
        self._shop = expedition.shop if expedition else None

    def offered(self, thing: Thing, tier: int = 0) -> Appraisal:
        run, player = self._run, self._player
        after = sheet_of(run, player, thing)
        notes = notes_on_gaining(run, player, thing, self.sheet, after, lambda bonus: amounts_text(bonus, run.content))
        if isinstance(thing, Weapon):
            return self._offered_gun(thing, tier, notes, after)
        if isinstance(thing, Ware) and self._shop and self._shop.needs_a_free_slot(player, thing):
            notes.insert(0, ComboNote(_("Your pack is full"), "warning"))
            return replace(self._power(thing, notes, after, is_owned=False), lack_of_room=_("Pack full"))
        return self._power(thing, notes, after, is_owned=False)

    def owned(self, power: Power) -> Appraisal:
        run, player = self._run, self._player
        after = sheet_without(run, player, power) if isinstance(power, Ware | Perk) else self.sheet
        shown = self._power(power, notes_on_holding(run, player, power), after, is_owned=True)
        return replace(shown, dealt=self._dealt(power))

    def traits(self, traits: list[Trait]) -> Appraisal:
        """Tell of all of the trooper's traits as one thing, under the trooper's name."""
        trooper, parts = self._run.world.troopers[self._player], [self.owned(trait) for trait in traits]
        description = " ".join(trait.shown_description for trait in traits)
        return replace(
            parts[0],
            thing=structs.replace(traits[0], name=trooper.shown_name, icon=trooper.icon, description=description),
            figures=[figure for part in parts for figure in part.figures],
            notes=most_telling_first(dict.fromkeys(note for part in parts for note in part.notes)),
            dealt=self._dealt(*traits),
        )

    def mount(self, place: int) -> Appraisal:
        run, player = self._run, self._player
        gun, tier = mounts_of(run, player)[place]
        notes = notes_on_holding(run, player, gun, is_mounted=True)
        if self._twin_of(gun, tier, place) is not None:
            notes = [_twin_note(tier), *notes]
        return self._mounted(gun, tier, notes, sheet_without(run, player, place), is_owned=True)

    def in_hand(self, gun: Gun) -> Appraisal:
        from redmire.sim.kernels.core.powers import LEVEL_GAIN  # The kernels are loaded once there is a run.

        notes = notes_on_holding(self._run, self._player, gun.kind)
        if hint := evolution_hint(self._run, self._player, gun):
            notes.append(ComboNote(hint, "advances"))
        strength = self.sheet.stats["damage"] * (1 + LEVEL_GAIN * max(gun.level - 1, 0))
        figures = gun_figures(gun.kind, strength, self._run.content)
        tags, dealt = self._tags(gun.kind), self._dealt(gun.kind)
        return Appraisal(gun.kind, level_text(gun), TEAL, tags, figures, notes, self.sheet, True, dealt=dealt)

    def _dealt(self, *things: Thing) -> list[str]:
        return self._shares.lines(things) if self._shares else []

    def _power(self, power: Power, notes: list[ComboNote], after: Sheet, *, is_owned: bool) -> Appraisal:
        grade, colour = _("TRAIT"), TEAL
        if isinstance(power, Ware | Perk):
            world, player = self._run.world, self._player
            held = (world.ware_counts if isinstance(power, Ware) else world.perk_counts)(player).get(power.id, 0)
            grade, colour = rarity_text(power), RARITY_COLOURS[power.rarity]
            most = self._shop.most_copies(player, power) if self._shop and isinstance(power, Ware) else power.stacks
            if held and max(most, power.stacks) > 1:
                notes = [
                    *notes,
                    ComboNote(_("You have {count} of {most}").format(count=held, most=most), "advances"),
                ]
        figures = power_figures(power, self._run.content, self.sheet.stats["damage"])
        return Appraisal(power, grade, colour, self._tags(power), figures, notes, after, is_owned)

    def _mounted(self, gun: Weapon, tier: int, notes: list[ComboNote], after: Sheet, *, is_owned: bool) -> Appraisal:
        from redmire.sim.kernels.players.mounts import FIRST_TIER_DAMAGE

        stats = self.sheet.stats
        strength = FIRST_TIER_DAMAGE * TIER_GAIN ** (tier - 1) * stats["damage"] * stats["mount_damage"]
        grade, figures = _("TIER {tier} MOUNT").format(tier=tier), gun_figures(gun, strength, self._run.content)
        tags, dealt = self._tags(gun), self._dealt(gun) if is_owned else []
        return Appraisal(gun, grade, tier_colour(tier), tags, figures, notes, after, is_owned, tier, dealt=dealt)

    def _offered_gun(self, gun: Weapon, tier: int, notes: list[ComboNote], after: Sheet) -> Appraisal:
        is_full, lack_of_room = bool(self._shop and self._shop.has_full_mounts(self._player)), ""
        if self._twin_of(gun, tier) is not None:
            at_once = ComboNote(_("Merges with yours into tier {tier}").format(tier=tier + 1), "completes")
            notes = [at_once if is_full else _twin_note(tier), *notes]
        elif is_full:
            notes, lack_of_room = [ComboNote(_("Your mounts are full"), "warning"), *notes], _("Mounts full")
        return replace(self._mounted(gun, tier, notes, after, is_owned=False), lack_of_room=lack_of_room)

    def _twin_of(self, gun: Weapon, tier: int, place: int | None = None) -> int | None:
        return self._shop.twin_of(self._player, gun, tier, besides=place) if self._shop else None

    def _tags(self, thing: Thing) -> list[Tag]:
        return [self._run.content.tags[tag] for tag in thing.tags]


def _twin_note(tier: int) -> ComboNote:
    return ComboNote(_("Can merge with its twin into tier {tier}").format(tier=tier + 1), "completes")
