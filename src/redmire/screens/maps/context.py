"""The parts that all screens of maps use."""

from dataclasses import dataclass

from redmire.game.input.desktop import Desktop
from redmire.maps.playing import MapPlay
from redmire.maps.shelf import Shelf
from redmire.render.canvas import Colour
from redmire.rivals.link import HubLink
from redmire.screens.maps.pictures import LevelPictures

EMBLEM = "icons/achievement/expedition_site"
ACCENT: Colour = (0.62, 0.88, 0.42, 1)


@dataclass(frozen=True)
class MapsContext:
    shelf: Shelf
    play: MapPlay
    link: HubLink
    painter: LevelPictures
    desktop: Desktop

    def seat_the_players(self) -> None:
        self.desktop.seats.fit(self.desktop.pads())
