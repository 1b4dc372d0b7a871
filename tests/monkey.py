"""Random keys, clicks and console lines. REDMIRE_MONKEY_INPUTS makes its runs longer."""

import os
import random

from systems import need_quic

from redmire.console.command import Command
from redmire.platform.events import Focus, KeyDown, KeyUp, Pointer, Sticks, SticksMoved, Text
from redmire.platform.keys import KEY_NAMES, is_pad_key
from redmire.sim.commands import EndRun
from redmire.states.ids import OVER_THE_RUN, RESUMABLE, State
from redmire.ui.widgets.basic import Button

INPUTS = int(os.environ.get("REDMIRE_MONKEY_INPUTS", 6000))
SEED = int(os.environ.get("REDMIRE_MONKEY_SEED", 1))
USEFUL_KEYS = ["enter", "down", "up", "left", "right", "mouse1", "space", "tab", "escape", "pad_a", "pad_y", "1", "w"]
WORDS = ["0", "1", "2", "-1", "0,5", "30", "1e9", "nan", "é", '"', ";", "//", "x", "+attack", "wait"]
EDITOR_KEYS = ["enter", "enter", "tab", "tab", "up", "down", "delete", "backspace", "space", "f2", "f8", "n", "r"]
LEAVING = ("Leave", "Publish", "Play", "Trial")
# Some states are too far along for chance to find.
SHORTCUTS = [
    *(
        "xp 400",
        "die",
        "play typo",
        "play siege",
        "play survival",
        "play expedition; god; timescale 10; wait 200; timescale 1",
        "play quest 1.1",
        "mod launch beacon",
        "mod launch bugout",
    ),
    *(
        "timescale 1; bot 0",
        "timescale 10; bot 1",
        "stop",
        "game_pause",
        "save",
        "load",
        "rewind 1",
        "suspend",
        "resume",
        "mod enable bazaar; play bazaar; god; timescale 10",
        "host",
        "leave",
    ),
]


MENUS = sorted(
    set(State) - OVER_THE_RUN - RESUMABLE - {State.QUIT, State.LOBBY, State.EDITOR} | {State.OPTIONS, State.CONTROLS}
)


class Monkey:
    def __init__(self, game, seed):
        need_quic()
        self.game = game
        self.dice = random.Random(seed)
        self.visited = set()
        game.parts.machine.on_commit.append(lambda _: self.visited.add(game.state))

    def act(self):
        dice, game = self.dice, self.game
        actions = {
            self.key: 60,
            self.point: 12,
            self.line: 10,
            self.other_event: 5,
            self.shortcut: 0.8,
            self.menu: 0.8,
        }
        dice.choices(list(actions), list(actions.values()))[0]()
        game.wait(dice.choices((0, 1, 3, 30), (60, 25, 10, 3))[0])
        # Quitting would end the walk, so it is called off.
        game.app.console.halted = False
        if game.state is State.QUIT:
            game.parts.machine.request(State.MAIN_MENU)

    def key(self):
        dice = self.dice
        key = dice.choice(USEFUL_KEYS if dice.random() < 0.8 else [*KEY_NAMES, *["grave"] * 8])
        pad = dice.randrange(5) if is_pad_key(key) else None
        odd = [dice.random() < 0.05 for _ in range(3)]
        self.game.send(KeyDown(key, pad, *odd, key), *[KeyUp(key, pad)] * (dice.random() < 0.9))

    def point(self):
        width, height = self.game.parts.viewport.pixels
        self.game.send(Pointer(self.dice.uniform(-0.1, 1.1) * width, self.dice.uniform(-0.1, 1.1) * height))

    def other_event(self):
        dice = self.dice
        sticks = Sticks(*((dice.uniform(-0.7, 0.7), dice.uniform(-0.7, 0.7)) for _ in range(2)))
        events = [
            Text(dice.choice("aé玩 \"';\t🙂")),
            SticksMoved(dice.randrange(5), sticks),
            Focus(dice.random() < 0.8),
        ]
        self.game.send(dice.choices(events, (10, 10, 1))[0])

    def line(self):
        dice, console = self.dice, self.game.app.console
        entry = dice.choice([entry for entry in console.names if entry.name not in ("screenshot", "exportvideo")])
        words = [entry.name]
        for position in range(dice.choice((0, 1, 1, 2))):
            choices = list(entry.choices(position)) if isinstance(entry, Command) and dice.random() < 0.7 else []
            words.append(dice.choice(choices or WORDS))
        console.execute(" ".join(words))

    def shortcut(self):
        session = self.game.parts.session
        if session.run_in_play and session.run_in_play.header.mode == "quest" and not session.is_guest:
            session.apply(EndRun(won=self.dice.random() < 0.7))
        elif (names := self.game.parts.replay_list.names()) and self.dice.random() < 0.2:
            self.game.app.console.execute(f"watch {names[0]}")
        else:
            self.game.app.console.execute(self.dice.choice([*SHORTCUTS, "play quest 5.10"]))

    def menu(self):
        """Those that it has not seen come first."""
        unseen = [state for state in MENUS if state not in self.visited]
        self.game.parts.machine.request(self.dice.choice(unseen or MENUS))
        self.game.wait(60)

    def use_the_editor(self):
        """It aims at the controls that were drawn last, of which chance alone would hit few."""
        game, dice = self.game, self.dice
        gui, scale = game.app.screen.editor.gui, game.parts.viewport.scale
        if (chance := dice.random()) < 0.6 and (zones := [each for each in gui.zones if each.name not in LEAVING]):
            rect, key = dice.choice(zones).rect, dice.choices(("mouse1", "mouse2", "mwheelup"), (8, 1, 1))[0]
            x, y = rect.x + rect.width * dice.random(), rect.y + rect.height * dice.random()
            dragged = [Pointer((x + dice.uniform(-90, 90)) * scale, (y + dice.uniform(-40, 40)) * scale)]
            game.send(Pointer(x * scale, y * scale), KeyDown(key), *dragged * (dice.random() < 0.3), KeyUp(key))
        elif chance < 0.75:
            game.type(dice.choice([*WORDS, "玩"]))
        elif chance < 0.85:
            game.tap(dice.choice("zzydnacv"), ctrl=True)
        else:
            game.tap(dice.choice([*EDITOR_KEYS, *["escape"] * 4 * bool(gui.popup)]), shift=dice.random() < 0.2)
        game.wait(dice.choices((0, 1, 20), (60, 30, 5))[0])

    def find_the_way_out(self):
        """With Esc and the pause menu alone, any state must lead to the main menu."""
        game = self.game
        game.app.console.execute("stop")
        game.app.dropdown.is_open = False
        for _ in range(16):
            game.settle()
            if game.state is State.PAUSE:
                game.click([each for each in game.app.screen.menu.widgets if isinstance(each, Button)][-1].label)
            elif game.state is State.MAIN_MENU or not game.app.running:
                return
            else:
                game.tap("escape")
        raise AssertionError(f"No way out of {game.state!r}")

    def run(self, inputs, every_so_often=lambda: None):
        for count in range(1, inputs + 1):
            self.act()
            if count % 20 == 0:
                every_so_often()
                assert [error for error in self.game.errors if "Internal error" in error or "failed in" in error] == []
                self.game.lines.clear()
            if count % 500 == 0:
                self.find_the_way_out()
