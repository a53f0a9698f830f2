"""The `.tablekeep` record: a match as YAML that a person can read and type."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from tablekeep.core import yaml_fields as shapes
from tablekeep.core.errors import IllegalMoveError, InputError, TablekeepError
from tablekeep.core.game import AnyGame, Playthrough, Seat, Setup
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch, Match, check_seat_count
from tablekeep.core.occasion import YEARS, Occasion
from tablekeep.core.options import Option, Options, settle, worth_writing
from tablekeep.core.seating import SeatChange
from tablekeep.core.yaml_tree import Node
from tablekeep.core.yaml_writing import inline, list_item

FORMAT = 1
MAX_MOVES = 20_000  # a match keeps the position after each one

_KEYS = (
    *("format", "game", "finished", "started", "seconds"),
    *("seats", "options", "setup", "content", "takebacks", "seat-changes", "moves", "undone"),
)
_SEAT_KEYS = ("name", "bot", "preferences")
_CHANGE_KEYS = ("after", "seat", "was")
_TELLTALE = re.compile(
    r"""(?:^|[{,])[^\S\n]{0,80}["']?(format|game|seats|setup|moves)["']? *:""", re.I | re.M
)


@dataclass(frozen=True)
class Record:
    """A record whose every move has been checked."""

    played: Playthrough[Any, Any]
    undone: Sequence[Any] = ()  # the moves past the cursor
    takebacks: Sequence[int] = ()
    occasion: Occasion | None = None
    seat_changes: Sequence[SeatChange] = ()

    def match(self) -> AnyMatch:
        whole = replace(self.played, moves=[*self.played.moves, *self.undone])
        match = Match.of(whole, self.seat_changes)
        match.seek(len(self.played.moves))
        match.takebacks = list(self.takebacks)
        match.occasion = self.occasion
        return match


@dataclass(frozen=True)
class Heading:
    """What a record or a score sheet says of itself, unchecked by any rules."""

    game_id: str
    names: tuple[str, ...]
    finished: bool
    title: str = ""  # a score sheet's, which may be of any game


# Writing


def write_record(match: AnyMatch) -> str:
    """The record of `match`, with its undone moves. `read_heading` relies on this order."""
    lines = [f"format: {FORMAT}\n", f"game: {inline(match.game.id)}\n"]
    if match.is_over:
        lines.append("finished: true\n")
    if match.occasion is not None:
        lines += match.occasion.lines()
    lines += ["seats:\n", *map(_seat_line, match.seats)]
    options = worth_writing(match.game.options, match.options)
    lines += [*_mapping_lines("options", options), *_mapping_lines("setup", match.setup)]
    if content := match.game.content_in_play(match.options):
        lines += ["content:\n", *(f"  - {inline(each)}\n" for each in content)]
    if match.takebacks:
        lines.append(f"takebacks: {inline(match.takebacks)}\n")
    if match.seat_changes:
        lines += ["seat-changes:\n", *map(_change_line, match.seat_changes)]
    moves = list(map(list_item, match.notation()))
    lines += ["moves:\n" if match.position else "moves: []\n", *moves[: match.position]]
    if match.position < match.length:
        lines += ["undone:\n", *moves[match.position :]]
    return "".join(lines)


def _seat_line(seat: Seat) -> str:
    extras = {"bot": seat.bot, "preferences": seat.preferences}
    extras = {key: value for key, value in extras.items() if value}
    if extras:
        return f"  - {inline({'name': seat.name} | extras)}\n"
    return f"  - name: {inline(seat.name)}\n"


def _change_line(change: SeatChange) -> str:
    was = {"name": change.was.name} | ({"bot": change.was.bot} if change.was.bot else {})
    return f"  - {inline({'after': change.position, 'seat': change.seat + 1, 'was': was})}\n"


def _mapping_lines(title: str, mapping: Mapping[str, object]) -> list[str]:
    lines = [f"  {inline(key)}: {inline(value)}\n" for key, value in mapping.items()]
    return [f"{title}:\n", *lines] if lines else [f"{title}: {{}}\n"]


# Reading


def looks_like_record(text: str) -> bool:
    """Whether `text` is meant to be a record, even if it is damaged."""
    return len({key.lower() for key in _TELLTALE.findall(text)}) > 1


def read_heading(text: str) -> Heading:
    """The game and the players, without the rules. Of a whole save, only the top is parsed."""
    top, _options, rest = text.partition("\noptions:")
    if "\nmoves:" in rest and rest.endswith("\n"):
        with suppress(InputError):  # a typed record may have its keys in any order
            return _heading(shapes.top_level(top, FORMAT, _KEYS))
    fields = shapes.top_level(text, FORMAT, _KEYS)
    shapes.required(fields, "moves")
    return _heading(fields)


def read_record(text: str, find_game: Callable[[str], AnyGame], salvage: bool = False) -> Record:
    """Replay a record. Raises a `TablekeepError` that names the line, and the move if any.

    With `salvage`, a bad move ends the game's moves instead.
    """
    fields = shapes.top_level(text, FORMAT, _KEYS)
    game_id, seat_list, move_list = (
        shapes.required(fields, key) for key in ("game", "seats", "moves")
    )
    with shapes.at(game_id):
        game = find_game(shapes.text(game_id))
    for node in shapes.items(fields.get("content")):
        with shapes.at(node, "content"):
            game = game.with_content(node.data())
    with shapes.at(seat_list):
        check_seat_count(game, len(shapes.items(seat_list)))
    seats = [_seat(node, game) for node in shapes.items(seat_list)]
    given = _switches(fields.get("options"), game.options)
    with shapes.at(fields.get("options")):
        options = settle(game.options, given, game.fixed_options)
    setup: Setup = {key: node.data() for key, node in shapes.mapping(fields.get("setup")).items()}
    with shapes.at(fields.get("setup"), "setup"):
        state = game.start(len(seats), options, setup)

    moves = _replay(game, state, shapes.items(move_list), 1, salvage)
    if salvage:
        return Record(Playthrough(game, seats, options, setup, moves, state))
    undone = _replay(game, game.copy(state), shapes.items(fields.get("undone")), len(moves) + 1)
    takebacks = [
        _takeback(n, len(moves) + len(undone)) for n in shapes.items(fields.get("takebacks"))
    ]
    played = Playthrough(game, seats, options, setup, moves, state)
    changes = [_change(n, game, len(seats)) for n in shapes.items(fields.get("seat-changes"))]
    changes.sort(key=lambda change: change.position)
    return Record(played, undone, takebacks, read_occasion(fields), changes)


def _heading(fields: Mapping[str, Node]) -> Heading:
    names = tuple(_name(node) for node in shapes.items(shapes.required(fields, "seats")))
    finished = shapes.is_true(fields.get("finished"))
    return Heading(shapes.text(shapes.required(fields, "game")).strip().lower(), names, finished)


def _name(seat: Node) -> str:
    name = shapes.mapping(seat, _SEAT_KEYS).get("name") if isinstance(seat.value, dict) else seat
    if name is None or not (shapes.text(name) or name.quoted):
        raise InputError(_("This seat has no name."), seat.place)
    return shapes.text(name)


def _seat(node: Node, game: AnyGame) -> Seat:
    fields = shapes.mapping(node) if isinstance(node.value, dict) else {}
    bot = fields.get("bot")
    level = None if bot is None or bot.is_empty else shapes.text(bot).strip().lower() or None
    return Seat(_name(node), level, _switches(fields.get("preferences"), game.preferences))


def _switches(node: Node | None, known: Sequence[Option]) -> Options:
    """The options that are written down, each checked alone so that an error finds its line."""
    given = {}
    for key, value in shapes.mapping(node).items():
        with shapes.at(value):
            given[key] = settle(known, {key: shapes.text(value)})[key]
    return given


def _replay(
    game: AnyGame, state: Any, nodes: Sequence[Node], first: int, salvage: bool = False
) -> list[Any]:
    moves = []
    for number, node in enumerate(nodes, first):
        try:
            if number > MAX_MOVES:
                raise InputError(_("A record holds at most {most} moves.").format(most=MAX_MOVES))
            move = game.read_move(state, shapes.text(node))
            reason = game.refusal(state, move)
            if reason is not None:
                over = game.decider(state) is None
                raise IllegalMoveError(_("The game is already over.") if over else reason)
        except TablekeepError as error:
            if salvage:
                break
            error.place = _("line {line}, move {number}").format(line=node.line, number=number)
            raise
        game.apply(state, move)
        moves.append(move)
    return moves


def _takeback(node: Node, length: int) -> int:
    if (position := shapes.count(node)) is None:
        raise InputError(_("A takeback must be the number of a move."), node.place)
    return min(position, length)  # someone may have cut moves off by hand


def _change(node: Node, game: AnyGame, seats: int) -> SeatChange:
    fields = shapes.mapping(node, _CHANGE_KEYS)
    if not all(key in fields for key in _CHANGE_KEYS):
        raise InputError(_("A seat change needs “after”, “seat” and “was”."), node.place)
    after, seat = shapes.count(fields["after"]), shapes.count(fields["seat"])
    if after is None:
        raise InputError(_("“after” must be a count of moves."), fields["after"].place)
    if seat is None or not 1 <= seat <= seats:
        cause = _("“seat” must be a number from 1 to {seats}.").format(seats=seats)
        raise InputError(cause, fields["seat"].place)
    return SeatChange(after, seat - 1, _seat(fields["was"], game))


def read_occasion(fields: Mapping[str, Node]) -> Occasion | None:
    started, seconds = fields.get("started"), fields.get("seconds")
    if started is None or started.is_empty:
        return None
    try:
        moment = datetime.fromisoformat(shapes.text(started).strip())
    except ValueError:
        cause = _("A date and time belong here, such as 2026-03-14 19:30.")
        raise InputError(cause, started.place) from None
    if moment.year not in YEARS:  # the history's exports could not be read back
        cause = _("The year must lie between {first} and {last}.")
        raise InputError(cause.format(first=YEARS[0], last=YEARS[-1]), started.place)
    occasion = Occasion(moment.replace(microsecond=0, tzinfo=None))
    if seconds is not None and not seconds.is_empty:
        if (count := shapes.count(seconds)) is None:
            raise InputError(_("A whole number of seconds belongs here."), seconds.place)
        occasion.seconds = count
    return occasion
