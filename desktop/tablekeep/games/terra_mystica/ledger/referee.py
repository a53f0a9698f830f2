"""Playing a ledger row by row, and comparing each row's figures with the game's."""

from collections.abc import Collection, Sequence
from functools import cache

from tablekeep.core.errors import IllegalMoveError, InputError, TablekeepError, at_line
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.ledger import commands, figures
from tablekeep.games.terra_mystica.ledger.commands import Command
from tablekeep.games.terra_mystica.ledger.figures import Figures, Totals
from tablekeep.games.terra_mystica.ledger.lines import DROPPED, Row
from tablekeep.games.terra_mystica.ledger.notes import Notes
from tablekeep.games.terra_mystica.ledger.pacing import Pacer
from tablekeep.games.terra_mystica.ledger.playing import Hand, play_checked
from tablekeep.games.terra_mystica.ledger.translation import RowPlayer
from tablekeep.games.terra_mystica.rules import engine, questions, rounds
from tablekeep.games.terra_mystica.state import ACTED, NOBODY, Player, State
from tablekeep.games.terra_mystica.terms import Cult

_BY_REFEREE = frozenset(("chore", "all_income", "award"))
# These can come while the round waits to end, so they must not bring its end about.
_IN_BETWEEN = _BY_REFEREE | {"answer", "steps", "unlock", "buy_reward", "decline_reward", "wait"}
_FREE = frozenset(("burn", "convert", "discard", "wait"))
_WITH_SPADES = ("transform", "forgo_spades")


class Referee:
    """Plays rows on a state of an imported game, and keeps the moves that they come to."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.moves: list[m.Move] = []
        self._players = {player.faction.id: player for player in state.players}
        self._notes = Notes(state)
        self._pacer = Pacer(state, self.moves, self._notes)
        self._parse = cache(commands.parse)  # half of a ledger's rows repeat an earlier one
        self._turn_goes_on = False  # naming a terrain ended the last row, but perhaps not the turn

    def take(self, row: Row) -> None:
        """Play the next row and check it. Errors name its line."""
        try:
            if row.commands != "setup" and self._notes.take(row, self._player(row)):
                return
            real = self.play(row)
            if row.commands == "wait" and row.figures not in (None, real):
                # It changes nothing, so it may as well stand after an income that is left out.
                engine.advance(self.state)
                real = self.play(row)
            row.check(real)
            if self.state.reactions:
                self._notes.pay_rewards()
        except TablekeepError as error:
            error.place = error.place or at_line(row.line)
            raise

    def finish(self) -> None:
        """Let happen whatever the ledger stops short of."""
        self._end_open_turn()
        self._notes.finish()
        engine.advance(self.state)

    def play(self, row: Row, tops: Collection[Cult] = ()) -> Figures:
        """Play a row, and return the figures that it should show.

        When keys are short they go to `tops`, or to the tracks that the row shows at the top.
        """
        if self._turn_goes_on and not self._goes_on_with_turn(row):
            self._end_open_turn()
        if row.commands == "setup":
            return figures.standing(self._seat(row.faction))
        player = self._player(row)
        if row.commands == DROPPED:
            self._drop(player)
            return figures.standing(player)
        if row.commands:
            return self._play_commands(player, row, tops)
        if not player.dropped:
            raise InputError(_("This row has no command."))
        return figures.since(self._collect(player, None, figures.totals(player)), player)

    def _goes_on_with_turn(self, row: Row) -> bool:
        if self._player(row).seat != self.state.active or row.commands in ("setup", DROPPED):
            return False
        return all(each.verb in _FREE for each in self._parse(row.commands))

    def _end_open_turn(self) -> None:
        if self._turn_goes_on:
            self._turn_goes_on = False
            play_checked(self.state, m.EndTurn(self.state.active), self.moves)

    def _player(self, row: Row) -> Player:
        if row.faction not in self._players:
            raise InputError(_("The {faction} have no setup row.").format(faction=row.faction[:40]))
        return self._players[row.faction]

    def _seat(self, faction: str) -> Player:
        state = self.state
        if len(state.players) == state.setting.seats:
            raise IllegalMoveError(_("Every player has a faction already."))
        play_checked(state, m.ChooseFaction(len(state.players), faction), self.moves)
        self._players[faction] = state.players[-1]
        return state.players[-1]

    def _drop(self, player: Player) -> None:
        engine.advance(self.state)
        if not self.state.over:  # leaving a finished game changes nothing
            play_checked(self.state, m.Drop(player.seat), self.moves)

    def _play_commands(self, player: Player, row: Row, tops: Collection[Cult]) -> Figures:
        state, todo = self.state, self._parse(row.commands)
        if state.agenda or state.active == NOBODY:
            self._catch_up(player, todo)
        before = figures.totals(player)
        row_player = RowPlayer(state, player, Hand(state, player, self.moves, row.figures, tops))
        for index, command in enumerate(todo, 1):
            if command.verb in _BY_REFEREE:
                before = self._collect(player, command, before)
            else:
                row_player.run(command, todo[index:])
                if state.agenda and command.verb == "unlock":  # the first action may follow
                    self._catch_up(player, todo[index:])
        self._turn_goes_on = state.stage is ACTED and bool(todo) and todo[-1].verb == "pick"
        row_player.finish(keep_turn=self._turn_goes_on)
        return figures.since(before, player, row_player.offers.values())

    def _catch_up(self, player: Player, todo: Sequence[Command]) -> None:
        """Let happen what these commands need, where the ledger has no rows for it."""
        own = next((each for each in todo if each.verb not in _IN_BETWEEN), None)
        if own is not None:
            self._pacer.catch_up(player.seat if own.verb in _WITH_SPADES else NOBODY)
        elif todo and todo[0].verb == "steps":
            self._pacer.catch_up(until=lambda: bool(player.steps))
        elif todo and todo[0].verb == "unlock":
            state, priests = self.state, sum(each.verb == "unlock" for each in todo)
            self._pacer.catch_up(
                until=lambda: len(questions.open_to(state, player.seat)) >= priests
            )

    def _collect(self, player: Player, command: Command | None, before: Totals) -> Totals:
        """Do a referee's command. What happens on the way to it is no part of the row's changes."""
        paused = figures.totals(player)
        duties = self._pacer.duties_for(player, command)
        resumed = figures.totals(player)
        for duty in duties:
            rounds.perform(self.state, duty)
        if before == paused:
            return resumed
        return tuple(a + c - b for a, b, c in zip(before, paused, resumed, strict=True))
