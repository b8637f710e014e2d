import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from serving import running_server
from starlette.routing import Route

from homegame.server.http import lobby


def test_stopping_during_slow_work_answers_the_request_and_prints_no_traceback(data_dir, monkeypatch, caplog):
    begun = threading.Event()

    async def slow(request):
        begun.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(lobby, "routes", [Route("/api/slow", slow)])
    with ThreadPoolExecutor() as pool, running_server(data_dir) as server:
        reply = pool.submit(server.fetch, "/api/slow")
        assert begun.wait(60)
    assert reply.result(60).json()["error"]["message"] == "The server is stopping."
    assert not any(record.exc_info for record in caplog.records)
