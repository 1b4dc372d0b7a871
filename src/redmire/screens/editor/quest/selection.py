"""What the parts of a quest's page share: the waves, which of them are selected, and the edits to those."""

import tomllib
from collections.abc import Callable, Hashable, Iterable, Sequence

import msgspec
from msgspec.structs import replace

from redmire.content.mechanisms import Wave
from redmire.content.schema import QuestPrompt
from redmire.editor.document import plain
from redmire.editor.toml_edits import EditError, TomlText
from redmire.editor.wave_list import LATEST, WaveList, starting_at, with_more
from redmire.screens.editor.context import EditorContext
from redmire.translation import N_, _, ngettext, translatable

_FIRST_WAVE = Wave(creature="zombie", count=10, over=4)
_GAP_AFTER_A_COPY = 1


class WaveSelection:
    """A drag changes only the `draft`, and the document once it is over, since a long quest is slow to write."""

    def __init__(self, editor: EditorContext, quest_id: str) -> None:
        self._editor, self.quest_id = editor, quest_id
        self.place = ("quests", quest_id)
        self.list = WaveList(editor.document, quest_id)
        self.draft: dict[int, Wave] = {}
        self.prompt: int | None = None  # Either a prompt is selected, or waves are.
        self._positions: set[int] = set()
        self._model = _FIRST_WAVE  # A new wave is like the one that was selected last.

    @property
    def moment(self) -> float:
        return self._editor.workshop.moments.get(self.quest_id, 0.0)

    @moment.setter
    def moment(self, seconds: float) -> None:
        self._editor.workshop.moments[self.quest_id] = min(max(round(seconds, 2), 0), LATEST)

    @property
    def positions(self) -> set[int]:
        return self._positions

    @property
    def only(self) -> int | None:
        """The selected wave's position, if there is just one."""
        return next(iter(self._positions)) if len(self._positions) == 1 else None

    @property
    def waves(self) -> list[Wave]:
        """The selected waves, in the file's order."""
        return [self.wave(position) for position in sorted(self._positions)]

    @property
    def prompts(self) -> dict[int, QuestPrompt]:
        """Those with a mistake are left out."""
        tables, found = self._editor.document.value((*self.place, "prompts")), {}
        for position, table in enumerate(tables if isinstance(tables, list) else ()):
            try:
                found[position] = msgspec.convert(table, QuestPrompt)
            except msgspec.ValidationError:
                continue
        return found

    def wave(self, position: int) -> Wave:
        return self.draft.get(position) or self.list.waves[position]

    def select(self, positions: Iterable[int]) -> None:
        if self.only is not None and self.only < len(self.list.waves):
            self._model = self.wave(self.only)
        self._positions, self.prompt = set(positions), None

    def select_prompt(self, position: int) -> None:
        self.select(())
        self.prompt = position

    def drop_what_is_gone(self) -> None:
        """Undoing, or a change outside, may have taken selected things away."""
        count = len(self.list.waves)
        self._positions = {position for position in self._positions if position < count}
        self.draft = {position: wave for position, wave in self.draft.items() if position < count}
        if self.prompt is not None and self._editor.document.value((*self.place, "prompts", self.prompt)) is None:
            self.prompt = None

    def select_next(self, direction: int) -> None:
        """Go on from the selection, or else from the playhead."""
        order = sorted((wave.at, position) for position, wave in enumerate(self.list.waves))
        selected = [each for each in order if each[1] in self._positions] or [(self.moment, -1)]
        ahead = [each for each in order[::direction] if (each > selected[-1] if direction > 0 else each < selected[0])]
        if ahead:
            self.select([ahead[0][1]])

    def commit(self, label: str) -> None:
        draft, self.draft = self.draft, {}
        self.list.change(label, draft)

    def change_each(self, label: str, change: Callable[[Wave], Wave], gesture: Hashable) -> None:
        changed = {position: change(self.wave(position)) for position in self._positions}
        self.list.change(label, changed, (gesture, frozenset(changed)))

    def change_count(self, notches: int) -> None:
        self.change_each(N_("Change a wave's count"), lambda wave: with_more(wave, notches), "count")

    def shifted(self, seconds: float) -> dict[int, Wave]:
        """Return the selected waves as the document has them, moved together as far as the timeline lets them."""
        waves = [self.list.waves[position] for position in self._positions]
        start = max(0.0, min(wave.at for wave in waves) + seconds)
        return dict(zip(self._positions, starting_at(waves, start), strict=True))

    def nudge(self, seconds: float) -> None:
        self.list.change(N_("Move waves"), self.shifted(seconds), ("nudge", frozenset(self._positions)))

    def add(self, time: float) -> None:
        self.select(self._positions)
        creatures = self._editor.document.content.creatures
        creature = self._model.creature if self._model.creature in creatures else next(iter(creatures))
        self.select(self.list.add(N_("Add a wave"), [replace(self._model, at=time, creature=creature)]))

    def add_prompt(self, time: float) -> None:
        document = self._editor.document
        with document.change(N_("Add a prompt")):
            self.select_prompt(document.append((*self.place, "prompts"), {"at": time, "text": _("Here they come.")}))
        self._editor.gui.to_activate = (*self.place, "prompts", self.prompt, "text")

    def duplicate(self) -> None:
        """The copies follow the selected waves."""
        if waves := self.waves:
            end = max(wave.at + wave.over for wave in waves)
            self.select(self.list.add(N_("Duplicate waves"), starting_at(waves, end + _GAP_AFTER_A_COPY)))

    def delete(self) -> None:
        if self.prompt is not None:
            with self._editor.document.change(N_("Delete a prompt")):
                self._editor.document.remove((*self.place, "prompts", self.prompt))
        elif self._positions:
            self.list.remove(self._positions)
        self._positions, self.prompt = set(), None

    def copy(self) -> None:
        """The clipboard gets them as a file has them, so they can also be pasted into one."""
        if (waves := self.waves) and self._editor.desktop.copy:
            self._editor.desktop.copy(TomlText("").with_value(("waves",), plain(waves)).text)
            count = len(waves)
            self._editor.say(
                ngettext("{count} wave is copied.", "{count} waves are copied.", count).format(count=count)
            )

    def paste(self) -> None:
        self.select(
            self.list.add(N_("Paste waves"), starting_at(_waves_in(self._editor.desktop.clipboard()), self.moment))
        )


def _waves_in(text: str) -> Sequence[Wave]:
    try:
        waves = msgspec.convert(tomllib.loads(text).get("waves"), list[Wave])
    except (ValueError, msgspec.ValidationError, RecursionError):
        waves = []
    if not waves:
        raise EditError(translatable("The clipboard holds no waves. Select some and copy them first"))
    return waves
