"""How a finished run has fared on the hub, and then the player's place there."""

from redmire.hub_api.board import Board
from redmire.hub_api.messages import Standing
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.rivals.link import HubLink
from redmire.rivals.map_boards import why_not_sent
from redmire.rivals.question import Question
from redmire.rivals.uploader import Delivery
from redmire.sim.header import RunHeader
from redmire.translation import _, translated
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import ALARM, AMBER, DIM, GREEN, TEXT, draw_label
from redmire.ui.wording.standing import next_to_beat, place_text


class HubCard:
    def __init__(self, link: HubLink, run_id: str, header: RunHeader, board: Board, *, is_ranked: bool) -> None:
        self._link, self._run_id, self._board = link, run_id, board
        self._objection = why_not_sent(link.url, header)
        self._standing = Question[Standing](link)
        self._is_ranked, self._has_asked = is_ranked, False
        # A link that has started afresh knows of a run only once it has sent it.
        self._at_first = Delivery("waiting") if link.outbox.path_of(run_id).exists() else None

    def update(self) -> None:
        delivery, board = self._delivery(), self._board
        if not (self._has_asked or self._objection) and (delivery is None or delivery.state == "ranked"):
            self._has_asked = True
            self._standing.ask(lambda hub: hub.client.standing(board, hub.me().id))
        self._standing.poll()

    def lines(self) -> tuple[str, str, Colour]:
        """Return a headline, what follows it, and the headline's colour. A reason may need both lines."""
        delivery = self._delivery()
        if self._objection:
            return "", translated(self._objection), DIM
        if delivery is None or delivery.state == "ranked":
            return self._place_lines(delivery)
        if delivery.is_settled:
            return "", _("The hub refused this run. {reason}").format(reason=translated(delivery.reason)), ALARM
        if self._link.trouble:
            return _("Waiting for the hub. The run is kept."), translated(self._link.trouble), AMBER
        if delivery.state == "pending":
            return _("The hub is checking this run…"), _("You need not wait for it."), TEXT
        return _("Sending this run to the hub…"), _("You need not wait for it."), TEXT

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        headline, details, colour = self.lines()
        words, arrow = columns(rect.inset(10, 2), REST, 14)
        canvas.icon("ui/arrow", arrow.center_x, arrow.center_y, 18)
        if not headline:
            canvas.paragraph(details, words, 13, colour)
            return
        top, bottom = rows(words, REST, 16, gap=0)
        draw_label(canvas, headline, top, 16, colour, "bold", "left")
        draw_label(canvas, details, bottom, 14, TEXT, align="left")

    def _delivery(self) -> Delivery | None:
        return self._link.delivery(self._run_id) or self._at_first

    def _place_lines(self, delivery: Delivery | None) -> tuple[str, str, Colour]:
        standing = self._standing.answer
        details = next_to_beat(standing) if standing else translated(self._standing.trouble) or _("Asking the hub…")
        if not (standing and standing.own):
            if delivery:
                return _("Ranked on the hub"), details, GREEN
            return _("Not on the hub") if self._is_ranked else _("Unranked, so not sent to the hub"), details, DIM
        place = place_text(standing.own.place, standing.entries)
        if delivery and delivery.run and delivery.run.id == standing.own.run.id:
            return _("{place} on the hub").format(place=place), details, GREEN
        if self._is_ranked:
            return _("Your best on the hub is {place}").format(place=place), details, TEXT
        return _("Unranked. Your best on the hub is {place}").format(place=place), details, DIM
