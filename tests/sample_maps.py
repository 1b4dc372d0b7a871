"""A small map, and runs that win its levels."""

import functools
import io
import zipfile

from hubs import play_on
from msgspec.structs import replace
from PIL import Image

from redmire.game.recording.track import Track
from redmire.game.run.choosing import completed
from redmire.maps.package import read_map
from redmire.sim.modes.choice import content_for
from redmire.storage.tape import Tape

MANIFEST = 'name = "Toad Hall"\napi = 1\nversion = "1.0"\ndescription = "Toads, and then more toads."\n'
CONTENT = """
[creatures.natter]
name = "Toad"
description = "It hops."
species = "natter"
radius = 14
health = 5
speed = 90
bite = 20
xp = 10

[chapters.6]
name = "The hall"
description = "Damp."
ground = "meadow"

[quests."6.1"]
name = "The porch"
description = "Three toads wait."
waves = [{ creature = "natter", count = 3, shape = "ring", radius = 200 }]
"""
SECOND_QUEST = """
[quests."6.2"]
name = "The cellar"
description = "Four toads wait."
waves = [{ creature = "natter", count = 4, shape = "ring", radius = 200 }]
"""
ENDLESS_MODE = """
[modes.flood]
name = "Flood"
description = "They never stop."
arena = [600, 600]
streams = [{ creature = "natter", rate = 6, growth = 200 }]
"""


def png(size=(8, 8), colour="green"):
    file = io.BytesIO()
    Image.new("RGBA", size, colour).save(file, "PNG")
    return file.getvalue()


def map_zip(content=CONTENT, manifest=MANIFEST, *, mod_id="toads", files=None):
    zipped = io.BytesIO()
    own = {"mod.toml": manifest, "content.toml": content, "assets/game/natter.png": png()}
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, data in (own | (files or {})).items():
            if data is not None:
                archive.writestr(zipfile.ZipInfo(f"{mod_id}/{name}"), data, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()


@functools.cache
def run_on(zipped, level="6.1", seed=1, *, fights_for=10, flags=(), **choices):
    """Return a replay that counts as played by hand."""
    package = read_map(zipped, decode_art=False)
    weapons, perks = package.content.unlocked(())
    choices = {"seed": seed, "unlocked_weapons": weapons, "unlocked_perks": perks} | choices
    header = completed(replace(package.levels[level].header, **choices), package.content)
    return play_on(Track(Tape(header, content_for(header, package.content))), seed, fights_for, flags)


def proofs_for(zipped, seed=1):
    return {level: run_on(zipped, level, seed) for level in read_map(zipped, decode_art=False).levels}
