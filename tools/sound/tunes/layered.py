"""What each fight's tune tells its further layers: its chords, its sections, its quiet lines and their instruments."""

from tools.sound.instruments import bell, bowed, clean_guitar, pluck
from tools.sound.layers import Layers
from tools.sound.regional_instruments import dulcimer, fiddle, flute, harmonica, icicle, marimba, organ, oud, piano
from tools.sound.tunes import black_current as current
from tools.sound.tunes import boss_alpha as alpha
from tools.sound.tunes import boss_colossus as colossus
from tools.sound.tunes import boss_gravelord as gravelord
from tools.sound.tunes import boss_mire_king as king
from tools.sound.tunes import boss_spider_queen as queen
from tools.sound.tunes import cinder_reach as cinder
from tools.sound.tunes import gallows_meadow as meadow
from tools.sound.tunes import howling_flats as flats
from tools.sound.tunes import iron_harvest as iron
from tools.sound.tunes import last_bastion as bastion
from tools.sound.tunes import redmire as mire
from tools.sound.tunes import slag_march as slag
from tools.sound.tunes import webbed_waste as waste

# These four tunes spell their chords out as notes.
_GALLOP, _CLIMB, _IRON_CHORUS = "Em Em Em C ", "Am Am F B ", "Em C G D Em C Am B "
_IRON = f"{_GALLOP * 4}{_CLIMB}{_IRON_CHORUS}{'Em ' * 4}{_GALLOP}{_CLIMB}{_IRON_CHORUS}{_GALLOP}Em"
_VERSE, _DROP = "Am F Dm E ", "Bm Bm Bm F# "
_CURRENT = f"{_VERSE * 4}F G Am C Dm Bb Esus E {_VERSE}{_DROP * 2}G A Bm D Em C F#sus F# Bm"
_ANTHEM = "Cm Ab Fm G Cm Eb Db G "
_SLAG = f"{'Cm ' * 10}{_ANTHEM}Cm Db Cm Db {_ANTHEM}{'Cm ' * 5}"
_MUSTER, _STAND = "Dm Dm Eb Dm Gm Bb Eb A ", "Dm Bb F C Gm Dm Bb A Dm Bb F C G Bb C D "
_BASTION = (
    f"Dm Dm Dm Eb Dm Dm Bb A {_MUSTER * 2}Dm Eb F Gm Bb Gm Asus A {_STAND}Bb Gm Dm Dm Bb Gm Asus A {_STAND}Dm Bb Eb A"
)

LAYERS = {
    "iron_harvest": Layers(
        152,
        "E",
        _IRON,
        (0, 8, iron.CHORUS, iron.BREAKDOWN, iron.LAST_CHORUS, iron.END + 1),
        {8: iron.CALL, iron.CHORUS: iron.HOOK, iron.LAST_CHORUS: iron.HOOK_HARMONY},
        clean_guitar,
        pluck,
        kick="X.....x.X.x.....",
        transpose=-12,
    ),
    "black_current": Layers(
        126,
        "A",
        _CURRENT,
        (0, 8, current.CHORUS, current.BREAK, current.DROP, current.END + 1),
        {8: current.VERSE_LINE, current.CHORUS: current.HOOK},
        piano,
        icicle,
        kick="X...X...X...X...",
    ),
    "slag_march": Layers(
        102,
        "C",
        _SLAG,
        (0, slag.MARCH, slag.ANTHEM, slag.FURNACE, slag.LAST_ANTHEM, slag.RUSH, slag.END + 1),
        {slag.MARCH + 4: slag.TAUNT, slag.ANTHEM: slag.ANTHEM_LINE, slag.RUSH: slag.TAUNT},
        bell,
        dulcimer,
        kick="X.....x...XX....",
    ),
    "last_bastion": Layers(
        126,
        "D",
        _BASTION,
        (0, bastion.MUSTER, bastion.ASSAULT, bastion.THEME, bastion.LULL, bastion.LAST_STAND, bastion.END),
        {0: bastion.BUGLE, bastion.ASSAULT: bastion.CLIMB, bastion.THEME: bastion.THEME_LINE}
        | {bastion.LULL: bastion.LAMENT, bastion.LAST_STAND: bastion.THEME_ANSWER},
        flute,
        bowed,
        kick="X..x....X..x....",
    ),
    "gallows_meadow": Layers(
        116,
        "G",
        meadow.HARMONY,
        (0, meadow.VERSE, meadow.PROCESSION, meadow.KNELL, meadow.DANCE, meadow.END),
        {meadow.VERSE: meadow.THEME, meadow.PROCESSION: meadow.HYMN, meadow.DANCE: meadow.ANSWER},
        harmonica,
        marimba,
        kick="X...x...X...x...",
        snare="..x...xo..x...xo",
    ),
    "webbed_waste": Layers(
        132,
        "F#",
        waste.HARMONY,
        (0, waste.CARAVAN, waste.SKITTER, waste.MIRAGE, waste.SWARM, waste.END),
        {waste.CARAVAN: waste.THEME, waste.SKITTER: f"{waste.CALL}|{waste.LAST_CALL}", waste.MIRAGE: waste.SHIMMER},
        flute,
        oud,
        kick="X..x..x.X.......",
    ),
    "howling_flats": Layers(
        144,
        "B",
        flats.HARMONY,
        (0, flats.LONE_WOLF, flats.CHASE, flats.AURORA, flats.GATHERING, flats.END),
        {flats.LONE_WOLF: flats.THEME, flats.AURORA: flats.LIGHTS, flats.PACK: flats.SECOND_WOLF},
        piano,
        dulcimer,
        kick="X.....x...x.....",
    ),
    "cinder_reach": Layers(
        112,
        "F",
        cinder.HARMONY,
        (0, cinder.COLUMN, cinder.FIRESTORM, cinder.ASH, cinder.ERUPTION, cinder.END),
        {cinder.COLUMN: cinder.THEME, cinder.FIRESTORM: cinder.BLAZE, cinder.ASH: cinder.SMOKE},
        piano,
        bowed,
        kick="X..X..x.X.......",
    ),
    "redmire": Layers(
        86,
        "C#",
        mire.HARMONY,
        (0, mire.WADING, mire.BROOD, mire.RISING, mire.END),
        {mire.WADING: mire.THEME, mire.RISING - 2: mire.SURFACING, mire.RISING: mire.UNDERTOW},
        harmonica,
        clean_guitar,
        kick="X..x.....xX.....",
    ),
    "boss_gravelord": Layers(
        168,
        "G",
        gravelord.HARMONY,
        (0, gravelord.SERMON, gravelord.REEL, gravelord.JUDGEMENT, gravelord.END),
        {gravelord.SERMON: meadow.ANSWER, gravelord.REEL: gravelord.REEL_LINE} | {gravelord.JUDGEMENT: meadow.THEME},
        organ,
        marimba,
        kick="X.xx..x.X.xx..x.",
    ),
    "boss_spider_queen": Layers(
        174,
        "F#",
        f"{queen.HARMONY} {queen.FRENZY_HARMONY}",
        (0, queen.COURT, queen.VENOM, queen.FRENZY, queen.END),
        {0: queen.FANGS, queen.COURT: waste.THEME, queen.VENOM: queen.POISON},
        flute,
        pluck,
        kick="X..X..X..X..X.x.",
    ),
    "boss_alpha": Layers(
        186,
        "B",
        alpha.HARMONY,
        (0, alpha.HUNT, alpha.CIRCLING, alpha.KILL, alpha.END),
        {0: alpha.SNARL, alpha.HUNT: flats.SECOND_WOLF, alpha.CIRCLING: alpha.CHALLENGE, alpha.KILL: flats.THEME},
        fiddle,
        dulcimer,
        kick="X.x.......Xx....",
    ),
    "boss_colossus": Layers(
        142,
        "F",
        colossus.HARMONY,
        (0, colossus.CHARGE, colossus.OVERHEAT, colossus.MELTDOWN, colossus.END),
        {colossus.CHARGE: cinder.THEME, colossus.OVERHEAT: colossus.PRESSURE, colossus.MELTDOWN: cinder.THEME},
        organ,
        bowed,
        kick="X..X..X.xxxxX.x.",
    ),
    "boss_mire_king": Layers(
        162,
        "C#",
        king.HARMONY,
        (0, king.THRONE, king.VASSALS, king.DELUGE, king.END),
        {0: king.PROCLAMATION, king.THRONE: mire.THEME, king.DELUGE: mire.UNDERTOW},
        organ,
        marimba,
        kick="X..x..X..xX...xx",
    ),
}
