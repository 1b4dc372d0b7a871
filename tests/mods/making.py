"""Mods as people make them: folders and zips of given files."""

import zipfile

from resources.builders import write

MANIFEST = 'name = "Hornet"\nversion = "1.0"\napi = 1\n'
GUN = '[weapons.hornet]\nlike = "smg"\nname = "Hornet"\ndescription = "Stings."\n'
HORNET = {"mod.toml": MANIFEST, "content.toml": GUN, "mod.py": "def start(game): game.print('started')"}


def under(prefix, files):
    return {prefix + name: data for name, data in files.items()}


def folder_of(path, files):
    for name, data in files.items():
        write(path / name, data.encode() if isinstance(data, str) else data)
    return path


def zip_of(path, files, compression=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def listed(game):
    return {line.split()[0]: line for line in game.run("mod list")}


def api(game, name):
    return next(mod for mod in game.app.mods._running if mod.found.id == name).game
