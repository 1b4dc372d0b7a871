"""The first quest's tutorial. It holds the waves, and brings what each step needs until the player has done it.

Then it says that the quest begins anew, so that neither the time nor the bites of the lessons count against its medals.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from redmire.console.errors import ConsoleError
from redmire.content.schema import Content
from redmire.game.input.key_hints import KeyHints
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.sim.commands import AddXp, CallWave, DropPickup, Heal, RunCommand, Spawn
from redmire.sim.dtypes import PickupKind, Records
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.inputs import RELOAD, SWAP
from redmire.storage.profile import Profile
from redmire.translation import N_, _

if TYPE_CHECKING:
    from redmire.sim.run import Run

_QUEST_MODE, _FIRST_QUEST = "quest", "1.1"
_TARGET, _RUNNER, _SECOND_GUN, _THIRD_GUN = "zombie", "runner", "smg", "shotgun"
_WALK, _TARGET_DISTANCE, _GUN_DISTANCE = 200.0, 400.0, 130.0
_FIRST_FIGHT, _SECOND_FIGHT, _LAST_FIGHT = 4, 16, 36  # Each is over at this many kills in all.
_RUNNERS = 4
_LAST_WORD = N_(
    "Well fought! Your practice guns and perk stay here. The real quest starts with a {weapon} and a fresh clock"
)
_LAST_WORD_TICKS = 5 * TICKS_PER_SECOND


class _Lesson(NamedTuple):
    text: str
    done: bool
    needs: Sequence[RunCommand] = ()
    is_a_fight: bool = False


def can_teach(content: Content) -> bool:
    has_props = {_TARGET, _RUNNER} <= content.creatures.keys() and {_SECOND_GUN, _THIRD_GUN} <= content.weapons.keys()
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
        self._step_began, self._walked = 0, 0.0
        self._drops: dict[str, DropPickup] = {}  # A gun that has lain too long comes back in the same place.
        self.on_lesson_done: list[Callable[[], object]] = []
        self._asked_for = self.was_passed = False
        self.session.on_start.append(self._start)
        self.session.on_jump.append(self._take_up)
        self.session.on_events.append(self._count_steps)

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
            for listener in self.on_lesson_done:
                listener()
        else:
            for command in lesson.needs:
                self.session.apply(command)
                if isinstance(command, DropPickup):
                    self._drops[command.item] = command

    def lesson(self, *, pad: bool) -> str:
        if self._step is None or (run := self.session.run_in_play) is None:
            return ""
        lessons = self._lessons(run, pad=pad)
        if self._step == len(lessons):
            return _(_LAST_WORD).format(weapon=run.content.weapons[run.mode.start_weapon].shown_name)
        return f"{self._step + 1}/{len(lessons)}   {lessons[self._step].text}"

    def _start(self, run: Run) -> None:
        """There is no tutorial with mutators, some of which kill faster than it heals."""
        fits = run.header.quest == _FIRST_QUEST and not run.header.mutators and can_teach(run.content)
        due = fits and (self._asked_for or not (self.was_passed or _FIRST_QUEST in self.profile.totals().quests_won))
        self._step, self._asked_for, self._walked = 0 if due else None, False, 0.0
        self._drops.clear()

    def _count_steps(self, run: Run, events: Records) -> None:
        """The way counts, not where it ends, since trying each key in turn leads back to the start."""
        if self._step == 0:
            x, y, from_x, from_y = run.world.players[["x", "y", "prev_x", "prev_y"]][0].tolist()
            self._walked += math.hypot(x - from_x, y - from_y)

    def _take_up(self, run: Run) -> None:
        """Go on after the last lesson that the run shows to be done. Nothing else of the tutorial is saved."""
        self._step = None
        if run.waves_are_held:
            # Before the first kill, a trooper's own spare gun would pass for a lesson done.
            has_begun = run.world.status["kills"] and can_teach(run.content)
            lessons = self._lessons(run, pad=False) if has_begun else []
            reached = takewhile(lambda lesson: lesson.done or not lesson.is_a_fight, lessons)
            self._step = max((number for number, lesson in enumerate(reached, 1) if lesson.done), default=0)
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

        world, player, kills = run.world, run.world.players[0], int(run.world.status["kills"])
        carried = {world.weapon_kinds[weapon].id for weapon in (player["weapon"], player["spare"]) if weapon >= 0}
        lying = {
            world.weapon_kinds[gun].id for gun in world.pickups["index"][world.pickups["kind"] == PickupKind.WEAPON]
        }

        def towards_the_middle(distance: float) -> tuple[float, float]:
            return float(player["x"]) + math.copysign(distance, world.width / 2 - player["x"]), float(player["y"])

        def gun(name: str) -> list[RunCommand]:
            return [] if name in lying else [self._drops.get(name, DropPickup(name, towards_the_middle(_GUN_DISTANCE)))]

        def creatures(until: int, place: tuple[float, float] | None, runners: int = 0) -> list[RunCommand]:
            """Without a place, they come in a ring."""
            count = 0 if len(world.creatures) else max(until - kills, 0)
            kinds = {_TARGET: max(count - runners, 0), _RUNNER: min(runners, count)}
            return [Spawn(kind, number, place) for kind, number in kinds.items() if number]

        def fight(text: str, until: int, place: tuple[float, float] | None, runners: int = 0) -> _Lesson:
            left = max(until - kills, len(world.creatures))
            text = _("{lesson}  ·  {count} left").format(lesson=text, count=left)
            return _Lesson(text, kills >= until, creatures(until, place, runners), is_a_fight=True)

        ahead = towards_the_middle(_TARGET_DISTANCE)
        move = (
            _("Move with the left stick. Nothing can kill you here")
            if pad
            else _("Move with {keys}. Nothing can kill you here").format(keys=self.hints.move())
        )
        shoot = (
            _("Zombies! Aim with the right stick, and fire with {key}").format(key=key("+attack"))
            if pad
            else _("Zombies! Aim with the mouse, and fire with {key}").format(key=key("+attack"))
        )
        lessons = [_Lesson(move, self._walked > _WALK)]
        if run.mode.spare_weapon:  # With both slots full, no odd gun that a zombie drops is picked up by mistake.
            text = _("Walk right onto the gun, or press {key} beside it").format(key=key("+take"))
            lessons += [_Lesson(text, player["spare"] >= 0, gun(_SECOND_GUN))]
        reload = _("More are on the way. Reload with {key}").format(key=key("+reload"))
        lessons += [
            fight(shoot, _FIRST_FIGHT, ahead),
            _Lesson(reload, bool(player["held"] & RELOAD)),
            fight(_("Here comes a pack! Back away, and keep firing"), _SECOND_FIGHT, ahead),
        ]
        if run.mode.perks:
            level_up = [] if player["level"] > 1 else [AddXp(int(player["next_level_xp"] - player["xp"]))]
            picked = bool(player["perks_picked"] or not player["perks_left"])
            text = _("Kills bring levels, and each level a perk. Pick one with {key}").format(key=key("pickperk"))
            lessons += [_Lesson(text, picked, level_up)]
        if run.mode.spare_weapon:
            take = _("Both hands are full. Stand by the {weapon}, and trade for it with {key}").format(
                weapon=run.content.weapons[_THIRD_GUN].shown_name, key=key("+take")
            )
            lessons += [
                _Lesson(
                    _("You carry two guns. Swap them with {key}").format(key=key("+swap")), bool(player["held"] & SWAP)
                ),
                _Lesson(take, _THIRD_GUN in carried, gun(_THIRD_GUN)),
            ]
        if ability := world.troopers and world.troopers[0].ability:
            shown = world.troopers[0].shown
            text = _("Surrounded! {key} is your {ability}: {description}").format(
                key=key("+ability"), ability=shown(ability.name), description=shown(ability.description)
            )
            lessons += [_Lesson(text, player["ability_wait"] > 0, creatures(_LAST_FIGHT, None, _RUNNERS))]
        return [*lessons, fight(_("Now finish them all"), _LAST_FIGHT, None, _RUNNERS)]
