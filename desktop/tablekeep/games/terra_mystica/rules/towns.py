"""Groups, towns and town tiles."""

from collections.abc import Sequence

from msgspec import Struct

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import cells_of, components_of, connected, spread
from tablekeep.games.terra_mystica.events import TownFounded
from tablekeep.games.terra_mystica.moves import Connect, Move, TakeTown
from tablekeep.games.terra_mystica.rules import cults, tracks
from tablekeep.games.terra_mystica.rules.goods import gain, reward
from tablekeep.games.terra_mystica.rules.leech import power_value
from tablekeep.games.terra_mystica.state import Player, State, Town, TownDue
from tablekeep.games.terra_mystica.terms import CULTS, SANCTUARY, Deed, Origin, Source


class Progress(Struct, frozen=True):
    """How near a group is to being a town."""

    cells: int
    structures: int
    structures_needed: int
    power: int
    power_needed: int

    @property
    def is_enough(self) -> bool:
        return self.structures >= self.structures_needed and self.power >= self.power_needed


def _links(state: State, player: Player, rivers: tuple[int, ...]) -> Sequence[int]:
    """Direct adjacency, with the banks of each of `rivers` joined."""
    if not rivers:
        return state.neighbours
    links = list(state.neighbours)
    for river in rivers:
        banks = state.board.touching[river]
        for cell in cells_of(banks & player.structures):
            links[cell] |= banks
    return links


def groups(state: State, player: Player) -> list[int]:
    return components_of(player.structures, _links(state, player, player.river_links))


def progress(state: State, player: Player, group: int) -> Progress:
    rule = state.rules.town
    sanctuary = SANCTUARY in [state.structures[cell] for cell in cells_of(group)]
    return Progress(
        group,
        group.bit_count(),
        rule.structures_with_sanctuary if sanctuary else rule.structures,
        power_value(state, player, group),
        player.abilities.town_power,
    )


def tiles_left(state: State, tile: str) -> int:
    return state.box.towns[tile].copies - sum(town.tile == tile for town in state.towns)


def _a_tile_is_left(state: State) -> bool:
    copies = sum(state.box.towns[tile].copies for tile in state.setting.town_tiles)
    return copies > len(state.towns) + sum(isinstance(task, TownDue) for task in state.tasks)


def _founds_town(state: State, player: Player, group: int) -> bool:
    return (
        not group & player.town_cells
        and group.bit_count() >= state.rules.town.structures_with_sanctuary
        and progress(state, player, group).is_enough
        and _a_tile_is_left(state)
    )


def check_town(state: State, player: Player, cell: int, marker: int | None = None) -> None:
    """The group at `cell` has grown: it may join a town, or found one."""
    group = connected(1 << cell, player.structures, _links(state, player, player.river_links))
    if _founds_town(state, player, group):
        place = cell if marker is None else marker
        state.tasks.append(TownDue(place))
        player.town_cells |= group
        if state.events is not None:
            state.events.append(TownFounded(player.seat, place))
    elif group & player.town_cells:
        player.town_cells |= group


def check_all_towns(state: State, player: Player) -> None:
    for group in groups(state, player):
        check_town(state, player, group.bit_length() - 1)


# Town tiles


def tile_moves(state: State, player: Player, task: TownDue) -> list[Move]:
    tiles = state.setting.town_tiles
    return [TakeTown(player.seat, tile) for tile in tiles if tiles_left(state, tile)]


def tile_refusal(state: State, player: Player, move: TakeTown) -> str | None:
    if state.task(TownDue) is None:
        return _(
            "You have founded no new town. That takes {structures} linked structures "
            "({fewer} with the sanctuary) worth {power} power, none of them in a town already."
        ).format(
            structures=state.rules.town.structures,
            fewer=state.rules.town.structures_with_sanctuary,
            power=player.abilities.town_power,
        )
    if move.tile not in state.setting.town_tiles:
        return _("That town tile is not in this game.")
    if not tiles_left(state, move.tile):
        return _("No {tile} is left.").format(tile=words.town(state.box.towns[move.tile]))
    return None


def take_tile(state: State, player: Player, move: TakeTown) -> None:
    tile = state.box.towns[move.tile]
    state.towns += (Town(player.seat, state.finish(TownDue).cell, tile.id),)
    gain(state, player, tile.goods, Source(Origin.TOWN, tile.id))
    reward(state, player, Deed.TOWN)
    tracks.gain_shipping(state, player, tile.shipping)
    cults.gain_keys(state, player, tile.keys)
    if tile.steps:
        cults.advance(state, player, CULTS, tile.steps, by_tile=True)


# Towns across a river


def _group_across(state: State, player: Player, river: int) -> int:
    banks = state.board.touching[river] & player.structures
    return connected(banks, player.structures, _links(state, player, player.river_links))


def connect_moves(state: State, player: Player) -> list[Move]:
    if not player.abilities.river_towns:
        return []
    loose = player.structures & ~player.town_cells
    if power_value(state, player, loose) < player.abilities.town_power:
        return []
    return [
        Connect(player.seat, river)
        for river in cells_of(spread(loose, state.board.touching) & state.board.river)
        if _founds_town(state, player, _group_across(state, player, river))
    ]


def connect_refusal(state: State, player: Player, move: Connect) -> str | None:
    if not player.abilities.river_towns:
        return _("The {faction} cannot found a town across a river.").format(
            faction=_(player.faction.name)
        )
    if not state.board.river >> move.cell & 1:
        return _("{hex} is not a river hex.").format(hex=state.board.names[move.cell])
    group = _group_across(state, player, move.cell)
    if _founds_town(state, player, group):
        return None
    if group & player.town_cells:
        return _("That would only link to a town that you already have.")
    if not _a_tile_is_left(state):
        return _("No town tile is left.")
    linked = progress(state, player, group)
    return _(
        "That founds no town: it links {structures} of the {structures_needed} structures "
        "and {power} of the {power_needed} power needed."
    ).format(
        structures=linked.structures,
        structures_needed=linked.structures_needed,
        power=linked.power,
        power_needed=linked.power_needed,
    )


def connect(state: State, player: Player, move: Connect) -> None:
    player.river_links += (move.cell,)
    banks = state.board.touching[move.cell] & player.structures
    check_town(state, player, banks.bit_length() - 1, marker=move.cell)
