"""The uses of spades that are worth weighing: towards home terrain, and mostly to build."""

from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.bot.paying import Purse, Step
from tablekeep.games.terra_mystica.moves import Build, Dig, Forgo, Transform
from tablekeep.games.terra_mystica.rules import building, digging, goods, reach, tasks, wheel
from tablekeep.games.terra_mystica.state import Digging, Player, State
from tablekeep.games.terra_mystica.terms import DWELLING, NOTHING, WHEEL, Deed, Terrain

_Distances = dict[Terrain, int]
_DISTANCES: dict[tuple[Terrain, Terrain, int], _Distances] = {}


def distances(player: Player) -> _Distances:
    """The spades that turn each other terrain into the player's home terrain."""
    key = (player.home, player.start_terrain, player.abilities.fixed_spades)
    if key not in _DISTANCES:
        needs = {each: wheel.spades_for(player, each, player.home) for each in WHEEL}
        _DISTANCES[key] = {t: n for t, n in needs.items() if n and t is not player.home}
    return _DISTANCES[key]


def buying_steps(
    state: State, player: Player, purse: Purse, near: int, held: int = 0
) -> list[Step]:
    """Buy what is missing beyond the spades `held`, transform, and build."""
    price = digging.spade_price(player)
    if price is NOTHING or not purse.ways(price):
        return []
    seat, home, leap = player.seat, player.home, player.abilities.leap
    zones = (
        [(near, NOTHING), (reach.far(state, player, near), leap.cost)]
        if leap
        else [(near, NOTHING)]
    )
    may_build = building.in_stock(state, player, DWELLING)
    dwelling = player.faction.structures[DWELLING].cost
    for_points = _spades_score(state, player)
    steps: list[Step] = []
    for terrain, needed in distances(player).items():
        for zone, toll in zones:
            if needed <= held or not (cells := zone & state.lands[terrain]):
                continue
            cost, dig = price * (needed - held) + toll, Dig(seat, needed - held)
            ways = purse.ways(cost + dwelling) if may_build else []
            for cell in cells_of(cells):
                steps += [
                    (*way, dig, Transform(seat, cell, home), Build(seat, cell)) for way in ways
                ]
            if (for_points or toll) and (not ways or state.round == state.rules.rounds):
                cell = cells_of(cells)[0]
                steps += [
                    (*way, dig, Transform(seat, cell, home), Forgo(seat))
                    for way in purse.ways(cost)
                ]
    return steps


def _spades_score(state: State, player: Player) -> bool:
    tile = state.setting.scoring_tiles[state.round - 1]
    rewards = goods.rewards_for(Deed.SPADE, player.abilities, tile, state.round)
    return bool(player.faction.digging.spade_vp or any(each.vp for each, _source in rewards))


def digging_steps(state: State, player: Player, task: Digging, purse: Purse) -> list[Step]:
    """The ways to go on with the spades in hand."""
    seat, home = player.seat, player.home
    may_build = not task.cult_bonus and building.in_stock(state, player, DWELLING)
    dwelling = player.faction.structures[DWELLING].cost
    steps: list[Step] = []
    needs = distances(player)
    for move in digging.transform_moves(state, player, task):
        assert isinstance(move, Transform)
        if not (needed := needs.get(state.terrain[move.cell])):
            continue
        if move.terrain is not home:
            if needs.get(move.terrain) == needed - task.spades:
                steps.append((move,))
        elif task.sandstorm or needed <= task.spades:
            goes_on = task.may_split and needed < task.spades
            if task.dug or goes_on or not may_build or (task.bought and needed < task.spades):
                steps.append((move,))
                continue
            toll = NOTHING if task.sandstorm else reach.leap_cost(state, player, move.cell)
            steps += [(*way, move, Build(seat, move.cell)) for way in purse.ways(dwelling + toll)]
            steps.append((move, Forgo(seat)))
    steps = list(dict.fromkeys(steps))  # both ways round the wheel may end on the same terrain
    if task.may_buy and not task.dug and not task.bought:
        steps += buying_steps(state, player, purse, reach.near(state, player), task.spades)
    if task.settled and task.optional and not steps:
        ways = purse.ways(dwelling) if may_build else []
        steps = [(*way, Build(seat, cell)) for cell in cells_of(task.settled) for way in ways]
        return [*steps, (Forgo(seat),)]
    if steps:
        return steps
    return (
        [(Forgo(seat),)] if task.optional else [(move,) for move in tasks.task_moves(state, player)]
    )
