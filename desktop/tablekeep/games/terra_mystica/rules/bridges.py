"""Bridges."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.moves import Move, PlaceBridge
from tablekeep.games.terra_mystica.rules import towns
from tablekeep.games.terra_mystica.state import BridgeDue, Player, State


def bridge_moves(state: State, player: Player, task: BridgeDue) -> list[Move]:
    if len(player.bridges) == state.rules.bridges:
        return []
    own = player.structures
    return [
        PlaceBridge(player.seat, (one, other))
        for one, other in state.board.sites
        if (own >> one | own >> other) & 1 and not state.neighbours[one] >> other & 1
    ]


def bridge_refusal(state: State, player: Player, move: PlaceBridge) -> str | None:
    one, other = move.site
    if state.task(BridgeDue) is None:
        return _("No bridge is due: take the bridge action first.")
    if len(player.bridges) == state.rules.bridges:
        return _("All {count} of your bridges are built.").format(count=state.rules.bridges)
    if move.site not in state.board.sites:
        return _(
            "No bridge fits between {one} and {other}: it must follow the edge between two "
            "river hexes."
        ).format(one=state.board.names[one], other=state.board.names[other])
    if state.neighbours[one] >> other & 1:
        return _("A bridge stands there already.")
    if not (player.structures >> one | player.structures >> other) & 1:
        return _("A bridge needs one of your structures at one end.")
    return None


def place_bridge(state: State, player: Player, move: PlaceBridge) -> None:
    state.finish(BridgeDue)
    one, other = move.site
    neighbours = list(state.neighbours)
    neighbours[one] |= 1 << other
    neighbours[other] |= 1 << one
    state.neighbours = tuple(neighbours)
    player.bridges += (move.site,)
    towns.check_town(state, player, one if player.structures >> one & 1 else other)
