"""A replay of format 1 is played with its content put together as the release that wrote it did."""

import re
from pathlib import Path

from driving import verdict

from redmire.content.builtin import builtin_content
from redmire.replays.format_1 import FROZEN, migrated_tape
from redmire.resources.search import SearchPath
from redmire.storage.replay import load_replay

# Release 0.1 made it, with a pack in which every creature has a speed of 77, and with a mod of these tables:
#     weapons.rifle = { like = "shotgun", damage = 9 }
#     perks.laser.like = "magnet"
REPLAY = Path(__file__).with_name("format_1_with_pack.replay")


def test_it_verifies_with_its_packs_file_and_its_mods_tables(home):
    creatures = (FROZEN / "content/creatures.toml").read_text("utf-8")
    (home / "content").mkdir()
    (home / "content/creatures.toml").write_text(re.sub(r"(?m)^speed = .*", "speed = 77", creatures), "utf-8")
    content = migrated_tape(load_replay(REPLAY), SearchPath(home), []).content
    rifle = content.weapons["rifle"]
    assert (content.creatures["zombie"].speed, rifle.damage, rifle.name) == (
        77,
        9,
        builtin_content().weapons["rifle"].name,
    )
    assert verdict(REPLAY, home) == ""
