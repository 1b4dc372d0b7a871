"""Makes the game heard: the run's events, the music, and the settings that act on both."""

from redmire.game.presentation.music_choice import MusicChoice
from redmire.game.presentation.pressure import Pressure
from redmire.game.presentation.soundscape import Soundscape
from redmire.wiring.parts import Parts

ROAR = "sfx/horde_roar"


class SoundOutput:
    def __init__(self, game: Parts) -> None:
        self._game = game
        self._themes = MusicChoice(game.machine, game.session)
        self._pressure = Pressure()
        game.session.on_start.append(self._pressure.restart)
        game.session.on_jump.append(self._pressure.restart)
        soundscape = Soundscape(game.audio)
        game.session.on_events.append(
            lambda run, events: soundscape.hear(run, events, game.camera.view, game.seats.own)
        )
        game.streak.on_milestone.append(lambda: game.audio.play("sfx/streak"))

    def apply_settings(self) -> None:
        audio, settings, run = self._game.audio, self._game.settings, self._game.session.run_on_screen
        audio.volume = settings.sound_volume.value
        audio.music.volume = settings.music_volume.value
        audio.vary_pitch = settings.vary_pitch.on
        audio.time_scale = run.world.time_scale * settings.timescale.value if run else 1

    def play_music(self, seconds: float) -> None:
        """Advance the music and the horde's roar."""
        game, audio, pressure = self._game, self._game.audio, self._pressure
        in_game, theme = game.machine.run_is_shown and not game.machine.demo, self._themes.after(seconds)
        pressure.follow(game.session.run_on_screen, game.camera.view, seconds)
        audio.update(seconds, ROAR, pressure.roar, pressure.roar_pan)
        if stinger := self._themes.take_stinger():
            audio.music.sting(stinger)
        audio.music.pressure = pressure.level
        audio.music.update(seconds, in_game, game.workshop.tune or theme)
