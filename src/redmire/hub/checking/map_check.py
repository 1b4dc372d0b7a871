"""Checks a map that is to be published: its files, its art, and a simulation of each level's proof."""

from typing import NamedTuple

from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.hub.checking.admission import Unrankable, is_played_by, read_submission, read_upload
from redmire.hub.checking.check import Checked, check_replay
from redmire.hub.limits import Limits
from redmire.maps.level_picture import MapPainter, mustered
from redmire.maps.package import LONGEST_TEXTS, MapError, MapPackage, PlayableLevel, read_map
from redmire.maps.proofs import why_no_proof
from redmire.resources.plain_text import plain
from redmire.translation import N_

_LONGEST_NAME, _LONGEST_LINE = LONGEST_TEXTS["name"], 300
_TABLES_ON_A_RUNS_PAGE = "weapons", "perks", "wares", "troopers", "arenas"


class MapUpload(NamedTuple):
    data: bytes  # This is a sealed `Submission`.
    key: bytes


class CheckedLevel(NamedTuple):
    id: str
    name: str
    description: str
    score: str  # This is what its mode's score counts.
    picture: bytes
    proof: bytes
    checked: Checked  # Its board does not name the map's version yet.


class CheckedMap(NamedTuple):
    mod_id: str
    name: str
    description: str
    release: str
    digest: str
    zip: bytes  # It is packed anew, so that it holds nothing that was not checked.
    own_entries: dict[str, tuple[str, str]]  # These are the name and the icon of each, by a key like "weapons.croaker".
    levels: list[CheckedLevel]


def check_map(upload: MapUpload, limits: Limits) -> CheckedMap:
    """Raises Unrankable."""
    submission = read_submission(upload.data)
    try:
        package = read_map(submission.zip)
        zipped = package.zipped()
    except MapError as error:
        raise Unrankable(str(error)) from error
    if missing := [level for level in package.levels if level not in submission.proofs]:
        raise Unrankable(N_("These levels have no proof: {levels}").format(levels=", ".join(missing)))
    painter, levels = MapPainter(package.assets), []
    for level in package.levels.values():
        try:
            levels.append(_checked_level(package, level, submission.proofs[level.id], upload.key, limits, painter))
        except Unrankable as error:
            raise Unrankable(N_("The proof of {level} fails. {cause}").format(level=level.id, cause=error)) from error
    return CheckedMap(
        mod_id=package.id,
        name=plain(package.manifest.name, _LONGEST_NAME) or package.id,
        description=plain(package.manifest.description, LONGEST_TEXTS["description"]),
        release=plain(package.manifest.release, LONGEST_TEXTS["version"]),
        digest=package.digest,
        zip=zipped,
        own_entries=_own_entries(package.content),
        levels=levels,
    )


def _checked_level(
    package: MapPackage, level: PlayableLevel, proof: bytes, key: bytes, limits: Limits, painter: MapPainter
) -> CheckedLevel:
    replay = read_upload(proof, limits)
    if not is_played_by(replay, key):
        raise Unrankable(N_("The replay is not yours: your key played no trooper in it"))
    if objection := why_no_proof(package, level.id, replay):
        raise Unrankable(objection)
    checked, mode = check_replay(replay, len(proof), package=package), package.content.modes[level.mode]
    return CheckedLevel(
        id=level.id,
        name=plain(level.name, _LONGEST_NAME) or level.id,
        description=plain(level.description, _LONGEST_LINE),
        score="" if mode.expedition else mode.score,
        picture=painter.picture_of(level, mustered(level, package.content)),
        proof=proof,
        checked=checked,
    )


def _own_entries(content: Content) -> dict[str, tuple[str, str]]:
    return {
        f"{table}.{entry.id}": (plain(entry.name, _LONGEST_NAME), getattr(entry, "icon", ""))
        for table in _TABLES_ON_A_RUNS_PAGE
        for entry in content.table(table).values()
        if entry != builtin_content().table(table).get(entry.id)
    }
