"""Playing a ledger row by row, and comparing each row's figures with the game's."""

from collections.abc import Callable, Collection

from tablekeep.core.errors import FigureMismatchError, IllegalMoveError, InputError, TablekeepError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.ledger import commands, figures, vocabulary
from tablekeep.games.terra_mystica.ledger.commands import Command
from tablekeep.games.terra_mystica.ledger.figures import Figures, Snapshot
from tablekeep.games.terra_mystica.ledger.lines import DROPPED, Row, at_line
from tablekeep.games.terra_mystica.ledger.translation import RowPlayer, play_checked
from tablekeep.games.terra_mystica.rules import digging, engine, rounds
from tablekeep.games.terra_mystica.state import Chore, Digging, Duty, Player, State
from tablekeep.games.terra_mystica.terms import CULTS, Cult

_CHORES = {command: chore for chore, command in vocabulary.CHORES.items()}
_NOTES = {note: accepted for accepted, note in vocabulary.NOTES.items()}
_BY_REFEREE = ("chore", "all_income", "award")
# These can come while the round waits to end, so they must not bring its end about.
_IN_BETWEEN = frozenset(("answer", "steps", "wait", *_BY_REFEREE))


class Referee:
    """Rows that the online referee writes (income, scoring) may be left out: they happen anyway."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.moves: list[m.Move] = []
        self._notes: list[Row] = []  # a builder's reward is printed before the answer that earns it
        self._rows_since_note = 0

    def take(self, row: Row) -> None:
        """Play the next row and check it. Errors name its line."""
        try:
            if row.commands in _NOTES or (not row.commands and self._awaits_note(row)):
                self._player(row)
                self._notes.append(row)
                self._rows_since_note = 0
                return
            self._rows_since_note += 1
            self._refuse_notes(row.faction)
            top = self.state.rules.cults.top
            levels = row.figures.after[-len(CULTS) :] if row.figures else ()
            tops = (
                [c for c, n in zip(CULTS, levels, strict=True) if n == top] if top in levels else ()
            )
            _compare(row, self.play(row, tops))
            while self.state.reactions:
                self._check_reaction()
        except TablekeepError as error:
            error.place = error.place or at_line(row.line)
            raise

    def finish(self) -> None:
        """Let happen whatever the ledger stops short of."""
        if self._rows_since_note:
            self._refuse_notes()
        # It may stop between a reward and the answer that earns it.
        trial = self.state.copy()
        for note in self._notes:
            seat = self._player(note).seat
            if not any(offer.live and offer.builder == seat for offer in trial.offers):
                self._refuse_notes()
            if note.commands:
                trial.reactions = ((seat, _NOTES[note.commands]),)
                _compare(note, react(trial)[2])
        engine.advance(self.state)

    def play(self, row: Row, tops: Collection[Cult] = ()) -> Figures | None:
        """Play a row, and return the figures that it should show."""
        state = self.state
        if row.commands == "setup":
            play_checked(state, m.ChooseFaction(len(state.players), row.faction), self.moves)
            return figures.since(figures.snapshot(state.players[-1]), state.players[-1], [])
        player = self._player(row)
        if row.commands == DROPPED:
            engine.advance(state)
            play_checked(state, m.Drop(player.seat), self.moves)
            return None
        if not row.commands:
            return figures.since(self._collect(player, lambda duty: True), player, [])
        todo = commands.parse(row.commands)
        if not _IN_BETWEEN.issuperset([command.verb for command in todo]):
            self._catch_up(player)
        before = figures.snapshot(player)
        row_player = RowPlayer(state, player, self.moves, tops)
        for index, command in enumerate(todo):
            if command.verb in _BY_REFEREE:
                before = self._chore(player, command)
            elif command.verb == "setup":
                raise IllegalMoveError(_("The setup is over."))
            else:
                row_player.run(command, todo[index + 1 :])
        row_player.finish()
        return figures.since(before, player, row_player.offers.values())

    def _player(self, row: Row) -> Player:
        for player in self.state.players:
            if player.faction.id == row.faction:
                return player
        raise InputError(_("The {faction} have no setup row.").format(faction=row.faction))

    # What happens by itself

    def _catch_up(self, player: Player) -> None:
        state = self.state
        engine.advance(state)
        while state.agenda and state.active != player.seat and (task := state.task(Digging)):
            if not task.dug and digging.can_go_on(state, state.players[state.active], task):
                return
            play_checked(state, m.Forgo(state.active), self.moves)
            engine.advance(state)

    def _chore(self, player: Player, command: Command) -> Snapshot:
        if command.verb == "award":
            vp, name = command.words
            return self._award(player, int(vp), name)
        if command.verb == "chore":
            chore = _CHORES[command.words[0]]
            return self._collect(player, lambda duty: duty.chore is chore)
        return self._all_income(player)

    def _all_income(self, player: Player) -> Snapshot:
        """Old games pay a faction's cult bonus and income together, before the others' bonuses."""
        state = self.state
        own = (Chore.CULT_BONUS, Chore.INCOME)
        before = self._collect(player, lambda duty: duty.chore in own)
        for duty in state.agenda:
            if duty.seat == player.seat and duty.chore is Chore.INCOME:
                state.agenda.remove(duty)
                rounds.perform(state, duty)
                break
        return before

    def _award(self, player: Player, written: int, name: str) -> Snapshot:
        def is_it(duty: Duty) -> bool:
            source = duty.source
            return source is not None and name == (source.id or source.origin)

        text = _("The ledger awards {written} VP for {name}, but the rules give {real}.")
        state = self.state
        while not state.agenda and self._move_on():
            pass
        if not state.agenda or state.agenda[-1].chore is not Chore.END:
            raise IllegalMoveError(_("Final scoring is not due now."))
        real = sum(duty.amount for duty in state.agenda if duty.seat == player.seat and is_it(duty))
        if real != written:
            raise FigureMismatchError(text.format(written=written, name=name, real=real))
        return self._collect(player, is_it) if real else figures.snapshot(player)

    def _collect(self, player: Player, wanted: Callable[[Duty], bool]) -> Snapshot:
        """Go on to this faction's next such duty and do it. Returns its figures just before."""
        state = self.state
        while True:
            if state.agenda and not rounds.is_waiting(state):
                first = state.agenda[0]
                # Within one kind of duty, the order of the factions changes nothing.
                for index, duty in enumerate(state.agenda):
                    if duty.source is None or duty.source != first.source:
                        break
                    if duty.seat == player.seat and wanted(duty):
                        before = figures.snapshot(player)
                        rounds.perform(state, state.agenda.pop(index))
                        return before
            if not self._move_on():
                raise IllegalMoveError(
                    _("That is not due now: an offer, a cult step or a turn may still be open.")
                )

    def _move_on(self) -> bool:
        """Take one step towards the next duty, giving up only what is worthless or lapses."""
        state = self.state
        if rounds.step(state):
            return True
        if state.agenda and state.task(Digging):
            play_checked(state, m.Forgo(state.active), self.moves)
            return True
        for offer in state.offers:
            if offer.stale or not state.players[offer.seat].room:
                decline = m.Answer(offer.seat, False, offer.builder, offer.amount)
                play_checked(state, decline, self.moves)
                return True
        return False

    # A builder's reward for the neighbours' answers

    def _awaits_note(self, row: Row) -> bool:
        """A dropped faction's rows have no command, so this one could be either kind."""
        seat = self._player(row).seat
        return any(offer.live and offer.builder == seat for offer in self.state.offers)

    def _check_reaction(self) -> None:
        player, accepted, real = react(self.state)
        for note in self._notes:
            if (
                note.faction == player.faction.id
                and _NOTES.get(note.commands, accepted) == accepted
            ):
                self._notes.remove(note)
                _compare(note, real)
                return

    def _refuse_notes(self, faction: str | None = None) -> None:
        for note in self._notes:
            if faction in (None, note.faction):
                cause = _("No answer from the neighbours earns this reward.")
                raise IllegalMoveError(cause, at_line(note.line))


def react(state: State) -> tuple[Player, bool, Figures]:
    """Pay the next reward: to whom, whether for accepting, and the figures of its row."""
    seat, accepted = state.reactions[0]
    player = state.players[seat]
    before = figures.snapshot(player)
    rounds.react(state)
    return player, accepted, figures.since(before, player, [])


def _compare(row: Row, real: Figures | None) -> None:
    if row.figures is not None and real is not None and row.figures != real:
        raise FigureMismatchError(figures.disagreement(row.figures, real), at_line(row.line))
