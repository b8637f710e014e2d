"""Answering to a `.local` name on the home network, so that one link outlives the laptop's address."""

import asyncio
from contextlib import ExitStack
from ipaddress import ip_address

from homegame.server.addresses import Site
from homegame.server.refusals import log

LOOK_SECONDS = 2.0
_WEB = "_http._tcp.local."


class Beacon:
    """Keeps `site.name` true: it is the club's name while that is announced, and else None."""

    def __init__(self, site: Site, label: str, listening_on: str) -> None:
        self._site = site
        self._label = label
        self._silent = ip_address(listening_on).is_loopback
        self._at: str | None = None
        self._announcement = ExitStack()
        self._expect(self._address())

    async def shine(self) -> None:
        """Until cancelled, follow the site from address to address."""
        work: asyncio.Future[None] | None = None
        try:
            while True:
                if (address := self._address()) != self._at:
                    work = asyncio.ensure_future(asyncio.to_thread(self._announce, address))
                    await asyncio.shield(work)
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            if work:
                await work
                await asyncio.to_thread(self._announcement.close)

    def _address(self) -> str | None:
        return None if self._silent else self._site.home_address

    def _expect(self, address: str | None) -> None:
        self._site.name = address and f"{self._label}.local"

    def _announce(self, address: str | None) -> None:
        """It waits for the network. In a thread, zeroconf also keeps its work off the server's loop."""
        import zeroconf

        self._announcement.close()
        self._at = address
        self._expect(address)
        if address is None:
            return
        service = zeroconf.ServiceInfo(
            _WEB,
            f"{self._label}.{_WEB}",
            port=self._site.port,
            parsed_addresses=[address],
            server=f"{self._label}.local.",
        )
        try:
            responder = zeroconf.Zeroconf(interfaces=[address], ip_version=zeroconf.IPVersion.V4Only)
            self._announcement.callback(responder.close)
            responder.register_service(service)
        except (OSError, RuntimeError, zeroconf.Error) as error:
            self._announcement.close()
            self._expect(None)
            log.warning(
                "The name %s.local cannot be used on this network (%s). The link with numbers still works.",
                self._label,
                str(error) or "another computer has it",
            )
