"""What a player's deeds score, and when they are impossible."""

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _, ngettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Conversion
from tablekeep.games.terra_mystica.rules import leech
from tablekeep.games.terra_mystica.rules.goods import rewards_for
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet import supply
from tablekeep.games.terra_mystica.sheet.counting import limits, recount
from tablekeep.games.terra_mystica.sheet.position import (
    BRIDGES,
    DIGGING,
    SHIPPING,
    Player,
    Position,
    check_range,
)
from tablekeep.games.terra_mystica.terms import (
    STRONGHOLD,
    WHEEL,
    Deed,
    Origin,
    Resource,
    Source,
    Structure,
)

MOST_POINTS = 999
MOST_POWER = 24  # twelve tokens, from the first bowl to the third
MOST_SPADES = len(WHEEL) - 1  # the long way round

Gains = list[tuple[int, Source]]


def score(position: Position, entry: e.PlayerEntry) -> Gains:
    """Work a deed into the position, and say where its points came from."""
    player = position.player(entry.seat)
    if not position.round:
        raise IllegalMoveError(_("The first round has not begun."))
    if isinstance(entry, e.Action) and player.seat in position.passed:
        cause = _("{name} has passed in this round.").format(name=player.name)
        if isinstance(entry, e.Pass):
            raise IllegalMoveError(cause)
        position.flag(cause)
    gains = [(vp, source) for vp, source in _gains(position, player, entry) if vp]
    if player.vp + sum(vp for vp, _source in gains) < 0:
        cause = _("{name} has {vp} VP, and points never fall below 0.")
        raise IllegalMoveError(cause.format(name=player.name, vp=player.vp))
    for vp, source in gains:
        player.points[source] = player.points.get(source, 0) + vp
    return gains


def _gains(position: Position, player: Player, entry: e.PlayerEntry) -> Gains:
    match entry:
        case e.Build():
            return _build(position, player, entry)
        case e.Spades():
            return _spades(position, player, entry)
        case e.CultSpades():
            return _cult_spades(position, player, entry.count)
        case e.Town():
            return _town(position, player, entry.tile)
        case e.Advance():
            return _advance(position, player, entry.track)
        case e.Leap():
            leap = position.abilities(player).leap
            if leap is None:
                raise _faction_error(player, _("The {faction} neither tunnel nor fly."))
            return [(leap.vp, _own(player))]
        case e.Eruption():
            if position.abilities(player).eruption is None:
                raise _faction_error(player, _("The {faction} cannot make land erupt."))
            return []
        case e.Token():
            if not (price := token_price(position, player)):
                raise _faction_error(player, _("The {faction} cannot buy power tokens."))
            return [(-price, _own(player))]
        case e.Bridge():
            return _bridge(position, player)
        case e.Trade():
            return _trade(position, player, entry.vp)
        case e.Leech():
            check_range(entry.power, 1, MOST_POWER, _("Power"))
            return [(-leech.price_of(entry.power), Source(Origin.LEECH))]
        case e.Pass():
            return _pass(position, player, entry)
        case e.Adjust():
            check_range(entry.vp, -MOST_POINTS, MOST_POINTS, _("Points"))
            return [(entry.vp, Source(Origin.BY_HAND))]
        case e.Recount():
            recount(position, player, entry)
            return []


def _own(player: Player) -> Source:
    return Source(Origin.FACTION, player.known_faction().id)


def _faction_error(player: Player, cause: str) -> IllegalMoveError:
    return IllegalMoveError(cause.format(faction=_(player.known_faction().name)))


def unknown_tile_reason(position: Position) -> str:
    cause = _("The sheet does not know yet which scoring tile round {number} has.")
    return cause.format(number=position.round)


def _rewards(position: Position, player: Player, deed: str, times: int = 1) -> Gains:
    abilities, tile = position.abilities(player), position.tile(position.round)
    if tile is None:
        raise IllegalMoveError(unknown_tile_reason(position))
    given = rewards_for(deed, abilities, tile, position.round)
    return [(goods.vp * times, source) for goods, source in given]


# Building


def favors_due(position: Position, player: Player, structure: Structure) -> int:
    due = 0
    if position.box.rules.structures[structure].favor:
        due = position.abilities(player).favors_per_temple
    if structure is STRONGHOLD:
        due += player.known_faction().stronghold.once.favors
    return min(due, len(supply.free_favors(position, player)))


def _build(position: Position, player: Player, entry: e.Build) -> Gains:
    faction, structure = player.known_faction(), entry.structure
    piece = position.box.rules.structures[structure]
    if player.counts[structure] == piece.count:
        cause = _("{name} has no {structure} left to build. If that is wrong, use Recount.")
        position.flag(cause.format(name=player.name, structure=words.thing(structure)))
    if piece.replaces and player.counts[piece.replaces]:
        player.counts[piece.replaces] -= 1
    elif piece.replaces:
        cause = _("{name} has no {structure} to upgrade. If that is wrong, use Recount.")
        position.flag(cause.format(name=player.name, structure=words.thing(piece.replaces)))
    gains = _rewards(position, player, structure)
    player.counts[structure] = min(player.counts[structure] + 1, piece.count)
    due = favors_due(position, player, structure)
    if len(entry.favors) > due:
        cause = ngettext("That brings {n} favor tile.", "That brings {n} favor tiles.", due)
        position.flag(cause.format(n=due) if due else _("That brings no favor tile."))
    for tile in entry.favors:
        supply.take_favor(position, player, tile)
    if structure is STRONGHOLD:
        once = faction.stronghold.once
        gains += [(once.goods.vp, _own(player)), *_free_shipping(player, once.shipping)]
        if once.spades and not position.abilities(player).no_spades:
            gains += _rewards(position, player, Deed.SPADE, once.spades.count)
    return gains


def _town(position: Position, player: Player, tile: str) -> Gains:
    box = position.box
    fewest = box.rules.town.structures_with_sanctuary
    if player.faction and player.structures < fewest:
        cause = _("{name} has too few structures for a town. If that is wrong, use Recount.")
        position.flag(cause.format(name=player.name))
    supply.take_town(position, tile)
    rewards = _rewards(position, player, Deed.TOWN)
    printed = (box.towns[tile].goods.vp, Source(Origin.TOWN, tile))
    return [printed, *rewards, *_free_shipping(player, box.towns[tile].shipping)]


def _bridge(position: Position, player: Player) -> Gains:
    possible = limits(position, player).get(BRIDGES)
    if possible is None:
        raise _faction_error(player, _("The {faction} score nothing for bridges."))
    if player.counts[BRIDGES] == possible[-1]:
        cause = _("All {count} of {name}’s bridges are counted.")
        raise IllegalMoveError(cause.format(count=possible[-1], name=player.name))
    player.counts[BRIDGES] += 1
    return []


# Tracks


def _free_shipping(player: Player, levels: int) -> Gains:
    track = player.known_faction().shipping
    awards = track.awards(player.counts[SHIPPING], levels) if track else ()
    player.counts[SHIPPING] += len(awards)
    return [(vp, Source(Origin.SHIPPING)) for vp in awards]


def _advance(position: Position, player: Player, track: str) -> Gains:
    levels, by_ship = limits(position, player).get(track), track == SHIPPING
    if levels is None:
        if by_ship:
            raise _faction_error(player, _("The {faction} have no shipping."))
        raise _faction_error(player, _("The {faction} have no digging track."))
    if len(levels) == 1:
        raise _faction_error(player, _("The shipping of the {faction} never advances."))
    if player.counts[track] == levels[-1]:
        cause = _("{name} is at the end of that track already.")
        raise IllegalMoveError(cause.format(name=player.name))
    if by_ship:
        return _free_shipping(player, 1)
    player.counts[DIGGING] += 1
    return [(player.known_faction().digging.vp, Source(Origin.DIGGING))]


# Spades


def _check_spades(position: Position, player: Player) -> None:
    if position.abilities(player).no_spades:
        raise _faction_error(player, _("The {faction} never have spades."))


def _spades(position: Position, player: Player, entry: e.Spades) -> Gains:
    """A spade that turns into something else scores like any other."""
    digging = player.known_faction().digging
    _check_spades(position, player)
    check_range(entry.count, 1, MOST_SPADES, _("Spades"))
    if entry.bought and not digging.spade:
        raise _faction_error(player, _("The {faction} cannot buy spades."))
    bought = digging.spade_vp * entry.count * entry.bought
    return [*_rewards(position, player, Deed.SPADE, entry.count), (bought, _own(player))]


def open_cult_spades(position: Position, player: Player) -> tuple[int, int]:
    """The round whose spades could be entered now, even late, and the most it gives; or zeros."""
    ended = player.seat in position.passed and not position.is_last_round
    for number in (position.round, position.round - 1) if ended else (position.round - 1,):
        tile = position.tile(number)
        if tile and tile.bonus.spades and number not in player.cult_spades:
            return number, position.box.rules.cults.top // tile.bonus.every * tile.bonus.spades
    return 0, 0


def _cult_spades(position: Position, player: Player, count: int) -> Gains:
    _check_spades(position, player)
    number, most = open_cult_spades(position, player)
    if not most:
        cause = _("No spades from a cult bonus are due to {name}.")
        raise IllegalMoveError(cause.format(name=player.name))
    check_range(count, 1, most, _("Spades"))
    player.cult_spades += (number,)
    given = rewards_for(Deed.SPADE, position.abilities(player), None, number)
    return [(goods.vp * count, source) for goods, source in given]


# The rest


def token_price(position: Position, player: Player) -> int:
    reward = position.abilities(player).leech_reward
    return reward.price.vp if reward else 0


def trade_rate(position: Position, player: Player, selling: bool) -> Conversion | None:
    rates = position.abilities(player).conversions
    return next((r for r in rates if (r.give if selling else r.take) is Resource.VP), None)


def _trade(position: Position, player: Player, vp: int) -> Gains:
    if trade_rate(position, player, vp < 0) is None:
        raise _faction_error(player, _("The {faction} cannot trade points."))
    check_range(abs(vp), 1, MOST_POINTS, _("Points"))
    return [(vp, Source(Origin.CONVERSION))]


def _pass(position: Position, player: Player, entry: e.Pass) -> Gains:
    if entry.returns and not player.card:
        supply.take_card(position, player, entry.returns)
    powers = position.abilities(player).pass_points
    if not player.card:
        cause = _("The sheet does not know which bonus card {name} gives back.")
        position.flag(cause.format(name=player.name))
    if entry.takes and position.is_last_round:
        position.flag(_("No bonus card is taken in the last round."))
    if entry.takes:
        supply.take_card(position, player, entry.takes)
    player.card = entry.takes
    position.passed += (player.seat,)
    return [(power.points(player.counts[power.per]), source) for power, source in powers]
