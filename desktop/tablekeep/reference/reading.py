"""Where a reader is among the books, and the way back. It outlasts any window that shows it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import language
from tablekeep.core.options import Options
from tablekeep.core.rulebook import Entry
from tablekeep.reference.book import Book, book_of
from tablekeep.reference.search import Index


class Edition(NamedTuple):
    """Which components a book tells of."""

    game: AnyGame
    options: Options
    seats: int


@dataclass
class Place:
    game_id: str
    entry_id: str
    scrolled: int = 0


class Reading:
    def __init__(self, find_game: Callable[[str], AnyGame], game_id: str) -> None:
        self._find_game = find_game
        self._editions: dict[str, Edition] = {}
        self._bound: dict[str, tuple[tuple[Edition, str], Book]] = {}
        self._indexed: tuple[Book, Index] | None = None
        self._ticked: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._trail, self._at = [Place(game_id, "")], 0
        self._is_passing = True  # the page is only being glanced at, so the next replaces it

    @property
    def place(self) -> Place:
        return self._trail[self._at]

    @property
    def edition(self) -> Edition:
        game_id = self.place.game_id
        if game_id not in self._editions:
            game = self._find_game(game_id)
            self._editions[game_id] = Edition(
                game, {}, game.seat_counts[len(game.seat_counts) // 2]
            )
        return self._editions[game_id]

    @property
    def book(self) -> Book:
        game_id, wanted = self.place.game_id, (self.edition, language())
        if game_id not in self._bound or self._bound[game_id][0] != wanted:
            self._bound[game_id] = wanted, book_of(*self.edition)
        return self._bound[game_id][1]

    @property
    def entry(self) -> Entry:
        """The first page stands in for one that has gone, such as another table's own faction."""
        return self.book.entries.get(self.place.entry_id, self.book.first)

    @property
    def ticked(self) -> set[int]:
        return self._ticked[self.place.game_id, self.entry.id]

    def use(self, edition: Edition) -> None:
        self._editions[edition.game.id] = edition

    def leave_table(self, game_id: str) -> None:
        """Go back to the components as they ship, but keep the number of players."""
        if game_id in self._editions:
            self.use(self._editions[game_id]._replace(game=self._find_game(game_id), options={}))

    def find(self, query: str) -> list[Entry]:
        book = self.book
        if self._indexed is None or self._indexed[0] is not book:
            self._indexed = book, Index(book.entries.values())
        return self._indexed[1].find(query)

    def go(self, game_id: str, entry_id: str = "", *, passing: bool = False) -> None:
        """Pages that are `passing`, one after another, leave only the last on the way back."""
        here = self.place
        if (here.game_id, here.entry_id) != (game_id, entry_id):
            is_blank = len(self._trail) == 1 and self._is_passing
            self._at += not (is_blank or (self._is_passing and passing))
            self._trail[self._at :] = [Place(game_id, entry_id)]
            self._is_passing = passing
        else:
            self._is_passing &= passing
        self.place.entry_id = self.entry.id

    def can_step(self, by: int) -> bool:
        return 0 <= self._at + by < len(self._trail)

    def step(self, by: int) -> None:
        """Back, or forward again."""
        if self.can_step(by):
            self._at += by
            self._is_passing = False
