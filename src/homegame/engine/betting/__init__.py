"""The arithmetic of a betting round: what it remembers, how it opens, and its limits."""
