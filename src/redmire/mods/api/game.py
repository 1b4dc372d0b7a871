"""The object that every hook of a mod is given."""

import functools
import math
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

import msgspec

from redmire.console.command import Command
from redmire.console.cvar import ChoiceCvar, Cvar
from redmire.console.names import Entry
from redmire.console.numbers import SWITCH, Range
from redmire.mods.access import ModAccess
from redmire.mods.api.actions import Action
from redmire.mods.api.content import ContentView
from redmire.mods.api.dialog import MAX_OPTIONS, Dialog, Option
from redmire.mods.api.draw import Draw
from redmire.mods.api.input import Input, KeyState
from redmire.mods.api.run import RunHandle
from redmire.mods.keeping import ModFile
from redmire.mods.versions import Migration
from redmire.sim.header import CustomRules
from redmire.translation import language_code

FunctionT = TypeVar("FunctionT", bound=Callable[..., None])


class ModRuntime(Protocol):
    """The game's side of one running mod."""

    launched: bool
    folder: Path

    @property
    def run(self) -> RunHandle | None: ...
    def add_name(self, entry: Entry) -> None: ...
    def add_tables(self, tables: dict[str, Any], source: str) -> None: ...
    def run_command(self, call: Callable[[], None]) -> None: ...
    def start_run(self, rules: CustomRules) -> None: ...
    def end(self) -> None: ...
    def print(self, text: str) -> None: ...
    def play_sound(self, sound: str, volume: float, pan: float) -> None: ...
    def execute(self, text: str) -> None: ...
    def add_action(self, action: Action) -> None: ...
    def add_setting(self, label: str, cvar: Cvar, choices: tuple[str, ...], *, is_switch: bool) -> None: ...
    def ask(self, dialog: Dialog) -> None: ...
    def add_migration(self, of: Literal["storage", "state"], migration: Migration) -> None: ...
    @property
    def file(self) -> ModFile: ...
    @property
    def is_choosing(self) -> bool: ...


class Game:
    def __init__(self, access: ModAccess, runtime: ModRuntime, keys: KeyState) -> None:
        self._access = access
        self._runtime = runtime
        self.draw = Draw(access)
        self.input = Input(access, keys)

    @property
    def launched(self) -> bool:
        """True if the mod was launched and has the screen; False if it was enabled for the ordinary modes."""
        return self._runtime.launched

    @property
    def folder(self) -> Path:
        return self._runtime.folder

    @property
    def language(self) -> str:
        """The code of the player's language, such as "de". Never let it change how a run plays."""
        return language_code()

    @property
    def run(self) -> RunHandle | None:
        """The run being played with this mod, if there is one."""
        return self._runtime.run

    def print(self, *values: object) -> None:
        """Write to the console."""
        self._runtime.print(" ".join(map(str, values)))

    def console(self, text: str) -> None:
        """Run console lines as a script of their own. In a run, that takes it out of the score tables."""
        self._runtime.execute(text)

    @property
    def storage(self) -> dict[str, Any]:
        """The mod's own data, which lasts between launches and is saved by itself. Only JSON fits."""
        return self._runtime.file.data

    def migrate_storage(self, migration: Migration) -> Migration:
        """Call `migration(storage, old_version)` at once, if an earlier version of the mod left the storage.

        It changes the dict in place. Use this as a decorator in `start`, before the storage is used.
        """
        self._runtime.add_migration("storage", migration)
        return migration

    def migrate_state(self, migration: Migration) -> Migration:
        """Have `migration(state, old_version)` called before any hook sees a `run.state` of an earlier version.

        It changes the dict in place. Use this as a decorator in `start`.
        """
        self._runtime.add_migration("state", migration)
        return migration

    @property
    def content(self) -> ContentView:
        """The content that the next run gets, with that of the mods that have started so far."""
        return ContentView(self._access.library.content)

    def action(self, name: str, label: str, keys: str = "") -> Action:
        """Add a button until shutdown: the commands +name and -name, and a line in Controls.

        Each of the `keys`, with spaces between, becomes its default if that is free and the user has left it alone.
        """
        action = Action(self._access, name.lower(), label, keys.split())
        self._runtime.add_action(action)
        return action

    def setting(
        self,
        name: str,
        default: bool | int | float | str,
        label: str,
        description: str = "",
        *,
        low: float = 0,
        high: float = 100,
        choices: Iterable[str] = (),
    ) -> Cvar:
        """Add a saved cvar that shows in Options: a switch, a number from `low` to `high`, or one of `choices`."""
        choices, is_switch = tuple(choices), isinstance(default, bool)
        if isinstance(default, str) and default not in choices:
            raise ValueError(f"the default of {name} must be one of its choices")
        limits = SWITCH if is_switch else Range(low, high, whole=isinstance(default, int))
        cvar = (
            ChoiceCvar(name, str(default), description, choices)
            if choices
            else Cvar(name, default, description, limits)
        )
        self._runtime.add_setting(label, cvar, choices, is_switch=is_switch)
        return cvar

    def choose(
        self,
        title: str,
        options: Iterable[Option | str],
        answer: Callable[[int | None], None],
        *,
        text: str = "",
        player: int = 0,
    ) -> None:
        """Stop the world and let a player choose. `answer` gets the option's index, or None if they close the dialog.

        Choosing again in `answer` keeps the dialog open, as a shop would.
        """
        given = [Option(option) if isinstance(option, str) else option for option in options]
        if not 1 <= len(given) <= MAX_OPTIONS:
            raise ValueError(f"a choice has 1 to {MAX_OPTIONS} options, not {len(given)}")
        if player not in range(len(self.run.players) if self.run else 1):
            raise ValueError(f"there is no player {player}; they count from 0")
        for icon in (
            option.icon for option in given if option.icon and not self._access.library.has_texture(option.icon)
        ):
            raise ValueError(f"there is no texture '{icon}'")
        shown = tuple(
            each._replace(label=str(each.label), description=str(each.description), note=str(each.note))
            for each in given
        )
        self._runtime.ask(Dialog(str(title), str(text), shown, player, answer))

    @property
    def is_choosing(self) -> bool:
        """Whether a choice of this mod waits for its answer. A load, a rewind or a reload takes it away unanswered."""
        return self._runtime.is_choosing

    def play_sound(self, sound: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Play a sound by its id, such as "sfx/nuke". `pan` goes from -1 (left) to 1."""
        self._runtime.play_sound(sound, volume, pan)

    def command(self, function: FunctionT) -> FunctionT:
        """Add the decorated function as a console command until shutdown. Annotate parameters as str, int or float."""

        @functools.wraps(function)
        def guarded(*arguments: object) -> None:
            self._runtime.run_command(lambda: function(*arguments))

        self._runtime.add_name(Command(guarded))
        return function

    def cvar(
        self, name: str, default: float | str, description: str = "", low: float = -math.inf, high: float = math.inf
    ) -> Cvar:
        """Add a cvar until shutdown. Read its `value` or `text`. With a text as default it takes any text."""
        cvar = Cvar(name, default, description, None if isinstance(default, str) else Range(low, high))
        self._runtime.add_name(cvar)
        return cvar

    def add_content(self, tables: Mapping[str, Mapping[str, Any]]) -> None:
        """Add or override content for later runs, as in content.toml: {"weapons": {"pistol": {"damage": 50}}}."""
        self._runtime.add_tables(msgspec.to_builtins(tables), "mod.py")

    def start_run(
        self,
        *,
        arena: tuple[int, int] = (1600, 1200),
        ground: str = "meadow",
        weapon: str = "pistol",
        drops: bool = True,
        perks: bool = True,
        waves: Iterable[Mapping[str, Any]] = (),
        survival_spawner: bool = False,
        terrain: str | None = None,
    ) -> None:
        """Start a run under the mod's own rules; it returns to the mod's screen. Only a launched mod may.

        Without `waves` (as in a quest) or `survival_spawner`, only `run.spawn` brings creatures.
        """
        if not self.launched:
            raise RuntimeError("only a launched mod can start its own run; see game.launched")
        content = self._access.library.content
        fields = {
            "arena": arena,
            "ground": ground,
            "start_weapon": weapon,
            "drops": drops,
            "perks": perks,
            "terrain": terrain,
        }
        rules = msgspec.convert(fields | {"waves": list(waves), "survival_spawner": survival_spawner}, CustomRules)
        if weapon not in content.weapons:
            raise ValueError(f"there is no weapon '{weapon}'")
        if terrain is not None and terrain not in content.arenas:
            raise ValueError(f"there is no arena '{terrain}'")
        if not self._access.library.has_texture(f"ground/{ground}_base"):
            raise ValueError(f"there is no ground '{ground}'")
        self._runtime.start_run(rules)

    def end(self) -> None:
        """Leave a launched mod for the Mods screen."""
        self._runtime.end()
