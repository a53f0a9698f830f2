"""A ledger's text as a game."""

from tablekeep.core.errors import InputError, at_line
from tablekeep.core.game import AnyGame, Playthrough, Seat, Setup
from tablekeep.core.i18n import _, join_words
from tablekeep.core.match import check_seat_count
from tablekeep.core.options import Options, settle
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.ledger import lines, vocabulary
from tablekeep.games.terra_mystica.ledger.lines import NO_FACTION, Header, Row
from tablekeep.games.terra_mystica.ledger.referee import Referee
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.options import MODULES
from tablekeep.games.terra_mystica.setup import in_play
from tablekeep.games.terra_mystica.state import State


def read_ledger(game: AnyGame, box: Box, text: str) -> Playthrough[State, Move]:
    header, rows = lines.split(text, box.factions)
    options = _options(game, box, header)
    setup = _setup(box, header, options)
    seats = _seats(header, rows, len(setup["bonus-cards"]) - box.rules.spare_cards)
    try:
        check_seat_count(game, len(seats))
        referee = Referee(game.start(len(seats), options, setup))
    except InputError as error:
        raise InputError(error.cause, _("the ledger's header")) from None
    for row in rows:
        if not row.faction.startswith(NO_FACTION):
            referee.take(row)
    referee.finish()
    return Playthrough(game, seats, options, setup, referee.moves, referee.state)


def _options(game: AnyGame, box: Box, header: Header) -> Options:
    for name, line in header.options.items():
        if name in vocabulary.SUPERSEDED:
            cause = _(
                "“{option}” selects superseded rules for the Shapeshifters and Riverwalkers. "
                "Tablekeep plays only their final rules, “variable_v5”."
            )
            raise InputError(cause.format(option=name), at_line(line))
        if name.startswith("fire-and-ice") and name not in vocabulary.SWITCHES:
            cause = _("“{option}” is no part of Fire & Ice that Tablekeep knows.")
            raise InputError(cause.format(option=name[:80]), at_line(line))
    given: dict[str, object] = {
        key: name in header.options for name, key in vocabulary.SWITCHES.items()
    }
    if header.final_tile:
        given["extra-final-scoring"] = True
    if all(given[module] for module in MODULES):
        given["expansion"] = "fire-and-ice"
    if header.map is not None:
        given |= _map_options(box, *header.map)
    return settle(game.options, given | {"imported": True})


def _map_options(box: Box, map_id: str, line: int) -> dict[str, str]:
    for each in box.maps.values():
        for table in ("equal", *(t.id for t in box.vp_tables.values() if t.suits(each.id))):
            if vocabulary.map_id(each, table) == map_id:
                return {"map": each.id, "starting-vp": table}
    if map_id in vocabulary.DRAFT_MAPS:
        cause = _("The map {name} is a draft. Tablekeep has only its final version.")
        raise InputError(cause.format(name=vocabulary.DRAFT_MAPS[map_id]), at_line(line))
    names = join_words([_(each.name) for each in box.maps.values()])
    cause = _("The map {id} is unknown. Tablekeep has these: {names}.")
    raise InputError(cause.format(id=map_id[:80], names=names), at_line(line))


def _setup(box: Box, header: Header, options: Options) -> Setup:
    numbers = range(1, box.rules.rounds + 1)
    for number in numbers:
        if number not in header.scoring:
            raise InputError(
                _(
                    "The ledger does not say which scoring tile round {number} has. Copy it from "
                    "its first line; in a browser, press “Load full log” first."
                ).format(number=number)
            )
    if options["extra-final-scoring"] and not header.final_tile:
        cause = _("It has extra final scoring, but no line “Added final scoring tile: …”.")
        raise InputError(cause, _("the ledger's header"))
    return {
        "scoring-tiles": [header.scoring[number] for number in numbers],
        "bonus-cards": [c for c in in_play(box.cards, options) if c not in header.removed],
        **({"final-tile": header.final_tile} if header.final_tile else {}),
    }


def _seats(header: Header, rows: list[Row], by_cards: int) -> list[Seat]:
    names = header.players
    if not names or not rows:  # a typed ledger needs no names, and any may be cut among them
        names = dict.fromkeys(range(1, by_cards + 1), "") | names
    if len(names) != by_cards:
        raise InputError(
            _("It names {players} players, but keeps the bonus cards for {by_cards}.").format(
                players=len(names), by_cards=by_cards
            ),
            _("the ledger's header"),
        )
    gone = {row.faction for row in rows if row.faction.startswith(NO_FACTION)}
    return [
        Seat(names[number] or f"Player {number}")  # as stored, in any language
        for number in sorted(names)
        if f"{NO_FACTION}{number}" not in gone
    ]
