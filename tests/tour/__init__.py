"""One tour of every screen, which `test_tour.py` and `python -m tools.screens` take. See docs/architecture.md."""

from tour import editor, menus, runs, sharing
from tour.tourist import PARTS, touring

__all__ = ["PARTS", "editor", "menus", "runs", "sharing", "touring"]
