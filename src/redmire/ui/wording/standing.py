"""A player's standing on a hub's board, in words."""

from redmire.hub_api.messages import Standing
from redmire.languages.formats import numeral, numerals
from redmire.storage.summary import Summary
from redmire.translation import N_, _

WHAT_A_HUB_IS = N_(
    "A hub is a server with leaderboards, which any group of players can run. It checks every run by its replay. "
    "The game contacts none until you name one."
)


def place_text(place: int, entries: int) -> str:
    return _("#{place} of {count}").format(place=numeral(place), count=numeral(entries))


def brief_standing(standing: Standing) -> str:
    """Return the player's place, or without one the score to beat."""
    if standing.own:
        return place_text(standing.own.place, standing.entries)
    result = standing.rival.run.result if standing.rival else None
    return _("Beat {score}").format(score=numerals(result.score_text)) if result else ""


def next_to_beat(standing: Standing) -> str:
    if not (standing.next and (theirs := standing.next.run.result)):
        return _("Nobody is ahead of you.") if standing.own else _("Nobody is on this board yet.")
    name = standing.next.run.names
    if standing.own and (mine := standing.own.run.result):
        return _("{gap} behind {name}").format(gap=_gap_text(mine, theirs), name=name)
    return _("Beat {score} to pass {name}").format(score=numerals(theirs.score_text), name=name)


def _gap_text(mine: Summary, theirs: Summary) -> str:
    """A gap in time is that between the two times as they are shown, which are cut to hundredths."""
    gap = abs(theirs.score - mine.score)
    if theirs.timed:
        gap = 10 * abs(theirs.hundredths - mine.hundredths)
    return _("{seconds} s").format(seconds=numeral(gap / 1000, ".2f")) if theirs.timed else numeral(gap)
