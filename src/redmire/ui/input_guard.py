"""Keeps from a screen the clicks and keys that were meant for the one before.

A press that is withheld begins the quiet spell anew, so a burst of any length does nothing. Only real input passes
through here: a script's `press` always means the screen that is there.
"""

from collections.abc import Collection

from redmire.platform.events import Event, KeyDown, KeyUp, Text
from redmire.platform.keys import KEY_NAMES
from redmire.sim.header import TICKS_PER_SECOND
from redmire.states.ids import RESULT_STATES, RESUMABLE, State

QUIET_STEPS = TICKS_PER_SECOND // 2  # the usual limit of a double click
_SLIDING_STEPS = 9  # until a panel is far enough in to be aimed at
_BUSY_STEPS = 2 * TICKS_PER_SECOND  # a player whose hands were still for this long is not held up
_CLICK = "mouse1"
_PICKING_KEYS = (_CLICK, "space")
FUNCTION_KEYS = frozenset(f"f{number}" for number in range(1, 25))
_ALWAYS_MEANT = FUNCTION_KEYS | {"escape"}
_ARROWS = ("up", "down", "left", "right")
# These are pressed in quick succession on purpose, and choose nothing.
_NAVIGATION = frozenset({*_ARROWS, *(f"pad_{arrow}" for arrow in _ARROWS), "tab", "pad_b", "mwheelup", "mwheeldown"})
_FIGHTS = RESUMABLE - {State.SHOP}
_ACTING_KEYS = frozenset(KEY_NAMES) - _NAVIGATION - {*"wasd", "pad_start"}  # The shop has a use for most of them.
_INTERRUPTIONS = frozenset({State.PAUSE, State.PERK_SELECTION, State.MOD_CHOICE})


class InputGuard:
    def __init__(self) -> None:
        self._now = 0
        self._screen = State.MAIN_MENU
        self._pressed_at: dict[str, int] = {}
        self._held: set[str] = set()
        self._until: dict[str, int] = {}  # the step from which each withheld key counts again
        self._all_since: int | None = None  # after a fight, when the last of its keys went down or up
        self._withholds_text = self._withheld_a_pick = False

    @property
    def is_refusing_picks(self) -> bool:
        return self._withheld_a_pick and any(self._until.get(key, 0) > self._now for key in _PICKING_KEYS)

    def step(self) -> None:
        self._now += 1

    def show(self, screen: State) -> None:
        """Note which screen takes input now."""
        before, self._screen = self._screen, screen
        if screen is before:
            return
        recent = {key: at + QUIET_STEPS for key, at in self._pressed_at.items() if key not in _NAVIGATION}
        if screen is State.SHOP:
            recent = {key: until for key, until in recent.items() if key in _ACTING_KEYS}
        self._until, self._all_since, self._withheld_a_pick = recent, None, False
        if screen is State.SHOP and before is not State.PAUSE:
            self._until |= dict.fromkeys(_ACTING_KEYS, self._now + QUIET_STEPS)
        if screen in RESUMABLE:
            return
        self._until[_CLICK] = max(recent.get(_CLICK, 0), self._now + _SLIDING_STEPS)
        if screen in _INTERRUPTIONS:
            if before in RESUMABLE:
                self._until |= dict.fromkeys(_PICKING_KEYS, self._now + QUIET_STEPS)
        elif screen in RESULT_STATES or before in RESUMABLE:
            is_busy = self._held or any(self._now - at < _BUSY_STEPS for at in self._pressed_at.values())
            self._all_since = self._now if is_busy else None

    def ask(self, keys: Collection[str] = ()) -> None:
        """The screen has put a new question, which the second half of a double click must not answer.

        Nor may a second press of one of `keys`.
        """
        keys = {*_PICKING_KEYS, *keys}
        self._until |= {key: at + QUIET_STEPS for key, at in self._pressed_at.items() if key in keys}
        self._withheld_a_pick = False

    def note_answer(self) -> None:
        """The player has answered with another key, so the next click is a new one."""
        self._until.clear()

    def release(self, event: KeyUp) -> None:
        if event.key in self._held and self._withholds_all():
            self._all_since = self._now
        self._held.discard(event.key)
        self._withholds_text = False

    def withholds(self, event: Event) -> bool:
        if isinstance(event, Text):
            # It follows the key that types it, unless an input method made it.
            follows_withheld, self._withholds_text = self._withholds_text, False
            return self._withholds_all() or follows_withheld
        if not isinstance(event, KeyDown) or event.key in _ALWAYS_MEANT:
            return False
        key, withholds_all = event.key, self._withholds_all()
        withheld = self._withholds_text = withholds_all or self._until.get(key, 0) > self._now
        self._pressed_at[key] = self._now
        self._held.add(key)
        if withholds_all:
            self._all_since = self._now
        elif withheld and self._screen not in _FIGHTS:  # In a fight, a burst is meant.
            self._until[key] = self._now + QUIET_STEPS
            self._withheld_a_pick |= key in _PICKING_KEYS
        return withheld

    def _withholds_all(self) -> bool:
        """A key that is held is a sign of the fight too, but one that is stuck must not lock the screen."""
        quiet = _BUSY_STEPS if self._held else QUIET_STEPS
        if self._all_since is not None and self._now - self._all_since >= quiet:
            self._all_since = None
        return self._all_since is not None
