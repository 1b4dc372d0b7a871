"""The names of stats, and the figures of wares, perks and guns. Every figure is made from the content."""

import math
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from msgspec import structs

from redmire.content.mechanisms import Effect, Stats
from redmire.content.powers import Power
from redmire.content.ratings import shots_a_second
from redmire.content.schema import Content, Weapon
from redmire.languages.formats import numeral, numerals, with_commas
from redmire.translation import N_, _, ngettext

_NEUTRAL = Stats()


class StatWording(NamedTuple):
    name: str
    unit: Literal["factor", "share", "amount", "seconds", "switch"] = "factor"
    less_is_better: bool = False


class Figure(NamedTuple):
    value: str
    name: str
    direction: int = 0  # It is 1 for a gain and -1 for a price.

    @property
    def text(self) -> str:
        if not self.value:
            return self.name
        # Translators: An example is "+8% Damage". The stat is a label that begins with a capital, and may come first.
        return _("{amount} {stat}").format(amount=self.value, stat=self.name)

    def around_value(self) -> tuple[str, str]:
        """Return the words before the value and those after it."""
        before, __, after = self._replace(value="\0").text.partition("\0") if self.value else ("", "", self.name)
        return before.strip(), after.strip()


class StatRow(NamedTuple):
    name: str
    value: str
    standing: int  # It is 1 if the value is better than a plain trooper's, and -1 if it is worse.
    after: str  # It is empty if nothing changes.
    direction: int


STATS = {
    "max_health": StatWording(N_("Health")),
    "damage": StatWording(N_("Damage")),
    "fire_rate": StatWording(N_("Fire rate")),
    "reload_speed": StatWording(N_("Reload speed")),
    "critical": StatWording(N_("Critical chance"), "share"),
    "speed": StatWording(N_("Speed")),
    "damage_taken": StatWording(N_("Damage taken"), less_is_better=True),
    "dodge": StatWording(N_("Dodge"), "share"),
    "regeneration": StatWording(N_("Regeneration"), "amount"),
    "burn": StatWording(N_("Burn"), "amount"),
    "burn_damage": StatWording(N_("Burn damage")),
    "chill": StatWording(N_("Chill"), "seconds"),
    "chilled_damage": StatWording(N_("Against chilled")),
    "shock": StatWording(N_("Shock"), "seconds"),
    "shocked_damage": StatWording(N_("Against shocked")),
    "arc_damage": StatWording(N_("Lightning damage")),
    "poison": StatWording(N_("Poison"), "amount"),
    "poison_damage": StatWording(N_("Poison damage")),
    "bleed": StatWording(N_("Bleed"), "amount"),
    "bleed_damage": StatWording(N_("Bleed damage")),
    "blast_damage": StatWording(N_("Blast damage")),
    "blast_radius": StatWording(N_("Blast radius")),
    "critical_damage": StatWording(N_("Critical damage")),
    "boss_damage": StatWording(N_("Against bosses")),
    "mount_damage": StatWording(N_("Mount damage")),
    "ally_damage": StatWording(N_("Ally damage")),
    "extra_shots": StatWording(N_("Extra shots"), "amount"),
    "pierce": StatWording(N_("Pierce"), "amount"),
    "bounces": StatWording(N_("Bounces"), "amount"),
    "clip": StatWording(N_("Clip size")),
    "range": StatWording(N_("Range")),
    "spread": StatWording(N_("Spread"), less_is_better=True),
    "push": StatWording(N_("Knock-back")),
    "execute": StatWording(N_("Finishing blow"), "share"),
    "thorns": StatWording(N_("Thorns"), "amount"),
    "aura": StatWording(N_("Aura damage"), "amount"),
    "stare": StatWording(N_("Stare"), "amount"),
    "revives": StatWording(N_("Extra lives"), "amount"),
    "drain": StatWording(N_("Health drain"), "amount", less_is_better=True),
    "recovery": StatWording(N_("Healing after waves")),
    "recharge": StatWording(N_("Ability recharge")),
    "blood_ammo": StatWording(N_("Fires while reloading"), "switch"),
    "endless_ammo": StatWording(N_("Endless ammo"), "switch"),
    "spare_reload": StatWording(N_("Loaded when drawn"), "switch"),
    "shield": StatWording(N_("Shield"), "switch"),
    "freeze": StatWording(N_("Creatures frozen"), "switch"),
    "time_scale": StatWording(N_("Speed of time"), less_is_better=True),
    "money": StatWording(N_("Coin value")),
    "prices": StatWording(N_("Prices"), less_is_better=True),
    "luck": StatWording(N_("Luck")),
    # Translators: This is interest on money.
    "interest": StatWording(N_("Interest"), "share"),
    "salvage": StatWording(N_("Coins swept up"), "share"),
    "free_rerolls": StatWording(N_("Free rerolls"), "amount"),
    # Translators: The pack holds the wares that a trooper has bought.
    "ware_slots": StatWording(N_("Pack size")),
    "ware_copies": StatWording(N_("Ware copies")),
    # Translators: A mount is a gun that a trooper carries, and that fires by itself.
    "mounts": StatWording(N_("Mounts")),
    "gun_prices": StatWording(N_("Gun prices"), less_is_better=True),
    "reroll_prices": StatWording(N_("Reroll prices"), less_is_better=True),
    "refunds": StatWording(N_("Refunds")),
    "magnet": StatWording(N_("Pickup range"), "amount"),
    "xp": StatWording(N_("Experience")),
    "training": StatWording(N_("Gun training")),
    "drops": StatWording(N_("Drops")),
    "bonus_time": StatWording(N_("Bonus time")),
    "rerolls": StatWording(N_("Perk rerolls"), "amount"),
}
_ALWAYS_SHOWN = list(STATS)[: list(STATS).index("burn")]
# These say what a stat grows with, for a step of one.
_GROWTH = {
    "count": N_("each time"),
    "kills": N_("per kill"),
    "waves": N_("per wave"),
    "level": N_("per level"),
    "allies": N_("per ally or mount"),
    "near": N_("per creature nearby"),
    "tag": N_("per thing with {tag}"),
}
_STATUSES = ("burn", "poison", "bleed", "chill", "shock")
_MINOR = ("spread", "push", "salvage", "magnet", "xp", "training", "drops", "bonus_time", "rerolls")


def stat_rows(
    before: Mapping[str, float], after: Mapping[str, float], most: int, baseline: Stats = _NEUTRAL
) -> list[StatRow]:
    """List the main stats and all that are not plain. If those are too many, the least telling are left out.

    What everyone in the mode starts with is its `baseline`, which counts as plain and as 100%.
    """
    rows, start = {}, structs.asdict(baseline)
    before, after, start = (_relative(stats, start) for stats in (before, after, start))
    for field, wording in STATS.items():
        if before[field] == after[field] == start[field] and field not in _ALWAYS_SHOWN:
            continue
        plain, value, later = (_value_text(field, each) for each in (start[field], before[field], after[field]))
        if field in _ALWAYS_SHOWN or {value, later} != {plain}:
            standing = _direction(field, start[field], before[field]) * (value != plain)
            direction = _direction(field, before[field], after[field]) * (later != value)
            rows[field] = StatRow(_(wording.name), value, standing, later if direction else "", direction)
    if len(rows) <= most:
        return list(rows.values())
    kept = sorted(rows, key=lambda field: _importance(field, before[field], rows[field]), reverse=True)[: most - 1]
    others = StatRow(_("{count} more").format(count=len(rows) - len(kept)), "", 0, "", 0)
    return [*(row for field, row in rows.items() if field in kept), others]


def _relative(stats: Mapping[str, float], start: Mapping[str, float]) -> dict[str, float]:
    """Health reads as an amount, so it stays as it is."""
    factors = {field for field, wording in STATS.items() if wording.unit == "factor" and start[field]} - {"max_health"}
    return {field: value / start[field] if field in factors else value for field, value in stats.items()}


def _importance(field: str, value: float, row: StatRow) -> tuple[bool, bool, bool, bool, float]:
    """What changes comes first, then health, then what bears on the fight, by how far it is from plain."""
    distance = abs(value - _plain(field)) * {"factor": 1, "share": 3}.get(STATS[field].unit, 0) or 0.5
    return bool(row.direction), field == "max_health", bool(row.standing), field not in _MINOR, distance


def power_figures(power: Power, content: Content, damage: float = 1) -> list[Figure]:
    """`damage` is its owner's stat, which some effects grow with. Gains come first, then prices, then `per`."""
    figures = [*_effect_figures(power.effect, content, damage if power.effect and power.effect.scaled else 1)]
    for field, wording in STATS.items():
        if (value := getattr(power.stats, field)) != _plain(field):
            name = _("{status} on every hit").format(status=_(wording.name)) if field in _STATUSES else _(wording.name)
            change = _change_text(field, value, grows=power.per != "nothing")
            figures.append(Figure(change, name, _direction(field, _plain(field), value)))
    figures.sort(key=lambda figure: figure.direction < 0)
    return figures if power.per == "nothing" else [*figures, Figure("", _growth_text(power, content))]


def amounts_text(power: Power, content: Content, damage: float = 1) -> str:
    """Put its figures on one line. Only stats grow, so those stand apart from the figures of an effect."""
    if power.per == "nothing":
        return _listed(power_figures(power, content, damage))
    fixed = power_figures(structs.replace(power, stats=_NEUTRAL), content, damage)[:-1]
    *growing, growth = power_figures(structs.replace(power, effect=None), content)
    if not growing:
        return _listed(fixed)
    if fixed:
        return _("{fixed}. And {growth}: {stats}").format(
            fixed=_listed(fixed), growth=growth.name, stats=_listed(growing)
        )
    if len(growing) > 1:
        return _("{stats}, each {growth}").format(stats=_listed(growing), growth=growth.name)
    # Translators: An example is "+5% Damage per kill".
    return _("{stats} {growth}").format(stats=_listed(growing), growth=growth.name)


def _listed(figures: list[Figure]) -> str:
    return with_commas(figure.text for figure in figures)


def _growth_text(power: Power, content: Content) -> str:
    counted: str = power.per
    if counted == "count" and not power.target:
        counted = {"kill": "kills", "wave": "waves", "wave_end": "waves"}.get(power.on, counted)
    tag = content.tags[power.tags[0]].shown_name if power.tags else ""
    is_each = power.step == 1 and counted in _GROWTH
    growth = _(_GROWTH[counted]).format(tag=tag) if is_each else _steps_text(counted, power.step, tag)
    return (
        _("{growth} beyond {count}").format(growth=growth, count=numeral(power.beyond, "g")) if power.beyond else growth
    )


def _steps_text(counted: str, amount: float, tag: str) -> str:
    step, count = numeral(amount, "g"), int(amount) if amount == int(amount) else 2  # A fraction reads as two does.
    return {
        "count": ngettext("every {step} time", "every {step} times", count).format(step=step),
        "kills": ngettext("per {step} kill", "per {step} kills", count).format(step=step),
        "waves": ngettext("per {step} wave", "per {step} waves", count).format(step=step),
        "money": _("per {step} money held").format(step=step),
        "level": ngettext("per {step} level", "per {step} levels", count).format(step=step),
        "allies": ngettext("per {step} ally or mount", "per {step} allies or mounts", count).format(step=step),
        "near": ngettext("per {step} creature nearby", "per {step} creatures nearby", count).format(step=step),
        "missing_health": _("per {step} health missing").format(step=step),
        "max_health": _("per {step} extra health").format(step=step),
        "speed": _("per {step}% extra speed").format(step=step),
        "tag": ngettext("per {step} thing with {tag}", "per {step} things with {tag}", count).format(
            step=step, tag=tag
        ),
    }[counted]


def mount_description(gun: Weapon) -> str:
    """Nobody holds a mounted gun's trigger or aims it, which the descriptions of these two kinds speak of."""
    if gun.charge:
        return _("It winds up by itself, and always strikes at full strength.")
    return _("It lobs over walls and heads, to burst at its target.") if gun.lobbed else gun.shown_description


def gun_figures(gun: Weapon, strength: float, content: Content) -> list[Figure]:
    """`strength` multiplies its damage. The rate takes in reloads."""
    damage = gun.damage * strength * (gun.charge_damage if gun.charge else 1)
    figures = [Figure(_number(damage), _shots_text(gun.projectiles))] if damage else []
    figures.append(Figure(_number(round(shots_a_second(gun), 1)), _("Shots a second")))
    for field in ("pierce", "bounces", "burn", "poison", "bleed", "chill", "shock"):
        if value := getattr(gun, field) * (strength if field in ("burn", "poison", "bleed") else 1):
            figures.append(Figure(_value_text(field, value), _(STATS[field].name), 1))
    return figures + list(_effect_figures(gun.impact, content, strength))


def _shots_text(count: int) -> str:
    if count == 1:
        return _("Damage")
    return ngettext("Damage \u00d7 {count} shot", "Damage \u00d7 {count} shots", count).format(count=count)


def _effect_figures(effect: Effect | None, content: Content, strength: float = 1) -> Iterator[Figure]:
    if effect is None:
        return
    status = N_("{status} in the blast") if effect.blast_radius else N_("{status} by lightning")
    ring = content.weapons.get(effect.ring_weapon or "")
    arcs = ngettext("Lightning damage to {count} target", "Lightning damage to {count} targets", effect.arcs).format(
        count=effect.arcs
    )
    for amount, count, name in (
        (effect.blast_damage, 1, _("Blast damage")),
        (effect.arc_damage, effect.arcs, arcs),
        (ring.damage if ring else 0, effect.ring_shots, _shots_text(effect.ring_shots)),
        (effect.burn, 1, _(status).format(status=_("Burn"))),
        (effect.poison, 1, _(status).format(status=_("Poison"))),
        (effect.bleed, 1, _(status).format(status=_("Bleed"))),
        (effect.heal / strength, 1, _("Healing")),
    ):
        if amount and count:
            yield Figure(_number(amount * strength), name, 1)


def _plain(field: str) -> float:
    return float(getattr(_NEUTRAL, field))


def _direction(field: str, before: float, after: float) -> int:
    return int(math.copysign(1, after - before)) * (-1 if STATS[field].less_is_better else 1)


def _number(value: float) -> str:
    return numeral(value, ",.0f") if value >= 20 else numeral(round(value, 1), "g")


def _value_text(field: str, value: float) -> str:
    match STATS[field].unit:
        case "switch":
            return _("Yes") if value else _("No")
        case "seconds":
            return _("{seconds} s").format(seconds=_number(value))
        case "amount":
            return _number(value)
        case _:
            # A plain trooper has 100 health, so that factor reads as the health itself.
            return numeral(value * 100, ",.0f") if field == "max_health" else numeral(value, ",.0%")


def _change_text(field: str, value: float, *, grows: bool) -> str:
    """The steps of a factor that grows add up, so it reads as a percentage."""
    match STATS[field].unit:
        case "switch":
            return "+"
        case "factor" if not grows:
            return f"\u00d7{numeral(round(value, 3), 'g')}"
        case "factor" | "share":
            return numerals(f"{round((value - _plain(field)) * 100, 1):+g}%")
        case _:
            return f"+{_value_text(field, value)}"
