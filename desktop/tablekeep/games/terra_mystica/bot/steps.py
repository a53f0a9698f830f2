"""What a seat might sensibly do next, with the conversions that pay for it folded in."""

from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.bot import spades
from tablekeep.games.terra_mystica.bot.paying import (
    Purse,
    Step,
    making_room,
    making_room_for_offers,
)
from tablekeep.games.terra_mystica.moves import (
    AdvanceDigging,
    AdvanceShipping,
    Build,
    EndTurn,
    Forgo,
    Pass,
    SendPriest,
    TakeTown,
    Upgrade,
    UseAction,
)
from tablekeep.games.terra_mystica.rules import (
    actions,
    building,
    cults,
    eruptions,
    holdings,
    homelands,
    questions,
    reach,
    rounds,
    tasks,
    towns,
)
from tablekeep.games.terra_mystica.state import Digging, Player, State, TownDue, TradeDue
from tablekeep.games.terra_mystica.terms import CULTS, DWELLING, STRONGHOLD, Goods

_ONE_PRIEST = Goods(priests=1)
_MANY_PLACED = 3  # with this many priests gone for good, keeping one may be worth fewer steps


def next_steps(state: State, player: Player, thorough: bool) -> list[Step]:
    """Empty once the seat has nothing left to decide. `thorough` adds the rarely useful."""
    if state.tasks:
        return _task_steps(state, player, thorough)
    if player.steps or state.asked:
        replies = cults.step_moves(player) + questions.question_moves(state, player)
        if replies:
            return [(move,) for move in replies]
    if state.active != player.seat or state.agenda or player.passed:
        return []
    if state.actions_left:
        steps = _action_steps(state, player, Purse(state, player, thorough), thorough)
    else:
        steps = [(*making_room_for_offers(player), EndTurn(player.seat))]
    if player.abilities.river_towns:
        steps += [(move,) for move in towns.connect_moves(state, player)]
    return steps


def _task_steps(state: State, player: Player, thorough: bool) -> list[Step]:
    task = state.tasks[0]
    if isinstance(task, Digging):
        return spades.digging_steps(state, player, task, Purse(state, player, thorough))
    moves = tasks.moves_for(state, player, task)
    if isinstance(task, TownDue):
        return [
            (*making_room(player, state.box.towns[move.tile].goods.power), move)
            for move in moves
            if isinstance(move, TakeTown)
        ]
    if not moves or isinstance(task, TradeDue):
        moves.append(Forgo(player.seat))
    return [(move,) for move in moves]


def _action_steps(state: State, player: Player, purse: Purse, thorough: bool) -> list[Step]:
    near = reach.near(state, player)
    steps = _pass_steps(state, player)
    steps += _build_steps(state, player, purse, near)
    steps += spades.buying_steps(state, player, purse, near)
    if player.abilities.eruption:
        steps += [(move,) for move in eruptions.erupt_moves(state, player, near)]
    steps += _upgrade_steps(state, player, purse)
    steps += _track_steps(player, purse)
    steps += _priest_steps(state, player, purse, thorough)
    return steps + _special_steps(state, player, purse)


def _pass_steps(state: State, player: Player) -> list[Step]:
    if state.round == state.rules.rounds:
        return [(Pass(player.seat, None),)]
    if not player.bowl3:
        return [(Pass(player.seat, card),) for card in state.cards]
    bonus = state.setting.scoring_tiles[state.round - 1].bonus
    coming = bonus.goods.power * rounds.bonus_multiple(player, bonus)
    coming += holdings.income(player).power - holdings.card_income(state.box, player.card).power
    return [
        (
            *making_room(player, coming + holdings.card_income(state.box, card).power),
            Pass(player.seat, card),
        )
        for card in state.cards
    ]


def _build_steps(state: State, player: Player, purse: Purse, near: int) -> list[Step]:
    if not building.in_stock(state, player, DWELLING):
        return []
    cost, land = player.faction.structures[DWELLING].cost, homelands.building_land(state, player)
    zones = [(near & land, cost)]
    if leap := player.abilities.leap:
        zones.append((reach.far(state, player, near) & land, cost + leap.cost))
    return [
        (*way, Build(player.seat, cell))
        for cells, price in zones
        if cells
        for way in purse.ways(price)
        for cell in cells_of(cells)
    ]


def _upgrade_steps(state: State, player: Player, purse: Purse) -> list[Step]:
    steps: list[Step] = []
    cells = cells_of(player.structures)
    for structure, piece in state.rules.structures.items():
        old, row = piece.replaces, player.faction.structures[structure]
        if old is None or not player.built[old] or player.built[structure] == piece.count:
            continue
        if not purse.ways(row.neighbour_cost or row.cost):
            continue
        gift = player.faction.stronghold.once.goods.power if structure is STRONGHOLD else 0
        for cell in cells:
            if state.structures[cell] is old:
                move = Upgrade(player.seat, cell, structure)
                ways = purse.ways(building.price(state, player, cell, structure))
                steps += [(*(way or making_room(player, gift)), move) for way in ways]
    return steps


def _track_steps(player: Player, purse: Purse) -> list[Step]:
    steps: list[Step] = []
    shipping, digging = player.faction.shipping, player.faction.digging
    if shipping and player.shipping < shipping.top:
        steps += [(*way, AdvanceShipping(player.seat)) for way in purse.ways(shipping.cost)]
    if player.digging < digging.top:
        steps += [(*way, AdvanceDigging(player.seat)) for way in purse.ways(digging.cost)]
    return steps


def _priest_steps(state: State, player: Player, purse: Purse, thorough: bool) -> list[Step]:
    if not player.priests and state.round < state.rules.rounds:
        return []
    steps: list[Step] = []
    may_keep = state.round < state.rules.rounds and (
        thorough or player.priests_placed >= _MANY_PLACED
    )
    for way in purse.ways(_ONE_PRIEST):
        for cult in CULTS:
            if player.cults[cult] < state.rules.cults.top:
                options = cults.priest_options(state, cult)
                kept = dict.fromkeys((options[0], options[-1])) if may_keep else options[:1]
                steps += [(*way, SendPriest(player.seat, cult, count)) for count in kept]
    return steps


def _special_steps(state: State, player: Player, purse: Purse) -> list[Step]:
    steps: list[Step] = []
    abilities, closed = player.abilities, actions.closed_to(state, player)
    power = player.bowl3 + player.bowl2 // 2 + abilities.action_discount
    for action in state.rules.power_actions:
        if action.cost.power > power or action.id in closed:
            continue
        if not (action.benefit.spades and abilities.no_spades):
            ways = purse.ways(actions.cost_of(state, player, action))
            steps += [(*way, UseAction(player.seat, action.id)) for way in ways]
    for action in abilities.actions.values():
        move = UseAction(player.seat, action.id)
        if action.id not in player.used and not actions.action_refusal(state, player, move):
            steps.append((move,))
    return steps
