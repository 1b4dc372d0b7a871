"""What a run's events put on screen: names that rise from pickups, banners and prompts."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.run.session import Session
from redmire.game.settings import Settings
from redmire.game.tutorials.quest import QuestTutorial
from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.sim.dtypes import EventKind, Records
from redmire.storage.profile import Profile
from redmire.translation import N_, _, ngettext
from redmire.ui.hud.mode_view import ModeViews
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.signs import GOLD
from redmire.ui.theme import ALARM, AMBER, BLUE, GREEN, TEXT, clamp, draw_strip

if TYPE_CHECKING:
    from redmire.sim.run import Run

_LABEL_TICKS, _BANNER_TICKS, _FADE_TICKS = 80, 220, 20
_MOST_LABELS = 8
_LABEL_WIDTH, _LABEL_HEIGHT = 130, 20
_MOST_IN_A_PILE = 2
_LABEL_RISE = 0.5  # in each tick
_MIDDLE, _LOW = 160, 320  # how far a banner drops to be clear of a boss
_FAR_APART = 330  # world units from a boss, at which the camera puts it and the troopers at opposite edges
_HINT_TICKS, _HINTED_RUNS = 480, 3
_FIRST_HINT = N_("{move} moves  ·  {aim} aims  ·  {fire} fires  ·  {help} lists the keys")
_PLACEHOLDERS = {
    "{fire}": "+attack",
    "{reload}": "+reload",
    "{perk}": "pickperk",
    "{help}": "pause",
    "{ability}": "+ability",
    "{swap}": "+swap",
    "{take}": "+take",
}
_NOTED = (
    EventKind.WEAPON_PICKUP,
    EventKind.BONUS_PICKUP,
    EventKind.LEVEL_UP,
    EventKind.WAVE,
    EventKind.BOSS,
    EventKind.WAVE_CLEARED,
    EventKind.WEAPON_LEVEL,
    EventKind.EVOLVED,
    EventKind.PHASE,
    EventKind.REVIVED,
)
_IS_NOTED = np.array([kind in _NOTED for kind in EventKind])


@dataclass
class _Notice:
    text: str
    colour: Colour
    tick: int
    detail: str = ""
    place: tuple[float, float] = (0, 0)
    drop: float = 0

    def opacity(self, now: int, lifetime: int) -> float:
        return clamp((self.tick + lifetime - now) / _FADE_TICKS)


class Notices:
    def __init__(
        self,
        session: Session,
        settings: Settings,
        viewport: Viewport,
        keys: PlayerKeys,
        profile: Profile,
        quest_tutorial: QuestTutorial,
        mode_views: ModeViews,
    ) -> None:
        self._session, self._settings, self._viewport = session, settings, viewport
        self._keys, self._profile, self._quest_tutorial = keys, profile, quest_tutorial
        self._mode_views = mode_views
        self.labels: list[_Notice] = []
        self.banner: _Notice | None = None
        self._opening_hint = ""
        session.on_start.append(self._start)
        session.on_jump.append(self._start)
        session.on_events.append(self._hear)

    def draw(self, canvas: Canvas, run: Run, taken: Sequence[Rect], lift: float = 0) -> None:
        """Labels keep off what is `taken`. `lift` raises the prompt over something at the bottom."""
        for label, cell in self.placed_labels(run.ticks, taken):
            with canvas.faded(label.opacity(run.ticks, _LABEL_TICKS)):
                canvas.text(label.text, cell.center_x, cell.center_y, 17, label.colour, "bold", "center")
        if (banner := self.banner) and (opacity := banner.opacity(run.ticks, _BANNER_TICKS)):
            bounds = canvas.bounds
            with canvas.faded(opacity), canvas.shifted(0, banner.drop):
                canvas.image("ui/glow", Rect(bounds.center_x - 620, 90, 1240, 200), (0, 0, 0, 0.7))
                if banner.detail:
                    canvas.image("ui/glow", Rect(bounds.center_x - 700, 170, 1400, 110), (0, 0, 0, 0.7))
                canvas.text(banner.text.upper(), bounds.center_x, 182, 38, banner.colour, "display", "center", fit=900)
                canvas.paragraph(banner.detail, Rect(bounds.center_x - 400, 208, 800, 54), 20, TEXT, "center")
        if prompt := self.prompt(run):
            draw_strip(canvas, prompt, canvas.bounds.bottom - 190 - lift, TEXT)

    def placed_labels(self, now: int, taken: Sequence[Rect]) -> list[tuple[_Notice, Rect]]:
        """An older label makes way upwards for the newer ones, and the oldest of a pile are left out."""
        placed: list[tuple[_Notice, Rect]] = []
        for label in reversed(self.labels):
            x, y = self._viewport.on_screen(*label.place)
            y -= 44 + (now - label.tick) * _LABEL_RISE
            cell, pile = Rect(x - _LABEL_WIDTH / 2, y, _LABEL_WIDTH, _LABEL_HEIGHT), [other for __, other in placed]
            near = sum(math.dist(other[:2], cell[:2]) < _LABEL_WIDTH for other in pile)
            if label.opacity(now, _LABEL_TICKS) and near < _MOST_IN_A_PILE:
                for other in sorted([*taken, *pile], key=lambda other: -other.bottom):
                    if cell.overlaps(other):
                        cell = cell._replace(y=other.y - cell.height)
                placed.append((label, cell))
        return placed

    def prompt(self, run: Run) -> str:
        """Return what the players need to be told at this moment, if anything."""
        hints, text = self._keys.hints, run.prompt or ""
        if run.ticks < _HINT_TICKS and self._session.run_in_play and not self._settings.bot.on:
            if waiting := hints.desktop.players_without_pads(run.header.players):
                players = ", ".join(_("P{number}").format(number=player + 1) for player in waiting)
                return ngettext(
                    "Plug in a gamepad for {players}", "Plug in a gamepad for {players}", len(waiting)
                ).format(players=players)
            text = text or ("" if _has_moved_and_fired(run) else _(self._opening_hint))
        if "{" in text:
            pad = self._keys.has_pad(self._keys.controls.seats.first, run.header.players)
            text = text.replace("{move}", _("The left stick") if pad else hints.move())
            text = text.replace("{aim}", _("the right stick") if pad else _("the mouse"))
            for placeholder, commands in _PLACEHOLDERS.items():
                text = text.replace(placeholder, hints.key(commands, pad=pad))
        return text

    def _start(self, run: Run) -> None:
        quest = run.quest
        self.labels = []
        self.banner = (
            _Notice(quest.name, AMBER, 0, quest.description) if quest and not self._quest_tutorial.is_on else None
        )
        teaches = (
            run.mode.typing
            or run.rules
            or (quest and quest.prompts)
            or self._quest_tutorial.is_on
            or self._quest_tutorial.was_passed
        )
        is_newcomer = self._profile.totals().runs < _HINTED_RUNS
        self._opening_hint = _FIRST_HINT if is_newcomer and not teaches else ""

    def _hear(self, run: Run, events: Records) -> None:
        if not len(events):
            return
        world, now = run.world, run.ticks
        for event in events[_IS_NOTED[events["kind"]]][-_MOST_LABELS:]:
            index, place = int(event["index"]), (float(event["x"]), float(event["y"]))
            match event["kind"]:
                case EventKind.WEAPON_PICKUP:
                    self._add(_Notice(world.weapon_kinds[index].name, AMBER, now, place=place))
                case EventKind.BONUS_PICKUP:
                    self._add(_Notice(world.bonus_kinds[index].name, GREEN, now, place=place))
                case EventKind.LEVEL_UP:
                    self._add(_Notice(_("Level {level}").format(level=index), BLUE, now, place=place))
                case EventKind.WAVE if run.mode.surge or run.rules:
                    self.banner = _Notice(
                        _("Wave {number}").format(number=index), AMBER, now, self._mode_views.of(run).wave_detail(run)
                    )
                case EventKind.WAVE_CLEARED:
                    self.banner = _Notice(_("Wave {number} held").format(number=index), GREEN, now)
                case EventKind.BOSS:
                    boss = world.creature_kinds[index]
                    self.banner = _Notice(boss.name, ALARM, now, boss.description, drop=_drop_clear_of(run, place[1]))
                case EventKind.PHASE:
                    creature = world.creature_kinds[index]
                    if creature.boss and (phase := creature.phases[int(event["amount"])].name):
                        self.banner = _Notice(phase, ALARM, now, creature.name)
                case EventKind.WEAPON_LEVEL:
                    text = _("{weapon} level {level}").format(
                        weapon=world.weapon_kinds[index].name, level=round(event["amount"])
                    )
                    self._add(_Notice(text, GOLD, now, place=place))
                case EventKind.EVOLVED:
                    weapon = world.weapon_kinds[index]
                    self.banner = _Notice(
                        _("Evolved: {weapon}").format(weapon=weapon.name), GOLD, now, weapon.description
                    )
                case EventKind.REVIVED:
                    self._add(_Notice(_("Back in the fight"), GREEN, now, place=place))

    def _add(self, label: _Notice) -> None:
        recent = [other for other in self.labels if other.tick > label.tick - _LABEL_TICKS]
        # Of several levels gained at once, only the last is named.
        kept = [other for other in recent if (other.tick, other.colour) != (label.tick, label.colour)]
        self.labels = [*kept, label][-_MOST_LABELS:]


def _has_moved_and_fired(run: Run) -> bool:
    player, rules = run.world.players[0], run.world.record["rules"]
    return bool(run.world.status["shots"]) and (player["x"], player["y"]) != (rules["start_x"], rules["start_y"])


def _drop_clear_of(run: Run, boss_y: float) -> float:
    above = float(run.world.players["y"].mean()) - boss_y
    return _MIDDLE if abs(above) > _FAR_APART else _LOW if above > 0 else 0
