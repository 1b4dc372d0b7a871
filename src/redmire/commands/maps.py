"""The `map` command. A script waits for the hub's answer to each of its actions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from msgspec.structs import replace

from redmire.commands.starting import chosen_run
from redmire.console.command import Arg
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.hub_api.errors import Refusal
from redmire.hub_api.maps import HubMaps
from redmire.maps.fetching import install
from redmire.maps.local_map import LocalMap
from redmire.maps.playing import MapPlay
from redmire.maps.publishing import Published, proved, publish
from redmire.resources.errors import ResourceError
from redmire.resources.plain_text import plain
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HUB_ERRORS
from redmire.storage.map_key import OWN, SHIPPED

AnswerT = TypeVar("AnswerT")

_ACTIONS = ("list", "info", "search", "install", "play", "update", "remove", "like", "unlike", "publish", "withdraw")
_USAGE = (
    "Usage: map list, map search [words], map update [map], map play <map> [level] [option=value], or "
    "map info|install|remove|like|unlike|publish|withdraw <map>"
)
_LONGEST_TEXT, _LONGEST_NUMBER = 80, 18


@dataclass(frozen=True)
class MapCommands:
    console: Console
    maps: MapPlay
    players: Cvar

    def register(self) -> None:
        @self.console.command("map")
        def map_command(
            action: Annotated[str, Arg(label="action", choices=lambda: _ACTIONS)],
            *words: Annotated[str, Arg(choices=lambda: [self._handle(each) for each in self.maps.shelf.maps()])],
        ) -> None:
            """Play and share maps. Name one by its id, its name, or its number on your hub. A script waits for the hub.

            `list`, `info <map>` and `play <map> [level]` need no hub, and `play` takes the options of the command
            `play`. The others are `search [words]`, `install <number>`, `update [map]`, `remove <map>`, `like <map>`,
            `unlike <map>`, `publish <map>` and `withdraw <map>`.
            """
            try:
                self._act(action.lower(), list(words))
            except ResourceError as error:
                raise ConsoleError(str(error)) from error

    def _act(self, action: str, words: list[str]) -> None:
        match action, words:
            case "list", []:
                self._list()
            case "info", [name]:
                self._describe(self._named(name))
            case "search", _:
                self._ask(lambda hub: hub.client.maps("liked", search=" ".join(words)), self._show_found)
            case "install", [name]:
                self._install(self._number_of(name), lambda installed: None)
            case "play", [name, *rest] if name.isdecimal() and not self._matches(name):
                self._install(self._number_of(name), lambda installed: self._play(installed, rest))
            case "play", [name, *rest]:
                self._play(self._named(name), rest)
            case "update", [] | [_]:
                self._update([self._number_of(name) for name in words])
            case "remove", [name]:
                self._remove(self._named(name))
            case "like" | "unlike", [name]:
                self._like(self._number_of(name), on=action == "like")
            case "publish", [name]:
                self._publish(name)
            case "withdraw", [name]:
                number = self._number_of(name)
                self._ask(lambda hub: hub.client.withdraw(number), lambda _: self._say(f"Withdrew map {number}"))
            case _:
                raise ConsoleError(_USAGE)

    def _list(self) -> None:
        found = self.maps.shelf.maps()
        for each in found:
            self._say(self._line(each))
        self._say(f"{len(found)} maps")

    def _describe(self, local: LocalMap) -> None:
        edition = local.read()
        won, opened = self.maps.won(edition), self.maps.open_levels(edition)
        self._say(self._line(local))
        for level in edition.levels.values():
            state = "won" if level.id in won else "open" if level.id in opened else "locked"
            self._say(f"  {level.id} - {plain(level.name, _LONGEST_TEXT)}: {state}")

    def _show_found(self, found: HubMaps) -> None:
        for each in found.maps:
            figures = f"levels {each.latest.level_count}, likes {each.likes:,}, players {each.plays:,}"
            self._say(f"{each.id} - {plain(each.name, _LONGEST_TEXT)} by {each.author.name}: {figures}")
        self._say(f"{len(found.maps)} maps" + (", and more that further words would find" if found.next else ""))

    def _install(self, number: int, then: Callable[[LocalMap], None]) -> None:
        def go_on(installed: LocalMap) -> None:
            self._say(f"Installed {self._line(installed)}")
            try:
                then(installed)
            except ResourceError as error:
                raise ConsoleError(str(error)) from error

        self._ask(lambda hub: install(hub, self.maps.shelf, number), go_on)

    def _play(self, local: LocalMap, words: list[str]) -> None:
        edition = local.read()
        names = [word.lower() for word in words if "=" not in word]
        if len(names) > 1:
            raise ConsoleError(_USAGE)
        if names and names[0] not in edition.levels:
            raise unknown("level", names[0], edition.levels)
        level = edition.levels[names[0]] if names else self.maps.next_level(edition)
        header, seed = chosen_run(level.header, words, edition.content)
        self.maps.start(replace(header, players=self.players.whole, map=str(edition.key)), seed)

    def _update(self, numbers: list[int]) -> None:
        shelf = self.maps.shelf
        before = shelf.maps()
        numbers = numbers or [int(each.id) for each in before if self._is_from_the_hub(each)]

        def fetch(hub: HubContact) -> list[str]:
            lines = []
            for number in numbers:
                try:
                    newest = install(hub, shelf, number)
                except (Refusal, ResourceError) as error:  # One withdrawn map does not hold up the others.
                    lines.append(f"Map {number} stays as it is: {error}")
                else:
                    lines += [] if newest in before else [f"Updated {self._line(newest)}"]
            return lines

        self._ask(fetch, lambda lines: self._say("\n".join(lines) or "There is nothing newer"))

    def _remove(self, local: LocalMap) -> None:
        if local.download is None:
            raise ConsoleError(f"'{local.id}' was not installed from a hub, so it stays in '{local.folder}'")
        self.maps.shelf.remove(local.family)
        self._say(f"Removed {plain(local.name, _LONGEST_TEXT)}. Its scores and replays stay.")

    def _like(self, number: int, *, on: bool) -> None:
        def change(hub: HubContact) -> int:
            hub.me()
            hub.client.like(number, on=on)
            return hub.client.map(number).map.likes

        self._ask(change, lambda likes: self._say(f"Likes of map {number}: {likes:,}"))

    def _publish(self, name: str) -> None:
        def show(published: Published) -> None:
            self._say(f"Published version {published.number}: {published.address}")

        folder = self._named(name, lambda each: each.origin == OWN).folder
        proved(folder)  # Its faults matter more than a missing hub.
        self._ask(lambda hub: publish(hub, folder), show)

    def _ask(self, question: Callable[[HubContact], AnswerT], then: Callable[[AnswerT], None]) -> None:
        self.console.when_done(self.maps.link.ask(question), then, HUB_ERRORS)

    def _say(self, text: str) -> None:
        self.console.log.print(text)

    def _line(self, local: LocalMap) -> str:
        source = "comes with the game" if local.origin == SHIPPED else "your own"
        if local.download:
            source = f"version {local.download.version.number} from {local.download.hub}"
        title = plain(f"{local.name} by {local.author}" if local.author else local.name, _LONGEST_TEXT)
        return f"{self._handle(local)} - {title}, {source}"

    def _is_from_the_hub(self, local: LocalMap) -> bool:
        return local.download is not None and local.download.hub == self.maps.link.url

    def _handle(self, local: LocalMap) -> str:
        """Another hub's numbers would be mistaken for those of this one."""
        return local.id if local.download is None or self._is_from_the_hub(local) else local.family

    def _matches(self, name: str, is_wanted: Callable[[LocalMap], bool] = lambda each: True) -> list[LocalMap]:
        maps, name = list(filter(is_wanted, self.maps.shelf.maps())), name.casefold()
        exact = [each for each in maps if name in (self._handle(each).casefold(), each.family.casefold())]
        return exact or [each for each in maps if name in (each.mod_id, each.name.casefold())]

    def _named(self, name: str, is_wanted: Callable[[LocalMap], bool] = lambda each: True) -> LocalMap:
        found = self._matches(name, is_wanted)
        if not found:
            raise unknown("map", name, [self._handle(each) for each in self.maps.shelf.maps() if is_wanted(each)])
        if len(found) > 1:
            raise ConsoleError(f'"{name}" could be {", ".join(each.family for each in found)}')
        return found[0]

    def _number_of(self, name: str) -> int:
        """Return a map's id on the player's hub."""
        if name.isascii() and name.isdecimal() and len(name) <= _LONGEST_NUMBER:
            return int(name)
        if not self._matches(name, self._is_from_the_hub):
            raise ConsoleError(f'No map from your hub is installed as "{name}"; find its number with: map search')
        return int(self._named(name, self._is_from_the_hub).id)
