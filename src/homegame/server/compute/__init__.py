"""Work that runs in other processes, so that the event loop never waits for it."""
