"""What config.txt holds: the game's state as console lines, and how to tell such a line."""

from pathlib import Path

from redmire.console.binds import Binds
from redmire.console.cvar import Cvar
from redmire.console.interpreter import Console
from redmire.console.names import BUILTIN, Names
from redmire.console.parser import join, parse, split_lines
from redmire.console.script_commands import alias_line, saved_aliases
from redmire.storage.config import read_config

CONFIG_NAME = "config.txt"
# With at least this many words, each command changes a setting instead of showing it.
_SETTING_COMMANDS = {
    "bind": 3,
    "unbind": 2,
    "alias": 3,
    "unalias": 2,
    "unbindall": 1,
    "setresourcepaq": 2,
    "addresourcepaq": 2,
    "removeresourcepaq": 2,
    "setgammaramp": 2,
    "sndfreqadjustment": 1,
}


def setting_lines(console: Console, packs: list[str], binds: Binds, enabled_mods: list[str]) -> list[str]:
    return [
        *(join([cvar.name, cvar.text]) for cvar in console.names.all(Cvar) if cvar.saved),
        *pack_lines(packs),
        *binds.changes(),
        *map(alias_line, saved_aliases(console)),
        *(join(["mod", "enable", mod]) for mod in enabled_mods),
    ]


def pack_lines(packs: list[str]) -> list[str]:
    return [join(["addresourcepaq" if len(packs) > 1 else "setresourcepaq", pack]) for pack in packs]


def is_setting(names: Names, words: list[str]) -> bool:
    """Return whether the effect of a command that has run shows in `setting_lines`."""
    if len(words) > 1 and words[0].casefold() == BUILTIN:
        words = words[1:]
    name, *rest = (word.casefold() for word in words)
    if name == "set" and rest:
        return len(rest) == 2 and isinstance(cvar := names.built_in(rest[0]), Cvar) and cvar.saved
    if isinstance(cvar := names.built_in(name), Cvar):
        return cvar.saved and len(rest) == 1
    if name == "mod":
        return rest[:1] in (["enable"], ["disable"])
    return name in _SETTING_COMMANDS and len(words) >= _SETTING_COMMANDS[name]


def saved_commands(home: Path) -> list[list[str]]:
    """Return the words of each command in config.txt."""
    return [words for line in split_lines(read_config(home / CONFIG_NAME)) for words in parse(line).commands]


def saved_values(home: Path) -> dict[str, str]:
    """Return what config.txt gives each cvar, by folded name, read without running anything."""
    return {words[0].casefold(): words[1] for words in saved_commands(home) if len(words) == 2}


def saved_packs(home: Path) -> list[str]:
    """Return the packs that config.txt chooses, the one on top last."""
    packs: list[str] = []
    for command, *names in saved_commands(home):
        if names and command.casefold() in ("setresourcepaq", "addresourcepaq"):
            packs = [*(packs if command.casefold() == "addresourcepaq" else []), names[0]]
    return [name for name in packs if name]
