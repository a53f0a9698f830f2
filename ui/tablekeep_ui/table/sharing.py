"""Several people at one screen: whose eyes the table uses, and when it must be handed over."""

from collections.abc import Sequence

from tablekeep.core.game import Seat
from tablekeep.core.match import AnyMatch


class Sharing:
    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._last_person: int | None = None  # to decide, whose view stays while bots move
        self._holder: int | None = None  # who has taken the screen for their turn
        self._handover_begun = False  # it outlasts a change of seats that would need none

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self._match.seats) if seat.bot is None]

    @property
    def viewer(self) -> int | None:
        decider, people = self._match.decider, self.people
        if self._hands_over():
            return self._holder if self._holder == decider else None
        candidates = (decider, self._last_person, *people)
        return next((seat for seat in candidates if seat in people), None)

    @property
    def awaited(self) -> int | None:
        seat = self._match.decider
        is_due = self._hands_over() and seat in self.people and seat != self._holder
        return seat if is_due else None

    def hand_over(self) -> None:
        self._holder, self._handover_begun = self.awaited, False

    def follow_turn(self) -> None:
        """Call it for each position at which the table stops."""
        decider = self._match.decider
        is_person = decider in self.people
        if self._holder != decider or not is_person:
            self._holder = None
        if is_person and self.awaited is None:
            self._last_person = decider

    def set_seats(self, seats: Sequence[Seat]) -> None:
        before, viewer, was_due = self.people, self.viewer, self.awaited is not None
        for index, seat in enumerate(seats):
            self._match.set_seat(index, seat)
        # Whoever is at the screen now must not see the hand of whoever is left at the table.
        is_passed_on = bool(before) and self.people not in (before, [viewer])
        self._handover_begun = was_due or is_passed_on or self._handover_begun

    def _hands_over(self) -> bool:
        several = len(self.people) > 1 or self._handover_begun
        return several and self._match.game.hides_hands(self._match.options)
