"""A plan in words, as an instruction to the player."""

from collections.abc import Sequence
from itertools import pairwise

from tablekeep.core.i18n import _, join_words
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.narration import subject_of
from tablekeep.games.terra_mystica.state import State

# What an action may be taken for.
_USES = (m.Transform, m.Build, m.Upgrade, m.PlaceBridge, m.PlaceSteps, m.Shift)


def instruction(state: State, plan: Plan, brief: bool = False) -> str:
    """Uncapitalised. A `brief` one names only the first deed, and not how it is paid for."""
    moves = plan.moves
    if not (deeds := _deeds(state, plan)):
        return _("end the turn") if m.EndTurn in map(type, moves) else _("do without it")
    if brief:
        return deeds[0]
    told = join_words(deeds)
    if wastes_action(moves) and len(deeds) == 1:
        told = _("{deed}, and leave it unused").format(deed=told)
    paying = ", ".join(filter(None, map(_payment, moves)))
    return _("{deeds} ({paying})").format(deeds=told, paying=paying) if paying else told


def wastes_action(moves: Sequence[m.Move]) -> bool:
    """Such as a bridge that is paid for with nowhere to build it."""
    return any((type(one), type(two)) == (m.UseAction, m.Forgo) for one, two in pairwise(moves))


def _deeds(state: State, plan: Plan) -> list[str]:
    """An action and what it is taken for are one deed."""
    built = {move.cell for move in plan.moves if isinstance(move, m.Build)}
    dug = {move.cell for move in plan.moves if isinstance(move, m.Transform | m.Erupt)}
    deeds: list[str] = []
    action = ""
    for move in plan.moves:
        # An action may be one that the player has only after an earlier move.
        subject = subject_of(state, move) or subject_of(plan.state, move)
        if not (deed := _deed(state, move, subject, built & dug)):
            continue
        if action and isinstance(move, _USES):
            deeds[-1] = _("use “{action}” to {deed}").format(action=action, deed=deed)
        else:
            deeds.append(deed)
        action = subject if isinstance(move, m.UseAction) else ""
    return deeds


def _payment(move: m.Move) -> str:
    match move:
        case m.Burn():
            return _("burn {power}").format(power=move.power)
        case m.Convert():
            paid, got = words.amount(move.give, move.pay), words.amount(move.take, move.get)
            return _("turn {paid} into {got}").format(paid=paid, got=got)
        case m.PayLevels():
            text = _("give up {levels} in {cult}")
            return text.format(levels=words.levels(move.steps), cult=words.cult(move.cult))
    return ""


def _deed(state: State, move: m.Move, subject: str, settled: set[int]) -> str:
    """`settled` are the hexes that the plan both transforms and builds on."""
    figures: dict[str, object] = {"subject": subject}
    match move:
        case m.ChooseFaction():
            text = _("nominate the {subject}") if state.setting.auction else _("play the {subject}")
        case m.Bid():
            text, figures["vp"] = _("bid for the {subject} at {vp} VP"), move.vp
        case m.ChooseTerrain():
            text = _("start on {subject}")
        case m.PlaceDwelling():
            text = _("settle on {subject}")
        case m.TakeCard() | m.TakeFavor() | m.TakeTown():
            text = _("take the {subject}")
        case m.Transform() | m.Erupt() if move.cell in settled:
            text = _("transform {subject} and build there")
        case m.Transform():
            text, figures["terrain"] = (
                _("turn {subject} into {terrain}"),
                words.terrain(move.terrain),
            )
        case m.Erupt():
            text = _("make {subject} erupt")
        case m.Build() if move.cell not in settled:
            text = _("build a dwelling on {subject}")
        case m.Upgrade():
            text, figures["new"] = _("upgrade {subject} to a {new}"), words.thing(move.structure)
        case m.AdvanceShipping():
            text = _("advance shipping")
        case m.AdvanceDigging():
            text = _("advance digging")
        case m.SendPriest():
            text = _("send a priest to {cult} for {steps}")
            figures |= {"cult": words.cult(move.cult), "steps": words.steps(move.steps)}
        case m.PlaceSteps():
            text, figures["cult"] = _("climb the {cult} cult"), words.cult(move.cult)
        case m.UseKey():
            text, figures["cult"] = _("use the key in {cult}"), words.cult(move.cult)
        case m.UseAction():
            text = _("take the action “{subject}”")
        case m.Pass():
            text = _("pass, taking the {subject}") if move.card else _("pass")
        case m.PlaceBridge():
            text = _("bridge {subject}")
        case m.Connect():
            text = _("found a town across the river")
        case m.Trade():
            text, figures["times"] = _("make the stronghold's exchange ×{times}"), move.times
        case m.Shift():
            text = _("make {subject} your home terrain")
        case m.Unlock():
            text = _("unlock {subject}")
        case m.TakePriest():
            text = _("take the priest")
        case m.BuyReward():
            text = _("buy the reward")
        case m.DeclineReward():
            text = _("do without the reward")
        case m.Answer():
            text = _("take the power") if move.accept else _("decline the power")
        case _:
            text = ""
    return text.format(**figures)
