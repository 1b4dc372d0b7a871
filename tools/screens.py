"""Take the tour of every screen in one language: `python -m tools.screens LANGUAGE FOLDER [PART...]`.

It writes a picture of each stop, contact sheets of six stops, and `misfits.txt` with the text that does not fit.
"""

import argparse
import importlib
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from tools.environment import ROOT

_ACROSS, _DOWN, _CAPTION = 2, 3, 24
_QUICK = 1  # Pillow's usual compression would take most of the tour's time.


def write_sheet(path: Path, pictures: list[Path]) -> None:
    width, height = Image.open(pictures[0]).size
    sheet = Image.new("RGB", (_ACROSS * width, _DOWN * (height + _CAPTION)))
    for place, picture in enumerate(pictures):
        x, y = place % _ACROSS * width, place // _ACROSS * (height + _CAPTION)
        ImageDraw.Draw(sheet).text((x + 6, y + 2), picture.stem, "yellow", ImageFont.load_default(18))
        sheet.paste(Image.open(picture), (x, y + _CAPTION))
    sheet.save(path, compress_level=_QUICK)


def take_part(tour: Any, name: str, language: str, folder: Path, *, paints: bool) -> list[str]:
    """Return a line for each text that does not fit. What the part wrote before is replaced."""
    pictures: list[Path] = []

    def take_picture(tourist: Any) -> None:
        stop = re.sub(r"[^\w.]+", "_", tourist.name)
        pictures.append(folder / "stops" / f"{name}-{len(pictures) + 1:02}-{stop}.png")
        tourist.picture().save(pictures[-1], compress_level=_QUICK)

    for old in folder.glob(f"*/{name}-[0-9][0-9]*.png") if paints else ():
        old.unlink()
    with tempfile.TemporaryDirectory() as home, tour.touring(Path(home), language, paints and take_picture) as tourist:
        if trouble := tourist.parts.languages.missing_font:
            sys.exit(trouble)
        tour.PARTS[name].walk(tourist)
        misfits = tourist.misfits()
    for number, first in enumerate(range(0, len(pictures), _ACROSS * _DOWN), 1):
        write_sheet(folder / "sheets" / f"{name}-{number:02}.png", pictures[first : first + _ACROSS * _DOWN])
    return [f"{name}: {misfit}" for misfit in misfits]


def main() -> None:
    os.environ |= {"REDMIRE_NO_LAN": "1", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
    sys.path.append(str(ROOT / "tests"))  # The tour is made of the tests' drivers.
    tour = importlib.import_module("tour")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", metavar="LANGUAGE", help="a value of ui_language, or pseudo")
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("parts", metavar="PART", nargs="*", help=f"by default all: {', '.join(tour.PARTS)}")
    parser.add_argument("--no-pictures", action="store_true", help="write only the list, which is quicker")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in tour.PARTS]:
        parser.error(f"the tour has no part {unknown[0]}; it has {', '.join(tour.PARTS)}")
    for name in ("stops", "sheets"):
        (options.folder / name).mkdir(parents=True, exist_ok=True)
    with (options.folder / "misfits.txt").open("w", encoding="utf-8") as file:
        for name in options.parts or tour.PARTS:
            lines = take_part(tour, name, options.language, options.folder, paints=not options.no_pictures)
            file.writelines(f"{line}\n" for line in lines)
            print(f"{name}: {len(lines)} do not fit", flush=True)


if __name__ == "__main__":
    main()
