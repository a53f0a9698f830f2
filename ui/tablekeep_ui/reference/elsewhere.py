"""The way to another game's rules, for a question that was asked under the wrong tab."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.core.rulebook import spoken
from tablekeep.games import find_game
from tablekeep.reference.book import book_of
from tablekeep.reference.search import words_of
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.widgets import button, column

_SHORTEST = 4  # letters, before which the other games' books are not even opened
_MOST = 2 / 3  # of a query's words


class _Vocabulary(NamedTuple):
    headings: list[set[str]]  # each entry's title and keywords
    anywhere: set[str]


class Elsewhere(QWidget):
    game_wanted = Signal(str)

    def __init__(self, games: Sequence[str]) -> None:
        super().__init__()
        self._vocabularies: dict[str, _Vocabulary] = {}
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
        """Offer each game with a heading that fits the query, by a word that this game lacks."""
        typed = set(words_of(query)) if len(query) >= _SHORTEST else set()
        foreign = typed and typed - self._words_of(here).anywhere
        for game_id, offer in self._buttons.items():
            headings = self._words_of(game_id).headings if foreign else ()
            fitting = (each for each in headings if len(typed & each) >= _MOST * len(typed))
            offer.setVisible(any(foreign & each for each in fitting))
        self.setVisible(not all(offer.isHidden() for offer in self._buttons.values()))

    def _words_of(self, game_id: str) -> _Vocabulary:
        if game_id not in self._vocabularies:
            game = find_game(game_id)
            entries = book_of(game, {}, game.seat_counts[0]).entries.values()
            headings = [set(words_of(f"{each.title} {each.keywords}")) for each in entries]
            prose = [each.lead for each in entries]
            prose += [spoken(passage) for each in entries for passage in each.passages()]
            anywhere = set(words_of(" ".join(prose))).union(*headings)
            self._vocabularies[game_id] = _Vocabulary(headings, anywhere)
        return self._vocabularies[game_id]
