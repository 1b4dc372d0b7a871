"""An MP4 file of H.264 and AAC, written a frame at a time."""

from __future__ import annotations

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from PIL.Image import Image

from redmire.platform.audio_files import SAMPLE_RATE
from redmire.platform.mixdown import Samples

_PICTURE_OPTIONS = {"crf": "20", "preset": "veryfast"}
_SOUND_BITS_A_SECOND = 192_000
_BT_709 = 1  # This is FFmpeg's number for these primaries, transfer and matrix alike.


class VideoFile:
    """Both sides of `size` must be even. Use it in a `with`, which finishes the file."""

    def __init__(self, path: Path, size: tuple[int, int], rate: int, most_kilobits: int | None = None) -> None:
        # Faststart lets the video stream. FFmpeg reopens the file to move its index to the front, so it needs a path,
        # and an absolute one, or it would take a folder such as `take:1` for a protocol.
        self._container = av.open(str(path.absolute()), "w", "mp4", container_options={"movflags": "+faststart"})
        cap = dict.fromkeys(("maxrate", "bufsize"), f"{most_kilobits}k") if most_kilobits else {}
        picture = self._picture = self._container.add_stream("h264", rate, _PICTURE_OPTIONS | cap)
        codec = picture.codec_context
        codec.width, codec.height = size
        codec.pix_fmt = "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT_709
        codec.color_range = ColorRange.MPEG
        self._sound = self._container.add_stream("aac", SAMPLE_RATE, layout="stereo")
        self._sound.codec_context.bit_rate = _SOUND_BITS_A_SECOND
        self._rate = rate
        self._frames = self._samples = 0

    def __enter__(self) -> VideoFile:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        with self._container:
            if kind is None:
                self._container.mux([*self._picture.encode(None), *self._sound.encode(None)])

    def add(self, image: Image, samples: Samples) -> None:
        """Write a frame, and the sound from it to the next."""
        picture = av.VideoFrame.from_ndarray(np.asarray(image), "rgb24").reformat(
            format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
        )
        picture.pts, picture.time_base = self._frames, Fraction(1, self._rate)
        sound = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples.T), "fltp", "stereo")
        sound.sample_rate, sound.pts, sound.time_base = SAMPLE_RATE, self._samples, Fraction(1, SAMPLE_RATE)
        self._container.mux([*self._picture.encode(picture), *self._sound.encode(sound)])
        self._frames += 1
        self._samples += len(samples)
