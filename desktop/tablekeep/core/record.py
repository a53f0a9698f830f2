"""The `.tablekeep` record: a match as YAML that a person can read and type."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from tablekeep.core.errors import IllegalMoveError, InputError, TablekeepError
from tablekeep.core.game import AnyGame, Playthrough, Seat, Setup
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch, Match, check_seat_count
from tablekeep.core.options import Option, Options, settle
from tablekeep.core.yaml_tree import Node, parse_tree, repeated_key
from tablekeep.core.yaml_writing import inline, list_item

FORMAT = 1
MAX_MOVES = 20_000  # a match keeps the position after each one

_KEYS = ("format", "game", "finished", "seats", "options", "setup", "takebacks", "moves", "undone")
_SEAT_KEYS = ("name", "bot", "preferences")
_TELLTALE = re.compile(
    r"""(?:^|[{,])[^\S\n]{0,80}["']?(format|game|seats|setup|moves)["']? *:""", re.I | re.M
)


@dataclass(frozen=True)
class Record:
    """A record whose every move has been checked."""

    played: Playthrough[Any, Any]
    undone: Sequence[Any] = ()  # the moves past the cursor
    takebacks: Sequence[int] = ()

    def match(self) -> AnyMatch:
        match = Match.of(replace(self.played, moves=[*self.played.moves, *self.undone]))
        match.seek(len(self.played.moves))
        match.takebacks = list(self.takebacks)
        return match


@dataclass(frozen=True)
class Heading:
    """What a record says of itself, unchecked by any rules."""

    game_id: str
    names: tuple[str, ...]
    finished: bool


# Writing


def write_record(match: AnyMatch) -> str:
    """The record of `match`, with its undone moves. `read_heading` relies on this order."""
    lines = [f"format: {FORMAT}\n", f"game: {inline(match.game.id)}\n"]
    if match.is_over:
        lines.append("finished: true\n")
    lines += ["seats:\n", *map(_seat_line, match.seats)]
    lines += [*_mapping_lines("options", match.options), *_mapping_lines("setup", match.setup)]
    if match.takebacks:
        lines.append(f"takebacks: {inline(match.takebacks)}\n")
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
            return _heading(_top_level(top))
    fields = _top_level(text)
    _required(fields, "moves")
    return _heading(fields)


def read_record(text: str, find_game: Callable[[str], AnyGame], salvage: bool = False) -> Record:
    """Replay a record. Raises a `TablekeepError` that names the line, and the move if any.

    With `salvage`, a bad move ends the game's moves instead.
    """
    fields = _top_level(text)
    game_id, seat_list, move_list = (_required(fields, key) for key in ("game", "seats", "moves"))
    with _at(game_id):
        game = find_game(_text(game_id))
    with _at(seat_list):
        check_seat_count(game, len(_items(seat_list)))
    seats = [_seat(node, game) for node in _items(seat_list)]
    given = _switches(fields.get("options"), game.options)
    with _at(fields.get("options")):
        options = settle(game.options, given, game.fixed_options)
    setup: Setup = {key: node.data() for key, node in _fields(fields.get("setup")).items()}
    with _at(fields.get("setup"), "setup"):
        state = game.start(len(seats), options, setup)

    moves = _replay(game, state, _items(move_list), 1, salvage)
    if salvage:
        return Record(Playthrough(game, seats, options, setup, moves, state))
    undone = _replay(game, game.copy(state), _items(fields.get("undone")), len(moves) + 1)
    takebacks = [_takeback(n, len(moves) + len(undone)) for n in _items(fields.get("takebacks"))]
    return Record(Playthrough(game, seats, options, setup, moves, state), undone, takebacks)


def _top_level(text: str) -> dict[str, Node]:
    if not text.strip():
        raise InputError(_("This file is empty."))
    root = parse_tree(text)
    written = _required(_fields(root), "format")
    version = _text(written)
    if not re.fullmatch("[1-9][0-9]{0,8}", version):
        cause = _("The format must be a whole number, such as {format}.").format(format=FORMAT)
        raise InputError(cause, written.place)
    if int(version) > FORMAT:
        cause = _(
            "This record is in format {found}, from a newer Tablekeep. "
            "This one reads up to format {format}, so update it to open the game."
        )
        raise InputError(cause.format(found=version, format=FORMAT), written.place)
    return _fields(root, _KEYS)


def _heading(fields: Mapping[str, Node]) -> Heading:
    names = tuple(_name(node) for node in _items(_required(fields, "seats")))
    finished = "finished" in fields and _text(fields["finished"]).lower() == "true"
    return Heading(_text(_required(fields, "game")).strip().lower(), names, finished)


def _name(seat: Node) -> str:
    name = _fields(seat, _SEAT_KEYS).get("name") if isinstance(seat.value, dict) else seat
    if name is None or not (_text(name) or name.quoted):
        raise InputError(_("This seat has no name."), seat.place)
    return _text(name)


def _seat(node: Node, game: AnyGame) -> Seat:
    fields = _fields(node) if isinstance(node.value, dict) else {}
    bot = fields.get("bot")
    level = None if bot is None or bot.is_empty else _text(bot).strip().lower() or None
    return Seat(_name(node), level, _switches(fields.get("preferences"), game.preferences))


def _switches(node: Node | None, known: Sequence[Option]) -> Options:
    """The options that are written down, each checked alone so that an error finds its line."""
    given = {}
    for key, value in _fields(node).items():
        with _at(value):
            given[key] = settle(known, {key: _text(value)})[key]
    return given


def _replay(
    game: AnyGame, state: Any, nodes: Sequence[Node], first: int, salvage: bool = False
) -> list[Any]:
    moves = []
    for number, node in enumerate(nodes, first):
        try:
            if number > MAX_MOVES:
                raise InputError(_("A record holds at most {most} moves.").format(most=MAX_MOVES))
            move = game.read_move(state, _text(node))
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
    position = node.data()
    if not isinstance(position, int) or position < 0:
        raise InputError(_("A takeback must be the number of a move."), node.place)
    return min(position, length)  # someone may have cut moves off by hand


# The shapes of YAML


@contextmanager
def _at(node: Node | None, field: str = "") -> Iterator[None]:
    """Put the line of `node` before whatever place an error from this block names."""
    try:
        yield
    except TablekeepError as error:
        line = node.place if node else ""
        if not line or not error.place.startswith(line):
            inner = error.place if error.place.startswith(field) else f"{field}.{error.place}"
            error.place = ", ".join(part for part in (line, inner.rstrip(".")) if part)
        raise


def _required(fields: Mapping[str, Node], key: str) -> Node:
    if key not in fields:
        cause = _("The record has no “{key}”. It may be damaged or cut short.")
        raise InputError(cause.format(key=key))
    return fields[key]


def _fields(node: Node | None, known: Sequence[str] = ()) -> dict[str, Node]:
    """A mapping, by lower-case keys. Unknown keys may stay, unless they look like misspellings."""
    if node is None or node.is_empty:
        return {}
    if not isinstance(node.value, dict):
        raise InputError(_("Lines of the form “key: value” belong here."), node.place)
    fields = {}
    for written, value in node.value.items():
        key = written.strip().lower()
        if key in fields:
            raise repeated_key(key, value.place)
        fields[key] = value
    absent = [key for key in known if key not in fields]
    for key, value in fields.items():
        if absent and key not in known and (meant := get_close_matches(key[:40], absent, 1, 0.8)):
            cause = _("There is no key “{key}”. Did you mean “{meant}”?")
            raise InputError(cause.format(key=key[:40], meant=meant[0]), value.place)
    return fields


def _items(node: Node | None) -> list[Node]:
    if node is None or node.is_empty:
        return []
    if not isinstance(node.value, list):
        raise InputError(_("A list belongs here, each line beginning with “- ”."), node.place)
    return node.value


def _text(node: Node) -> str:
    """A scalar as it is spelt, so that the name `42` or `null` stays that text."""
    if not isinstance(node.value, str):
        cause = _("Text belongs here. If it has brackets or a colon, put it in quotes.")
        raise InputError(cause, node.place)
    return node.value
