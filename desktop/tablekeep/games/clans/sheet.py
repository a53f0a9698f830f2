"""The score sheet: villages as they are founded on the cardboard, and at the end the clans."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from msgspec import Struct, structs

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.core.game import LogEntry, ScoreLine
from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.core.sheet_rules import Entry, SheetRules, Track
from tablekeep.games.clans import scoring, words
from tablekeep.games.clans.box import Box, standard_box
from tablekeep.games.clans.game import Clans
from tablekeep.games.clans.setup import Layout, read_huts
from tablekeep.games.clans.terms import CLANS, Clan, Huts, Terrain
from tablekeep.games.clans.villages import Epoch, Village, score_village

Colour = Literal["red", "blue", "green", "yellow", "black"]


class Deal(Entry, frozen=True, tag="layout"):
    """Where the huts start, in the words of a record's `setup.huts`. It changes no score."""

    huts: tuple[str, ...]


class Gathered(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The huts of a village before strife, in the order of `Clan`."""

    red: int = 0
    blue: int = 0
    green: int = 0
    yellow: int = 0
    black: int = 0

    @property
    def counts(self) -> Huts:
        return structs.astuple(self)


class Founding(Entry, frozen=True, tag="village"):
    """Its place among the villages decides its epoch."""

    founder: int
    terrain: Terrain
    huts: Gathered


class Reveal(Entry, frozen=True, tag="end"):
    """Each seat's clan. They are one entry, so that two of them can be swapped in one go."""

    clans: tuple[Colour, ...]

    @property
    def owners(self) -> tuple[Clan, ...]:
        return tuple(Clan[colour.upper()] for colour in self.clans)


ClansEntry = Deal | Founding | Reveal


@dataclass
class Position:
    names: tuple[str, ...]
    box: Box = field(default_factory=standard_box)
    layout: Layout = ()
    villages: tuple[Village, ...] = ()
    founders: tuple[int, ...] = ()  # by village
    owners: tuple[Clan, ...] = ()  # by seat, once the game is over

    @property
    def points(self) -> list[int]:
        return [sum(v.value for v in self.villages if clan in v.scorers) for clan in CLANS]

    @property
    def chips(self) -> list[int]:
        return [self.founders.count(seat) for seat in range(len(self.names))]

    @property
    def huts_left(self) -> Huts:
        """Those that are in no village yet. Each region began with one of each clan."""
        each = len(self.box.board.regions)
        return tuple(each - sum(v.gathered[clan] for v in self.villages) for clan in CLANS)

    @property
    def epoch(self) -> Epoch | None:
        """That of the next chip, if one is left."""
        chips, taken = self.box.chips, len(self.villages)
        return chips[taken] if taken < len(chips) else None

    @property
    def is_played_out(self) -> bool:
        """Huts that are in no village can always move, so without any no move is left."""
        return self.epoch is None or not any(self.huts_left)


class ClansRules(SheetRules[Position, ClansEntry]):
    id, title, seat_counts = Clans.id, Clans.title, Clans.seat_counts
    entry_type = ClansEntry

    def start(self, names: Sequence[str]) -> Position:
        return Position(tuple(names))

    def copy(self, position: Position) -> Position:
        return replace(position)

    def enter(self, position: Position, entry: ClansEntry) -> LogEntry:
        text = self.describe(position, entry)
        match entry:
            case Deal():
                _lay_out(position, entry)
                return LogEntry(None, text)
            case Founding():
                return LogEntry(entry.founder, text, words.outcome(_found(position, entry)))
            case Reveal():
                _reveal(position, entry.owners)
                pairs = zip(position.names, position.owners, strict=True)
                owned = [f"{name}: {words.colours([clan])}" for name, clan in pairs]
                return LogEntry(None, text, " · ".join(owned))

    def describe(self, position: Position, entry: ClansEntry) -> str:
        match entry:
            case Deal():
                return _("The huts are dealt")
            case Founding() if entry.founder in range(len(position.names)):
                return _("{name} founded village {number} on {terrain}").format(
                    name=position.names[entry.founder],
                    number=len(position.villages) + 1,
                    terrain=words.terrain(entry.terrain),
                )
            case Founding():
                return _("A village on {terrain}").format(terrain=words.terrain(entry.terrain))
            case Reveal():
                return _("The clans are revealed")

    def tracks(self, position: Position) -> list[Track]:
        owners = dict(zip(position.owners, position.names, strict=False))
        return [
            Track(words.clan(clan), points, owners.get(clan, ""), clan.id)
            for clan, points in zip(CLANS, position.points, strict=True)
        ]

    def progress(self, position: Position) -> str:
        if position.owners:
            return _("Final scores")
        return words.villages(len(position.villages), len(position.box.chips))

    def stage(self, position: Position) -> str:
        return str(len(position.villages))

    def notice(self, position: Position) -> str:
        if position.owners:
            return _verdict(position, self.scores(position, len(position.names)))
        if position.epoch is None:
            return _("The last chip is taken. Each player now names their clan.")
        if position.is_played_out:
            return _("Every hut is in a village, so no move is left. Each player names their clan.")
        return words.epoch(position.epoch)

    def is_over(self, position: Position) -> bool:
        return bool(position.owners)

    def score_lines(self, position: Position) -> list[ScoreLine]:
        final = scoring.clan_lines(position.points, position.owners) if position.owners else []
        return [scoring.chip_line(position.chips), *final]

    def role(self, position: Position, seat: int) -> str:
        return words.clan(position.owners[seat]) if position.owners else ""

    def seat_key(self, position: Position, seat: int) -> str:
        return position.owners[seat].id if position.owners else ""


def _check_open(position: Position) -> None:
    if position.owners:
        raise IllegalMoveError(_("The game is already over."))


def _lay_out(position: Position, deal: Deal) -> None:
    if position.villages:
        raise IllegalMoveError(_("The huts are dealt before the first village is founded."))
    try:
        position.layout = read_huts(position.box, [word.lower() for word in deal.huts])
    except InputError as error:
        raise IllegalMoveError(error.cause) from error


def _found(position: Position, founding: Founding) -> Village:
    epoch, huts = position.epoch, founding.huts.counts
    if epoch is None:
        cause = _("There are only {chips} chips: the game ends with village {chips}.")
        raise IllegalMoveError(cause.format(chips=len(position.box.chips)))
    _check_open(position)
    if founding.founder not in range(len(position.names)):
        raise IllegalMoveError(_("The founder must be one of the players."))
    if min(huts) < 0:
        raise IllegalMoveError(_("A clan cannot have fewer than no huts."))
    if not any(huts):
        raise IllegalMoveError(_("A village needs at least one hut."))
    for clan, count, left in zip(CLANS, huts, position.huts_left, strict=True):
        if count > left:
            cause = _("{clan}: {left} of its {all} huts can still join a village, not {count}.")
            each = len(position.box.board.regions)
            raise IllegalMoveError(
                cause.format(clan=words.clan(clan), left=left, all=each, count=count)
            )
    village = score_village(huts, founding.terrain, epoch)
    position.villages += (village,)
    position.founders += (founding.founder,)
    return village


def _reveal(position: Position, owners: tuple[Clan, ...]) -> None:
    _check_open(position)
    if not position.villages:
        raise IllegalMoveError(_("No village has been founded yet."))
    if len(owners) != len(position.names):
        raise IllegalMoveError(_("Each player names one clan."))
    for clan in CLANS:
        if owners.count(clan) > 1:
            rivals = [position.names[seat] for seat, owned in enumerate(owners) if owned is clan]
            cause = _("{players} cannot share a clan: there is only one {colour} card.")
            raise IllegalMoveError(
                cause.format(players=join_words(rivals), colour=words.colours([clan]))
            )
    position.owners = owners


def _verdict(position: Position, scores: Sequence[int]) -> str:
    """What the scores alone would leave the table wondering about."""
    sentences, points = [], position.points
    best = [
        name for name, score in zip(position.names, scores, strict=True) if score == max(scores)
    ]
    if len(best) > 1:
        tie = _("{players} have {points} each. Clans has no tie-break, so they share the win.")
        sentences.append(tie.format(players=join_words(best), points=words.points(max(scores))))
    leading = [clan for clan in CLANS if points[clan] == max(points)]
    if not set(leading) & set(position.owners):
        unowned = ngettext(
            "The leading clan, {clans}, is nobody’s and cannot win.",
            "The leading clans, {clans}, are nobody’s and cannot win.",
            len(leading),
        )
        sentences.append(unowned.format(clans=words.colours(leading)))
    return " ".join(sentences)


RULES = ClansRules()
