"""An expedition on screen."""

from redmire.ui.hud.mode_view import ModeView


class ExpeditionView(ModeView):
    pass
