"""Building dwellings and upgrading structures."""

from tablekeep.core.i18n import _, join_words
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.events import Built
from tablekeep.games.terra_mystica.moves import Build, Move, Upgrade
from tablekeep.games.terra_mystica.rules import (
    benefits,
    digging,
    favors,
    homelands,
    leech,
    reach,
    towns,
)
from tablekeep.games.terra_mystica.rules.goods import (
    can_pay,
    faction_source,
    pay,
    payment_refusal,
    reward,
)
from tablekeep.games.terra_mystica.rules.holdings import refresh_abilities
from tablekeep.games.terra_mystica.state import Digging, Player, RideDue, State, UpgradeDue
from tablekeep.games.terra_mystica.terms import (
    DWELLING,
    STRONGHOLD,
    TRADING_HOUSE,
    Goods,
    Structure,
)


def in_stock(state: State, player: Player, structure: Structure) -> bool:
    return player.built[structure] < state.rules.structures[structure].count


def _stock_refusal(state: State, player: Player, structure: Structure) -> str | None:
    if in_stock(state, player, structure):
        return None
    return _("You have no {structure} left on your faction board.").format(
        structure=words.thing(structure)
    )


def price(state: State, player: Player, cell: int, structure: Structure) -> Goods:
    row = player.faction.structures[structure]
    if row.neighbour_cost is None:
        return row.cost
    beside_opponent = state.neighbours[cell] & state.occupied & ~player.structures
    return row.neighbour_cost if beside_opponent else row.cost


def put(state: State, player: Player, cell: int, structure: Structure) -> None:
    """Move the pieces, and nothing more."""
    if cell in state.structures:
        player.built[state.structures[cell]] -= 1
    player.built[structure] += 1
    player.structures |= 1 << cell
    state.structures[cell] = structure
    state.occupied |= 1 << cell
    if state.events is not None:
        state.events.append(Built(player.seat, cell, structure))


def _erect(state: State, player: Player, cell: int, structure: Structure) -> None:
    put(state, player, cell, structure)
    reward(state, player, structure)
    if state.rules.structures[structure].favor:
        favors.owe_favors(state, player, player.abilities.favors_per_temple)
    if structure is STRONGHOLD:
        refresh_abilities(state, player)
        once = player.faction.stronghold.once
        benefits.give(state, player, once, faction_source(player), optional=True)
    towns.check_town(state, player, cell)
    leech.make_offers(state, player, cell)


# Dwellings


def _can_build(state: State, player: Player) -> bool:
    cost = player.faction.structures[DWELLING].cost
    return can_pay(player, cost) and in_stock(state, player, DWELLING)


def build_moves(state: State, player: Player, nearby: int) -> list[Move]:
    if not _can_build(state, player):
        return []
    cells, leap = nearby, player.abilities.leap
    if leap and can_pay(player, player.faction.structures[DWELLING].cost + leap.cost):
        cells |= reach.far(state, player, nearby)
    cells &= homelands.building_land(state, player)
    return [Build(player.seat, cell) for cell in cells_of(cells)]


def settle_moves(state: State, player: Player, task: Digging) -> list[Move]:
    """The dwelling that may follow transforming."""
    if task.cult_bonus or not task.optional or not _can_build(state, player):
        return []
    return [Build(player.seat, cell) for cell in cells_of(task.settled)]


def ride_moves(state: State, player: Player, task: RideDue) -> list[Move]:
    if not in_stock(state, player, DWELLING):
        return []
    cells = homelands.building_land(state, player) & ~state.occupied
    return [Build(player.seat, cell) for cell in cells_of(cells)]


def _home_refusal(state: State, player: Player, cell: int) -> str | None:
    reason = reach.empty_land_refusal(state, cell)
    if reason or homelands.building_land(state, player) >> cell & 1:
        return reason
    if state.terrain[cell] in player.locked:
        text = _("{hex} is {terrain}, which the {faction} have not unlocked.")
    else:
        text = _("{hex} is {terrain}, and the {faction} build only on {home}.")
    return text.format(
        hex=state.board.names[cell],
        terrain=words.terrain(state.terrain[cell]),
        faction=_(player.faction.name),
        home=words.terrain(player.home),
    )


def build_refusal(state: State, player: Player, move: Build) -> str | None:
    cell = move.cell
    reason = _home_refusal(state, player, cell) or _stock_refusal(state, player, DWELLING)
    if reason or state.task(RideDue):
        return reason
    cost = player.faction.structures[DWELLING].cost
    task = state.task(Digging)
    if task is None:
        return reach.reach_refusal(state, player, cell) or reach.leap_payment_refusal(
            player, reach.leap_cost(state, player, cell), cost
        )
    if task.cult_bonus:
        return _("Spades from a cult bonus only transform: no dwelling follows.")
    if not task.settled >> cell & 1:
        return _("The dwelling must stand on a hex that this action turned into {home}.").format(
            home=words.terrain(player.home)
        )
    if not task.optional:
        return digging.unused_spades_reason()
    return payment_refusal(player, cost)


def build(state: State, player: Player, move: Build) -> None:
    if state.task(RideDue):
        state.finish(RideDue)
    else:
        if state.task(Digging):
            digging.waste_spades(state, player, state.finish(Digging).spades)
        else:
            reach.leap_if_needed(state, player, move.cell)
        pay(state, player, player.faction.structures[DWELLING].cost)
    _erect(state, player, move.cell, DWELLING)


# Upgrades


def upgrades_of(state: State, structure: Structure) -> list[Structure]:
    return [new for new, piece in state.rules.structures.items() if piece.replaces is structure]


def upgrade_moves(state: State, player: Player) -> list[Move]:
    moves: list[Move] = []
    cells = cells_of(player.structures)
    for structure, piece in state.rules.structures.items():
        old = piece.replaces
        if old is None or not player.built[old] or player.built[structure] == piece.count:
            continue
        row = player.faction.structures[structure]
        if can_pay(player, row.neighbour_cost or row.cost):
            moves += [
                Upgrade(player.seat, cell, structure)
                for cell in cells
                if state.structures[cell] is old
                and can_pay(player, price(state, player, cell, structure))
            ]
    return moves


def free_upgrade_moves(state: State, player: Player, task: UpgradeDue) -> list[Move]:
    if not in_stock(state, player, TRADING_HOUSE):
        return []
    return [
        Upgrade(player.seat, cell, TRADING_HOUSE)
        for cell in cells_of(player.structures)
        if state.structures[cell] is DWELLING
    ]


def upgrade_refusal(state: State, player: Player, move: Upgrade) -> str | None:
    cell, new = move.cell, move.structure
    if not player.structures >> cell & 1:
        return reach.empty_land_refusal(state, cell) or _(
            "Nothing stands on {hex} to upgrade."
        ).format(hex=state.board.names[cell])
    old = state.structures[cell]
    if state.rules.structures[new].replaces is not old:
        possible = [words.thing(each) for each in upgrades_of(state, old)]
        if not possible:
            return _("A {old} cannot be upgraded.").format(old=words.thing(old))
        return _("A {old} cannot become a {new}. Its upgrades: {possible}.").format(
            old=words.thing(old), new=words.thing(new), possible=join_words(possible)
        )
    if reason := _stock_refusal(state, player, new):
        return reason
    if state.task(UpgradeDue):
        free = _("The free upgrade turns a dwelling into a trading house.")
        return None if new is TRADING_HOUSE else free
    return payment_refusal(player, price(state, player, cell, new))


def upgrade(state: State, player: Player, move: Upgrade) -> None:
    if state.task(UpgradeDue):
        state.finish(UpgradeDue)
    else:
        pay(state, player, price(state, player, move.cell, move.structure))
    _erect(state, player, move.cell, move.structure)
