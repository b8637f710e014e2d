"""A night on the disk: its stored form, the SQLite file, backups, and resuming after a stop."""
