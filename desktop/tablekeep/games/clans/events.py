"""What a move makes happen. All of it is public, since the clans come out only at the end."""

from msgspec import Struct

from tablekeep.games.clans.terms import Clan, Huts, Terrain
from tablekeep.games.clans.villages import Epoch, Village


class Moved(Struct, frozen=True):
    seat: int
    source: int
    target: int
    huts: Huts
    joined: Huts  # those that stood on the target
    terrains: tuple[Terrain, Terrain]  # of the source and the target


class Founded(Struct, frozen=True):
    seat: int  # who took the chip
    territory: int
    number: int  # of the chip, from 1
    village: Village


class EpochBegan(Struct, frozen=True):
    epoch: Epoch


class Revealed(Struct, frozen=True):
    """The game is over."""

    clans: tuple[Clan, ...]  # by seat
    out_of_moves: bool  # rather than out of chips


Event = Moved | Founded | EpochBegan | Revealed
