"""Synthesises every sound effect and tune. The same libraries give the same files, byte for byte."""

from pathlib import Path

from tools.sound import (
    abilities,
    creatures,
    deaths,
    energy_weapons,
    evolved_weapons,
    expedition,
    hand_weapons,
    happenings,
    hits,
    interface,
    siege,
    tactics,
    weapons,
)
from tools.sound.horde import roar
from tools.sound.ogg import write_ogg
from tools.sound.scores import score_text
from tools.sound.stingers import STINGERS
from tools.sound.tunes import (
    black_current,
    boss_alpha,
    boss_colossus,
    boss_gravelord,
    boss_mire_king,
    boss_spider_queen,
    cinder_reach,
    ending,
    gallows_meadow,
    howling_flats,
    iron_harvest,
    last_bastion,
    menu,
    redmire,
    slag_march,
    webbed_waste,
)
from tools.sound.tunes.layered import LAYERS

_RECIPES = (
    weapons.EFFECTS
    | hand_weapons.EFFECTS
    | energy_weapons.EFFECTS
    | evolved_weapons.EFFECTS
    | creatures.EFFECTS
    | hits.EFFECTS
    | deaths.EFFECTS
    | tactics.EFFECTS
    | abilities.EFFECTS
    | happenings.EFFECTS
    | interface.EFFECTS
    | siege.EFFECTS
    | expedition.EFFECTS
)
_IN_TAKES = [name for name in _RECIPES if name.startswith("shot_") or name in hits.EFFECTS]
EFFECTS = {name: recipe for name, recipe in _RECIPES.items() if name not in _IN_TAKES} | {
    file: take for name in _IN_TAKES for file, take in _RECIPES[name].takes(name).items()
}
GAME_TUNES = {
    "iron_harvest": iron_harvest.compose,
    "black_current": black_current.compose,
    "slag_march": slag_march.compose,
}
CHAPTER_TUNES = {
    "gallows_meadow": gallows_meadow.compose,
    "webbed_waste": webbed_waste.compose,
    "howling_flats": howling_flats.compose,
    "cinder_reach": cinder_reach.compose,
    "redmire": redmire.compose,
}
BOSS_TUNES = {
    "boss_gravelord": boss_gravelord.compose,
    "boss_spider_queen": boss_spider_queen.compose,
    "boss_alpha": boss_alpha.compose,
    "boss_colossus": boss_colossus.compose,
    "boss_mire_king": boss_mire_king.compose,
}
LOOPS = {"last_bastion": last_bastion.compose, **CHAPTER_TUNES, **BOSS_TUNES, "ending": ending.compose}
# Those outside the playlist are asked for by name.
TUNES = {"menu": menu.compose, **LOOPS, **GAME_TUNES}
EFFECT_QUALITY = 0.35
MUSIC_QUALITY = 0.22
# The further layers are kept small. Each has its sample rate and its number of channels.
LAYER_FORMATS = {"bed": (11025, 2), "descant": (16000, 1), "drums": (24000, 1), "surge": (16000, 1)}
LAYER_QUALITY = 0.0
ROAR = "horde_roar"


def generate(assets: Path) -> None:
    generate_effects(assets / "sfx")
    generate_music(assets / "music")


def generate_effects(folder: Path) -> None:
    for name, effect in EFFECTS.items():
        write_ogg(folder / f"{name}.ogg", effect.render(), EFFECT_QUALITY)
    write_ogg(folder / f"{ROAR}.ogg", roar(), LAYER_QUALITY)


def generate_music(folder: Path) -> None:
    for name, compose in TUNES.items():
        write_ogg(folder / tune_file(name), compose().mix(), MUSIC_QUALITY)
    for name in LAYERS:
        generate_layers(folder, name)
    for name, compose in STINGERS.items():
        write_ogg(folder / f"stingers/{name}.ogg", compose().mix(), MUSIC_QUALITY)
    lines = ["// The in-game playlist, in order.", *(f"snd_addGameTune {name}.ogg" for name in GAME_TUNES)]
    (folder / "game_tunes.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def tune_file(name: str) -> str:
    return f"{name}/band.ogg" if name in LAYERS else f"{name}.ogg"


def generate_layers(folder: Path, tune: str) -> None:
    for name, song in LAYERS[tune].songs().items():
        (rate, channels), stereo = LAYER_FORMATS[name], song.mix()
        is_mono = channels == 1 or tune in BOSS_TUNES  # A boss's bed is never heard alone.
        samples = stereo.mean(axis=0, keepdims=True) if is_mono else stereo
        write_ogg(folder / tune / f"{name}.ogg", samples, LAYER_QUALITY, rate)
    (folder / tune / "score.toml").write_text(score_text(LAYERS[tune]), encoding="utf-8", newline="\n")
