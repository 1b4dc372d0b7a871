"""The sheet for one row of a board: watch the run, play its seed, or follow its player."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.content.schema import Content
from redmire.game.input.seats import Seats
from redmire.game.progress.archive import Archive
from redmire.game.run.daily import daily_header, today
from redmire.game.run.launcher import Launcher
from redmire.game.run.run_code import header_of
from redmire.game.run.weekly import weekly_header
from redmire.hub_api.messages import BoardRow, HubPlayer
from redmire.languages.formats import date_text, numeral, numerals, with_commas
from redmire.maps.fetching import replay_on_map
from redmire.maps.shelf import Shelf
from redmire.render.canvas import Canvas, Rect
from redmire.rivals.board_pages import Listing
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HubLink
from redmire.rivals.question import Question
from redmire.rivals.race import Race
from redmire.screens.base import Callback
from redmire.sim.header import RULES_VERSION, RunHeader
from redmire.storage.replay import REPLAY, Replay
from redmire.storage.summary import Summary, clock_text, week_of
from redmire.translation import _, message_of, pgettext, translated
from redmire.ui.layout import REST, columns, rows, stack
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, draw_figures, draw_label, draw_slot
from redmire.ui.widgets.basic import Button, Widget
from redmire.ui.widgets.panel_art import draw_fitted_text
from redmire.ui.widgets.result_sheets import draw_big_figure
from redmire.ui.wording.names import name_in, result_title
from redmire.ui.wording.run_warnings import modded_warning, too_few_players, unranked_warning
from redmire.ui.wording.standing import place_text

_MOST_FOLLOW_BUTTONS = 4


@dataclass(frozen=True)
class RowContext:
    link: HubLink
    race: Race
    shelf: Shelf
    archive: Archive
    launcher: Launcher
    seats: Seats
    watch: Callable[[bytes, list[str]], None]  # It takes a replay's file, and its players' names on the hub.


@dataclass(eq=False)
class RowSheet:
    parts: RowContext
    area: Rect
    row: BoardRow
    result: Summary
    listing: Listing
    attempt: Callable[[Callback], None]
    content: Content
    map_key: str  # The board is of this version of a map, if of any.

    def __post_init__(self) -> None:
        self._request = Question[Callback](self.parts.link)  # Its answer is what to do next.
        self._doing = self._trouble = ""
        self._header: RunHeader | None = None
        if self.map_key:  # Its run has no code, so the header comes with the replay.
            stand_in = RunHeader(self.result.mode, players=self.result.players)
            self.warning = too_few_players(stand_in, len(self.parts.seats.devices))
            self._header = None if self.warning else stand_in
            return
        try:
            header = header_of(self.row.run.code or "", self.content)
        except ConsoleError as error:
            self.warning = translated(message_of(error)) if self.row.run.code else _("This run has no run code.")
        else:
            objection = too_few_players(header, len(self.parts.seats.devices))
            self._header, self.warning = None if objection else header, objection or self._warning_for(header)

    def widgets(self) -> list[Widget]:
        run, followed = self.row.run, self.listing.followed
        choices: list[tuple[str, Callback | None]] = [
            (_("Watch"), self._watch),
            (_("Play this seed"), partial(self.attempt, self._play) if self._header else None),
        ]
        team = run.team or [HubPlayer(run.player_id, run.player)]
        for player in [each for each in team if each.id != self.listing.me][:_MOST_FOLLOW_BUTTONS]:
            if len(team) == 1:
                label = _("Unfollow") if player.id in followed else _("Follow")
            elif player.id in followed:
                label = _("Unfollow {name}").format(name=player.name)
            else:
                label = _("Follow {name}").format(name=player.name)
            choices.append((label, partial(self._follow, player.id, on=player.id not in followed)))
        rects = stack(self._areas()[3], max(4, len(choices)))
        return [Button(rect, label, action=action) for rect, (label, action) in zip(rects, choices, strict=False)]

    def poll(self) -> bool:
        """Return whether the widgets have changed."""
        if not self._request.poll():
            return False
        sequel, self._trouble = self._request.answer, self._request.trouble
        self._request.drop()
        if sequel:
            self.attempt(sequel)
        return True

    def draw(self, canvas: Canvas) -> None:
        title, band, figures, __, note = self._areas()
        run, result, content = self.row.run, self.result, self.content
        name, table = rows(title, REST, 22, gap=0)
        draw_fitted_text(canvas, run.names, name, 30, TEXT)
        draw_label(canvas, result_title(content, result), table, 17, DIM, "bold")
        place, score = columns(band, REST, REST)
        draw_big_figure(
            canvas,
            place,
            place_text(self.row.place, self.listing.page.entries),
            pgettext("on a board", "place"),
            32,
            TEXT,
        )
        draw_big_figure(canvas, score, numerals(result.score_text), _("time") if result.timed else _("score"), 32)
        draw_slot(canvas, figures)
        troopers = with_commas(name_in(content.troopers, each) for each in result.troopers.split(",") if each)
        lines = [
            *([] if result.timed else [(_("Time"), clock_text(result.seconds))]),
            (_("Kills"), numeral(result.kills)),
            (_("Accuracy"), numeral(result.accuracy, ".0%")),
            (_("Level"), str(result.level)),
            (_("Weapon"), name_in(content.weapons, result.weapon)),
            *([(_("Troopers"), troopers)] if troopers else []),
            (_("Date"), date_text(f"{run.received:%Y-%m-%d}")),
        ]
        draw_figures(canvas, figures.inset(4, 6), lines, 17)
        text, colour = _("If you play this seed, this run is your rival."), DIM
        if self._request.is_open:
            text, colour = self._doing, TEXT
        elif self._trouble or self.warning:
            text, colour = (translated(self._trouble), ALARM) if self._trouble else (self.warning, AMBER)
        canvas.paragraph(text, note, 17, colour, "center")

    def _areas(self) -> list[Rect]:
        title, band, middle, note = rows(self.area, 66, 76, REST, 46, gap=12)
        return [title, band, *columns(middle, REST, REST, gap=16), note]

    def _warning_for(self, header: RunHeader) -> str:
        content, board = self.content, self.row.run.board
        if warning := unranked_warning(header, content, self.parts.archive) or modded_warning(header, content):
            return warning
        if header.daily and header.daily != _current_date(header, today()):
            return _("This board has closed, so the hub will not rank the run.")
        if board and board.rules != RULES_VERSION:
            return _("This run had other rules, so yours will go differently and count on another board.")
        return ""

    def _watch(self) -> None:
        self._doing = _("Fetching the replay…")
        names = [self.row.run.player] if self.result.players == 1 else []  # The hub does not say who had which seat.

        def fetch(hub: HubContact) -> Callback:
            run_id = self.row.run.id
            if self.map_key:
                return partial(self.parts.watch, REPLAY.seal(self._replay_on_map(hub)), names)
            return partial(self.parts.watch, hub.client.replay(run_id), names)

        self._request.ask(fetch)

    def _play(self) -> None:
        if self.map_key:
            self._doing = _("Fetching the replay…")
            self._request.ask(lambda hub: partial(self._race_on_map, self._replay_on_map(hub).read_tape().header))
            return
        assert self._header and self.row.run.code
        self.parts.launcher.play_code(self.row.run.code)
        self.parts.race.challenge(self.row.run, self._header)

    def _replay_on_map(self, hub: HubContact) -> Replay:
        return replay_on_map(hub, self.parts.shelf, self.map_key, self.row.run.id)

    def _race_on_map(self, theirs: RunHeader) -> None:
        """The player has their own unlocks, so that the run can be ranked."""
        header = replace(theirs, map=self.map_key, unlocked_weapons=None, unlocked_perks=None, unlocked_wares=None)
        self.parts.launcher.play(header, header.seed)
        self.parts.race.challenge(self.row.run, header)

    def _follow(self, player: int, *, on: bool) -> None:
        def change(hub: HubContact) -> Callback:
            hub.client.follow(player, on=on)
            return partial(self.listing.followed.add if on else self.listing.followed.discard, player)

        self._doing = _("Asking the hub…")
        self._request.ask(change)


def _current_date(header: RunHeader, day: date) -> str:
    return (weekly_header if week_of(header.mode, header.daily) else daily_header)(day, 1).daily
