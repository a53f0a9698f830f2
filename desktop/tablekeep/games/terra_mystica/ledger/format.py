"""The ledger as one of the game's foreign formats."""

from collections.abc import Callable

from tablekeep.core.game import AnyGame, ForeignFormat, Playthrough
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.ledger.lines import looks_like_ledger
from tablekeep.games.terra_mystica.ledger.reading import read_ledger
from tablekeep.games.terra_mystica.ledger.writing import write_ledger
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.state import State


class Ledger(ForeignFormat[State, Move]):
    name = "ledger"
    suffix = ".txt"

    def __init__(self, game: AnyGame, box: Callable[[], Box]) -> None:
        self._game = game
        self._box = box

    def recognises(self, text: str) -> bool:
        return looks_like_ledger(text)

    def read(self, text: str) -> Playthrough[State, Move]:
        return read_ledger(self._game, self._box(), text)

    def write(self, played: Playthrough[State, Move]) -> str:
        return write_ledger(played)
