"""The Play menu lists the modes, and beside them the squad and what it has chosen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from redmire.content.schema import Mode
from redmire.game.library import Library
from redmire.game.recording.summary import table_of
from redmire.game.run.daily import DAILY, daily_header, today
from redmire.game.run.launcher import Launcher
from redmire.game.run.loadout import Loadout, modes_in_menu_order
from redmire.game.run.weekly import WEEKLY, weekly_header
from redmire.hub_api.board import Board
from redmire.hub_api.messages import Standing
from redmire.hub_api.short_invite import holds_a_short_invite
from redmire.languages.formats import numerals, with_commas
from redmire.maps.package import QUEST_MODE
from redmire.maps.playing import MapPlay
from redmire.net.invite import holds_an_invite
from redmire.online.online import Online
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.resources.errors import ResourceError
from redmire.rivals.link import HubLink
from redmire.rivals.question import Question
from redmire.screens.base import FULL_PANEL, Callback, MenuScreen
from redmire.screens.menus.arenas import OPEN_FIELD
from redmire.screens.menus.run_code import RunCode, is_paste
from redmire.screens.menus.squad import Squad
from redmire.sim.header import RunHeader
from redmire.sim.modes.siege_score import Stars
from redmire.states.ids import State
from redmire.storage.profile import Profile
from redmire.storage.rows import ScoreTable
from redmire.translation import _, pgettext
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import AMBER, DIM, draw_label
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.cards import BannerCard, Framed
from redmire.ui.widgets.difficulty import danger_choice, difficulty_choice
from redmire.ui.widgets.panel_art import draw_cropped_image, draw_fitted_image
from redmire.ui.wording.maps import progress_on_map
from redmire.ui.wording.names import danger_text, name_in
from redmire.ui.wording.progress import danger_blurb
from redmire.ui.wording.siege import star_texts
from redmire.ui.wording.standing import brief_standing

_PER_PAGE, _SMALL_PICTURE = 7, 58
_SUBMENUS = {
    State.ARENAS,
    State.TROOPERS,
    State.MUTATORS,
    State.RUN_CODE,
    State.QUEST_SELECT,
    State.HIGH_SCORES,
    State.MAP,
}


@dataclass(eq=False)
class PlayMenu(MenuScreen):
    library: Library
    launcher: Launcher
    profile: Profile
    loadout: Loadout
    squad: Squad
    run_code: RunCode
    online: Online
    hub: HubLink
    maps: MapPlay
    choose_quest: Callable[[str], None]  # of this mode
    show_map: Callable[[str], None]  # of this family
    show_scores: Callable[[ScoreTable, int], None]  # for this many players

    emblem = "icons/achievement/target"
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._standings = Question[dict[ScoreTable, Standing]](self.hub)
        self._asked_for: list[Board] = []

    def title(self) -> str:
        return _("Play")

    def enter(self) -> None:
        """Back from one of its own screens, it stands where it stood."""
        page, focus = (self.pager.page, self.menu.index) if self.machine.prev in _SUBMENUS else (0, 0)
        self.squad.fit()
        self._asked_for = []
        super().enter()
        self.show_page(page, focus)

    def widgets(self) -> list[Widget]:
        self._ask_for_standings()
        modes, (cards, side) = modes_in_menu_order(self.library.content), columns(self.body, REST, 326, gap=12)
        seats, choices = rows(side, REST, 246)
        *rects, last = stack(cards, _PER_PAGE + 1, gap=4)
        danger, difficulty, arena, mutators, code = stack(choices, 5, gap=4)
        day, week = spread(last, 2, gap=4)
        dated = {DAILY: self._daily_card(day), WEEKLY: self._weekly_card(week)}
        self._danger = danger_choice(danger, self.loadout)
        self._difficulty = difficulty_choice(difficulty, self.loadout)
        online = (
            (_("Lobby"), self.go(State.LOBBY)) if self.online.is_in_a_group else (_("Online"), self.go(State.ONLINE))
        )
        self._shown_for = self._choices()
        shown = self.paged(modes, _PER_PAGE)
        banners = [self._card(rect, mode) for rect, mode in zip(rects, shown, strict=False)]
        quests = [card for card, mode in zip(banners, shown, strict=True) if mode.id == QUEST_MODE]
        if quests and (bonus := self._bonus_card(spread(quests[0].rect, 2, gap=4)[1])):
            narrow = replace(quests[0], rect=spread(quests[0].rect, 2, gap=4)[0], picture_width=_SMALL_PICTURE)
            banners = [*(narrow if card is quests[0] else card for card in banners), bonus]
        return [
            *banners,
            *(card for word, card in dated.items() if word not in self.library.content.modes),
            *self.squad.widgets(seats),
            self._danger,
            self._difficulty,
            Framed(arena, self._draw_arena, _("Arena"), action=self.go(State.ARENAS)),
            Framed(mutators, self._draw_mutators, _("Mutators"), action=self.go(State.MUTATORS)),
            Framed(code, self._draw_code, _("Run code"), action=self.run_code.open),
            *self.buttons(
                online,
                (_("Danger levels"), self.go(State.DANGERS)),
                (_("High scores"), self._show_scores),
                (_("Back"), self.back),
            ),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and not self.machine.is_leaving:
            self.squad.fit()
            if is_paste(event):
                self._paste()
                return True
            if self.squad.handle(event):
                return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if not self.machine.is_leaving:
            self.squad.fit()
            if self._standings.poll() or self._shown_for != self._choices():
                self.refresh()

    def back(self) -> None:
        self.machine.request(State.LOBBY if self.online.is_in_a_group else State.MAIN_MENU)

    def caption(self) -> str:
        is_about_danger = self.menu.focus is self._danger or (self.pager.page, self.menu.index) == (0, 0)
        if is_about_danger:
            return self._danger_caption()
        difficulty = self.loadout.difficulty
        return f"{difficulty.shown_name}: {difficulty.shown_description}" if difficulty else ""

    def hint(self) -> str:
        modes = self.paged(modes_in_menu_order(self.library.content), _PER_PAGE)
        siege = modes[self.menu.index].siege if self.menu.index < len(modes) else None
        if siege and siege.scoring:
            return _("Stars: {goals}").format(goals="  ·  ".join(star_texts(siege.scoring)))
        if self.menu.focus is self._danger or self.menu.focus is self._difficulty:
            return _("Danger is only for Expedition. There both count: its rules come on top of the difficulty.")
        if self.online.is_in_a_group:
            return (
                _("The run that you pick starts for the whole group.")
                if self.online.leads
                else _("The host picks the run.")
            )
        return _("Friends join with A, Start or Enter, and leave with B or Esc.  Pick a seat to see the troopers.")

    def _danger_caption(self) -> str:
        content, level = self.library.content, self.loadout.danger
        if self.loadout.open_danger == 0 and content.dangers:
            return _("Win an Expedition to open the next danger level for its troopers.")
        blurb = danger_blurb(content, level)
        return f"{blurb.name}: {blurb.description}"

    def _paste(self) -> None:
        text = self.squad.desktop.clipboard()
        if not (holds_an_invite(text) or holds_a_short_invite(text)):
            self.run_code.open(pasting=True)
            return
        self.online.pasted_invite = text
        self.attempt(lambda: self.online.join(text))
        if not self.error:
            self.machine.request(State.ONLINE)

    def _choices(self) -> object:
        """The cards are made anew when this changes."""
        return len(self.squad.devices), self.loadout.difficulty, self.loadout.danger, today()

    def _ask_for_standings(self) -> None:
        players = len(self.squad.devices)
        boards = [Board.of_header(header_for(today(), players)) for header_for in (daily_header, weekly_header)]
        if boards != self._asked_for:
            self._asked_for = boards
            self._standings.ask(lambda hub: {board.table: hub.client.standing(board, hub.me().id) for board in boards})

    def _card(self, rect: Rect, mode: Mode) -> BannerCard:
        content, arena = self.library.content, self.loadout.arena if mode.any_arena else None
        if mode.quests:
            won = len(self.profile.totals().quests_won & content.quests.keys())
            note = pgettext("quests", "{count} of {total} won").format(count=won, total=len(content.quests))
            action = partial(self.choose_quest, mode.id)
        else:
            note = self._best(self.loadout.table(mode.id), mode.player_limit)
            action = partial(self.attempt, partial(self.loadout.play, mode.id))
        note = f"{arena.shown_name}   {note}".strip() if arena else note
        note = f"{danger_text(self.loadout.danger)}   {note}".strip() if mode.expedition else note
        icon = mode.icon or content.weapons[mode.start_weapon].icon
        ground, stars = (arena or mode).ground, self._stars(mode)
        return BannerCard(rect, icon, ground, mode.shown_name, mode.shown_description, note, stars=stars, action=action)

    def _bonus_card(self, rect: Rect) -> BannerCard | None:
        """It leads to the campaign that comes with the game as a map."""
        try:
            bonus = self.maps.shelf.shipped()[0]
            edition = bonus.read()
        except (IndexError, ResourceError):
            return None
        return BannerCard(
            rect,
            "icons/achievement/boss",
            "mire",
            pgettext("a map that comes with the game", "Bonus"),
            f"{bonus.shown_name}: {bonus.shown_description}",
            progress_on_map(len(self.maps.won(edition)), len(edition.levels), len(self.maps.won_earlier(edition))),
            picture_width=_SMALL_PICTURE,
            aspect=1,
            action=partial(self.show_map, bonus.family),
        )

    def _stars(self, mode: Mode) -> tuple[bool, ...]:
        if not (mode.siege and mode.siege.scoring):
            return ()
        best = self.profile.best_stars(mode.id, self.loadout.table(mode.id).difficulty)
        return tuple(place < best for place in range(len(Stars._fields)))

    def _daily_card(self, rect: Rect) -> BannerCard:
        content, header = self.library.content, daily_header(today(), 1)
        names = [
            name_in(content.troopers, header.troopers[0]),
            name_in(content.arenas, header.arena or "") or _(OPEN_FIELD),
        ]
        names += [name_in(content.mutators, each) for each in header.mutators]
        text = _("Today, for all: {choices}.").format(choices=with_commas(names))
        return self._dated_card(rect, header, _("Daily"), text, self.launcher.play_daily)

    def _weekly_card(self, rect: Rect) -> BannerCard:
        header = weekly_header(today(), 1)
        text = _("This week's Expedition for all: {trooper}, danger {level}.").format(
            trooper=name_in(self.library.content.troopers, header.troopers[0]), level=header.danger
        )
        return self._dated_card(rect, header, _("Weekly"), text, self.launcher.play_weekly)

    def _dated_card(self, rect: Rect, header: RunHeader, title: str, text: str, play: Callback) -> BannerCard:
        """Its picture is the trooper that everyone plays."""
        content = self.library.content
        trooper, arena = content.troopers.get(header.troopers[0]), content.arenas.get(header.arena or "")
        standing = (self._standings.answer or {}).get(table_of(header))
        return BannerCard(
            rect,
            trooper.icon if trooper else "icons/achievement/expedition_weekly",
            arena.ground if arena else "meadow",
            title,
            text,
            (standing and brief_standing(standing)) or self._best(table_of(header), len(self.squad.devices)),
            picture_width=_SMALL_PICTURE,
            aspect=1,
            action=partial(self.attempt, play),
        )

    def _best(self, table: ScoreTable, most_players: int) -> str:
        best = self.profile.high_scores(table, min(len(self.squad.devices), most_players))
        return _("Best {score}").format(score=numerals(best[0].summary.score_text)) if best else ""

    def _show_scores(self) -> None:
        self.show_scores(self.loadout.table(modes_in_menu_order(self.library.content)[0].id), len(self.squad.devices))

    def _draw_arena(self, canvas: Canvas, rect: Rect) -> None:
        arena = self.loadout.arena
        picture = _draw_choice(canvas, rect, _("Arena"), arena.shown_name if arena else _(OPEN_FIELD))
        draw_cropped_image(canvas, f"ground/{arena.ground if arena else 'meadow'}_base", picture.inset(2, 2))

    def _draw_mutators(self, canvas: Canvas, rect: Rect) -> None:
        chosen = self.loadout.mutators
        names = (
            # Translators: This many mutators are switched on.
            _("{count} on").format(count=len(chosen))
            if len(chosen) > 2
            else with_commas(each.shown_name for each in chosen) or pgettext("no mutators", "None")
        )
        picture = _draw_choice(canvas, rect, _("Mutators"), names)
        draw_fitted_image(canvas, chosen[0].icon if chosen else "icons/achievement/mutator", picture, aspect=1)

    def _draw_code(self, canvas: Canvas, rect: Rect) -> None:
        draw_fitted_image(
            canvas, "icons/achievement/friends", _draw_choice(canvas, rect, _("Run code"), _("Type, or Ctrl+V"))
        )


def _draw_choice(canvas: Canvas, rect: Rect, label: str, value: str) -> Rect:
    """Draw a choice's label and value, and return the place for its picture."""
    picture, name, rest = columns(rect.inset(10, 6), rect.height - 12, 80, REST, gap=10)
    draw_label(canvas, label, name, 17, DIM, align="left")
    draw_label(canvas, value, rest, 18, AMBER, "bold")
    return picture
