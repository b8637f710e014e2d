"""A group's past, brought in from PokerNow's ledgers and from homegame's own CSV."""
