"""What a creature or an elite's trait does, in words, from its content."""

from collections.abc import Sequence

from redmire.content.attacks import Attack
from redmire.content.choices import Elite
from redmire.content.mechanisms import Offspring
from redmire.content.schema import Content, CreatureKind
from redmire.languages.formats import numeral, with_commas
from redmire.translation import N_, _

_TRAVELS = {"charge": N_("a charge"), "leap": N_("a leap"), "burrow": N_("a strike from below"), "blink": N_("a blink")}
_SHAPES = {
    "circle": (N_("a slam"), N_("a barrage")),
    "line": (N_("a lance"), N_("lances")),
    "cone": (N_("a sweep"), N_("sweeps")),
}


def figures_of(entry: CreatureKind | Elite) -> list[tuple[str, str]]:
    sign, spec = ("x ", "g") if isinstance(entry, Elite) else ("", ",g")
    figures = [
        (_("Health"), entry.health),
        (_("Speed"), entry.speed),
        (_("Bite"), entry.bite),
        (_("Experience"), entry.xp),
    ]
    return [(name, sign + numeral(value, spec)) for name, value in figures]


def abilities_of(entry: CreatureKind | Elite, content: Content) -> list[str]:
    def named(offspring: Offspring) -> str:
        return f"{content.creatures[offspring.creature].shown_name} x {offspring.count}"

    facts: list[object] = [
        entry.armour and _("Armour takes {armour} off each shot.").format(armour=numeral(entry.armour, "g")),
        entry.burst and _("Bursts for {damage} damage when it dies.").format(damage=numeral(entry.burst.damage, "g")),
    ]
    if isinstance(entry, Elite):
        facts.append(_("Any creature but the smallest and bosses may have it, where the odds bring elites."))
    else:
        facts += [
            entry.flies and _("Flies over walls."),
            entry.guard and _("Its shield stops most shots from the front."),
            entry.flank and _("Comes at you from the side."),
            entry.orbit and _("Circles its prey."),
            entry.dash and _("Dashes every {seconds} s.").format(seconds=numeral(entry.dash.interval, "g")),
            entry.spit and _("Spits for {damage} damage.").format(damage=numeral(entry.spit.damage, "g")),
            entry.brood
            and _("Breeds {creatures} every {seconds} s.").format(
                creatures=named(entry.brood), seconds=numeral(entry.brood.interval, "g")
            ),
            entry.split and _("Splits into {creatures}.").format(creatures=named(entry.split)),
        ]
    return [fact for fact in facts if isinstance(fact, str)]


def attacks_text(attacks: Sequence[Attack]) -> str:
    return with_commas(dict.fromkeys(map(_attack_name, attacks)))


def _attack_name(attack: Attack) -> str:
    kinds = (
        (attack.heal, N_("healing for its kin")),
        (attack.haste, N_("haste for its kin")),
        (attack.dies, N_("blowing itself up")),
        (attack.travel in _TRAVELS, _TRAVELS.get(attack.travel, "")),
        (attack.summon, N_("a summoning")),
        (attack.shots, N_("a volley")),
        (attack.hole, N_("a ring")),
    )
    return _(next((name for applies, name in kinds if applies), _SHAPES[attack.shape][attack.count > 1]))
