"""When a game began, and for how long it has been played."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timedelta

YEARS = range(1900, 2201)  # in which a play can lie
# A sheet may be opened at the start of a long game and filled in at its end.
_LONGEST_PAUSE = timedelta(hours=5)


@dataclass
class Occasion:
    started: datetime  # local time, to the second
    seconds: int = 0
    _counted_to: datetime | None = field(default=None, compare=False, repr=False)

    @classmethod
    def now(cls) -> Occasion:
        return cls(_now())

    @property
    def minutes(self) -> int | None:
        return round(self.seconds / 60) or None

    def count(self, now: datetime | None = None) -> None:
        """Add the time since the last call, so that the days between two sittings never count."""
        now = now or _now()
        if self._counted_to is not None and timedelta() < now - self._counted_to <= _LONGEST_PAUSE:
            self.seconds += (now - self._counted_to).seconds
        self._counted_to = now

    def pause(self) -> None:
        self._counted_to = None

    def lines(self) -> list[str]:
        """As records and score sheets write it."""
        return [f'started: "{self.started.isoformat(" ")}"\n', f"seconds: {self.seconds}\n"]


def _now() -> datetime:
    return datetime.now().replace(microsecond=0)
