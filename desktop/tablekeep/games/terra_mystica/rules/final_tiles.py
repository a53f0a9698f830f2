"""What the extra final-scoring tiles measure."""

from itertools import combinations

from tablekeep.core.i18n import _, ngettext
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.components import FinalTile
from tablekeep.games.terra_mystica.rules import reach, towns
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import SANCTUARY, STRONGHOLD


def value(state: State, player: Player, tile: FinalTile) -> int:
    """By the network that does best, which need not be the largest."""
    networks = reach.networks(state, player)
    return max((_measure(state, player, tile, network) for network in networks), default=0)


def _measure(state: State, player: Player, tile: FinalTile, network: int) -> int:
    if tile.measure == "border":
        return (network & state.board.border).bit_count()
    if tile.measure == "groups":
        return sum(bool(group & network) for group in towns.groups(state, player))
    cells = cells_of(network)
    if tile.measure == "stronghold-to-sanctuary":
        cells = [cell for cell in cells if state.structures[cell] in (STRONGHOLD, SANCTUARY)]
    return max((state.board.distance(*pair) for pair in combinations(cells, 2)), default=0)


def value_text(tile: FinalTile, count: int) -> str:
    if tile.measure == "border":
        text = ngettext("{n} on the border", "{n} on the border", count)
    elif tile.measure == "groups":
        text = ngettext("{n} group", "{n} groups", count)
    else:
        text = _("distance {n}")
    return text.format(n=count)
