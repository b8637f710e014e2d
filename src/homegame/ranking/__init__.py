"""What a set of cards is worth, and how to say it. Nothing here knows a game."""
