"""A run's ranking in words, for the result screens, the theatre and the command line."""

from redmire.ranking import Ranking, Reason

_NO_REWARD = "no score table, no achievements, and no medal but the win."
_CAUSES: dict[Reason, str] = {
    "practice": "practice",
    "cheats": "cheats",
    "mods": "mods",
    "autopilot": "the autopilot",
    "locked": "locked things",
    "tutorial": "the tutorial",
    "slowed": "a slower game",
    "watched": "a spectator's copy",
    "unfinished": "not finished",
    "lost": "not won",
    "scoreless": "no score",
}
_CONSEQUENCES: dict[Reason, str] = {
    "practice": f"Practice (loaded, rewound or taken over): {_NO_REWARD}",
    "cheats": f"Cheats were used: {_NO_REWARD}",
    "mods": f"Modded: {_NO_REWARD}",
    "autopilot": f"The autopilot played: {_NO_REWARD}",
    "locked": f"Something in this run is still locked: {_NO_REWARD}",
    "tutorial": "The tutorial enters no score table.",
    "slowed": "A slower game enters no score table, but earns medals and achievements.",
    "watched": "You watched this run, so it counts for nothing here. Its replay is kept.",
    "unfinished": "A run that is given up enters no score table.",
}


def verdict_text(ranking: Ranking) -> str:
    causes = ", ".join(_CAUSES[reason] for reason in ranking.reasons if reason != "unknown")
    if "unknown" not in ranking.reasons:
        return f"Unranked: {causes}" if causes else "Ranked"
    if causes:
        return f"Unranked: {causes}. An older replay does not record the rest"
    return "Ranking unknown: its tape shows nothing against it, but an older replay does not record the rest"


def consequence_text(ranking: Ranking) -> str:
    """What the weightiest reason means for the player whose run it is. A plain loss needs no words."""
    reasons: tuple[Reason, ...] = ("watched",) if "watched" in ranking.reasons else ranking.reasons
    return next((_CONSEQUENCES[reason] for reason in reasons if reason in _CONSEQUENCES), "")
