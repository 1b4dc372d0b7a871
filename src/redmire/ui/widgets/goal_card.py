"""A goal on a result screen. Its bar fills by what the run added, and its reward waits at the bar's end."""

from redmire.game.progress.nearest import Goal
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.storage.summary import clock_text
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, clamp, draw_bar, draw_label, draw_slot
from redmire.ui.widgets.panel_art import GOLD, draw_fitted_image, draw_spotlight
from redmire.ui.wording.names import progress_text


def draw_goal(canvas: Canvas, area: Rect, goal: Goal, filled: float) -> None:
    """`filled` runs from 0 to 1 as the run's share comes in."""
    wanted, reward = goal.achievement, goal.reward
    figure = goal.before + (goal.figure - goal.before) * filled
    draw_slot(canvas, area)
    words, picture = columns(area.inset(9, 5), REST, 48, gap=6)
    about, line, bar, __ = rows(words, REST, 16, 7, 1, gap=1)
    canvas.paragraph(
        wanted.shown_description if wanted else _("Win at this danger level."), about.inset(0, -1), 13, TEXT
    )
    text = progress_text(wanted, round(figure)) if wanted else f"{round(figure)} / {goal.target}"
    rest = columns(line, draw_label(canvas, text, line, 13, DIM, "bold", "left"), REST)[1]
    if added := round(figure) - goal.before:
        gain = clock_text(added) if wanted and wanted.measure == "seconds" else numeral(added)
        taken = draw_label(canvas, f"+{gain}", rest, 13, GREEN, "bold", "left") if added < round(figure) else 0
        rest = columns(rest, taken, REST)[1]
    draw_bar(canvas, bar, figure / goal.target, GREEN)
    canvas.fill(bar._replace(width=bar.width * clamp(goal.before / goal.target)), AMBER)
    if prize := reward or wanted:
        draw_label(canvas, prize.shown_name, rest, 13, GOLD if reward else DIM, "bold", "right")
        draw_spotlight(canvas, picture.inset(-8, -4), GOLD if reward else DIM)
        draw_fitted_image(canvas, prize.icon, picture)
