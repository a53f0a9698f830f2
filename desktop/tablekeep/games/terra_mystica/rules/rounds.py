"""All that happens by itself: clean-up, income, the next round and final scoring.

It goes one duty at a time, because a ledger shows the figures after each.
"""

from tablekeep.games.terra_mystica.components import CultBonus
from tablekeep.games.terra_mystica.events import Collected, GameEnded, Reacted, RoundBegan
from tablekeep.games.terra_mystica.rules import benefits, questions, scoring, turns
from tablekeep.games.terra_mystica.rules.goods import ask, faction_source, gain
from tablekeep.games.terra_mystica.rules.holdings import income
from tablekeep.games.terra_mystica.state import (
    DECISIONS,
    FRESH,
    NOBODY,
    Chore,
    Digging,
    Duty,
    Player,
    Question,
    State,
)
from tablekeep.games.terra_mystica.terms import Goods, Origin, Source

_INCOME = Source(Origin.INCOME)
_CULT_BONUS = Source(Origin.CULT_BONUS)
_PHASE_OPENERS = (Chore.NEW_ROUND, Chore.ACTIONS)


def owing_reply(state: State) -> int:
    """A seat that has cult steps to place or a question to answer, or `NOBODY`."""
    for player in state.players:
        if player.steps and not player.dropped:
            return player.seat
    return state.asked[0].seat if state.asked else NOBODY


def is_waiting(state: State) -> bool:
    """Whether an open decision holds up the agenda.

    The steps and questions that a cult bonus or income brings wait until all have had theirs.
    """
    if state.tasks or state.offers:
        return True
    if state.agenda:
        chore = state.agenda[0].chore
        if chore is Chore.NEW_ROUND and state.setting.tolerant:
            # A ledger may leave the question of a cult bonus until after the income.
            return any(player.steps and not player.dropped for player in state.players)
        if chore not in _PHASE_OPENERS:
            return False
    return owing_reply(state) != NOBODY


def step(state: State) -> bool:
    """Do the next thing that needs no decision. False if there is none."""
    if state.reactions:
        react(state)
        return True
    if state.agenda:
        if state.agenda[0].chore in DECISIONS or is_waiting(state):
            return False
        perform(state, state.agenda.pop(0))
        return True
    if state.active != NOBODY or state.over or is_waiting(state):
        return False
    _close_round(state)
    return True


def react(state: State) -> None:
    """Reward a builder whose neighbours have answered."""
    (seat, accepted), state.reactions = state.reactions[0], state.reactions[1:]
    player = state.players[seat]
    power = questions.reward_of(player)
    if accepted and power.price:
        ask(state, player, Question.REWARD)
        return
    if state.events is not None:
        state.events.append(Reacted(seat, accepted))
    benefit = power.accepted if accepted else power.declined
    benefits.give(state, player, benefit, faction_source(player), optional=True)


def round_duties(state: State) -> list[Duty]:
    incomes = [Duty(Chore.INCOME, seat, source=_INCOME) for seat in state.order]
    return [Duty(Chore.NEW_ROUND), *incomes, Duty(Chore.ACTIONS)]


def next_order(state: State) -> tuple[int, ...]:
    """The next round's turn order, once everyone has passed."""
    variable, passed = state.setting.variable_order, state.passed
    if variable:
        passed = tuple(seat for seat in passed if not state.players[seat].dropped)
    return order_after(state.seating, passed, variable)


def order_after(
    seating: tuple[int, ...], passed: tuple[int, ...], variable: bool
) -> tuple[int, ...]:
    if variable:
        return passed + tuple(seat for seat in seating if seat not in passed)
    first = seating.index(passed[0]) if passed else 0
    return seating[first:] + seating[:first]


def bonus_multiple(player: Player, bonus: CultBonus) -> int:
    """How many times a scoring tile's cult bonus is earned."""
    return (player.cults[bonus.cult] if bonus.cult else player.priests_placed) // bonus.every


def _close_round(state: State) -> None:
    if state.round == state.rules.rounds:
        _close_game(state)
        return
    state.order = next_order(state)
    bonus = state.setting.scoring_tiles[state.round - 1].bonus
    earned = [(seat, bonus_multiple(state.players[seat], bonus)) for seat in state.order]
    state.agenda = [Duty(Chore.CULT_BONUS, seat, times, _CULT_BONUS) for seat, times in earned]
    if bonus.spades:
        state.agenda += [Duty(Chore.CULT_SPADES, s, n * bonus.spades) for s, n in earned if n]
    state.agenda += round_duties(state)


def _close_game(state: State) -> None:
    order = state.seating
    if state.setting.variable_order:
        order = tuple(sorted(next_order(state), key=lambda seat: not state.players[seat].dropped))
    state.agenda = [
        Duty(Chore.AWARD, seat, ranking.points[seat], ranking.source)
        for ranking in scoring.rankings(state)
        for seat in order
        if ranking.points[seat]
    ]
    state.agenda += [Duty(Chore.RESOURCES, seat, source=scoring.RESOURCES) for seat in order]
    state.agenda.append(Duty(Chore.END))
    if state.events is not None:
        state.events.append(GameEnded(NOBODY))


def perform(state: State, duty: Duty) -> None:
    """Carry out a duty that has been taken off the agenda."""
    state.stage = FRESH
    if duty.source is not None:
        if state.events is not None:
            state.events.append(Collected(duty.seat, duty.source))
        _collect(state, state.players[duty.seat], duty, duty.source)
    elif duty.chore is Chore.CULT_SPADES:
        player = state.players[duty.seat]
        if player.abilities.keeps_spades and not player.dropped:
            state.active = duty.seat
            state.tasks.append(Digging(duty.amount, may_split=True, cult_bonus=True, optional=True))
    elif duty.chore is Chore.NEW_ROUND:
        _new_round(state)
    elif duty.chore is Chore.ACTIONS:
        turns.give_turn(state, state.order)
    else:
        state.over = True


def _collect(state: State, player: Player, duty: Duty, source: Source) -> None:
    if duty.chore is Chore.INCOME:
        gain(state, player, income(player), source)
    elif duty.chore is Chore.CULT_BONUS:
        bonus = state.setting.scoring_tiles[state.round - 1].bonus
        gain(state, player, bonus.goods * duty.amount, source)
        if bonus.spades and duty.amount:
            benefits.give_spades(state, player, bonus.spades * duty.amount)
    elif duty.chore is Chore.AWARD:
        gain(state, player, Goods(vp=duty.amount), source)
    else:
        scoring.cash_in(state, player)


def _new_round(state: State) -> None:
    state.round += 1
    state.active = NOBODY
    state.closed = state.passed = ()
    for card in state.cards:
        state.cards[card] += state.rules.card_coins
    for player in state.players:
        player.used = ()
        player.passed = player.dropped
    if state.events is not None:
        state.events.append(RoundBegan(NOBODY, state.round))
