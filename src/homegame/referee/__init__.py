"""Settling a hand that was played with real cards, by the same function that divides the table's pots."""
