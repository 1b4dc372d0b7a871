"""Textures by id: a path with or without its ending, in PNG, JAZ, TGA or JPEG."""

from typing import TYPE_CHECKING

from redmire.resources.errors import NotFound, explained
from redmire.resources.names import check_name, lookup_key, split_ending
from redmire.resources.search import SearchPath
from redmire.translation import translatable

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_ENDINGS = (".png", ".jaz", ".tga", ".jpg", ".jpeg")


def texture_id(name: str) -> str:
    """Return the id that all spellings of a texture's name share: lower case, `/`, no ending."""
    return split_ending(lookup_key(name), IMAGE_ENDINGS)[0] if name else ""


def load_image(search: SearchPath, name: str) -> "Image":
    """Return the texture as straight-alpha RGBA, from the earliest layer that has it in any format."""
    check_name(name)
    file_name = search.find(name, IMAGE_ENDINGS)
    if file_name is None:
        raise NotFound(f"There is no PNG, JAZ, TGA or JPEG image called '{name}'")
    data = search.read(file_name)
    with explained(translatable("Cannot decode '{path}'", path=file_name)):
        return decode_image(data, split_ending(file_name, IMAGE_ENDINGS)[1])


def decode_image(data: bytes, ending: str) -> "Image":
    # Imported here because a console without a window never needs Pillow or NumPy for images.
    from redmire.resources.jaz import decode_jaz
    from redmire.resources.pictures import decode_picture

    if ending == ".jaz":
        return decode_jaz(data)
    # TGA has no signature, so it is tried only on files that claim to be one.
    return decode_picture(data, ["TGA"] if ending == ".tga" else ["PNG", "JPEG"])
