"""A turn that was played, weighed against the hard bot's own.

A person's turn need not be among the bot's plans, so it is judged by the position that it led to.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.core.mind import IsLate, Objection
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.bot import advice, opening
from tablekeep.games.terra_mystica.bot.foresight import Foresight, play
from tablekeep.games.terra_mystica.bot.network import Network
from tablekeep.games.terra_mystica.bot.paying import Step
from tablekeep.games.terra_mystica.bot.phrases import instruction
from tablekeep.games.terra_mystica.bot.plans import Planner
from tablekeep.games.terra_mystica.bot.search import Effort, Line, Search
from tablekeep.games.terra_mystica.moves import Answer, Move
from tablekeep.games.terra_mystica.rules import engine, rounds
from tablekeep.games.terra_mystica.rules.handlers import REPLY, RULES
from tablekeep.games.terra_mystica.state import NOBODY, State

_NOTICEABLE = 1.0  # VP


def objection(
    network: Network, effort: Effort, state: State, played: Sequence[Move], is_late: IsLate
) -> Objection[Move] | None:
    if opening.is_before_the_map(state):  # a faction is a matter of taste
        return None
    foresight = Foresight(network, state)
    if all(map(_is_reply, played)):
        lines = _answers(foresight, state, played[0])
    else:
        state = _settled(foresight, state, played)
        lines = _turns(foresight, effort, state, played, is_late)
    # Time that ran out has left one of the two searched less deeply.
    if lines is None or is_late():
        return None
    best, own = lines
    loss, told = best.worth - own.worth, instruction(state, own.plan)
    if loss < _NOTICEABLE or told == instruction(state, best.plan):
        return None
    cost = _("Loses about {vp} VP by the end of the game").format(vp=round(loss))
    return Objection(words.capital(told), advice.explained(network, state, lines)[0], loss, cost)


def _is_reply(move: Move) -> bool:
    rule = RULES.get(type(move))
    return rule is not None and rule.when is REPLY


def _answers(foresight: Foresight, state: State, move: Move) -> tuple[Line, Line] | None:
    """The other answer to an offer of power, and the one that was given."""
    if not isinstance(move, Answer):
        return None
    other = replace(move, accept=not move.accept)
    if engine.refusal(state, other):
        return None
    return _line(foresight, state, (other,)), _line(foresight, state, (move,))


def _line(foresight: Foresight, state: State, moves: Step) -> Line:
    (plan,) = Planner(foresight.judge(state, moves[0].seat)).weighed(state, [moves])
    return Line(plan, {}, plan.worth, worth=plan.worth)


def _settled(foresight: Foresight, state: State, played: Sequence[Move]) -> State:
    """A ledger lets a turn begin while replies are still owed. The bot's turn cannot."""
    state, seat = state.copy(), played[0].seat
    while not engine.is_mid_turn(state) and (state.offers or rounds.owing_reply(state) != NOBODY):
        legal = engine.legal_moves(state)
        if given := [move for move in played if move in legal]:
            reply = given[0]
        elif state.offers and state.offers[0].seat == seat:  # taking a turn declines it
            reply = legal[-1]
        else:
            reply = foresight.best(state)[0]
        play(state, (reply,))
    return state


def _whole_turn(state: State, played: Sequence[Move]) -> Step:
    """Without the replies that are settled already. Empty if it is not a whole turn from here."""
    state, kept = state.copy(), []
    for move in played:
        if not engine.refusal(state, move):
            engine.play(state, move)
            kept.append(move)
        elif not _is_reply(move):
            return ()
    return () if state.tasks else tuple(kept)


def _turns(
    foresight: Foresight, effort: Effort, state: State, played: Sequence[Move], is_late: IsLate
) -> tuple[Line, Line] | None:
    """The bot's turn and the played one, unless they lead to the same position."""
    seat = played[0].seat
    if engine.decider(state) != seat or not (moves := _whole_turn(state, played)):
        return None
    own = _line(foresight, state, moves).plan
    best = Search(foresight, seat, effort, is_late).lines(state)[0].plan
    if best.row == own.row:
        return None
    # That search gave its favourites more of its beam. Now each of the two gets one of its own,
    # against the same foreseen turns of the rivals.
    search = Search(foresight, seat, effort._replace(width=max(1, effort.width // 2)), is_late)
    lines = []
    for plan in (best, own):
        foresight.positions = 0
        lines.append(search.follow(state, plan))
    return lines[0], lines[1]
