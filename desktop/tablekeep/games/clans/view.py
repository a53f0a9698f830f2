"""The one gate by which a position leaves the rules."""

from random import Random

from msgspec import Struct

from tablekeep.games.clans.board import mask_of, numbers_in
from tablekeep.games.clans.box import Box
from tablekeep.games.clans.events import Founded
from tablekeep.games.clans.state import State, masks_for
from tablekeep.games.clans.terms import CLANS, Clan, Huts


class View(Struct, frozen=True):
    """What one seat may know. The fields mean what those of `State` do."""

    box: Box
    clans: tuple[Clan | None, ...]  # by seat; None where it is a secret
    huts: tuple[Huts, ...]
    points: tuple[int, ...]
    chips: tuple[int, ...]
    villages: tuple[Founded, ...]
    waiting: tuple[int, ...]
    unnamed: int
    mover: int | None


def view_of(state: State, seat: int | None) -> View:
    is_over = state.mover is None
    return View(
        box=state.box,
        clans=tuple(
            clan if is_over or owner == seat else None for owner, clan in enumerate(state.clans)
        ),
        huts=tuple(state.huts),
        points=tuple(state.points),
        chips=state.chips(),
        villages=state.villages,
        waiting=tuple(numbers_in(state.waiting)),
        unnamed=state.unnamed,
        mover=state.mover,
    )


def imagine(view: View, rng: Random) -> State:
    """Deal the cards that the view does not show."""
    unseen = [clan for clan in CLANS if clan not in view.clans]
    rng.shuffle(unseen)
    huts = list(view.huts)
    roaming, large = masks_for(view.box, huts)
    return State(
        box=view.box,
        clans=tuple(unseen.pop() if clan is None else clan for clan in view.clans),
        huts=huts,
        roaming=roaming,
        large=large,
        points=list(view.points),
        villages=view.villages,
        waiting=mask_of(view.waiting),
        unnamed=view.unnamed,
        mover=view.mover,
    )
