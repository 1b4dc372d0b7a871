"""The host's mods for its guests: it sends what they show and ask, and hands them the guests' answers and presses."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass, field

from redmire.mods.api.actions import Action, RemoteButton, press, set_remote
from redmire.mods.api.dialog import Dialog
from redmire.mods.dialogs import MOST_WAITING
from redmire.net import limits
from redmire.net.link import Link
from redmire.net.messages import News
from redmire.net.mod_messages import (
    ActionOffer,
    ArtRequest,
    DrawingReceipt,
    ModAnswer,
    ModButton,
    ModDrawing,
    ModLine,
    ModOffers,
    ModQuestion,
    ModSound,
    OfferedOption,
    ToMods,
)
from redmire.net.token_bucket import TokenBucket
from redmire.online.context import OnlineContext
from redmire.online.hosted_run import HostedRun
from redmire.online.mod_art import OfferedArt
from redmire.online.mod_data import pack_drawing, showable, travel_name
from redmire.online.roster import Peer, Roster

_NOTHING_DRAWN = pack_drawing([])


@dataclass(eq=False)
class _Viewer:
    """What has passed over one connection. A guest who calls again has a new one, and so is told everything anew."""

    link: Link
    offers: ModOffers | None = None
    question: ModQuestion | None = None
    drawing: bytes = b""
    drawings_sent: int = 0
    drawings_received: int = 0
    buttons: dict[tuple[str, int], ModButton] = field(default_factory=dict)
    # Only the latest requests matter, since a guest asks anew whenever the offers change.
    art_requests: deque[ArtRequest] = field(default_factory=lambda: deque(maxlen=2 * limits.ART_PIECES_UNDER_WAY))
    art_pieces: TokenBucket = field(
        default_factory=lambda: TokenBucket(limits.ART_PIECES_A_SECOND, limits.ART_PIECES_UNDER_WAY)
    )


class HostedMods:
    def __init__(self, context: OnlineContext, roster: Roster) -> None:
        self._context, self._mods, self._roster = context, context.mods, roster
        self._art = OfferedArt(context)
        self._viewers: dict[Peer, _Viewer] = {}
        self._dialog: Dialog | None = None
        self._number = 0  # This counts the dialogs, so that a late answer is not taken for the next one's.
        self._drawing, self._next_drawing = _NOTHING_DRAWN, 0.0
        self._lines, self._sounds = (
            TokenBucket(limits.MOD_NOTICES_A_SECOND, limits.MOD_NOTICE_BURST) for _ in range(2)
        )

    def hear(self, peer: Peer, message: ToMods, run: HostedRun | None) -> None:
        """What is for another's player is ignored, since a seat may have changed hands a moment ago."""
        viewer, own = self._viewer(peer), run.players_of(peer) if run and not run.ended else ()
        dialog = self._mods.dialogs.oldest
        match message:
            case ModAnswer(self._number, option) if dialog and dialog is self._dialog and dialog.player in own:
                if option is None or (option < len(dialog.options) and dialog.options[option].enabled):
                    self._mods.dialogs.answer(option)
            case ModButton(name, player) if player in own and (offered := self._actions().get(name)):
                viewer.buttons[name, player] = message
                if message.pressed:
                    press(offered[1], player)
            case DrawingReceipt(number):
                viewer.drawings_received = number
            case ArtRequest():
                viewer.art_requests.append(message)

    def before_ticks(self, run: HostedRun | None) -> None:
        run = run if run and not run.ended else None
        for name, (_, action) in self._actions().items():
            buttons = {
                player: RemoteButton(button.held and not peer.is_away, showable(button.key))
                for peer, viewer in self._viewers.items()
                for player in (run.players_of(peer) if run else ())
                if (button := viewer.buttons.get((name, player)))
            }
            set_remote(action, buttons)
        if run:
            self._wait_for_the_chooser(run)

    def send(self, run: HostedRun | None, now: float) -> None:
        """Call it before the group is sent, which says whom everyone waits for."""
        run = run if run and not run.ended else None
        if run:
            self._wait_for_the_chooser(run)
        self._viewers = {peer: self._viewer(peer) for peer in self._roster if peer.link}
        notices = self._notices(now)
        if not self._viewers:
            return
        if is_due := now >= self._next_drawing:
            self._drawing = pack_drawing(self._mods.draw_calls()) if run else _NOTHING_DRAWN
            pause = max(1 / limits.DRAWINGS_A_SECOND, len(self._drawing) / limits.DRAWING_BYTES_A_SECOND)
            self._next_drawing = now + pause
        offers = ModOffers(self._action_offers() if run else (), self._art.offers())
        for peer, viewer in self._viewers.items():
            if viewer.link.is_silent():
                continue
            if offers != viewer.offers:
                peer.send(offers)
                viewer.offers = offers
            if (question := self._question_for(peer, run)) != viewer.question:
                peer.send(question)
                viewer.question = question
            if is_due:
                self._send_drawing(peer, viewer)
            for notice in notices:
                peer.send(notice)
            while viewer.art_requests and viewer.art_pieces.take(now):
                if piece := self._art.piece(viewer.art_requests.popleft()):
                    peer.send(piece)

    def _viewer(self, peer: Peer) -> _Viewer:
        assert peer.link
        if peer not in self._viewers or self._viewers[peer].link is not peer.link:
            self._viewers[peer] = _Viewer(peer.link)
        return self._viewers[peer]

    def _wait_for_the_chooser(self, run: HostedRun) -> None:
        """Close the dialogs of players who are gone. A mod that asks them again and again does not stop the world."""
        dialogs, run.choosing = self._mods.dialogs, None
        for _ in range(MOST_WAITING):
            if (dialog := dialogs.oldest) is None:
                return
            chooser = next((peer for peer in self._roster if dialog.player in run.players_of(peer)), None)
            if chooser and not (chooser.link and chooser.link.is_silent(limits.CHOOSER_SILENT_SECONDS)):
                self._number += dialog is not self._dialog
                self._dialog, run.choosing = dialog, News("choosing", chooser.name)
                return
            if run.is_waiting:
                return  # The world stands still anyway, so the choice is kept for whoever comes back.
            dialogs.answer(None)

    def _question_for(self, peer: Peer, run: HostedRun | None) -> ModQuestion:
        dialog = self._dialog
        if not (run and run.choosing and dialog and dialog.player in run.players_of(peer)):
            return ModQuestion()
        options = tuple(
            OfferedOption(
                label=showable(option.label),
                description=showable(option.description),
                note=showable(option.note),
                icon=showable(option.icon or ""),
                enabled=bool(option.enabled),
            )
            for option in dialog.options
        )
        title, text, tick = showable(dialog.title), showable(dialog.text), run.live.track.run.ticks
        return ModQuestion(self._number, run.epoch, tick, int(dialog.player), title, text, options)

    def _actions(self) -> dict[str, tuple[str, Action]]:
        """Return the actions with their mods, by the name under which they travel."""
        actions = [(mod.found.id, action) for mod in self._mods.active() for action in mod.actions]
        return {travel_name(each[1]): each for each in actions[: limits.MOST_MOD_ACTIONS]}

    def _action_offers(self) -> tuple[ActionOffer, ...]:
        return tuple(
            ActionOffer(
                showable(mod),
                name,
                showable(str(action.label)),
                tuple(map(showable, action.default_keys[: limits.MOST_ACTION_KEYS])),
            )
            for name, (mod, action) in self._actions().items()
        )

    def _send_drawing(self, peer: Peer, viewer: _Viewer) -> None:
        """A guest on a slow line skips drawings, so that they do not queue up before its ticks."""
        under_way = viewer.drawings_sent - viewer.drawings_received
        if self._drawing != viewer.drawing and under_way < limits.MOST_DRAWINGS_UNDER_WAY:
            viewer.drawing = self._drawing
            viewer.drawings_sent += 1
            peer.send(ModDrawing(viewer.drawings_sent, self._drawing))

    def _notices(self, now: float) -> list[ModLine | ModSound]:
        output = self._mods.output
        notices: list[ModLine | ModSound] = [ModLine(showable(line)) for line in output.lines if self._lines.take(now)]
        notices += [
            ModSound(showable(sound), _within(volume, 0), _within(pan, -1))
            for sound, volume, pan in output.sounds
            if self._sounds.take(now)
        ]
        output.lines.clear()
        output.sounds.clear()
        return notices


def _within(value: float, least: float) -> float:
    return 0.0 if math.isnan(value) else float(min(max(value, least), 1))
