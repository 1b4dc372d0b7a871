"""Each result screen shows the run's figures, takes a name for a high score, and offers to play again."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from redmire.console.cvar import Cvar
from redmire.console.line_editor import LineEditor
from redmire.content.schema import CreatureKind
from redmire.game.input.desktop import Desktop
from redmire.game.library import Library
from redmire.game.presentation.run_report import damage_by_source, killer_of
from redmire.game.progress.archive import Archive
from redmire.game.progress.nearest import GOAL_COUNT
from redmire.game.run.launcher import Launcher
from redmire.game.run.loadout import Loadout
from redmire.game.run.session import Session
from redmire.languages.formats import numeral, numerals, with_commas
from redmire.online.online import Online
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.fonts import Face
from redmire.replays.theatre import Theatre
from redmire.resources.plain_text import plain
from redmire.rivals.link import HubLink
from redmire.rivals.map_boards import board_on
from redmire.screens.base import FULL_PANEL, Callback, MenuScreen
from redmire.screens.results.hub_card import HubCard
from redmire.screens.results.prizes import prizes_of
from redmire.states.ids import OVER_THE_RUN, RUN_STATES, State
from redmire.storage.rows import ScoreTable
from redmire.storage.run_info import MAX_NAME
from redmire.storage.summary import clock_text
from redmire.translation import _, ngettext, pgettext, translated
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.signs import GOLD
from redmire.ui.theme import (
    ALARM,
    AMBER,
    BLOOD,
    DIM,
    GREEN,
    TEXT,
    draw_figures,
    draw_label,
    draw_slot,
    ease_out,
    with_alpha,
)
from redmire.ui.widgets.basic import TextField, Widget
from redmire.ui.widgets.build_sheet import draw_builds
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.code_button import CodeButton, code_button_width
from redmire.ui.widgets.goal_card import draw_goal
from redmire.ui.widgets.pager import PAGE_KEYS
from redmire.ui.widgets.panel_art import draw_creature
from redmire.ui.widgets.result_sheets import Prize, draw_big_figure, draw_damage, draw_prize, draw_score_parts
from redmire.ui.wording.names import score_name
from redmire.ui.wording.ranking import consequence_text
from redmire.ui.wording.run_caption import caption_of

_PRIZES_A_PAGE, _STEPS_A_PAGE = 3, 210
_FANFARE_STEP = 45  # after the sound of the win or loss
_FILL_FROM, _FILL_STEPS, _FILL_STAGGER = 30, 50, 15
_FIGURE_ROW, _WIDEST_PRIZE = 34, 430
_HUB_WIDTH = 380


class _Areas(NamedTuple):
    caption: Rect
    code: Rect
    band: Rect
    parts: Rect
    sheets: Rect
    prizes: Rect
    goals: Rect
    foot: Rect
    hub: Rect


@dataclass(eq=False)
class Results(MenuScreen):
    session: Session
    launcher: Launcher
    theatre: Theatre
    library: Library
    archive: Archive
    loadout: Loadout
    player_name: Cvar
    desktop: Desktop
    online: Online
    hub: HubLink
    show_board: Callable[[ScoreTable, int], None]  # for this many players
    way_to_map: Callable[[str], tuple[str, Callback]]  # It gives the button that leads back from a map's run.

    panel = FULL_PANEL

    @property
    def was_given_up(self) -> bool:
        return self.run.outcome == "running"

    def choices(self) -> list[tuple[str, Callback | None]]:
        raise NotImplementedError

    def way_to_levels(self) -> tuple[str, Callback]:
        key = self.run.header.map
        return self.way_to_map(key) if key else (_("Quests"), self.go(State.QUEST_SELECT))

    def parting_title(self) -> str:
        """Return the title for a guest whose run may go on without them, or else nothing."""
        if not (self.was_given_up and (way := self.online.way_back)):
            return ""
        return _("The connection was lost") if way.was_cut_off else _("You have left the run")

    def headline(self) -> tuple[str, str]:
        """Return the big figure and its caption."""
        mode = self.run.mode
        survived = mode.score == "time" and mode.best == "highest"
        return numerals(self.stored.summary.score_text), _("time survived") if survived else score_name(mode.score)

    def headline_measure(self) -> str:
        """Say what the big figure counts, in the words of a mode's `score`."""
        return self.run.mode.score

    def score_parts(self) -> list[tuple[str, int]]:
        """Return what each part of the score is for and its points, in a mode whose score has parts."""
        return []

    def find_prizes(self) -> list[Prize]:
        return prizes_of(self.stored, self.library.content)

    def fate(self) -> tuple[str, str]:
        """Return how the run ended, and a caption for that."""
        if self.was_given_up and self.online.way_back:
            return _("Unfinished"), _("outcome")
        if self.was_given_up:
            return _("Cut short") if self.session.is_guest else _("Given up"), _("outcome")
        if self.run.outcome == "won":
            return _("Won"), _("outcome")
        if fallen := self.run.fallen_ally:
            return fallen.shown_name, pgettext("an ally that was destroyed", "lost")
        if not (killers := self._killers()):
            return _("Died"), _("outcome")
        count = len(killers) - 1
        several = ngettext("{killer} and {count} more", "{killer} and {count} more", count).format(
            killer=killers[0], count=count
        )
        return several if count > 1 else with_commas(killers), ngettext("killed you", "killed you", len(killers))

    def enter(self) -> None:
        assert self.session.stored and self.session.latest_run, "a result state follows a stored run"
        self.stored, self.run = self.session.stored, self.session.latest_run
        self.prizes, self._damages, self._code = self.find_prizes(), damage_by_source(self.run), self.launcher.code()
        self._parts = self.score_parts()
        self.hub_card = self._make_hub_card()
        self._name: TextField | None = None
        self._prize_page: int | None = None
        if self._has_just_ended():
            self.context.audio.play("sfx/ui_win" if self.run.outcome == "won" else "sfx/ui_lose")
            if self.stored.place:
                name = LineEditor(self.player_name.text, MAX_NAME)
                self._name = TextField(self._name_row()[2], name, action=self._accept_name)
        super().enter()

    def reword(self) -> None:
        self.prizes, self._damages, self._parts = self.find_prizes(), damage_by_source(self.run), self.score_parts()
        super().reword()

    def widgets(self) -> list[Widget]:
        *first, last = self.choices()
        self._was_in_a_group = self.online.is_in_a_group
        if self.online.is_in_a_group:
            first, last = first if self.online.leads else [], (_("Lobby"), self.back)
        elif way := self.online.way_back:
            others = [choice for choice in first if choice[1] != self.again]
            first = [(_("Rejoin"), partial(self._rejoin, way.invite)), *others]
        watch = (_("Watch"), lambda: self.attempt(lambda: self.theatre.watch(self.stored.replay)))
        code = [CodeButton(self._areas().code, self._code, self.desktop.copy, _("Code"))] if self._code else []
        return [
            *([self._name] if self._name else []),
            *self.buttons(*(first or [last]), watch, *([last] if first else [])),
            *code,
            *self._hub_widgets(),
        ]

    def handle(self, event: Event) -> bool:
        """The name is stored as it is typed, so that leaving by any way keeps it."""
        if isinstance(event, KeyDown) and event.key in PAGE_KEYS and len(self.prizes) > _PRIZES_A_PAGE:
            self._prize_page = self._first_prize() // _PRIZES_A_PAGE + PAGE_KEYS[event.key]
            return True
        field = self._name
        before = field.line.text if field else ""
        used = super().handle(event)
        if field and field.line.text != before and (name := field.line.text.strip()) and self.stored.row_id:
            self.player_name.set(name)
            self.archive.profile.rename(self.stored.row_id, name)
        return used

    def update(self) -> None:
        super().update()
        if self.hub_card:
            self.hub_card.update()
        if self._was_in_a_group != self.online.is_in_a_group and not self.machine.is_leaving:
            self.refresh()
        if self.steps == _FANFARE_STEP and self.prizes and self._has_just_ended():
            self.context.audio.play("sfx/ui_achievement")

    def back(self) -> None:
        self.online.last_trouble = ""
        self.machine.request(State.LOBBY if self.online.is_in_a_group else State.MAIN_MENU)

    def again(self) -> None:
        self.attempt(self.launcher.play_again)

    def draw_body(self, canvas: Canvas) -> None:
        areas = self._areas()
        draw_label(canvas, caption_of(self.run), areas.caption, 16, DIM, "bold", "left")
        best, score, fate = columns(areas.band, REST, 310, REST)
        self._draw_best(canvas, best)
        draw_big_figure(canvas, score, *self.headline(), 46)
        self.draw_fate(canvas, fate)
        if self._parts:
            draw_score_parts(canvas, areas.parts, self._parts)
        self._draw_sheets(canvas, areas.sheets)
        if self.prizes:
            self._draw_prizes(canvas, areas.prizes)
        self._draw_goals(canvas, areas.goals)
        self._draw_foot(canvas, areas.foot)

    def draw_fate(self, canvas: Canvas, cell: Rect) -> None:
        if killer := self._lone_killer():
            picture, cell = columns(cell, cell.height, REST)
            canvas.icon("ui/glow", picture.center_x, picture.center_y, 1.8 * picture.height, with_alpha(BLOOD, 0.45))
            draw_creature(canvas, killer, picture.inset(-10, -10), self.steps)
        draw_big_figure(canvas, cell, *self.fate(), 28, ALARM if self.run.outcome == "died" else TEXT)

    def _rejoin(self, invite: str) -> None:
        """The Online screen shows how the call fares, and keeps the invite for another try."""
        self.attempt(partial(self.online.join, invite))
        if not self.error:
            self.online.pasted_invite = invite
            self.machine.request(State.ONLINE)

    def _make_hub_card(self) -> HubCard | None:
        live = self.session.latest_live
        board = board_on(self.hub.url, self.stored.table, self.stored.summary.players)
        if not (self.hub.url and live and board):
            return None
        return HubCard(self.hub, live.info.id, self.run.header, board, is_ranked=bool(self.stored.ranking.ranked))

    def _hub_widgets(self) -> list[Widget]:
        if self.hub_card is None:
            return []
        show = partial(self.show_board, self.stored.table, self.stored.summary.players)
        return [Framed(self._areas().hub, self.hub_card.draw, _("Hub's board"), action=show)]

    def _killers(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (killer_of(self.run, each) for each in range(self.run.header.players)))))

    def _lone_killer(self) -> CreatureKind | None:
        """Return the creature that `fate` names, if it names one and nothing else."""
        if self.run.outcome != "died" or self.run.fallen_ally or len(self._killers()) != 1:
            return None
        players = self.run.world.players
        cause = int(players["hurt_by"][~players["alive"]].max())
        return self.run.world.creature_kinds[cause] if cause >= 0 else None

    def _has_just_ended(self) -> bool:
        return self.machine.run_is_shown and self.machine.prev in RUN_STATES | OVER_THE_RUN

    def _draw_best(self, canvas: Canvas, cell: Rect) -> None:
        before = self.stored.best_before
        if self.stored.place == 1:
            meaning = _("was {score}").format(score=numerals(before.score_text)) if before else _("your first")
            draw_big_figure(canvas, cell, _("New best"), meaning, 28, GOLD)
        else:
            draw_big_figure(
                canvas,
                cell,
                numerals(before.score_text) if before else _("None yet"),
                _("your best"),
                28,
                TEXT if before else DIM,
            )

    def _draw_sheets(self, canvas: Canvas, area: Rect) -> None:
        headings, sheets = rows(area, 15, REST, gap=2)
        if self.run.mode.typing:  # words deal no damage and make no build
            table = columns(sheets, REST, sheets.width / 2, REST)[1]
            draw_slot(canvas, table)
            draw_figures(canvas, table.inset(4, 6), self._figures())
            return
        for name, cell in zip(
            (_("FIGURES"), _("DAMAGE"), pgettext("a trooper's weapons and perks", "BUILD")),
            _sheet_columns(headings),
            strict=True,
        ):
            draw_label(canvas, name, cell.inset(4, 0), 13, AMBER, "display", "left")
        (table, damage, builds), figures = _sheet_columns(sheets), self._figures()
        draw_slot(canvas, table)
        inner = table.inset(3, 5)
        draw_figures(canvas, rows(inner, min(inner.height, _FIGURE_ROW * len(figures)), REST, gap=0)[0], figures, 15)
        draw_damage(canvas, damage, self._damages)
        draw_builds(canvas, builds, self.run)

    def _figures(self) -> list[tuple[str, str]]:
        summary, run = self.stored.summary, self.run
        totals = {"time": clock_text(summary.seconds), "kills": numeral(summary.kills)}
        in_the_headline = self.headline_measure() if summary.players == 1 else ""
        figures = [(score_name(measure), total) for measure, total in totals.items() if measure != in_the_headline]
        if summary.players > 1:
            seats = self.session.latest_live.info.seats if self.session.latest_live else ()
            names = {seat.player: seat.name for seat in reversed(seats) if seat.key}
            for player, kills in enumerate(run.world.players["kills"]):
                name = plain(names.get(player, ""), MAX_NAME)
                who = (
                    _("P{number}  {name}").format(number=player + 1, name=name)
                    if name
                    else _("by P{number}").format(number=player + 1)
                )
                figures.append((f"    {who}", numeral(kills)))
        if run.mode.expedition:
            figures = [(_("Score"), numerals(summary.score_text)), *figures, (_("Most money"), numeral(summary.money))]
        elif not (self._parts and summary.players > 1):  # There is no room for both.
            figures += [(_("Shots"), numeral(summary.shots)), (_("Accuracy"), numeral(summary.accuracy, ".0%"))]
        if run.rules and not (run.mode.expedition or self._parts):
            figures.append((_("Wave"), _("{wave} of {count}").format(wave=run.wave, count=run.rules.wave_count)))
        if run.mode.typing:
            figures.append((_("Words a minute"), f"{summary.words_per_minute:.0f}"))
        elif run.mode.perks and summary.players > 1:
            figures.append((_("Level"), str(summary.level)))
        if summary.hurt >= 0:
            figures.append((_("Damage taken"), numeral(summary.hurt)))
        if summary.bosses or summary.elites:
            figures.append((_("Bosses / elites"), f"{numeral(summary.bosses)} / {numeral(summary.elites)}"))
        return figures

    def _first_prize(self) -> int:
        """If there are more than fit, they take turns, until the player turns their pages."""
        page = self.steps // _STEPS_A_PAGE if self._prize_page is None else self._prize_page
        return page % math.ceil(len(self.prizes) / _PRIZES_A_PAGE) * _PRIZES_A_PAGE

    def _draw_prizes(self, canvas: Canvas, area: Rect) -> None:
        count, first = len(self.prizes), self._first_prize()
        row = centred(min(area.width, _WIDEST_PRIZE * count), area.height, area)
        for prize, cell in zip(self.prizes[first:], spread(row, min(count, _PRIZES_A_PAGE), gap=8), strict=False):
            draw_prize(canvas, cell, prize)

    def _draw_goals(self, canvas: Canvas, area: Rect) -> None:
        if not self.stored.goals:
            return
        heading, cards = rows(area, 15, REST, gap=2)
        draw_label(canvas, _("NEXT GOALS"), heading.inset(4, 0), 13, AMBER, "display", "left")
        if (count := len(self.prizes)) > _PRIZES_A_PAGE:
            first = self._first_prize()
            shown = _("Prizes {first} to {last} of {count}").format(
                first=first + 1, last=min(first + _PRIZES_A_PAGE, count), count=count
            )
            draw_label(canvas, shown, heading.inset(4, 0), 12, DIM, "bold", "right")
        for place, (goal, cell) in enumerate(zip(self.stored.goals, spread(cards, GOAL_COUNT, gap=8), strict=False)):
            steps = self.steps - _FILL_FROM - place * _FILL_STAGGER
            draw_goal(canvas, cell, goal, ease_out(steps / _FILL_STEPS) if self._has_just_ended() else 1)

    def _draw_foot(self, canvas: Canvas, foot: Rect) -> None:
        if self._name:
            star, words, __ = self._name_row()
            place, how = stack(words, 2, gap=0)
            canvas.icon("ui/star", star.center_x, star.center_y, 36)
            draw_label(
                canvas,
                _("High score: place {place}").format(place=self.stored.place),
                place,
                18,
                AMBER,
                "display",
                "left",
            )
            draw_label(canvas, _("Type your name, then Enter"), how, 15, DIM, align="left")
        elif self.stored.failure:
            _draw_note(canvas, _("This run could not be saved yet. Free some room before you quit."), foot, 18, ALARM)
        elif self.stored.place:
            draw_label(
                canvas, _("Place {place} in the high scores").format(place=self.stored.place), foot, 20, GREEN, "bold"
            )
        elif self.online.way_back:
            text = _("The run so far is kept. Rejoin takes you back while it goes on or waits for you.")
            _draw_note(canvas, text, foot, 18, AMBER)
        elif self.session.is_guest and self.online.last_trouble:
            text = _("{cause}. The run so far is kept.").format(cause=translated(self.online.last_trouble))
            _draw_note(canvas, text, foot, 18, ALARM)
        else:
            _draw_note(canvas, consequence_text(self.stored.ranking), foot, 16, DIM, "body")

    def _areas(self) -> _Areas:
        body = self.body._replace(y=self.body.y - 10, height=self.body.height + 14)
        heights = 26, 68 + 46 * bool(self._parts), REST, 70 * bool(self.prizes), 87 * bool(self.stored.goals), 38
        top, band, sheets, prizes, goals, foot = rows(body, *heights, gap=4)
        band, parts = rows(band, 68, REST, gap=4 * bool(self._parts))
        code_width = min(code_button_width(self._code, _("Code")), top.width * 0.62) if self._code else 0
        caption, code = columns(top, REST, code_width)
        foot, hub = columns(foot, REST, _HUB_WIDTH, gap=8) if self.hub_card else (foot, foot)
        return _Areas(caption, code, band, parts, sheets, prizes, goals, foot, hub)

    def _name_row(self) -> list[Rect]:
        return columns(self._areas().foot, 44, 220 if self.hub_card else 270, REST)

    def _accept_name(self) -> None:
        self._name = None
        self.menu.show(self.widgets())


def _draw_note(canvas: Canvas, text: str, foot: Rect, size: float, colour: Colour, face: Face = "bold") -> None:
    """Beside the hub's card, a long note takes two smaller lines."""
    if canvas.measure(text, size, face) <= foot.width:
        draw_label(canvas, text, foot, size, colour, face)
    else:
        canvas.paragraph(text, foot, 14, colour, "center")


def _sheet_columns(area: Rect) -> list[Rect]:
    return columns(area, 244, REST, 340, gap=8)
