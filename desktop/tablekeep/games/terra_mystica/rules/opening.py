"""The decisions before round 1: which is due, and the choice and auction of the factions."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.moves import (
    Bid,
    ChooseFaction,
    ChooseTerrain,
    Move,
    PlaceDwelling,
    TakeCard,
    TakeFavor,
)
from tablekeep.games.terra_mystica.rules import favors, homelands, placement, rounds, turns
from tablekeep.games.terra_mystica.rules.holdings import abilities_of
from tablekeep.games.terra_mystica.state import NOBODY, Chore, Duty, FavorDue, Lot, Player, State
from tablekeep.games.terra_mystica.terms import CULTS, WHEEL, Origin, Source, Structure

_CHORES: dict[type[Move], Chore] = {
    ChooseFaction: Chore.FACTION,
    ChooseTerrain: Chore.TERRAIN,
    Bid: Chore.BID,
    TakeFavor: Chore.FAVOR,
    PlaceDwelling: Chore.DWELLING,
    TakeCard: Chore.CARD,
}
_DUE = {
    Chore.FACTION: N_("Factions are being chosen."),
    Chore.TERRAIN: N_("A starting terrain is still to be named."),
    Chore.FAVOR: N_("A starting favor tile is still to be taken."),
    Chore.BID: N_("The factions are being auctioned."),
    Chore.DWELLING: N_("The starting dwellings are being placed."),
    Chore.CARD: N_("The first bonus cards are being taken."),
}
MOVES = frozenset(_CHORES) - {TakeFavor}  # those that have no place later in the game


def new_player(state: State, seat: int, faction: Faction, vp: int | None = None) -> Player:
    if vp is None:
        vp = state.setting.starting_vp.get(faction.id, state.rules.starting_vp)
    start = faction.start
    return Player(
        seat=seat,
        faction=faction,
        home=faction.home,
        start_terrain=faction.home,
        abilities=abilities_of(state.box, faction),
        vp=vp,
        points={Source(Origin.START): vp},
        coins=start.goods.coins,
        workers=start.goods.workers,
        priests=start.goods.priests,
        bowl1=start.bowls[0],
        bowl2=start.bowls[1],
        bowl3=start.bowls[2],
        cults={cult: start.cults.get(cult, 0) for cult in CULTS},
        shipping=faction.shipping.start if faction.shipping else 0,
        built=dict.fromkeys(Structure, 0),
    )


def _terrain_duty(seat: int, faction: Faction, last: bool) -> list[Duty]:
    names_one = faction.home not in WHEEL and faction.start.names_terrain_last == last
    return [Duty(Chore.TERRAIN, seat)] if names_one else []


def _favor_duties(seat: int, faction: Faction) -> list[Duty]:
    return [Duty(Chore.FAVOR, seat)] * faction.start.favors


def add_faction(state: State, faction: Faction) -> None:
    """The next seat plays this faction or, before an auction, it joins the line-up."""
    seat, auction = len(state.lots or state.players), state.setting.auction
    duties = [duty for duty in state.agenda if duty.chore is not Chore.FACTION]
    duties += _terrain_duty(seat, faction, last=False)
    if auction:
        state.lots += (Lot(faction.id, state.rules.auction_vp),)
    else:
        state.players.append(new_player(state, seat, faction))
        duties += _favor_duties(seat, faction)
    to_choose = [Duty(Chore.FACTION, later) for later in range(seat + 1, state.setting.seats)]
    state.agenda = duties + to_choose
    if not to_choose and auction:
        state.agenda.append(Duty(Chore.BID, 0))
    elif not to_choose:
        _plan_placement(state)


def _plan_placement(state: State) -> None:
    playing = [seat for seat in state.order if not state.players[seat].dropped]
    for seat in playing:
        state.agenda += _terrain_duty(seat, state.players[seat].faction, last=True)
    state.agenda += [Duty(Chore.DWELLING, seat) for seat in placement.order(state, playing)]
    state.agenda += [Duty(Chore.CARD, seat) for seat in reversed(playing)]
    state.agenda += rounds.round_duties(state)


def _open_duties(state: State) -> list[Duty]:
    """A seat may take its favor tile before it names its terrain."""
    first, second = state.agenda[0], state.agenda[1:2]
    if first.chore is Chore.TERRAIN and second == [Duty(Chore.FAVOR, first.seat)]:
        return [first, *second]
    return [first]


def opening_moves(state: State) -> list[Move]:
    return [move for duty in _open_duties(state) for move in _moves_for(state, duty)]


def _moves_for(state: State, duty: Duty) -> list[Move]:
    seat = duty.seat
    if duty.chore is Chore.FACTION:
        taken = {*homelands.claims(state), *(faction.home for faction in _chosen(state))}
        boards = state.setting.boards
        return [
            ChooseFaction(seat, faction.id)
            for faction in state.box.factions.values()
            if faction.home not in taken and (not boards or boards[seat] is faction.home)
        ]
    if duty.chore is Chore.TERRAIN:
        return homelands.terrain_moves(state, seat)
    if duty.chore is Chore.BID:
        return [
            Bid(seat, lot.faction, vp)
            for lot in state.lots
            for vp in range(highest_bid(lot), -1, -1)
        ]
    player = state.players[seat]
    if duty.chore is Chore.FAVOR:
        return favors.favor_moves(state, player, FavorDue())
    if duty.chore is Chore.DWELLING:
        return placement.dwelling_moves(state, player)
    return [TakeCard(seat, card) for card in state.cards]


def opening_refusal(state: State, move: Move) -> str | None:
    """Why the deciding seat may not make this move."""
    if _CHORES.get(type(move)) not in [duty.chore for duty in _open_duties(state)]:
        return _(_DUE[state.agenda[0].chore])
    match move:
        case ChooseFaction():
            return _faction_refusal(state, move)
        case Bid():
            return bid_refusal(state.lots, move)
        case ChooseTerrain():
            return homelands.terrain_refusal(state, move)
        case TakeFavor():
            return favors.supply_refusal(state, state.players[move.seat], move)
        case PlaceDwelling():
            return placement.dwelling_refusal(state, state.players[move.seat], move.cell)
    assert isinstance(move, TakeCard)
    return turns.card_refusal(state, state.players[move.seat], move.card)


def play_opening(state: State, move: Move) -> None:
    state.agenda.remove(Duty(_CHORES[type(move)], move.seat))
    match move:
        case ChooseFaction():
            add_faction(state, state.box.factions[move.faction])
        case Bid():
            _bid(state, move)
        case ChooseTerrain():
            homelands.choose_terrain(state, move)
        case TakeFavor():
            favors.receive_favor(state, state.players[move.seat], move)
        case PlaceDwelling():
            placement.place_dwelling(state, state.players[move.seat], move.cell)
        case TakeCard():
            turns.swap_card(state, state.players[move.seat], move.card)


def clash_refusal(faction: Faction, chosen: Sequence[Faction]) -> str | None:
    for other in chosen:
        if other.id == faction.id:
            return _("The {faction} are taken.").format(faction=_(faction.name))
        if other.home is faction.home:
            return _("The {faction} share their board with the {other}, who are taken.").format(
                faction=_(faction.name), other=_(other.name)
            )
    return None


def _chosen(state: State) -> list[Faction]:
    line_up = [state.box.factions[lot.faction] for lot in state.lots]
    return line_up or [player.faction for player in state.players]


def _faction_refusal(state: State, move: ChooseFaction) -> str | None:
    faction = state.box.factions.get(move.faction)
    if move.faction in state.box.left_out:
        return _("The {faction} belong to a part of the expansion that is switched off.").format(
            faction=_(state.box.left_out[move.faction])
        )
    if faction is None:
        return _("There is no such faction in this game.")
    if reason := clash_refusal(faction, _chosen(state)):
        return reason
    if other := homelands.claims(state).get(faction.home):
        return _("The {other} start on {terrain}, the home of the {faction}.").format(
            other=_(other.name), terrain=words.terrain(faction.home), faction=_(faction.name)
        )
    boards = state.setting.boards
    if boards and boards[move.seat] is not faction.home:
        return _("You were dealt the {terrain} board.").format(
            terrain=words.terrain(boards[move.seat])
        )
    return None


def highest_bid(lot: Lot) -> int:
    """The most starting VP that a bidder could keep."""
    return lot.vp if lot.holder == NOBODY else lot.vp - 1


def bid_refusal(lots: Sequence[Lot], move: Bid) -> str | None:
    lot = next((lot for lot in lots if lot.faction == move.faction), None)
    if lot is None:
        return _("That faction is not in the auction.")
    if highest_bid(lot) < 0:
        return _("That faction stands at 0 VP, so nobody can bid lower.")
    if not 0 <= move.vp <= highest_bid(lot):
        return _("Bid from 0 to {most} starting VP for it.").format(most=highest_bid(lot))
    return None


def after_bid(lots: Sequence[Lot], move: Bid) -> tuple[tuple[Lot, ...], int]:
    """The line-up, and who bids next: `NOBODY` once everyone holds a faction."""
    after = tuple(
        replace(lot, vp=move.vp, holder=move.seat) if lot.faction == move.faction else lot
        for lot in lots
    )
    holders = [lot.holder for lot in after]
    others = ((move.seat + turn) % len(lots) for turn in range(1, len(lots)))
    return after, next((seat for seat in others if seat not in holders), NOBODY)


def _bid(state: State, move: Bid) -> None:
    state.lots, bidder = after_bid(state.lots, move)
    if bidder != NOBODY:
        state.agenda = [Duty(Chore.BID, bidder)]
        return
    state.players = [
        new_player(state, lot.holder, state.box.factions[lot.faction], lot.vp)
        for lot in sorted(state.lots, key=lambda lot: lot.holder)
    ]
    state.seating = state.order = tuple(lot.holder for lot in state.lots)
    for lot in state.lots:
        player = state.players[lot.holder]
        if lot.terrain is not None:
            homelands.start_on(player, lot.terrain)
        state.agenda += _favor_duties(player.seat, player.faction)
    _plan_placement(state)
