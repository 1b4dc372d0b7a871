"""The pages of creatures and weapons, which show them in a fight that begins anew after each change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from redmire.content.errors import Place
from redmire.content.ratings import shots_a_second
from redmire.editor.rehearsals import FIELD, CreatureRehearsal, Rehearsal, WeaponRehearsal
from redmire.languages.formats import numeral
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor import choices
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import PANE, SMALL_FONT, draw_note
from redmire.screens.editor.page import Page
from redmire.screens.editor.popups import PickOption, pick
from redmire.translation import N_, NC_, _
from redmire.ui.layout import REST, centred, columns, rows, spread, spread_for
from redmire.ui.theme import AMBER, DIM, draw_label

RehearsalT = TypeVar("RehearsalT", bound=Rehearsal)
_Choice = tuple[str, Callable[[Rect], object]]  # A button has this label, and its action gets its rectangle.

_SETTLING_STEPS = 15  # Making a run would stall typing, so it waits until the changes have paused.
_SHOWN = centred(740, 600, Rect(0, 0, *FIELD))


class _PreviewPage(Page, Generic[RehearsalT]):
    keys = (
        (NC_("key", "Space"), N_("Pause the preview")),
        ("R", N_("Begin the preview again")),
        (N_("Wheel"), N_("Zoom")),
        (N_("Right button"), N_("Drag the view")),
    )

    def __init__(self, editor: EditorContext, place: Place) -> None:
        super().__init__(editor, place)
        self.entry_id = str(place[1])
        self.rehearsal: RehearsalT | None = None
        self._is_paused = False
        self._restarts_in = 0

    def refresh(self) -> None:
        view, rehearsal = self.editor.view, self.rehearsal
        if not (rehearsal and view.run and view.run.header == rehearsal.header):
            self.restart(anew=True)
            view.fit(_SHOWN)
        elif self._has_entry and rehearsal.take_looks(view.run, self._rehearse()):
            view.show(view.run)
        else:
            self._restarts_in = _SETTLING_STEPS

    def restart(self, *, anew: bool = False) -> None:
        """Unless it is `anew`, the ground keeps its stains, and the fight begins after a boss's entrance."""
        view, self._restarts_in = self.editor.view, 0
        self.rehearsal = self._rehearse() if self._has_entry else None
        if self.rehearsal is None:
            view.show(None)
            return
        run = view.start(self.rehearsal.header, self.rehearsal.content, clean=anew)
        if not anew:
            self.rehearsal.skip_entrance(run)
        self.rehearsal.step(run, view.tick)

    @property
    def _has_entry(self) -> bool:
        return self.entry_id in self.document.content.table(str(self.place[0]))

    def hint(self) -> str:
        return _("Drop a picture or a sound on the window to use it here.")

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and not (event.ctrl or event.repeat) and event.key in ("space", "r"):
            self._pause() if event.key == "space" else self.restart(anew=True)
            return True
        return self.editor.view.handle(event)

    def update(self) -> None:
        view = self.editor.view
        if self._restarts_in == 1 and not self.gui.is_dragging:
            self.restart()
        elif self._restarts_in > 1:
            self._restarts_in -= 1
        if self.rehearsal and view.run and not self._is_paused:
            self.rehearsal.step(view.run, view.tick)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.rehearsal is None:
            draw_note(canvas, _("Mend its mistakes to see it in a fight."), area)
            return
        bar, world, foot = rows(area, 38, REST, 58, gap=1)
        self.editor.view.draw(canvas, world)
        canvas.fill(bar, PANE)
        canvas.fill(foot, PANE)
        self._draw_bar(canvas, bar.inset(8, 5))
        figures = self._figures(self.rehearsal)
        cells = spread_for(foot.inset(8, 3), [canvas.measure(name, SMALL_FONT) for name, __ in figures])
        for cell, (name, value) in zip(cells, figures, strict=True):
            above, below = rows(cell, REST, 24, gap=0)
            draw_label(canvas, value, above, 20, AMBER, "display")
            draw_label(canvas, name, below, SMALL_FONT, DIM)

    def _draw_bar(self, canvas: Canvas, bar: Rect) -> None:
        gui, buttons = self.gui, self._choices()
        pause, again, rest = columns(bar, 30, 30, REST, gap=4)
        gui.button(
            canvas, pause, "", self._pause, symbol="play" if self._is_paused else "pause", hint=_("Pause the preview")
        )
        gui.button(
            canvas, again, "", partial(self.restart, anew=True), symbol="reset", hint=_("Begin the preview again")
        )
        width = min(rest.width - 8, 180 * len(buttons))
        for rect, (label, action) in zip(spread(columns(rest, REST, width)[1], len(buttons), 4), buttons, strict=True):
            gui.button(canvas, rect, label, partial(action, rect), symbol="down")

    def _pause(self) -> None:
        self._is_paused = not self._is_paused

    def _choice(self, setting: str, labels: dict[object, str]) -> _Choice:
        """The button chooses the value of one of this page's attributes."""
        current = getattr(self, setting)
        options = [
            PickOption(label, partial(self._set, setting, value), is_current=value == current)
            for value, label in labels.items()
        ]
        return labels.get(current, options[0].label), lambda anchor: pick(self.gui, anchor, options, width=220)

    def _set(self, setting: str, value: object) -> None:
        setattr(self, setting, value)
        self.restart()

    def _rehearse(self) -> RehearsalT:
        raise NotImplementedError

    def _choices(self) -> Sequence[_Choice]:
        raise NotImplementedError

    def _figures(self, rehearsal: RehearsalT) -> Sequence[tuple[str, str]]:
        raise NotImplementedError


class CreaturePage(_PreviewPage[CreatureRehearsal]):
    count, phase, fights_back = 1, 0, True

    def _rehearse(self) -> CreatureRehearsal:
        content = self.document.content
        return CreatureRehearsal(
            content, self.entry_id, count=self.count, phase=self.phase, fights_back=self.fights_back
        )

    def _choices(self) -> list[_Choice]:
        assert self.rehearsal
        shares = [phase.below for phase in self.rehearsal.content.creatures[self.entry_id].phases]
        phases: dict[object, str] = {0: _("All phases"), 1: _("Before any phase")}
        phases |= {number + 1: _("Phase {number}").format(number=number) for number in range(1, len(shares) + 1)}
        return [
            self._choice("phase", phases) if shares else self._choice("count", _crowds()),
            self._choice("fights_back", {True: _("Trooper fights back"), False: _("Trooper holds fire")}),
        ]

    def _figures(self, rehearsal: CreatureRehearsal) -> list[tuple[str, str]]:
        run, seconds, damage = self.editor.view.run, rehearsal.seconds_to_kill, rehearsal.damage_a_second
        return [
            (_("Health left"), _figure(rehearsal.health_left(run) if run else 0)),
            (_("Damage a second"), _figure(damage)),
            (_("Seconds to kill a trooper"), _figure(100 / damage) if damage else "-"),
            (_("Seconds to die to a rifle"), "-" if seconds is None else _figure(seconds)),
        ]


class WeaponPage(_PreviewPage[WeaponRehearsal]):
    count, target = 6, "zombie"

    def _rehearse(self) -> WeaponRehearsal:
        content = self.document.content
        self.target = self.target if self.target in content.creatures else next(iter(content.creatures))
        return WeaponRehearsal(content, self.entry_id, target=self.target, count=self.count)

    def _choices(self) -> list[_Choice]:
        def offer_targets(anchor: Rect) -> None:
            pick(
                self.gui,
                anchor,
                choices.entry_options(self.editor, "creatures", partial(self._set, "target"), self.target),
            )

        assert self.rehearsal
        return [
            (self.rehearsal.content.creatures[self.target].shown_name, offer_targets),
            self._choice("count", _crowds()),
        ]

    def _figures(self, rehearsal: WeaponRehearsal) -> list[tuple[str, str]]:
        weapon = rehearsal.content.weapons[self.entry_id]
        return [
            (_("Damage a second"), _figure(rehearsal.damage_a_second)),
            (_("Kills a second"), _figure(rehearsal.kills_a_second)),
            (_("Shots a second"), _figure(shots_a_second(weapon))),
            (_("Seconds a clip"), _figure(weapon.clip * (1 / weapon.rate + weapon.charge))),
        ]


def _crowds() -> dict[object, str]:
    return {1: _("Alone"), 6: _("In a pack"), 40: _("In a crowd")}


def _figure(value: float) -> str:
    return numeral(value, ",.0f") if value >= 20 else numeral(value, ".1f")
