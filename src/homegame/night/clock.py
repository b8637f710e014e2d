"""The time, injected so that tests need not wait."""

import time
from datetime import datetime


class Clock:
    def seconds(self) -> float:
        """For deadlines. Only differences count, and setting the computer's clock does not change them."""
        return time.monotonic()

    def date(self) -> datetime:
        """For the record, in local time."""
        return datetime.now().astimezone().replace(microsecond=0)
