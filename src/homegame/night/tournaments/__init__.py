"""A tournament at a table, where the rules in `homegame.tournament` meet seats, hands and the ledger."""
