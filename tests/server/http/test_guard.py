"""The guard in front of every page, route and socket."""

import pytest
from serving import Phone
from websockets.exceptions import InvalidStatus


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/nights", "/api/nothing"])
def test_every_reply_carries_the_strict_policy(idle, path):
    headers = idle.fetch(path).headers
    policy = headers["content-security-policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
    assert "wss://poker.example.org" in policy
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["cache-control"] == ("no-cache" if path == "/" else "no-store")


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("192.168.1.20:8000", 200),
        ("[::1]:8000", 200),
        ("Poker.Example.org", 200),
        ("elsewhere.example", 403),
        ("poker.example.org.elsewhere.example", 403),
        ("127.0.0.1.elsewhere.example", 403),
        ("localhost; script-src *", 403),
    ],
)
def test_the_host_header_must_be_one_of_ours(idle, host, status):
    reply = idle.fetch("/healthz", host=host)
    assert reply.status == status
    assert "elsewhere" not in reply.headers["content-security-policy"]


def test_only_our_own_pages_may_open_a_socket_or_post(idle):
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1", "http://poker.example.org"):
        with pytest.raises(InvalidStatus, match="403"):
            Phone(idle.socket_url, idle.links.key, origin=origin)
        assert idle.fetch("/api/join", {"code": idle.links.code}, origin=origin).status == 403
    for origin in (idle.url, "https://poker.example.org"):  # the second, through a tunnel that rewrites Host
        with Phone(idle.socket_url, idle.links.key, origin=origin) as phone:
            assert phone.welcome["links"]["join"].startswith("https://poker.example.org/table#")
