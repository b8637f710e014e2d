"""Hand histories in and out, in the Poker Hand History format (PHH, https://phh.readthedocs.io)."""
