"""Typ-o-Shooter's words: who bears which, and what typing one does."""

import bisect
from collections.abc import Iterable

import numpy as np

from redmire.sim.dtypes import EventKind, Records, record_type
from redmire.sim.header import MAX_WORD_LENGTH, word_key
from redmire.sim.kernels import steps as kernels
from redmire.sim.spawner import Spawner

FIRST_LENGTH = 3
LENGTH_SCATTER = 3  # words are up to this many letters shorter than the score allows
POINTS_PER_LETTER_TYPED = 10

TYPING = record_type(letters="i8", last_entry_tick="i8", free=("i8", MAX_WORD_LENGTH + 1))  # free: by length
# The words are numbered shortest first. `bearer` is the uid that has this word, or 0. In the stretch that belongs to
# one length, `queued` begins with the numbers of the free words of that length.
WORD = record_type(bearer="u4", queued="i4")


class Words:
    """Gives each creature a word that no other has, for as long as the list lasts."""

    def __init__(self, worlds: Records, spawner: Spawner, words: Iterable[str], points_per_letter: int) -> None:
        self._worlds, self._spawner, self._points_per_letter = worlds, spawner, points_per_letter
        distinct = {word_key(word): word.strip() for word in words}
        self._words = sorted((word for key, word in distinct.items() if key), key=len)
        if not self._words:
            raise ValueError("Typ-o-Shooter needs at least one word")
        self._starts = [bisect.bisect_left(self._words, length, key=len) for length in range(MAX_WORD_LENGTH + 2)]
        self.memory = {"typing": np.zeros(1, TYPING), "words": np.zeros(len(self._words), WORD)}
        self._typing = self.memory["typing"][0]
        self._free = self._typing["free"]
        self._bearers, self._queued = self.memory["words"]["bearer"], self.memory["words"]["queued"]
        self._free[:], self._queued[:] = np.diff(self._starts), np.arange(len(self._words))
        self.read_memory()

    def read_memory(self) -> None:
        """Rebuild what is kept only for speed."""
        self._seen: tuple[int, int] | None = None
        self._borne = {int(self._bearers[number]): number for number in np.flatnonzero(self._bearers).tolist()}
        self.by_uid = {uid: self._words[number] for uid, number in self._borne.items()}

    @property
    def any_free(self) -> bool:
        """Whether another creature could get a word."""
        return len(self._borne) < len(self._words)

    @property
    def letters_typed(self) -> int:
        return int(self._typing["letters"])

    @property
    def last_entry_tick(self) -> int:
        return int(self._typing["last_entry_tick"])

    def refresh(self) -> None:
        """Take back the words of the dead, and give words to those without."""
        world = self._spawner.world
        seen = (self._spawner.population, int(world.status["last_uid"]))
        if seen == self._seen:
            return
        self._seen = seen
        uids: list[int] = world.creatures["uid"].tolist()
        for uid in sorted(self._borne.keys() - uids):
            self._take_back(uid)
        for uid in uids:
            if not self.any_free:
                break
            if uid not in self._borne:
                self._hand_out(uid)

    def enter(self, typed: str) -> int:
        """Shoot the creature that bears a word, and return 1; or count a miss, and return 0."""
        key, world = word_key(typed), self._spawner.world
        if not key:
            return 0
        world.status["shots"] += 1
        self._typing["last_entry_tick"] = world.status["ticks"]
        for uid, word in self.by_uid.items():
            if word_key(word) == key and (index := world.index_of(uid)) is not None:
                kernels.shoot_down(self._worlds, index)
                world.status["hits"] += 1
                world.status["points"] += POINTS_PER_LETTER_TYPED * len(word)
                self._typing["letters"] += len(word) + 1  # Enter counts, as a space does in a typing test
                return 1
        self._spawner.announce(EventKind.WORD_MISSED)
        return 0

    def _take_back(self, uid: int) -> None:
        number, length = self._borne.pop(uid), len(self.by_uid.pop(uid))
        self._bearers[number] = 0
        self._queued[self._starts[length] + self._free[length]] = number
        self._free[length] += 1

    def _hand_out(self, uid: int) -> None:
        lengths: list[int] = np.flatnonzero(self._free).tolist()
        longest = FIRST_LENGTH + 1 + int(self._spawner.world.status["points"]) // self._points_per_letter
        wanted = max(FIRST_LENGTH, min(longest, max(lengths)) - self._spawner.below(LENGTH_SCATTER + 1))
        length = min(lengths, key=lambda length: (abs(length - wanted), length))
        queue = self._queued[self._starts[length] :][: self._free[length]]
        place = self._spawner.below(len(queue))
        number = int(queue[place])
        queue[place:-1] = queue[place + 1 :]
        self._free[length] -= 1
        self._bearers[number], self._borne[uid], self.by_uid[uid] = uid, number, self._words[number]
