"""What a creature or an elite's trait does, in words, from its content."""

from collections.abc import Sequence

from redmire.content.attacks import Attack
from redmire.content.choices import Elite
from redmire.content.mechanisms import Offspring
from redmire.content.schema import Content, CreatureKind

_TRAVELS = {"charge": "a charge", "leap": "a leap", "burrow": "a strike from below", "blink": "a blink"}
_SHAPES = {"circle": ("a slam", "a barrage"), "line": ("a lance", "lances"), "cone": ("a sweep", "sweeps")}


def figures_of(entry: CreatureKind | Elite) -> list[tuple[str, str]]:
    form = "x {:g}" if isinstance(entry, Elite) else "{:,g}"
    figures = {"Health": entry.health, "Speed": entry.speed, "Bite": entry.bite, "Experience": entry.xp}
    return [(name, form.format(value)) for name, value in figures.items()]


def abilities_of(entry: CreatureKind | Elite, content: Content) -> list[str]:
    def named(offspring: Offspring) -> str:
        return f"{content.creatures[offspring.creature].name} x {offspring.count}"

    facts: list[object] = [
        entry.armour and f"Armour takes {entry.armour:g} off each shot.",
        entry.burst and f"Bursts for {entry.burst.damage:g} damage when it dies.",
    ]
    if isinstance(entry, Elite):
        facts.append("Any creature but the smallest and bosses may have it, where the odds bring elites.")
    else:
        facts += [
            entry.flies and "Flies over walls.",
            entry.guard and "Its shield stops most shots from the front.",
            entry.flank and "Comes at you from the side.",
            entry.orbit and "Circles its prey.",
            entry.dash and f"Dashes every {entry.dash.interval:g} s.",
            entry.spit and f"Spits for {entry.spit.damage:g} damage.",
            entry.brood and f"Breeds {named(entry.brood)} every {entry.brood.interval:g} s.",
            entry.split and f"Splits into {named(entry.split)}.",
        ]
    return [fact for fact in facts if isinstance(fact, str)]


def attacks_text(attacks: Sequence[Attack]) -> str:
    return ", ".join(dict.fromkeys(map(_attack_name, attacks))) + "."


def _attack_name(attack: Attack) -> str:
    kinds = (
        (attack.heal, "healing for its kin"),
        (attack.haste, "haste for its kin"),
        (attack.dies, "blowing itself up"),
        (attack.travel in _TRAVELS, _TRAVELS.get(attack.travel, "")),
        (attack.summon, "a summoning"),
        (attack.shots, "a volley"),
        (attack.hole, "a ring"),
    )
    return next((name for applies, name in kinds if applies), _SHAPES[attack.shape][attack.count > 1])
