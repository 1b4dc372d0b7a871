"""Commands that load textures and tunes."""

from collections.abc import Iterable
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.game.library import Library
from redmire.game.playlist import ADD_TUNE
from redmire.game.sheet_targets import target_warnings
from redmire.platform.audio import Audio
from redmire.platform.music_score import SCORE_FILE
from redmire.resources.errors import ResourceError


def register(console: Console, library: Library, audio: Audio, vary_pitch: Cvar) -> None:
    say = console.log.print

    def files(ending: str, under: str = "") -> Iterable[str]:
        return (name[len(under) :] for name in library.search.names(under) if name.lower().endswith(ending))

    def tunes() -> list[str]:
        layered = [name.rpartition("/")[0] for name in files(f"/{SCORE_FILE}", under="music/")]
        parts = tuple(f"{folder}/" for folder in (*layered, "stingers"))
        single = (name for name in files(".ogg", under="music/") if not name.startswith(parts))
        return sorted({*single, *(f"{folder}.ogg" for folder in layered)})

    @console.command()
    def loadtexture(texturefileid: Annotated[str, Arg(choices=library.texture_names)]) -> None:
        """Load or reload a texture, such as game/zombie; what uses it changes at once."""
        library.search.rescan_mods()
        homes_description = library.search.art_layers()[0].description
        for warning in target_warnings(homes_description, library.content):
            library.warn_once(warning)
        try:
            image = library.checked_image(texturefileid)
        except ResourceError as error:
            raise ConsoleError(f"...loading texture '{texturefileid}' failed\n{error}") from error
        for listener in library.on_texture_replaced:
            listener(texturefileid, image)
        say(f"...loading texture '{texturefileid}' ok")

    @console.command(ADD_TUNE)
    def add_tune(
        tune: Annotated[str, Arg(label="tuneName.ogg", choices=tunes)],
    ) -> None:
        """Add a tune from the music folder to the in-game playlist."""
        music = audio.music
        try:
            say(f"SFX Tune {music.add_tune(tune)} <- '{tune}' ok")
        except ResourceError as error:
            raise ConsoleError(f"SFX Tune {music.next_index} <- '{tune}' FAILED\n{error}") from error

    @console.command()
    def sndfreqadjustment() -> None:
        """Turn the pitch changes of effects on or off: slight variety, and a drop in slow motion."""
        vary_pitch.set(0 if vary_pitch.on else 1)
        say(f"Sound frequency adjustment is now {'enabled' if vary_pitch.on else 'disabled'}.")
