"""A replay of format 1 is played with its content put together as the release that wrote it did."""

import re
from pathlib import Path

import pytest
from driving import verdict

from redmire.replays.format_1 import FROZEN
from redmire.resources.errors import ResourceError

# Release 0.1 made it, with a pack in which every creature has a speed of 77, and with a mod of these tables:
#     weapons.rifle = { like = "shotgun", damage = 9 }
#     perks.laser.like = "magnet"
REPLAY = Path(__file__).with_name("format_1_with_pack.replay")


def test_it_verifies_with_its_packs_file_and_its_mods_tables(home):
    with pytest.raises(ResourceError, match="needs the content of the resource pack"):
        verdict(REPLAY, home)
    creatures = (FROZEN / "content/creatures.toml").read_text("utf-8")
    (home / "content").mkdir()
    (home / "content/creatures.toml").write_text(re.sub(r"(?m)^speed = .*", "speed = 77", creatures), "utf-8")
    assert verdict(REPLAY, home) == ""
