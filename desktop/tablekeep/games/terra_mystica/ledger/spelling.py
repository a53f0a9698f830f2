"""A move as the ledger command that makes it."""

from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.benefits import Conversion
from tablekeep.games.terra_mystica.ledger.lines import DROPPED
from tablekeep.games.terra_mystica.ledger.vocabulary import CHORES, COLOURS, RESOURCES, STRUCTURES
from tablekeep.games.terra_mystica.rules import cults, tasks
from tablekeep.games.terra_mystica.state import (
    BridgeDue,
    Digging,
    Duty,
    RideDue,
    State,
    Task,
    TradeDue,
    UpgradeDue,
)
from tablekeep.games.terra_mystica.terms import Origin, Source

_FORGONE: dict[type[Task], str] = {
    BridgeDue: "-BRIDGE",
    RideDue: "-FREE_D",
    UpgradeDue: "-FREE_TP",
}


def _times(count: int) -> str:
    return "" if count == 1 else str(count)


def _conversion(rate: Conversion | m.Convert, times: int = 1) -> str:
    paid, got = rate.pay * times, rate.get * times
    return f"convert {paid}{RESOURCES[rate.give]} to {got}{RESOURCES[rate.take]}"


def _forgoing(task: Task | None) -> str:
    if isinstance(task, TradeDue):
        return f"-{_times(task.left)}CONVERT_W_TO_P"
    if not isinstance(task, Digging):
        return _FORGONE[type(task)] if task else ""
    if task.spades:
        return f"-{_times(task.spades)}SPADE"
    return "" if task.dug else "-FREE_TF"


def award_name(source: Source) -> str:
    return source.id.upper() if source.origin is Origin.FINAL_CULT else source.id or source.origin


def duty_command(duty: Duty) -> str:
    """What the referee writes for an income or a final award."""
    if duty.chore in CHORES or duty.source is None:
        return CHORES[duty.chore]
    return f"+{duty.amount}vp for {award_name(duty.source)}"


def command_for(state: State, move: m.Move) -> str:
    """Empty for a move that the ledger leaves implicit."""
    names = state.board.names
    match move:
        case m.ChooseFaction():
            return "setup"
        case m.Build() if (task := state.task(Digging)) and task.spades:
            # The referee does not let a turn end with spades in hand.
            return f"build {names[move.cell]}. {_forgoing(task)}"
        case m.PlaceDwelling() | m.Build():
            return f"build {names[move.cell]}"
        case m.TakeCard() | m.Pass():
            return f"pass {move.card}" if move.card else "pass"
        case m.Dig():
            return f"dig {move.spades}"
        case m.Transform():
            return f"transform {names[move.cell]} to {COLOURS[move.terrain]}"
        case m.Erupt():
            home = state.players[move.seat].home
            return f"dig 1. transform {names[move.cell]} to {COLOURS[home]}"
        case m.ChooseTerrain() | m.Shift():
            return f"pick-color {COLOURS[move.terrain]}"
        case m.Unlock():
            return f"unlock-terrain {COLOURS[move.terrain]}"
        case m.TakePriest():
            return "unlock-terrain gain-priest"
        case m.BuyReward():
            return "gain P3 for VP"
        case m.DeclineReward():
            return "-GAIN_P3_FOR_VP"
        case m.Upgrade():
            return f"upgrade {names[move.cell]} to {STRUCTURES[move.structure]}"
        case m.AdvanceShipping():
            return "advance ship"
        case m.AdvanceDigging():
            return "advance dig"
        case m.SendPriest():
            best = move.steps == cults.priest_options(state, move.cult)[0]
            return f"send p to {move.cult.upper()}" + ("" if best else f" for {move.steps}")
        case m.UseAction():
            return f"action {move.action}"
        case m.PlaceBridge():
            return f"bridge {names[move.site[0]]}:{names[move.site[1]]}"
        case m.TakeFavor() | m.TakeTown():
            return f"+{move.tile}"
        case m.Trade() if trade := state.task(TradeDue):
            return _conversion(trade.rate, move.times)
        case m.Forgo():
            return _forgoing(tasks.forgoable(state))
        case m.Burn():
            return f"burn {move.power}"
        case m.Convert():
            return _conversion(move)
        case m.Connect():
            return f"connect {names[move.cell]}"
        case m.Answer():
            verb = "Leech" if move.accept else "Decline"
            return f"{verb} {move.amount} from {state.players[move.builder].faction.id}"
        case m.PlaceSteps():
            return f"+{_times(move.steps)}{move.cult.upper()}"
        case m.StepDown() | m.PayLevels():
            return f"-{_times(move.steps)}{move.cult.upper()}"
        case m.Discard():
            return f"-{move.amount}{RESOURCES[move.resource]}"
        case m.DiscardSpades():
            return f"-{_times(move.spades)}SPADE"
        case m.Drop():
            return DROPPED
    return ""
