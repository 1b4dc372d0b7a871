"""What a ware, perk or gun combines with in a player's build. It is all read from the content's fields.

A thing may supply an ingredient (fire, blasts, allies), need one for its trigger or its scaling, or strengthen one.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from redmire.content.choices import Trooper
from redmire.content.mechanisms import Effect, Stats
from redmire.content.powers import Perk, Power, Tag, Trait
from redmire.content.schema import Content, Weapon
from redmire.game.presentation.builds import evolution_by, guns_of, mounts_of
from redmire.languages.formats import with_commas
from redmire.translation import N_, _

if TYPE_CHECKING:
    from redmire.sim.preview import Sheet
    from redmire.sim.run import Run

Thing = Power | Weapon

_INGREDIENTS = {
    "burning": N_("fire"),
    "chilled": N_("chill"),
    "shocked": N_("shock"),
    "poisoned": N_("poison"),
    "bleeding": N_("bleeding"),
    "blast": N_("damaging blasts"),
    "area": N_("blasts"),
    "arcs": N_("lightning"),
    "critical": N_("critical hits"),
    "dodge": N_("dodges"),
    "allies": N_("allies or mounted guns"),
    "ally_guns": N_("armed allies"),
    "mounts": N_("mounted guns"),
    "speed": N_("extra speed"),
    "max_health": N_("extra health"),
}
# Each of these maps a field to an ingredient. Stats, weapons and effects share the names of the first.
_INFLICTING = {
    "burn": "burning", "chill": "chilled", "blast_chill": "chilled", "shock": "shocked", "poison": "poisoned",
    "bleed": "bleeding", "critical": "critical", "dodge": "dodge", "arcs": "arcs",
}  # fmt: skip
_STRENGTHENING = {
    "burn_damage": "burning", "chilled_damage": "chilled", "shocked_damage": "shocked", "poison_damage": "poisoned",
    "bleed_damage": "bleeding", "blast_damage": "blast", "blast_radius": "area", "arc_damage": "arcs",
    "critical_damage": "critical", "mount_damage": "mounts", "ally_damage": "ally_guns",
}  # fmt: skip
_MOST_NAMED = 3
_LONGEST_SET = 12  # This is as far as a set that grows without end is shown.
_DEEPEST = 4  # A gun's impact may fire that same gun.


class ComboNote(NamedTuple):
    text: str
    kind: Literal["warning", "completes", "combines", "advances"]
    brief: str = ""  # This stands in for a text that has no room.

    @property
    def is_urgent(self) -> bool:
        return self.kind in ("warning", "completes")


class SetProgress(NamedTuple):
    tag: Tag
    held: int
    bonuses: list[Trait]  # The one that takes the fewest things comes first.

    @property
    def most(self) -> int:
        """The number of things beyond which the set gives nothing more."""
        growing = [bonus for bonus in self.bonuses if bonus.per == "tag" and self.tag.id in bonus.tags[:1]]
        ends = [min(math.ceil(bonus.beyond + bonus.step * bonus.most), _LONGEST_SET) for bonus in growing]
        return max([*ends, *(bonus.count for bonus in self.bonuses)], default=0)


class _Part(NamedTuple):
    name: str
    supplies: frozenset[str] = frozenset()
    triggered: frozenset[str] = frozenset()  # It supplies these only once its needs are met.
    needs: frozenset[str] = frozenset()
    strengthens: frozenset[str] = frozenset()


def set_progress(content: Content, tag: str, held: int) -> SetProgress:
    bonuses = sorted((trait for trait in content.traits.values() if trait.tag == tag), key=lambda trait: trait.count)
    return SetProgress(content.tags[tag], held, bonuses)


def sets_of(content: Content, sheet: Sheet) -> list[SetProgress]:
    """The sets that are furthest along come first."""
    return [set_progress(content, tag, sheet.tags[tag]) for tag in sorted(sheet.tags, key=lambda tag: -sheet.tags[tag])]


def notes_on_gaining(
    run: Run, player: int, thing: Thing, before: Sheet, after: Sheet, amounts: Callable[[Trait], str]
) -> list[ComboNote]:
    """The most telling notes come first. A weapon is gained as a mounted gun. `amounts` words a set bonus's stats."""
    gained = [trait for trait in after.traits if trait not in before.traits]
    notes = [*_evolutions(run, player, thing), *_set_notes(run.content, before, after, amounts)]
    notes += _links(run, player, thing, gained, is_mounted=True)
    return most_telling_first(notes)


def most_telling_first(notes: Iterable[ComboNote]) -> list[ComboNote]:
    order = ("warning", "completes", "combines", "advances")
    return sorted(notes, key=lambda note: order.index(note.kind))


def notes_on_holding(run: Run, player: int, thing: Thing, *, is_mounted: bool = False) -> list[ComboNote]:
    evolutions = _evolutions(run, player, thing) if is_mounted else ()
    return [*_links(run, player, thing, [], is_mounted=is_mounted), *evolutions]


def _links(run: Run, player: int, thing: Thing, gained: Sequence[Trait], *, is_mounted: bool) -> Iterator[ComboNote]:
    own = _part_of(thing, run.content, is_mounted=is_mounted)
    others = [*_held_parts(run, player), *(_part_of(trait, run.content) for trait in gained)]
    others = [part for part in others if part.name != own.name]
    on_hand = _on_hand([own, *others], _supplied_by_stats(run.mode.stats))

    def supplying(ingredients: frozenset[str]) -> list[_Part]:
        return [part for part in others if _supplied(part, on_hand) & ingredients]

    lacking = own.needs - on_hand if own.strengthens & on_hand else (own.needs | own.strengthens) - on_hand
    if lacking:
        needs = with_commas(_(name) for ingredient, name in _INGREDIENTS.items() if ingredient in lacking)
        yield ComboNote(_("Nothing of yours supplies: {needs}").format(needs=needs), "warning")
    supplies = _supplied(own, on_hand)
    if parts := supplying(own.needs):
        yield ComboNote(_("Is fed by {things}").format(things=_names(parts)), "combines")
    if parts := [part for part in others if part.needs & supplies]:
        yield ComboNote(_("Feeds {things}").format(things=_names(parts)), "combines")
    if parts := supplying(own.strengthens):
        yield ComboNote(_("Boosts {things}").format(things=_names(parts)), "combines")
    if parts := [part for part in others if part.strengthens & supplies]:
        yield ComboNote(_("Is boosted by {things}").format(things=_names(parts)), "combines")


def _set_notes(content: Content, before: Sheet, after: Sheet, amounts: Callable[[Trait], str]) -> Iterator[ComboNote]:
    for progress in sets_of(content, after):
        (tag, held, bonuses), had = progress, before.tags.get(progress.tag.id, 0)
        if held <= had or had >= progress.most:
            continue
        bonus = next((each for each in bonuses if each.count > had), None)
        if bonus and bonus.count <= held:
            if bonus.effect or not amounts(bonus):
                text = _("Completes {tag} {count}: {bonus}").format(
                    tag=tag.shown_name, count=held, bonus=bonus.shown_description
                )
            else:
                text = _("Completes {tag} {count}, for a further {amounts}").format(
                    tag=tag.shown_name, count=held, amounts=amounts(bonus)
                )
            yield ComboNote(text, "completes", _("Completes {tag} {count}").format(tag=tag.shown_name, count=held))
        else:
            goal = bonus.count if bonus else progress.most
            yield ComboNote(
                _("{tag} set: {count} of {goal}").format(tag=tag.shown_name, count=held, goal=goal), "advances"
            )


def _evolutions(run: Run, player: int, thing: Thing) -> Iterator[ComboNote]:
    from redmire.sim.kernels.players.mounts import EVOLVING_TIER  # The kernels are loaded once there is a run.

    perks, tiers = run.world.perk_counts(player), sorted(mounts_of(run, player), key=lambda mount: -mount.tier)
    if isinstance(thing, Perk) and thing.id not in perks and (text := evolution_by(run, player, thing.id)):
        yield ComboNote(text, "completes")
    for evolved in run.content.weapons.values():
        if (rule := evolved.evolves) is None:
            continue
        if isinstance(thing, Weapon) and rule.weapon == thing.id:
            perk = run.content.perks[rule.perk]
            text = _("Becomes {weapon} at tier {tier} with {perk}").format(
                weapon=evolved.shown_name, tier=EVOLVING_TIER, perk=perk.shown_name
            )
            yield ComboNote(text, "completes" if perk.id in perks else "advances")
        mount = next((mount for mount in tiers if mount.kind.id == rule.weapon), None)
        if mount and isinstance(thing, Perk) and rule.perk == thing.id and thing.id not in perks:
            now = _("Evolves your mounted {weapon}").format(weapon=mount.kind.shown_name)
            later = _("Evolves your mounted {weapon} at tier {tier}").format(
                weapon=mount.kind.shown_name, tier=EVOLVING_TIER
            )
            yield ComboNote(now if mount.tier >= EVOLVING_TIER else later, "completes")


def _names(parts: Iterable[_Part]) -> str:
    names = list(dict.fromkeys(part.name for part in parts))
    if len(names) <= _MOST_NAMED:
        return with_commas(names)
    shown = names[: _MOST_NAMED - 1]
    return _("{things} and {count} more").format(things=with_commas(shown), count=len(names) - len(shown))


def _on_hand(parts: Sequence[_Part], given: frozenset[str]) -> frozenset[str]:
    """What spreads fire from the burning supplies none until something else lights the first."""
    while (more := given.union(*(_supplied(part, given) for part in parts))) != given:
        given = more
    return given


def _supplied(part: _Part, on_hand: frozenset[str]) -> frozenset[str]:
    return part.supplies | part.triggered if part.needs <= on_hand else part.supplies


def _held_parts(run: Run, player: int) -> list[_Part]:
    content = run.content
    parts = [_part_of(gun.kind, content) for gun in guns_of(run, player)]
    parts += [_part_of(mount.kind, content, is_mounted=True) for mount in mounts_of(run, player)]
    parts += [_part_of(power, content) for power in run.world.held_powers(player)]
    return parts + [_part_of_trooper(trooper, content) for trooper in run.world.troopers[player : player + 1]]


def _part_of(thing: Thing, content: Content, *, is_mounted: bool = False) -> _Part:
    if isinstance(thing, Weapon):
        as_a_mount = {"mounts", "allies"} if is_mounted else set()
        return _Part(thing.shown_name, _supplied_by_weapon(thing, content, 0) | as_a_mount)
    tag = content.tags.get(thing.tag or "") if isinstance(thing, Trait) else None
    return _Part(
        _("the {tag} set").format(tag=tag.shown_name) if tag else thing.shown_name,
        supplies=_supplied_by_stats(thing.stats),
        triggered=_supplied_by_effect(thing.effect, content, 0),
        needs=frozenset({*thing.target, thing.on, thing.per} & _INGREDIENTS.keys()),
        strengthens=_strengthened_by(thing.stats),
    )


def _part_of_trooper(trooper: Trooper, content: Content) -> _Part:
    supplies = _supplied_by_stats(trooper.stats)
    if ability := trooper.ability:
        supplies |= _inflicted_by(ability.stats) | _supplied_by_effect(ability.effect, content, 0)
        supplies |= _supplied_by_weapon(content.weapons.get(ability.weapon or ""), content, 0)
    return _Part(trooper.shown_name, supplies, strengthens=_strengthened_by(trooper.stats))


def _inflicted_by(table: Stats | Weapon | Effect) -> frozenset[str]:
    return frozenset(ingredient for field, ingredient in _INFLICTING.items() if getattr(table, field, 0))


def _strengthened_by(stats: Stats) -> frozenset[str]:
    return frozenset(ingredient for field, ingredient in _STRENGTHENING.items() if getattr(stats, field) > 1)


def _supplied_by_stats(stats: Stats) -> frozenset[str]:
    return _inflicted_by(stats) | {field for field in ("speed", "max_health") if getattr(stats, field) > 1}


def _supplied_by_weapon(weapon: Weapon | None, content: Content, depth: int) -> frozenset[str]:
    return _inflicted_by(weapon) | _supplied_by_effect(weapon.impact, content, depth) if weapon else frozenset()


def _supplied_by_effect(effect: Effect | None, content: Content, depth: int) -> frozenset[str]:
    if effect is None or depth > _DEEPEST:
        return frozenset()
    supplies = _inflicted_by(effect)
    if effect.blast_radius:
        supplies |= {"area", "blast"} if effect.blast_damage or effect.health_share else {"area"}
    supplies |= _supplied_by_weapon(content.weapons.get(effect.ring_weapon or ""), content, depth + 1)
    if ally := content.allies.get(effect.ally or ""):
        supplies |= {"allies", "ally_guns"} if ally.gun else {"allies"}
        supplies |= _supplied_by_weapon(ally.gun, content, depth + 1)
        supplies |= _supplied_by_effect(ally.effect, content, depth + 1)
    return supplies
