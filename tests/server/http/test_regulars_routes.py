from tests.night.people.records import ids, record


def test_strangers_learn_nothing_and_guests_change_nothing_of_the_regulars(server):
    club = server.context.club
    night = record(club, "week 1", Ann=500, Bob=-500).night
    tick = {"id": "one tap!", "seen": 0, "currency": "$", "payer": 2, "payee": 1, "amount": 500}
    for path, body in (("people", None), ("tab", None), ("greeting", {})):
        keys = ({}, {"homegame_table": server.table.tv_link}, {"homegame_table": server.links.key})
        assert [server.fetch(f"/api/{path}", body, **key).status for key in keys] == [403, 403, 200]
    for method, path, body in (
        ("GET", "people/1", None),
        ("POST", "people/1/name", {"name": "Annie"}),
        ("DELETE", "people/1/name", {"name": "Ann"}),
        ("POST", "tab/payments", tick),
        ("DELETE", "tab/payments/1", None),
        ("POST", "people/1/merge", {"into": 2}),
        ("DELETE", "people/1/merge", None),
        ("POST", f"nights/{night}/players/1/name", {"name": "Rob"}),
        ("POST", f"nights/{night}/settled", {"settled": True}),
    ):
        keys = ({"homegame_table": server.links.key}, {"homegame_owner": server.owner})
        assert [server.fetch(f"/api/{path}", body, method=method, **key).status for key in keys] == [403, 200]
    assert ids(club) == {"Annie": 1, "Rob": 2}


def test_a_name_that_the_owner_mends_reaches_the_open_table(server, seat):
    party = seat(server, "Ann", "Bbo")
    server.fetch("/api/people/2/name", {"name": "Bob"}, homegame_owner=server.owner)
    assert party.phones[1].catch_up()["you"]["name"] == "Bob"
