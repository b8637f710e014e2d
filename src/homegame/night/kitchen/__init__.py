"""A tournament with real cards and chips. It has no table: the host says what happens, and this keeps it."""
