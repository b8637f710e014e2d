"""Finding the address to give out. The machine's network is a mock throughout."""

import errno
import socket
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from homegame.errors import BadInput, HomegameError
from homegame.server.addresses import find_site, listen, public_origin
from homegame.server.machine.adapters import Address


def adapter(ip, *, called=None, up=True, prefix=24, flags=""):
    """`called` is the name that Windows gives it beside the driver's."""
    return SimpleNamespace(ip=ip, called=called, isup=up, prefix=prefix, flags=flags)


@pytest.fixture
def adapters(monkeypatch):
    def have(given):
        found, states = [], {}
        for name, each in given.items():
            each = each if isinstance(each, SimpleNamespace) else adapter(each)
            found.append(ifaddr.Adapter(name, name, [ifaddr.IP(each.ip, each.prefix, each.called or name)]))
            states[each.called or name] = each
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(socket, "gethostname", lambda: "Den.local")
        monkeypatch.setattr(socket, "socket", None)  # nobody is contacted

    return have


@pytest.mark.parametrize(
    ("addresses", "shared"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "172.20.10.4"}, "172.20.10.4"),
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "169.254.3.3", "wlan0": ("fe80::1", 0, 2), "eth1": "203.0.113.9"}, "203.0.113.9"),
        ({"eth0": "192.168.0.5", "wlp2s0": "10.0.0.7"}, "10.0.0.7"),
        ({"lo": "127.0.0.1", "eth0": adapter("192.168.0.5", up=False)}, "127.0.0.1"),
    ],
)
def test_friends_are_given_the_address_on_the_home_network(adapters, addresses, shared):
    adapters(addresses)
    site = find_site("0.0.0.0", 8000)
    assert (site.shared, site.local) == (f"http://{shared}:8000", "http://127.0.0.1:8000")


DECOYS = {
    "Realtek PCIe GbE Family Controller": adapter("192.168.0.5", called="Ethernet", up=False),
    "NordLynx Tunnel": adapter("10.5.0.2", called="NordLynx"),
    "nordlynx": adapter("10.5.0.2"),
    "Mullvad Tunnel": adapter("10.64.0.9", called="Mullvad"),
    "CloudflareWARP": adapter("172.16.0.2"),
    "ZeroTier Virtual Port": adapter("192.168.191.4", called="ZeroTier One [8056c2e21c000001]"),
    "feth4093": adapter("192.168.191.4"),
    "Hyper-V Virtual Ethernet Adapter": adapter("192.168.80.1", called="vEthernet (WSL)"),
    "office": adapter("10.1.0.2", flags="up,pointopoint,running"),
    "Acme Secure Client": adapter("10.1.0.2", called="Ethernet 3", prefix=32),
}
REAL = {
    "Intel(R) Wi-Fi 6 AX201 160MHz": adapter("172.20.10.4", called="Wi-Fi"),
    "en0": adapter("172.20.10.4"),
    "Microsoft Wi-Fi Direct Virtual Adapter #2": adapter("192.168.137.1", called="Local Area Connection* 2"),
    "bridge100": adapter("192.168.2.1"),
}


@pytest.mark.parametrize("real", REAL)
def test_no_dead_port_or_vpn_beats_the_wifi_or_a_hotspot(adapters, real):
    adapters({**DECOYS, real: REAL[real]})
    site = find_site("0.0.0.0", 80)
    assert site.shared == f"http://{REAL[real].ip}"
    assert "http://192.168.0.5" not in site.others


def test_a_system_that_will_not_say_what_is_plugged_in_still_gets_an_address(adapters, monkeypatch):
    def refuse():
        raise PermissionError

    adapters({"wg0": "10.8.0.2", "wlan0": "172.20.10.4"})
    monkeypatch.setattr(psutil, "net_if_stats", refuse)
    assert find_site("0.0.0.0", 80).shared == "http://172.20.10.4"


def test_the_address_follows_the_machine_and_the_hosts_choice_follows_its_adapter(adapters):
    adapters({})
    site = find_site("0.0.0.0", 80)
    assert site.private
    assert site.follow([Address("10.0.0.7", "Wi-Fi"), Address("10.5.0.2", "Cable")])
    assert not site.follow([Address("10.0.0.7", "Wi-Fi"), Address("10.5.0.3", "Cable")])
    assert (site.shared, site.private) == ("http://10.0.0.7", False)
    site.choose("http://10.5.0.3")
    assert site.follow([Address("10.0.0.7", "Wi-Fi"), Address("10.5.0.4", "Cable")])
    assert site.shared == "http://10.5.0.4"
    assert site.follow([Address("10.0.0.7", "Wi-Fi")])
    with pytest.raises(BadInput, match="no longer"):
        site.choose("http://10.5.0.4")
    assert site.shared == "http://10.0.0.7"


def test_the_other_addresses_and_the_machines_name_lead_here_too(adapters):
    adapters({"eth0": "10.0.0.7", "wlan0": "192.168.1.20"})
    site = find_site("0.0.0.0", 80)
    assert (site.shared, site.others) == ("http://192.168.1.20", ("http://10.0.0.7",))
    assert all(map(site.answers_to, ["den", "DEN.local:80", "den.local."]))
    assert not site.answers_to("den.example")


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Poker.Example.org/", "https://poker.example.org"),
        (" https://poker.example.org:443 ", "https://poker.example.org"),
        ("http://poker.example.org:8080", "http://poker.example.org:8080"),
        ("https://pokér.example", "https://xn--pokr-dpa.example"),
    ],
)
def test_the_public_address_is_read_as_a_browser_writes_it(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize("typed", ["", "poker.example.org", "https://example.org/poker", "ftp://example.org"])
def test_a_public_address_needs_its_scheme_and_no_path(typed):
    with pytest.raises(BadInput, match="no path"):
        public_origin(typed)


@pytest.mark.parametrize(
    ("number", "advice"),
    [(errno.EACCES, "above 1023"), (errno.EADDRNOTAVAIL, "--host"), (-2, "unknown name")],
)
def test_a_failure_to_listen_says_what_to_change(monkeypatch, number, advice):
    def fail(*_, **__):
        raise OSError(number, "no")

    monkeypatch.setattr(socket, "create_server", fail)
    with pytest.raises(HomegameError, match=advice):
        listen("127.0.0.1", 80)


def test_a_port_that_another_program_has_on_loopback_alone_counts_as_taken(monkeypatch):
    def bind_as_a_mac_does(address, **_):
        if address == ("127.0.0.1", 8000):
            raise OSError(errno.EADDRINUSE, "in use")

    monkeypatch.setattr(socket, "create_server", bind_as_a_mac_does)
    with pytest.raises(HomegameError, match="already in use"):
        listen("0.0.0.0", 8000)
