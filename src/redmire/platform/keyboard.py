"""Keys by their place, text by the user's layout, and the labels that join the two."""

from collections.abc import Iterator

import pygame

from redmire.platform.events import Event, KeyDown, KeyUp, Text
from redmire.platform.keys import CONSOLE_KEY, KEYBOARD, us_label

_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS = 350, 30
_PRINTED_ON_KEYS = range(0x21, 0x530)  # Latin, Greek and Cyrillic
_SCANCODE_COUNT = 512


class Keyboard:
    def __init__(self) -> None:
        pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS)
        pygame.key.start_text_input()
        self._held: set[str] = set()
        self._labels = _layout_labels()

    def label(self, key: str) -> str:
        """What is printed on the key in the user's layout."""
        return self._labels.get(key) or us_label(key)

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        if event.type == pygame.KEYMAPCHANGED:
            self._labels = _layout_labels()
        elif event.type == pygame.TEXTINPUT:
            yield Text(event.text)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and (key := KEYBOARD.get(event.scancode)):
            if key == CONSOLE_KEY:
                # On some layouts it is a dead key, which would put an accent on the next letter.
                pygame.key.stop_text_input()
                pygame.key.start_text_input()
            yield self._down(key, event) if event.type == pygame.KEYDOWN else self._up(key)

    def _down(self, key: str, event: pygame.Event) -> KeyDown:
        repeat = key in self._held
        self._held.add(key)
        letter = chr(event.key) if pygame.K_a <= event.key <= pygame.K_z else key
        # Windows reports AltGr as Ctrl+Alt, and that types a character; Command is the Ctrl of macOS.
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_RALT
        return KeyDown(key, None, repeat, ctrl, bool(event.mod & pygame.KMOD_SHIFT), letter)

    def _up(self, key: str) -> KeyUp:
        self._held.discard(key)
        return KeyUp(key)


def _layout_labels() -> dict[str, str]:
    # pygame has no scancode-to-key call, but this sequence, indexed by a key, gives the item at its scancode.
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    places = ((KEYBOARD.get(scancodes[code]), chr(code)) for code in _PRINTED_ON_KEYS if chr(code).isprintable())
    return {key: symbol.upper() if len(symbol.upper()) == 1 else symbol for key, symbol in places if key}
