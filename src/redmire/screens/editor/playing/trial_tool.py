"""F6 has the autopilot try the page's level. A bar above the page shows the results as they come in."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.errors import Place
from redmire.editor.entries import quests_of
from redmire.editor.moments import counts_waves
from redmire.editor.page_levels import PageLevel, level_for
from redmire.editor.toml_edits import EditError
from redmire.editor.trial import SEEDS, LevelTrial, SeedResult
from redmire.game.run.launcher import Launcher
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.replays.theatre import Theatre
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import EDGE, FONT, PANE, SMALL_FONT, SUNKEN, draw_symbol
from redmire.screens.editor.page import EditorTool, Page
from redmire.screens.editor.playing.levels import (
    draw_stepper,
    full_header,
    loss_text,
    moment_text,
    require_no_mistake,
    stamp_of,
)
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.summary import clock_text
from redmire.translation import N_, _, message_of, ngettext, translated
from redmire.ui.layout import REST, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, BLUE, DIM, GREEN, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_frame
from redmire.ui.wording.names import danger_text, name_in, shown_as

OUTCOME_COLOURS: dict[str, Colour] = {"won": GREEN, "died": ALARM, "running": BLUE}
_BAR, _SECONDS_BEFORE_A_LOSS = 66, 10


@dataclass(eq=False)
class TrialTool(EditorTool):
    editor: EditorContext
    launcher: Launcher
    theatre: Theatre
    store: Path

    label, key, symbol = N_("Trial"), "f6", "chart"
    hint = N_("Have the autopilot try this level on ten seeds (F6).")

    def __post_init__(self) -> None:
        self._difficulty, self._danger = USUAL_DIFFICULTY, 0
        self._waiting: list[Place] = []  # These quests of a chapter are tried next.
        self._found: tuple[object, PageLevel | None] = (None, None)
        self._pointed: SeedResult | None = None

    def use(self, page: Page) -> None:
        """While the page's level is being tried, this stops that."""
        level, trials = self._level_of(page), self.editor.workshop.trials
        is_chapter = page.place[0] == "chapters"
        if any(trial.is_running and (is_chapter or (level and name == level.id)) for name, trial in trials.items()):
            self._stop()
            return
        quests = quests_of(self.editor.document, str(page.place[-1]))
        first, *later = [("quests", quest) for quest in quests] if is_chapter and quests else [page.place]
        self._start(first)
        self._waiting = [*later]

    def update(self) -> None:
        if self._waiting and not any(trial.is_running for trial in self.editor.workshop.trials.values()):
            (first, *later), self._waiting = self._waiting, []
            if not self.editor.document.problems:
                self._start(first)
                self._waiting = later

    def close(self) -> None:
        self._waiting = []

    def draw_bar(self, canvas: Canvas, page: Page, area: Rect) -> Rect:
        level, gui = self._level_of(page), self.editor.gui
        if not (level and (trial := self.editor.workshop.trials.get(level.id))):
            return area
        bar, rest = rows(area, _BAR, REST, gap=1)
        canvas.fill(bar, PANE)
        upper, lower = rows(bar.inset(8, 5), REST, REST, gap=4)
        words, difficulty, again, forget = columns(upper, REST, 130, 110, 26)
        is_stale, start = trial.is_stale(level.content), partial(self._start, page.place)
        text, colour = summary_of(trial, is_stale=is_stale)
        canvas.fill(bar._replace(width=3), colour)
        draw_label(canvas, text, words.inset(4, 0), FONT, colour, "bold", "left")
        limit = ngettext(
            "A try is cut off after {minutes} minute.", "A try is cut off after {minutes} minutes.", trial.limit_minutes
        ).format(minutes=trial.limit_minutes)
        gui.zone(words, hint=f"{text} {limit}")
        step, hint = partial(self._step_difficulty, page.place, level), _("Try it on another difficulty.")
        draw_stepper(gui, canvas, difficulty, difficulty_text(trial, level), step, hint, "difficulty")
        label, action = (_("Stop"), self._stop) if trial.is_running else (_("Try again"), start)
        gui.button(canvas, again, label, action, chosen=is_stale and not trial.is_running)
        forgetting, hint = partial(self._forget, level.id), _("Forget this trial.")
        gui.button(canvas, forget, "", forgetting, symbol="remove", flat=True, hint=hint, name="forget")
        if trial.header.quest and not level.is_stand_in:
            lower, par = columns(lower, REST, 142)
            self._draw_par_button(canvas, par, trial, is_stale=is_stale)
        self._pointed = None
        with canvas.faded(0.45 if is_stale else 1):
            for position, cell in enumerate(spread(lower, len(SEEDS), 3)):
                self._draw_try(canvas, cell, trial, position)
        return rest

    def draw(self, canvas: Canvas, page: Page, area: Rect) -> None:
        """Mark the deaths on the page's view of the arena in which they happened."""
        level, view = self._level_of(page), self.editor.view
        if not (level and view.run and (trial := self.editor.workshop.trials.get(level.id))):
            return
        shown = {"arenas": page.place[1], "quests": trial.mode.terrain, "modes": trial.mode.terrain}
        if page.place[0] == "sites" and (site := level.content.sites.get(str(page.place[1]))):
            shown["sites"] = site.terrain
        with self.editor.gui.clipped(canvas, view.rect), canvas.faded(0.35 if trial.is_stale(level.content) else 1):
            for result in trial.losses:
                if page.place[0] in shown and result.terrain == shown[str(page.place[0])]:
                    x, y = view.to_screen(
                        result.place[0] * view.run.world.width, result.place[1] * view.run.world.height
                    )
                    size = 34 if result is self._pointed else 20
                    canvas.icon("ui/glow", x, y, size * 2.4, ALARM)
                    canvas.icon("ui/skull", x, y, size)

    def _level_of(self, page: Page) -> PageLevel | None:
        document = self.editor.document
        if not self.editor.workshop.trials or page.place[0] == "chapters":
            return None
        if self._found[0] != (key := (document, document.revision, page.place)):
            try:
                self._found = key, level_for(document, page.place)
            except EditError:
                self._found = key, None
        return self._found[1]

    def _start(self, place: Place) -> None:
        """Raises EditError. Only one trial runs at a time."""
        editor = self.editor
        require_no_mistake(editor)
        level = level_for(editor.document, place)
        if level.content.modes[level.header.mode].expedition:
            asked = replace(level.header, danger=min(self._danger, len(level.content.dangers)))
        else:
            is_known = self._difficulty in level.content.difficulties
            asked = replace(level.header, difficulty=self._difficulty if is_known else None)
        header = full_header(editor, level, asked)
        self._stop()
        editor.workshop.trials[level.id] = LevelTrial(header, level.content, [stamp_of(editor)])

    def _stop(self) -> None:
        self._waiting = []
        for trial in self.editor.workshop.trials.values():
            trial.cancel()

    def _forget(self, level_id: str) -> None:
        if trial := self.editor.workshop.trials.pop(level_id, None):
            trial.cancel()

    def _step_difficulty(self, place: Place, level: PageLevel, direction: int) -> None:
        header, content = self.editor.workshop.trials[level.id].header, level.content
        if content.modes[header.mode].expedition:
            self._danger = (header.danger + direction) % (len(content.dangers) + 1)
        elif header.difficulty in (names := list(content.difficulties)):
            self._difficulty = names[(names.index(header.difficulty or "") + direction) % len(names)]
        self._start(place)

    def _draw_par_button(self, canvas: Canvas, rect: Rect, trial: LevelTrial, *, is_stale: bool) -> None:
        document, par = self.editor.document, trial.par

        def set_par() -> None:
            with document.change(N_("Set par")):
                document.set(("quests", trial.header.quest or "", "par"), par)

        label = _("Set par to {time}").format(time=clock_text(par)) if par else _("Set par")
        hint = _("Par becomes the median time of the autopilot's wins, rounded up.")
        action = set_par if par and not is_stale else None
        self.editor.gui.button(canvas, rect, label, action, hint=hint, name="set par")

    def _draw_try(self, canvas: Canvas, cell: Rect, trial: LevelTrial, position: int) -> None:
        results = trial.results
        canvas.fill(cell, SUNKEN)
        if position >= len(results):
            is_next = position == len(results) and trial.is_running
            draw_frame(canvas, cell, AMBER if is_next else EDGE, 1)
            draw_label(canvas, clock_text(trial.seconds_played) if is_next else "", cell, SMALL_FONT, DIM)
            return
        result, colour = results[position], OUTCOME_COLOURS[results[position].outcome]
        hint = _("{result} Click to watch this try.").format(result=_result_text(trial, result))
        if is_hovered := self.editor.gui.zone(
            cell, press=partial(self._watch, result), hint=hint, name=("try", position)
        ):
            self._pointed = result
        canvas.fill(cell, with_alpha(colour, 0.4 if is_hovered else 0.2))
        draw_frame(canvas, cell, with_alpha(colour, 0.7), 1)
        if cell.width >= 50:
            symbol = "play" if is_hovered else {"won": "check", "died": "remove", "running": "pause"}[result.outcome]
            draw_symbol(canvas, symbol, cell.x + 11, cell.center_y, colour, 11)
            cell = columns(cell, 14, REST, gap=0)[1]
        is_lost_in_a_wave = result.outcome == "died" and counts_waves(trial.mode)
        text = moment_text(trial.mode, result.moment) if is_lost_in_a_wave else clock_text(result.seconds)
        draw_label(canvas, text, cell, 13, TEXT, "bold")

    def _watch(self, result: SeedResult) -> None:
        try:
            self.theatre.watch_download(result.replay, [_("Autopilot")], self.store)
        except ConsoleError as error:
            raise EditError(message_of(error)) from error
        if result.outcome != "won":
            ticks = round((result.seconds - _SECONDS_BEFORE_A_LOSS) * TICKS_PER_SECOND)
            self.launcher.when_begun(partial(self.theatre.go_to, ticks))


def summary_of(trial: LevelTrial, *, is_stale: bool) -> tuple[str, Colour]:
    results, wins = trial.results, len(trial.wins)
    if trial.failure:
        return translated(trial.failure), ALARM
    if not results:
        return _("The autopilot is trying the level…") if trial.is_running else _("The trial was stopped."), DIM
    if trial.can_be_won:
        parts = [_("The autopilot won {wins} of {tries}.").format(wins=wins, tries=len(results))]
    else:
        parts = [_("The autopilot's median time was {time}.").format(time=clock_text(trial.median_seconds))]
    if is_stale:
        return _("Out of date: the level has changed. {result}").format(result=parts[0]), DIM
    if cut_off := len(results) - wins - len(trial.losses):
        parts.append(
            ngettext(
                "Cut off after {minutes} minute: {count}.",
                "Cut off after {minutes} minutes: {count}.",
                trial.limit_minutes,
            ).format(minutes=trial.limit_minutes, count=cut_off)
        )
    if killers := Counter(result.killer for result in trial.losses if result.killer):
        parts.append(_("Deadliest: {killer}.").format(killer=_killer_text(trial, killers.most_common(1)[0][0])))
    return " ".join(parts), TEXT if not trial.can_be_won else GREEN if 2 * wins >= len(
        results
    ) else AMBER if wins else ALARM


def difficulty_text(trial: LevelTrial, level: PageLevel) -> str:
    header = trial.header
    return (
        danger_text(header.danger)
        if trial.mode.expedition
        else name_in(level.content.difficulties, header.difficulty or "")
    )


def _killer_text(trial: LevelTrial, killer: str) -> str:
    """The trial's process names it in English. What is no creature, such as lava, is a message."""
    creatures = trial.content.creatures
    is_creature = any(kind.translatable_name == killer for kind in creatures.values())
    return shown_as(killer, creatures) if is_creature else _(killer)


def _result_text(trial: LevelTrial, result: SeedResult) -> str:
    if result.outcome == "won":
        return _("Won in {time}.").format(time=clock_text(result.seconds))
    if result.outcome == "died":
        killer, ally = _killer_text(trial, result.killer), shown_as(result.fallen_ally, trial.content.allies)
        return loss_text(moment_text(trial.mode, result.moment), killer, ally)
    return ngettext(
        "It had not ended after {minutes} minute.", "It had not ended after {minutes} minutes.", trial.limit_minutes
    ).format(minutes=trial.limit_minutes)
