"""What a run has opened and earned, as a result screen shows it."""

from redmire.content.choices import Trooper
from redmire.content.schema import Content
from redmire.game.progress.archive import Stored
from redmire.game.progress.rewards import rewards_of
from redmire.languages.formats import list_text
from redmire.translation import _
from redmire.ui.widgets.panel_art import aspect_of
from redmire.ui.widgets.result_sheets import Prize
from redmire.ui.wording.names import danger_text, name_in
from redmire.ui.wording.progress import danger_blurb, kind_name


def prizes_of(stored: Stored, content: Content) -> list[Prize]:
    """The greatest come first: a danger level, troopers, other rewards, and then achievements that open nothing."""
    opened = [(reward, each) for each in stored.achievements for reward in rewards_of(content, each.id)]
    prizes = [_danger_prize(stored, content)] if stored.danger_opened_for else []
    for reward, achievement in sorted(opened, key=lambda pair: not isinstance(pair[0], Trooper)):
        heading = f"{kind_name(reward)}  ·  {achievement.shown_name}"
        first_sentence = "".join(reward.shown_description.partition(". ")[:2]).strip()
        prizes.append(Prize(heading, reward.icon, reward.shown_name, first_sentence, aspect_of(reward.icon)))
    plain = [each for each in stored.achievements if not rewards_of(content, each.id)]
    return prizes + [Prize(_("Achievement"), each.icon, each.shown_name, each.shown_description) for each in plain]


def _danger_prize(stored: Stored, content: Content) -> Prize:
    level = min(stored.summary.danger + 1, len(content.dangers))
    blurb, troopers = (
        danger_blurb(content, level),
        [name_in(content.troopers, each) for each in stored.danger_opened_for],
    )
    heading = _("Opened for {troopers}").format(troopers=list_text(troopers))
    return Prize(heading, blurb.icon, f"{danger_text(level)}: {blurb.name}", blurb.description)
