"""The words for a siege's stars and for the parts of its score."""

from redmire.content.mechanisms import SiegeScoring
from redmire.languages.formats import numeral, numerals
from redmire.sim.modes.siege_score import SiegeFeats, score_of
from redmire.storage.summary import clock_text
from redmire.translation import _, ngettext


def star_texts(scoring: SiegeScoring) -> tuple[str, str, str]:
    """Say what earns each star."""
    return (
        _("Hold every wave"),
        _("Generator never below {share}").format(share=numeral(scoring.star_health, ".0%")),
        _("Win in under {time}").format(time=clock_text(scoring.star_time)),
    )


def score_lines(feats: SiegeFeats, scoring: SiegeScoring) -> list[tuple[str, int]]:
    """Return what each part of the score is for, and its points."""
    waves, calls, lowest = int(feats.waves), feats.early_calls, numerals(f"{int(feats.lowest_health * 100)}%")
    texts = (
        ngettext("{count} wave held", "{count} waves held", waves).format(count=waves),
        ngettext("{count} wave called early", "{count} waves called early", calls).format(count=calls),
        _("Generator, {share} at worst").format(share=lowest) if feats.is_won else _("Generator: only for a win"),
        _("Won in {time}").format(time=clock_text(feats.seconds)) if feats.is_won else _("Time: only for a win"),
    )
    return list(zip(texts, score_of(feats, scoring), strict=True))
