"""A layered tune's files: a folder with a score, and a sound for each layer."""

import zlib
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from redmire.platform.audio_files import ENDINGS, SoundFiles
from redmire.resources.errors import ResourceError
from redmire.resources.names import split_ending

SCORE_FILE = "score.toml"
SCORE_BYTES_LIMIT = 256 << 10
LAYER_BYTES_LIMIT = 64 << 20
LAYER_SECONDS_LIMIT = 300
MOST_LAYERS = 8
BEATS_PER_BAR = 4
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Bars = Annotated[int, Meta(ge=1, le=1000)]
Volumes = dict[Annotated[str, Meta(pattern=r"^\w+\Z")], Annotated[float, Meta(ge=0, le=2)]]  # The keys are layers.


class Passage(Struct, frozen=True, forbid_unknown_fields=True):
    bar: Annotated[int, Meta(ge=0, le=1000)]
    bars: Bars
    mix: str


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    tempo: Annotated[float, Meta(ge=40, le=240)]
    passages: Annotated[tuple[Passage, ...], Meta(min_length=1)]
    mixes: dict[str, Annotated[tuple[Volumes, ...], Meta(min_length=1)]]  # Each has its steps, by rising pressure.
    key: Annotated[str, Meta(pattern=r"^[A-G][#b]?\Z")] = "D"
    loops: dict[str, Bars] = {}  # These layers start with each passage, and go round after so many bars.

    def __post_init__(self) -> None:
        if unknown := {passage.mix for passage in self.passages} - self.mixes.keys():
            raise ValueError(f"there is no mix '{min(unknown)}'")
        if len(self.layers) > MOST_LAYERS:
            raise ValueError(f"a tune may have up to {MOST_LAYERS} layers")
        last_bar = max((*(passage.bar + passage.bars for passage in self.passages), *self.loops.values()))
        if last_bar * self.bar_seconds > LAYER_SECONDS_LIMIT:
            raise ValueError(f"a layer may last up to {LAYER_SECONDS_LIMIT} s")

    @property
    def layers(self) -> list[str]:
        return sorted({layer for steps in self.mixes.values() for volumes in steps for layer in volumes})

    @property
    def bar_seconds(self) -> float:
        return BEATS_PER_BAR * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return sum(passage.bars for passage in self.passages) * self.bar_seconds

    @property
    def semitones_from_d(self) -> int:
        """The shortest way from D to the key."""
        semitone = SEMITONES[self.key[0]] + self.key.count("#") - self.key.count("b")
        return (semitone - SEMITONES["D"] + 6) % 12 - 6


class Stinger(NamedTuple):
    """A short phrase over the tune."""

    id: str
    dip: float  # The tune has this share of its volume meanwhile.
    seconds: float  # The dip lasts this long.
    in_key: bool = True  # It is moved from D to the tune's key.


@dataclass(frozen=True)
class LayeredTune:
    score: Score
    layers: dict[str, bytes]
    checksum: int


def read_layered(files: SoundFiles, tune: str) -> LayeredTune | None:
    """Return None unless the tune has a score and no single file, which would replace it. Raises ResourceError."""
    folder = split_ending(tune, ENDINGS)[0]
    name = f"{folder}/{SCORE_FILE}"
    if files.exists(tune) or not files.search.exists(name):
        return None
    text = files.search.read(name, SCORE_BYTES_LIMIT)
    try:
        score = msgspec.toml.decode(text.decode("utf-8-sig"), type=Score)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise ResourceError(f"'{name}' is not a score: {error}") from error
    layers = {layer: files.read(f"{folder}/{layer}", LAYER_BYTES_LIMIT) for layer in score.layers}
    checksum = zlib.crc32(text)
    for data in layers.values():
        checksum = zlib.crc32(data, checksum)
    return LayeredTune(score, layers, checksum)
