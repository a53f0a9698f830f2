"""A table that fills itself: the quickest cache that Python has, for the bots' inner loops."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_MOST = 1500  # entries, so that a long run of games takes no more memory than a short one


class Memo(dict[int, T]):
    def __init__(self, work_out: Callable[[int], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> T:
        if len(self) >= _MOST:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
