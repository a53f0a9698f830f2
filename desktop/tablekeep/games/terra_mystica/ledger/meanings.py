"""What a command means where it leaves something unsaid."""

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.moves import Connect
from tablekeep.games.terra_mystica.rules import engine, leech, wheel
from tablekeep.games.terra_mystica.state import Digging, Offer, Player, State
from tablekeep.games.terra_mystica.terms import Terrain


def towards_home(state: State, player: Player, cell: int) -> Terrain:
    """Home terrain, or as near to it as the spades in hand allow."""
    home, start, task = player.home, state.terrain[cell], state.task(Digging)
    if task is None or task.sandstorm or start is home:
        return home
    ends = [end for end, spades in wheel.routes(player, start) if spades <= task.spades]
    return min(ends, key=lambda end: wheel.spades_for(player, end, home) or 0, default=home)


def river_town(state: State, seat: int, cells: list[int]) -> Connect:
    """`cells` are the river hex, or some of its banks."""
    if len(cells) > 1:
        rivers = state.board.river
        for bank in cells:
            rivers &= state.board.touching[bank]
        if not rivers:
            raise IllegalMoveError(_("No river hex touches all those hexes."))
        cells = cells_of(rivers)
    moves = [Connect(seat, cell) for cell in cells]
    return next((move for move in moves if not engine.refusal(state, move)), moves[0])


def named_offer(player: Player, offers: list[Offer], amount: int, accept: bool) -> Offer:
    """The number is the offer, but the referee also takes the gain."""
    if accept and len(offers) > 1:
        offers = sorted(offers, key=lambda offer: offer.stale)
    for offer in offers:
        if offer.amount == amount:
            return offer
    for offer in offers:
        if leech.gain_from(player, offer.amount) == amount:
            return offer
    cause = _("No offer of {amount} power from that neighbour is open to you.")
    raise IllegalMoveError(cause.format(amount=amount))
