"""The score sheet: each habitat as it is claimed, with the figures that are printed on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import LogEntry, ScoreLine
from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.core.sheet_rules import Entry, SheetRules, Track, places
from tablekeep.games.circadia import scoring, ties, words
from tablekeep.games.circadia.box import HIGHEST_FIGURE, standard_rules
from tablekeep.games.circadia.cards import (
    TIMES,
    Habitat,
    HabitatCard,
    HabitatCards,
    Time,
    times_after,
)
from tablekeep.games.circadia.game import Circadia

LONGEST_LINE = 60  # far beyond any game, which 15 points end

HabitatWord = Literal["forest", "water", "mists"]
TimeWord = Literal["day", "night"]
_HABITAT_WORDS, _TIME_WORDS = get_args(HabitatWord), get_args(TimeWord)


class Claimed(Entry, frozen=True, tag="claim"):
    """A face-down card needs no time: without one it counts as whichever suits its line."""

    seat: int
    habitat: HabitatWord
    points: int
    time: TimeWord | None = None
    face_down: bool = False
    needs: int = ties.UNKNOWN  # only the last step of the tie-break asks for it

    @staticmethod
    def of(
        seat: int, habitat: Habitat, time: Time | None, points: int, needs: int, face_down: bool
    ) -> Claimed:
        when = None if time is None else _TIME_WORDS[time]
        return Claimed(seat, _HABITAT_WORDS[habitat], points, when, face_down, needs)

    def card(self, otherwise: Time = Time.DAY) -> HabitatCard:
        time = otherwise if self.time is None else Time[self.time.upper()]
        habitat = Habitat[self.habitat.upper()]
        return HabitatCard(habitat, time, self.needs, self.points, self.face_down)


class NoClaim(Entry, frozen=True, tag="no claim"):
    """A last turn without a habitat. Before the last round it means nothing, and is no fault."""

    seat: int


class End(Entry, frozen=True, tag="end"):
    pass


CircadiaEntry = Claimed | NoClaim | End


@dataclass(frozen=True)
class Line:
    """One player's habitats from left to right."""

    claims: tuple[Claimed, ...] = ()
    cards: HabitatCards = ()

    def with_claim(self, claim: Claimed) -> Line:
        claims = (*self.claims, claim)
        if not self.is_open:
            return Line(claims, (*self.cards, claim.card(self.times_due[0])))
        # The first card that has a time settles those of the face-down ones before it.
        cards: HabitatCards = ()
        for each in reversed(claims):
            cards += (each.card(times_after(cards)[0]),)
        return Line(claims, cards[::-1])

    @property
    def is_open(self) -> bool:
        """Whether nothing says yet which of its cards are day, and which are night."""
        return all(claim.time is None for claim in self.claims)

    @property
    def times_due(self) -> tuple[Time, ...]:
        return TIMES if self.is_open else times_after(self.cards)

    @property
    def breaks(self) -> list[int]:
        """The places of the cards that do not alternate with the one before."""
        cards = self.cards
        return [n for n, card in enumerate(cards) if card.time not in times_after(cards[:n])]

    @property
    def points(self) -> int:
        return scoring.points(self.cards)


@dataclass
class Position:
    names: tuple[str, ...]
    lines: tuple[Line, ...]
    closer: int | None = None  # who reached the goal first
    waiting: tuple[int, ...] = ()  # who has yet to take their last turn, in order
    mover: int | None = None  # who may still be claiming: a turn can have several claims
    late: tuple[tuple[int, int], ...] = ()  # the seat and place of each claim after a last turn
    is_over: bool = False

    @property
    def cards(self) -> list[HabitatCards]:
        return [line.cards for line in self.lines]


class CircadiaRules(SheetRules[Position, CircadiaEntry]):
    id, title, seat_counts = Circadia.id, Circadia.title, Circadia.seat_counts
    entry_type = CircadiaEntry

    def start(self, names: Sequence[str]) -> Position:
        return Position(tuple(names), (Line(),) * len(names))

    def copy(self, position: Position) -> Position:
        return replace(position)

    def enter(self, position: Position, entry: CircadiaEntry) -> LogEntry:
        if position.is_over:
            raise IllegalMoveError(_("The game is already over."))
        text = self.describe(position, entry)
        if isinstance(entry, End):
            position.is_over = True
            return LogEntry(None, text)
        if entry.seat not in range(len(position.names)):
            raise IllegalMoveError(_("The seat must be that of one of the players."))
        is_late = position.closer is not None and entry.seat not in (
            position.mover,
            *position.waiting,
        )
        if not is_late:
            position.mover = entry.seat if isinstance(entry, Claimed) else None
        if entry.seat in position.waiting:  # those who sit before have had their turn too
            position.waiting = position.waiting[position.waiting.index(entry.seat) + 1 :]
        detail = _claim(position, entry, is_late) if isinstance(entry, Claimed) else ""
        return LogEntry(entry.seat, text, detail)

    def describe(self, position: Position, entry: CircadiaEntry) -> str:
        if isinstance(entry, End):
            return _("The game ends")
        is_seated = entry.seat in range(len(position.names))
        name = position.names[entry.seat] if is_seated else _("Somebody")
        if isinstance(entry, NoClaim):
            return _("{name} claimed nothing").format(name=name)
        return _("{name} claimed {habitat}").format(name=name, habitat=claim_in_words(entry))

    def tracks(self, position: Position) -> list[Track]:
        return [
            Track(name, line.points, standing(position, seat), str(seat))
            for seat, (name, line) in enumerate(zip(position.names, position.lines, strict=True))
        ]

    def progress(self, position: Position) -> str:
        if position.is_over:
            return _("Final scores")
        if position.closer is not None:
            return _("Last round")
        count = sum(map(len, position.cards))
        return words.count_habitats(count)

    def notice(self, position: Position) -> str:
        if position.is_over:
            news = ties.explain(position.names, position.cards)
        else:
            news = last_round(position)
        flags = [
            flag(position, seat, line.breaks[0])
            for seat, line in enumerate(position.lines)
            if line.breaks
        ]
        flags = [late_flag(position, *claim) for claim in position.late] + flags
        return " ".join([news, *flags[:1]]).strip()  # `standing` names any others

    def is_over(self, position: Position) -> bool:
        return position.is_over

    def score_lines(self, position: Position) -> list[ScoreLine]:
        return scoring.score_lines(ties.comparable(position.cards), position.is_over)

    def ranks(self, position: Position, seats: int) -> list[int]:
        return places([scoring.rank(line) for line in ties.comparable(position.cards)])


def _claim(position: Position, claim: Claimed, is_late: bool) -> str:
    """Returns the small print. A late card or a broken line still scores: the table mends it."""
    seat, seats, lines = claim.seat, len(position.names), list(position.lines)
    if claim.time is None and not claim.face_down:
        raise IllegalMoveError(_("A face-up habitat is either day or night."))
    if not (0 <= claim.points <= HIGHEST_FIGURE and 0 <= claim.needs <= HIGHEST_FIGURE):
        cause = _("The figures on a habitat are from 0 to {most}.")
        raise IllegalMoveError(cause.format(most=HIGHEST_FIGURE))
    if len(lines[seat].cards) == LONGEST_LINE:
        raise IllegalMoveError(_("A line holds at most {most} habitats.").format(most=LONGEST_LINE))
    line = lines[seat] = lines[seat].with_claim(claim)
    position.lines = tuple(lines)
    worth = _("{points} for {cards}.") if claim.needs else _("{points}.")
    cards = words.count_creatures(claim.card().habitat.creature, claim.needs)
    sentences = [worth.format(points=words.count_points(claim.points), cards=cards)]
    if len(line.cards) - 1 in line.breaks:
        sentences.append(flag(position, seat, len(line.cards) - 1))
    if is_late:
        position.late += ((seat, len(line.cards) - 1),)
        sentences.append(late_flag(position, *position.late[-1]))
    if position.closer is None and line.points >= standard_rules().goal:
        position.closer = seat
        position.waiting = tuple((seat + step) % seats for step in range(1, seats))
        sentences.append(_("That makes {total}: the last round begins.").format(total=line.points))
    return " ".join(sentences)


def claim_in_words(claim: Claimed) -> str:
    card = claim.card()
    return words.habitat_card(card) if claim.time else words.habitat_kind(card.habitat, None)


def flag(position: Position, seat: int, place: int) -> str:
    """Says how the card at `place` breaks the alternation."""
    return _(
        "{name}’s line does not alternate: habitats {one} and {other} are both {time}."
    ).format(
        name=position.names[seat],
        one=place,
        other=place + 1,
        time=words.time(position.lines[seat].cards[place].time),
    )


def late_flag(position: Position, seat: int, place: int) -> str:
    text = _("{name}’s habitat {number} comes after their last turn.")
    return text.format(name=position.names[seat], number=place + 1)


def is_flagged(position: Position, seat: int) -> bool:
    """Whether the seat's latest card is late, or breaks the alternation."""
    line = position.lines[seat]
    place = len(line.cards) - 1
    return place in line.breaks or (seat, place) in position.late


def standing(position: Position, seat: int) -> str:
    """A few words for under a player's name."""
    line = position.lines[seat]
    if any(claimer == seat for claimer, _place in position.late):
        return _("claimed too late")
    if line.breaks:
        return _("does not alternate")
    if position.is_over:
        return words.count_cards(len(line.cards))
    if position.closer is not None:
        return _("has one more turn") if seat in position.waiting else _("no further turn")
    if line.is_open:
        return _("day or night next")
    return _("{time} next").format(time=words.time(line.times_due[0]))


def last_round(position: Position) -> str:
    """Empty before it begins."""
    if position.closer is None:
        return ""
    if not position.waiting and position.mover is not None:
        text = _("Nobody gets a further turn. End the game once {name}’s claims are entered.")
        return text.format(name=position.names[position.mover])
    if not position.waiting:
        return _("Nobody gets a further turn. End the game.")
    return ngettext(
        "Last round: {name} has reached {goal}. {players} still has a turn.",
        "Last round: {name} has reached {goal}. {players} still have a turn.",
        len(position.waiting),
    ).format(
        name=position.names[position.closer],
        goal=standard_rules().goal,
        players=join_words([position.names[seat] for seat in position.waiting]),
    )


RULES = CircadiaRules()
