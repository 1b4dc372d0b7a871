"""Which sounds a batch of events asks for, with the real content and the shipped files."""

from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace
from recording import peak

from redmire.content.attacks import Attack
from redmire.content.builtin import builtin_content
from redmire.content.released import digests_of
from redmire.game.presentation.soundscape import CUES, SHOTS_BY_LOOK, Soundscape
from redmire.resources.search import SearchPath
from redmire.sim.commands import ShopMoveName
from redmire.sim.dtypes import EVENT, LOOKS, Ailment, EventKind
from redmire.sim.tiles import Tile
from tools.sound.processing import loudness_curve

VIEW = (0, 0, 1000, 600)


class Listener:
    """A soundscape over a stand-in for a run, which would need the simulation's kernels compiled."""

    def __init__(self, audio):
        content = builtin_content()
        self.creatures, self.weapons, self.bonuses = map(dict, (content.creatures, content.weapons, content.bonuses))
        self.ticks, self.rules, self.mounts = 0, None, 0
        self.attack, self.bosses = Attack(radius=100, damage=10), []
        self._soundscape = Soundscape(audio)
        self.audio, self._played = audio, []
        play = audio.play
        audio.play = lambda *call: (self._played.append(call), play(*call))

    def hear(self, *batches, ticks_later=1000, own_seats=None):
        """The (sound, volume, pan) of each play."""
        self.ticks += ticks_later
        creatures, weapons, bonuses = (list(table.values()) for table in (self.creatures, self.weapons, self.bonuses))
        world = SimpleNamespace(
            creature_kinds=creatures,
            weapon_kinds=weapons,
            bonus_kinds=bonuses,
            ally_kinds=list(builtin_content().allies.values()),
            troopers=list(builtin_content().troopers.values()),
            players={"mount_count": np.array([self.mounts])},
            bosses=lambda: self.bosses,
            attack=lambda number: self.attack,
        )
        self._played.clear()
        self._soundscape.hear(
            SimpleNamespace(world=world, ticks=self.ticks, rules=self.rules), np.concatenate(batches), VIEW, own_seats
        )
        return list(self._played)

    def sounds(self, *batches, **when):
        return [sound.removeprefix("sfx/") for sound, _, _ in self.hear(*batches, **when)]

    def events(self, kind, of=None, count=1, **fields):
        tables = {EventKind.SHOT: self.weapons, EventKind.ALLY_SHOT: self.weapons, EventKind.BONUS_PICKUP: self.bonuses}
        table = tables.get(kind, self.creatures)
        events = np.zeros(count, EVENT)
        for field, value in {"kind": kind, "index": list(table).index(of) if of else 0, "x": 500, **fields}.items():
            events[field] = value
        return events


@pytest.fixture
def listener(studio):
    return Listener(studio.open(search=SearchPath(studio.folder / "home")))


@pytest.fixture
def expedition(listener):
    wave = SimpleNamespace(bosses={"alpha": 1})
    listener.rules = SimpleNamespace(name="expedition", wave_count=3, seconds_left=30.0, wave=wave)
    return listener.rules


def test_each_weapon_fires_with_its_own_sound(studio, listener):
    for weapon in (weapon.id for weapon in listener.weapons.values() if not weapon.hidden):
        assert listener.sounds(listener.events(EventKind.SHOT, weapon)) == [f"shot_{weapon}"]
    assert studio.warnings == []


def test_each_creature_dies_as_its_species_or_as_a_boss(listener):
    for creature in listener.creatures.values():
        [sound] = listener.sounds(listener.events(EventKind.KILL, creature.id))
        assert sound.startswith("boss_death" if creature.boss else f"death_{creature.species}")


def test_every_cue_has_a_sound(studio, listener):
    for kind in EventKind:
        assert len(listener.hear(listener.events(kind))) == (kind in CUES)
    assert studio.warnings == []


def test_details_choose_the_sound(listener):
    hits = [listener.events(EventKind.HIT, creature) for creature in ("zombie", "beetle", "spider", "wraith", "leech")]
    hits += [listener.events(EventKind.WALL_HIT, index=tile) for tile in (Tile.RUIN, Tile.BARRICADE, Tile.BARREL)]
    blasts = [listener.events(EventKind.EXPLOSION, radius=radius) for radius in (50, 120, 520)]
    bonuses = [listener.events(EventKind.BONUS_PICKUP, bonus) for bonus in ("freeze", "speed")]
    assert [sound for batch in hits + blasts + bonuses for sound in listener.sounds(batch)] == [
        *("hit_flesh", "hit_armour", "hit_shell", "hit_spirit", "hit_slime", "hit_wall", "hit_wood", "hit_armour"),
        *("explosion_small", "explosion_large", "nuke"),
        *("bonus_freeze", "bonus"),
    ]


def test_a_material_is_only_heard_and_one_without_a_sound_falls_back(studio, listener):
    for creature in (creature for creature in listener.creatures.values() if creature.material):
        assert listener.sounds(listener.events(EventKind.HIT, creature.id)) == [f"hit_{creature.material}"]
    listener.creatures = {key: replace(kind, material="jelly") for key, kind in listener.creatures.items()}
    hits = [listener.sounds(listener.events(EventKind.HIT, creature)) for creature in ("zombie", "beetle")]
    assert (hits, studio.warnings) == ([["hit_flesh"], ["hit_armour"]], [])
    assert digests_of(replace(builtin_content(), creatures=listener.creatures)) == digests_of(builtin_content())


def test_each_ability_has_its_troopers_sound(studio, listener):
    for player, trooper in enumerate(builtin_content().troopers):
        assert listener.sounds(listener.events(EventKind.ABILITY, player=player)) == [f"ability_{trooper}"]
    assert studio.warnings == []


@pytest.mark.parametrize(
    ("parts", "sounds"),
    [
        ({"damage": 10}, ["warning", "slam"]),
        ({"travel": "burrow"}, ["burrow", "slam"]),
        ({"travel": "blink"}, ["warning", "blink"]),
        ({"heal": 0.5}, ["warning", "mend"]),
        ({"haste": 0.5}, ["warning", "howl"]),
        ({"shots": 5}, ["warning", "spit"]),
    ],
)
def test_an_attack_sounds_like_what_it_does(studio, listener, parts, sounds):
    listener.attack = Attack(radius=100, **parts)
    assert listener.sounds(listener.events(EventKind.WARNING), listener.events(EventKind.ATTACK)) == sounds
    assert studio.warnings == []


@pytest.mark.parametrize("weapon", ["laser", "chainsaw", "inferno"])
def test_a_continuous_weapon_sounds_on_every_shot(listener, weapon):
    shot, ticks = listener.events(EventKind.SHOT, weapon), int(60 / listener.weapons[weapon].rate)
    assert [len(listener.hear(shot, ticks_later=ticks)) for _ in range(4)] == [1] * 4


def test_a_shot_on_the_left_is_louder_on_the_left(studio, listener):
    left, right = studio.record(0.1, lambda: listener.hear(listener.events(EventKind.SHOT, x=0))).T
    assert peak(left) > 3 * peak(right) > 0


def test_sounds_fade_off_screen_but_a_boss_is_heard_anywhere(listener):
    volumes = [[call[1] for call in listener.hear(listener.events(EventKind.KILL, x=x))] for x in (990, 1250, 3000)]
    assert volumes == [[1], [0.5], []]
    [(_, volume, pan)] = listener.hear(listener.events(EventKind.BOSS, x=3000))
    assert volume == 1 and pan > 0


def test_a_massacre_plays_a_few_sounds_and_keeps_the_boss_and_the_nuke(listener):
    kills = [listener.events(EventKind.KILL, creature, 3333) for creature in ("zombie", "spider", "hound")]
    bursts = listener.events(EventKind.EXPLOSION, count=501, radius=100)
    boss, nuke = listener.events(EventKind.KILL, "alpha", x=5000), listener.events(EventKind.EXPLOSION, radius=520)
    sounds = listener.sounds(*kills, boss, bursts, nuke, bursts)
    assert len(sounds) == 4 and {"boss_death", "nuke"} < set(sounds)


def test_a_sound_rests_between_plays_but_not_across_runs(listener):
    hurt = listener.events(EventKind.PLAYER_HURT)
    assert [len(listener.hear(hurt, ticks_later=ticks)) for ticks in (100, 1, 30, -100)] == [1, 0, 1, 1]


def test_modded_content_borrows_sounds_or_brings_its_own(studio, listener):
    studio.tone("sfx/death_robot.wav", 440, layer="home")
    for species in ("robot", "ghost"):
        listener.creatures[species] = replace(listener.creatures["zombie"], id=species, species=species)
    listener.weapons["torch"] = replace(listener.weapons["flamethrower"], id="torch", sound="sfx/shot_torch")
    listener.bonuses["pie"] = replace(listener.bonuses["medkit"], id="pie")
    kinds = {"torch": EventKind.SHOT, "robot": EventKind.KILL, "ghost": EventKind.KILL, "pie": EventKind.BONUS_PICKUP}
    sounds = listener.sounds(*(listener.events(kind, of) for of, kind in kinds.items()))
    assert sounds == ["shot_flamethrower", "death_robot", "death_other", "bonus"]
    assert set(SHOTS_BY_LOOK) == set(LOOKS)
    assert studio.warnings == []


def test_a_misspelled_weapon_sound_warns(studio, listener):
    listener.weapons["pistol"] = replace(listener.weapons["pistol"], sound="sfx/pew")
    listener.hear(listener.events(EventKind.SHOT, "pistol"))
    assert len(studio.warnings) == 1 and "sfx/pew" in studio.warnings[0]


def test_a_run_of_coins_climbs_a_scale_and_a_pause_starts_it_again(studio, listener):
    coin = listener.events(EventKind.COIN, count=3)
    steps = [int(listener.sounds(coin, ticks_later=ticks)[0][-1]) for ticks in (*[10] * 13, 200, 10)]
    assert steps == [1, 2, 3, 4, 5, 6, 7, 8, 5, 6, 7, 8, 5, 1, 2]
    assert studio.warnings == []


def test_a_nova_sounds_like_its_first_ailment(studio, listener):
    ailments = (0, 1, 2, 4, 8, 16, Ailment.CHILLED | Ailment.BLEEDING)
    assert [listener.sounds(listener.events(EventKind.NOVA, index=bits))[0] for bits in ailments] == [
        *("nova", "nova_burning", "nova_chilled", "nova_shocked", "nova_poisoned", "nova_bleeding", "nova_chilled")
    ]
    assert studio.warnings == []


def test_each_shop_move_is_heard_although_no_tick_passes(studio, listener):
    for index, move in enumerate(get_args(ShopMoveName)):
        [sound] = listener.sounds(listener.events(EventKind.SHOP_MOVE, index=index), ticks_later=0)
        assert listener.sounds(listener.events(EventKind.SHOP_MOVE, index=index), ticks_later=0) == [sound]
        assert sound == f"ui_shop_{move}" or move in ("sell_gun", "unready", "retire")
    assert [len(listener.hear(listener.events(EventKind.SET_BONUS), ticks_later=0)) for _ in range(2)] == [1, 1]
    assert studio.warnings == []


def test_online_only_ones_own_shopping_is_heard(listener):
    moves = [listener.events(EventKind.SHOP_MOVE, player=player) for player in (0, 1)]
    assert [listener.sounds(move, own_seats=(1,)) for move in moves] == [[], ["ui_shop_buy"]]


def test_an_expedition_has_its_own_horn_and_only_its_last_wave_wins_it(studio, listener, expedition):
    assert listener.sounds(listener.events(EventKind.WAVE)) == ["wave_horn"]
    ends = [listener.sounds(listener.events(EventKind.WAVE_CLEARED, index=wave))[0] for wave in (2, 3, 4)]
    assert ends == ["wave_cleared", "expedition_won", "wave_cleared"]
    fall = listener.events(EventKind.KILL, "zombie", 20_000)
    assert [listener.sounds(fall, ticks_later=ticks).count("massacre") for ticks in (100, 10)] == [1, 0]
    assert studio.warnings == []


@pytest.mark.parametrize(("bosses", "ticks"), [([], ["wave_tick"] * 4 + ["wave_tick_last"]), (["alpha"], [])])
def test_the_last_five_seconds_tick_unless_a_boss_prolongs_the_wave(studio, listener, expedition, bosses, ticks):
    listener.bosses, heard = bosses, []
    for tenths in range(80, -1, -1):
        expedition.seconds_left = tenths / 10
        heard += listener.sounds(np.zeros(0, EVENT), ticks_later=6)
    assert heard == ticks
    assert studio.warnings == []


def test_a_mounted_gun_never_silences_the_same_gun_in_hand(listener):
    listener.hear(listener.events(EventKind.ALLY_SHOT, "smg"))
    assert listener.sounds(listener.events(EventKind.SHOT, "smg"), ticks_later=1) == ["shot_smg"]


def test_mounted_guns_and_a_storm_of_novas_stay_under_the_gun_in_hand(listener):
    mixdown, listener.mounts = listener.audio.record(), 4

    def loudness(every, *batches):
        mix = []
        for _ in range(120 // every):
            listener.hear(*batches, ticks_later=every)
            mix.append(mixdown.take(735 * every))
        mixdown.take(44_100)
        return np.median(loudness_curve(np.concatenate(mix).T, 0.4))

    own = loudness(5, listener.events(EventKind.SHOT, "smg"))
    mounted = [listener.events(EventKind.ALLY_SHOT, gun) for gun in ("minigun", "leadstorm", "smg", "hailstorm")]
    assert loudness(2, *mounted) < own - 5
    assert loudness(1, *(listener.events(EventKind.NOVA, index=1 << bit, count=4) for bit in range(5))) < own - 5


def test_in_an_expedition_unending_blasts_are_turned_down_but_a_lone_one_or_a_nuke_is_not(listener, expedition):
    blasts = [(100, 100), (100, 6), (520, 6), (100, 100)]
    heard = [listener.hear(listener.events(EventKind.EXPLOSION, radius=size), ticks_later=t) for size, t in blasts]
    assert [volume == 1 for [(_, volume, _)] in heard] == [True, False, True, True]
