"""Own maps in a home folder, and fair wins of their levels."""

import io
import zipfile
from datetime import UTC, datetime

from sample_maps import CONTENT, MANIFEST, SECOND_QUEST, map_zip

from redmire.hub_api.maps import HubMap, MapVersion
from redmire.hub_api.messages import HubPlayer
from redmire.maps.local_map import Download
from redmire.maps.package import read_map

CAMPAIGN = CONTENT.replace('ground = "meadow"', 'ground = "meadow"\nin_order = true') + SECOND_QUEST
AWAY_HUB = "http://hub.invalid"


def write_map(parent, content=CONTENT, manifest=MANIFEST, **options):
    with zipfile.ZipFile(io.BytesIO(map_zip(content, manifest, **options))) as archive:
        archive.extractall(parent)
    return parent / options.get("mod_id", "toads")


def shelve(game, content=CAMPAIGN, *, map_id=1, number=1, **options):
    """Install a map as if it had come from a hub that the player has since left. Returns its name in the console."""

    package = read_map(map_zip(content, **options))
    version = MapVersion(100 * map_id + number, number, "", package.digest, 1, datetime.now(UTC), len(package.levels))
    listed = HubMap(map_id, package.id, package.manifest.name, "", HubPlayer(1, "Ann"), 0, 0, version)
    return game.parts.shelf.install(package, Download(AWAY_HUB, listed, version)).family


def begun(game):
    while game.parts.machine.pending_run:
        game.wait()
    return game.parts.session.live


def fight(game, ticks=10_000):
    """Play the run that is due with the autopilot's inputs, as if they were the player's own."""
    from redmire.sim.autopilot.player import Autopilot

    session, track = game.parts.session, begun(game).track
    pilot = Autopilot(track.run)
    for _ in range(ticks):
        if track.run.outcome == "running":
            track.tick(pilot.inputs())
            session.hand_out_events()
    session.end_if_over()


def win(game):
    fight(game)
    game.settle()
    stored = game.parts.session.stored
    assert (stored.summary.outcome, stored.ranking.reasons) == ("won", ())
    return stored
