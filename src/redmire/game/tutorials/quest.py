"""The first quest's tutorial. It holds the waves, and brings what each step needs until the player has done it.

Then the quest begins anew, so that neither the time nor the bites of the lessons count against its medals.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from redmire.console.errors import ConsoleError
from redmire.content.schema import Content
from redmire.game.input.key_hints import KeyHints
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.sim.commands import AddXp, CallWave, DropPickup, Heal, RunCommand, Spawn
from redmire.sim.dtypes import PickupKind
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.inputs import RELOAD, SWAP
from redmire.storage.profile import Profile
from redmire.translation import N_, _

if TYPE_CHECKING:
    from redmire.sim.run import Run

_QUEST_MODE, _FIRST_QUEST = "quest", "1.1"
_TARGET, _SECOND_GUN, _THIRD_GUN = "zombie", "smg", "shotgun"
_WALK, _TARGET_DISTANCE, _GUN_DISTANCE = 150.0, 420.0, 170.0
_LAST_WORD, _LAST_WORD_TICKS = N_("That is all. Now the quest begins: clear the field to win"), 3 * TICKS_PER_SECOND


class _Lesson(NamedTuple):
    text: str
    done: bool
    needs: RunCommand | None = None


def can_teach(content: Content) -> bool:
    has_props = _TARGET in content.creatures and {_SECOND_GUN, _THIRD_GUN} <= content.weapons.keys()
    return has_props and _FIRST_QUEST in content.quests and _QUEST_MODE in content.modes


@dataclass(eq=False)
class QuestTutorial:
    """Player 1 is the pupil. A cheat ends it, so that scripts find the quest as it is without a window."""

    session: Session
    launcher: Launcher
    hints: KeyHints
    profile: Profile
    is_watched: Callable[[], bool]  # by someone who plays by hand, in a window

    def __post_init__(self) -> None:
        self._step: int | None = None
        self._step_began = 0
        self._asked_for = self.was_passed = False
        self.session.on_start.append(self._start)
        self.session.on_jump.append(self._take_up)

    @property
    def is_on(self) -> bool:
        return self._step is not None and self.session.run_in_play is not None

    def begin(self) -> None:
        """Teach even a player who has been through it. This may raise ConsoleError."""
        self.launcher.play(RunHeader(_QUEST_MODE, quest=_FIRST_QUEST))
        self._asked_for = True

    def step(self) -> None:
        run, live = self.session.run_in_play, self.session.live
        if self._step is None or run is None or live is None:
            return
        if not self.is_watched() or "cheats" in live.info.flags:
            self._break_off(run)
            return
        self.session.flag("tutorial")
        self._heal(run)
        lessons = self._lessons(run, pad=False)
        if not run.waves_are_held:
            self.session.apply(CallWave(hold=True))
        elif self._step == len(lessons):
            if run.ticks - self._step_began >= _LAST_WORD_TICKS:
                self._pass(run)
        elif (lesson := lessons[self._step]).done:
            self._step, self._step_began = self._step + 1, run.ticks
        elif lesson.needs:
            self.session.apply(lesson.needs)

    def lesson(self, *, pad: bool) -> str:
        if self._step is None or (run := self.session.run_in_play) is None:
            return ""
        lessons = self._lessons(run, pad=pad)
        if self._step == len(lessons):
            return _(_LAST_WORD)
        return f"{self._step + 1}/{len(lessons)}   {lessons[self._step].text}"

    def _start(self, run: Run) -> None:
        """There is no tutorial with mutators, some of which kill faster than it heals."""
        fits = run.header.quest == _FIRST_QUEST and not run.header.mutators and can_teach(run.content)
        due = fits and (self._asked_for or not (self.was_passed or _FIRST_QUEST in self.profile.totals().quests_won))
        self._step, self._asked_for = 0 if due else None, False

    def _take_up(self, run: Run) -> None:
        """Go on after the last lesson that the run shows to be done. Nothing else of the tutorial is saved."""
        self._step = None
        if run.waves_are_held:
            # Before the first kill, a trooper's own spare gun would pass for a lesson done.
            has_begun = run.world.players["kills"][0] and can_teach(run.content)
            done = [lesson.done for lesson in self._lessons(run, pad=False)] if has_begun else []
            self._step = max((number for number, is_done in enumerate(done, 1) if is_done), default=0)
            self._step_began = run.ticks

    def _heal(self, run: Run) -> None:
        for index, player in enumerate(run.world.players):
            if player["alive"] and player["health"] < player["max_health"]:
                self.session.apply(Heal(index, float(player["max_health"])))

    def _pass(self, run: Run) -> None:
        self._step, self.was_passed = None, True
        try:
            self.launcher.restart()
        except ConsoleError:  # its content has gone since it began
            self._break_off(run)

    def _break_off(self, run: Run) -> None:
        self._step = None
        if run.waves_are_held:
            self.session.apply(CallWave())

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
                _("Move with the left stick") if pad else _("Move with {keys}").format(keys=self.hints.move()),
                math.dist((player["x"], player["y"]), (rules["start_x"], rules["start_y"])) > _WALK,
            ),
            _Lesson(
                _("Aim at the zombie with the right stick, and fire with {key}").format(key=key("+attack"))
                if pad
                else _("Aim at the zombie with the mouse, and fire with {key}").format(key=key("+attack")),
                bool(player["kills"]),
                None if len(world.creatures) else Spawn(_TARGET, 1, towards_the_middle(_TARGET_DISTANCE)),
            ),
            _Lesson(
                _("Reload with {key} while nothing is near").format(key=key("+reload")), bool(player["held"] & RELOAD)
            ),
        ]
        if ability := world.troopers and world.troopers[0].ability:
            lessons += [
                _Lesson(f"{key('+ability')}: {ability.name}. {ability.description}", player["ability_wait"] > 0)
            ]
        if run.mode.spare_weapon:
            third = run.content.weapons[_THIRD_GUN].name
            lessons += [
                _Lesson(_("Walk over the gun to pick it up"), player["spare"] >= 0, gun(_SECOND_GUN)),
                _Lesson(_("You carry two. Swap them with {key}").format(key=key("+swap")), bool(player["held"] & SWAP)),
                _Lesson(
                    _("With both slots full, stand by the {weapon} and take it with {key}").format(
                        weapon=third, key=key("+take")
                    ),
                    _THIRD_GUN in carried,
                    gun(_THIRD_GUN),
                ),
            ]
        if run.mode.perks:
            level_up = None if player["level"] > 1 else AddXp(int(player["next_level_xp"] - player["xp"]))
            picked = bool(player["perks_picked"] or not player["perks_left"])
            lessons += [
                _Lesson(
                    _("Kills bring levels. After each, {key} picks a perk").format(key=key("pickperk")),
                    picked,
                    level_up,
                )
            ]
        return lessons
