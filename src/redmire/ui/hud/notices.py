"""What a run's events put on screen: names that rise from pickups, banners and prompts."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.run.session import Session
from redmire.game.settings import Settings
from redmire.game.tutorials.quest import QuestTutorial
from redmire.game.viewport import Viewport
from redmire.languages.formats import with_commas
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.sim.dtypes import EventKind, Records
from redmire.storage.profile import Profile
from redmire.translation import N_, _, current_language, ngettext
from redmire.ui.hud.banners import Banner, Banners
from redmire.ui.hud.mode_view import ModeViews
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.signs import GOLD
from redmire.ui.space import Space
from redmire.ui.strips import fill_strip, place_strip
from redmire.ui.theme import ALARM, AMBER, BLUE, GREEN, TEXT, clamp, draw_label

if TYPE_CHECKING:
    from redmire.sim.run import Run

_LABEL_TICKS, _FADE_TICKS = 80, 20
_MOST_LABELS = 8
_LABEL_WIDTH, _LABEL_HEIGHT, _LETTER_WIDTH = 130, 20, 9.5
_MOST_IN_A_PILE, _LABEL_REACH = 2, 90
_PROMPT_FROM_BOTTOM, _AROUND_THE_MIDDLE = 190, 40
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
    EventKind.SET_BONUS,
    EventKind.NEW_SITE,
)
_IS_NOTED = np.array([kind in _NOTED for kind in EventKind])


@dataclass
class _Label:
    text: str
    colour: Colour
    tick: int
    place: tuple[float, float]

    def opacity(self, now: int) -> float:
        return clamp((self.tick + _LABEL_TICKS - now) / _FADE_TICKS)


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
        self.labels: list[_Label] = []
        self._banners = Banners()
        self._briefing: Banner | None = None
        self._opening_hint = ""
        self._worded_in = current_language()
        session.on_start.append(self._start)
        session.on_jump.append(self._start)
        session.on_events.append(self._hear)

    @property
    def banner(self) -> Banner | None:
        return self._banners.current

    def draw(self, canvas: Canvas, space: Space, run: Run) -> None:
        self._follow_language(run)
        if prompt := self.prompt(run):
            plate = _place_prompt(canvas, space, prompt)
            if self._banners.lacks_room(canvas, space, run.ticks):
                space.plates.remove(plate)  # The prompt comes back when the banner has gone.
            else:
                fill_strip(canvas, prompt, plate, TEXT)
        self._banners.draw(canvas, space, run.ticks)

    def draw_labels(self, canvas: Canvas, space: Space, now: int) -> None:
        for label, cell in self.placed_labels(now, space):
            with canvas.faded(label.opacity(now)):
                draw_label(canvas, label.text, cell, 17, label.colour, "bold")

    def placed_labels(self, now: int, space: Space) -> list[tuple[_Label, Rect]]:
        """An older label makes way upwards for the newer ones, and the oldest of a pile are left out."""
        placed: list[tuple[_Label, Rect]] = []
        for label in reversed(self.labels):
            x, y = self._viewport.on_screen(*label.place)
            y -= 44 + (now - label.tick) * _LABEL_RISE
            width = max(_LABEL_WIDTH, _LETTER_WIDTH * len(label.text))
            cell = Rect(x - width / 2, y, width, _LABEL_HEIGHT)
            near = sum(math.dist(other[:2], cell[:2]) < _LABEL_WIDTH for __, other in placed)
            if label.opacity(now) and near < _MOST_IN_A_PILE:
                for other in sorted(space.tags, key=lambda other: -other.bottom):
                    if cell.overlaps(other):
                        cell = cell._replace(y=other.y - cell.height - 1)
                if place := space.tag(cell, _LABEL_REACH):
                    placed.append((label, place))
        return placed

    def prompt(self, run: Run) -> str:
        """Return what the players need to be told at this moment, if anything."""
        hints = self._keys.hints
        text = (run.quest and run.quest.shown(run.prompt)) or self._mode_views.of(run).prompt(run)
        if run.ticks < _HINT_TICKS and self._session.run_in_play and not self._settings.bot.on:
            if waiting := hints.desktop.players_without_pads(run.header.players):
                players = with_commas(_("P{number}").format(number=player + 1) for player in waiting)
                return ngettext(
                    "Plug in a gamepad for {players}", "Plug in a gamepad for {players}", len(waiting)
                ).format(players=players)
            text = text or ("" if _has_moved_and_fired(run) else _(self._opening_hint))
        if "{" in text:
            first = self._keys.controls.seats.first
            pad = self._keys.has_pad(first, run.header.players)
            text = text.replace("{move}", _("The left stick") if pad else hints.move())
            text = text.replace("{aim}", _("the right stick") if pad else _("the mouse"))
            for placeholder, commands in _PLACEHOLDERS.items():
                text = text.replace(placeholder, self._keys.key(commands, first, run.header.players))
        return text

    def _follow_language(self, run: Run) -> None:
        """A quest's briefing is worded anew. What an event said is dropped, since it would soon be gone."""
        if self._worded_in is not current_language():
            is_briefing = self.banner is not None and self.banner is self._briefing
            self._clear()
            if is_briefing:
                self._brief(run)

    def _brief(self, run: Run) -> None:
        if quest := run.quest:
            self._briefing = Banner(quest.shown_name, AMBER, quest.shown_description)
            self._banners.show(self._briefing, 0)

    def _clear(self) -> None:
        self.labels, self._worded_in = [], current_language()
        self._banners.clear()

    def _start(self, run: Run) -> None:
        quest = run.quest
        self._clear()
        if not self._quest_tutorial.is_on:
            self._brief(run)
        teaches = (
            run.mode.typing
            or run.mode.siege
            or (quest and quest.prompts)
            or self._quest_tutorial.is_on
            or self._quest_tutorial.was_passed
        )
        is_newcomer = self._profile.totals().runs < _HINTED_RUNS
        self._opening_hint = _FIRST_HINT if is_newcomer and not teaches else ""

    def _hear(self, run: Run, events: Records) -> None:
        world, now, show = run.world, run.ticks, self._banners.show
        self._banners.advance(now)
        if not (len(events) and len(noted := events.compress(_IS_NOTED[events["kind"]]))):
            return
        self._banners.show_in_turn(self._mode_views.of(run).banners(run, noted), now)
        for event in noted[-_MOST_LABELS:]:
            index, place = int(event["index"]), (float(event["x"]), float(event["y"]))
            match event["kind"]:
                case EventKind.WEAPON_PICKUP:
                    self._add(_Label(world.weapon_kinds[index].shown_name, AMBER, now, place))
                case EventKind.BONUS_PICKUP:
                    self._add(_Label(world.bonus_kinds[index].shown_name, GREEN, now, place))
                case EventKind.LEVEL_UP:
                    self._add(_Label(_("Level {level}").format(level=index), BLUE, now, place))
                case EventKind.WAVE if run.mode.surge:
                    show(Banner(_("Wave {number}").format(number=index), AMBER), now)
                case EventKind.BOSS:
                    boss = world.creature_kinds[index]
                    banner = Banner(boss.shown_name, ALARM, boss.shown_description, drop=_drop_clear_of(run, place[1]))
                    # An expedition's boss comes with its wave, whose own banner is still up.
                    (self._banners.show_soon if run.mode.expedition else show)(banner, now)
                case EventKind.PHASE:
                    creature = world.creature_kinds[index]
                    if creature.boss and (phase := creature.shown(creature.phases[int(event["amount"])].name)):
                        show(Banner(phase, ALARM, creature.shown_name), now)
                case EventKind.WEAPON_LEVEL:
                    text = _("{weapon} level {level}").format(
                        weapon=world.weapon_kinds[index].shown_name, level=round(event["amount"])
                    )
                    self._add(_Label(text, GOLD, now, place))
                case EventKind.EVOLVED:
                    weapon = world.weapon_kinds[index]
                    show(
                        Banner(_("Evolved: {weapon}").format(weapon=weapon.shown_name), GOLD, weapon.shown_description),
                        now,
                    )
                case EventKind.REVIVED:
                    self._add(_Label(_("Back in the fight"), GREEN, now, place))

    def _add(self, label: _Label) -> None:
        recent = [other for other in self.labels if other.tick > label.tick - _LABEL_TICKS]
        # Of several levels gained at once, only the last is named.
        kept = [other for other in recent if (other.tick, other.colour) != (label.tick, label.colour)]
        self.labels = [*kept, label][-_MOST_LABELS:]


def _place_prompt(canvas: Canvas, space: Space, text: str) -> Rect:
    """It rises over the plates in its way. If that takes it to the middle, where the troopers are, it goes below."""
    y = space.area.bottom - _PROMPT_FROM_BOTTOM
    plate = place_strip(canvas, space, text, y, rises=True)
    if plate.y >= space.area.center_y + _AROUND_THE_MIDDLE:
        return plate
    lower = space.below(plate)
    if lower.bottom > space.area.bottom:
        return plate
    space.plates.remove(plate)
    return space.take(lower)


def _has_moved_and_fired(run: Run) -> bool:
    player, rules = run.world.players[0], run.world.record["rules"]
    return bool(run.world.status["shots"]) and (player["x"], player["y"]) != (rules["start_x"], rules["start_y"])


def _drop_clear_of(run: Run, boss_y: float) -> float:
    above = float(run.world.players["y"].mean()) - boss_y
    return _MIDDLE if abs(above) > _FAR_APART else _LOW if above > 0 else 0
