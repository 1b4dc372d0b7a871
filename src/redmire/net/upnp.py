"""Asks the home's router to forward a UDP port, by UPnP. The lease is short, so a crash leaves nothing for long."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from redmire.net.errors import BehindAnotherRouter, NetError
from redmire.net.lan_thread import LanThread
from redmire.net.wire import Address
from redmire.translation import translatable

if TYPE_CHECKING:
    from async_upnp_client.client import UpnpService
    from async_upnp_client.const import HttpRequest

LEASE_SECONDS = 600
_RENEWALS_A_LEASE, _SEARCHES, _SEARCH_SECONDS, _REQUEST_SECONDS, _PORTS_TRIED = 4, 3, 0.8, 3, 8
_GATEWAY = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"  # Later versions answer to this too.
_CONNECTIONS = (":WANIPConnection:", ":WANPPPConnection:")
_PORT_TAKEN, _ONLY_FOR_GOOD = 718, 725  # These are UPnP's error codes.

logging.getLogger("async_upnp_client").addHandler(logging.NullHandler())


class UpnpForwarding(LanThread):
    def __init__(self, address: Address, after: LanThread | None = None, lease: int = LEASE_SECONDS) -> None:
        """`after` is an earlier forwarding, which must not remove this one's port."""
        self._address, self._after, self._lease = address, after, lease
        self._held: tuple[UpnpService, int] | None = None
        self.outcome: Address | NetError | None = None
        super().__init__()

    def _work(self) -> None:
        if self._after:
            self._after.finish()
        # Whatever a device's answer does to the library, it costs only the forwarding.
        while not self._closed.is_set():
            try:
                self.outcome = asyncio.run(self._renew())
            except NetError as error:
                self.outcome = error
            except Exception:
                self.outcome = NetError(translatable("the router's answer by UPnP could not be used"))
            self._closed.wait(self._lease / _RENEWALS_A_LEASE)
        if self._held:
            with suppress(Exception):
                asyncio.run(_remove(*self._held))

    async def _renew(self) -> Address:
        if self._held:
            with suppress(Exception):  # After a restart, the router may answer at another URL.
                return await self._forward(self._held[0])
        refusal = NetError(translatable("the router forwards no ports by UPnP"))
        for service in await _connections_at(await self._find_the_router()):
            try:
                return await self._forward(service)
            except NetError as error:
                refusal = error
        raise refusal

    async def _find_the_router(self) -> str:
        from async_upnp_client.search import SsdpSearchListener

        locations: list[str] = []

        def hear(location: str, sender: str) -> None:
            # An answer may point only at its own sender, and that must be at home.
            if urlsplit(location).hostname == sender and Address(sender, 0).is_private:
                locations.append(location)

        search = SsdpSearchListener(
            callback=lambda headers: hear(headers.get("location", ""), headers["_remote_addr"][0]),
            source=(self._address.host, 0),
            search_target=_GATEWAY,
            timeout=1,
        )
        await search.async_start()
        try:
            for poll in range(_SEARCHES * 20):
                if locations or self._closed.is_set():
                    break
                if poll % 20 == 0:
                    search.async_search()
                await asyncio.sleep(_SEARCH_SECONDS / 20)
        finally:
            search.async_stop()
        if not locations:
            raise NetError(translatable("no router answers by UPnP"))
        return locations[0]

    async def _forward(self, service: UpnpService) -> Address:
        from async_upnp_client.exceptions import UpnpActionError

        answer = await service.action("GetExternalIPAddress").async_call()
        public = Address(answer.get("NewExternalIPAddress") or "", self._held[1] if self._held else self._address.port)
        if not (public.ip and public.is_callable):
            raise NetError(translatable("the router is not connected to the internet"))
        if public.is_private:
            raise BehindAnotherRouter(translatable("the router is behind another router, or the provider's NAT"))
        lease = self._lease
        for _ in range(_PORTS_TRIED):
            try:
                await service.action("AddPortMapping").async_call(
                    NewRemoteHost="",
                    NewExternalPort=public.port,
                    NewProtocol="UDP",
                    NewInternalPort=self._address.port,
                    NewInternalClient=self._address.host,
                    NewEnabled=True,
                    NewPortMappingDescription="Redmire",
                    NewLeaseDuration=lease,
                )
            except UpnpActionError as error:
                if error.error_code == _ONLY_FOR_GOOD and lease:
                    lease = 0
                elif error.error_code == _PORT_TAKEN:
                    public = public._replace(port=public.port % 65535 + 1)
                else:
                    break
            else:
                self._held = service, public.port
                return public
        raise NetError(translatable("the router refuses to forward the port"))


async def _connections_at(location: str) -> list[UpnpService]:
    from async_upnp_client.aiohttp import AiohttpRequester
    from async_upnp_client.client_factory import UpnpFactory

    def at_the_router(request: HttpRequest) -> HttpRequest:
        if urlsplit(request.url).hostname != urlsplit(location).hostname:
            raise ValueError("a router's description points at another machine")
        return request

    factory = UpnpFactory(
        AiohttpRequester(_REQUEST_SECONDS),
        non_strict=True,
        on_pre_receive_service_spec=at_the_router,
        on_pre_call_action=lambda _action, _arguments, request: at_the_router(request),
    )
    device = await factory.async_create_device(location)
    return [each for each in device.all_services if any(kind in each.service_type for kind in _CONNECTIONS)]


async def _remove(service: UpnpService, port: int) -> None:
    await service.action("DeletePortMapping").async_call(NewRemoteHost="", NewExternalPort=port, NewProtocol="UDP")
