"""The entry that is being tapped together."""

from __future__ import annotations

from dataclasses import dataclass, field

from tablekeep.core.i18n import _
from tablekeep.games.circadia.box import HIGHEST_FIGURE
from tablekeep.games.circadia.cards import Habitat, Time
from tablekeep.games.circadia.sheet import CircadiaEntry, Claimed, End
from tablekeep.games.circadia.ties import UNKNOWN

POINTS, NEEDS = "points", "needs"
_NEXT_CHOICE = {None: Time.DAY, Time.DAY: Time.NIGHT, Time.NIGHT: None}


@dataclass
class Draft:
    seat: int | None = None
    habitat: Habitat | None = None
    time: Time | None = None
    face_down: bool = False
    figures: dict[str, int] = field(default_factory=dict)
    typed_into: str = POINTS
    is_ending: bool = False
    _is_typing: bool = False  # otherwise a digit replaces the figure
    _are_recalled: bool = False  # the figures are those of an earlier face-down card

    @staticmethod
    def of(entry: CircadiaEntry, seats: int) -> Draft:
        if isinstance(entry, End):
            return Draft(is_ending=True)
        draft = Draft(entry.seat if entry.seat in range(seats) else None)
        if isinstance(entry, Claimed):
            card = entry.card()
            draft.habitat, draft.face_down = card.habitat, card.face_down
            draft.time = None if entry.time is None else card.time
            draft.figures = _figures_of(entry)
        return draft

    def claim(self) -> Claimed | None:
        if self.seat is None or self.habitat is None or POINTS not in self.figures:
            return None
        points, needs = self.figures[POINTS], self.figures.get(NEEDS, UNKNOWN)
        return Claimed.of(self.seat, self.habitat, self.time, points, needs, self.face_down)

    def missing(self) -> str:
        """The question that stands between the draft and a claim."""
        if self.seat is None:
            return _("Who claimed a habitat?")
        if self.habitat is None:
            return _("Which habitat is it?")
        return _("How many points are printed on it?")

    def pick_seat(self, seat: int) -> None:
        self.seat, self.is_ending = seat, False

    def pick_face(self, habitat: Habitat, time: Time) -> None:
        if self._are_recalled:
            self.figures, self._are_recalled = {}, False
        self.habitat, self.time, self.face_down, self.is_ending = habitat, time, False, False

    def pick_back(self, habitat: Habitat, like: Claimed | None, may_choose: bool) -> None:
        """Backs are alike, so the figures of an earlier one are offered."""
        is_again = self.face_down and habitat is self.habitat
        self.time = _NEXT_CHOICE[self.time] if is_again and may_choose else None
        self.habitat, self.face_down, self.is_ending = habitat, True, False
        if like is not None and not self.figures:
            self.figures, self._are_recalled, self._is_typing = _figures_of(like), True, False

    def pick_figure(self, figure: str) -> None:
        self.typed_into, self._is_typing, self.is_ending = figure, False, False

    def type(self, digit: int | None) -> None:
        """None erases the figure. A digit that would make it too long begins it afresh."""
        before = self.figures.pop(self.typed_into, 0)
        if digit is not None:
            longer = before * 10 + digit
            fits = self._is_typing and longer <= HIGHEST_FIGURE
            self.figures[self.typed_into] = longer if fits else digit
        self._is_typing, self._are_recalled, self.is_ending = True, False, False


def _figures_of(claim: Claimed) -> dict[str, int]:
    return {POINTS: claim.points} | ({} if claim.needs == UNKNOWN else {NEEDS: claim.needs})
