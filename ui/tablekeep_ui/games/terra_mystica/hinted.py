"""What a hinted plan touches on the table."""

from collections.abc import Hashable, Iterator, Sequence

from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import prompts
from tablekeep.games.terra_mystica.guide.targets import Spot, Target, hex_target


def targets_of(view: View, moves: Sequence[m.Move]) -> list[Target]:
    """In the order of play, each once."""
    return list(dict.fromkeys(target for move in moves for target in _touched(view, move)))


def replies_to(view: View, moves: Sequence[m.Move]) -> list[Hashable]:
    """The key of the prompt's button that the plan begins with, if it does."""
    replies = prompts.replies(view) if moves else []
    return [("button", reply.label) for reply in replies if reply.move == moves[0]]


def _touched(view: View, move: m.Move) -> Iterator[Target]:
    match move:
        case m.PlaceDwelling() | m.Build() | m.Upgrade() | m.Transform() | m.Erupt() | m.Connect():
            yield hex_target(move.cell)
        case m.PlaceBridge():
            yield Target(Spot.BRIDGE, number=view.board.sites.index(move.site))
        case m.ChooseFaction() | m.Bid():
            yield Target(Spot.FACTION, move.faction)
        case m.ChooseTerrain() | m.Shift() | m.Unlock():
            yield Target(Spot.TERRAIN, move.terrain)
        case m.TakeCard() | m.Pass():
            yield Target(Spot.CARD, move.card) if move.card else Target(Spot.PASS)
        case m.SendPriest() | m.PlaceSteps() | m.UseKey() | m.PayLevels():
            yield Target(Spot.CULT, move.cult)
        case m.UseAction():
            yield Target(Spot.ACTION, move.action)
        case m.TakeFavor():
            yield Target(Spot.FAVOR, move.tile)
        case m.TakeTown():
            yield Target(Spot.TOWN, move.tile)
        case m.AdvanceShipping():
            yield Target(Spot.SHIPPING)
        case m.AdvanceDigging():
            yield Target(Spot.DIGGING)
        case m.Burn() | m.Convert():
            yield Target(Spot.CONVERT)
        case m.RemoveTokens():
            yield Target(Spot.TOKENS)
