import pygame
from mods.making import HORNET, zip_of


def test_a_zip_dropped_onto_the_window_is_installed(window, home, tmp_path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(zip_of(tmp_path / "hornet.zip", HORNET))))
    window.frame()
    assert (home / "mods/hornet/mod.py").read_text() == HORNET["mod.py"]
