"""Turning a player's ledger commands into moves, which are checked like any click."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.ledger import commands, meanings
from tablekeep.games.terra_mystica.ledger.commands import Command
from tablekeep.games.terra_mystica.ledger.playing import Hand
from tablekeep.games.terra_mystica.rules import cults, leech, tasks
from tablekeep.games.terra_mystica.state import (
    ACTED,
    BridgeDue,
    Chore,
    Digging,
    LevelsDue,
    Player,
    RideDue,
    State,
    Task,
    TradeDue,
    UpgradeDue,
)
from tablekeep.games.terra_mystica.terms import Cult, Terrain

_OPENS_ACTION = ("dig", "build", "upgrade", "advance", "send", "action", "pass")
_FORGONE: dict[str, type[Task]] = {
    "bridge": BridgeDue,
    "free_d": RideDue,
    "free_tp": UpgradeDue,
    "free_tf": Digging,
    "convert_w_to_p": TradeDue,
}


class RowPlayer:
    """Plays the commands of one faction's row."""

    def __init__(self, state: State, player: Player, hand: Hand) -> None:
        self._state = state
        self._player = player
        self._seat = player.seat
        self._hand = hand
        self._play = hand.play
        self._later: Sequence[Command] = ()
        self._spades_left_over = False
        self._erupting = False  # `dig 1` has announced it, and the hex is still to be named
        self.offers: dict[int, int] = {}  # by neighbour, over all the row's builds

    def run(self, command: Command, later: Sequence[Command]) -> None:
        self._later = later
        count = len(self._hand.played)
        try:
            self._VERBS[command.verb](self, *command.words)
        except IllegalMoveError:
            # A double turn's second action begins at the first command that cannot go on.
            state = self._state
            second = state.stage is ACTED and state.actions_left and command.verb in _OPENS_ACTION
            if not (second and count == len(self._hand.played) and self._hand.let_tasks_lapse()):
                raise
            self._VERBS[command.verb](self, *command.words)

    def finish(self, keep_turn: bool = False) -> None:
        if self._erupting:
            raise IllegalMoveError(tasks.unfinished_reason(Digging(0)))
        self._hand.finish(keep_turn)

    def _cell(self, name: str) -> int:
        cell = self._state.board.cells.get(name)
        if cell is None:
            raise IllegalMoveError(_("There is no hex {hex} on this map.").format(hex=name.upper()))
        return cell

    def _due(self, chore: Chore) -> bool:
        return bool(self._state.agenda) and self._state.agenda[0].chore is chore

    def _follows(self, *verbs: str) -> bool:
        return any(command.verb in verbs for command in self._later)

    def _erect(self, move: m.Build | m.Upgrade) -> None:
        self._play(move)
        for other, amount in leech.neighbours_of(self._state, self._player, move.cell):
            self.offers[other.seat] = self.offers.get(other.seat, 0) + amount

    def _build(self, name: str) -> None:
        state, cell = self._state, self._cell(name)
        if not state.round:
            self._play(m.PlaceDwelling(self._seat, cell))
            return
        if self._erupting:
            self._erupt(cell, self._player.home)
        elif state.task(Digging) and state.terrain[cell] is not self._player.home:
            self._play(m.Transform(self._seat, cell, self._player.home))
        if (task := state.task(Digging)) and task.spades:
            self._spades_left_over = True
            if not task.optional and self._follows("forgo_spades"):
                self._play(m.DiscardSpades(self._seat, task.spades))
        self._erect(m.Build(self._seat, cell))

    def _transform(self, name: str, colour: str) -> None:
        state, player, cell = self._state, self._player, self._cell(name)
        end = commands.TERRAINS[colour] if colour else meanings.towards_home(state, player, cell)
        if self._erupting:
            self._erupt(cell, end)
        else:
            self._play(m.Transform(self._seat, cell, end))

    def _erupt(self, cell: int, terrain: Terrain) -> None:
        self._erupting, home = False, self._player.home
        if terrain is not home:
            raise IllegalMoveError(_("This can only make {home}.").format(home=words.terrain(home)))
        self._play(m.Erupt(self._seat, cell))

    def _dig(self, spades: str) -> None:
        if int(spades) == 1 and self._player.abilities.eruption and not self._erupting:
            self._erupting = True
        elif int(spades):
            self._play(m.Dig(self._seat, int(spades)))

    def _upgrade(self, name: str, structure: str) -> None:
        self._erect(m.Upgrade(self._seat, self._cell(name), commands.STRUCTURES[structure]))

    def _favor(self, count: str, tile: str) -> None:
        for _copy in range(int(count or 1)):
            self._play(m.TakeFavor(self._seat, tile.upper()))
        if not self._state.round:
            # In the setup this does not end the row, so the next command may be anyone's.
            self._seat = self._state.agenda[0].seat

    def _town(self, count: str, tile: str) -> None:
        for _copy in range(int(count or 1)):
            self._play(m.TakeTown(self._seat, tile.upper()))

    def _action(self, action: str) -> None:
        self._play(m.UseAction(self._seat, action.upper()))

    def _bridge(self, one: str, other: str) -> None:
        low, high = sorted((self._cell(one), self._cell(other)))
        self._play(m.PlaceBridge(self._seat, (low, high)))

    def _send(self, track: str, steps: str) -> None:
        cult = Cult(track)
        chosen = int(steps) if steps else cults.priest_options(self._state, cult)[0]
        self._play(m.SendPriest(self._seat, cult, chosen))

    def _steps(self, count: str, track: str) -> None:
        steps, owed = int(count or 1), self._player.steps
        singly = steps not in owed and steps <= owed.count(1)
        for lot in [1] * steps if singly else [steps]:
            self._play(m.PlaceSteps(self._seat, Cult(track), lot))

    def _step_down(self, count: str, track: str) -> None:
        kind = m.PayLevels if self._state.task(LevelsDue) else m.StepDown
        self._play(kind(self._seat, Cult(track), int(count or 1)))

    def _advance(self, track: str) -> None:
        self._play((m.AdvanceShipping if track == "ship" else m.AdvanceDigging)(self._seat))

    def _burn(self, power: str) -> None:
        if int(power):
            self._play(m.Burn(self._seat, int(power)))

    def _convert(self, paid: str, given: str, got: str, taken: str) -> None:
        pay, give = int(paid or 1), commands.RESOURCES[given]
        get, take = int(got or 1), commands.RESOURCES[taken]
        trade = self._state.task(TradeDue)
        if trade and (trade.rate.give, trade.rate.take) == (give, take):
            times = pay // trade.rate.pay
            if (pay, get) == (times * trade.rate.pay, times * trade.rate.get):
                self._play(m.Trade(self._seat, times) if times else m.Forgo(self._seat))
                return
        if pay or get:
            self._play(m.Convert(self._seat, pay, give, get, take))

    def _connect(self, *names: str) -> None:
        cells = [self._cell(name) for name in names if name]
        self._play(meanings.river_town(self._state, self._seat, cells))

    def _pick(self, colour: str) -> None:
        kind = m.Shift if self._state.round else m.ChooseTerrain
        self._play(kind(self._seat, commands.TERRAINS[colour]))

    def _unlock(self, colour: str) -> None:
        seat = self._seat
        self._play(m.Unlock(seat, commands.TERRAINS[colour]) if colour else m.TakePriest(seat))

    def _buy_reward(self, tokens: str, vp: str) -> None:
        if int(tokens or 1) != int(vp or 1):
            raise IllegalMoveError(_("Each power token costs 1 VP."))
        for _token in range(int(tokens or 1)):
            self._play(m.BuyReward(self._seat))

    def _decline_reward(self, count: str) -> None:
        for _token in range(int(count or 1)):
            self._play(m.DeclineReward(self._seat))

    def _pass(self, card: str) -> None:
        if self._state.round:
            self._play(m.Pass(self._seat, card.upper() or None))
        elif card or not self._due(Chore.CARD):
            self._play(m.TakeCard(self._seat, card.upper()))
        else:
            raise IllegalMoveError(_("Name the bonus card that you take."))

    def _answer(self, verb: str, number: str, builder: str) -> None:
        state, accept = self._state, verb == "leech"
        source = builder.replace(" ", "")
        offers = [
            offer
            for offer in state.offers
            if offer.seat == self._seat and source in ("", state.players[offer.builder].faction.id)
        ]
        if number:
            offers = [meanings.named_offer(self._player, offers, int(number), accept)]
        for offer in offers:
            self._play(m.Answer(self._seat, accept, offer.builder, offer.amount))

    def _forgo_spades(self, count: str) -> None:
        spades, task = int(count or 1), self._state.task(Digging)
        if task is None and self._spades_left_over:
            return  # building has given them up already
        if task and task.spades == spades and not (task.settled and self._follows("build")):
            self._play(m.Forgo(self._seat))
        else:
            self._play(m.DiscardSpades(self._seat, spades))

    def _forgo(self, count: str, benefit: str) -> None:
        task = self._state.task(_FORGONE[benefit])
        if task is None:
            raise IllegalMoveError(_("There is nothing to forgo."))
        if not (isinstance(task, TradeDue) and self._follows("convert")):
            for _each in range(int(count or 1) if isinstance(task, BridgeDue) else 1):
                self._play(m.Forgo(self._seat))

    def _discard(self, count: str, resource: str) -> None:
        self._play(m.Discard(self._seat, commands.RESOURCES[resource], int(count or 1)))

    def _gift(self, count: str, resource: str) -> None:
        raise IllegalMoveError(
            _("Nothing can simply be taken: it comes from income, an action or a conversion.")
        )

    def _setup(self) -> None:
        raise IllegalMoveError(_("“setup” needs a row of its own."))

    def _wait(self) -> None:
        pass

    _VERBS: ClassVar[dict[str, Callable[..., None]]] = {
        "build": _build,
        "transform": _transform,
        "dig": _dig,
        "upgrade": _upgrade,
        "favor": _favor,
        "town": _town,
        "action": _action,
        "bridge": _bridge,
        "send": _send,
        "steps": _steps,
        "step_down": _step_down,
        "advance": _advance,
        "burn": _burn,
        "convert": _convert,
        "connect": _connect,
        "pick": _pick,
        "unlock": _unlock,
        "buy_reward": _buy_reward,
        "decline_reward": _decline_reward,
        "pass": _pass,
        "answer": _answer,
        "forgo_spades": _forgo_spades,
        "forgo": _forgo,
        "discard": _discard,
        "gift": _gift,
        "setup": _setup,
        "wait": _wait,
    }
