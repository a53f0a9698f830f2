"""What the lessons of Terra Mystica may quote, point at and wait for."""

from collections.abc import Iterable, Mapping, Sequence

from tablekeep.core.i18n import join_words
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.events import Built, CultMoved, Event, Wasted
from tablekeep.games.terra_mystica.rules import engine, towns
from tablekeep.games.terra_mystica.rules.holdings import income
from tablekeep.games.terra_mystica.state import (
    BridgeDue,
    Digging,
    FavorDue,
    Player,
    State,
    TownDue,
)
from tablekeep.games.terra_mystica.terms import (
    CULTS,
    DWELLING,
    STRONGHOLD,
    TRADING_HOUSE,
    Resource,
)

_PANELS = (
    *("actions", "cults", "cards", "board", "shipping", "digging"),
    *("convert", "pass", "scores", "favors", "towns", "replies"),
)


def figures(state: State, seat: int) -> Mapping[str, object]:
    rules, tile = state.rules, state.setting.scoring_tiles[max(0, state.round - 1)]
    first_space, other_space, *_rest = rules.cults.priest_spaces
    found: dict[str, object] = {
        "rounds": rules.rounds,
        "bridges": rules.bridges,
        "priests": rules.priests,
        "town_structures": rules.town.structures,
        "town_with_sanctuary": rules.town.structures_with_sanctuary,
        "town_power": rules.town.power,
        "cult_top": rules.cults.top,
        "power_levels": _listed(rules.cults.power),
        "first_space": first_space,
        "other_space": other_space,
        "returned_priest": rules.cults.returned_priest,
        "cult_awards": _listed(rules.final.cult),
        "network_awards": _listed(rules.final.network),
        "coins_per_vp": rules.final.coins_per_vp,
        "round_vp": tile.vp,
        "bonus_every": tile.bonus.every,
    }
    for structure, piece in rules.structures.items():
        found[f"{structure.name.lower()}_value"] = piece.power
    for action in rules.power_actions:
        found[f"{action.id.lower()}_cost"] = words.goods(action.cost)
        found[f"{action.id.lower()}_gives"] = words.goods(action.benefit.goods)
    for rate in rules.conversions:
        if rate.give is Resource.POWER:
            found[f"power_for_{rate.take}"] = rate.pay
    return found | _own_figures(state.players[seat]) if seat < len(state.players) else found


def _own_figures(player: Player) -> dict[str, object]:
    faction = player.faction
    found: dict[str, object] = {
        "vp": player.vp,
        "income": words.goods(income(player)),
        "bowl3": player.bowl3,
        "digging_vp": faction.digging.vp,
    }
    for structure, row in faction.structures.items():
        found[f"{structure.name.lower()}_cost"] = words.goods(row.cost)
        if row.neighbour_cost:
            found[f"{structure.name.lower()}_neighbour_cost"] = words.goods(row.neighbour_cost)
    if faction.digging.spade:
        found["spade_cost"] = words.goods(faction.digging.spade[player.digging])
    if faction.shipping:
        found["shipping_cost"] = words.goods(faction.shipping.cost)
    return found


def _listed(numbers: Iterable[int]) -> str:
    return join_words([str(number) for number in numbers])


def places(state: State) -> list[str]:
    seats = range(1, state.setting.seats + 1)
    return [
        *_PANELS,
        *(f"hex {name}" for name in state.board.names),
        *(f"{kind} {seat}" for kind in ("player", "purse", "score") for seat in seats),
        *(f"round {number + 1}" for number in range(state.rules.rounds)),
        *(f"cult {cult}" for cult in CULTS),
        *(f"action {action.id}" for action in state.rules.power_actions),
        *(f"action {action}" for player in state.players for action in player.abilities.actions),
    ]


def moments(state: State, events: Sequence[Event], seat: int) -> Mapping[str, bool]:
    player, last = state.players[seat], state.rules.rounds
    own = [event for event in events if event.seat == seat]
    built = {event.structure for event in own if isinstance(event, Built)}
    is_offered = bool(state.offers) and not engine.is_mid_turn(state)
    is_free = bool(state.round and state.actions_left) and not (is_offered or state.tasks)
    digging = state.task(Digging)
    cheapest = min(action.cost.power for action in state.rules.power_actions)
    # These come while the learner chooses an action, so that none interrupts another decision.
    on_turn = {
        "dwelling": DWELLING in built,
        "trading-house": TRADING_HOUSE in built,
        "stronghold": STRONGHOLD in built,
        "cult-step": any(isinstance(event, CultMoved) for event in own),
        "waste": any(isinstance(event, Wasted) and event.goods.power for event in own),
        "power-action": player.bowl3 >= cheapest,
        "burning": not player.bowl1 and player.bowl3 < cheapest <= player.bowl3 + player.bowl2 // 2,
        "special-action": any(each not in player.used for each in player.abilities.actions),
        "priest": player.priests > 0,
        "no-workers": not player.workers and state.round < last,
        "rival-passed": bool(state.passed) and state.round < last,
        "action-taken": bool(state.closed),
        "nearly-a-town": _is_nearly_a_town(state, player),
        "needs-a-key": not player.keys and state.rules.cults.top - 1 in player.cults.values(),
        **{f"round-{number}": state.round == number for number in range(1, last + 1)},
    }
    return {name: is_free and has_come for name, has_come in on_turn.items()} | {
        "setup": not state.round,
        "free-offer": is_offered and state.offers[0].amount == 1,
        "costly-offer": is_offered and state.offers[0].amount > 1,
        "favor": state.task(FavorDue) is not None,
        "town": state.task(TownDue) is not None,
        "bridge": state.task(BridgeDue) is not None,
        "cult-spades": digging is not None and digging.cult_bonus,
        "end": state.over,
    }


def _is_nearly_a_town(state: State, player: Player) -> bool:
    """One more structure, or a good upgrade, would found one."""
    groups = (group for group in towns.groups(state, player) if not group & player.town_cells)
    return any(
        near.structures + 1 >= near.structures_needed and near.power + 2 >= near.power_needed
        for near in (towns.progress(state, player, group) for group in groups)
    )
