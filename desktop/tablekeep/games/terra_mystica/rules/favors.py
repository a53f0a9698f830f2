"""Favor tiles."""

from collections.abc import Sequence

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.moves import Move, TakeFavor
from tablekeep.games.terra_mystica.rules import cults, towns
from tablekeep.games.terra_mystica.rules.holdings import refresh_abilities
from tablekeep.games.terra_mystica.state import FavorDue, Player, State


def tiles_left(state: State, tile: str) -> int:
    return state.box.favors[tile].copies - sum(tile in each.favors for each in state.players)


def on_offer(box: Box, own: Sequence[str], taken: Sequence[str]) -> list[str]:
    """The tiles open to a player who holds `own`, when all players together hold `taken`."""
    return [
        tile.id
        for tile in box.favors.values()
        if tile.id not in own and taken.count(tile.id) < tile.copies
    ]


def _available(state: State, player: Player) -> list[str]:
    taken = [tile for each in state.players for tile in each.favors]
    return on_offer(state.box, player.favors, taken)


def owe_favors(state: State, player: Player, count: int) -> None:
    """Taking one is compulsory unless none qualifies."""
    state.tasks += [FavorDue()] * min(count, len(_available(state, player)))


def favor_moves(state: State, player: Player, task: FavorDue) -> list[Move]:
    return [TakeFavor(player.seat, tile) for tile in _available(state, player)]


def favor_refusal(state: State, player: Player, move: TakeFavor) -> str | None:
    if state.task(FavorDue) is None:
        return _("No favor tile is due: each comes with a new temple or sanctuary.")
    return supply_refusal(state, player, move)


def supply_refusal(state: State, player: Player, move: TakeFavor) -> str | None:
    tile = state.box.favors.get(move.tile)
    if tile is None:
        return _("That favor tile is not in this game.")
    if move.tile in player.favors:
        return _("You already have the {tile}.").format(tile=words.favor(tile))
    if not tiles_left(state, move.tile):
        return _("No {tile} is left.").format(tile=words.favor(tile))
    return None


def take_favor(state: State, player: Player, move: TakeFavor) -> None:
    state.finish(FavorDue)
    receive_favor(state, player, move)


def receive_favor(state: State, player: Player, move: TakeFavor) -> None:
    tile = state.box.favors[move.tile]
    town_power = player.abilities.town_power
    player.favors += (tile.id,)
    refresh_abilities(state, player)
    cults.advance(state, player, (tile.cult,), tile.steps, by_tile=True)
    if player.abilities.town_power != town_power:
        towns.check_all_towns(state, player)
