"""Builds the game's parts and hands each the others that it needs."""

from pathlib import Path

from redmire.console.binds import Binds
from redmire.console.interpreter import Console
from redmire.game.archive import Archive
from redmire.game.controls import DEFAULT_BINDS, Controls
from redmire.game.library import Library
from redmire.game.services import Services
from redmire.game.session import RunRequest, Session
from redmire.game.settings import Settings
from redmire.game.terrain import Terrain
from redmire.game.viewport import Viewport
from redmire.platform.audio import Audio
from redmire.platform.keys import KEY_NAMES, RESERVED_KEYS
from redmire.render.camera import Camera
from redmire.states.machine import Machine


def build_services(home: Path, seed: int, console: Console, *, sound: bool) -> Services:
    log, settings = console.log, Settings(console.names)

    def trace(message: str) -> None:
        if settings.verbose.on:
            log.print(message)

    machine: Machine[RunRequest] = Machine()
    library = Library(home, log, settings.silent_loads)
    audio = Audio(library.search, seed, device=sound, warn=log.warn, loaded=library.note_loaded)
    library.on_assets_changed.append(audio.reload)
    viewport, camera = Viewport(settings), Camera()
    controls = Controls(settings, viewport, camera)
    archive = Archive(home, log, settings, trace)
    return Services(
        home=home,
        console=console,
        trace=trace,
        binds=Binds(console, KEY_NAMES, RESERVED_KEYS, DEFAULT_BINDS),
        settings=settings,
        machine=machine,
        library=library,
        audio=audio,
        viewport=viewport,
        camera=camera,
        controls=controls,
        terrain=Terrain(seed, trace),
        archive=archive,
        session=Session(machine, settings, library, archive, controls, log, seed),
    )
