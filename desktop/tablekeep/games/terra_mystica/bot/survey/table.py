"""What a seat's own turn hardly changes: its faction, the tiles, and what the rivals are up to."""

from functools import cache

from tablekeep.games.terra_mystica.bot.survey.features import FLAG, Feature, Part, family, up_to
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.components import Faction, ScoringTile
from tablekeep.games.terra_mystica.rules import rounds
from tablekeep.games.terra_mystica.state import Chore, Player, State
from tablekeep.games.terra_mystica.terms import (
    DWELLING,
    STRONGHOLD,
    TEMPLE,
    TRADING_HOUSE,
    Deed,
    Structure,
)

_BOX = standard_box()
_DEEDS = (DWELLING, TRADING_HOUSE, TEMPLE, STRONGHOLD, Deed.SPADE, Deed.TOWN)
_LASTING_FAVORS = [tile.id for tile in _BOX.favors.values() if tile.powers]
_ACTION_PRICES = (3, 4, 6)
FACTIONS = tuple(_BOX.factions)
STAGES = _BOX.rules.rounds + 1  # the last is for a seat that has finished

GAME = Part(
    *family("faction", FACTIONS),
    Feature("leaps", FLAG),
    Feature("erupts", FLAG),
    Feature("seats", (2, 3, 4, 5)),
    *family("final tile", _BOX.final_tiles),
    *family("card in the game", _BOX.cards),
    *family("workers for", Structure, ()),
    *family("coins for", Structure, ()),
    Feature("digs with priests", ()),
)
STAGE = Part(
    Feature("stage", range(1, STAGES + 1)),
    *family("stage is", range(1, STAGES + 1)),
    *family("scores this round", _DEEDS),
    *family("scores next round", _DEEDS),
    *family("scores the round after", _DEEDS),
    *family("scores later", _DEEDS, (0, 2)),
)
RIVALS = Part(
    Feature("waiting", FLAG),
    Feature("place in the order", up_to(3)),
    Feature("rivals playing", up_to(3)),
    Feature("rivals' means", (0, 10, 30, 80)),
    *family("rivals with power", _ACTION_PRICES, up_to(2)),
    Feature("dwellings to place", up_to(2)),
    Feature("card to take", FLAG),
    Feature("town tiles gone", (0, 5, 12)),
    *family("card on offer", _BOX.cards),
    Feature("most coins on a card", (0, 3)),
    *family("favor left", _LASTING_FAVORS, (0, 1, 3)),
)
OPEN = Part(*family("open", _BOX.power_actions))


def _likeness(one: Faction, other: Faction) -> int:
    shared = sum(power in other.powers for power in one.powers)
    alike = [one.structures[kind] == row for kind, row in other.structures.items()]
    alike += [one.digging == other.digging, one.shipping == other.shipping]
    unshared = len(one.powers) + len(other.powers) - 2 * shared
    return 3 * (shared + (one.stronghold == other.stronghold)) + sum(alike) - 2 * unshared


def measure_game(state: State, faction: Faction, player: Player) -> bytes:
    """A player's own faction is taken for the printed one that it is most like."""
    like = faction
    if faction.id not in _BOX.factions:
        like = max(_BOX.factions.values(), key=lambda other: _likeness(faction, other))
    setting, tile = state.setting, state.setting.final_tile
    rows = [faction.structures[structure] for structure in Structure]
    prices = [row.neighbour_cost or row.cost for row in rows]
    return GAME.pack(
        *(each == like.id for each in _BOX.factions),
        player.abilities.leap is not None,
        player.abilities.eruption is not None,
        setting.seats,
        *(tile is not None and tile.measure == each.measure for each in _BOX.final_tiles.values()),
        *(card in setting.cards for card in _BOX.cards),
        *(price.workers for price in prices),
        *(price.coins for price in prices),
        any(price.priests for price in faction.digging.spade),
    )


@cache
def measure_stage(coming: tuple[tuple[str, ...], ...]) -> bytes:
    """`coming` holds the deeds that each round scores, from the one being played."""
    stage = max(1, STAGES - len(coming))
    spans = (coming[:1], coming[1:2], coming[2:3], coming[3:])
    return STAGE.pack(
        stage,
        *(stage == each for each in range(1, STAGES + 1)),
        *(sum(deed in deeds for deeds in span) for span in spans for deed in _DEEDS),
    )


def deeds_of(tiles: tuple[ScoringTile, ...]) -> tuple[tuple[str, ...], ...]:
    return tuple([tile.deeds for tile in tiles])


def measure_rivals(state: State, player: Player, waiting: bool) -> bytes:
    seat = player.seat
    rivals = [each for each in state.players if each is not player]
    playing = [] if state.agenda else [each for each in rivals if not each.passed]
    if state.agenda:
        place = state.order.index(seat)
    elif waiting:
        place = rounds.order_after(state.seating, state.passed, state.setting.variable_order).index(
            seat
        )
    else:
        place = len(state.passed)
    powers = [each.bowl3 + each.bowl2 // 2 for each in (rivals if waiting else playing)]
    chores = [duty.chore for duty in state.agenda if duty.seat == seat]
    offered = {} if waiting and Chore.CARD not in chores else state.cards
    taken = [tile for each in rivals for tile in each.favors]
    return RIVALS.pack(
        waiting,
        place,
        len(playing),
        sum(
            [
                each.workers + each.coins // 2 + 2 * each.priests + each.bowl3 // 2
                for each in playing
            ]
        ),
        *[sum([power >= price for power in powers]) for price in _ACTION_PRICES],
        chores.count(Chore.DWELLING),
        Chore.CARD in chores,
        sum([town.seat != seat for town in state.towns]),
        *[card in offered for card in _BOX.cards],
        max(offered.values(), default=0),
        *[_BOX.favors[tile].copies - taken.count(tile) for tile in _LASTING_FAVORS],
    )


@cache
def measure_open(closed: tuple[str, ...]) -> bytes:
    return OPEN.pack(*(action not in closed for action in _BOX.power_actions))
