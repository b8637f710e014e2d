"""Who put in and took out what, and who pays whom."""
