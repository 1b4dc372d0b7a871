"""The words, pictures and links with which pages name things. An id that the content lacks stands for itself."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple
from urllib.parse import urlencode

from redmire.content.builtin import builtin_content
from redmire.hub.web.site.static_files import picture_url
from redmire.hub_api.board import Board
from redmire.hub_api.maps import MapVersion
from redmire.hub_api.messages import HubRun
from redmire.languages.formats import date_text, numeral
from redmire.resources.files import MEBIBYTE
from redmire.sim.header import RULES_VERSION, TICKS_PER_SECOND
from redmire.storage.summary import Summary, clock_text, week_of
from redmire.translation import _, ngettext
from redmire.ui.wording.names import danger_text, played_text, score_name, table_title


class Pictured(NamedTuple):
    name: str
    picture: str
    description: str = ""


def thing(table: str, entry_id: str, own_entries: Mapping[str, tuple[str, str]] | None = None) -> Pictured:
    """`own_entries` are those of the map that the page is about."""
    if own_entries and (own := own_entries.get(f"{table}.{entry_id}")):
        return Pictured(own[0], picture_url(own[1]))
    if entry := builtin_content().table(table).get(entry_id):
        return Pictured(entry.shown_name, picture_url(getattr(entry, "icon", None)), entry.shown_description)
    return Pictured(entry_id, picture_url(None))


def ids_in(text: str) -> list[str]:
    return text.split(",") if text else []


def arena_of(mode_id: str, arena_id: str) -> Pictured:
    content = builtin_content()
    place = content.arenas.get(arena_id) or content.modes.get(mode_id)
    ground = ground_url(place.ground if place else "")
    return thing("arenas", arena_id)._replace(picture=ground) if arena_id else Pictured(_("Open field"), ground)


def ground_url(ground: str) -> str:
    return picture_url(f"ground/{ground}_base", "ground/mire_base")


def danger_of(level: int) -> Pictured:
    return Pictured(danger_text(level), picture_url(f"icons/danger/{level}"))


def rules_of(board: Board) -> list[Pictured]:
    """Return what sets the board's runs apart from others of their mode."""
    mode = builtin_content().modes.get(board.mode)
    return [
        *([arena_of(board.mode, board.arena)] if board.arena or (mode and mode.any_arena) else []),
        *([thing("difficulties", board.difficulty)] if board.difficulty else []),
        *([danger_of(board.danger)] if board.danger or (mode and mode.expedition) else []),
        *(thing("mutators", mutator) for mutator in ids_in(board.mutators)),
    ]


def board_title(board: Board) -> str:
    return table_title(builtin_content(), board.table)


def title_of(run: HubRun) -> str:
    """Name a run's board, or its mode while it has none."""
    if run.board and run.level:
        # Each name is isolated, so that one that reads from the right cannot turn the rest.
        names = dict.fromkeys(f"\u2068{name}\u2069" for name in (run.level.map_name, run.level.name))
        return ", ".join([": ".join(names), *(each.name for each in rules_of(run.board))])
    return board_title(run.board) if run.board else thing("modes", run.mode).name or _("Unknown mode")


def board_notes(board: Board) -> list[str]:
    """Return what the title leaves out, unless it is the usual."""
    notes = (
        board.players > 1 and players_text(board.players),
        board.bots and _("Bots"),
        board.rules != RULES_VERSION and rules_text(board.rules),
    )
    return [note for note in notes if note]


def board_picture(board: Board) -> str:
    if board.map_version:
        return level_picture(board.map_version, board.level)
    is_daily = board.daily and not week_of(board.mode, board.daily)
    return picture_url("icons/mode/daily") if is_daily else thing("modes", board.mode).picture


def level_picture(version: int, level: str = "") -> str:
    return f"/api/map-versions/{version}/picture" + (f"?{urlencode({'level': level})}" if level else "")


def map_url(map_id: int, board: Board, **view: object) -> str:
    return board_url(board, **view).replace("/boards", f"/maps/{map_id}", 1)


def version_text(version: MapVersion) -> str:
    return _("Version {number}").format(number=version.number)


def levels_text(count: int) -> str:
    return ngettext("{count} level", "{count} levels", count).format(count=count)


def likes_text(count: int) -> str:
    return ngettext("{count} like", "{count} likes", count).format(count=numeral(count))


def plays_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=numeral(count))


def size_text(size: int) -> str:
    if size < MEBIBYTE:
        return _("{size} KiB").format(size=-(-size // 1024))
    return _("{size} MiB").format(size=numeral(size / MEBIBYTE, ".1f"))


def board_url(board: Board, **view: object) -> str:
    given = urlencode({name: value for name, value in view.items() if value})
    return f"/boards?{board.query}&{given}" if given else f"/boards?{board.query}"


def players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def rules_text(version: int) -> str:
    return _("Rules {version}").format(version=version)


def entries_text(count: int) -> str:
    return ngettext("{count} entry", "{count} entries", count).format(count=numeral(count))


def score_label(run: HubRun) -> str:
    mode = builtin_content().modes.get(run.mode)
    score = run.level.score if run.level else mode.score if mode and not mode.expedition else ""
    return score_name(score) if score else _("Score")


def figures_of(run: HubRun, result: Summary) -> list[tuple[str, str]]:
    """Leave out what the run's mode does not have, and what its score already says."""
    figures = (
        not result.timed and (_("Time"), clock_text(result.seconds)),
        score_label(run) != _("Kills") and (_("Kills"), numeral(result.kills)),
        result.waves and (_("Waves cleared"), numeral(result.waves)),
        result.stars and (_("Stars"), "★" * result.stars),
        result.level > 1 and (_("Level"), numeral(result.level)),
        result.words_per_minute and (_("Words a minute"), f"{result.words_per_minute:.0f}"),
        (_("Shots"), numeral(result.shots)),
        (_("Accuracy"), numeral(result.accuracy, ".0%")),
        result.hurt >= 0 and (_("Damage taken"), numeral(result.hurt)),
        (result.bosses or result.elites)
        and (_("Bosses / elites"), f"{numeral(result.bosses)} / {numeral(result.elites)}"),
        result.money and (_("Most money"), numeral(result.money)),
        result.revivals and (_("Revivals"), numeral(result.revivals)),
    )
    return [figure for figure in figures if isinstance(figure, tuple)]


def time_left_text(left: timedelta) -> str:
    if left.days:
        return _("{days} d {hours} h").format(days=left.days, hours=left.seconds // 3600)
    return played_text(left.seconds * TICKS_PER_SECOND)


def age_text(moment: datetime, now: datetime) -> str:
    minutes = (now - moment) // timedelta(minutes=1)
    if minutes < 1:
        return _("Just now")
    if minutes < 60:
        return _("{minutes} min ago").format(minutes=minutes)
    return _("{hours} h ago").format(hours=minutes // 60) if minutes < 24 * 60 else date_text(moment.date().isoformat())
