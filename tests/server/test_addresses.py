"""Finding the address to give out. The machine's network is a mock throughout."""

import errno
import socket

import ifaddr
import pytest

from homegame.errors import BadInput, HomegameError
from homegame.server.addresses import find_site, listen, public_origin


@pytest.fixture
def adapters(monkeypatch):
    def have(addresses):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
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
        ({"lo": "127.0.0.1"}, "127.0.0.1"),
    ],
)
def test_friends_are_given_the_address_on_the_home_network(adapters, addresses, shared):
    adapters(addresses)
    site = find_site("0.0.0.0", 8000)
    assert (site.shared, site.local) == (f"http://{shared}:8000", "http://127.0.0.1:8000")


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
