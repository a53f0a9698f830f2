"""What a player's faction board, bonus card and favor tiles add up to."""

from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.powers import Abilities, Income, PassPoints
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import (
    NOTHING,
    STRONGHOLD,
    Goods,
    Origin,
    Source,
    Structure,
)


def abilities_of(
    box: Box,
    faction: Faction,
    stronghold: bool = False,
    card: str | None = None,
    favors: tuple[str, ...] = (),
) -> Abilities:
    rules = box.rules
    abilities = Abilities(
        power_values={structure: piece.power for structure, piece in rules.structures.items()},
        conversions=list(rules.conversions),
        town_power=rules.town.power,
        coins_per_vp=rules.final.coins_per_vp,
        income=faction.income,
    )
    own = faction.powers + faction.stronghold.powers if stronghold else faction.powers
    held = [(own, Source(Origin.FACTION, faction.id))]
    if card:
        held.append((box.cards[card].powers, Source(Origin.CARD, card)))
    held += [(box.favors[tile].powers, Source(Origin.FAVOR, tile)) for tile in favors]
    for powers, source in held:
        for power in powers:
            power.grant(abilities, source)
    return abilities


def refresh_abilities(state: State, player: Player) -> None:
    """Call this whenever a player gains or loses something that carries powers."""
    stronghold = player.built[STRONGHOLD] > 0
    player.abilities = abilities_of(
        state.box, player.faction, stronghold, player.card, player.favors
    )


def income(player: Player) -> Goods:
    total = player.abilities.income
    for structure, count in player.built.items():
        if count:
            total += player.faction.structures[structure].income.between(0, count)
    return total


def card_income(box: Box, card: str | None) -> Goods:
    """The part of a player's income that their bonus card gives."""
    total = NOTHING
    for power in box.cards[card].powers if card else ():
        if isinstance(power, Income):
            total = total + power.goods if total else power.goods
    return total


def _counted(player: Player, power: PassPoints) -> int:
    if power.per == "shipping":
        return player.shipping
    if power.per == "joining-bridge":
        own = player.structures
        return sum(own >> one & own >> other & 1 for one, other in player.bridges)
    return player.built[Structure(power.per)]


def pass_points(player: Player) -> list[tuple[int, Source]]:
    """What passing now would score."""
    return [
        (power.points(_counted(player, power)), source)
        for power, source in player.abilities.pass_points
    ]
