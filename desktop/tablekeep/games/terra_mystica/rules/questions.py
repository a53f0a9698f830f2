"""Gains that come with a question: a priest or a terrain, and a reward that has a price."""

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.events import Gained, Wasted
from tablekeep.games.terra_mystica.moves import BuyReward, DeclineReward, Move, TakePriest, Unlock
from tablekeep.games.terra_mystica.powers import LeechReward
from tablekeep.games.terra_mystica.rules import benefits, homelands
from tablekeep.games.terra_mystica.rules.goods import (
    can_pay,
    faction_source,
    pay,
    payment_refusal,
    take_priests,
)
from tablekeep.games.terra_mystica.state import Asked, Player, Question, State
from tablekeep.games.terra_mystica.terms import Goods, Terrain

_ONE_PRIEST = Goods(priests=1)
_UNANSWERED = {
    Question.PRIEST: N_("First choose between the priest and unlocking a terrain."),
    Question.REWARD: N_("First say whether you buy your reward."),
}


def open_to(state: State, seat: int) -> list[Question]:
    return [each.question for each in state.asked if each.seat == seat]


def unanswered_reason(question: Question) -> str:
    return _(_UNANSWERED[question])


def question_moves(state: State, player: Player) -> list[Move]:
    seat, moves = player.seat, list[Move]()
    questions = open_to(state, seat)
    if Question.PRIEST in questions:
        moves.append(TakePriest(seat))
        for terrain in player.locked:
            if can_pay(player, unlock_cost(state, player, terrain)):
                moves.append(Unlock(seat, terrain))
    if Question.REWARD in questions:
        if can_pay(player, reward_of(player).price):
            moves.append(BuyReward(seat))
        moves.append(DeclineReward(seat))
    return moves


def _settle(state: State, player: Player, question: Question) -> None:
    at = state.asked.index(Asked(player.seat, question))
    state.asked = state.asked[:at] + state.asked[at + 1 :]


# A priest, or a terrain


def unlock_cost(state: State, player: Player, terrain: Terrain) -> Goods:
    power = player.abilities.unlocking
    assert power is not None
    is_dear = terrain in homelands.opponents_homes(state, player)
    return power.opponent_cost if is_dear else power.cost


def priest_refusal(state: State, player: Player, move: TakePriest | Unlock) -> str | None:
    if player.abilities.unlocking is None:
        return _("The {faction} unlock no terrains.").format(faction=_(player.faction.name))
    if Question.PRIEST not in open_to(state, player.seat):
        return _("No priest is due to you: a terrain is unlocked only in place of gaining one.")
    if isinstance(move, TakePriest):
        return None
    if move.terrain not in player.locked:
        return _("No priest of yours lies on {terrain}, so it cannot be unlocked.").format(
            terrain=words.terrain(move.terrain)
        )
    return payment_refusal(player, unlock_cost(state, player, move.terrain))


def take_priest(state: State, player: Player, move: TakePriest) -> None:
    _settle(state, player, Question.PRIEST)
    taken = take_priests(state, player, 1)
    if state.events is not None:
        gained = Gained(player.seat, _ONE_PRIEST, faction_source(player))
        state.events.append(gained if taken else Wasted(player.seat, _ONE_PRIEST))


def unlock(state: State, player: Player, move: Unlock) -> None:
    _settle(state, player, Question.PRIEST)
    pay(state, player, unlock_cost(state, player, move.terrain), faction_source(player))
    player.unlocked += (move.terrain,)


# A reward with a price


def reward_of(player: Player) -> LeechReward:
    assert player.abilities.leech_reward is not None
    return player.abilities.leech_reward


def reward_refusal(state: State, player: Player, move: BuyReward | DeclineReward) -> str | None:
    if Question.REWARD not in open_to(state, player.seat):
        return _("No reward is on offer: it comes when a neighbour takes power from your building.")
    return payment_refusal(player, reward_of(player).price) if isinstance(move, BuyReward) else None


def answer_reward(state: State, player: Player, move: BuyReward | DeclineReward) -> None:
    _settle(state, player, Question.REWARD)
    if isinstance(move, BuyReward):
        reward, source = reward_of(player), faction_source(player)
        pay(state, player, reward.price, source)
        benefits.give(state, player, reward.accepted, source, optional=True)
