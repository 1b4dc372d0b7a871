"""Starts the levels of maps, and knows how far the player has come in them."""

from dataclasses import dataclass

from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.game.progress.archive import Archive
from redmire.game.recording.live_run import LiveRun
from redmire.game.recording.summary import table_of
from redmire.game.run.launcher import Launcher
from redmire.game.run.loadout import Loadout
from redmire.game.run.session import Session
from redmire.maps import proofs
from redmire.maps.local_map import Edition
from redmire.maps.package import PlayableLevel
from redmire.maps.shelf import Shelf
from redmire.resources.errors import ResourceError
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HubLink
from redmire.sim.header import RunHeader
from redmire.storage.map_key import OWN, MapKey
from redmire.storage.rows import ScoreTable
from redmire.translation import translatable, translatable_in


@dataclass(frozen=True)
class MapPlay:
    shelf: Shelf
    session: Session
    launcher: Launcher
    loadout: Loadout
    archive: Archive
    link: HubLink
    log: Log

    def __post_init__(self) -> None:
        self.session.on_decided.append(self._keep_as_proof)

    def won(self, edition: Edition) -> set[str]:
        """Return the levels that have been won in any version of the map."""
        return self.archive.won(str(edition.key)) & edition.levels.keys()

    def won_earlier(self, edition: Edition) -> set[str]:
        """Return the levels that have been won only in other versions, so that they have no medals in this one."""
        wins = self.archive.profile.wins_on(str(edition.key))
        return self.won(edition) - {row.summary.quest or row.summary.mode for row in wins}

    def open_levels(self, edition: Edition) -> set[str]:
        quests = self.archive.open_quests(edition.content, str(edition.key))
        return {level.id for level in edition.levels.values() if level.quest in (None, *quests)}

    def next_level(self, edition: Edition) -> PlayableLevel:
        """Return the first level that is open and not yet won, or else the first that is open."""
        opened, won = self.open_levels(edition), self.won(edition)
        return min(edition.levels.values(), key=lambda level: (level.id not in opened, level.id in won))

    def header(self, edition: Edition, level: PlayableLevel) -> RunHeader:
        """Return the level with the menus' choices."""
        return self.loadout.on_a_map(level.header, str(edition.key), edition.content)

    def table(self, edition: Edition, level: PlayableLevel) -> ScoreTable:
        return table_of(self.header(edition, level))

    def play(self, edition: Edition, level: PlayableLevel | None = None) -> None:
        """Queue a level, or else the next one, with the menus' choices. Raises ConsoleError."""
        level = level or self.next_level(edition)
        if level.id not in self.open_levels(edition):
            raise ConsoleError(
                translatable(
                    "{level} is locked. Win the quest before it", level=translatable_in(level.text_context, level.name)
                )
            )
        self.start(self.header(edition, level))

    def start(self, header: RunHeader, seed: int | None = None) -> None:
        """Queue a run whose header names its map, and count it among that map's plays. Raises ConsoleError."""
        key = MapKey.of(header.map)

        def count(hub: HubContact) -> None:
            hub.me()
            hub.client.note_play(int(key.id))

        self.launcher.play(header, seed)
        if key.is_from(self.link.url):
            self.link.ask(count)  # If the hub is away, the next play or ranked run counts instead.

    def _keep_as_proof(self, live: LiveRun) -> None:
        key = live.track.tape.header.map
        if MapKey.of(key).origin == OWN and not live.info.guest and (own := self.shelf.find(key)):
            try:
                proofs.keep(own.folder, live.replay())
            except ResourceError as error:
                self.log.error(str(error))
