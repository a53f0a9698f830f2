"""What a village is worth. It needs no game in progress, so a scorekeeper can ask too."""

from typing import Annotated

from msgspec import Meta, Struct

from tablekeep.core.i18n import _
from tablekeep.games.clans.terms import CLANS, NO_HUTS, Clan, Huts, Terrain


class Epoch(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=12)]
    chips: Annotated[int, Meta(ge=1, le=20)]
    bonus: Annotated[int, Meta(ge=0, le=99)] = 0
    favoured: tuple[Terrain, ...] = ()
    hostile: tuple[Terrain, ...] = ()

    def __post_init__(self) -> None:
        if set(self.favoured) & set(self.hostile):
            raise ValueError(_("A terrain cannot be both favoured and hostile. Pick one."))
        if any(len(set(listed)) < len(listed) for listed in (self.favoured, self.hostile)):
            raise ValueError(_("List each terrain once."))


class Village(Struct, frozen=True):
    terrain: Terrain
    epoch: Epoch
    gathered: Huts  # before strife
    fallen: tuple[Clan, ...]  # the clans that lost their one hut to strife
    huts: Huts  # what stays on the board
    bonus: int
    destroyed: bool  # by hostile terrain

    @property
    def value(self) -> int:
        return sum(self.huts) + self.bonus

    @property
    def scorers(self) -> tuple[Clan, ...]:
        """Each scores the whole value, however many huts it has here."""
        return tuple(clan for clan in CLANS if self.huts[clan])


def score_village(gathered: Huts, terrain: Terrain, epoch: Epoch) -> Village:
    """Strife first, and then the terrain.

    Four black huts, two red and one of each other clan leave six, for black and red.
    """
    fallen = tuple(clan for clan in CLANS if gathered[clan] == 1) if all(gathered) else ()
    huts = tuple(0 if count == 1 else count for count in gathered) if fallen else gathered
    if terrain in epoch.hostile:
        return Village(terrain, epoch, gathered, fallen, NO_HUTS, 0, destroyed=True)
    bonus = epoch.bonus if terrain in epoch.favoured and any(huts) else 0
    return Village(terrain, epoch, gathered, fallen, huts, bonus, destroyed=False)
