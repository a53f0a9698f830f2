"""What happened, for the log, previews and animation. Search makes none of these."""

from msgspec import Struct

from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.terms import Cult, Goods, Source, Structure, Terrain


class Event(Struct, frozen=True, gc=False):
    seat: int


class Played(Event, frozen=True):
    """Comes before the events that the move causes."""

    move: Move
    subject: str  # the hex, bridge, faction, card or action that the move names, untranslated


class Nominated(Played, frozen=True):
    """The faction that the move chooses goes up for auction."""


class Paid(Event, frozen=True):
    goods: Goods


class Gained(Event, frozen=True):
    goods: Goods
    source: Source


class Wasted(Event, frozen=True):
    """What could not be taken."""

    goods: Goods = Goods()
    steps: int = 0
    spades: int = 0


class GotSpades(Event, frozen=True):
    spades: int


class TokensChanged(Event, frozen=True):
    """New power tokens or, if negative, tokens that left the game."""

    change: int


class Transformed(Event, frozen=True):
    cell: int
    before: Terrain
    after: Terrain


class Built(Event, frozen=True):
    cell: int
    structure: Structure


class Leapt(Event, frozen=True):
    kind: str


class CultMoved(Event, frozen=True):
    cult: Cult
    before: int
    after: int


class TownFounded(Event, frozen=True):
    cell: int


class Offered(Event, frozen=True):
    """`seat` may take power from the builder."""

    amount: int


class Reacted(Event, frozen=True):
    """The builder's reward for the neighbours' answers follows."""

    accepted: bool


class Collected(Event, frozen=True):
    """Income, a cult bonus or a final award follows."""

    source: Source


class RoundBegan(Event, frozen=True):
    number: int


class GameEnded(Event, frozen=True):
    pass
