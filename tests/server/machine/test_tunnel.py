"""`--tunnel`, against a script that stands in for cloudflared. No tunnel is made."""

import os

import psutil
import pytest
from serving import ServerProcess

from homegame.errors import HomegameError
from homegame.server.machine import tunnel
from proofs.driving import PATIENCE

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")

ADDRESS = "https://four-plain-words-here.trycloudflare.com"
FAILURE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """It is the only program on the PATH, so that a real one is never run."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (program := tmp_path / "cloudflared").write_text(f'#!/bin/sh\necho $$ "$@" > "$0.run"\n{script}\n')
        program.chmod(0o755)
        return lambda: program.with_suffix(".run").read_text().split()

    return install


def test_the_links_hold_the_tunnels_address_and_it_stops_with_the_table(stand_in, data_dir):
    run = stand_in(f"echo 'See https://www.cloudflare.com/\n|  {ADDRESS}  |' >&2; exec /bin/sleep 600")
    with ServerProcess(data_dir, "--tunnel") as server:
        pid, *arguments = run()
        assert arguments == ["tunnel", "--no-autoupdate", "--url", server.url]
        assert server.links.join.startswith(f"{ADDRESS}/table#")
        assert server.links.join in server.printed
        public = {"host": ADDRESS.removeprefix("https://"), "origin": ADDRESS, "homegame_owner": server.owner}
        assert server.fetch("/api/club", **public).json()["link"]["lasting"] is False
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert not psutil.pid_exists(int(pid))
    assert server.log.read_text() == ""


@pytest.mark.parametrize(
    ("script", "cause"),
    [(None, "brew install cloudflared"), (f"echo '{FAILURE}' >&2; exit 1", "no such host")],
)
def test_a_tunnel_that_cannot_be_says_why_and_the_folder_is_untouched(
    cli, stand_in, data_dir, monkeypatch, script, cause
):
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    if script:
        stand_in(script)
    code, _, err = cli("serve", "--host", "127.0.0.1", "--port", "0", "--tunnel")
    assert (code, cause in " ".join(err.split())) == (1, True)
    assert list(data_dir.iterdir()) == []


def test_a_silent_cloudflared_is_given_up_on(stand_in, monkeypatch):
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 0.05)
    stand_in("exec /bin/sleep 600")
    with pytest.raises(HomegameError, match="gave no address"), tunnel.tunnel_to("http://127.0.0.1:1"):
        pass


def test_a_tunnel_and_a_public_url_do_not_go_together(cli, stand_in):
    code, _, err = cli(
        "serve", "--host", "127.0.0.1", "--tunnel", "--public-url", "https://poker.example.org"
    )
    assert (code, "--public-url" in err) == (2, True)
