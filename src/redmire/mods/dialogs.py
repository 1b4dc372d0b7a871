"""The choices that mods have asked for, one after another."""

from collections import deque

from redmire.mods.access import ModAccess
from redmire.mods.api.dialog import Dialog
from redmire.states.ids import RESUMABLE, State

MOST_WAITING = 16


class Dialogs:
    def __init__(self, access: ModAccess) -> None:
        self._access = access
        self._waiting: deque[tuple[object, Dialog]] = deque()
        access.session.on_end.append(lambda _: self.withdraw())
        access.session.on_jump.append(lambda _: self.withdraw())

    @property
    def oldest(self) -> Dialog | None:
        return self._waiting[0][1] if self._waiting else None

    @property
    def first(self) -> Dialog | None:
        """The dialog whose turn it is, unless it is for a player at another machine."""
        dialog, own = self.oldest, self._access.controls.seats.own
        is_elsewhere = dialog and self._access.session.is_shared and dialog.player not in (own or ())
        return None if is_elsewhere else dialog

    @property
    def waiting(self) -> tuple[tuple[object, Dialog], ...]:
        """The open dialogs, each with the mod that asked for it."""
        return tuple(self._waiting)

    def ask(self, asker: object, dialog: Dialog) -> None:
        if len(self._waiting) >= MOST_WAITING:
            raise ValueError(f"at most {MOST_WAITING} choices may wait for an answer")
        self._waiting.append((asker, dialog))

    def has_asked(self, asker: object) -> bool:
        return any(entry[0] is asker for entry in self._waiting)

    def withdraw(self, asker: object = None) -> None:
        """Drop the dialogs that this mod asked for, or all of them."""
        self._waiting = deque(entry for entry in self._waiting if asker not in (None, entry[0]))

    def answer(self, option: int | None) -> None:
        self._waiting.popleft()[1].answer(option)

    def step(self) -> None:
        """The autopilot takes the first option that it can, and closes what that opens."""
        machine = self._access.machine
        if machine.is_leaving:
            return
        if self.first and self._access.session.run_in_play and self._access.settings.bot.on:
            self.answer(next((place for place, option in enumerate(self.first.options) if option.enabled), None))
            if self.first:
                self.answer(None)
        session = self._access.session
        picks_in_the_fight = session.is_shared and machine.state is State.PERK_SELECTION
        if self.first and (machine.state in RESUMABLE or picks_in_the_fight):
            machine.enter(State.MOD_CHOICE)
        elif not self.first and machine.state is State.MOD_CHOICE:
            if session.is_shared and (run := session.run_in_play):  # The fight does not wait for a panel to slide out.
                machine.enter(State.TYPO if run.mode.typing else State.GAMEPLAY)
            else:
                machine.resume()
