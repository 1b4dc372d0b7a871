"""Publishes an own map, once each of its levels has a proof.

Call `PublishScreen.open(folder)` with a map's folder in mods/, after saving it. The screen reads the files each time
that it is entered. Back leads to the state that `open` was called in, also after levels were played from here.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from redmire.hub_api.address import host_of
from redmire.languages.formats import list_text, numerals
from redmire.maps import proofs
from redmire.maps.local_map import Edition
from redmire.maps.package import MapPackage, PlayableLevel
from redmire.maps.publishing import Published, publish, publishable
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.resources.errors import ResourceError
from redmire.rivals.question import Question
from redmire.screens.base import FULL_PANEL, Callback, MenuScreen
from redmire.screens.maps.context import ACCENT, EMBLEM, MapsContext
from redmire.screens.maps.level_row import ROWS_A_PAGE, draw_level_row
from redmire.screens.maps.pictures import ASPECT, draw_picture
from redmire.states.ids import State
from redmire.storage.map_key import MapKey
from redmire.translation import _, message_of, ngettext, translatable, translated
from redmire.ui.layout import REST, centred, columns, rows, stack
from redmire.ui.theme import ALARM, AMBER, BLACK, DIM, GREEN, TEXT, draw_bar, draw_label, draw_slot
from redmire.ui.widgets.basic import DOWN, Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.code_button import CodeButton
from redmire.ui.widgets.panel_art import draw_frame

_SIDE_WIDTH = 392
_SWEEP_STEPS = 90
_MOST_NAMED_FILES = 3


@dataclass(eq=False)
class PublishScreen(MenuScreen):
    parts: MapsContext

    emblem, title_colour = EMBLEM, ACCENT
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._folder: Path | None = None
        self._way_back, self._proving = State.MAIN_MENU, ""
        self._request = Question[Published](self.parts.link)
        self._step = self.refusal = ""
        self.published: Published | None = None
        self.machine.on_commit.append(lambda request: self._forget_a_left_proof())

    def open(self, folder: Path) -> None:
        self._folder, self._way_back = folder, self.machine.state
        self.machine.request(State.PUBLISH)

    def awaits(self, map_key: str) -> bool:
        """Return whether a run on that map was started here."""
        return MapKey.of(map_key).family == self._proving

    def enter(self) -> None:
        """It opens on the first level that lacks a proof, or else on the way ahead."""
        self._request.drop()
        self.published, self.refusal, self._proving = None, "", ""
        self._read()
        super().enter()
        if unproved := self._unproved():
            self.show_page(*divmod(self._levels.index(unproved[0]), ROWS_A_PAGE))
        else:
            self._show_foot()

    def title(self) -> str:
        return _("Publish")

    def caption(self) -> str:
        return self._package.manifest.name if self._package else ""

    def hint(self) -> str:
        focus = self.menu.focus
        level = self._listed[self._rows.index(focus)] if focus in self._rows else None
        if level and (objection := self._kept[level.id].objection):
            return _("Your last win no longer counts. {reason}.").format(reason=translated(objection))
        return _("Anyone who can reach the hub will see the map, its proofs and your name.") if self._package else ""

    def widgets(self) -> list[Widget]:
        lines, __, __, address = self._areas()
        self._listed, self._rows = self.paged(self._levels, ROWS_A_PAGE), list[Widget]()
        for rect, level in zip(stack(lines, ROWS_A_PAGE, gap=3), self._listed, strict=False):
            play = None if self._request.is_open else partial(self.attempt, partial(self._prove, level))
            self._rows.append(Framed(rect, partial(self._draw_level, level), level.shown_name, action=play))
        copy = self.parts.desktop.copy
        page = [CodeButton(address, self.published.address, copy, _("Page"))] if self.published else []
        foot = self.buttons(*self._way_ahead(), (_("Back"), self.back))
        if self._rows:
            self._rows[-1].neighbours[DOWN] = foot[0]
        return [*self._rows, *page, *foot]

    def update(self) -> None:
        super().update()
        if self._request.is_open and self._request.poll():
            self.published, self.refusal = self._request.answer, self._request.trouble
            self._request.drop()
            self.context.audio.play("sfx/ui_achievement" if self.published else "sfx/ui_error")
            self._show_foot()

    def back(self) -> None:
        self.machine.request(self._way_back)

    def draw_body(self, canvas: Canvas) -> None:
        lines, picture, status, __ = self._areas()
        if self._package is None:
            heading, cause = rows(centred(720, 220, self.body), 40, REST, gap=12)
            draw_label(canvas, _("This map cannot be published yet"), heading, 24, ALARM, "bold")
            canvas.paragraph(translated(self.fault), cause, 19, TEXT, "center")
            return
        for row in stack(lines, ROWS_A_PAGE, gap=3)[len(self._listed) :]:
            canvas.fill(row, (0, 0, 0, 0.22))
        draw_picture(canvas, "page", self.parts.painter.picture(self._edition, self._levels[0]), picture)
        draw_frame(canvas, picture, BLACK)
        draw_slot(canvas, status)
        note = self.left_out_text()
        heading, words, files, bar = rows(status.inset(16, 12), 32, REST, 58 if note else 0, 8, gap=6)
        canvas.paragraph(note, files, 14, DIM)
        title, text, colour = self.state_of_things()
        draw_label(canvas, title, heading, 22, colour, "bold", "left")
        canvas.paragraph(text, words, 17, TEXT)
        if self._request.is_open:
            draw_bar(canvas, bar, self.steps % _SWEEP_STEPS / _SWEEP_STEPS, ACCENT)
        elif not self.published:
            draw_bar(canvas, bar, 1 - len(self._unproved()) / len(self._levels), GREEN)

    def left_out_text(self) -> str:
        names = self._package.left_out if self._package else ()
        shown = list(names[:_MOST_NAMED_FILES])
        if more := len(names) - len(shown):
            shown.append(ngettext("{count} other file", "{count} other files", more).format(count=more))
        if not names:
            return ""
        return ngettext(
            "{files} is no part of a map, and stays here.", "{files} are no part of a map, and stay here.", len(names)
        ).format(files=list_text(shown))

    def state_of_things(self) -> tuple[str, str, Colour]:
        """Return a headline, what follows it, and the headline's colour."""
        hub, left = host_of(self.parts.link.url), len(self._unproved())
        if self.published:
            text = _(
                "Version {number} is on {hub}. Players find it under Maps, and you can send them its page."
            ).format(number=self.published.number, hub=hub)
            return _("Published"), text, GREEN
        if self._request.is_open:
            return _("Publishing"), translated(self._step), TEXT
        if self.refusal:
            return _("Not published"), translated(self.refusal), ALARM
        if left:
            title = ngettext("{count} level to prove", "{count} levels to prove", left).format(count=left)
            return title, _("Win each level yourself, without cheats. That shows everyone that it can be won."), AMBER
        if not hub:
            text = _("Maps are shared through a hub, which any group of players can run. Name yours, and come back.")
            return _("You have no hub yet"), text, AMBER
        text = _("Every level is proved. The map goes to {hub}, as a new version if it is there already.").format(
            hub=hub
        )
        return _("Ready to publish"), text, GREEN

    def _areas(self) -> list[Rect]:
        top, address = rows(self.body, REST, 40) if self.published else (self.body, self.body)
        lines, side = columns(top, REST, _SIDE_WIDTH, gap=12)
        return [lines, *rows(side, _SIDE_WIDTH / ASPECT, REST), address]

    def _read(self) -> None:
        self._package: MapPackage | None = None
        self._levels: list[PlayableLevel] = []
        self.fault = translatable("Open a map in the editor, or pick one under Maps.")
        if (folder := self._folder) is None:
            return
        try:
            package = publishable(folder)
            self._edition = self._edition_in(folder)
        except ResourceError as error:
            self.fault = message_of(error)
            return
        self._package, self._levels = package, list(package.levels.values())
        self._kept = {level: proofs.kept(folder, package, level) for level in package.levels}

    def _edition_in(self, folder: Path) -> Edition:
        for own in self.parts.shelf.own():
            if own.folder.resolve().is_relative_to(folder.resolve()):
                return own.read()
        raise ResourceError(translatable("A map must be a folder in mods/ to be published"))

    def _unproved(self) -> list[PlayableLevel]:
        return [level for level in self._levels if self._kept[level.id].replay is None]

    def _way_ahead(self) -> list[tuple[str, Callback | None]]:
        if self._package is None or self.published:
            return []
        if unproved := self._unproved():
            return [(_("Prove a level"), partial(self.attempt, partial(self._prove, unproved[0])))]
        if not self.parts.link.url:
            return [(_("Name a hub"), self.go(State.HUB))]
        return [(_("Publish"), None if self._request.is_open else self._publish)]

    def _show_foot(self) -> None:
        widgets = self.widgets()
        self.menu.show(widgets, max(0, len(widgets) - 2))

    def _prove(self, level: PlayableLevel) -> None:
        """A proof is played at the usual difficulty, whose board it opens."""
        play = self.parts.play
        self.parts.seat_the_players()
        play.start(replace(play.header(self._edition, level), difficulty=None))
        self._proving = self._edition.key.family

    def _forget_a_left_proof(self) -> None:
        if self.machine.state is State.MAIN_MENU:
            self._proving = ""

    def _publish(self) -> None:
        def tell(step: str) -> None:
            self._step = step

        self._step = self.refusal = ""
        if folder := self._folder:
            self._request.ask(lambda hub: publish(hub, folder, tell))
        self._show_foot()

    def _draw_level(self, level: PlayableLevel, canvas: Canvas, rect: Rect) -> None:
        end = draw_level_row(canvas, rect, level, self._levels.index(level) + 1, TEXT, 170)
        words, icon = columns(end, REST, 24)
        if proof := self._kept[level.id].replay:
            canvas.icon("ui/check", icon.center_x, icon.center_y, 22, GREEN)
            text = _("Proved, {score}").format(score=numerals(proof.result.score_text))
            draw_label(canvas, text, words, 15, GREEN, "bold", "right")
        else:
            canvas.icon("ui/arrow", icon.center_x, icon.center_y, 18, AMBER)
            draw_label(canvas, _("Not proved"), words, 15, AMBER, "bold", "right")
