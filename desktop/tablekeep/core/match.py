"""The controller of one match, for every game: it checks, applies, and goes back and forth."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Generic

from tablekeep.core import seating
from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.core.game import AnyGame, E, Game, LogEntry, M, Playthrough, S, Seat, Setup, V
from tablekeep.core.i18n import _
from tablekeep.core.mind import Sight
from tablekeep.core.occasion import Occasion
from tablekeep.core.options import Options, settle
from tablekeep.core.seating import SeatChange
from tablekeep.core.story import Narrator, Step, events_of, turn_starts


def check_seat_count(game: AnyGame, seats: int) -> None:
    if seats not in game.seat_counts:
        raise InputError(
            _("{game} takes {least} to {most} players, not {seats}.").format(
                game=game.title, least=game.seat_counts[0], most=game.seat_counts[-1], seats=seats
            )
        )


class Match(Generic[S, M, V, E]):
    """Every position of a match, and a cursor on the one that is on the table.

    Position n is the state after n moves. Moves beyond the cursor were undone; they can be
    redone until another move is played.
    """

    def __init__(
        self, game: Game[S, M, V, E], seats: Sequence[Seat], options: Options, setup: Setup
    ) -> None:
        check_seat_count(game, len(seats))
        self.game = game
        self.seats = list(seats)
        self.options = options
        self.setup = setup
        self.takebacks: list[int] = []  # positions that the table agreed to go back to
        self.seat_changes: list[SeatChange] = []  # the earliest first
        self.occasion: Occasion | None = None  # once people play it
        self._states = [game.start(len(seats), options, setup)]
        self._steps: list[Step[M, E]] = []
        self._position = 0
        self._rng = Random()
        self._agreed = False  # consent lasts for one run of undos, which the next move ends
        self._narrator = Narrator(game)

    @classmethod
    def deal(
        cls, game: Game[S, M, V, E], seats: Sequence[Seat], given: Mapping[str, object], rng: Random
    ) -> Match[S, M, V, E]:
        """A new match with a random setup."""
        check_seat_count(game, len(seats))
        options = settle(game.options, given, game.fixed_options)
        return cls(game, seats, options, game.deal(len(seats), options, rng))

    @staticmethod
    def of(played: Playthrough[S, M], changes: Sequence[SeatChange] = ()) -> Match[S, M, Any, Any]:
        """A match standing after the last move of `played`."""
        match = Match(played.game, played.seats, played.options, played.setup)
        match.seat_changes = list(changes)
        for move in played.moves:
            match._append(*match._try(match.state, move, match._is_choice(move)))
        match._bring_notes_back_to(match.length)
        return match

    # The position on the table

    @property
    def state(self) -> S:
        """The whole state, secrets included. Never change it; a screen takes `view` instead."""
        return self._states[self._position]

    @property
    def position(self) -> int:
        return self._position

    @property
    def length(self) -> int:
        """The number of moves, undone ones included."""
        return len(self._steps)

    @property
    def decider(self) -> int | None:
        return self.game.decider(self.state)

    @property
    def is_over(self) -> bool:
        return self.decider is None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def view(self, seat: int | None) -> V:
        return self.game.view(self.state, seat)

    def sight(self) -> Sight[V, E]:
        """What the deciding seat knows, for a bot to think about."""
        return self.sight_at(self._position, self.decider)

    def sight_at(self, position: int, seat: int | None) -> Sight[V, E]:
        game, events = self.game, events_of(self._steps[:position])
        return Sight(game.view(self._states[position], seat), game.events_for(events, seat))

    def state_at(self, position: int) -> S:
        return self._states[position]

    def move_at(self, position: int) -> M:
        """The move that was made from there."""
        return self._steps[position].move

    def notation(self) -> list[str]:
        """Every move as the record writes it, undone ones included."""
        return [step.text for step in self._steps]

    def playthrough(self) -> Playthrough[S, M]:
        """The match as far as the cursor."""
        moves = [step.move for step in self._steps[: self._position]]
        return Playthrough(self.game, list(self.seats), self.options, self.setup, moves, self.state)

    # Playing

    def play(self, moves: Iterable[M], *, chosen: bool = True) -> None:
        """Play moves that belong together: all of them or, with `IllegalMoveError`, none.

        `chosen` is False for a bot's or an automatic move, which undo skips over.
        """
        state = self.state
        tried: list[tuple[Step[M, E], S]] = []
        for move in moves:
            reason = self.game.refusal(state, move)
            if reason is not None:
                raise IllegalMoveError(reason)
            step, state = self._try(state, move, chosen and not tried)
            tried.append((step, state))
        if tried:
            self.forget_undone()
        for step, state in tried:
            self._append(step, state)

    def automatic_move(self) -> M | None:
        """The move that chance makes now, or that a person's preferences make for them."""
        seat = self.decider
        if seat is None:
            return None
        if (chance := self.game.chance_move(self.state, self._rng)) is not None:
            return chance
        if self.seats[seat].bot is not None:
            return None
        preferences = settle(self.game.preferences, self.seats[seat].preferences)
        return self.game.automatic_move(self.state, preferences)

    def _try(self, before: S, move: M, chosen: bool) -> tuple[Step[M, E], S]:
        game, after = self.game, self.game.copy(before)
        events: list[E] = []
        game.apply(after, move, events)
        text = game.write_move(before, move)
        opens_turn = game.opens_turn(before, move)
        return Step(game.decider(before), move, text, events, opens_turn, chosen), after

    def _append(self, step: Step[M, E], state: S) -> None:
        self._steps.append(step)
        self._states.append(state)
        self._position += 1

    def _is_choice(self, move: M) -> bool:
        """A record does not keep clicks, so undo goes through a loaded game turn by turn."""
        seat = self.decider
        return (
            seat is not None
            and self._sitter(seat, self._position).bot is None
            and self.game.opens_turn(self.state, move)
            and move != self.automatic_move()
        )

    # Changing seats

    def set_seat(self, index: int, seat: Seat) -> None:
        """A change between person and bot, or of level, is logged. It is no move, so it stays."""
        was, self.seats[index] = self.seats[index], seat
        if was.bot != seat.bot:
            self._bring_notes_back_to(self._position)
            self.seat_changes.append(SeatChange(self._position, index, Seat(was.name, was.bot)))

    def main_sitters(self) -> list[Seat]:
        """Whose result each seat's is: whoever made most of its moves."""
        made: list[list[Seat]] = [[] for _seat in self.seats]
        for move, step in enumerate(self._steps[: self._position]):
            if step.seat is not None:
                made[step.seat].append(self._sitter(step.seat, move))
        return [seating.main_sitter(made[n] or [seat]) for n, seat in enumerate(self.seats)]

    def _sitter(self, seat: int, move: int) -> Seat:
        return seating.sitter(self.seats, self.seat_changes, seat, move)

    # Going back and forth

    def seek(self, position: int) -> None:
        self._position = max(0, min(position, self.length))

    def forget_undone(self) -> None:
        """Make the position on the table the last one."""
        self._agreed = False
        if self._position < self.length:
            del self._steps[self._position :]
            del self._states[self._position + 1 :]
            self._bring_notes_back_to(self._position)
            self._narrator.forget()

    def _bring_notes_back_to(self, position: int) -> None:
        """What the table has agreed on outlasts the moves that it followed."""
        self.takebacks = [min(at, position) for at in self.takebacks]
        self.seat_changes = [
            replace(each, position=min(each.position, position)) for each in self.seat_changes
        ]

    def undo_target(self) -> int | None:
        """The position before a person's last click, past any bots' and automatic moves."""
        return next((n for n in reversed(range(self._position)) if self._steps[n].chosen), None)

    def redo_target(self) -> int | None:
        if self._position == self.length:
            return None
        later = range(self._position + 1, self.length)
        return next((n for n in later if self._steps[n].chosen), self.length)

    def undo_needs_consent(self) -> bool:
        """Whether the next undo goes past a revealed secret or another person's turn, unagreed."""
        target = self.undo_target()
        if target is None or self._agreed:
            return False
        people = {step.seat for step in self._steps[target:] if step.chosen}
        if (seat := self.decider) is not None and self.seats[seat].bot is None:
            people.add(seat)  # whoever is asked to decide has the screen, and so is undoing
        return len(people) > 1 or self.undo_unsees()

    def undo_name(self) -> str:
        """Whose click the next undo takes back."""
        target = self.undo_target()
        seat = None if target is None else self._steps[target].seat
        return "" if seat is None else self.seats[seat].name

    def undo_unsees(self) -> bool:
        """Whether the next undo goes back past something hidden being revealed."""
        target = self.undo_target()
        undone = self._steps[self._position if target is None else target : self._position]
        return any(self.game.reveals(step.events) for step in undone)

    def undo(self) -> None:
        """Take back the last click. Ask the table first where `undo_needs_consent`."""
        target = self.undo_target()
        if target is None:
            return
        if self.undo_needs_consent():
            self.takebacks.append(target)
            self._agreed = True
        self._bring_notes_back_to(target)
        self._position = target

    def turn_starts(self) -> list[int]:
        """The positions between turns, with the first and the last: the timeline's stops."""
        return turn_starts(self._steps)

    # Telling

    def events_since(self, position: int, seat: int | None) -> Sequence[E]:
        return self.game.events_for(events_of(self._steps[position : self._position]), seat)

    def log(self, seat: int | None) -> list[LogEntry]:
        """The story so far, as `seat` may know it."""
        taken_back = LogEntry(None, _("The table agreed to take moves back"))
        notes = [(at, taken_back) for at in self.takebacks]
        notes += seating.tell(self.seats, self.seat_changes)
        return self._narrator.log(self._steps[: self._position], notes, seat, tuple(self.names))

    def forget_words(self) -> None:
        """The language has changed."""
        self._narrator.forget()


AnyMatch = Match[Any, Any, Any, Any]
