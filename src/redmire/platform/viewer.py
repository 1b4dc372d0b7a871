"""A plain window that shows one finished picture after another."""

import numpy as np
import pygame
from numpy.typing import NDArray

from redmire.platform.pacer import Pacer
from redmire.platform.window import open_display


class Viewer:
    """Raises NoWindow if there is no display."""

    def __init__(self, size: tuple[int, int], pictures_a_second: float) -> None:
        open_display()
        self._window = pygame.Window("Redmire", size)
        self._rate, self._pacer = pictures_a_second, Pacer()

    def show(self, picture: NDArray[np.uint8]) -> None:
        """Show rows of RGB, then wait until the next picture is due."""
        pygame.event.pump()  # A window that takes no events counts as hung.
        self._window.get_surface().blit(pygame.surfarray.make_surface(picture.swapaxes(0, 1)))
        self._window.flip()
        self._pacer.wait(self._rate)

    def close(self) -> None:
        self._window.destroy()
