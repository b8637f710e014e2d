"""Where the server listens, and the address that friends are given. Nothing here contacts another machine."""

import errno
import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from homegame.errors import BadInput, HomegameError

_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""In the order in which home routers favour them."""

_NOT_THE_WIFI = re.compile(
    r"^(br-|bridge|docker|lxc|tap|tun|utun|vir|wg|zt)|veth|virtual|vbox|vmnet|vmware|vpn|tailscale|wireguard",
    re.IGNORECASE,
)
_HOME_SUFFIXES = ("", ".local", ".lan", ".home", ".home.arpa")
_AUTHORITY = re.compile(r"(?P<name>[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?")


class Site(Struct, frozen=True, kw_only=True):
    """The server's addresses, each an origin such as `http://192.168.1.20:8000`."""

    shared: str
    """What links and QR codes hold."""
    local: str
    """For a browser on the server's own machine."""
    others: tuple[str, ...] = ()
    """The machine's other addresses, in case `shared` is on the wrong network."""
    names: frozenset[str] = frozenset()
    """The host names that lead here."""

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is one of ours.

        A stranger's site can point its own name at this machine, but cannot pose as a numeric address.
        """
        match = _AUTHORITY.fullmatch(host.lower())
        if match is None:
            return False
        return match["name"].removesuffix(".") in self.names or _is_numeric(match["name"].strip("[]"))

    def is_own_page(self, origin: str, host: str) -> bool:
        """Whether an Origin header is that of a page served here. A tunnel may have rewritten `host`."""
        return origin.lower() in (self.shared, f"http://{host.lower()}", f"https://{host.lower()}")


def find_site(host: str, port: int, public_url: str | None = None) -> Site:
    """The addresses of a server that listens on `host` and `port`."""
    machine = socket.gethostname().lower()
    names = {"localhost", machine, *(machine.partition(".")[0] + suffix for suffix in _HOME_SUFFIXES)}
    if _is_numeric(host) and ip_address(host).is_unspecified:
        local = _origin("::1" if ":" in host else "127.0.0.1", port)
        origins = [_origin(address, port) for address in network_addresses()] or [local]
    else:
        local = _origin(host, port)
        origins = [local]
        names.add(host.lower())
    if public_url is not None:
        origins = [public_origin(public_url)]
        names.add(urlsplit(origins[0]).hostname or "")
    return Site(shared=origins[0], local=local, others=tuple(origins[1:]), names=frozenset(names))


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_link_local):
                virtual = bool(_NOT_THE_WIFI.search(adapter.nice_name))
                ranked.append((virtual, [address not in network for network in _HOME_NETWORKS], ip.ip))
    return [address for *_, address in sorted(ranked)]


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
