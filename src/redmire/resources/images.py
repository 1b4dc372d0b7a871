"""Picture files, in PNG, JAZ, TGA or JPEG. A texture's id is its path with or without the ending."""

from typing import TYPE_CHECKING

from redmire.resources.names import lookup_key, split_ending

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_ENDINGS = (".png", ".jaz", ".tga", ".jpg", ".jpeg")


def texture_id(name: str) -> str:
    """Return the id that all spellings of a texture's name share: lower case, `/`, no ending."""
    return split_ending(lookup_key(name), IMAGE_ENDINGS)[0] if name else ""


def decode_image(data: bytes, ending: str) -> "Image":
    # Imported here because a console without a window never needs Pillow or NumPy for images.
    from redmire.resources.jaz import decode_jaz
    from redmire.resources.pictures import decode_picture

    if ending == ".jaz":
        return decode_jaz(data)
    # TGA has no signature, so it is tried only on files that claim to be one.
    return decode_picture(data, ["TGA"] if ending == ".tga" else ["PNG", "JPEG"])
