"""Makes the game heard: the run's events, the music, and the settings that act on both."""

from redmire.game.presentation.music_choice import MusicChoice
from redmire.game.presentation.soundscape import Soundscape
from redmire.wiring.parts import Parts


class SoundOutput:
    def __init__(self, game: Parts) -> None:
        self._game = game
        self._themes = MusicChoice(game.machine, game.session)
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
        machine = self._game.machine
        self._game.audio.music.update(
            seconds, in_game=machine.run_is_shown and not machine.demo, theme=self._themes.after(seconds)
        )
