"""One hand of any game. There is no clock, no input or output, and no game's name in here."""
