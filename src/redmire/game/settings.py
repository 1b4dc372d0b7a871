"""The built-in cvars. Every entry in Options is one of them."""

from redmire.console.cvar import Cvar
from redmire.console.names import Names
from redmire.console.numbers import SWITCH, Range
from redmire.content.expedition import MAX_DANGER
from redmire.content.schema import MAX_PLAYERS

SMALLEST_WINDOW = (320, 240)
LARGEST_WINDOW = (7680, 4320)
GAMMA = Range(0.0001, 10_000)
DEAD_ZONE = Range(0, 0.6)


class Settings:
    def __init__(self, names: Names) -> None:
        def saved(name: str, default: float | str, limits: Range | None, description: str) -> Cvar:
            return names.add(Cvar(name, default, description, limits, saved=True))

        def unsaved(name: str, default: float, limits: Range, description: str) -> Cvar:
            return names.add(Cvar(name, default, description, limits))

        widths, heights = (Range(*ends, whole=True) for ends in zip(SMALLEST_WINDOW, LARGEST_WINDOW, strict=True))
        self.dedicated = unsaved(
            "sv_dedicated", 0, SWITCH, "1: as a host, take no seat, and let the first player lead."
        )
        self.public = unsaved(
            "sv_public", 0, SWITCH, "1: as a host, list the lobby on your hub. Guests from there must ask."
        )
        self.upnp = saved("sv_upnp", 1, SWITCH, "1: as a host, ask the router to forward the port.")
        self.announce = saved(
            "sv_announce", 1, SWITCH, "1: as a host, be listed on the LAN, where anyone may ask to join."
        )
        self.spectate = unsaved("cl_spectate", 0, SWITCH, "1: online, watch instead of playing.")
        self.width = saved("v_width", 1280, widths, "The viewport's width; setting it resizes the window.")
        self.height = saved("v_height", 720, heights, "The viewport's height; setting it resizes the window.")
        self.fullscreen = saved("v_fullscreen", 0, SWITCH, "1 fills the screen.")
        self.max_fps = saved("v_maxFPS", 144, Range(10, 1000), "The most frames drawn in a second.")
        self.quality = saved(
            "v_quality",
            3,
            Range(0, 3, whole=True),
            "The world is drawn at half (0), three quarters (1) or full (2) size; 3 lowers it while frames stay late.",
        )
        self.gamma = saved("v_gamma", 1, GAMMA, "Multiplies the whole frame; setGammaRamp sets it.")

        self.sound_volume = saved("snd_volume", 0.8, SWITCH, "The volume of sound effects.")
        self.music_volume = saved("snd_musicVolume", 0.6, SWITCH, "The volume of music.")
        self.vary_pitch = saved(
            "snd_varyPitch", 1, SWITCH, "1 varies the pitch of effects and lowers it in slow motion."
        )

        self.show_fps = saved("cv_showFPS", 0, Range(0, 2), "1 shows the frame rate; 2 adds a frame-time graph.")
        self.verbose = saved(
            "cv_verbose", 0, SWITCH, "1 logs state changes, saves, terrain generation and a full creature pool."
        )
        self.silent_loads = saved(
            "cv_silentloads", 1, SWITCH, "0 logs each resource load and names it on the loading screen."
        )

        self.bodies_fade = saved(
            "cv_bodiesFade", 1, Range(0, 100), "Scales the half second that a corpse takes to settle; 0 is at once."
        )
        self.bodies_transparency = saved(
            "cv_terrainBodiesTransparency",
            0,
            Range(0, 1000),
            "New corpses on the ground have alpha 0.8 at 0, else 1 divided by this.",
        )
        self.terrain_filter = saved(
            "cv_terrainFilter", 1, Range(0, 2), "2 samples the ground by nearest texel; 0 and 1 smoothly."
        )
        self.shake = saved("cv_screenShake", 1, SWITCH, "How hard blasts shake the screen.")
        self.blood = saved("cv_blood", 1, SWITCH, "0 leaves out blood and gore.")

        self.hud_opacity = saved("cv_uiTransparency", 1, SWITCH, "The HUD's alpha.")
        self.nearest_panels = saved("cv_uiPointFilterPanels", 0, SWITCH, "1 samples menu panels by nearest texel.")
        self.small_hud = saved("cv_uiSmallIndicators", 0, SWITCH, "1 draws compact HUD panels and bonus timers.")
        self.aim_opacity = saved("cv_aimEnhancementFade", 0.7, SWITCH, "The opacity of the aim glow and spread circle.")

        self.click_to_move = saved(
            "cv_enableMousePointAndClickMovement", 0, SWITCH, "1: a right click walks player 1 to that point."
        )
        self.pad_aim_distance = saved(
            "cv_padAimDistMul", 96, Range(0, 2000), "A gamepad aims 42 pixels away, plus this times the stick's length."
        )
        self.friendly_fire = saved("cv_friendlyFire", 0, SWITCH, "1: shots hurt other players, never the shooter.")
        self.player_name = saved("g_name", "Trooper", None, "The name that new high scores get, and yours online.")
        self.players = unsaved("g_players", 1, Range(1, MAX_PLAYERS, whole=True), "The player count of new runs.")

        self.vsync = saved("v_vsync", 1, SWITCH, "1 shows frames in step with the display, so that none is torn.")
        self.move_dead_zone = saved(
            "cv_padMoveDeadZone", 0.2, DEAD_ZONE, "The left stick is at rest up to this far out."
        )
        self.aim_dead_zone = saved(
            "cv_padAimDeadZone", 0.2, DEAD_ZONE, "The right stick is at rest up to this far out."
        )
        self.rumble = saved("cv_padRumble", 0.7, SWITCH, "How hard gamepads rumble; 0 turns it off.")
        self.pad_glyphs = saved(
            "cv_padGlyphs",
            0,
            Range(0, 3, whole=True),
            "Prompts show the buttons of the pad in use (0), Xbox (1), PlayStation (2) or Nintendo (3).",
        )
        self.auto_fire = saved("cv_autoFire", 0, SWITCH, "1 fires whenever a creature is in range and about the aim.")
        self.aim_assist = saved("cv_aimAssist", 0, SWITCH, "How far a pad's aim is drawn to a creature near it.")
        self.game_speed = saved("g_speed", 1, Range(0.5, 1), "Below 1 the game is slower, and enters no score table.")
        self.colour_blind = saved("cv_colourBlind", 0, SWITCH, "1 gives marks colours that need no red or green.")
        self.crosshair_size = saved("cv_crosshairSize", 1, Range(0.5, 2.5), "Scales the crosshair.")
        self.hud_size = saved("cv_hudSize", 1, Range(0.7, 1.4), "Scales the HUD.")
        self.flashes = saved("cv_flashes", 1, SWITCH, "0 leaves out flashes of light.")
        self.damage_numbers = saved("cv_damageNumbers", 0, SWITCH, "1 shows the damage of hits.")
        self.show_rival = saved("cv_showRival", 1, SWITCH, "1 shows in the HUD how you stand against your hub rival.")
        self.hit_stop = saved("cv_hitStop", 1, SWITCH, "1 holds the game for a moment when something big dies.")
        self.menu_difficulty = saved("ui_difficulty", "normal", None, "The difficulty chosen in the Play menu.")
        self.menu_danger = saved("ui_danger", 0, Range(0, MAX_DANGER, whole=True), "The danger level chosen there.")
        self.menu_troopers = saved("ui_troopers", "", None, "The troopers chosen there, with commas between.")
        self.menu_mutators = saved("ui_mutators", "", None, "The mutators chosen there, with commas between.")
        self.menu_arena = saved("ui_arena", "", None, "The arena chosen there.")
        self.debug_draw = unsaved(
            "cv_debugDraw",
            0,
            Range(0, 4, whole=True),
            "1 shows hit circles, the grid and the flow field; 2, 3 and 4 one each.",
        )

        self.bot = unsaved("bot", 0, SWITCH, "Cheat: 1 lets the autopilot play.")
        self.timescale = unsaved("timescale", 1, Range(0, 10), "Cheat: how fast the simulation runs.")

    @property
    def window_size(self) -> tuple[int, int]:
        return self.width.whole, self.height.whole
