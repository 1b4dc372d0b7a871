"""`redmire replay video`: the game plays a replay in a hidden window, a tick a frame, and a file takes each frame."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from av import FFmpegError

from redmire.app import STEP, App
from redmire.console.errors import ConsoleError
from redmire.console.log import Level
from redmire.console.parser import join
from redmire.frontends.display import Display
from redmire.frontends.output import print_line
from redmire.frontends.signals import Signals
from redmire.frontends.sound_output import SoundOutput
from redmire.game.saving.saved_settings import pack_lines, saved_packs, saved_values
from redmire.game.settings import SMALLEST_WINDOW
from redmire.platform.audio_files import SAMPLE_RATE
from redmire.platform.mixdown import Samples
from redmire.platform.video_file import VideoFile
from redmire.platform.window import Window, hidden_window
from redmire.replays.opening import Playable
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing
from redmire.sim.header import TICKS_PER_SECOND

_LEAD_IN_TICKS = 45  # These are played before the first frame, so that it has smoke in the air and sounds under way.
# A video follows the packs and these settings of the player's. The volumes are left out, so that it is never silent.
_LOOKS = (
    "cv_blood",
    "cv_screenshake",
    "cv_bodiesfade",
    "cv_terrainbodiestransparency",
    "cv_terrainfilter",
    "cv_uitransparency",
    "cv_uismallindicators",
    "cv_aimenhancementfade",
)


@dataclass(frozen=True)
class Shot:
    """The range of ticks to film, and how to frame it."""

    start: int
    end: int
    size: tuple[int, int]
    hud: bool = True
    zoom: float = 1.0
    at: tuple[float, float] | None = None  # With None the camera follows the players.
    most_kilobits: int | None = None  # The picture takes no more than this in a second.


def write_video(replay: Playable, path: Path, shot: Shot, home: Path, on_frame: Callable[[], None]) -> None:
    """Raises NoWindow, ResourceError or, for a signal, KeyboardInterrupt; then `path` is as it was."""
    signals = Signals()
    with ExitStack() as stack:
        stack.enter_context(explained(f"Cannot write '{path}'"))
        file = stack.enter_context(replacing(path))
        studio = stack.enter_context(_video_recorder(home, replay.tape.header.seed))
        try:
            studio.set_up(replay, shot)
            with VideoFile(Path(file.name), shot.size, TICKS_PER_SECOND, shot.most_kilobits) as video:
                for _ in range(shot.start, shot.end):
                    if signals.pending():
                        raise KeyboardInterrupt
                    samples = studio.step()
                    video.add(studio.display.capture().convert("RGB"), samples)
                    on_frame()
        except (ConsoleError, FFmpegError) as error:
            raise ResourceError(str(error)) from error


class _VideoRecorder:
    def __init__(self, window: Window, app: App, seed: int) -> None:
        self._app, self._game = app, app.game
        self._mixdown = app.game.audio.record()
        self._sound_output = SoundOutput(app.game)
        self.display = Display(window.ctx, app, seed)

    def set_up(self, replay: Playable, shot: Shot) -> None:
        game, saved = self._game, saved_values(self._game.home)
        looks = [join([name, saved[name]]) for name in _LOOKS if name in saved]
        game.console.execute("\n".join([*pack_lines(saved_packs(game.home)), *looks]))
        game.playlist.load()
        game.settings.width.set(shot.size[0])
        game.settings.height.set(shot.size[1])
        game.camera.viewport = shot.size
        game.launcher.enter(replay.request(game.library.search))
        game.machine.timeline = game.machine.state.limit  # This skips the fade from black.
        game.theatre.viewing.hud, game.theatre.viewing.controls = shot.hud, False
        lead_in = max(0, shot.start - _LEAD_IN_TICKS)
        game.theatre.seek(lead_in)
        game.camera.zoom, game.camera.fixed_at = shot.zoom, shot.at
        for _ in range(lead_in):
            self._listen()  # This brings the music to where it would be by then.
        for _ in range(lead_in, shot.start):
            self.step()
            self.display.present()

    def step(self) -> Samples:
        self._sound_output.apply_settings()
        self._app.advance(STEP)
        if mismatch := self._game.theatre.playback.mismatch:
            raise ResourceError(f"the replay goes astray. {mismatch}")
        self.display.advance(STEP, STEP, 1)
        return self._listen()

    def _listen(self) -> Samples:
        self._sound_output.play_music(STEP)
        return self._mixdown.take(SAMPLE_RATE // TICKS_PER_SECOND)


@contextmanager
def _video_recorder(home: Path, seed: int) -> Iterator[_VideoRecorder]:
    """Its game writes to a folder of its own and never starts, so no script or mod of the player's runs."""
    with ExitStack() as stack:
        store = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="redmire-", ignore_cleanup_errors=True)))
        window = hidden_window(SMALLEST_WINDOW)
        stack.callback(window.close)
        app = App(home, seed, store=store)
        stack.callback(app.close)
        app.console.log.on_shown.append(lambda line: print_line(line) if line.level is Level.ERROR else None)
        yield _VideoRecorder(window, app, seed)
