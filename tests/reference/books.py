"""Books to read in tests."""

from contextlib import contextmanager

from tablekeep.core.i18n import ENGLISH, use_language
from tablekeep.core.rulebook import spoken
from tablekeep.games import find_game
from tablekeep.reference.book import book_of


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
