"""A betting round as a small game between one player and the field, and its solution."""
