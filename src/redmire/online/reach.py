"""Who can reach the host's lobby: its addresses, the router's forwarding and its place in the LAN's list."""

import ipaddress

from redmire.game.settings import Settings
from redmire.net.errors import BehindAnotherRouter
from redmire.net.lan import Announcement, Forwarding, Lan, LanListing
from redmire.net.link import Link
from redmire.net.ports import Ports
from redmire.net.wire import Address
from redmire.translation import joined, message_of, translatable


class Reach:
    def __init__(self, lan: Lan | None, ports: Ports, settings: Settings) -> None:
        self._lan, self._ports, self._settings = None if ports.is_loopback else lan, ports, settings
        self._forwarding: Forwarding | None = None
        self._forwarded: Address | None = None
        self._announcement: Announcement | None = None
        self._leaves_the_router_alone = ports.is_on_one_address or ports.named is not None
        # While a hub brings guests from anywhere, this says so, and the router is not asked.
        self.through_a_hub = ""

    @property
    def addresses(self) -> tuple[Address, ...]:
        """Those for the invite. The public one comes early, so that it is never left out."""
        own, outcome = self._ports.addresses, self._forwarding and self._forwarding.outcome
        public = outcome if isinstance(outcome, Address) else None
        return tuple(dict.fromkeys(filter(None, [self._ports.named, *own[:1], public, *own[1:]])))

    @property
    def is_worldwide(self) -> bool:
        return bool(self.through_a_hub) or any(not each.is_private for each in self.addresses if ":" not in each.host)

    @property
    def text(self) -> str:
        """Who can reach the lobby, and what to try if that is not everyone."""
        named, own, outcome = self._ports.named, self._ports.addresses, self._forwarding and self._forwarding.outcome
        if self.through_a_hub:
            return self.through_a_hub
        if isinstance(outcome, Address):
            return translatable(
                "Anyone with the invite can reach this lobby. The router forwards {address} to it.", address=outcome
            )
        if named and not named.is_loopback:
            return translatable(
                "Anyone with the invite can reach this lobby, if {address} leads to this machine's UDP port {port}.",
                address=named,
                port=self._ports.port,
            )
        if all(each.is_loopback for each in own):
            return translatable("Only this machine can reach this lobby.")
        if self.is_worldwide:
            return translatable("Anyone with the invite can reach this lobby, if this machine's firewall lets them.")
        if self._ports.is_on_one_address:
            return translatable("Only those who can call {address} can reach this lobby.", address=own[0])
        if self._forwarding and outcome is None:
            return translatable("This LAN can reach this lobby. Asking the router to let others in…")
        cause = message_of(outcome) if outcome else translatable("UPnP is turned off")
        sentences = [translatable("Only this LAN and your VPNs can reach this lobby: {cause}.", cause=cause)]
        if any(not each.is_private for each in own):
            sentences.append(translatable("IPv6 may get through too."))
        if isinstance(outcome, BehindAnotherRouter):
            sentences.append(translatable("For other friends, use a hub, or let one of them host."))
        else:
            advice = translatable(
                "For other friends, use a hub, turn on UPnP, or forward UDP port {port} and name your public address.",
                port=self._ports.port,
            )
            sentences.append(advice)
        return joined(" ", sentences)

    def update(self, listing: LanListing, now: float) -> None:
        self._ports.update(now)
        if self._lan:
            own = tuple(self._ports.addresses)
            best = next((each for each in own if ":" not in each.host and not each.is_loopback), None)
            self._keep_forwarded(self._lan, best)
            is_listed = best and self._settings.announce.on
            self._keep_announced(self._lan, listing._replace(addresses=own) if is_listed else None)

    def is_listed_for(self, link: Link) -> bool:
        """Whether the caller is on a LAN where this lobby is announced."""
        caller = link.first_sender
        if not (self._announcement and link.wire.kind == "direct" and isinstance(caller, Address) and caller.ip):
            return False
        subnet = ipaddress.ip_network((caller.ip, 24 if caller.ip.version == 4 else 64), strict=False)
        return caller.is_private or any(each.ip and each.ip in subnet for each in self._ports.addresses)

    def close(self) -> None:
        for service in (self._forwarding, self._announcement):
            if service:
                service.close()

    def _keep_forwarded(self, lan: Lan, best: Address | None) -> None:
        may_ask = self._settings.upnp.on and not (self._leaves_the_router_alone or self.through_a_hub)
        wanted = best if may_ask and best and best.is_private else None
        if wanted != self._forwarded:
            if self._forwarding:
                self._forwarding.close()
            self._forwarding, self._forwarded = lan.forward(wanted) if wanted else None, wanted

    def _keep_announced(self, lan: Lan, listing: LanListing | None) -> None:
        if self._announcement and (listing is None or listing.addresses != self._announcement.listing.addresses):
            self._announcement.close()
            self._announcement = None
        if listing:
            self._announcement = self._announcement or lan.announce(listing)
            self._announcement.listing = listing
