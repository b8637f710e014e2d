"""A tournament's rules, with no clock and no storage. A table, /clock and `simulate` all run this code."""
