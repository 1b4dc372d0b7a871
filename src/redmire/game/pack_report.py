"""Tells the console what the game makes of a pack that has just been chosen."""

import re
from collections.abc import Iterable

from redmire.console.log import Log
from redmire.game.library import CONTENT_FOLDER, Library
from redmire.game.playlist import named_tunes
from redmire.game.sheet_grids import grid_of
from redmire.game.sheet_targets import target_warnings
from redmire.platform.audio_files import ENDINGS as SOUND_ENDINGS
from redmire.resources.art_layer import find_picture
from redmire.resources.errors import ResourceError
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS, texture_id
from redmire.resources.names import lookup_key, split_ending
from redmire.resources.pack import Pack
from redmire.resources.search import BUILT_IN_ASSETS


def report_on(pack: Pack, library: Library, log: Log) -> None:
    """Say what a pack in the classic's layout is used for, and warn of any pack's faulty sheets."""
    if pack.classic.sheets:
        _report_use(pack, library, log)
    _report_sounds(pack, library, log)
    for warning in target_warnings(pack.description, library.content):
        library.warn_once(f"'{pack.name}': {warning}")
    art = next(each for each in library.search.art_layers() if each.files is pack.layers)
    for name in sorted(pack.description.pictures):
        if not find_picture([*art.files, *art.reach], name):
            library.warn_once(f"'{pack.name}' describes the picture '{name}', but there is none")
    names = (name for layer in pack.layers for name in layer.names("") if name.lower().endswith(IMAGE_ENDINGS))
    # One texture from each described picture is enough to find that picture's faults.
    described = {each.sheet.picture: name for name, cuts in pack.description.cuttings.items() for each in cuts}
    for texture in sorted({*map(texture_id, names), *described.values()}):
        if grid_of(texture, library.content):
            try:
                library.checked_image(texture)
            except ResourceError as error:
                library.warn_once(str(error))


def _report_use(pack: Pack, library: Library, log: Log) -> None:
    made, content = pack.description.cuttings, library.content
    creatures = {each.id: texture_id(each.sprite) in made for each in content.creatures.values()}
    troopers = {each.id: texture_id(each.sprite) in made for each in content.troopers.values()}
    grounds = {each.ground: f"ground/{each.ground}_base" in made for each in content.chapters.values()}
    log.print("It has the classic's layout. Its art is used for:")
    for title, uses in (("creatures", creatures), ("troopers", troopers), ("grounds", grounds)):
        if used := [name for name, is_used in uses.items() if is_used]:
            log.print(f"  {len(used)} of {len(uses)} {title}: {', '.join(used)}")
    others = [each for name, cuts in made.items() for each in cuts if not name.startswith(("game/", "ground/"))]
    corpses = [sheet.picture for sheet in pack.description.sheets if sheet.corpse is not None]
    for title, pictures in (("corpses", corpses), ("effects and icons", [each.sheet.picture for each in others])):
        if pictures:
            log.print(f"  {title}, from {_listed(pictures)}")
    log.print("All else keeps Redmire's art.")
    in_use = {name for layer in library.search.art_layers() for name in layer.description.uses}
    if unknown := pack.classic.pictures - in_use:
        log.print(f"The cells of {_listed(unknown)} are not known. A sheets.toml can name them; see docs/art.md.")


def _report_sounds(pack: Pack, library: Library, log: Log) -> None:
    names = [lookup_key(name) for layer in pack.layers for name in layer.names("")]
    if not (sounds := _sound_ids(names)):
        return
    if tunes := [tune for tune in named_tunes(library.search) if _sound_id(f"music/{tune}") in sounds]:
        log.print(f"Its tunes in the playlist: {', '.join(tunes)}")
    elif not any(name.startswith(f"{CONTENT_FOLDER}/") for name in names):  # Its content may use any sound.
        ours = _sound_ids(Folder(BUILT_IN_ASSETS).names(""))
        ours |= {name.rpartition("/")[0] for name in ours}  # One file can stand for a tune's folder.
        if not set(map(_without_take, sounds)) & set(map(_without_take, ours)):
            log.print("None of its sounds replaces one of Redmire's, which have other names.")


def _sound_ids(names: Iterable[str]) -> set[str]:
    return {_sound_id(name) for name in names if name.endswith(SOUND_ENDINGS)}


def _sound_id(name: str) -> str:
    return split_ending(lookup_key(name), SOUND_ENDINGS)[0]


def _without_take(sound: str) -> str:
    return re.sub(r"[_/]\d+$", "", sound)


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(set(names)))
