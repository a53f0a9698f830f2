"""The one contract between a game's rules and everything that uses them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.options import Fixed, Option, Options

if TYPE_CHECKING:
    from tablekeep.core.mind import Mind
    from tablekeep.core.rulebook import Facts
    from tablekeep.core.sheet_rules import AnySheetRules

S = TypeVar("S")  # state: mutable, and complete with every secret
M = TypeVar("M")  # move: frozen, comparable, picklable
V = TypeVar("V")  # view: what one seat may know, picklable
E = TypeVar("E")  # event: frozen

Setup = Mapping[str, Any]  # what chance decided before the first move, as plain YAML data


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None  # a bot's level, or None for a person
    preferences: Options = field(default_factory=dict)  # see `Game.preferences`


@dataclass(frozen=True)
class ScoreLine:
    label: str
    points: tuple[int, ...]  # by seat
    final: bool = False  # scored at the end of the game, and so revealed line by line
    notes: tuple[str, ...] = ()  # by seat, what earned the points: "level 7"


@dataclass(frozen=True)
class LogEntry:
    seat: int | None  # None for a heading, such as a new round
    text: str
    detail: str = ""
    aside: bool = False  # it befell the seat, and was not its turn


@dataclass
class Playthrough(Generic[S, M]):
    """A game whose every move has been checked, and the state that they lead to."""

    game: Game[S, M, Any, Any]
    seats: list[Seat]
    options: Options
    setup: Setup
    moves: list[M]
    state: S


class ForeignFormat(ABC, Generic[S, M]):
    """Another program's way of writing a game down."""

    name: str  # as in `export --to NAME`
    suffix: str

    @abstractmethod
    def recognises(self, text: str) -> bool:
        """Whether `text` is meant to be in this format, even if it is damaged."""

    @abstractmethod
    def read(self, text: str) -> Playthrough[S, M]:
        """Replay `text`. Raises a `TablekeepError` that names the line."""

    @abstractmethod
    def write(self, played: Playthrough[S, M]) -> str:
        """Raises `InputError`, naming what the format cannot hold."""


class Game(ABC, Generic[S, M, V, E]):
    """The rules of one game: no Qt, no files, no clock, and no state of its own."""

    id: str
    title: str
    seat_counts: range
    options: Sequence[Option] = ()
    preferences: Sequence[Option] = ()  # each seat's standing answers; see `automatic_move`
    formats: Sequence[ForeignFormat[S, M]] = ()

    # Starting

    def fixed_options(self, options: Options) -> Mapping[str, Fixed]:
        """The options that the others leave no choice about."""
        return {}

    @abstractmethod
    def deal(self, seats: int, options: Options, rng: Random) -> Setup:
        """Decide everything that chance decides before the first move."""

    @abstractmethod
    def start(self, seats: int, options: Options, setup: Setup) -> S:
        """The first position. `options` are settled; a bad `setup` raises `InputError`."""

    # Playing

    @abstractmethod
    def copy(self, state: S) -> S:
        """A state that shares nothing mutable with this one."""

    @abstractmethod
    def decider(self, state: S) -> int | None:
        """The seat that decides now, which need not be the seat on turn. None at the end."""

    @abstractmethod
    def moves(self, state: S) -> list[M]:
        """The decider's moves, in a stable order. None of them leads to a dead end."""

    @abstractmethod
    def refusal(self, state: S, move: M) -> str | None:
        """Why `move` is illegal, in a player's words. None if it is legal."""

    @abstractmethod
    def apply(self, state: S, move: M, events: list[E] | None = None) -> None:
        """Play a legal move unchecked, and all that follows by itself. Search wants no events."""

    @abstractmethod
    def between_turns(self, state: S) -> bool:
        """Whether no turn is half played: the log, the timeline and undo pause here."""

    def opens_turn(self, state: S, move: M) -> bool:
        """Not so for a move that a record may spell out, though the last turn has made it."""
        return self.between_turns(state)

    def chance_move(self, state: S, rng: Random) -> M | None:
        """What chance decides now, such as a reshuffle, or None if nothing is left to chance.

        While one is due the decider stays the same and has no moves. It is checked, played and
        written like any other move, so that a record never depends on a random generator.
        """
        return None

    def automatic_move(self, state: S, preferences: Options) -> M | None:
        """The move to make for a person without asking, given their settled preferences."""
        return None

    # What leaves the rules. A seat of None is an onlooker.

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What `seat` may know. Later moves do not change it."""

    @abstractmethod
    def imagine(self, view: V, rng: Random) -> S:
        """A full state that would give this view."""

    @abstractmethod
    def events_for(self, events: Sequence[E], seat: int | None) -> Sequence[E]:
        """The events as `seat` may know them."""

    def reveals(self, events: Sequence[E]) -> bool:
        """Whether one move's events, unfiltered, showed anyone something that was hidden."""
        return False

    def hides_hands(self, options: Options) -> bool:
        """Whether a seat's view stays on screen in its turn, so that people must hand over."""
        return False

    @abstractmethod
    def narrate(self, events: Sequence[E], names: Sequence[str]) -> list[LogEntry]:
        """One turn's events, already filtered, as log entries."""

    @abstractmethod
    def progress(self, state: S) -> str:
        """A few public words on how far the game is: "Round 3 of 6"."""

    @abstractmethod
    def role(self, state: S, seat: int) -> str:
        """What a seat publicly plays as, such as a faction. May be empty."""

    @abstractmethod
    def score_lines(self, state: S) -> list[ScoreLine]:
        """The public scores by source. They add up to `scores`."""

    def all_roles(self) -> list[str]:
        """Every `role` of the shipped game. The history translates what it has stored by these."""
        return []

    def all_score_labels(self) -> list[str]:
        """Likewise every label of a score line, the sheet's too. Any number stands for all."""
        return []

    def scores(self, state: S) -> list[int]:
        lines = self.score_lines(state)
        return [sum(points) for points in zip(*(line.points for line in lines), strict=True)]

    def winners(self, state: S) -> list[int]:
        """Empty until the game is over. Unless a game breaks ties, they are shared."""
        if self.decider(state) is not None:
            return []
        scores = self.scores(state)
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    # Looking back

    def round_of(self, state: S) -> tuple[int, str]:
        """The number and the name of the round, or of whatever else divides a timeline."""
        return 0, ""

    def author(self, state: S, move: M) -> int | None:
        """Whose move this is. Only a foreign format lets anyone but the decider move."""
        return self.decider(state)

    def open_score_lines(self, state: S) -> list[ScoreLine]:
        """The scores with every secret told, for a position of a game that has since ended."""
        return self.score_lines(state)

    # Writing down

    @abstractmethod
    def write_move(self, state: S, move: M) -> str:
        """The record's notation for a move about to be played in `state`."""

    @abstractmethod
    def read_move(self, state: S, text: str) -> M:
        """The move that `text` spells, legal or not. Raises `InputError` if it spells none."""

    # Bots

    def mind(self) -> Mind[M, V, E] | None:
        """The game's own bots. Without them, every level judges moves by random playouts."""
        return None

    # Scoring on cardboard

    def sheet_rules(self) -> AnySheetRules | None:
        """How the game is scored on cardboard. Without this, people use the plain sheet."""
        return None

    # The rules reference

    def rule_facts(self, options: Options, seats: int) -> Facts | None:
        """The figures, tables and entries that the reference takes from the components.

        `options` are a table's, or empty away from any table.
        """
        return None

    # Players' own content

    def check_content(self, data: object) -> str | None:
        """Validate a parsed content file and say what it holds, or None if it is not this game's.

        Raises `InputError`, naming the field and the mend, also for what could not be played.
        """
        return None

    def with_content(self, data: object, name: str = "") -> Game[S, M, V, E]:
        """This game with one more content file, which its `options` then offer as choices.

        `name` is the file's, for content that has none of its own. The defaults stay as they
        are. Raises `InputError` as `check_content` does, and if an id is taken.
        """
        raise InputError(_("{game} takes no content of this kind.").format(game=self.title))

    def own_extras(self) -> Mapping[str, str]:
        """The names, by id, of own content that is no option's choice, such as factions."""
        return {}

    def content_in_play(self, options: Options) -> list[Mapping[str, Any]]:
        """What a record must carry for these options: plain data that `with_content` takes."""
        return []


AnyGame = Game[Any, Any, Any, Any]
