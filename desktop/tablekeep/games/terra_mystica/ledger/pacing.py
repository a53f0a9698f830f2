"""Letting what happens by itself happen no sooner than the ledger says.

The referee writes a row for each income and award, and the figures must match after each. A
ledger may also leave those rows out, and then they happen when the next row needs them.
"""

from collections.abc import Callable

from tablekeep.core.errors import FigureMismatchError, IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.ledger import vocabulary
from tablekeep.games.terra_mystica.ledger.commands import Command
from tablekeep.games.terra_mystica.ledger.notes import Notes
from tablekeep.games.terra_mystica.ledger.playing import play_checked
from tablekeep.games.terra_mystica.rules import digging, rounds
from tablekeep.games.terra_mystica.state import NOBODY, Chore, Digging, Duty, Player, State

_CHORES = {command: chore for chore, command in vocabulary.CHORES.items()}


class Pacer:
    def __init__(self, state: State, played: list[m.Move], notes: Notes) -> None:
        self._state = state
        self._played = played
        self._notes = notes
        self._joint_income = False  # an old game: the cult bonus and the income share a row

    def catch_up(self, digger: int = NOBODY, until: Callable[[], bool] = lambda: False) -> None:
        """Go on to the next decision that matters. `digger` is about to use cult spades."""
        state = self._state
        while (state.agenda or state.active == NOBODY) and not until():
            task = state.task(Digging)
            if (task and self._must_wait_for(task, digger)) or not self._move_on():
                return

    def _must_wait_for(self, spades: Digging, digger: int) -> bool:
        """Cult spades lapse by themselves only if they are left over, or useless."""
        state = self._state
        if state.active == digger:
            return True
        return not spades.dug and digging.can_go_on(state, state.players[state.active], spades)

    def duties_for(self, player: Player, command: Command | None) -> list[Duty]:
        """Go on to what a referee's command stands for, and take that off the agenda.

        A dropped faction's rows have no command: each stands for whatever is due to it next.
        """
        if command is None:
            duties = [self._next(player, lambda duty: True)]
            return self._with_income(duties[0]) if self._joint_income else duties
        if command.verb == "award":
            vp, name = command.words
            return self._award(player, int(vp), name)
        if command.verb == "chore":
            chore = _CHORES[command.words[0]]
            return [self._next(player, lambda duty: duty.chore is chore)]
        self._joint_income = True
        either = (Chore.CULT_BONUS, Chore.INCOME)
        return self._with_income(self._next(player, lambda duty: duty.chore in either))

    def _with_income(self, first: Duty) -> list[Duty]:
        for duty in self._state.agenda:
            if duty.seat == first.seat and duty.chore is Chore.INCOME:
                self._state.agenda.remove(duty)
                return [first, duty]
        return [first]

    def _award(self, player: Player, written: int, name: str) -> list[Duty]:
        def is_it(duty: Duty) -> bool:
            source = duty.source
            return source is not None and name == (source.id or source.origin)

        state = self._state
        while not state.agenda and self._move_on():
            pass
        if not state.agenda or state.agenda[-1].chore is not Chore.END:
            raise IllegalMoveError(_("Final scoring is not due now."))
        real = sum(duty.amount for duty in state.agenda if duty.seat == player.seat and is_it(duty))
        if real != written:
            text = _("The ledger awards {written} VP for {name}, but the rules give {real}.")
            raise FigureMismatchError(text.format(written=written, name=name[:40], real=real))
        return [self._next(player, is_it)] if real else []

    def _next(self, player: Player, wanted: Callable[[Duty], bool]) -> Duty:
        state = self._state
        while True:
            if state.agenda and not rounds.is_waiting(state):
                first = state.agenda[0]
                # Within one kind of duty, the order of the factions changes nothing.
                for index, duty in enumerate(state.agenda):
                    if duty.source is None or duty.source != first.source:
                        break
                    if duty.seat == player.seat and wanted(duty):
                        return state.agenda.pop(index)
            if not self._move_on():
                raise IllegalMoveError(
                    _("That is not due now: an offer, a cult step or a turn may still be open.")
                )

    def _move_on(self) -> bool:
        """Take one step towards the next duty, giving up only what is worthless or lapses."""
        state = self._state
        self._notes.pay_rewards()
        if rounds.step(state):
            return True
        if state.agenda and state.task(Digging):
            play_checked(state, m.Forgo(state.active), self._played)
            return True
        for offer in state.offers:
            if offer.stale or not state.players[offer.seat].room:
                decline = m.Answer(offer.seat, False, offer.builder, offer.amount)
                play_checked(state, decline, self._played)
                return True
        return False
