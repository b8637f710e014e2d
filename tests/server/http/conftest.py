import pytest
from serving import running_server


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    """One server for the tests that change nothing."""
    with running_server(tmp_path_factory.mktemp("idle"), public_url="https://poker.example.org") as server:
        yield server
