"""The way to another game's rules, for a question that was asked under the wrong tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.games import find_game
from tablekeep.reference.book import book_of
from tablekeep.reference.search import words_of
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.widgets import button, column

_SHORTEST = 4  # letters, before which the other games' books are not even opened
_MOST = 2 / 3  # of a query's words


class Elsewhere(QWidget):
    game_wanted = Signal(str)

    def __init__(self, games: Sequence[str]) -> None:
        super().__init__()
        self._headings: dict[str, list[set[str]]] = {}  # each entry's title and keywords, by game
        self._buttons = {
            game_id: button(
                _("Look in {game}").format(game=FACES[game_id].title),
                partial(self.game_wanted.emit, game_id),
                picture="search",
            )
            for game_id in games
        }
        self.setLayout(column(*self._buttons.values(), gap=6))

    def compare(self, query: str, here: str) -> None:
        """Offer each game that has a heading nearer to the query than any of this game's."""
        typed = set(words_of(query)) if len(query) >= _SHORTEST else set()
        own = self._share(typed, here) if typed else 1
        for game_id, offer in self._buttons.items():
            share = self._share(typed, game_id) if own < 1 else 0
            offer.setVisible(share >= _MOST and share > own)
        self.setVisible(not all(offer.isHidden() for offer in self._buttons.values()))

    def _share(self, typed: set[str], game_id: str) -> float:
        if game_id not in self._headings:
            game = find_game(game_id)
            entries = book_of(game, {}, game.seat_counts[0]).entries.values()
            self._headings[game_id] = [set(words_of(f"{e.title} {e.keywords}")) for e in entries]
        return max(len(typed & heading) for heading in self._headings[game_id]) / len(typed)
