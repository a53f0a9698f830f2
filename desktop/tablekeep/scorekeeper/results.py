"""A finished sheet or match, as a play for the history."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING
from uuid import UUID, uuid5

from tablekeep.bots.levels import bot_name
from tablekeep.core.game import ScoreLine, Seat
from tablekeep.core.i18n import ENGLISH, speaking
from tablekeep.core.occasion import Occasion
from tablekeep.core.options import describe_changes
from tablekeep.core.sheet_rules import places
from tablekeep.games import LISTINGS
from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat, own_game
from tablekeep.history.roster import fold
from tablekeep.scorekeeper.sheet import AnySheet, Sheet

if TYPE_CHECKING:
    from tablekeep.core.match import AnyMatch

_NAMESPACE = UUID("6f1c0b52-93d4-4f0e-8a57-2c7be0d41a36")


def play_id(save_name: str) -> str:
    """The one play that a save leads to, however often its end is undone and played again."""
    return str(uuid5(_NAMESPACE, save_name))


def play_of(game: AnySheet | AnyMatch, save_name: str) -> Play:
    """In English, so that a faction is one faction whatever language it was played in."""
    with speaking(ENGLISH):
        if isinstance(game, Sheet):
            return _sheet_play(game, save_name)
        return _match_play(game, save_name)


def _with_bots_by_level(seats: Sequence[Seat]) -> list[Seat]:
    """A seat's name may be that of the person who left it, and says nothing of the bot's skill."""
    taken, named = {fold(seat.name) for seat in seats if not seat.bot}, []
    for seat in seats:
        name = seat.name
        if seat.bot:
            level = bot_name(seat.bot)
            names = (f"{level} {number}" if number > 1 else level for number in count(1))
            name = next(each for each in names if fold(each) not in taken)
            taken.add(fold(name))
        named.append(Seat(name, seat.bot))
    return named


def _sheet_play(sheet: AnySheet, save_name: str) -> Play:
    rules, position = sheet.rules, sheet.position
    results = enumerate(zip(sheet.names, sheet.scores, sheet.ranks, strict=True))
    return Play(
        play_id(save_name),
        _game(rules.id, sheet.title, rules.lowest_wins(position)),
        sheet.occasion.started,
        tuple(
            PlaySeat(
                name,
                score,
                rank == 1,
                rank,
                rules.role(position, seat),
                start_player=seat == rules.starter(position),
            )
            for seat, (name, score, rank) in results
        ),
        _lines(rules.score_lines(position)),
        sheet.occasion.minutes,
        variant=rules.variant(position),
    )


def _match_play(match: AnyMatch, save_name: str) -> Play:
    game, state = match.game, match.state
    scores, winners = game.scores(state), game.winners(state)
    ranks = places([(seat in winners, score) for seat, score in enumerate(scores)])
    occasion = match.occasion or Occasion.now()
    return Play(
        play_id(save_name),
        _game(game.id, game.title),
        occasion.started,
        tuple(
            PlaySeat(
                seat.name,
                scores[index],
                index in winners,
                ranks[index],
                game.role(state, index),
                bot=seat.bot is not None,
                start_player=index == 0,
            )
            for index, seat in enumerate(_with_bots_by_level(match.main_sitters()))
        ),
        _lines(game.score_lines(state)),
        occasion.minutes,
        variant=describe_changes(game.options, match.options),
    )


def _game(game_id: str, title: str, lowest_wins: bool = False) -> PlayedGame:
    return own_game(game_id) if game_id in LISTINGS else PlayedGame(title, None, lowest_wins)


def _lines(lines: Sequence[ScoreLine]) -> tuple[PlayLine, ...]:
    return tuple(PlayLine(line.label, line.points) for line in lines)
