"""Drives the editor in a window. Its controls exist once they are drawn, so each step here draws first."""

from driving import Windowed

from redmire.platform.events import KeyDown, KeyUp, Pointer

QUEST = """
[chapters.6]
name = "Mine"
description = "A chapter."
ground = "meadow"

[quests."6.1"]
name = "First"
description = "A quest."
waves = [{ at = 1, creature = "zombie", count = 5 }]
"""


class Editing(Windowed):
    def open(self, content=QUEST, entry=None, name="mine"):
        """Write a map, and open it at an entry."""
        folder = self.home / "mods" / name
        folder.mkdir(parents=True)
        (folder / "mod.toml").write_text(f'name = "{name}"\napi = 1\n', "utf-8")
        (folder / "content.toml").write_text(content, "utf-8")
        self.run(f"edit {name}")
        self.settle()
        if entry:
            self.editor.go_to(entry)
        self.draw()
        return folder

    @property
    def editor(self):
        return self.app.screen.editor

    @property
    def document(self):
        return self.parts.workshop.document

    @property
    def page(self):
        return self.app.screen.page

    def draw(self):
        self.loop.display.present()

    def move_to(self, x, y):
        """Move the mouse to a point in the canvas's units."""
        scale = self.parts.viewport.scale
        self.send(Pointer(x * scale, y * scale))

    def rect_of(self, name):
        """A button's name is its label or else its symbol, and a field's is its place."""
        self.draw()
        return next(zone.rect for zone in reversed(self.editor.gui.zones) if zone.name == name)

    def press(self, name, key="mouse1"):
        rect = self.rect_of(name)
        self.move_to(rect.center_x, rect.center_y)
        self.tap(key)
        self.draw()

    def drag(self, start, *points, key="mouse1"):
        self.draw()
        self.move_to(*start)
        self.send(KeyDown(key))
        for point in points:
            self.move_to(*point)
        self.send(KeyUp(key))
        self.draw()
