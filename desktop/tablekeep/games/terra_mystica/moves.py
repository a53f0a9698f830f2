"""Every decision, as small as the rules make it. A turn is several moves and then `EndTurn`."""

from msgspec import Struct

from tablekeep.games.terra_mystica.board import Site
from tablekeep.games.terra_mystica.terms import Cult, Resource, Structure, Terrain


class Move(Struct, frozen=True, gc=False):
    seat: int


# Before round 1


class ChooseFaction(Move, frozen=True):
    """Take a faction, or put it up for auction."""

    faction: str


class ChooseTerrain(Move, frozen=True):
    """Name the starting terrain of one's faction or, before an auction, of one's lot."""

    terrain: Terrain


class Bid(Move, frozen=True):
    faction: str
    vp: int


class PlaceDwelling(Move, frozen=True):
    cell: int


class TakeCard(Move, frozen=True):
    card: str


# Actions. Dig, Build and Upgrade also carry on an action that is under way.


class Dig(Move, frozen=True):
    """Buy spades."""

    spades: int


class Erupt(Move, frozen=True):
    """Turn a hex into home terrain for a sacrifice."""

    cell: int


class Build(Move, frozen=True):
    cell: int


class Upgrade(Move, frozen=True):
    cell: int
    structure: Structure


class AdvanceShipping(Move, frozen=True):
    pass


class AdvanceDigging(Move, frozen=True):
    pass


class SendPriest(Move, frozen=True):
    cult: Cult
    steps: int


class UseAction(Move, frozen=True):
    """A power action or a special action."""

    action: str


class Pass(Move, frozen=True):
    card: str | None


# What an action leaves to decide


class Transform(Move, frozen=True):
    cell: int
    terrain: Terrain


class PlaceBridge(Move, frozen=True):
    site: Site


class TakeFavor(Move, frozen=True):
    tile: str


class TakeTown(Move, frozen=True):
    tile: str


class UseKey(Move, frozen=True):
    """Choose which track enters its top level, when keys are short."""

    cult: Cult


class Trade(Move, frozen=True):
    """Use a stronghold's one-off exchange."""

    times: int


class RemoveTokens(Move, frozen=True):
    bowl1: int
    bowl2: int
    bowl3: int


class PayLevels(Move, frozen=True):
    cult: Cult
    steps: int


class Shift(Move, frozen=True):
    """Name a new home terrain."""

    terrain: Terrain


class Forgo(Move, frozen=True):
    """Do without the rest of a benefit."""


class EndTurn(Move, frozen=True):
    pass


# Free on one's own turn


class Burn(Move, frozen=True):
    power: int


class Convert(Move, frozen=True):
    pay: int
    give: Resource
    get: int
    take: Resource


class Connect(Move, frozen=True):
    """Found a town across a river hex."""

    cell: int


# Out of turn


class Answer(Move, frozen=True):
    """Accept or decline an offer of power."""

    accept: bool
    builder: int
    amount: int


class PlaceSteps(Move, frozen=True):
    cult: Cult
    steps: int


class TakePriest(Move, frozen=True):
    """Take a priest that is due, and unlock nothing."""


class Unlock(Move, frozen=True):
    terrain: Terrain


class BuyReward(Move, frozen=True):
    """Pay for the reward that a neighbour's taking power has earned."""


class DeclineReward(Move, frozen=True):
    pass


# Tolerated in imported games, and never offered


class StepDown(Move, frozen=True):
    cult: Cult
    steps: int


class Discard(Move, frozen=True):
    resource: Resource
    amount: int


class DiscardSpades(Move, frozen=True):
    spades: int


class Drop(Move, frozen=True):
    """Leave the game."""
