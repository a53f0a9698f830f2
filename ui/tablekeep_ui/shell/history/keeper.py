"""The history as the pages change it: each change can be undone, and each failure is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.history.plays import Play
from tablekeep.history.roster import fold
from tablekeep.history.store import History, PlayerEntry
from tablekeep.history.wording import game_name
from tablekeep_ui.kit.dates import describe_day
from tablekeep_ui.kit.widgets import shorten


class _Step(NamedTuple):
    words: str  # what was done
    play: Play  # as it was before, or as it was added
    was_listed: bool
    is_listed: bool


class Keeper(QObject):
    changed = Signal(str)  # the id of a play to show, or nothing
    failed = Signal(str, object)  # what was being tried, and the `TablekeepError`

    def __init__(self, parent: QObject, history: History) -> None:
        super().__init__(parent)
        self.history = history
        self._steps: list[_Step] = []
        self._stamp = (0, 0)

    @contextmanager
    def attempt(self, heading: str = "") -> Iterator[None]:
        """Report a failure of this block. One without a heading was only reading."""
        try:
            yield
        except TablekeepError as error:
            self.failed.emit(heading, error)

    @property
    def last_step(self) -> str:
        """What `undo` would take back, or nothing."""
        return self._steps[-1].words if self._steps else ""

    def take_place_of(self, old: "Keeper") -> None:
        self._steps = old._steps

    def add(self, play: Play) -> None:
        self.history.add_all([play])
        self._note(_("Added {game} of {date}."), play, was_listed=False)

    def update(self, play: Play) -> None:
        before = self.history.get(play.id)
        if before != play:
            self.history.update(play)  # which refuses a play that has gone
            self._note(_("Changed {game} of {date}."), before or play)

    def delete(self, play: Play) -> None:
        with self.attempt(_("The play was not deleted")):
            self.history.delete(play.id)
            self._note(_("Deleted {game} of {date}."), play, is_listed=False)

    def undo(self) -> None:
        if not self._steps:
            return
        step = self._steps[-1]
        with self.attempt(_("That was not undone")):
            if not step.was_listed:
                self.history.delete(step.play.id)
            elif not step.is_listed:
                self.history.restore(step.play.id)
            else:
                if self.history.get(step.play.id) is None:
                    self._steps.pop()  # gone in another window, so it must not block older steps
                self.history.update(step.play)
            self._steps.pop()
            self.changed.emit(step.play.id if step.was_listed else "")

    def has_news(self) -> bool:
        """Whether anything else has written to the history since this was last asked."""
        before, self._stamp = self._stamp, self.history.database.stamp()
        if before[0] != self._stamp[0]:  # another history has taken this one's place
            self._steps.clear()
        return before != self._stamp

    def rename(self, player: PlayerEntry, name: str) -> None:
        self.history.rename_player(player.key, name)
        self._follow(player.name, name)

    def merge(self, player: PlayerEntry, into: PlayerEntry) -> None:
        self.history.merge_players(player.key, into.key)
        self._follow(player.name, into.name)

    def _follow(self, old: str, new: str) -> None:
        """Undoing an earlier edit must not bring the old name back."""
        for number, step in enumerate(self._steps):
            seats = tuple(
                replace(seat, name=new) if fold(seat.name) == fold(old) else seat
                for seat in step.play.seats
            )
            self._steps[number] = step._replace(play=replace(step.play, seats=seats))
        self.changed.emit("")

    def _note(
        self, words: str, play: Play, *, was_listed: bool = True, is_listed: bool = True
    ) -> None:
        words = words.format(game=shorten(game_name(play.game), 40), date=describe_day(play.date))
        self._steps.append(_Step(words, play, was_listed, is_listed))
        self.changed.emit(play.id if is_listed else "")
