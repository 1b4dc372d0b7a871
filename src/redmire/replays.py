"""Opens a replay against this game's rules, content and mods: to watch it, or to verify it."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from redmire.content.errors import ContentError
from redmire.content.schema import Content
from redmire.game.library import read_content
from redmire.game.session import Purpose, RunRequest
from redmire.game.tapes import Playback
from redmire.mods.discovery import FoundMod, discover
from redmire.resources.errors import explained
from redmire.resources.search import SearchPath
from redmire.sim.records import RULES_VERSION, TICKS_PER_SECOND
from redmire.storage.replay import ModStamp, Replay, ReplayError, Tape


@dataclass(frozen=True)
class Playable:
    replay: Replay
    tape: Tape
    content: Content
    assets: tuple[Path, ...]

    def start(self) -> Playback:
        return Playback(self.tape, self.replay.result, self.content)

    def request(self) -> RunRequest:
        header = self.tape.header
        return RunRequest(
            header.mode, header.quest, header.players, purpose=Purpose.REPLAY, playback=self.start, assets=self.assets
        )

    def verify(self, on_second: Callable[[], None] = lambda: None) -> str:
        """Simulate it all. Returns where it first differs from the recording; empty on a match."""
        playback = self.start()
        while not playback.over:
            playback.tick()
            playback.run.take_events()
            if playback.run.ticks % TICKS_PER_SECOND == 0:
                on_second()
        return playback.mismatch


def playable(replay: Replay, search: SearchPath, home: Path) -> Playable:
    """Raises ReplayError if the replay is damaged or needs other rules, mods or content. No mod's code runs."""
    with explained("Cannot play this replay"):
        if replay.rules_version != RULES_VERSION:
            raise ReplayError(f"it was made under other rules (version {replay.rules_version}, not {RULES_VERSION})")
        tape = replay.read_tape()
        installed = discover(home) if replay.mods else {}
        assets = tuple(_same_mod(stamp, installed).assets for stamp in replay.mods)
        search = copy(search)
        search.set_mod_folders(assets)
        try:
            content = read_content(search, [(stamp.id, tables) for stamp in replay.mods for tables in stamp.tables])
        except ContentError as error:
            raise ReplayError(f"it was made with other content ({error})") from error
        if content.digest() != replay.content_digest:
            raise ReplayError(
                f"it was made with other content (digest {replay.content_digest}, not {content.digest()})"
            )
        return Playable(replay, tape, content, assets)


def _same_mod(stamp: ModStamp, installed: dict[str, FoundMod]) -> FoundMod:
    mod = installed.get(stamp.id)
    if mod is None or mod.digest() != stamp.digest:
        trouble = "is not installed" if mod is None else "has changed since"
        raise ReplayError(f"it was made with other content: the mod '{stamp.id}' {stamp.version}, which {trouble}")
    return mod
