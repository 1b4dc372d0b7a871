"""What has been chosen in the menus for the next runs. `play` in the console goes by its own words alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from redmire.console.cvar import Cvar
from redmire.content.choices import Trooper, Twist
from redmire.content.schema import MAX_PLAYERS, Arena, Content, Mode
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.recording.summary import table_of
from redmire.game.run.launcher import Launcher
from redmire.game.settings import Settings
from redmire.sim.header import RunHeader
from redmire.storage.rows import ScoreTable

ChoiceT = TypeVar("ChoiceT", Trooper, Twist)


@dataclass(frozen=True)
class Loadout:
    """A saved choice that is locked, or has gone with its mod, counts as not made."""

    settings: Settings
    library: Library
    archive: Archive
    launcher: Launcher

    @property
    def arena(self) -> Arena | None:
        return self.library.content.arenas.get(self.settings.menu_arena.text)

    @property
    def difficulty(self) -> Twist | None:
        difficulties = self.library.content.difficulties
        return difficulties.get(self.settings.menu_difficulty.text) or next(iter(difficulties.values()), None)

    @property
    def danger(self) -> int:
        return min(self.settings.menu_danger.whole, self.open_danger)

    @property
    def open_danger(self) -> int:
        """This is the highest danger level that the whole squad has opened."""
        return self.archive.open_danger(self.library.content, self._squad())

    @property
    def mutators(self) -> list[Twist]:
        chosen = _ids_in(self.settings.menu_mutators)
        return [mutator for mutator in self.open(self.library.content.mutators) if mutator.id in chosen]

    def trooper(self, player: int) -> Trooper | None:
        troopers, chosen = self.open(self.library.content.troopers), _ids_in(self.settings.menu_troopers)
        return next((each for each in troopers if [each.id] == chosen[player : player + 1]), next(iter(troopers), None))

    def open(self, table: Mapping[str, ChoiceT]) -> list[ChoiceT]:
        achieved = self.archive.achieved(self.library.content)
        return [entry for entry in table.values() if entry.unlocked_by is None or entry.unlocked_by in achieved]

    def listed_troopers(self) -> list[Trooper]:
        """Return all but the secret ones that are still locked."""
        troopers = self.library.content.troopers
        opened = self.open(troopers)
        return [trooper for trooper in troopers.values() if not trooper.secret or trooper in opened]

    def choose_arena(self, arena: Arena | None) -> None:
        self.settings.menu_arena.set(arena.id if arena else "")

    def choose_trooper(self, player: int, trooper: Trooper) -> None:
        chosen = [trooper if other == player else self.trooper(other) or trooper for other in range(MAX_PLAYERS)]
        self.settings.menu_troopers.set(",".join(each.id for each in chosen))

    def step_trooper(self, player: int, direction: int) -> None:
        if now := self.trooper(player):
            troopers = self.open(self.library.content.troopers)
            self.choose_trooper(player, troopers[(troopers.index(now) + direction) % len(troopers)])

    def remove_player(self, leaver: int) -> None:
        """The players after one who has left move up, and keep their troopers."""
        chosen = [each.id for each in map(self.trooper, range(MAX_PLAYERS)) if each]
        self.settings.menu_troopers.set(",".join(chosen[:leaver] + chosen[leaver + 1 :] + chosen[leaver : leaver + 1]))

    def choose_difficulty(self, difficulty: Twist) -> None:
        self.settings.menu_difficulty.set(difficulty.id)

    def step_difficulty(self, direction: int) -> None:
        if now := self.difficulty:
            ids = list(self.library.content.difficulties)
            self.settings.menu_difficulty.set(ids[(ids.index(now.id) + direction) % len(ids)])

    def choose_danger(self, danger: int) -> None:
        self.settings.menu_danger.set(danger)

    def step_danger(self, direction: int) -> None:
        self.choose_danger((self.danger + direction) % (self.open_danger + 1))

    def toggle_mutator(self, mutator: Twist) -> None:
        self.settings.menu_mutators.set(",".join(sorted({each.id for each in self.mutators} ^ {mutator.id})))

    def clear_mutators(self) -> None:
        self.settings.menu_mutators.set("")

    def table(self, mode: str, quest: str | None = None) -> ScoreTable:
        """Return the score table that such a run would enter."""
        return table_of(self._header(mode, quest))

    def play(self, mode: str, quest: str | None = None) -> None:
        """Queue a run with the menus' choices. Raises ConsoleError if it cannot be had."""
        self.launcher.play(self._header(mode, quest))

    def on_a_map(self, level: RunHeader, map_key: str, content: Content) -> RunHeader:
        """Return a map's level for the squad. It is played as its author made it, without an arena or mutators."""
        mode, difficulty, squad = content.modes[level.mode], self.difficulty, self._squad()
        has_difficulty = difficulty is not None and difficulty.id in content.difficulties and not mode.expedition
        return replace(
            level,
            players=self.settings.players.whole,
            difficulty=difficulty.id if difficulty and has_difficulty else None,
            troopers=squad if content.troopers.keys() >= set(squad) and not mode.typing else (),
            map=map_key,
        )

    def _header(self, mode: str, quest: str | None) -> RunHeader:
        players, entry = self.settings.players.whole, self.library.content.modes.get(mode)
        typing, is_expedition = bool(entry and entry.typing), bool(entry and entry.expedition)
        return RunHeader(
            mode,
            players=players,
            quest=quest,
            arena=self.arena.id if self.arena and entry and entry.any_arena else None,
            difficulty=self.difficulty.id if self.difficulty and not is_expedition else None,
            troopers=() if typing else self._squad(),
            mutators=() if typing else tuple(mutator.id for mutator in self.mutators),
            danger=self.danger if is_expedition else 0,
        )

    def _squad(self) -> tuple[str, ...]:
        return tuple(each.id for each in map(self.trooper, range(self.settings.players.whole)) if each)


def modes_in_menu_order(content: Content) -> list[Mode]:
    """Expeditions come first. The content keeps its own order, on which stored data depends."""
    return sorted(content.modes.values(), key=lambda mode: mode.expedition is None)


def _ids_in(cvar: Cvar) -> list[str]:
    return cvar.text.split(",")
