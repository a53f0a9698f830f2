"""Books to read in tests."""

from contextlib import contextmanager

from tablekeep.core.game import Game
from tablekeep.core.i18n import ENGLISH, use_language
from tablekeep.core.rulebook import spoken
from tablekeep.games import GAME_IDS, find_game
from tablekeep.reference.book import book_of

# A game need not have a reference.
WITH_BOOKS = [id_ for id_ in GAME_IDS if type(find_game(id_)).rule_facts is not Game.rule_facts]


def book(game_id, seats=3):
    return book_of(find_game(game_id), {}, seats)


def text_of(entry):
    return "\n".join((entry.title, entry.lead, *map(spoken, entry.passages()))).replace("\xa0", " ")


@contextmanager
def speaking(code):
    use_language(code)
    try:
        yield
    finally:
        use_language(ENGLISH)
