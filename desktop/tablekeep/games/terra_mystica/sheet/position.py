"""All that follows from a sheet's entries."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _, join_words
from tablekeep.core.options import Options
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Faction, FinalTile, ScoringTile
from tablekeep.games.terra_mystica.powers import Abilities
from tablekeep.games.terra_mystica.rules.holdings import abilities_of
from tablekeep.games.terra_mystica.rules.rounds import order_after
from tablekeep.games.terra_mystica.sheet.entries import Leftovers, Setup
from tablekeep.games.terra_mystica.state import NOBODY, Lot
from tablekeep.games.terra_mystica.terms import STRONGHOLD, Source, Structure

SHIPPING, DIGGING, BRIDGES = "shipping", "digging", "joining-bridge"
EXTRA_SCORING = "extra-final-scoring"


class Player(Struct):
    seat: int
    name: str
    starting_vp: int
    faction: Faction | None = None
    points: dict[Source, int] = field(default_factory=dict)  # before final scoring
    # Structures on the map, the levels of both tracks, and bridges: all that pass points count.
    counts: dict[str, int] = field(default_factory=dict)
    favors: tuple[str, ...] = ()
    card: str = ""
    cult_spades: tuple[int, ...] = ()  # the rounds whose spades have been entered

    @property
    def vp(self) -> int:
        return sum(self.points.values())

    @property
    def structures(self) -> int:
        return sum(self.counts.get(structure, 0) for structure in Structure)

    def known_faction(self) -> Faction:
        if self.faction is None:
            cause = _("The sheet does not know yet which faction {name} plays.")
            raise IllegalMoveError(cause.format(name=self.name))
        return self.faction


class Position(Struct, kw_only=True):
    box: Box
    options: Options
    players: list[Player]
    setup: Setup | None = None
    cards: tuple[str, ...] = ()  # the bonus cards known to be in the game
    lots: tuple[Lot, ...] = ()
    bidder: int = NOBODY

    round: int = 0
    seating: tuple[int, ...]
    order: tuple[int, ...]
    passed: tuple[int, ...] = ()
    towns: tuple[str, ...] = ()
    clash: str = ""  # that of the latest entry

    final: bool = False
    counted: dict[str, tuple[int | None, ...]] = field(default_factory=dict)  # by line
    leftovers: dict[int, Leftovers] = field(default_factory=dict)  # by seat
    over: bool = False

    def copy(self) -> Position:
        players = [
            replace(each, points=each.points.copy(), counts=each.counts.copy())
            for each in self.players
        ]
        return replace(
            self, players=players, counted=self.counted.copy(), leftovers=self.leftovers.copy()
        )

    def player(self, seat: int) -> Player:
        if not 0 <= seat < len(self.players):
            raise IllegalMoveError(_("Nobody has that seat."))
        return self.players[seat]

    def flag(self, clash: str) -> None:
        """The entry cannot be squared with those above it, but counts: it is what people saw."""
        if not self.clash:
            self.clash = clash

    def names(self, seats: Iterable[int]) -> str:
        return join_words([self.players[seat].name for seat in seats])

    def abilities(self, player: Player) -> Abilities:
        faction = player.known_faction()
        stronghold = player.counts[STRONGHOLD] > 0
        return abilities_of(self.box, faction, stronghold, player.card, player.favors)

    def tile(self, number: int) -> ScoringTile | None:
        """The scoring tile of a round, if it is known."""
        tiles = self.setup.tiles if self.setup else ()
        return self.box.scoring_tiles.get(tiles[number - 1]) if 0 < number <= len(tiles) else None

    @property
    def final_tile(self) -> FinalTile | None:
        return self.box.final_tiles.get(self.setup.final_tile) if self.setup else None

    @property
    def lacks_final_tile(self) -> bool:
        return bool(self.options[EXTRA_SCORING]) and self.final_tile is None

    @property
    def is_last_round(self) -> bool:
        return self.round == self.box.rules.rounds

    @property
    def all_passed(self) -> bool:
        return len(self.passed) == len(self.players)

    @property
    def next_order(self) -> tuple[int, ...]:
        return order_after(self.seating, self.passed, bool(self.options["variable-turn-order"]))


def refuse(reason: str | None) -> None:
    if reason:
        raise IllegalMoveError(reason)


def check_range(number: int, least: int, most: int, what: str) -> None:
    if not least <= number <= most:
        cause = _("{what}: enter a number from {least} to {most}.")
        raise IllegalMoveError(cause.format(what=what, least=least, most=most))


def check_seats(position: Position, values: Sequence[object]) -> None:
    if len(values) != len(position.players):
        raise IllegalMoveError(_("This entry needs one value for each player."))
