"""The setup, the auction, and the start of each round."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.core.i18n import _
from tablekeep.core.options import Options, Value, settle, usual_values
from tablekeep.games.terra_mystica import moves, setup
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.options import MODULES, PROMOS, fixed_options, options_for
from tablekeep.games.terra_mystica.rules import opening
from tablekeep.games.terra_mystica.sheet import starts, supply
from tablekeep.games.terra_mystica.sheet.entries import Bid, Round, Setup
from tablekeep.games.terra_mystica.sheet.position import (
    BRIDGES,
    DIGGING,
    EXTRA_SCORING,
    SHIPPING,
    Player,
    Position,
    check_range,
    check_seats,
    refuse,
)
from tablekeep.games.terra_mystica.state import NOBODY, Lot
from tablekeep.games.terra_mystica.terms import DWELLING, Origin, Source, Structure

# The options that change a score or the turn order, and the map, which the history notes.
EXPANSION_KEYS = ("expansion", *MODULES)
VARIANTS = tuple(
    option
    for option in options_for(standard_box())
    if option.key in ("map", *EXPANSION_KEYS, "starting-vp", "variable-turn-order", *PROMOS)
)


def settled_options(entry: Setup) -> Options:
    try:
        options = settle(VARIANTS, entry.options)
    except InputError as error:
        raise IllegalMoveError(error.cause) from error
    for key, fixed in fixed_options(standard_box(), {**options, "factions": "draft"}).items():
        if options[key] != fixed.value:
            raise IllegalMoveError(fixed.reason)
    return options


def with_option(entry: Setup, key: str, value: Value) -> Setup:
    """The setup with one option changed. Those that are as usual are left out."""
    given = {**entry.options, key: value}
    if key == "expansion":  # it sets all of its switches
        given = {name: each for name, each in given.items() if name not in MODULES}
    options = settle(VARIANTS, given)
    usual = usual_values(VARIANTS, options)
    return replace(
        entry,
        options={name: each for name, each in options.items() if each != usual[name]},
        final_tile=entry.final_tile if options[EXTRA_SCORING] else "",
    )


def drawn(position: Position, rng: Random) -> Setup:
    """Tiles, bonus cards and factions, dealt as for a game in the app."""
    options = {**position.options, "factions": "random"}
    dealt = setup.deal(position.box, len(position.players), options, rng)
    return Setup(
        tiles=tuple(dealt["scoring-tiles"]),
        cards=tuple(dealt["bonus-cards"]),
        factions=tuple(dealt["factions"]),
        final_tile=dealt.get("final-tile", ""),
    )


def set_up(position: Position, entry: Setup) -> None:
    if position.setup or position.round or position.final:
        raise IllegalMoveError(_("A sheet has one setup, and it comes first."))
    position.setup, position.options = entry, settled_options(entry)
    position.box = standard_box().for_options(position.options)
    for by_seat in (entry.factions, entry.vp, entry.first_cards, entry.order, entry.auction):
        if by_seat:
            check_seats(position, by_seat)
    _check_tiles(position, entry.tiles)
    if entry.final_tile and position.final_tile is None:
        raise IllegalMoveError(_("There is no such tile for final scoring."))
    if entry.final_tile and not position.options[EXTRA_SCORING]:
        raise IllegalMoveError(_("Extra final scoring is switched off, so it has no tile."))
    _lay_out_cards(position, entry)
    if entry.order:
        if sorted(entry.order) != sorted(position.seating):
            raise IllegalMoveError(_("The turn order must name each player once."))
        position.seating = position.order = entry.order
    priced = any(vp is not None for vp in entry.vp)
    if (entry.auction or priced) and position.options["starting-vp"] != "equal":
        cause = _("An auction sets the starting points, so it cannot go with the 2017 table.")
        raise IllegalMoveError(cause)
    if entry.auction:
        _line_up(position, entry)
        return
    factions = starts.factions(position, entry, starts.line_up(entry))
    for player in position.players:
        chosen = entry.factions[player.seat] if entry.factions else ""
        _seat(position, player, factions.get(chosen), entry.vp[player.seat] if entry.vp else None)


def _check_tiles(position: Position, tiles: Sequence[str]) -> None:
    box = position.box
    if tiles and len(tiles) != box.rules.rounds:
        cause = _("There is one scoring tile for each of the {rounds} rounds.")
        raise IllegalMoveError(cause.format(rounds=box.rules.rounds))
    for number, tile in enumerate(tiles, 1):
        if not tile:
            continue
        if tile not in box.scoring_tiles:
            cause = _("There is no such scoring tile as that of round {number}.")
        elif tile not in setup.in_play(box.scoring_tiles, position.options):
            cause = _("The scoring tile of round {number} is a promo that is switched off.")
        elif number > box.scoring_tiles[tile].last_round:
            last = box.scoring_tiles[tile].last_round
            cause = _("That scoring tile is never used after round {last}.").format(last=last)
        elif tiles.index(tile) + 1 < number:
            cause = _("Rounds {first} and {number} cannot have the same scoring tile.")
        else:
            continue
        raise IllegalMoveError(cause.format(first=tiles.index(tile) + 1, number=number))


def _lay_out_cards(position: Position, entry: Setup) -> None:
    if len(set(entry.cards)) < len(entry.cards):
        raise IllegalMoveError(_("The box has only one of each bonus card."))
    for card in entry.cards:
        supply.see_card(position, card)
    for player, card in zip(position.players, entry.first_cards, strict=False):
        if card:
            supply.take_card(position, player, card)
    refuse(position.clash)  # nothing stands above the setup, so the fault is its own


def _seat(position: Position, player: Player, faction: Faction | None, vp: int | None) -> None:
    rules = position.box.rules
    if vp is not None:
        check_range(vp, 0, rules.auction_vp, _("Starting points"))
        player.starting_vp = vp
    elif faction and (table := position.box.vp_tables.get(str(position.options["starting-vp"]))):
        player.starting_vp = table.vp.get(faction.id, rules.starting_vp)
    if faction:
        player.faction = faction
        player.counts = dict.fromkeys((*Structure, SHIPPING, DIGGING, BRIDGES), 0)
        player.counts[DWELLING] = faction.start.dwellings
        player.counts[SHIPPING] = faction.shipping.start if faction.shipping else 0
        for tile in position.setup.first_favors.get(faction.id, ()) if position.setup else ():
            supply.take_favor(position, player, tile)


# The auction


def _line_up(position: Position, entry: Setup) -> None:
    if any(entry.factions) or any(vp is not None for vp in entry.vp) or entry.order:
        raise IllegalMoveError(_("The auction decides the factions, the points and the order."))
    price = position.box.rules.auction_vp
    factions = starts.factions(position, entry, entry.auction)
    position.lots = tuple(Lot(faction, price) for faction in factions)
    position.bidder = 0


def bid(position: Position, entry: Bid) -> None:
    if position.bidder == NOBODY:
        raise IllegalMoveError(_("No auction is being held."))
    if entry.seat != position.bidder:
        name = position.players[position.bidder].name
        raise IllegalMoveError(_("It is {name}’s turn to bid.").format(name=name))
    move = moves.Bid(entry.seat, entry.faction, entry.vp)
    refuse(opening.bid_refusal(position.lots, move))
    position.lots, position.bidder = opening.after_bid(position.lots, move)
    if position.bidder == NOBODY:
        for lot in position.lots:
            faction = position.box.factions[lot.faction]
            _seat(position, position.players[lot.holder], faction, lot.vp)
        position.seating = position.order = tuple(lot.holder for lot in position.lots)


def check_auction_over(position: Position) -> None:
    if position.bidder != NOBODY:
        raise IllegalMoveError(_("The auction is not over: not everyone holds a faction."))


# Rounds


def begin_round(position: Position, entry: Round) -> None:
    check_auction_over(position)
    check_range(entry.number, 1, position.box.rules.rounds, _("Round"))
    if entry.number <= position.round:
        raise IllegalMoveError(_("Round {number} has begun already.").format(number=entry.number))
    for player in position.players:
        if not position.round:
            player.points[Source(Origin.START)] = player.starting_vp
        elif player.seat not in position.passed:
            player.card = ""  # it was swapped unseen
    position.order, position.passed = position.next_order, ()
    position.round = entry.number


def with_value(entry: Setup, key: str, length: int, index: int, value: str | int | None) -> Setup:
    """The setup with one round's or one seat's part changed. A list of blanks is left out."""
    blank = None if key == "vp" else ""
    values = list(getattr(entry, key) or (blank,) * length)
    values[index] = value
    return replace(entry, **{key: () if set(values) == {blank} else tuple(values)})
