"""Turning a player's ledger commands into moves, which are checked like any click."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.ledger import commands
from tablekeep.games.terra_mystica.ledger.commands import Command
from tablekeep.games.terra_mystica.ledger.figures import Figures
from tablekeep.games.terra_mystica.rules import cults, digging, engine, leech, tasks
from tablekeep.games.terra_mystica.state import (
    ACTED,
    BridgeDue,
    Chore,
    Digging,
    KeyDue,
    Offer,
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


def play_checked(state: State, move: m.Move, played: list[m.Move]) -> None:
    reason = engine.refusal(state, move)
    if reason is not None:
        raise IllegalMoveError(reason)
    engine.play(state, move)
    played.append(move)


def _lapses(task: Task) -> bool:
    """Whether a task may be left undone without a command that says so."""
    if isinstance(task, Digging):
        return task.optional and bool(task.dug or not task.may_buy)
    return isinstance(task, TradeDue)


class RowPlayer:
    """Plays the commands of one faction's row."""

    def __init__(
        self,
        state: State,
        player: Player,
        played: list[m.Move],
        shown: Figures | None,
        tops: Collection[Cult],
    ) -> None:
        """`shown` and `tops` serve only to choose among the cult tracks when keys are short."""
        self._state = state
        self._player = player
        self._seat = player.seat
        self._played = played
        self._shown = shown
        self._tops = tops
        self._later: Sequence[Command] = ()
        self._spades_left_over = False
        self.offers: dict[int, int] = {}  # by neighbour, over all the row's builds

    def run(self, command: Command, later: Sequence[Command]) -> None:
        self._later = later
        count = len(self._played)
        try:
            self._VERBS[command.verb](self, *command.words)
        except IllegalMoveError:
            # A double turn's second action begins at the first command that cannot go on.
            state = self._state
            second = state.stage is ACTED and state.actions_left and command.verb in _OPENS_ACTION
            if not (second and count == len(self._played) and self._let_tasks_lapse()):
                raise
            self._VERBS[command.verb](self, *command.words)

    def finish(self) -> None:
        """A row ends its turn, if it held the action."""
        state = self._state
        if state.active != self._seat or state.agenda or not engine.is_mid_turn(state):
            return
        if state.tasks and not self._let_tasks_lapse():
            raise IllegalMoveError(tasks.unfinished_reason(self._unfinished()))
        if self._player.steps and max(self._player.steps) > 1:  # only a single step can wait
            raise IllegalMoveError(_("The action is not finished: choose a cult for its steps."))
        self._play(m.EndTurn(self._seat))

    def _unfinished(self) -> Task:
        return next(task for task in self._state.tasks if not _lapses(task))

    def _let_tasks_lapse(self) -> bool:
        open_tasks = self._state.tasks
        if not open_tasks or not all(map(_lapses, open_tasks)):
            return False
        while self._state.tasks:
            self._play(m.Forgo(self._seat))
        return True

    def _play(self, move: m.Move) -> None:
        state = self._state
        play_checked(state, move, self._played)
        if state.tasks and type(key := state.tasks[0]) is KeyDue:
            tops = self._shown.cults_at(state.rules.cults.top) if self._shown else self._tops
            chosen = next((cult for cult in key.cults if cult in tops), key.cults[0])
            self._play(m.UseKey(self._seat, chosen))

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
        if state.task(Digging) and state.terrain[cell] is not self._player.home:
            self._play(m.Transform(self._seat, cell, self._player.home))
        if (task := state.task(Digging)) and task.spades:
            self._spades_left_over = True
            if not task.optional and self._follows("forgo_spades"):
                self._play(m.DiscardSpades(self._seat, task.spades))
        self._erect(m.Build(self._seat, cell))

    def _transform(self, name: str, colour: str) -> None:
        cell = self._cell(name)
        terrain = commands.TERRAINS[colour] if colour else self._towards_home(cell)
        self._play(m.Transform(self._seat, cell, terrain))

    def _towards_home(self, cell: int) -> Terrain:
        home, start = self._player.home, self._state.terrain[cell]
        task = self._state.task(Digging)
        if task is None or task.sandstorm or start in (home, Terrain.RIVER):
            return home
        fixed = self._player.abilities.fixed_spades
        ends = [end for end, spades in digging.routes(home, start, fixed) if spades <= task.spades]
        return min(
            ends, key=lambda end: digging.spades_for(self._player, end, home) or 0, default=home
        )

    def _dig(self, spades: str) -> None:
        if int(spades):
            self._play(m.Dig(self._seat, int(spades)))

    def _upgrade(self, name: str, structure: str) -> None:
        self._erect(m.Upgrade(self._seat, self._cell(name), commands.STRUCTURES[structure]))

    def _favor(self, count: str, tile: str) -> None:
        for _copy in range(int(count or 1)):
            self._play(m.TakeFavor(self._seat, tile.upper()))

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
        self._play(m.StepDown(self._seat, Cult(track), int(count or 1)))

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
        state = self._state
        cells = [self._cell(name) for name in names if name]
        if len(cells) > 1:
            rivers = state.board.river
            for bank in cells:
                rivers &= state.board.touching[bank]
            if not rivers:
                raise IllegalMoveError(_("No river hex touches all those hexes."))
            cells = cells_of(rivers)
        moves = [m.Connect(self._seat, cell) for cell in cells]
        self._play(next((move for move in moves if not engine.refusal(state, move)), moves[0]))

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
        for offer in [self._named(offers, int(number), accept)] if number else offers:
            self._play(m.Answer(self._seat, accept, offer.builder, offer.amount))

    def _named(self, offers: list[Offer], amount: int, accept: bool) -> Offer:
        """The number is the offer, but the referee also takes the gain."""
        if accept and len(offers) > 1:
            offers = sorted(offers, key=lambda offer: offer.stale)
        for offer in offers:
            if offer.amount == amount:
                return offer
        for offer in offers:
            if leech.gain_from(self._player, offer.amount) == amount:
                return offer
        cause = _("No offer of {amount} power from that neighbour is open to you.")
        raise IllegalMoveError(cause.format(amount=amount))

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
        "pass": _pass,
        "answer": _answer,
        "forgo_spades": _forgo_spades,
        "forgo": _forgo,
        "discard": _discard,
        "gift": _gift,
        "setup": _setup,
        "wait": _wait,
    }
