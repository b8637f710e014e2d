"""The nginx recipe in docs/hosting.md, with loopback ports and a certificate made for the test."""

import re
import shutil
import socket
import ssl
import subprocess
from http.client import HTTPSConnection
from pathlib import Path

import pytest
from serving import Phone, wait_until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
NAME = "poker.example.org"
MANUAL = Path(__file__).parents[3] / "docs" / "hosting.md"


@pytest.fixture
def certificate(tmp_path):
    request = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", f"/CN={NAME}"]
    files = ["-addext", f"subjectAltName=DNS:{NAME}", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(request + files, cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "fullchain.pem"


def start_nginx(folder, server, stack):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    recipe = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    for theirs, ours in [
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("127.0.0.1:8000", f"127.0.0.1:{server.port}"),
        (f"/etc/letsencrypt/live/{NAME}", str(folder)),
    ]:
        assert theirs in recipe
        recipe = recipe.replace(theirs, ours)
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log log; {scratch} {recipe} }}"
    )
    nginx = stack.enter_context(subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]))
    stack.callback(nginx.kill)
    wait_until(lambda: (folder / "pid").exists() or nginx.poll() is not None)
    return port


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="nginx or openssl is not installed")
def test_friends_far_away_play_through_the_proxy_and_its_log_holds_no_token(
    serve, seat, stack, tmp_path, certificate
):
    server = serve(public_url=f"https://{NAME}")
    port, tls = start_nginx(tmp_path, server, stack), ssl.create_default_context(cafile=certificate)

    def dial():
        return socket.create_connection(("127.0.0.1", port))

    def get(path, **headers):
        connection = HTTPSConnection(NAME)
        connection.sock = tls.wrap_socket(dial(), server_hostname=NAME)
        stack.callback(connection.close)
        connection.request("GET", path, headers=headers)
        return connection.getresponse()

    party = seat(server, "Ann")
    far = stack.enter_context(
        Phone(f"wss://{NAME}/ws", party.key, sock=dial(), ssl=tls, origin=f"https://{NAME}")
    )
    assert far.welcome["owner"] is False
    assert far.welcome["links"]["join"] == f"https://{NAME}/table#t={party.key}"
    far.do("sit", name="Bob")
    party.phones.append(far)
    party.finish("auction")
    assert far.catch_up()["showdown"]
    assert f"wss://{NAME}" in get("/table").headers["content-security-policy"]
    assert get("/api/nights").status == 403
    assert get("/api/table/hands/1", **{"Homegame-Table": party.key, "Homegame-Seat": far.seat}).status == 200
    far.socket.close()
    wait_until(lambda: (tmp_path / "log").read_text().count("\n") == 4)
    assert not re.search(f"{party.key}|{far.seat}", (tmp_path / "log").read_text())
