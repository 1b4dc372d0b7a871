"""One step of the search for a picture: some files, and the description of their sheets."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from redmire.resources.description import DESCRIPTION_FILE, MAX_DESCRIPTION_BYTES, Description, read_description
from redmire.resources.errors import explained
from redmire.resources.files import MAX_FILE_SIZE
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS, decode_image
from redmire.resources.names import split_ending
from redmire.resources.paq import Paq
from redmire.resources.wrapped import Inside

if TYPE_CHECKING:
    from PIL.Image import Image

Layer = Folder | Paq | Inside
UNDESCRIBED = Description()


class ArtLayer(NamedTuple):
    files: Sequence[Layer]
    description: Description = UNDESCRIBED
    reach: Sequence[Layer] = ()  # The description may also use the pictures here.

    def makes(self, texture: str) -> bool:
        """Return whether the description has a picture for that texture."""
        cuttings = self.description.cuttings.get(texture, ())
        return any(find_picture([*self.files, *self.reach], each.sheet.picture) for each in cuttings)

    def source(self, name: str) -> "Image | None":
        return read_picture([*self.files, *self.reach], name)


def description_in(layers: Sequence[Layer]) -> Description:
    """Raises ResourceError."""
    for layer in layers:
        if layer.find_ending(DESCRIPTION_FILE, ("",)) is not None:
            with explained(DESCRIPTION_FILE):
                return read_description(layer.read(DESCRIPTION_FILE, MAX_DESCRIPTION_BYTES))
    return UNDESCRIBED


def find_picture(layers: Sequence[Layer], name: str) -> tuple[Layer, str] | None:
    """Return the first layer that has the picture, and its file's name. An ending that the name has is tried first."""
    stem, own_ending = split_ending(name, IMAGE_ENDINGS)
    ordered = sorted(IMAGE_ENDINGS, key=lambda ending: ending != own_ending)
    for layer in layers:
        if (ending := layer.find_ending(stem, ordered)) is not None:
            return layer, name if ending == own_ending else stem + ending
    return None


def read_picture(layers: Sequence[Layer], name: str) -> "Image | None":
    """Return the file's picture as it is, or None if there is no such file. Raises ResourceError."""
    if (found := find_picture(layers, name)) is None:
        return None
    layer, file_name = found
    with explained(f"Cannot read '{file_name}'"):
        data = layer.read(file_name, MAX_FILE_SIZE)
    with explained(f"Cannot decode '{file_name}'"):
        return decode_image(data, split_ending(file_name, IMAGE_ENDINGS)[1])
