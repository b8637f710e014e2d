"""The `.local` name. zeroconf's responder is a mock, so nothing is sent anywhere."""

import asyncio
from unittest.mock import create_autospec

import pytest
import zeroconf

from homegame.server.addresses import Site
from homegame.server.machine import beacon
from homegame.server.machine.adapters import Address
from proofs.driving import PATIENCE

LABEL = "homegame-12345"


@pytest.fixture
def responders(monkeypatch):
    monkeypatch.setattr(beacon, "LOOK_SECONDS", 0)
    monkeypatch.setattr(zeroconf, "Zeroconf", mock := create_autospec(zeroconf.Zeroconf))
    return mock


def site_at(ip, public=None):
    site = Site(local="http://127.0.0.1:8000", port=8000, public=public)
    site.follow([Address(ip, "Wi-Fi")] if ip else [])
    return site


def shine(site, *moments, listening_on="0.0.0.0"):
    """Run the beacon until each of `moments` has been true in turn."""

    async def evening():
        task = asyncio.create_task(beacon.Beacon(site, LABEL, listening_on).shine())
        async with asyncio.timeout(PATIENCE):
            for moment in moments:
                await asyncio.sleep(0)
                while not moment():
                    await asyncio.sleep(0.001)
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled()

    asyncio.run(evening())


def test_the_name_follows_the_address_and_is_withdrawn_at_the_end(responders):
    site, register = site_at("192.0.2.20"), responders.return_value.register_service
    shine(
        site,
        lambda: register.call_count == 1,
        lambda: site.follow([Address("198.51.100.7", "Wi-Fi")]),
        lambda: register.call_count == 2,
    )
    announced = [(call.args[0].server, *call.args[0].parsed_addresses()) for call in register.call_args_list]
    assert announced == [(f"{LABEL}.local.", "192.0.2.20"), (f"{LABEL}.local.", "198.51.100.7")]
    assert [call.kwargs["interfaces"] for call in responders.call_args_list] == [[ip] for _, ip in announced]
    assert responders.return_value.close.call_count == 2
    assert site.named == f"http://{LABEL}.local:8000"


@pytest.mark.parametrize(
    ("site", "listening_on"),
    [
        (site_at("192.0.2.20"), "127.0.0.1"),
        (site_at("192.0.2.20"), "::1"),
        (site_at(None), "0.0.0.0"),
        (site_at("192.0.2.20", "https://poker.example.org"), "0.0.0.0"),
    ],
)
def test_nothing_is_announced_on_loopback_with_no_network_or_behind_a_proxy(responders, site, listening_on):
    shine(site, lambda: True, listening_on=listening_on)
    assert (responders.called, site.name) == (False, None)


@pytest.mark.parametrize("error", [OSError("No route to host"), zeroconf.NonUniqueNameException()])
def test_a_name_that_cannot_be_announced_is_not_given_out(responders, caplog, error):
    responders.return_value.register_service.side_effect = error
    site = site_at("192.0.2.20")
    shine(site, lambda: caplog.records)
    assert site.named is None
    assert "The link with numbers still works" in caplog.text
    responders.return_value.close.assert_called_once()
