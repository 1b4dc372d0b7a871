"""Gathers the licence of everything in the zip that is not Redmire: a folder for each, and an index."""

import json
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from tools.foreign import fetch_conda

TEXTS = Path(__file__).parent / "texts"
_LICENCE_FILE = re.compile(r"(licen[cs]es?|copying|notice|l?gpl)([._-].*)?(?<!\.py)", re.IGNORECASE)
_NOT_SHIPPED = ("ca-certificates", "packaging", "pip", "setuptools", "tk", "tzdata", "wheel")
# The wheels of PyAV and pygame-ce hold these libraries without their licences; conda-forge's builds have the texts.
_INSIDE_WHEELS = (
    "dav1d",
    "libiconv",
    "libopus",
    "libvpl",
    "libvpx",
    "libwebp-base",
    "svt-av1",
    "x264",
    "x265",
    "freetype",
    "libjpeg-turbo",
    "libogg",
    "libpng",
    "libtiff",
    "opusfile",
    "portmidi",
    "sdl2",
    "sdl2_image",
    "sdl2_mixer",
    "sdl2_ttf",
)
# They hold these too; the texts are from Debian's packages and conda-forge's for Windows.
_WITH_TEXTS_HERE = {
    "ffmpeg": "LGPL-3.0-or-later",
    "gcc-runtime": "GPL-3.0-only (the text is under ffmpeg) WITH GCC-exception-3.1",
    "libxmp": "see its text",
    "wavpack": "BSD-3-Clause",
    "winpthreads": "MIT AND BSD-3-Clause",
}


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    texts: dict[str, Path]


def write_licences(folder: Path, conda: Path, sites: list[Path], scratch: Path) -> None:
    fetch_conda("linux-64", libraries := scratch / "libraries", *_INSIDE_WHEELS, alone=True)
    wheels = [each for each in distributions(path=[str(site) for site in sites]) if each.name != "redmire"]
    parts = [
        *(part for part in _conda_parts(conda) if part.name not in _NOT_SHIPPED),
        *map(_wheel_part, wheels),
        *(part._replace(version="(in a wheel)") for part in _conda_parts(libraries)),
        *(
            Part(name, "(in a wheel)", licence, {path.name: path for path in (TEXTS / name).iterdir()})
            for name, licence in _WITH_TEXTS_HERE.items()
        ),
    ]
    lines = [(TEXTS / "licences.txt").read_text("utf-8")]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        lines.append(f"{part.name:<26}{part.version:<20}{part.licence}{'' if part.texts else ' (it ships no text)'}")
        for name, source in part.texts.items():
            (target := folder / part.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\r\n")


def _conda_parts(prefix: Path) -> Iterator[Part]:
    for path in (prefix / "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        folder = Path(record["extracted_package_dir"], "info/licenses")
        texts = {str(text.relative_to(folder)): text for text in folder.rglob("*") if text.is_file()}
        yield Part(record["name"], record["version"], record["license"], texts)


def _wheel_part(wheel: Distribution) -> Part:
    texts: dict[str, Path] = {}
    for file in wheel.files or ():
        if _LICENCE_FILE.fullmatch(file.name) or "licenses" in file.parts:
            # Short names, since Explorer cannot unzip a path of over 260 characters.
            name = file.name if file.name not in texts else f"{len(texts)}-{file.name}"
            texts[name] = Path(str(file.locate()))
    fields = (wheel.metadata.get_all(name) or [""] for name in ("License-Expression", "License"))
    named = [value for value, *_ in fields if 0 < len(value) < 60 and "\n" not in value]
    return Part(wheel.name, wheel.version, named[0] if named else "see its text", texts)
