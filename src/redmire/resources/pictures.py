"""Decoding PNG, JPEG and TGA with Pillow, within the size limit that all textures share."""

import io
import warnings
from collections.abc import Sequence

from PIL import Image, UnidentifiedImageError

from redmire.resources.errors import ResourceError

MAX_SIDE = 8192
_SIZE_LIMIT = f"the limit is {MAX_SIDE} x {MAX_SIDE}"


def decode_picture(data: bytes, formats: Sequence[str]) -> Image.Image:
    """Return an RGBA image from data in one of Pillow's `formats`. Its size is checked before any pixel is decoded."""
    try:
        # Pillow's warnings, about huge sizes and odd metadata, would go to stderr behind the console's back.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=list(formats))
            if max(image.size) > MAX_SIDE:
                raise ResourceError(f"the image is too large ({image.width} x {image.height}; {_SIZE_LIMIT})")
            return _to_rgba(image)
    except ResourceError:
        raise
    except Image.DecompressionBombError as error:
        raise ResourceError(f"the image is too large ({_SIZE_LIMIT})") from error
    except UnidentifiedImageError as error:
        raise ResourceError(f"the data is not a {' or '.join(formats)} image") from error
    except Exception as error:  # Pillow's decoders report damage with many unrelated types.
        raise ResourceError(f"the image is damaged ({error})") from error


def _to_rgba(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":
        # `convert` would clip 16-bit grey to white, not scale it.
        return image.point(lambda level: level / 256).convert("RGBA")
    return image.convert("RGBA")
