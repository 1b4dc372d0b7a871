"""Art and sound for content whose own have gone with its mod or pack. Only shown fields change."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.content.powers import Power
from redmire.content.schema import AllyKind, Content, CreatureKind, Weapon
from redmire.maps.shelf import Shelf
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.manifest import ModError
from redmire.mods.received_art import folder_of, is_kept
from redmire.mods.unpacking import assets_in, open_folder
from redmire.platform.audio_files import ENDINGS as SOUND_ENDINGS
from redmire.platform.audio_files import FIRST_TAKES
from redmire.resources.errors import ResourceError
from redmire.resources.search import SearchPath
from redmire.resources.textures import has_image
from redmire.storage.map_key import MapKey
from redmire.storage.replay import ModStamp

PowerT = TypeVar("PowerT", bound=Power)

_POWER_ICON = "ui/star"


def assets_of(mods: Iterable[ModStamp], home: Path) -> tuple[Path, ...]:
    """Return the asset folders of those mods that a host has sent, or that are still installed in any version.

    None of their code runs. A map is among them, with its key as its id.
    """
    catalogue, folders = ModCatalogue(home), []
    for mod in mods:
        with suppress(ModError, ResourceError):  # Stand-ins then take the place of its art.
            if MapKey.of(mod.id).origin:
                folders += assets_in(shelved.folder) if (shelved := Shelf(home).find(mod.id)) else []
            elif found := catalogue.find(mod.id, trusting=True):
                folders += assets_in(open_folder(found))
        if mod.art and is_kept(home, mod.art):
            folders.append(folder_of(home, mod.art))
    return tuple(folders)


def with_stand_ins(content: Content, search: SearchPath, assets: tuple[Path, ...]) -> Content:
    search, stock = copy(search), builtin_content()
    search.set_mod_folders(assets)

    def is_there(texture: str) -> bool:
        return has_image(search, texture)

    def creature(entry: CreatureKind) -> CreatureKind:
        if is_there(entry.sprite):
            return entry
        like = min(stock.creatures.values(), key=lambda other: _unlikeness(entry, other))
        return replace(entry, sprite=like.sprite)

    def weapon(entry: Weapon) -> Weapon:
        like = min(stock.weapons.values(), key=lambda other: (other.look != entry.look, abs(other.rate - entry.rate)))
        heard = any(search.find(entry.sound + take, SOUND_ENDINGS) for take in ("", *FIRST_TAKES))
        # Its default sound may be missing: the game then picks one by the look of its shots.
        sound = entry.sound if heard else f"sfx/shot_{entry.id}"
        return replace(entry, icon=entry.icon if is_there(entry.icon) else like.icon, sound=sound)

    def power(entry: PowerT) -> PowerT:
        return entry if is_there(entry.icon) else replace(entry, icon=_POWER_ICON)

    def ally(entry: AllyKind) -> AllyKind:
        like = min(
            stock.allies.values(),
            key=lambda other: (bool(other.gun) != bool(entry.gun), abs(other.radius - entry.radius)),
        )
        return replace(
            entry, sprite=entry.sprite if is_there(entry.sprite) else like.sprite, gun=entry.gun and weapon(entry.gun)
        )

    return replace(
        content,
        allies={key: ally(entry) for key, entry in content.allies.items()},
        creatures={key: creature(entry) for key, entry in content.creatures.items()},
        weapons={key: weapon(entry) for key, entry in content.weapons.items()},
        perks={key: power(entry) for key, entry in content.perks.items()},
        bonuses={key: power(entry) for key, entry in content.bonuses.items()},
    )


def _unlikeness(entry: CreatureKind, other: CreatureKind) -> tuple[bool, bool, float]:
    return bool(other.speed) != bool(entry.speed), other.species != entry.species, abs(other.radius - entry.radius)
