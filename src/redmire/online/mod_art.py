"""The way of a mod's pictures and sounds to a guest, who asks for a few pieces at a time so that no tick waits."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path

from msgspec.structs import replace

from redmire.maps.shelf import Shelf
from redmire.mods.received_art import digest_of, is_kept, keep_art, pack_art
from redmire.mods.running import RunningMod
from redmire.mods.unpacking import assets_in
from redmire.net.errors import Misbehaved
from redmire.net.limits import ART_PIECE, ART_PIECES_UNDER_WAY, LARGEST_ART, MAX_NOTICE, MOST_MODS_WITH_ART
from redmire.net.messages import FromGuest
from redmire.net.mod_messages import ArtOffer, ArtPiece, ArtRequest
from redmire.online.context import OnlineContext
from redmire.online.followed_run import FollowedRun
from redmire.online.mod_data import showable
from redmire.replays.stand_ins import assets_of, with_stand_ins
from redmire.resources.errors import ResourceError
from redmire.resources.plain_text import plain
from redmire.storage.replay import ModStamp

_Packed = tuple[dict[ArtOffer, bytes], list[str]]


class OfferedArt:
    """The host's side. The files are read on the packer's thread whenever the running mods or the map change."""

    def __init__(self, context: OnlineContext) -> None:
        self._context = context
        self._sources: tuple[list[RunningMod], str] = [], ""
        self._packing: Future[_Packed] | None = None
        self._packed: dict[ArtOffer, bytes] = {}

    def offers(self) -> tuple[ArtOffer, ...]:
        mods = [mod for mod in self._context.mods.running if mod.assets]
        run = self._context.session.run_in_play
        map_key = run.header.map if run else self._sources[1]
        if (mods, map_key) != self._sources:
            self._sources, assets = (mods, map_key), {mod.found.id: mod.assets for mod in mods}
            if shelved := Shelf(self._context.home).find(map_key):
                assets = {map_key: assets_in(shelved.folder)} | assets
            self._packing = self._context.packer.submit(_pack, assets)
        if self._packing and self._packing.done():
            (self._packed, left_out), self._packing = self._packing.result(), None
            for cause in left_out:
                self._context.chat.log.warn(cause)
        return tuple(self._packed)

    def piece(self, request: ArtRequest) -> ArtPiece | None:
        packed = next((data for offer, data in self._packed.items() if offer.digest == request.digest), b"")
        data = packed[request.start : request.start + ART_PIECE]
        return ArtPiece(request.digest, request.start, data) if data else None


def _pack(assets: dict[str, list[Path]]) -> _Packed:
    packed, warnings = dict[ArtOffer, bytes](), []
    for mod, folders in assets.items():
        room = LARGEST_ART - sum(map(len, packed.values())) if len(packed) < MOST_MODS_WITH_ART else 0
        data, left_out = pack_art(folders, room)
        if data:
            packed[ArtOffer(showable(mod), digest_of(data), len(data))] = data
        if left_out:
            warnings.append(f"Guests do not get {len(left_out)} of the files of mod '{mod}', such as {left_out[0]}")
    return packed, warnings


class FetchedArt:
    """A guest's side. It fetches one mod's files after another's, and checks them on the packer's thread."""

    def __init__(self, context: OnlineContext, request: Callable[[FromGuest], None]) -> None:
        self._context, self._request = context, request
        self._offers: tuple[ArtOffer, ...] = ()
        self._wanted: list[ArtOffer] = []
        self._data, self._asked = bytearray(), 0
        self._keeping: Future[None] | None = None
        self._refused: set[str] = set()
        self._ready: dict[str, str] = {}  # This has the digest of each mod's files, once they are on the disk.

    def stamped(self, mods: Iterable[ModStamp]) -> list[ModStamp]:
        """Note in a run's mods where their art is kept, so that its replay finds it too."""
        return [replace(mod, art=self._ready.get(mod.id, "")) for mod in mods]

    def take_offers(self, offers: tuple[ArtOffer, ...]) -> None:
        if sum(offer.size for offer in offers) > LARGEST_ART:
            raise Misbehaved("more pictures and sounds than may travel")
        self._offers = offers
        self._take_stock()

    def take_piece(self, piece: ArtPiece) -> None:
        """A piece that is not the next one was asked for before the offers changed."""
        if (
            self._wanted
            and not self._keeping
            and (piece.digest, piece.start) == (self._wanted[0].digest, len(self._data))
        ):
            self._data += piece.data

    def step(self, run: FollowedRun | None) -> None:
        if self._keeping:
            self._finish(self._keeping)
        elif self._wanted:
            self._fetch(self._wanted[0])
        if run and (mods := self.stamped(run.live.mods)) != run.live.mods:
            self._show(run, mods)

    def _take_stock(self) -> None:
        kept = [offer for offer in self._offers if is_kept(self._context.store, offer.digest)]
        self._ready |= {offer.mod: offer.digest for offer in kept}
        if not self._keeping:
            wanted = [offer for offer in self._offers if offer not in kept and offer.digest not in self._refused]
            if wanted[:1] != self._wanted[:1]:
                self._data = bytearray()
            # What was asked for over an earlier connection will not come.
            self._wanted, self._asked = wanted, len(self._data)

    def _fetch(self, offer: ArtOffer) -> None:
        if len(self._data) >= offer.size:
            self._keeping = self._context.packer.submit(keep_art, self._context.store, offer.digest, bytes(self._data))
        while self._asked < min(offer.size, len(self._data) + ART_PIECES_UNDER_WAY * ART_PIECE):
            self._request(ArtRequest(offer.digest, self._asked))
            self._asked += ART_PIECE

    def _finish(self, keeping: Future[None]) -> None:
        if not keeping.done():
            return
        offer = self._wanted.pop(0)
        try:
            keeping.result()
        except ResourceError as error:
            self._refused.add(offer.digest)
            trouble = f"Stand-ins replace the pictures and sounds of the host's mod '{offer.mod}': {error}"
            self._context.chat.log.warn(plain(trouble, MAX_NOTICE))
        self._keeping, self._data = None, bytearray()
        self._take_stock()

    def _show(self, run: FollowedRun, mods: list[ModStamp]) -> None:
        context, track = self._context, run.live.track
        run.live.mods, assets = mods, assets_of(mods, context.home)
        context.mods.show_assets(assets)
        track.run.take_looks(with_stand_ins(track.tape.content, context.library.search, assets))
        context.session.announce_jump()
