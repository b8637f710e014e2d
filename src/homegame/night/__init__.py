"""One evening at one table: seats, dealer's choice, clocks, the ledger and the SQLite store.

Everything here is synchronous and knows no network. Start at `club.Club`.
"""
