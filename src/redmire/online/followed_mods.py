"""The host's mods as a guest has them: their dialogs, drawing, lines and sounds. None of their code is here."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from redmire.mods.api.dialog import Dialog, Option
from redmire.mods.drawing import DrawCall
from redmire.net.limits import DRAWINGS_A_RECEIPT, MAX_MOD_TEXT, MOD_NOTICE_BURST, MOD_NOTICES_A_SECOND
from redmire.net.messages import FromGuest
from redmire.net.mod_messages import (
    ArtPiece,
    DrawingReceipt,
    FromMods,
    ModAnswer,
    ModDrawing,
    ModLine,
    ModOffers,
    ModQuestion,
    ModSound,
)
from redmire.net.token_bucket import TokenBucket
from redmire.online.context import OnlineContext
from redmire.online.followed_run import FollowedRun
from redmire.online.mod_art import FetchedArt
from redmire.online.mod_buttons import GuestButtons
from redmire.online.mod_data import asset_named, showable, unpack_drawing
from redmire.resources.plain_text import plain


class FollowedMods:
    def __init__(self, context: OnlineContext, request: Callable[[FromGuest], None]) -> None:
        self._context, self._mods, self._request = context, context.mods, request
        self.art = FetchedArt(context, request)
        self._buttons = GuestButtons(context.mods, request)
        self._question = ModQuestion()
        self._is_answered = False
        self._picked_at: int | None = None  # The last answer was an option, of a dialog that opened at this tick.
        self._calls: list[DrawCall] = []
        self._shown: list[DrawCall] | None = None
        self._texture = lru_cache(maxsize=1024)(self._find_texture)
        self._notices = TokenBucket(2 * MOD_NOTICES_A_SECOND, 2 * MOD_NOTICE_BURST)
        context.library.on_assets_changed.append(self._look_again)

    def hear(self, message: FromMods) -> None:
        match message:
            case ModOffers(actions, art):
                self._buttons.take(actions)
                self.art.take_offers(art)
            case ModQuestion():
                self._question, self._is_answered = message, False
                self._mods.dialogs.withdraw(self)
            case ModDrawing(number, calls):
                self._calls, self._shown = unpack_drawing(calls), None
                if number % DRAWINGS_A_RECEIPT == 0:
                    self._request(DrawingReceipt(number))
            case ModLine(text) if self._notices.take(self._context.clock()):
                # The mark keeps the host's words from passing for this game's own output.
                self._context.chat.log.print(f"[host's mod] {plain(text, MAX_MOD_TEXT)}")
            case ModSound(sound, volume, pan) if self._notices.take(self._context.clock()):
                if name := asset_named(sound):
                    self._mods.access.audio.play(name, volume, pan)
            case ArtPiece():
                self.art.take_piece(message)

    def step(self, run: FollowedRun | None) -> None:
        self.art.step(run)
        self._buttons.step(in_a_run=run is not None)
        if self._shown is None:
            self._shown = list(filter(None, map(self._drawable, self._calls)))
        self._mods.hosts_drawing = self._shown if run else []
        question = self._question
        is_due = run and question.options and question.epoch == run.epoch and run.live.track.run.ticks >= question.tick
        # A resync takes the dialog off the screen, so it is opened whenever it is missing.
        if is_due and not self._is_answered and not self._mods.dialogs.has_asked(self):
            if self._context.settings.bot.on and self._picked_at == question.tick:
                self._answer(None)  # As it does offline, the autopilot closes what its pick has opened.
            else:
                self._open(self._answer)

    def close(self) -> None:
        self._context.library.on_assets_changed.remove(self._look_again)
        self._buttons.step(in_a_run=False)
        self._mods.dialogs.withdraw(self)
        self._mods.hosts_drawing = []

    def _open(self, answer: Callable[[int | None], None]) -> None:
        question = self._question
        options = tuple(
            Option(
                label=showable(each.label),
                description=showable(each.description),
                note=showable(each.note),
                icon=self._texture(each.icon) or None,
                enabled=each.enabled,
            )
            for each in question.options
        )
        dialog = Dialog(showable(question.title), showable(question.text), options, question.player, answer)
        self._mods.dialogs.ask(self, dialog)

    def _answer(self, option: int | None) -> None:
        if not self._is_answered:
            self._request(ModAnswer(self._question.number, option))
            self._is_answered, self._picked_at = True, None if option is None else self._question.tick
        if not self._context.settings.bot.on:
            self._open(self._answer)  # It stays until the host replies, so that a shop does not blink at each purchase.

    def _drawable(self, call: DrawCall) -> DrawCall | None:
        if call.shape != "sprite":
            return call
        return replace(call, text=name) if (name := self._texture(call.text)) else None

    def _find_texture(self, name: str) -> str:
        """Return "" for a picture that is not here, or not yet."""
        name = asset_named(name)
        return name if name and self._context.library.has_texture(name) else ""

    def _look_again(self) -> None:
        self._texture.cache_clear()
        self._shown = None
        self._mods.dialogs.withdraw(self)
