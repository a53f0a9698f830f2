"""A position: small, mutable, and copied by hand. What never changes is shared in `Setting`."""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from tablekeep.games.terra_mystica.benefits import Conversion
from tablekeep.games.terra_mystica.board import Board, Site
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Faction, FinalTile, Rules, ScoringTile
from tablekeep.games.terra_mystica.events import Event
from tablekeep.games.terra_mystica.powers import Abilities
from tablekeep.games.terra_mystica.terms import WHEEL, Cult, Source, Structure, Terrain

NOBODY = -1


class Setting(Struct, frozen=True):
    """What the options and the setup fix for the whole game."""

    seats: int
    scoring_tiles: tuple[ScoringTile, ...]
    cards: tuple[str, ...]
    town_tiles: tuple[str, ...]
    boards: tuple[Terrain, ...]  # dealt to the seats, if they were
    starting_vp: dict[str, int]
    auction: bool
    variable_order: bool
    errata: bool
    tolerant: bool  # an imported game, with the online referee's tolerances
    final_tile: FinalTile | None = None


class Player(Struct, kw_only=True):
    seat: int
    faction: Faction
    home: Terrain  # a variable faction's changes when it names a terrain
    start_terrain: Terrain  # off the wheel until it is named
    abilities: Abilities
    vp: int
    points: dict[Source, int]  # adds up to `vp`
    coins: int
    workers: int
    priests: int
    bowl1: int
    bowl2: int
    bowl3: int
    cults: dict[Cult, int]
    shipping: int
    built: dict[Structure, int]
    digging: int = 0
    extra_range: int = 0
    priests_placed: int = 0
    keys: int = 0
    steps: tuple[int, ...] = ()  # cult steps owed; each lot goes on one track
    structures: int = 0
    town_cells: int = 0
    river_links: tuple[int, ...] = ()
    bridges: tuple[Site, ...] = ()
    favors: tuple[str, ...] = ()
    unlocked: tuple[Terrain, ...] = ()  # since the setup
    card: str | None = None
    used: tuple[str, ...] = ()  # special actions taken this round
    passed: bool = False
    dropped: bool = False

    @property
    def room(self) -> int:
        """The most power that can still be gained."""
        return 2 * self.bowl1 + self.bowl2

    @property
    def tokens(self) -> int:
        return self.bowl1 + self.bowl2 + self.bowl3

    @property
    def locked(self) -> tuple[Terrain, ...]:
        """The terrains on which one of the player's priests still lies."""
        if self.abilities.unlocking is None:
            return ()
        return tuple(each for each in WHEEL if each not in (self.start_terrain, *self.unlocked))

    def copy(self) -> Player:
        return replace(
            self, points=self.points.copy(), cults=self.cults.copy(), built=self.built.copy()
        )


class Task(Struct, frozen=True, kw_only=True):
    """Something that the seat on turn has still to settle, in any order."""

    optional: bool = False


class Digging(Task, frozen=True):
    """Transforming, and perhaps building, with the spades in hand."""

    spades: int
    may_buy: bool = False
    may_split: bool = False
    cult_bonus: bool = False
    sandstorm: bool = False
    bought: bool = False
    dug: int = 0  # the hexes transformed so far
    settled: int = 0  # those of them that became home terrain
    leapt: int = 0  # the hex reached by tunnel or carpet
    heading: int = 0  # which way round the wheel the last hex went


class FavorDue(Task, frozen=True):
    pass


class TownDue(Task, frozen=True):
    cell: int


class KeyDue(Task, frozen=True):
    cults: tuple[Cult, ...]


class BridgeDue(Task, frozen=True):
    pass


class RideDue(Task, frozen=True):
    pass


class UpgradeDue(Task, frozen=True):
    pass


class TradeDue(Task, frozen=True):
    rate: Conversion
    left: int


class ShiftDue(Task, frozen=True):
    pass


class TokensDue(Task, frozen=True):
    """Power tokens to remove from the game, as a price."""

    count: int


class LevelsDue(Task, frozen=True):
    """Levels to go down on one cult track, as a price."""

    count: int


class Question(Enum):
    PRIEST = auto()  # take a priest, or unlock a terrain
    REWARD = auto()  # buy the reward for a neighbour's taking power, or do without


class Asked(Struct, frozen=True):
    """A question that a seat has to answer, on turn or not."""

    seat: int
    question: Question


class Offer(Struct, frozen=True):
    seat: int
    builder: int
    amount: int
    build: int  # the same for all offers from one build
    live: bool  # the builder's reward may still hang on this answer
    declined: bool = False  # another live offer from this build was declined
    stale: bool = False  # its seat accepted a later offer, so this one can only be declined


class Chore(Enum):
    """What happens outside the action phase. The first six are decisions."""

    FACTION = auto()
    TERRAIN = auto()
    BID = auto()
    FAVOR = auto()
    DWELLING = auto()
    CARD = auto()
    CULT_BONUS = auto()
    CULT_SPADES = auto()
    NEW_ROUND = auto()
    INCOME = auto()
    ACTIONS = auto()
    AWARD = auto()
    RESOURCES = auto()
    END = auto()


DECISIONS = tuple(Chore)[:6]


class Duty(Struct, frozen=True):
    chore: Chore
    seat: int = NOBODY
    amount: int = 0
    source: Source | None = None


class Lot(Struct, frozen=True):
    faction: str
    vp: int
    holder: int = NOBODY
    terrain: Terrain | None = None  # the starting terrain that was named for it


class Town(Struct, frozen=True):
    seat: int
    cell: int
    tile: str


class Stage(IntEnum):
    """How far the turn has come."""

    FRESH = auto()
    OPENED = auto()
    CONVERTED = auto()
    ACTED = auto()


FRESH, OPENED, CONVERTED, ACTED = Stage

_T = TypeVar("_T", bound=Task)


class State(Struct, kw_only=True):
    box: Box
    rules: Rules
    board: Board
    setting: Setting
    players: list[Player] = field(default_factory=list)  # by seat, once they have factions
    lots: tuple[Lot, ...] = ()

    terrain: list[Terrain]
    lands: dict[Terrain, int]  # the same, as masks
    neighbours: tuple[int, ...]  # direct adjacency, bridges included
    structures: dict[int, Structure] = field(default_factory=dict)
    occupied: int = 0
    towns: tuple[Town, ...] = ()
    priest_spaces: dict[Cult, tuple[int, ...]]  # the seat on each space
    cards: dict[str, int]  # those on offer, and the coins on them
    closed: tuple[str, ...] = ()  # power actions taken this round

    round: int = 0
    seating: tuple[int, ...]
    order: tuple[int, ...]
    passed: tuple[int, ...] = ()
    agenda: list[Duty] = field(default_factory=list)  # empty during the action phase
    over: bool = False

    active: int = NOBODY
    stage: Stage = FRESH
    actions_left: int = 0
    tasks: list[Task] = field(default_factory=list)
    stalled: tuple[Cult, ...] = ()  # stopped below the top for want of a key
    offers: list[Offer] = field(default_factory=list)
    asked: tuple[Asked, ...] = ()
    builds: int = 0
    reactions: tuple[tuple[int, bool], ...] = ()  # builders to reward, and whether for accepting

    events: list[Event] | None = None  # set only while a move is being applied

    def copy(self) -> State:
        return self._with([player.copy() for player in self.players])

    def copy_for(self, seat: int) -> State:
        """A quicker copy that shares the other players, whom a seat's own turn never changes."""
        players = self.players.copy()
        players[seat] = players[seat].copy()
        return self._with(players)

    def _with(self, players: list[Player]) -> State:
        return replace(
            self,
            players=players,
            terrain=self.terrain.copy(),
            lands=self.lands.copy(),
            structures=self.structures.copy(),
            priest_spaces=self.priest_spaces.copy(),
            cards=self.cards.copy(),
            agenda=self.agenda.copy(),
            tasks=self.tasks.copy(),
            offers=self.offers.copy(),
        )

    def task(self, kind: type[_T]) -> _T | None:
        for task in self.tasks:
            if isinstance(task, kind):
                return task
        return None

    def finish(self, kind: type[_T]) -> _T:
        """Take the first task of this kind off the list."""
        task = self.task(kind)
        assert task is not None
        self.tasks.remove(task)
        return task

    def owner(self, cell: int) -> Player | None:
        return next((each for each in self.players if each.structures >> cell & 1), None)
