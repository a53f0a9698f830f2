"""One row of a ledger that is being written, gathered move by move."""

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.ledger import spelling
from tablekeep.games.terra_mystica.rules import cults, engine
from tablekeep.games.terra_mystica.state import Digging, State
from tablekeep.games.terra_mystica.terms import CULTS, Cult

_DOUBLE_TURN = N_(
    "A ledger cannot hold the double turn of the {faction} in round {round}: transforming a hex "
    "and then building on it would read as one action. Save the game as a record instead."
)
_LATE_KEY = N_(
    "A ledger cannot hold how the {faction} used a town key in round {round}: the online referee "
    "would move their cult markers otherwise. Save the game as a record instead."
)
_CHOSEN_TOKENS = N_(
    "A ledger cannot hold which power tokens the {faction} gave up in round {round}: the online "
    "referee always takes them from bowl I, then II, then III. Save the game as a record instead."
)
_ERRATA = N_(
    "A ledger cannot hold what followed when the {faction} declined power in round {round}: "
    "without the Cultist errata the online referee rewards no builder for that. Save the game as "
    "a record instead."
)
_BROKEN_TURN = N_(
    "A ledger cannot hold the turn of the {faction} in round {round}: a row cannot stop in the "
    "middle of an action. Save the game as a record instead."
)


class Draft:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.tops: list[Cult] = []  # the tracks that were chosen for keys
        self._commands: list[str] = []
        self._obstacle = _BROKEN_TURN  # what is to blame if the row does not replay
        self._left_bare = 0  # hexes that one action made ready, and did not build on
        self._rivals: dict[int, list[m.StepDown]] = {}  # by the position of a town tile

    def add(self, state: State, move: m.Move) -> None:
        """Note a move that is about to be played in `state`."""
        match move:
            case m.UseKey():
                self.tops.append(move.cult)
            case m.RemoveTokens() if move not in engine.legal_moves(state):
                raise _refusal(_CHOSEN_TOKENS, state, self.seat)
            case m.Answer() if not state.setting.errata:
                self._obstacle = _ERRATA
            case m.TakeTown() if self._obstacle is _BROKEN_TURN:
                self._obstacle = _LATE_KEY
            case m.Forgo() if task := state.task(Digging):
                self._left_bare |= task.settled
            case m.Build() if self._left_bare >> move.cell & 1:
                self._obstacle = _DOUBLE_TURN
        if isinstance(move, m.TakeTown):
            self._rivals[len(self._commands)] = self._steps_back(state, move)
        if command := spelling.command_for(state, move):
            self._commands.append(command)

    def _steps_back(self, state: State, move: m.TakeTown) -> list[m.StepDown]:
        """For each track that the tile would take to the top, the step that would prevent it."""
        levels, top = state.players[self.seat].cults, state.rules.cults.top
        steps = state.box.towns[move.tile].steps
        return [
            m.StepDown(self.seat, cult, levels[cult] + steps - top + 1)
            for cult in CULTS
            if levels[cult] + steps >= top and cults.top_is_free(state, cult)
        ]

    def commands(self, state: State) -> str:
        """The row's text, once all its moves have been played in `state`.

        When keys are short the referee picks tracks arbitrarily. Players steer it by stepping
        down the other tracks before they take the tile, and so does this.
        """
        commands = []
        for position, command in enumerate(self._commands):
            for step in self._rivals.get(position, ()) if self.tops else ():
                if cults.top_is_free(state, step.cult):
                    commands.append(spelling.command_for(state, step))
            commands.append(command)
        return ". ".join(commands)

    def refusal(self, state: State) -> InputError:
        return _refusal(self._obstacle, state, self.seat)


def _refusal(obstacle: str, state: State, seat: int) -> InputError:
    faction = _(state.players[seat].faction.name)
    return InputError(_(obstacle).format(faction=faction, round=state.round))
