"""The first quest's tutorial. It holds the waves, and brings what each step needs until the player has done it."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from redmire.game.key_hints import KeyHints
from redmire.game.ranking import CHEATS
from redmire.game.session import Session
from redmire.sim.layout import PickupKind
from redmire.sim.records import RELOAD, SWAP, TICKS_PER_SECOND, AddXp, CallWave, DropPickup, RunCommand, Spawn
from redmire.storage.profile import Profile

if TYPE_CHECKING:
    from redmire.sim.run import Run

FIRST_QUEST = "1.1"
_TARGET, _SECOND_GUN, _THIRD_GUN = "zombie", "smg", "shotgun"
_WALK, _TARGET_DISTANCE, _GUN_DISTANCE = 150.0, 420.0, 170.0
_LAST_WORD_TICKS = 6 * TICKS_PER_SECOND


class _Lesson(NamedTuple):
    text: str
    done: bool
    needs: RunCommand | None = None


@dataclass(eq=False)
class Drill:
    """Player 1 is the pupil. A cheat ends it, so that scripts find the quest as it is without a window."""

    session: Session
    hints: KeyHints
    profile: Profile
    is_watched: Callable[[], bool]  # by someone who plays by hand, in a window

    def __post_init__(self) -> None:
        self._step: int | None = None
        self._ended_at = -_LAST_WORD_TICKS
        self.session.on_start.append(self._start)
        self.session.on_jump.append(self._take_up)

    def step(self) -> None:
        run, live = self.session.played, self.session.live
        if self._step is None or run is None or live is None:
            return
        lessons = self._lessons(run, pad=False)
        if self._step == len(lessons) or not self.is_watched() or live.standing.unranked_because == CHEATS:
            self._ended_at, self._step = run.ticks if self._step == len(lessons) else self._ended_at, None
            if run.waves_are_held:
                self.session.apply(CallWave())
        elif not run.waves_are_held:
            self.session.apply(CallWave(hold=True))
        elif (lesson := lessons[self._step]).done:
            self._step += 1
        elif lesson.needs:
            self.session.apply(lesson.needs)

    def lesson(self, *, pad: bool) -> str:
        if (run := self.session.played) is None:
            return ""
        if self._step is None:
            return "That is all. Clear the field to win" if 0 <= run.ticks - self._ended_at < _LAST_WORD_TICKS else ""
        lessons = self._lessons(run, pad=pad)
        return f"{self._step + 1}/{len(lessons)}   {lessons[self._step].text}" if self._step < len(lessons) else ""

    def _start(self, run: Run) -> None:
        is_first = run.header.quest == FIRST_QUEST and FIRST_QUEST not in self.profile.quests_won()
        has_props = _TARGET in run.content.creatures and {_SECOND_GUN, _THIRD_GUN} <= run.content.weapons.keys()
        self._step, self._ended_at = 0 if is_first and has_props else None, -_LAST_WORD_TICKS

    def _take_up(self, run: Run) -> None:
        self._step = 0 if run.waves_are_held else None

    def _lessons(self, run: Run, *, pad: bool) -> list[_Lesson]:
        def key(commands: str) -> str:
            return self.hints.key(commands, pad=pad)

        world, player, rules = run.world, run.world.players[0], run.world.record["rules"]
        carried = {world.weapon_kinds[weapon].id for weapon in (player["weapon"], player["spare"]) if weapon >= 0}
        lying = {
            world.weapon_kinds[gun].id for gun in world.pickups["index"][world.pickups["kind"] == PickupKind.WEAPON]
        }

        def towards_the_middle(distance: float) -> tuple[float, float]:
            return float(player["x"]) + math.copysign(distance, world.width / 2 - player["x"]), float(player["y"])

        def gun(name: str) -> RunCommand | None:
            return None if name in lying else DropPickup(name, towards_the_middle(_GUN_DISTANCE))

        lessons = [
            _Lesson(
                f"Move with {'the left stick' if pad else self.hints.move()}",
                math.dist((player["x"], player["y"]), (rules["start_x"], rules["start_y"])) > _WALK,
            ),
            _Lesson(
                f"Aim at the zombie with the {'right stick' if pad else 'mouse'}, and fire with {key('+attack')}",
                bool(player["kills"]),
                None if len(world.creatures) else Spawn(_TARGET, 1, towards_the_middle(_TARGET_DISTANCE)),
            ),
            _Lesson(f"Reload with {key('+reload')} while nothing is near", bool(player["held"] & RELOAD)),
        ]
        if ability := world.troopers and world.troopers[0].ability:
            lessons += [
                _Lesson(f"{key('+ability')}: {ability.name}. {ability.description}", player["ability_wait"] > 0)
            ]
        if run.mode.spare_weapon:
            third = run.content.weapons[_THIRD_GUN].name
            lessons += [
                _Lesson("Walk over the gun to pick it up", player["spare"] >= 0, gun(_SECOND_GUN)),
                _Lesson(f"You carry two. Swap them with {key('+swap')}", bool(player["held"] & SWAP)),
                _Lesson(
                    f"With both slots full, stand by the {third} and take it with {key('+take')}",
                    _THIRD_GUN in carried,
                    gun(_THIRD_GUN),
                ),
            ]
        if run.mode.perks:
            level_up = None if player["level"] > 1 else AddXp(int(player["next_level_xp"] - player["xp"]))
            picked = bool(player["perks_picked"] or not player["perks_left"])
            lessons += [_Lesson(f"Kills bring levels. After each, {key('pickperk')} picks a perk", picked, level_up)]
        return lessons
