"""The Qt side of a score sheet: where the next entry goes, and why one was refused."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import QObject, Signal

from tablekeep.core.errors import TablekeepError
from tablekeep.core.sheet_rules import N, P, Track
from tablekeep.scorekeeper.sheet import Row, Sheet


class Desk(QObject, Generic[P, N]):
    """Entries go to the foot of the sheet, except while a past one is being mended.

    Then `position` is the one before that entry, so a pad that only ever shows `position` and
    calls `enter` can correct and insert without knowing of it.
    """

    changed = Signal()  # the sheet did, and must be saved
    moved = Signal()  # `position` may be another; always follows `changed`
    refused = Signal(str)  # why

    def __init__(self, sheet: Sheet[P, N]) -> None:
        super().__init__()
        self.sheet = sheet
        self._mended: tuple[int, int] | None = None  # the rows that the next entry replaces

    @property
    def names(self) -> tuple[str, ...]:
        return self.sheet.names

    @property
    def index(self) -> int:
        """The row that the next entry becomes."""
        return self._span[0]

    @property
    def position(self) -> P:
        """The position that the next entry is made in. Never change it."""
        return self.sheet.position_before(self.index)

    @property
    def tracks(self) -> list[Track]:
        return self.sheet.rules.tracks(self.position)

    @property
    def is_mending(self) -> bool:
        return self._mended is not None

    @property
    def corrected(self) -> N | None:
        """The entry that the next one replaces."""
        start, stop = self._span
        return self.sheet.entries[start] if stop > start else None

    # Entering

    def preview(self, entry: N) -> Row[P, N]:
        """Its `gains`, its words in `told`, or its `problem`."""
        return self.sheet.preview(self.index, entry)

    def enter(self, *entries: N) -> bool:
        """Make entries as one step to undo. If one is impossible, the page says why."""
        return self._try(lambda: self.sheet.put(*self._span, entries), ends_mending=True)

    def put(self, start: int, stop: int, entries: Sequence[N], *, joined: bool = False) -> bool:
        """`Sheet.put`, for a pad that changes rows in place so that each keystroke is saved."""
        before = len(self.sheet.rows)

        def change() -> None:
            self.sheet.put(start, stop, entries, joined=joined)
            if self._mended is not None and len(self.sheet.rows) != before:
                shift = len(self.sheet.rows) - before
                first, last = self._mended
                self._mended = (first + shift, last + shift) if stop <= first else None

        return self._try(change, ends_mending=False)

    def refuse(self, reason: str) -> None:
        self.refused.emit(reason)

    # Mending

    def correct(self, index: int) -> None:
        self._move((index, index + 1))

    def insert(self, index: int) -> None:
        """Let the next entry go in just before the row at `index`."""
        self._move((index, index))

    def stop_mending(self) -> None:
        self._move(None)

    def remove(self, index: int) -> None:
        self._try(lambda: self.sheet.remove(index), ends_mending=True)

    def undo(self) -> None:
        self._try(self.sheet.undo, ends_mending=True)

    def redo(self) -> None:
        self._try(self.sheet.redo, ends_mending=True)

    def rename(self, names: Sequence[str]) -> bool:
        return self._try(lambda: self.sheet.rename(names), ends_mending=False)

    @property
    def _span(self) -> tuple[int, int]:
        return self._mended or (len(self.sheet.rows), len(self.sheet.rows))

    def _move(self, mended: tuple[int, int] | None) -> None:
        self._mended = mended
        self.moved.emit()

    def _try(self, change: Callable[[], None], *, ends_mending: bool) -> bool:
        try:
            change()
        except TablekeepError as error:
            self.refuse(error.cause)
            return False
        if ends_mending:
            self._mended = None
        self.changed.emit()
        self.moved.emit()
        return True
