"""Hints: the best plans that really differ, and what speaks for each."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from statistics import fmean

from tablekeep.core.i18n import N_, _, join_words
from tablekeep.core.mind import HINTS, Advice
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.bot.gains import gains
from tablekeep.games.terra_mystica.bot.network import SOURCES, Network, scored_by
from tablekeep.games.terra_mystica.bot.phrases import instruction, wastes_action
from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.bot.search import Line
from tablekeep.games.terra_mystica.state import State
from tablekeep.games.terra_mystica.terms import Origin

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
_AT_THE_END = (Origin.FINAL_CULT, Origin.NETWORK, Origin.FINAL_TILE)
_NOTICEABLE = 0.5  # points in all
_PROMISING = 1.0  # points from one source, whose forecast is rougher than the sum


def explained(network: Network, state: State, lines: Sequence[Line]) -> list[Advice[m.Move]]:
    """`lines` are best first."""
    shown = _different(state, lines)
    advice = []
    for place, line in enumerate(shown):
        others = [each.plan for each in (shown[:1] if place else shown[1:])]
        sources = _prospects(network, state, line.plan, others)
        if place:
            verdict = _shortfall(shown[0].worth - line.worth, sources)
        else:
            verdict = _expectation(line.worth, sources)
        reason = " ".join(filter(None, (gains(state, line.plan), verdict, _sequel(state, line))))
        summary = words.capital(instruction(state, line.plan))
        advice.append(Advice(line.plan.moves, summary, reason, line.worth))
    return advice


def _gist(moves: Sequence[m.Move]) -> object:
    """What a plan is about, whatever pays for it and whichever tile or card comes with it."""
    move = next((each for each in moves if not isinstance(each, m.Burn | m.Convert | m.Dig)), None)
    if isinstance(move, m.SendPriest):
        return move.cult
    return m.Pass if isinstance(move, m.Pass) else move


def _different(state: State, lines: Sequence[Line]) -> list[Line]:
    lines = [lines[0], *(line for line in lines[1:] if not wastes_action(line.plan.moves))]
    by_gist: dict[object, Line] = {}
    for line in lines:
        by_gist.setdefault(_gist(line.plan.moves), line)
    by_words: dict[str, Line] = {}
    for line in (*by_gist.values(), *lines):
        if len(by_words) < HINTS:
            by_words.setdefault(instruction(state, line.plan), line)
    return sorted(by_words.values(), key=lambda line: -line.worth)


def _prospects(network: Network, state: State, plan: Plan, others: Sequence[Plan]) -> str:
    """The sources from which it expects more than the other plans do, in words."""
    if not others:
        return ""
    to_come, *theirs = (network.forecast(each.row) for each in (plan, *others))
    scored, *their_scored = (_scored(state, each) for each in (plan, *others))

    def lead(source: Origin) -> float:
        later = to_come[source] - fmean(each[source] for each in theirs)
        # Points that the others have taken already, and this plan only puts off, are no promise.
        put_off = fmean(each[source] for each in their_scored) - scored[source]
        return later - max(0, put_off)

    best = nlargest(2, _open_sources(state, plan), key=lead)
    return join_words([_(_PROSPECTS[each]) for each in best if lead(each) >= _PROMISING])


def _scored(state: State, plan: Plan) -> dict[Origin, int]:
    if not state.round:
        return dict.fromkeys(SOURCES, 0)
    return dict(zip(SOURCES, scored_by(plan.state.players[plan.moves[0].seat]), strict=True))


def _open_sources(state: State, plan: Plan) -> list[Origin]:
    """The forecast goes on naming sources that the last round leaves no time for."""
    sources: Iterable[Origin] = _PROSPECTS
    if state.round == state.rules.rounds:
        is_out = plan.state.players[plan.moves[0].seat].passed
        sources = _AT_THE_END if is_out else (Origin.ROUND, Origin.TOWN, *_AT_THE_END)
    return [each for each in sources if each is not Origin.FINAL_TILE or state.setting.final_tile]


def _sequel(state: State, line: Line) -> str:
    sequel = line.sequel()
    if sequel is None or sequel.state.round != state.round or state.agenda:
        return ""
    return _("Next turn: {plan}.").format(plan=instruction(state, sequel, brief=True))


def _expectation(worth: float, sources: str) -> str:
    expects = _("The hard bot would expect to finish on about {vp} VP.").format(vp=round(worth))
    if not sources:
        return expects
    return _("It promises more later on from {sources}.").format(sources=sources) + " " + expects


def _shortfall(behind: float, sources: str) -> str:
    if behind < _NOTICEABLE and sources:
        text = _("It promises more from {sources}, and is about as good in all.")
    elif behind < _NOTICEABLE:
        text = _("In all it is about as good.")
    elif sources:
        text = _("It promises more from {sources}, but is about {vp} VP worse in all.")
    else:
        text = _("In all it is about {vp} VP worse.")
    return text.format(sources=sources, vp=max(1, round(behind)))
