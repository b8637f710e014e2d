"""Short ways to fill a club's books and to read them."""

from datetime import date

from homegame.night.money.ledger import Count, count_chips
from homegame.night.people.visitor import Visitor

OWNER = Visitor(owner=True)


def record(club, request, currency="$", **nets):
    """A night with real chips: `record(club, "week 1", Ann=300, Bob=-300)`."""
    counted = count_chips([Count(name, 5000, 5000 + net) for name, net in nets.items()], currency)
    return club.books.record(request, counted, date(2026, 1, 2))


def ids(club):
    return {regular.name: regular.person for regular in club.regulars.everybody()}


def totals(club):
    return {each.name: (each.nights, each.total) for each in club.books.standings()[0].players}


def visitor(evening, name):
    return evening.table.visitor(evening.who(name))
