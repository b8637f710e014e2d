"""Who may run and watch a tournament with real chips."""

from concurrent.futures import ThreadPoolExecutor

PLAN = {
    "entry": 2000,
    "chips": 1000,
    "levels": [{"minutes": 10, "small_blind": 5, "big_blind": 10}],
    "prizes": [100],
}


def look(server):
    return server.fetch("/api/clock", homegame_owner=server.owner).json()


def tell(server, type, **fields):
    body = {"version": look(server)["view"]["version"], "command": {"type": type, **fields}}
    return server.fetch("/api/clock", body, homegame_owner=server.owner)


def begin(server):
    tell(server, "set_up", plan=PLAN)
    for name in ("Ann", "Bob"):
        tell(server, "enter", name=name)
    assert tell(server, "start").status == 200


def test_guests_and_the_link_may_watch_and_only_the_owner_may_change(server):
    begin(server)
    seen = look(server)
    pause = {"version": seen["view"]["version"], "command": {"type": "pause", "paused": True}}
    for key, may_watch in (
        *((seen["links"]["key"], True), (server.links.key, True)),
        *((server.table.tv_link, False), ("", False)),
    ):
        assert server.fetch("/api/clock", homegame_table=key).status == (200 if may_watch else 403)
        assert server.fetch("/api/clock/ledger", homegame_table=key).status == (404 if may_watch else 403)
        assert server.fetch("/api/clock", pause, homegame_table=key).status == 403
    assert look(server) == seen


def test_the_link_opens_nothing_else_and_goes_with_the_clubs(server):
    key = look(server)["links"]["key"]
    assert server.fetch("/api/nights", homegame_table=key).status == 403
    server.fetch("/api/club/link", {"key": server.context.club.link.key}, homegame_owner=server.owner)
    assert server.fetch("/api/clock", homegame_table=key).status == 403


def test_its_code_leads_to_it_once_it_is_set_up(server):
    links = look(server)["links"]
    assert server.fetch("/api/join", {"code": links["code"]}).status == 404
    tell(server, "set_up", plan=PLAN)
    assert server.fetch("/api/join", {"code": links["code"].lower()}).json() == links


def test_an_impossible_plan_is_refused_with_its_cause(server):
    refused = tell(server, "set_up", plan=PLAN | {"prizes": [60, 30]})
    assert (refused.status, look(server)["view"]["tournament"]) == (400, None)
    assert "add up to 90%" in refused.json()["error"]["message"]


def test_an_ending_that_is_sent_four_times_at_once_reaches_the_tab_once(server):
    begin(server)
    command = {"type": "knock_out", "knockouts": [{"player": 1}]}
    body = {"version": look(server)["view"]["version"], "command": command}
    with ThreadPoolExecutor() as pool:
        sent = pool.map(lambda _: server.fetch("/api/clock", body, homegame_owner=server.owner), range(4))
        assert sorted(reply.status for reply in sent) == [200, 409, 409, 409]
    result = server.fetch("/api/clock/ledger", homegame_table=look(server)["links"]["key"]).json()
    assert result["ledger"]["payments"] == [{"payer": "Bob", "payee": "Ann", "amount": 2000}]
    [account] = server.fetch("/api/tab", homegame_owner=server.owner).json()["accounts"]
    assert {each["name"]: each["amount"] for each in account["balances"]} == {"Ann": 2000, "Bob": -2000}
