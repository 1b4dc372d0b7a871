"""Keys by their place, text by the user's layout, and the labels that join the two."""

from collections.abc import Callable, Iterator

import pygame

from redmire.platform.events import Event, KeyDown, KeyUp, Text
from redmire.platform.keys import CONSOLE_KEY, KEYBOARD, us_label

_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS = 350, 30
_PRINTED_ON_KEYS = range(0x20, 0x530)  # This covers Latin, Greek and Cyrillic.
_SCANCODE_COUNT = 512


class Keyboard:
    """Text input is on only while something takes text, since an input method would take the keys that move.

    On some layouts the console key is a dead key, which would put an accent on the next letter. Restarting text input
    forgets the accent. A letter that came in the same frame has the accent, or no text at all, and is typed anew.
    """

    def __init__(self) -> None:
        pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS)
        pygame.key.stop_text_input()
        self.is_typing = False
        self.composition = ""  # An input method has composed this much so far.
        self._text_place: tuple[int, ...] = ()
        self.toggles_console: Callable[[KeyDown], bool] = lambda event: event.key == CONSOLE_KEY
        self._toggling: str | None = None
        self._held: set[str] = set()
        self._done_repeating: set[str | None] = set()
        self._labels = _layout_labels()
        self._accent_pending = self._retyped = False

    def label(self, key: str) -> str:
        """Return what is printed on the key in the user's layout."""
        return self._labels.get(key) or us_label(key)

    def set_typing(self, typing: bool) -> None:
        if typing != self.is_typing:
            self.is_typing = typing
            self._restart_text_input()

    def place_candidates(self, beside: tuple[int, ...]) -> None:
        """Tell an input method where the text is: left, top, width and height."""
        if self.is_typing and beside != self._text_place:
            self._text_place = beside
            pygame.key.set_text_input_rect(beside)

    def begin_frame(self, events: list[pygame.Event]) -> None:
        """pygame repeats a key by a timer, which runs on while the game is busy and has not seen the key go up.

        So a key repeats at most once in a frame, and not at all in the frame in which it goes up.
        """
        self._accent_pending = self._retyped = False
        self._done_repeating = {KEYBOARD.get(event.scancode) for event in events if event.type == pygame.KEYUP}

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        if event.type == pygame.KEYMAPCHANGED:
            self._labels = _layout_labels()
        elif event.type == pygame.TEXTEDITING:
            self.composition = event.text
        elif event.type == pygame.TEXTINPUT and not self._retyped:
            self.composition = ""
            yield Text(event.text)
        # During a composition, Enter, Esc and Backspace are the input method's.
        elif event.type == pygame.KEYDOWN and not self.composition and (key := KEYBOARD.get(event.scancode)):
            if key in self._held:
                if key in self._done_repeating:
                    return
                self._done_repeating.add(key)
            yield (down := self._down(key, event))
            yield from self._retype(down, event)
        elif event.type == pygame.KEYUP and (key := KEYBOARD.get(event.scancode)):
            self._held.discard(key)
            if key == self._toggling:
                self._toggling = None
                self._restart_text_input()  # The key was held down, and has repeated.
            yield KeyUp(key)

    def _down(self, key: str, event: pygame.Event) -> KeyDown:
        repeat = key in self._held
        self._held.add(key)
        letter = chr(event.key) if pygame.K_a <= event.key <= pygame.K_z else key
        # Windows reports AltGr as Ctrl+Alt, and that types a character; Command is the Ctrl of macOS.
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_RALT
        alt = bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE if key == "enter" else pygame.KMOD_LALT))
        down = KeyDown(key, repeat=repeat, ctrl=ctrl, shift=bool(event.mod & pygame.KMOD_SHIFT), letter=letter, alt=alt)
        if key == self._toggling or self.toggles_console(down):
            self._toggling = key
            self._restart_text_input()
        return down

    def _retype(self, down: KeyDown, event: pygame.Event) -> Iterator[Text]:
        types_a_character = event.key in _PRINTED_ON_KEYS and chr(event.key).isprintable()
        self._retyped = (self._accent_pending or not self.is_typing) and types_a_character and not down.ctrl
        if self._retyped:
            self._accent_pending = False
            yield Text(chr(event.key).upper() if event.mod & (pygame.KMOD_SHIFT | pygame.KMOD_CAPS) else chr(event.key))
        elif down.key == self._toggling:
            self._accent_pending = not types_a_character

    def _restart_text_input(self) -> None:
        self.composition, self._text_place = "", ()
        pygame.key.stop_text_input()
        if self.is_typing:
            pygame.key.start_text_input()


def _layout_labels() -> dict[str, str]:
    # pygame has no scancode-to-key call, but this sequence, indexed by a key, gives the item at its scancode.
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type, unused-ignore]
    symbols = (chr(code) for code in _PRINTED_ON_KEYS if chr(code).isprintable() and not chr(code).isspace())
    places = ((KEYBOARD.get(scancodes[ord(symbol)]), symbol) for symbol in symbols)
    return {key: symbol.upper() if len(symbol.upper()) == 1 else symbol for key, symbol in places if key}
