"""Typ-o-Shooter's words: who bears which, and what typing one does."""

from collections.abc import Iterable

from redmire.sim.kernels import tick as kernels
from redmire.sim.layout import EventKind, Records
from redmire.sim.records import word_key
from redmire.sim.spawner import Spawner

FIRST_LENGTH = 3
LENGTH_SCATTER = 3  # words are up to this many letters shorter than the score allows
POINTS_PER_LETTER_TYPED = 10


class Words:
    """Gives each creature a word that no other has, for as long as the list lasts."""

    def __init__(self, state: Records, spawner: Spawner, words: Iterable[str], points_per_letter: int) -> None:
        self._state, self._spawner, self._points_per_letter = state, spawner, points_per_letter
        self._free: dict[int, list[str]] = {}  # by length
        for key, word in {word_key(word): word.strip() for word in words}.items():
            if key:
                self._free.setdefault(len(word), []).append(word)
        if not self._free:
            raise ValueError("Typ-o-Shooter needs at least one word")
        self._seen = (0, 0)
        self.by_uid: dict[int, str] = {}
        self.letters_typed = 0

    @property
    def any_free(self) -> bool:
        """Whether another creature could get a word."""
        return bool(self._free)

    def refresh(self) -> None:
        """Take back the words of the dead, and give words to those without."""
        world = self._spawner.world
        seen = (self._spawner.population, int(world.status["last_uid"]))
        if seen == self._seen:
            return
        self._seen = seen
        uids: list[int] = world.creatures["uid"].tolist()
        for uid in sorted(self.by_uid.keys() - uids):
            word = self.by_uid.pop(uid)
            self._free.setdefault(len(word), []).append(word)
        for uid in uids:
            if not self._free:
                break
            if uid not in self.by_uid:
                self.by_uid[uid] = self._take_word()

    def _take_word(self) -> str:
        longest = FIRST_LENGTH + 1 + int(self._spawner.world.status["points"]) // self._points_per_letter
        wanted = max(FIRST_LENGTH, min(longest, max(self._free)) - self._spawner.below(LENGTH_SCATTER + 1))
        length = min(self._free, key=lambda length: (abs(length - wanted), length))
        words = self._free[length]
        word = words.pop(self._spawner.below(len(words)))
        if not words:
            del self._free[length]
        return word

    def enter(self, typed: str) -> int:
        """Shoot the creature that bears a word, and return 1; or count a miss, and return 0."""
        key, world = word_key(typed), self._spawner.world
        if not key:
            return 0
        world.status["shots"] += 1
        for uid, word in self.by_uid.items():
            if word_key(word) == key and (index := world.index_of(uid)) is not None:
                kernels.shoot_down(self._state, index)
                world.status["hits"] += 1
                world.status["points"] += POINTS_PER_LETTER_TYPED * len(word)
                self.letters_typed += len(word) + 1  # Enter counts, as a space does in a typing test
                return 1
        self._spawner.announce(EventKind.WORD_MISSED)
        return 0

    def memory(self) -> object:
        """For the checksum. Code points, since `repr` of a string depends on the Unicode version."""
        return self.letters_typed, [(uid, [ord(letter) for letter in word]) for uid, word in self.by_uid.items()]
