"""State 2: a view of the cvars that most players want, in tabs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.console.numbers import Range
from redmire.game.input.desktop import Desktop
from redmire.game.presentation.quality import NAMES
from redmire.game.settings import DEAD_ZONE, Settings
from redmire.mods.api.dialog import Setting
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen
from redmire.states.ids import State
from redmire.ui.layout import REST, centred, rows, stack
from redmire.ui.theme import DIM
from redmire.ui.widgets.basic import Selector, Slider, Widget, switch
from redmire.ui.widgets.page import STEEL
from redmire.ui.widgets.tabs import TURN_KEYS, Tab, Tabs

WINDOW_SIZES = ((800, 600), (1024, 768), (1280, 720), (1366, 768), (1600, 900), (1920, 1080), (2560, 1440))
_LINES, _NOTCHES = 7, 20
_TABS = (
    Tab("General", icon="icons/achievement/anvil"),
    Tab("Assists", icon="icons/achievement/target"),
    Tab("Reading", icon="icons/ability/hunter"),
    Tab("Effects", icon="icons/ability/pyro"),
)

_Lines = list[tuple[Widget, str]]  # each with what it is for


@dataclass(eq=False)
class Options(MenuScreen):
    settings: Settings
    mods_settings: Callable[[], list[Setting]]
    desktop: Desktop

    title, emblem, title_colour = "Options", "icons/ability/engineer", STEEL
    panel = centred(640, 700)

    def enter(self) -> None:
        self._tab = 0
        super().enter()
        self.menu.show(self.widgets(), 1)

    def widgets(self) -> list[Widget]:
        tabs, lines, _ = self._areas()
        theirs = self.mods_settings()
        mods_pages = [partial(self._of_mods, theirs[first : first + _LINES]) for first in range(0, len(theirs), _LINES)]
        pages: tuple[Callable[[Callable[[], Rect]], _Lines], ...] = (
            self._general,
            self._assists,
            self._reading,
            self._effects,
            *mods_pages,
        )
        names = [f"Mods {number}" if number > 1 else "Mods" for number in range(1, len(mods_pages) + 1)]
        self._tab = min(self._tab, len(pages) - 1)
        page, every_tab = pages[self._tab], (*_TABS, *(Tab(name, icon="icons/achievement/mutator") for name in names))
        self._about = dict(page(iter(stack(lines, _LINES)).__next__))
        self._tabs = Tabs(tabs, every_tab, self._tab, self._turn_to, STEEL)
        return [self._tabs, *self._about, *self.buttons(("Controls", self.go(State.CONTROLS)), ("Back", self.back))]

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and event.key in TURN_KEYS and not self.machine.is_leaving:
            self._tabs.step(TURN_KEYS[event.key])
            return True
        return super().handle(event)

    def hint(self) -> str:
        keys = " and ".join(map(self.desktop.key_label, "qe"))
        return f"{keys}, or LB and RB, turn to another tab."

    def draw_body(self, canvas: Canvas) -> None:
        canvas.paragraph(self._about.get(self.menu.focus, ""), self._areas()[2], 16, DIM, "center")

    def _areas(self) -> list[Rect]:
        return rows(self.body, 70, REST, 44, gap=12)

    def _general(self, row: Callable[[], Rect]) -> _Lines:
        settings = self.settings
        return [
            (Slider(row(), "Sound volume", settings.sound_volume), ""),
            (Slider(row(), "Music volume", settings.music_volume), ""),
            (Slider(row(), "Gamma", settings.gamma, 0.5, 2), "Brightens or darkens the whole picture."),
            (Selector(row(), "Window size", lambda: "{} x {}".format(*settings.window_size), self._step_size), ""),
            (switch(row(), "Fullscreen", settings.fullscreen), ""),
            (switch(row(), "V-sync", settings.vsync), "Shows frames in step with the display, so that none is torn."),
            (
                Selector(row(), "Quality", lambda: NAMES[settings.quality.whole], self._step_quality),
                "A lower quality draws the world less sharply, and faster.",
            ),
        ]

    def _assists(self, row: Callable[[], Rect]) -> _Lines:
        settings = self.settings
        return [
            (switch(row(), "Auto-fire", settings.auto_fire), "Fires whenever you aim near a creature in range."),
            (Slider(row(), "Aim assist on pads", settings.aim_assist), "Draws a stick's aim to a creature near it."),
            (
                Slider(row(), "Game speed (unranked)", settings.game_speed, 0.5, 1),
                "Below 100% the game is slower, and a run enters no score table.",
            ),
            (switch(row(), "Click to move", settings.click_to_move), "A right click walks you to that point."),
            (switch(row(), "Friendly fire", settings.friendly_fire), "Shots hurt the other players."),
            (
                Slider(row(), "Left stick's dead zone", settings.move_dead_zone, 0, DEAD_ZONE.high, 0.02),
                "Raise it if your trooper creeps while you leave the stick alone.",
            ),
            (
                Slider(row(), "Right stick's dead zone", settings.aim_dead_zone, 0, DEAD_ZONE.high, 0.02),
                "Raise it if your aim drifts while you leave the stick alone.",
            ),
        ]

    def _reading(self, row: Callable[[], Rect]) -> _Lines:
        settings = self.settings
        return [
            (
                switch(row(), "Colour-blind marks", settings.colour_blind),
                "Marks use colours that need no red or green.",
            ),
            (Slider(row(), "Crosshair size", settings.crosshair_size, 0.5, 2.5, 0.1), ""),
            (Slider(row(), "HUD size", settings.hud_size, 0.7, 1.4), ""),
            (switch(row(), "Compact HUD", settings.small_hud), "Smaller panels and bonus timers."),
            (switch(row(), "Damage numbers", settings.damage_numbers), "Shows the damage of your hits."),
        ]

    def _effects(self, row: Callable[[], Rect]) -> _Lines:
        settings = self.settings
        return [
            (Slider(row(), "Screen shake", settings.shake), "How hard blasts shake the screen."),
            (switch(row(), "Flashes", settings.flashes), "Off leaves out flashes of light."),
            (switch(row(), "Hit stop", settings.hit_stop), "Holds the game for a moment when something big dies."),
            (switch(row(), "Blood", settings.blood), "Off leaves out blood and gore."),
        ]

    def _of_mods(self, settings: list[Setting], row: Callable[[], Rect]) -> _Lines:
        return [(_line_for(each, row()), f"{each.mod}: {each.cvar.description}".strip(": ")) for each in settings]

    def _turn_to(self, tab: int) -> None:
        self._tab = tab
        self.menu.show(self.widgets(), min(self.menu.index, 1))

    def _step_quality(self, direction: int) -> None:
        self.settings.quality.set((self.settings.quality.whole + direction) % len(NAMES))

    def _step_size(self, direction: int) -> None:
        settings = self.settings
        now = settings.window_size
        widest, tallest = self.desktop.room()
        sizes = sorted({now, *(size for size in WINDOW_SIZES if size[0] <= widest and size[1] <= tallest)})
        width, height = sizes[(sizes.index(now) + direction) % len(sizes)]
        settings.width.set(width)
        settings.height.set(height)


def _line_for(setting: Setting, rect: Rect) -> Widget:
    _, label, cvar, choices, is_switch = setting
    limits = cvar.limits or Range(0, 1)

    def step(direction: int) -> None:
        if choices:
            cvar.set(choices[((choices.index(cvar.text) if cvar.text in choices else 0) + direction) % len(choices)])
        else:
            notch = (limits.high - limits.low) / _NOTCHES
            value = cvar.value + direction * (max(1, round(notch)) if limits.whole else notch)
            cvar.set(round(min(max(value, limits.low), limits.high), 6))

    return switch(rect, label, cvar) if is_switch else Selector(rect, label, lambda: cvar.text, step)
