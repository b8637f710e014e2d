"""Where the server listens, and the address that friends are given. Nothing here contacts another machine."""

import errno
import os
import re
import socket
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from homegame.errors import BadInput, HomegameError
from homegame.server.machine import adapters
from homegame.server.machine.adapters import Address

_HOME_SUFFIXES = ("", ".local", ".lan", ".home", ".home.arpa")
_AUTHORITY = re.compile(r"(?P<name>[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?")


@dataclass(kw_only=True)
class Site:
    """The server's addresses, each an origin such as `http://192.168.1.20:8000`."""

    local: str
    """For a browser on the server's own machine."""
    port: int
    public: str | None = None
    """A proxy's or a tunnel's."""
    tunnelled: bool = False
    """Whether `public` is a tunnel's that lasts only as long as this server."""
    name: str | None = None
    """The `.local` name that is announced for `home_address`."""
    on_every_network: bool = False
    """Whether it listens at any address that the machine has or may be given."""
    names: frozenset[str] = frozenset()
    """The host names that lead here."""
    networks: dict[str, str] = field(default_factory=dict)
    """Its address on each network, likeliest first, with the adapter's name."""
    reached: set[str] = field(default_factory=set)
    """The addresses at which another device has arrived."""
    _chosen_adapter: str | None = None
    _chosen: str | None = None

    @property
    def shared(self) -> str:
        """What links and QR codes hold. The host's choice goes with its adapter to a new address."""
        if self.public:
            return self.public
        if self._chosen and self._chosen in self.networks:
            return self._chosen
        chosen = [origin for origin, adapter in self.networks.items() if adapter == self._chosen_adapter]
        return next(iter(chosen or self.networks), self.local)

    @property
    def named(self) -> str | None:
        """`shared` by its name."""
        return self.name and _origin(self.name, self.port)

    @property
    def home_address(self) -> str | None:
        """The IPv4 address in `shared`, if that is how phones on the host's network come."""
        host = urlsplit(self.shared).hostname or ""
        is_ipv4 = _is_numeric(host) and ip_address(host).version == 4
        return host if is_ipv4 and not self.public and not self.private else None

    @property
    def others(self) -> tuple[str, ...]:
        """The machine's other addresses, in case `shared` is on the wrong network."""
        return tuple(origin for origin in self.networks if origin != self.shared)

    @property
    def private(self) -> bool:
        """Whether `shared` is of use on this machine alone."""
        name = urlsplit(self.shared).hostname or ""
        return ip_address(name).is_loopback if _is_numeric(name) else name == "localhost"

    def follow(self, addresses: list[Address]) -> bool:
        """Take these for the machine's addresses now. Returns whether that changed `shared`."""
        before = self.shared
        self.networks = {_origin(ip, self.port): adapter for ip, adapter in addresses}
        return self.shared != before

    def choose(self, origin: str) -> None:
        if origin not in self.networks:
            raise BadInput("This computer no longer has that address. Choose another.")
        self._chosen, self._chosen_adapter = origin, self.networks[origin]

    def note_arrival(self, at: str, peer: str) -> None:
        """A connection has come to the IP address `at`. This machine's own come from where they go to."""
        if peer != at:
            self.reached.add(_origin(at.removeprefix("::ffff:"), self.port))

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is one of ours.

        A stranger's site can point its own name at this machine, but cannot pose as a numeric address.
        """
        match = _AUTHORITY.fullmatch(host.lower())
        if match is None:
            return False
        name = match["name"].removesuffix(".")
        return name in self.names or name == self.name or _is_numeric(match["name"].strip("[]"))

    def is_own_page(self, origin: str, host: str) -> bool:
        """Whether an Origin header is that of a page served here. A tunnel may have rewritten `host`."""
        return origin.lower() in (self.shared, f"http://{host.lower()}", f"https://{host.lower()}")


def find_site(host: str, port: int, public_url: str | None = None) -> Site:
    """The addresses of a server that listens on `host` and `port`."""
    machine = socket.gethostname().lower()
    names = {"localhost", machine, *(machine.partition(".")[0] + suffix for suffix in _HOME_SUFFIXES)}
    everywhere = _is_numeric(host) and ip_address(host).is_unspecified
    if everywhere:
        host = "::1" if ":" in host else "127.0.0.1"
    public = None if public_url is None else public_origin(public_url)
    site = Site(
        local=_origin(host, port),
        port=port,
        public=public,
        on_every_network=everywhere and not public,
        names=frozenset({*names, host.lower(), urlsplit(public or "").hostname or machine}),
    )
    if site.on_every_network:
        site.follow(adapters.network_addresses())
    return site


def public_origin(url: str) -> str:
    """`--public-url` as a browser would write it in an Origin header."""
    scheme, _, rest = url.strip().lower().partition("://")
    authority = rest.removesuffix("/")
    with suppress(UnicodeError):
        authority = authority.encode("idna").decode()
    if scheme not in ("http", "https") or not _AUTHORITY.fullmatch(authority):
        raise BadInput(
            f"{url!r} will not do as the public address: give it whole and with no path, "
            "like https://poker.example.org"
        )
    return f"{scheme}://{authority.removesuffix(':443' if scheme == 'https' else ':80')}"


def listen(host: str, port: int) -> socket.socket:
    """Take the port now, so that a failure has a clear message and nothing else has been touched."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        if port and host == "0.0.0.0":
            # macOS and Windows would let us share the port with a program that has it on loopback alone,
            # and the host's own page would then go to that program.
            socket.create_server(("127.0.0.1", port)).close()
        # On POSIX this sets SO_REUSEADDR, so a restart gets its port at once. Windows needs no such thing.
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "it is already in use. Is homegame running in another window? If not, choose another"
            raise HomegameError(f"Cannot use port {port}: {cause} with --port.") from None
        if error.errno == errno.EACCES:
            cause = "the system does not allow it. Choose another, above 1023,"
            raise HomegameError(f"Cannot use port {port}: {cause} with --port.") from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown name"
        raise HomegameError(
            f"Cannot listen on {host!r} ({reason.lower()}). --host takes an address of this machine."
        ) from None


def _origin(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host.lower()
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


def _is_numeric(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
