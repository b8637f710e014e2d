"""This machine's addresses, and which of them a phone in the room can reach. No other machine is asked."""

import re
from enum import IntEnum
from ipaddress import IPv4Address, ip_network
from typing import NamedTuple

import ifaddr
import psutil

_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""In the order in which home routers favour them."""

_SHARED_BY_WINDOWS_OR_MAC = (IPv4Address("192.168.137.1"), IPv4Address("192.168.2.1"))
_HOTSPOT = re.compile(r"wi-?fi direct|hosted network|^bridge1\d\d\b", re.IGNORECASE)
_WIFI = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|feth|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|vir|wg|zt)"
    r"|anyconnect|hamachi|loopback|mullvad|nordlynx|tailscale|tunnel|vbox|veth|virtual|vmnet|vmware|vpn|warp"
    r"|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
_NO_ROOM_FOR_A_PHONE = 31
"""A network with a prefix this long holds two machines at most."""


class _Kind(IntEnum):
    """Likeliest first. A hotspot may route its phones to the other addresses, but nothing leads to it."""

    WIFI = 0
    OTHER_HARDWARE = 1
    HOTSPOT = 2
    VIRTUAL = 3


class Address(NamedTuple):
    ip: str
    adapter: str
    """As the system's own settings name it."""


def network_addresses() -> list[Address]:
    """The IPv4 addresses of the adapters that are connected, the likeliest to be the home network first."""
    try:
        states = psutil.net_if_stats()
    except (OSError, RuntimeError):  # one odd driver fails them all, and the names still tell much
        states = {}
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address, state = IPv4Address(ip.ip), states.get(ip.nice_name)
            if address.is_loopback or address.is_link_local or (state and not state.isup):
                continue
            tunnel = ip.network_prefix >= _NO_ROOM_FOR_A_PHONE or (state and "pointopoint" in state.flags)
            # On Windows the first is the driver's name and the second the user's. Elsewhere they are one.
            kind = _Kind.VIRTUAL if tunnel else _kind(address, adapter.nice_name, ip.nice_name)
            abroad = [address not in network for network in _HOME_NETWORKS]
            ranked.append((kind, abroad, Address(ip.ip, ip.nice_name)))
    return [address for *_, address in sorted(ranked)]


def _kind(address: IPv4Address, *names: str) -> _Kind:
    if address in _SHARED_BY_WINDOWS_OR_MAC and any(map(_HOTSPOT.search, names)):
        return _Kind.HOTSPOT
    if any(map(_VIRTUAL.search, names)):
        return _Kind.VIRTUAL
    return _Kind.WIFI if any(map(_WIFI.search, names)) else _Kind.OTHER_HARDWARE
