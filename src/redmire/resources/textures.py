"""Textures by id, from the earliest layer of the search path that has the file or describes how to make it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from redmire.resources.art_layer import ArtLayer, read_picture
from redmire.resources.errors import NotFound
from redmire.resources.images import IMAGE_ENDINGS, texture_id
from redmire.resources.names import check_name
from redmire.resources.search import SearchPath

if TYPE_CHECKING:
    from PIL.Image import Image

Warn = Callable[[str], None]


def load_image(search: SearchPath, name: str, warn: Warn = lambda _: None) -> Image:
    """Return the texture as straight-alpha RGBA, in the game's own layout."""
    check_name(name)
    layers = search.art_layers(name, warn)
    # A described picture that is no texture of the game's can still be loaded as it is.
    image = first_image(layers, name, warn) or read_picture([file for each in layers for file in each.files], name)
    if image is None:
        raise NotFound(f"There is no PNG, JAZ, TGA or JPEG image called '{name}'")
    return image


def first_image(layers: Sequence[ArtLayer], name: str, warn: Warn) -> Image | None:
    """A described picture has its own layout, so it never stands for a texture just because it has its name."""
    # Imported here because a console without a window never needs Pillow.
    from redmire.resources.cutting import cut_texture

    if not layers:
        return None
    texture = texture_id(name)
    layer, *rest = layers

    def undescribed() -> Image | None:
        own = None if texture in layer.description.pictures else read_picture(layer.files, name)
        return own or first_image(rest, name, warn)

    return cut_texture(texture, layer.description, picture=layer.source, below=undescribed, warn=warn) or undescribed()


def has_image(search: SearchPath, name: str) -> bool:
    if search.find(name, IMAGE_ENDINGS) is not None:
        return True
    return any(layer.makes(texture_id(name)) for layer in search.art_layers())


def described_textures(search: SearchPath) -> set[str]:
    return {name for layer in search.art_layers() for name in layer.description.cuttings if layer.makes(name)}


def described_pictures(search: SearchPath) -> set[str]:
    return {name for layer in search.art_layers() for name in layer.description.pictures}
