"""The pages, and the files that they load."""

import gzip
import mimetypes
import re
from hashlib import sha256
from urllib.parse import quote, urljoin

import pytest

from homegame.server.http.pages import WEB

PAGES = ["/" if page.parent.name == "home" else f"/{page.parent.name}" for page in WEB.glob("*/index.html")]


@pytest.mark.parametrize("page", sorted(PAGES))
def test_a_page_and_all_that_it_loads_come_to_under_200_kb(idle, page):
    waiting, sizes = [page], {}
    while waiting:
        path = waiting.pop()
        if path not in sizes:
            reply = idle.fetch(path, accept_encoding="gzip")
            assert (reply.status, reply.headers["content-encoding"]) == (200, "gzip"), path
            sizes[path] = len(reply.body)
            text = re.sub(r"/\*.*?\*/", "", gzip.decompress(reply.body).decode(), flags=re.DOTALL)
            named = re.findall(r"""["']((?:/static|\.\.?)/[\w./-]+\.(?:js|css|svg))["']""", text)
            waiting += [urljoin(path, name) for name in named]
    assert len(sizes) > 3
    assert sum(sizes.values()) < 200_000


def test_a_file_is_sent_again_only_if_it_has_changed(idle):
    first = idle.fetch("/static/vendor/preact.js")
    assert first.headers["content-type"].startswith("text/javascript")
    assert first.headers["cache-control"] == "no-cache"
    assert idle.fetch("/static/vendor/preact.js", if_none_match=first.headers["etag"]).status == 304
    assert idle.fetch("/static/vendor/preact.js", if_none_match='W/"older"').body == first.body


@pytest.mark.parametrize(
    "path",
    [
        *(
            "/static/../wire.py",
            "/static/%2e%2e/wire.py",
            "/static/..%5cwire.py",
            f"/static/{quote(__file__)}",
        ),
        *("/static/%00.js", f"/static/{'x' * 300}.js", "/static/tv", "/static/", "/%00", "/%2e%2e"),
    ],
)
def test_only_files_within_the_client_are_served(idle, path):
    assert idle.fetch(path).status == 404


def test_a_mistyped_address_leads_a_browser_to_the_front_page(idle):
    assert idle.fetch("/tabel", accept="text/html").body == idle.fetch("/").body
    assert idle.fetch("/TV").body == idle.fetch("/tv").body


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/table", "text/html; charset=utf-8"),
        ("/static/shared/base.css", "text/css; charset=utf-8"),
        ("/static/vendor/preact.js", "text/javascript; charset=utf-8"),
        ("/favicon.ico", "image/svg+xml"),
    ],
)
def test_a_file_has_its_own_type_whatever_the_system_calls_it(idle, monkeypatch, path, kind):
    mimetypes.init()
    for suffix in (".css", ".html", ".js", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert idle.fetch(path).headers["content-type"] == kind


def test_an_etag_is_of_the_contents_and_not_of_the_date(idle):
    reply = idle.fetch("/static/vendor/preact.js")
    assert reply.headers["etag"] == f'W/"{sha256(reply.body).hexdigest()[:24]}"'
