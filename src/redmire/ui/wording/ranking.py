"""A run's ranking in words, for the result screens, the theatre and the command line."""

from redmire.ranking import Ranking, Reason
from redmire.translation import N_, _, joined, translatable

_CAUSES: dict[Reason, str] = {
    "practice": translatable("practice"),
    "cheats": translatable("cheats"),
    "mods": translatable("mods"),
    "autopilot": translatable("the autopilot"),
    "locked": translatable("locked things"),
    "tutorial": translatable("the tutorial"),
    "slowed": translatable("a slower game"),
    "watched": translatable("a spectator's copy"),
    "unfinished": translatable("not finished"),
    "lost": translatable("not won"),
    "scoreless": translatable("no score"),
}
_CONSEQUENCES: dict[Reason, str] = {
    "practice": N_(
        "Practice (loaded, rewound or taken over): no score table, no achievements, and no medal but the win."
    ),
    "cheats": N_("Cheats were used: no score table, no achievements, and no medal but the win."),
    "mods": N_("Modded: no score table, no achievements, and no medal but the win."),
    "autopilot": N_("The autopilot played: no score table, no achievements, and no medal but the win."),
    "locked": N_("Something in this run is still locked: no score table, no achievements, and no medal but the win."),
    "tutorial": N_("The tutorial enters no score table."),
    "slowed": N_("A slower game enters no score table, but earns medals and achievements."),
    "watched": N_("You watched this run, so it counts for nothing here. Its replay is kept."),
    "unfinished": N_("A run that is given up enters no score table."),
}


def verdict_text(ranking: Ranking) -> str:
    """The command line prints it too, so it is English until it is `translated`."""
    causes = joined(", ", [_CAUSES[reason] for reason in ranking.reasons if reason != "unknown"])
    if "unknown" not in ranking.reasons:
        return translatable("Unranked: {causes}", causes=causes) if causes else translatable("Ranked")
    if causes:
        return translatable("Unranked: {causes}. An older replay does not record the rest", causes=causes)
    return translatable(
        "Ranking unknown: its tape shows nothing against it, but an older replay does not record the rest"
    )


def consequence_text(ranking: Ranking) -> str:
    """Say what the weightiest reason means for the player whose run it is. A plain loss needs no words."""
    reasons: tuple[Reason, ...] = ("watched",) if "watched" in ranking.reasons else ranking.reasons
    return next((_(_CONSEQUENCES[reason]) for reason in reasons if reason in _CONSEQUENCES), "")
