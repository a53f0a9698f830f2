"""What the sheet counts for each player, and setting those counts right."""

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.powers import PassPoints
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet import supply
from tablekeep.games.terra_mystica.sheet.position import (
    BRIDGES,
    DIGGING,
    SHIPPING,
    Player,
    Position,
    check_range,
)


def limits(position: Position, player: Player) -> dict[str, range]:
    """What the sheet counts for this player, and how far each count can go."""
    faction, rules = player.known_faction(), position.box.rules
    found: dict[str, range] = {
        structure: range(piece.count + 1) for structure, piece in rules.structures.items()
    }
    if faction.shipping:
        found[SHIPPING] = range(faction.shipping.start, faction.shipping.top + 1)
    if faction.digging.top:
        found[DIGGING] = range(faction.digging.top + 1)
    # Bridges that are joined before the stronghold stands score once it does.
    powers = faction.powers + faction.stronghold.powers
    if any(isinstance(power, PassPoints) and power.per == BRIDGES for power in powers):
        found[BRIDGES] = range(rules.bridges + 1)
    return found


def count_name(key: str) -> str:
    names = {SHIPPING: _("Shipping"), DIGGING: _("Digging"), BRIDGES: _("Joined bridges")}
    return names.get(key) or words.capital(words.thing(key))


def recount(position: Position, player: Player, entry: e.Recount) -> None:
    possible = limits(position, player)
    for key, count in entry.counts.items():
        if key not in possible:
            cause = _("The sheet counts no “{thing}” for {name}.")
            raise IllegalMoveError(cause.format(thing=key[:40], name=player.name))
        check_range(count, possible[key][0], possible[key][-1], count_name(key))
        player.counts[key] = count
    if entry.favors is not None:
        player.favors = ()
        for tile in entry.favors:
            supply.take_favor(position, player, tile)
    if entry.card is not None:
        player.card = ""
        if entry.card:
            supply.take_card(position, player, entry.card)
