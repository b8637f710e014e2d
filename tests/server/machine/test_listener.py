import errno
import socket

import pytest
from serving import running_server


@pytest.mark.parametrize("number", [errno.EINVAL, errno.ECONNABORTED, errno.EMFILE])
def test_a_connection_that_fails_as_it_is_accepted_does_not_stop_the_next(
    data_dir, monkeypatch, caplog, number
):
    """EINVAL is what Python makes of Windows' error for a phone that has hung up."""
    failures, accept = [OSError(number, "no")] * 3, socket.socket.accept

    def fail_at_first(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", fail_at_first)
    with running_server(data_dir) as server:
        assert server.fetch("/healthz").body == b"ok"
    assert not failures
    assert not caplog.records
