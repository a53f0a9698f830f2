"""Hints: the best plans that really differ, and what speaks for each."""

from collections.abc import Sequence

from tablekeep.core.i18n import N_, _, join_words
from tablekeep.core.mind import HINTS, Advice
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.bot.network import Network
from tablekeep.games.terra_mystica.bot.phrases import instruction
from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.bot.search import Line
from tablekeep.games.terra_mystica.rules import holdings
from tablekeep.games.terra_mystica.state import State
from tablekeep.games.terra_mystica.terms import Goods, Origin, Resource

_PROSPECTS = {
    Origin.ROUND: N_("the scoring tiles"),
    Origin.FAVOR: N_("favor tiles"),
    Origin.CARD: N_("bonus cards"),
    Origin.TOWN: N_("towns"),
    Origin.SHIPPING: N_("shipping"),
    Origin.DIGGING: N_("the digging track"),
    Origin.FACTION: N_("faction powers"),
    Origin.FINAL_CULT: N_("the cults"),
    Origin.NETWORK: N_("the largest network"),
    Origin.FINAL_TILE: N_("the extra final scoring"),
}
_NOTICEABLE = 0.5  # points


def explained(network: Network, state: State, lines: Sequence[Line]) -> list[Advice[m.Move]]:
    """`lines` are best first."""
    shown = _different(state, lines)
    forecasts = [network.forecast(line.plan.row) for line in shown]
    advice = []
    for place, line in enumerate(shown):
        others = forecasts[:1] if place else forecasts[1:]
        sentences = [
            _gains(state, line.plan),
            _prospects(forecasts[place], others, is_first=not place),
            _sequel(state, line),
            _standing(line.worth, shown[0].worth, is_first=not place),
        ]
        reason = " ".join(filter(None, sentences))
        moves = line.plan.moves
        advice.append(Advice(moves, words.capital(instruction(state, moves)), reason, line.worth))
    return advice


def _gist(moves: Sequence[m.Move]) -> object:
    """What a plan is about, whatever pays for it and whichever tile or card comes with it."""
    move = next((each for each in moves if not isinstance(each, m.Burn | m.Convert | m.Dig)), None)
    if isinstance(move, m.SendPriest):
        return move.cult
    return m.Pass if isinstance(move, m.Pass) else move


def _different(state: State, lines: Sequence[Line]) -> list[Line]:
    by_gist: dict[object, Line] = {}
    for line in lines:
        by_gist.setdefault(_gist(line.plan.moves), line)
    by_words: dict[str, Line] = {}
    for line in (*by_gist.values(), *lines):
        if len(by_words) < HINTS:
            by_words.setdefault(instruction(state, line.plan.moves), line)
    return sorted(by_words.values(), key=lambda line: -line.worth)


def _gains(state: State, plan: Plan) -> str:
    seat = plan.moves[0].seat
    if not state.round:
        return ""
    before, after = state.players[seat], plan.state.players[seat]
    gains = []
    if after.vp > before.vp:
        gains.append(_("scores {vp} VP now").format(vp=after.vp - before.vp))
    if len(plan.state.towns) > len(state.towns):
        gains.append(_("founds a town"))
    if isinstance(plan.moves[0], m.Answer) and after.room < before.room:
        text = (
            _("gains {power} power for {vp} VP")
            if after.vp < before.vp
            else _("gains {power} power for nothing")
        )
        gains.append(text.format(power=before.room - after.room, vp=before.vp - after.vp))
    if state.round < state.rules.rounds:
        old, new = holdings.income(before), holdings.income(after)
        more = Goods(**{each: max(0, new.amount(each) - old.amount(each)) for each in Resource})
        if after.card != before.card:
            if card := holdings.card_income(state.box, after.card):
                gains.append(_("brings {goods} next round").format(goods=words.goods(card)))
        elif more:
            gains.append(_("adds {goods} to your income").format(goods=words.goods(more)))
    return _("It {gains}.").format(gains=join_words(gains)) if gains else ""


def _prospects(
    own: dict[Origin, float], others: Sequence[dict[Origin, float]], is_first: bool
) -> str:
    """Where the points still to come beat those of the other plans."""
    if not others:
        return ""
    leads = {each: own[each] - sum(o[each] for o in others) / len(others) for each in _PROSPECTS}
    best = sorted(leads, key=lambda each: -leads[each])[:2]
    named = [_(_PROSPECTS[each]) for each in best if leads[each] >= _NOTICEABLE]
    if not named:
        return ""
    if is_first:
        text = _("It promises more later on from {sources}.")
    else:
        text = _("It promises more from {sources} than the first choice does.")
    return text.format(sources=join_words(named))


def _sequel(state: State, line: Line) -> str:
    sequel = line.sequel()
    if sequel is None or sequel.state.round != state.round or state.agenda:
        return ""
    return _("Next turn: {plan}.").format(plan=instruction(state, sequel.moves, brief=True))


def _standing(worth: float, best: float, is_first: bool) -> str:
    if is_first:
        return _("The hard bot would expect to finish on about {vp} VP.").format(vp=round(worth))
    if best - worth < _NOTICEABLE:
        return _("In all it is about as good.")
    return _("In all it is about {vp} VP worse.").format(vp=max(1, round(best - worth)))
