"""A hand and its showdown in words."""
