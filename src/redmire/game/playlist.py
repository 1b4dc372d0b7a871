"""Builds the in-game playlist from `music/game_tunes.txt`, and keeps it in step with the resource packs."""

from contextlib import suppress

from redmire.console.interpreter import Console
from redmire.console.parser import join, parse, split_lines
from redmire.content.builtin import read_builtin
from redmire.game.library import Library, read_text
from redmire.platform.music import Music
from redmire.resources.errors import ResourceError
from redmire.resources.search import SearchPath

TUNES_SCRIPT = "music/game_tunes.txt"
ADD_TUNE = "snd_addGameTune"
MOST_TUNES = 200
_RUN_SCRIPT = r"builtin exec music\game_tunes.txt"


class Playlist:
    def __init__(self, console: Console, library: Library, music: Music) -> None:
        self._console, self._search, self._music = console, library.search, music
        self._listed: list[str] | None = None  # These came from the script. It is None until that has run.
        self._left_out: list[str] = []
        library.on_packs_changed.append(self._follow_packs)

    def load(self) -> None:
        """Run the script. A pack may come from anyone, so of a pack's script only the tune lines run."""
        if self._search.is_from_a_pack(TUNES_SCRIPT):
            self._listed = self._playable()
            self._console.execute("\n".join(join(["builtin", ADD_TUNE, tune]) for tune in self._listed))
        else:
            self._listed = named_tunes(self._search)
            self._console.execute(_RUN_SCRIPT)

    def _follow_packs(self) -> None:
        if self._listed is None:
            return
        self._music.forget_files()
        if (wanted := self._playable()) != self._listed:
            self._music.remove_tunes(self._listed)
            self._listed = wanted
            for tune in wanted:
                self._music.add_tune(tune)

    def _playable(self) -> list[str]:
        """A pack's script may come without its tunes. The built-in ones then stand in."""
        problems = {tune: self._music.problem_with(tune) for tune in named_tunes(self._search)}
        tunes = [tune for tune, problem in problems.items() if not problem]
        before, self._left_out = self._left_out, [tune for tune, problem in problems.items() if problem]
        if not self._left_out or not self._search.is_from_a_pack(TUNES_SCRIPT):
            return tunes
        if self._left_out != before:
            count, cause = len(self._left_out), problems[self._left_out[0]]
            self._console.log.warn(f"{TUNES_SCRIPT}: {count} of {len(problems)} tunes are left out. {cause}")
        return tunes or [tune for tune in _tunes_in(read_builtin(TUNES_SCRIPT)) if not self._music.problem_with(tune)]


def named_tunes(search: SearchPath) -> list[str]:
    with suppress(ResourceError):
        return _tunes_in(read_text(search, TUNES_SCRIPT))
    return []


def _tunes_in(script: str) -> list[str]:
    commands = (words for line in split_lines(script) for words in parse(line).commands)
    tunes = (str(words[1]) for words in commands if len(words) > 1 and words[0].casefold() == ADD_TUNE.casefold())
    return list(dict.fromkeys(tunes))[:MOST_TUNES]
