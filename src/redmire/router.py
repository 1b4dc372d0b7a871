"""Where input goes: to the console while it is open, else to the screen, and what that leaves to the binds."""

from collections.abc import Callable
from typing import Annotated

from redmire.console.binds import Binds
from redmire.console.command import Arg, Command
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.names import BUILTIN
from redmire.console.script import Origin
from redmire.game.input.actions import TOGGLE_CONSOLE, TOGGLE_FULLSCREEN
from redmire.game.input.controls import Controls
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.session import Session
from redmire.game.viewport import Viewport
from redmire.mods.api.input import KeyState
from redmire.platform.audio import Audio
from redmire.platform.events import Closed, Dropped, Event, Focus, KeyDown, KeyUp, Plugged, Pointer, SticksMoved, Text
from redmire.platform.keys import CONSOLE_KEY, KEY_NAMES, KEYBOARD, SCREENSHOT_KEY, character_of, is_pad_key
from redmire.sim.header import TICKS_PER_SECOND
from redmire.states.ids import RESUMABLE, RUN_STATES, State
from redmire.states.machine import Machine
from redmire.ui.chat_line import ChatLine
from redmire.ui.console.dropdown import DropDown
from redmire.ui.input_guard import FUNCTION_KEYS, InputGuard

_KEYBOARD_KEYS = frozenset(KEYBOARD.values())
_MOST_LOST_STEPS = 3 * TICKS_PER_SECOND  # No slide or quiet spell is longer.


class Router:
    def __init__(
        self,
        *,
        console: Console,
        binds: Binds,
        machine: Machine[RunRequest],
        session: Session,
        controls: Controls,
        viewport: Viewport,
        audio: Audio,
        dropdown: DropDown,
        chat_line: ChatLine,
        guard: InputGuard,
        mod_keys: KeyState,
        fullscreen: Cvar,
        to_screen: Callable[[Event], bool],
        on_drop: Callable[[str], object],
        on_plug: Callable[[int, bool], None],
    ) -> None:
        """`to_screen` offers an event to the current screen, and returns whether the screen used it up."""
        self._console = console
        self._binds = binds
        self._machine = machine
        self._session = session
        self._controls = controls
        self._viewport = viewport
        self._audio = audio
        self._dropdown = dropdown
        self._chat_line = chat_line
        self._guard = guard
        self._mod_keys = mod_keys
        self._fullscreen = fullscreen
        self._to_screen = to_screen
        self._on_drop = on_drop
        self._on_plug = on_plug
        self.window_was_closed = False
        self._taps: list[str] = []
        self._tapping = False
        # The system repeats the key that went down last. After a flush, that key is stale until it goes up.
        self._repeating: str | None = None
        self._stale = False
        self.pause_on_focus_loss = True
        self._register()

    def handle(self, events: list[Event]) -> None:
        """Route one frame's events."""
        regained_focus = Focus(gained=True) in events
        for event in events:
            if not (regained_focus and isinstance(event, KeyDown | Text)) and self._is_fresh(event):
                self._route(event)

    def step(self) -> None:
        """Let 1/60 s pass, and act on the keys that `press` asked for."""
        self._note_screen()
        self._guard.step()
        taps, self._taps = self._taps, []
        self._tapping = True
        for chord in taps:
            *held, key = chord.split("+")
            pad = 0 if is_pad_key(key) else None
            down = KeyDown(key, pad, ctrl="ctrl" in held, shift="shift" in held, letter=key, alt="alt" in held)
            if not self._fixed_key(down):
                self._to_game(down)
                if not (down.ctrl or down.alt) and (text := character_of(key)):
                    self._to_game(Text(text.upper() if down.shift else text))
                self._release(KeyUp(key, pad))
        self._tapping = False

    def catch_up(self, steps: int) -> None:
        """Let the steps that a slow frame has lost pass for the menus, since a player's hand keeps real time.

        It stops at a change of screen, because nobody has seen the new one yet.
        """
        machine, state = self._machine, self._machine.state
        self._note_screen()
        for _ in range(min(steps, _MOST_LOST_STEPS)):
            self._guard.step()
            if machine.pending_run is None and not self._console.waiting:  # Scripts must repeat exactly.
                machine.advance(1000 / TICKS_PER_SECOND)
            if machine.state is not state:
                return

    def flush(self) -> None:
        """Let go of everything, so that no key acts on the other side of a change."""
        self._stale = self._repeating is not None
        self._binds.release_all()
        self._controls.flush()
        self._mod_keys.held.clear()
        self._mod_keys.pressed.clear()

    def _is_fresh(self, event: Event) -> bool:
        match event:
            case KeyDown(key, repeat=False) if key in _KEYBOARD_KEYS:
                self._repeating, self._stale = key, False
            case KeyUp(key) if key == self._repeating:
                self._repeating, self._stale = None, False
            case KeyDown(repeat=True) | Text():
                return not self._stale
        return True

    def _note_screen(self) -> None:
        """The pause menu takes input from the moment that it is asked for."""
        machine = self._machine
        is_pausing = machine.state in RUN_STATES and machine.pending == State.PAUSE
        self._guard.show(State.PAUSE if is_pausing else machine.state)

    def _route(self, event: Event) -> None:
        self._note_screen()
        self._note_device(event)
        match event:
            case Closed():
                self.window_was_closed = self._console.halted = True
            case Dropped(path):
                self._on_drop(path)
            case Plugged(pad, present):
                self._on_plug(pad, present)
            case Focus(gained):
                self._change_focus(gained)
            case KeyUp():
                self._guard.release(event)
                self._dropdown.handle(event)
                self._release(event)
            case KeyDown() if self._fixed_key(event):
                pass
            case _:
                self._track_aim(event)
                if self._dropdown.is_open:
                    self._dropdown.handle(event)
                elif self._chat_line.is_open or not self._guard.withholds(event):
                    self._to_game(event)
                elif isinstance(event, KeyDown) and not event.repeat and self._is_a_button(event):
                    self._to_binds(event)

    def _note_device(self, event: Event) -> None:
        seats = self._controls.seats
        match event:
            case KeyDown(pad=pad):
                seats.note_use(pad)
            case Pointer(x, y) if (x, y) != self._viewport.pointer:
                seats.note_use(None)
            case SticksMoved(pad, sticks) if any((*sticks.move, *sticks.aim)):
                seats.note_use(pad)
            case Plugged(pad, present=False):
                seats.forget_use(pad)

    def _is_a_button(self, event: KeyDown) -> bool:
        """Moving and firing are never withheld, since a fight may have just begun, or go on beside a menu."""
        return (self._binds.bound_to(event.key, event.modifiers) or "").startswith("+")

    def _track_aim(self, event: Event) -> None:
        if isinstance(event, Pointer):
            self._viewport.pointer, self._viewport.pointer_seen = (event.x, event.y), True
            self._controls.aim_with_mouse()
        elif isinstance(event, SticksMoved):
            self._controls.move_sticks(event.pad, event.sticks)

    def toggles_console(self, event: KeyDown) -> bool:
        """While it is open, Shift and its key type a character, such as ~."""
        if event.key == "escape":
            return event.shift or (self._dropdown.is_open and not self._tapping)
        if (self._binds.bound_to(event.key, event.modifiers) or "").lower() != TOGGLE_CONSOLE:
            return False
        # A user's alias of that name has the other keys.
        is_ours = event.key == CONSOLE_KEY or self._console.names.get(TOGGLE_CONSOLE) is self._toggle
        types = event.shift and character_of(event.key) and f"shift+{event.key}" not in self._binds.table
        return is_ours and not (self._dropdown.is_open and types)

    def _fixed_key(self, event: KeyDown) -> bool:
        if self.toggles_console(event):
            if not event.repeat:
                self._toggle_console()
            return event.key != "escape" or not event.repeat
        if self._toggles_fullscreen(event):
            if not event.repeat:
                self._toggle_fullscreen()
                if not (event.alt or self._dropdown.is_open):
                    self._show_mods(event.key)
                self._stale = self._repeating == event.key  # With Alt let go first, it would repeat as Enter.
            return True
        if event.key == SCREENSHOT_KEY and not event.repeat:
            self._console.execute(f"{BUILTIN} screenshot")
        return event.key == SCREENSHOT_KEY

    def _toggles_fullscreen(self, event: KeyDown) -> bool:
        """A key that screens or the console may want goes to them first, like any other bind's."""
        is_free = event.alt or event.key in FUNCTION_KEYS
        is_bound = (self._binds.bound_to(event.key, event.modifiers) or "").lower() == TOGGLE_FULLSCREEN
        return is_free and is_bound and self._console.names.get(TOGGLE_FULLSCREEN) is self._fullscreen_command

    def _toggle_fullscreen(self) -> None:
        """Fill the screen, or go back to a window."""
        self._fullscreen.set(0 if self._fullscreen.on else 1)

    def _toggle_console(self) -> None:
        """Open or close the console. Bind it to move the console to another key; Shift+Esc always works."""
        self._dropdown.is_open = not self._dropdown.is_open
        self.flush()

    def _to_game(self, event: Event) -> None:
        if not self._to_screen(event) and isinstance(event, KeyDown) and not event.repeat:
            self._to_binds(event)

    def _to_binds(self, event: KeyDown) -> None:
        self._show_mods(event.key)
        self._binds.press(Origin(event.key, event.pad), event.modifiers)

    def _show_mods(self, key: str) -> None:
        self._mod_keys.held.add(key)
        self._mod_keys.pressed.add(key)

    def _release(self, event: KeyUp) -> None:
        self._to_screen(event)
        self._mod_keys.held.discard(event.key)
        self._binds.release(Origin(event.key, event.pad))

    def _change_focus(self, gained: bool) -> None:
        if gained:
            self._audio.resume()
            return
        self._audio.suspend()
        self.flush()
        machine = self._machine
        at_stake = self._session.run_in_play is not None or machine.state is State.MOD_RUNNING
        at_stake &= not self._session.is_shared and machine.state is not State.SHOP
        if self.pause_on_focus_loss and at_stake and machine.state in RESUMABLE and not machine.is_leaving:
            machine.request(State.PAUSE)

    def _register(self) -> None:
        self._toggle = self._console.names.add(Command(self._toggle_console, TOGGLE_CONSOLE))
        self._fullscreen_command = self._console.names.add(Command(self._toggle_fullscreen, TOGGLE_FULLSCREEN))

        @self._console.command()
        def press(key: Annotated[str, Arg(choices=lambda: KEY_NAMES)]) -> None:
            """Tap a key or chord for the screen under the console; it acts in the next frame."""
            if self._tapping:
                raise ConsoleError("A key that press taps cannot press further keys")
            self._taps.append(self._binds.chord_named(key))
