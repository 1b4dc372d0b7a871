"""State ids. The numbers below 0x20 are Crimsonland's, and `status` reports them."""

from enum import IntEnum

NOTHING_PENDING = 0x19


class State(IntEnum):
    MAIN_MENU = 0
    PLAY_MENU = 1
    OPTIONS = 2
    CONTROLS = 3
    STATISTICS = 4
    PAUSE = 5
    PERK_SELECTION = 6
    GAME_OVER = 7
    QUEST_RESULTS = 8
    GAMEPLAY = 9
    QUIT = 0xA
    QUEST_SELECT = 0xB
    QUEST_FAILED = 0xC
    HIGH_SCORES = 0xE
    WEAPONS = 0xF
    PERKS = 0x10
    CREDITS = 0x11
    TYPO = 0x12
    MODS = 0x14
    ENDING = 0x15
    MOD_RUNNING = 0x16
    REPLAYS = 0x20
    ARENAS = 0x21
    TROOPERS = 0x22
    MUTATORS = 0x23
    RUN_CODE = 0x24
    ACHIEVEMENTS = 0x25
    BESTIARY = 0x26
    BONUSES = 0x27
    MOD_CHOICE = 0x28
    ONLINE = 0x29
    LOBBY = 0x2A
    SHOP = 0x2B
    WARES = 0x2C
    DANGERS = 0x2D
    BOARDS = 0x2E
    HUB = 0x2F
    MAPS = 0x30
    MAP = 0x31
    PUBLISH = 0x32
    EDITOR_MENU = 0x33
    EDITOR = 0x34

    @property
    def label(self) -> str:
        return self.name.lower()

    @property
    def limit(self) -> int:
        """How far, in milliseconds, the timeline rises in this state."""
        return _LIMITS.get(self, 300)


_LIMITS = {
    State.MAIN_MENU: 900,
    State.PAUSE: 600,
    State.GAMEPLAY: 500,
    State.TYPO: 500,
    State.PERK_SELECTION: 400,
    State.GAME_OVER: 400,
    State.QUEST_RESULTS: 400,
    State.QUEST_FAILED: 400,
    State.ENDING: 400,
    State.QUIT: 0,
    State.MOD_RUNNING: 0,
}

RUN_STATES = frozenset({State.GAMEPLAY, State.TYPO, State.SHOP})
RESUMABLE = RUN_STATES | {State.MOD_RUNNING}
RESULT_STATES = frozenset({State.GAME_OVER, State.QUEST_RESULTS, State.QUEST_FAILED})
OVER_THE_RUN = RESULT_STATES | {State.OPTIONS, State.CONTROLS, State.PAUSE, State.PERK_SELECTION, State.MOD_CHOICE}
