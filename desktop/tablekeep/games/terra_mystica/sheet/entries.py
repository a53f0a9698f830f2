"""What people enter. Seats count from 0, and an empty id is something not yet known."""

from typing import Literal

from msgspec import field

from tablekeep.core.sheet_rules import Entry
from tablekeep.games.terra_mystica.terms import Structure, Terrain


class Setup(Entry, frozen=True, tag="setup"):
    """Any part may be missing. It is filled in where it stands, so it holds from the start."""

    options: dict[str, str | bool | int] = field(default_factory=dict)
    tiles: tuple[str, ...] = ()  # by round
    cards: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()  # by seat
    vp: tuple[int | None, ...] = ()  # by seat, after an auction that the sheet did not run
    first_cards: tuple[str, ...] = ()  # by seat
    order: tuple[int, ...] = ()  # of round 1, and the seating from then on
    auction: tuple[str, ...] = ()  # the line-up, which bids follow
    final_tile: str = ""
    # By faction, since before an auction nobody has one.
    terrains: dict[str, Terrain] = field(default_factory=dict)
    first_favors: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Bid(Entry, frozen=True, tag="bid"):
    seat: int
    faction: str
    vp: int


class Round(Entry, frozen=True, tag="round"):
    """A round begins. Were this left to the last pass, one wrong pass would shift the game."""

    number: int


# What a player does


class Build(Entry, frozen=True, tag="build"):
    seat: int
    structure: Structure
    favors: tuple[str, ...] = ()


class Spades(Entry, frozen=True, tag="spades"):
    seat: int
    count: int
    bought: bool = False  # worth saying only where buying them scores


class CultSpades(Entry, frozen=True, tag="cult-spades"):
    seat: int
    count: int


class Town(Entry, frozen=True, tag="town"):
    seat: int
    tile: str


class Advance(Entry, frozen=True, tag="advance"):
    seat: int
    track: Literal["shipping", "digging"]


class Leap(Entry, frozen=True, tag="leap"):
    """A tunnel or a carpet flight."""

    seat: int


class Eruption(Entry, frozen=True, tag="volcano"):
    """It scores nothing, and is there so that nobody enters a spade for it."""

    seat: int


class Token(Entry, frozen=True, tag="token"):
    """A builder pays for the reward that is on offer when a neighbour takes power."""

    seat: int


class Bridge(Entry, frozen=True, tag="bridge"):
    """One more of the player's bridges has their structures on both ends."""

    seat: int


class Trade(Entry, frozen=True, tag="trade"):
    """Points bought or, below zero, sold."""

    seat: int
    vp: int


class Leech(Entry, frozen=True, tag="power"):
    seat: int
    power: int  # gained, which may be less than was offered


class Pass(Entry, frozen=True, tag="pass"):
    seat: int
    takes: str = ""
    returns: str = ""  # counts only if the sheet does not know the card


class Adjust(Entry, frozen=True, tag="points"):
    seat: int
    vp: int


class Recount(Entry, frozen=True, tag="recount"):
    """What a player really has, after deeds that nobody entered. It scores nothing."""

    seat: int
    counts: dict[str, int] = field(default_factory=dict)  # keyed as `Player.counts`
    favors: tuple[str, ...] | None = None
    card: str | None = None


# Final scoring


class Final(Entry, frozen=True, tag="final-scoring"):
    pass


class Count(Entry, frozen=True, tag="count"):
    """One line for everybody: "vp", "extra", a cult or "network"."""

    line: str
    values: tuple[int | None, ...]  # by seat


class Leftovers(Entry, frozen=True, tag="leftovers"):
    seat: int
    coins: int = 0
    workers: int = 0
    priests: int = 0
    bowl2: int = 0
    bowl3: int = 0


class End(Entry, frozen=True, tag="end"):
    pass


Action = Build | Spades | Town | Advance | Leap | Eruption | Trade | Pass  # not after passing
PlayerEntry = Action | CultSpades | Bridge | Token | Leech | Adjust | Recount
FinalEntry = Final | Count | Leftovers | End
TerraEntry = Setup | Bid | Round | PlayerEntry | FinalEntry
