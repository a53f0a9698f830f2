"""What keeps a map from being played, and what would only make a poor game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import Board, Map, components_of, spread
from tablekeep.games.terra_mystica.box import Box, standard_box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.rules.holdings import abilities_of
from tablekeep.games.terra_mystica.terms import WHEEL, Terrain

MOST_PLAYERS = 5
_USUAL_SHIPPING = 3  # the top of most factions' tracks
_ROOM_FOR_ONE = 12  # land hexes; the base map has 15 for each of five players


class Finding(NamedTuple):
    words: str
    cells: int = 0  # the hexes that it speaks of
    terrains: tuple[Terrain, ...] = ()  # those of which there is too little


@lru_cache(maxsize=8)
def sketch_of(definition: Map) -> Board:
    """A board that is soon forgotten, since an editor makes one for every stroke."""
    return Board(definition)


def _cells(board: Board, *terrains: Terrain) -> int:
    return sum(1 << cell for cell, terrain in enumerate(board.terrain) if terrain in terrains)


def shortage(board: Board, box: Box, faction: Faction) -> Finding | None:
    """Why some game could leave this faction without hexes for its starting dwellings."""
    on_bank = abilities_of(box, faction).river_reach
    allowed = spread(board.river, board.touching) if on_bank else board.land
    needed = faction.start.dwellings
    starts = (faction.home,) if faction.home in WHEEL else WHEEL
    short = [each for each in starts if (_cells(board, each) & allowed).bit_count() < needed]
    # Of the terrains that it could name, each opponent may have taken one.
    if len(starts) - len(short) >= min(len(starts), MOST_PLAYERS):
        return None
    found = _cells(board, *short)
    if faction.home not in WHEEL and on_bank:
        text = _(
            "The {faction} need {players} terrains with {needed} hexes on a river bank. Paint "
            "more river beside: {terrains}."
        )
    elif faction.home not in WHEEL:
        text = _(
            "The {faction} need {players} terrains with {needed} hexes to start on. Paint more "
            "of: {terrains}."
        )
    elif on_bank:
        text = _(
            "The {faction} start on {needed} hexes of {terrains} on a river bank, and the map has "
            "{count}. Paint {missing} more."
        )
    else:
        text = _(
            "The {faction} start on {needed} hexes of {terrains}, and the map has {count}. Paint "
            "{missing} more."
        )
    count = (found & allowed).bit_count()
    told = text.format(
        faction=_(faction.name),
        players=MOST_PLAYERS,
        needed=needed,
        terrains=", ".join(map(words.terrain, short)),
        count=count,
        missing=needed - count,
    )
    return Finding(told, found, () if on_bank else tuple(short))


def faults(board: Board) -> list[Finding]:
    """Any map goes with any of the shipped factions, so it must have room for all of them."""
    if not board.land:
        return [Finding(_("The map has no land. Paint some of each terrain."), terrains=WHEEL)]
    box = standard_box()
    neediest = sorted(box.factions.values(), key=lambda faction: -faction.start.dwellings)
    # Those who name a terrain have all that they need once the others do, but for a river.
    for names_terrain in (False, True):
        found: dict[Terrain, Finding] = {}
        for faction in neediest:
            is_due = (faction.home not in WHEEL) == names_terrain and faction.home not in found
            if is_due and (lack := shortage(board, box, faction)):
                found[faction.home] = lack
        if found:
            return list(found.values())
    return []


def advice(board: Board) -> Iterator[Finding]:
    if cut_off := _cut_off(board):
        text = ngettext(
            "No ship or bridge reaches {count} hex from the rest. Add land in between.",
            "No ship or bridge reaches {count} hexes from the rest. Add land in between.",
            cut_off.bit_count(),
        )
        yield Finding(text.format(count=cut_off.bit_count()), cut_off)
    counts = Counter(board.terrain)
    most, least = max(counts[each] for each in WHEEL), min(counts[each] for each in WHEEL)
    if most - least > max(2, most // 4):
        text = _("The terrains are uneven, from {least} hexes of {scarce} to {most} of {plenty}.")
        scarce, plenty = (
            join_words([words.terrain(each) for each in WHEEL if counts[each] == count])
            for count in (least, most)
        )
        yield Finding(text.format(least=least, scarce=scarce, most=most, plenty=plenty))
    players = board.land.bit_count() // _ROOM_FOR_ONE
    if players < MOST_PLAYERS:
        text = _("The land will be crowded with {players} or more players.")
        yield Finding(text.format(players=max(2, players + 1)))
    if not board.sites:
        yield Finding(_("No bridge fits anywhere. One needs a river that is one hex wide."))


def _cut_off(board: Board) -> int:
    """The land outside the largest part that edges and shipping hold together."""
    by_ship = board.by_ship(_USUAL_SHIPPING)  # which crosses wherever a bridge could
    links = [near | far for near, far in zip(board.touching, by_ship, strict=True)]
    return board.land & ~max(components_of(board.land, links), key=int.bit_count, default=0)


def size_of(definition: Map) -> str:
    board, text = sketch_of(definition), _("{land} land and {river} river hexes")
    return text.format(land=board.land.bit_count(), river=board.river.bit_count())
