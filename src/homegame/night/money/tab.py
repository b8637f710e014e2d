"""The running tab: what the nights that have ended left owing, less what has been ticked as paid.

No balance is stored. Each is added up afresh, so it follows a correction, a deleted night or a merge.
"""

import sqlite3
from collections import Counter, defaultdict
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from homegame.money import Cents, format_money
from homegame.night import capacity
from homegame.night.clock import Clock
from homegame.night.commands import Amount, Number, Word
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.formats import FORMATS
from homegame.night.money import plans
from homegame.night.money.books import summary
from homegame.night.people.tokens import digest
from homegame.night.people.typed import likeness
from homegame.night.people.visitor import Visitor
from homegame.night.storage import people, ticks
from homegame.night.storage.store import Store
from homegame.night.storage.ticks import Plan, StoredPayment

_PAYMENTS_SHOWN = 200


class Party(Struct, frozen=True):
    person: int
    name: str


class Balance(Party, frozen=True):
    amount: Cents
    """What he is owed, or if negative owes."""


class Debt(Struct, frozen=True):
    payer: Party
    payee: Party
    amount: Cents
    may_tick: bool
    """Whether the viewer may tick it, or undo its tick."""


class Paid(Debt, frozen=True):
    number: int
    at: datetime
    ticked_by: str | None
    """None for an owner or host who had no seat."""


class Account(Struct, frozen=True):
    """The tab in one currency."""

    currency: str
    balances: list[Balance]
    """Of those who are not even. Whoever is owed most is first."""
    debts: list[Debt]
    """The fewest payments that would clear it, by the payers' names."""
    paid: list[Paid]
    """The latest, newest first."""


class Statement(Struct, frozen=True):
    accounts: list[Account]
    settled: list[int]
    """The nights that were paid outside the tab."""
    seen: int
    """For `Tick.seen`."""
    you: int | None
    """The person in the viewer's seat."""
    keeper: bool
    """The viewer is the owner or a host, who ticks other people's payments."""


class Tick(Struct, frozen=True, forbid_unknown_fields=True):
    """Money that has changed hands: all of a debt, a part, or a payment that the tab did not ask for."""

    id: Annotated[str, Meta(min_length=8, max_length=64)]
    """Sent again with the same id, it counts once."""
    seen: Number
    """`Statement.seen` as the sender saw it, so that two people do not both tick one payment."""
    currency: Word
    payer: Number
    payee: Number
    amount: Amount


class Tab:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def statement(self, visitor: Visitor) -> Statement:
        with self._store.one_moment() as sql:
            sums, rights = _Sums(self._store, sql), _Rights(self._store, visitor)
            seen = ticks.last_number(sql)
        accounts = [sums.account(currency, rights) for currency in sums.balances]
        return Statement(accounts, sums.settled, seen, rights.you, visitor.owner or visitor.host)

    def tick(self, visitor: Visitor, tick: Tick) -> None:
        receipt, plan = digest(repr(tick)), self._plan(tick.currency)
        if tick.amount > capacity.AMOUNT:
            raise Refused(
                f"That amount is too large: the most is {format_money(capacity.AMOUNT, tick.currency)}."
            )
        with self._store.transaction() as sql:
            roster, rights = people.roster(sql), _Rights(self._store, visitor)
            payer, payee = roster.person(tick.payer), roster.person(tick.payee)
            rights.require(payer.id, payee.id, payee.name)
            if ticks.has_receipt(sql, receipt):
                return
            if payer is payee:
                raise Refused("A payment needs two different people.")
            for number, paid in ticks.payments(sql).items():
                between = roster.person(paid.payer), roster.person(paid.payee), paid.currency
                if number > tick.seen and between == (payer, payee, tick.currency):
                    sum_of = format_money(paid.amount, paid.currency)
                    raise TooLate(
                        f"{sum_of} from {payer.name} to {payee.name} has just been ticked, so this was not."
                    )
            now = self._clock.date()
            ticks.add(
                sql, receipt, StoredPayment(now, tick.currency, payer.id, payee.id, tick.amount, rights.you)
            )
            ticks.keep_plan(sql, tick.currency, plans.after(plan, payer.id, payee.id, tick.amount))

    def undo(self, visitor: Visitor, number: int) -> None:
        """Take back a tick. Doing so again changes nothing."""
        with self._store.transaction() as sql:
            if paid := ticks.payments(sql).get(number):
                roster = people.roster(sql)
                payer, payee = roster.person(paid.payer), roster.person(paid.payee)
                _Rights(self._store, visitor).require(payer.id, payee.id, payee.name)
                ticks.undo(sql, number)
                plan = plans.after(ticks.plan(sql, paid.currency), payer.id, payee.id, -paid.amount)
                ticks.keep_plan(sql, paid.currency, plan)
                people.drop_unused(sql)

    def mark_settled(self, night: int, settled: bool) -> None:
        """Keep a night off the tab, because it was paid in some other way, or put it on again."""
        with self._store.transaction() as sql:
            stored = self._store.night(night)
            if stored.state.phase != "ended" or not FORMATS[stored.kind].for_money:
                raise Refused("Only a night that was played for money, and has ended, can be on the tab.")
            ticks.mark_settled(sql, night, settled)

    def _plan(self, currency: str) -> Plan:
        with self._store.one_moment() as sql:
            sums = _Sums(self._store, sql)
        if currency not in sums.balances:
            raise Refused("There is no tab in that currency.")
        return sums.plan(currency)


class _Rights:
    """The owner ticks any payment, a night's host those among its players, a player those to himself."""

    def __init__(self, store: Store, visitor: Visitor) -> None:
        company = visitor.company(store)
        self.you = None if visitor.player is None else company.get(visitor.player)
        self._owner = visitor.owner
        self._hosted = set(company.values()) if visitor.host else set()
        self._proved = self.you if not self._owner and visitor.was_dealt_in(store) else None

    def allow(self, payer: int, payee: int) -> bool:
        return self._owner or payee == self._proved or {payer, payee} <= self._hosted

    def require(self, payer: int, payee: int, payee_name: str) -> None:
        if not self.allow(payer, payee):
            raise Forbidden(f"Only the host can do that, or {payee_name} on a phone that has played a hand.")


class _Sums:
    """Everybody's balance at one moment. The search for a plan is left until the database is free again."""

    def __init__(self, store: Store, sql: sqlite3.Connection) -> None:
        self._roster, self._payments = people.roster(sql), ticks.payments(sql)
        self.balances: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.settled: list[int] = []
        attendance, settled = people.all_attendance(sql), ticks.settled(sql)
        for night in reversed(store.all_nights()):
            if night.state.phase != "ended" or not FORMATS[night.kind].for_money:
                continue
            versions = [(night, 1)]
            # One that was open when it was marked, by an upgrade, and was played on is the tab's after all.
            if (then := settled.get(night.id)) and then.hands_played >= night.state.hands_played:
                self.settled.append(night.id)
                # What a later correction moves has not been paid. A recorded night is only ever retyped.
                versions = [] if night.kind == "chips" else [(night, 1), (replace(night, state=then), -1)]
            for version, sign in versions:
                results = summary(version, attendance.get(night.id, {}), self._roster)
                for person, (_, due) in zip(results.people, results.results, strict=True):
                    self.balances[night.state.currency][person] += sign * due
        for paid in self._payments.values():
            self.balances[paid.currency][self._party(paid.payer).person] += paid.amount
            self.balances[paid.currency][self._party(paid.payee).person] -= paid.amount
        self._earlier = {currency: ticks.plan(sql, currency) for currency in self.balances}

    def plan(self, currency: str) -> Plan:
        return plans.plan_for(self._uneven(currency), self._earlier[currency])

    def account(self, currency: str, rights: _Rights) -> Account:
        def between(payer: int, payee: int, amount: Cents) -> tuple[Party, Party, Cents, bool]:
            owing, owed = self._party(payer), self._party(payee)
            return owing, owed, amount, rights.allow(owing.person, owed.person)

        balances = [Balance(id, self._party(id).name, due) for id, due in self._uneven(currency).items()]
        paid = [
            Paid(*between(each.payer, each.payee, each.amount), number, each.at, self._name(each.ticked_by))
            for number, each in reversed(self._payments.items())
            if each.currency == currency
        ]
        debts = [Debt(*between(*debt)) for debt in self.plan(currency)]
        debts.sort(key=lambda debt: (likeness(debt.payer.name), likeness(debt.payee.name)))
        return Account(currency, balances, debts, paid[:_PAYMENTS_SHOWN])

    def _uneven(self, currency: str) -> dict[int, Cents]:
        """In a ledger's order, so that a tab of one night asks for the payments that its ledger does."""
        return {person: amount for person, amount in self.balances[currency].most_common() if amount}

    def _party(self, record: int) -> Party:
        person = self._roster.person(record)
        return Party(person.id, person.name)

    def _name(self, record: int | None) -> str | None:
        return self._party(record).name if record is not None and record in self._roster.records else None
