"""The mod list stands over all that is known of the mod in focus. A mod that ends or fails returns here."""

import os
from dataclasses import dataclass
from functools import partial

from redmire.mods.discovery import FoundMod
from redmire.mods.host import ModHost
from redmire.mods.manifest import NO_AUTHOR
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.states.ids import State
from redmire.translation import _, ngettext, pgettext, translated
from redmire.ui.layout import REST, columns, rows, stack
from redmire.ui.theme import ALARM, AMBER, BLUE, DIM, FAINT, GREEN, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import ListRow, Widget

_PER_PAGE = 6
_LAUNCH_WIDTH, _SWITCH_WIDTH, _DETAILS_HEIGHT = 84, 124, 168
_NOTE_SIZE, _NOTE_LINE = 16, 21


@dataclass(eq=False)
class Mods(MenuScreen):
    host: ModHost

    emblem, title_colour = "icons/achievement/mutator", GREEN
    panel = FULL_PANEL

    def title(self) -> str:
        return _("Mods")

    def enter(self) -> None:
        self._mods, self._shown = self._listed(), 0  # The second is a place on the page.
        super().enter()

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        self._on_page = self.paged(self._mods, _PER_PAGE)
        for row, mod in zip(stack(self._areas()[0], _PER_PAGE, gap=4), self._on_page, strict=False):
            card, switch = columns(row, REST, _SWITCH_WIDTH, gap=4)
            launch, toggle = (partial(self.attempt, partial(act, mod.id)) for act in (self.host.launch, self._toggle))
            widgets.append(ListRow(card, partial(self._draw_mod, mod), action=launch if _has_a_screen(mod) else toggle))
            widgets.append(ListRow(switch, partial(self._draw_switch, mod), action=toggle))
        return [*widgets, *self.buttons((pgettext("mods", "Reload"), self._reload), (_("Back"), self.back))]

    def turn_page(self, direction: int) -> None:
        self._shown = 0
        super().turn_page(direction)

    def update(self) -> None:
        super().update()
        host = self.host
        if host.last_installed:
            self._mods = self._listed()
            self._focus_on([mod.id == host.last_installed for mod in self._mods])
            host.last_installed = ""
        if host.last_failure:
            self.error, host.last_failure = host.last_failure, ""
            self._focus_on([host.failures.get(mod.id) == self.error for mod in self._mods])
        if self.menu.index < 2 * len(self._on_page):
            self._shown = self.menu.index // 2

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def caption(self) -> str:
        return _("{found} found, {enabled} enabled").format(found=len(self._mods), enabled=len(self.host.enabled))

    def hint(self) -> str:
        return _(
            "Launch a mod to play it by itself, or enable it for the ordinary modes.  Drop a zip here to install it."
        )

    def notes(self) -> list[tuple[str, Colour]]:
        """Return the notes on the mod in focus, the gravest first."""
        mod, host = self._on_page[self._shown], self.host
        trouble = (
            _("Cannot run: {problem}").format(problem=translated(mod.problem))
            if mod.problem
            else host.failures.get(mod.id, "")
        )
        needs, needed_by = ", ".join(mod.manifest.needs_mods), ", ".join(host.needing(mod.id))
        links = (
            needs and _("Needs {mods}.").format(mods=needs),
            needed_by and _("Needed by {mods}.").format(mods=needed_by),
        )
        notes = [
            (trouble, ALARM),
            (mod.shown_description, TEXT),
            ("  ".join(filter(None, links)), BLUE),
            *((_("Warning: {warning}").format(warning=warning), AMBER) for warning in mod.warnings),
        ]
        return [(self._shortened(text), colour) for text, colour in notes if text]

    def draw_body(self, canvas: Canvas) -> None:
        __, details, foot = self._areas()
        warning = _("A launched or enabled mod is a program that runs with your rights. Use only mods you trust.")
        draw_label(canvas, warning, foot, 16, AMBER)
        draw_slot(canvas, details)
        mod, notes = self._on_page[self._shown], self.notes()
        heading, rest = rows(details.inset(16, 8), 22, REST, gap=2)
        folder = self._shortened(str(mod.source))
        draw_label(
            canvas,
            _("{mod}, an example").format(mod=mod.id)
            if mod.is_bundled
            else _("{mod}, in {folder}").format(mod=mod.id, folder=folder),
            heading,
            15,
            DIM,
            "bold",
            "left",
        )
        for number, (text, colour) in enumerate(notes):
            left, lines = len(notes) - number, int(rest.height / _NOTE_LINE)
            if lines == 1 and left > 1:
                more = ngettext(
                    "And {count} more; see it with: mod check {mod}",
                    "And {count} more; see them with: mod check {mod}",
                    left,
                ).format(count=left, mod=mod.id)
                canvas.paragraph(more, rest, _NOTE_SIZE, DIM)
                break
            room = rest._replace(height=_NOTE_LINE * max(1, min(3, lines - (left > 1))))
            rest = rows(rest, canvas.paragraph(text, room, _NOTE_SIZE, colour), REST, gap=0)[1]

    def _listed(self) -> list[FoundMod]:
        return sorted(self.host.catalogue.scan().values(), key=lambda mod: not mod.manifest.launchable)

    def _shortened(self, text: str) -> str:
        return text.replace(f"{self.host.catalogue.home}{os.sep}", "")

    def _areas(self) -> list[Rect]:
        return rows(self.body, REST, _DETAILS_HEIGHT, 22, gap=6)

    def _focus_on(self, matches: list[bool]) -> None:
        if True in matches:
            page, self._shown = divmod(matches.index(True), _PER_PAGE)
            self.show_page(page, 2 * self._shown)

    def _toggle(self, mod_id: str) -> None:
        host = self.host
        (host.disable if mod_id in host.enabled else host.enable)(mod_id)

    def _reload(self) -> None:
        self.host.reload()
        self.enter()

    def _draw_mod(self, mod: FoundMod, canvas: Canvas, rect: Rect) -> None:
        manifest = mod.manifest
        words, mark, launch = columns(rect.inset(16, 4), REST, 120, _LAUNCH_WIDTH, gap=12)
        name = columns(words, words.width * 0.65)[0]
        taken = draw_label(canvas, mod.shown_name, name, 21, DIM if mod.problem else TEXT, "display", "left")
        byline = columns(words, taken, REST, gap=12)[1]
        author = "" if manifest.author == NO_AUTHOR else _("by {author}").format(author=manifest.author)
        draw_label(canvas, f"{manifest.release} {author}".strip(), byline, 15, DIM, align="left")
        if mod.problem or mod.id in self.host.failures:
            draw_label(canvas, _("Cannot run") if mod.problem else _("Failed"), mark, 15, ALARM, "bold", "right")
        elif count := len(mod.warnings):
            draw_label(
                canvas,
                ngettext("{count} warning", "{count} warnings", count).format(count=count),
                mark,
                15,
                AMBER,
                "bold",
                "right",
            )
        if _has_a_screen(mod):
            draw_label(canvas, _("LAUNCH"), launch, 17, FAINT if mod.problem else AMBER, "display", "right")

    def _draw_switch(self, mod: FoundMod, canvas: Canvas, rect: Rect) -> None:
        host = self.host
        text, colour = (_("NEEDED"), BLUE) if host.needing(mod.id) else (_("ENABLE"), DIM)
        if mod.id in host.enabled:
            text, colour = _("ENABLED"), GREEN if host.is_running(mod.id) else ALARM
        if host.is_running(mod.id) and len(order := host.order) > 1:
            rect, below = rows(rect.inset(0, 5), REST, 14, gap=0)
            draw_label(canvas, _("load order {number}").format(number=order.index(mod.id) + 1), below, 13, DIM)
        draw_label(canvas, text, rect, 17, colour, "display")


def _has_a_screen(mod: FoundMod) -> bool:
    return mod.has_code and mod.manifest.launchable
