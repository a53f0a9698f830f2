"""The controller of one score sheet: it checks entries, and works everything out from them."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import _, language
from tablekeep.core.occasion import Occasion
from tablekeep.core.sheet_rules import AnySheetRules, N, P, SheetRules, Track

MAX_ENTRIES = 2000  # the longest game of Terra Mystica takes a few hundred


@dataclass(frozen=True)
class Row(Generic[P, N]):
    """An entry, and what came of it."""

    entry: N
    told: LogEntry
    position: P  # afterwards
    tracks: tuple[Track, ...]  # afterwards
    gains: tuple[int, ...]  # by track
    problem: str = ""  # why it does not count
    clash: str = ""  # what is wrong with it, though it counts


@dataclass(frozen=True)
class _Version(Generic[N]):
    names: tuple[str, ...]
    entries: tuple[N, ...]


class Sheet(Generic[P, N]):
    """A list of entries, of which any can be corrected, removed or added afterwards.

    An impossible entry is refused. One that only a change further up makes impossible is kept,
    marked and left out of the scores, since the next correction may well make it right again.
    """

    def __init__(
        self,
        rules: SheetRules[P, N],
        names: Sequence[str],
        entries: Sequence[N] = (),
        occasion: Occasion | None = None,
    ) -> None:
        _check_names(rules, names)
        _check_length(len(entries))
        self.rules = rules
        self.occasion = occasion or Occasion.now()
        self._rows: list[Row[P, N]] = []
        self._language = language()  # of the rows' words
        self._version: _Version[N] = _Version((), ())
        self._earlier: list[_Version[N]] = []
        self._undone: list[_Version[N]] = []
        self._work_out(_Version(tuple(names), tuple(entries)))

    @property
    def rows(self) -> list[Row[P, N]]:
        if self._language != language():
            self._work_out(self._version)
        return self._rows

    @property
    def names(self) -> tuple[str, ...]:
        return self._version.names

    @property
    def entries(self) -> tuple[N, ...]:
        return self._version.entries

    @property
    def position(self) -> P:
        """Never change it."""
        return self.position_before(len(self._rows))

    def position_before(self, index: int) -> P:
        return self._rows[index - 1].position if index else self._empty

    @property
    def tracks(self) -> list[Track]:
        return self.rules.tracks(self.position)

    @property
    def title(self) -> str:
        return self.rules.game_name(self.position)

    @property
    def problems(self) -> list[int]:
        """The rows that do not count."""
        return [index for index, row in enumerate(self._rows) if row.problem]

    @property
    def clashes(self) -> list[int]:
        return [index for index, row in enumerate(self._rows) if row.clash]

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.position) and not self.problems

    @property
    def scores(self) -> list[int]:
        return self.rules.scores(self.position, len(self.names))

    @property
    def ranks(self) -> list[int]:
        return self.rules.ranks(self.position, len(self.names))

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        return [seat for seat, rank in enumerate(self.ranks) if rank == 1] if self.is_over else []

    # Changing. Each is one step to undo, and with a `TablekeepError` nothing has changed.

    def add(self, *entries: N) -> None:
        self.put(len(self._rows), len(self._rows), entries)

    def correct(self, index: int, *entries: N) -> None:
        self.put(index, index + 1, entries)

    def remove(self, index: int) -> None:
        self.put(index, index + 1, ())

    def put(self, start: int, stop: int, entries: Sequence[N], *, joined: bool = False) -> None:
        """Let `entries` take the place of the rows from `start` to just before `stop`.

        A `joined` change is undone together with the one before it, as a number's digits are.
        """
        changed = (*self.entries[:start], *entries, *self.entries[stop:])
        _check_length(len(changed))
        position = self.position_before(start)
        for entry in entries:
            row = self._new_row(position, entry)
            if row.problem:
                raise IllegalMoveError(row.problem)
            position = row.position
        self._change(_Version(self.names, changed), joined)

    def rename(self, names: Sequence[str]) -> None:
        if len(names) != len(self.names):
            raise InputError(_("A sheet keeps the number of players that it began with."))
        _check_names(self.rules, names)
        self._change(_Version(tuple(names), self.entries))

    def preview(self, index: int, entry: N) -> Row[P, N]:
        """What `entry` would do, or why it would be refused, as the row at `index`."""
        return self._new_row(self.position_before(index), entry)

    # Going back and forth

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.entries)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """A file does not keep its corrections, so beyond those undo takes off the last entry."""
        if self.can_undo:
            self._undone.append(self._version)
            shorter = _Version(self.names, self.entries[:-1])
            self._work_out(self._earlier.pop() if self._earlier else shorter)

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self._version)
            self._work_out(self._undone.pop())

    # Working out

    def _change(self, version: _Version[N], joined: bool = False) -> None:
        if version != self._version:
            if not (joined and self._earlier):
                self._earlier.append(self._version)
            self._undone.clear()
            self._work_out(version)

    def _work_out(self, version: _Version[N]) -> None:
        """Keep the rows above the first difference, and make the rest afresh."""
        if version.names != self.names or self._language != language():
            self._language = language()
            self._empty: P = self.rules.start(version.names)
            self._rows = []
        pairs = enumerate(zip(self._rows, version.entries, strict=False))
        most = min(len(self._rows), len(version.entries))
        same = next((index for index, (row, entry) in pairs if row.entry != entry), most)
        self._rows, self._version = self._rows[:same], version
        for entry in version.entries[same:]:
            self._rows.append(self._row(self.position, entry))

    def _new_row(self, before: P, entry: N) -> Row[P, N]:
        row = self._row(before, entry)
        return replace(row, problem=row.clash) if row.clash else row

    def _row(self, before: P, entry: N) -> Row[P, N]:
        rules, after, problem = self.rules, self.rules.copy(before), ""
        try:
            told = rules.enter(after, entry)
        except IllegalMoveError as error:
            after, problem = before, error.cause
            told = LogEntry(None, rules.describe(before, entry))
        tracks = tuple(rules.tracks(after))
        pairs = zip(rules.tracks(before), tracks, strict=True)
        gains = tuple(now.points - then.points for then, now in pairs)
        return Row(
            entry, told, after, tracks, gains, problem, "" if problem else rules.clash(after)
        )


AnySheet = Sheet[Any, Any]


def _check_names(rules: AnySheetRules, names: Sequence[str]) -> None:
    counts = rules.seat_counts
    if len(names) not in counts:
        raise InputError(
            _("This sheet takes {least} to {most} players, not {seats}.").format(
                least=counts[0], most=counts[-1], seats=len(names)
            )
        )
    seen = set()
    for name in names:
        plain = unicodedata.normalize("NFC", name).strip().casefold()
        if not plain:
            raise InputError(_("Every player needs a name."))
        if plain in seen:
            raise InputError(_("Two players are called “{name}”.").format(name=name[:40]))
        seen.add(plain)


def _check_length(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise InputError(_("A sheet holds at most {most} entries.").format(most=MAX_ENTRIES))
