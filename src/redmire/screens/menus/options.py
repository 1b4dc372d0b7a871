"""Options shows, in tabs, the cvars that most players want."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

from redmire.console.numbers import Range
from redmire.game.input.desktop import Desktop
from redmire.game.language import Languages
from redmire.game.packs import Packs
from redmire.game.presentation.quality import NAMES
from redmire.game.settings import DEAD_ZONE, Settings
from redmire.languages.codes import best_of
from redmire.mods.api.dialog import Setting
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen
from redmire.screens.menus.pack_lines import pack_lines
from redmire.states.ids import State
from redmire.translation import N_, _, translated
from redmire.ui.layout import REST, centred, rows, stack
from redmire.ui.theme import DIM
from redmire.ui.widgets.basic import Selector, Slider, Widget, switch
from redmire.ui.widgets.panel_art import STEEL
from redmire.ui.widgets.tabs import Tab, Tabs

WINDOW_SIZES = ((800, 600), (1024, 768), (1280, 720), (1366, 768), (1600, 900), (1920, 1080), (2560, 1440))
_GLYPH_SETS = N_("Automatic"), N_("Xbox"), N_("PlayStation"), N_("Nintendo")
_PER_PAGE, _NOTCHES = 8, 20

_Lines = list[tuple[Widget, str]]  # Each comes with what it is for.
_NextRow = Callable[[], Rect]


@dataclass(eq=False)
class Options(MenuScreen):
    settings: Settings
    mods_settings: Callable[[], list[Setting]]
    desktop: Desktop
    packs: Packs
    languages: Languages

    emblem, title_colour = "icons/ability/engineer", STEEL
    panel = centred(640, 700)

    def title(self) -> str:
        return _("Options")

    def enter(self) -> None:
        self._tab = 0
        super().enter()
        self.show_page(0, 1)

    def widgets(self) -> list[Widget]:
        tab_row, lines, __ = self._areas()
        tabs, self._packs_shown = self._tabs(), self.packs.chosen
        self._tab = min(self._tab, len(tabs) - 1)
        every_line = tabs[self._tab][1](cycle(stack(lines, _PER_PAGE)).__next__)
        self._about = dict(self.paged(every_line, _PER_PAGE))
        return [
            Tabs(tab_row, [tab for tab, __ in tabs], self._tab, self._turn_to, STEEL),
            *self._about,
            *self.buttons((_("Controls"), self.go(State.CONTROLS)), (_("Back"), self.back)),
        ]

    def update(self) -> None:
        if self._packs_shown != self.packs.chosen:  # A pack was dropped onto the window, or chosen in the console.
            self.refresh()
        super().update()

    def hint(self) -> str:
        previous, following = self.desktop.tab_labels()
        return _("{previous} and {next} turn to another tab.").format(previous=previous, next=following)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.paragraph(self._about.get(self.menu.focus, ""), self._areas()[2], 16, DIM, "center")

    def _areas(self) -> list[Rect]:
        return rows(self.body, 70, REST, 44, gap=12)

    def _tabs(self) -> list[tuple[Tab, Callable[[_NextRow], _Lines]]]:
        return [
            (Tab(_("General"), icon="icons/achievement/anvil"), self._general),
            (Tab(_("Assists"), icon="icons/achievement/target"), self._assists),
            (Tab(_("Reading"), icon="icons/ability/hunter"), self._reading),
            (Tab(_("Effects"), icon="icons/ability/pyro"), self._effects),
            (Tab(_("Packs"), icon="icons/perk/deep_pockets"), self._of_packs),
            *([(Tab(_("Mods"), icon="icons/achievement/mutator"), self._of_mods)] if self.mods_settings() else []),
        ]

    def _general(self, row: _NextRow) -> _Lines:
        settings = self.settings
        return [
            self._language(row()),
            (Slider(row(), _("Sound volume"), settings.sound_volume), ""),
            (Slider(row(), _("Music volume"), settings.music_volume), ""),
            (Slider(row(), _("Gamma"), settings.gamma, 0.5, 2), _("Brightens or darkens the whole picture.")),
            (Selector(row(), _("Window size"), lambda: "{} x {}".format(*settings.window_size), self._step_size), ""),
            (switch(row(), _("Fullscreen"), settings.fullscreen), ""),
            (
                switch(row(), _("V-sync"), settings.vsync),
                _("Shows frames in step with the display, so that none is torn."),
            ),
            (
                Selector(row(), _("Quality"), lambda: _(NAMES[settings.quality.whole]), self._step_quality),
                _("A lower quality draws the world less sharply, and faster."),
            ),
        ]

    def _language(self, rect: Rect) -> tuple[Widget, str]:
        """Its label has the English word too, for a player who cannot read the language that is set."""
        languages = self.languages
        offered = languages.offered()
        place = offered.index(best_of([languages.chosen], offered))
        name = languages.name_of(offered[place])

        def step(direction: int) -> None:
            languages.setting.set(offered[(place + direction) % len(offered)])
            self.refresh()

        label = " / ".join(dict.fromkeys((_("Language"), "Language")))
        return Selector(rect, label, lambda: name, step), languages.missing_font

    def _assists(self, row: _NextRow) -> _Lines:
        settings = self.settings
        return [
            (switch(row(), _("Auto-fire"), settings.auto_fire), _("Fires whenever you aim near a creature in range.")),
            (
                Slider(row(), _("Aim assist on pads"), settings.aim_assist),
                _("Draws a stick's aim to a creature near it."),
            ),
            (
                Slider(row(), _("Game speed (unranked)"), settings.game_speed, 0.5, 1),
                _("Below 100% the game is slower, and a run enters no score table."),
            ),
            (switch(row(), _("Click to move"), settings.click_to_move), _("A right click walks you to that point.")),
            (switch(row(), _("Friendly fire"), settings.friendly_fire), _("Shots hurt the other players.")),
            (
                Slider(row(), _("Left stick's dead zone"), settings.move_dead_zone, 0, DEAD_ZONE.high, 0.02),
                _("Raise it if your trooper creeps while you leave the stick alone."),
            ),
            (
                Slider(row(), _("Right stick's dead zone"), settings.aim_dead_zone, 0, DEAD_ZONE.high, 0.02),
                _("Raise it if your aim drifts while you leave the stick alone."),
            ),
        ]

    def _reading(self, row: _NextRow) -> _Lines:
        settings = self.settings
        return [
            (
                switch(row(), _("Colour-blind marks"), settings.colour_blind),
                _("Marks use colours that need no red or green."),
            ),
            (Slider(row(), _("Crosshair size"), settings.crosshair_size, 0.5, 2.5, 0.1), ""),
            (Slider(row(), _("HUD size"), settings.hud_size, 0.7, 1.4), ""),
            (switch(row(), _("Compact HUD"), settings.small_hud), _("Smaller panels and bonus timers.")),
            (switch(row(), _("Damage numbers"), settings.damage_numbers), _("Shows the damage of your hits.")),
            (
                switch(row(), _("Rival"), settings.show_rival),
                _("Shows whether you are ahead of your hub rival."),
            ),
            (
                Selector(row(), _("Pad buttons"), lambda: _(_GLYPH_SETS[settings.pad_glyphs.whole]), self._step_glyphs),
                _("Choose a maker if prompts show other buttons than your pad has."),
            ),
        ]

    def _effects(self, row: _NextRow) -> _Lines:
        settings = self.settings
        return [
            (Slider(row(), _("Screen shake"), settings.shake), _("How hard blasts shake the screen.")),
            (Slider(row(), _("Pad rumble"), settings.rumble), _("How hard a pad shakes at shots, wounds and blasts.")),
            (switch(row(), _("Flashes"), settings.flashes), _("Off leaves out flashes of light.")),
            (
                switch(row(), _("Hit stop"), settings.hit_stop),
                _("Holds the game for a moment when something big dies."),
            ),
            (switch(row(), _("Blood"), settings.blood), _("Off leaves out blood and gore.")),
        ]

    def _of_packs(self, row: _NextRow) -> _Lines:
        return pack_lines(self.packs, row, self._change_packs)

    def _change_packs(self, change: Callable[[], None]) -> None:
        self.attempt(change)
        if self.error in map(self.packs.problem_of, self.packs.offered()):  # The pack's own line tells of it.
            self.error = ""
        self.refresh_in_place()

    def _of_mods(self, row: _NextRow) -> _Lines:
        return [
            (_line_for(each, row()), f"{translated(each.mod)}: {_(each.cvar.description)}".strip(": "))
            for each in self.mods_settings()
        ]

    def _turn_to(self, tab: int) -> None:
        self._tab = tab
        self.show_page(0, min(self.menu.index, 1))

    def _step_quality(self, direction: int) -> None:
        self.settings.quality.set((self.settings.quality.whole + direction) % len(NAMES))

    def _step_glyphs(self, direction: int) -> None:
        self.settings.pad_glyphs.set((self.settings.pad_glyphs.whole + direction) % len(_GLYPH_SETS))

    def _step_size(self, direction: int) -> None:
        settings = self.settings
        now = settings.window_size
        widest, tallest = self.desktop.room()
        sizes = sorted({now, *(size for size in WINDOW_SIZES if size[0] <= widest and size[1] <= tallest)})
        width, height = sizes[(sizes.index(now) + direction) % len(sizes)]
        settings.width.set(width)
        settings.height.set(height)


def _line_for(setting: Setting, rect: Rect) -> Widget:
    __, label, cvar, choices, is_switch = setting
    limits = cvar.limits or Range(0, 1)

    def step(direction: int) -> None:
        if choices:
            cvar.set(choices[((choices.index(cvar.text) if cvar.text in choices else 0) + direction) % len(choices)])
        else:
            notch = (limits.high - limits.low) / _NOTCHES
            value = cvar.value + direction * (max(1, round(notch)) if limits.whole else notch)
            cvar.set(round(min(max(value, limits.low), limits.high), 6))

    return switch(rect, _(label), cvar) if is_switch else Selector(rect, _(label), lambda: _(cvar.text), step)
