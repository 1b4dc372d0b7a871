"""Rough figures by which the autopilot and the HUD compare weapons."""

from redmire.content.schema import Content, Weapon

USEFUL_DAMAGE = 60.0  # of one projectile; the rest is mostly wasted on the dead
CROWD = 2.5  # how many creatures a blast, a chain, a sweep or a piercing shot is expected to catch
FULL_REACH = 500.0
ORBIT_LEAD = 150.0  # an orbit is worth starting before a creature is in it


def reach(weapon: Weapon) -> float:
    return weapon.orbit + ORBIT_LEAD if weapon.orbit else weapon.range


def shots_a_second(weapon: Weapon) -> float:
    """Reloads and charging included."""
    return weapon.clip / (weapon.clip * (1 / weapon.rate + weapon.charge) + weapon.reload)


def rating(weapon: Weapon, content: Content) -> float:
    """Its damage a second against a loose crowd."""
    charged = weapon.charge_damage if weapon.charge else 1
    caught = CROWD if weapon.sweep else min(1 + (weapon.pierce + weapon.bounces) / 2, CROWD)
    damage = min(weapon.damage * charged, USEFUL_DAMAGE) * caught
    if impact := weapon.impact:
        damage += (impact.blast_damage * CROWD + impact.arc_damage * min(impact.arcs, CROWD)) * charged
        if impact.ring_weapon:
            damage += impact.ring_shots * content.weapons[impact.ring_weapon].damage
        if impact.ally and (ally := content.allies[impact.ally]):
            damage += ally.effect.blast_damage if ally.effect else 0
            damage += ally.gun.damage * ally.gun.rate * ally.lifetime if ally.gun else 0
    return damage * weapon.projectiles * min(1.0, reach(weapon) / FULL_REACH) * shots_a_second(weapon)
