"""The five pages: which figures and columns each has, and in what words."""

from collections.abc import Callable, Sequence
from typing import Any

from tablekeep.core.i18n import _
from tablekeep.history import statistics
from tablekeep.history.ratings import START, RatingRow
from tablekeep.history.statistics import GameRow, PlayerRow, RivalRow, RoleRow
from tablekeep.history.store import Filter, History
from tablekeep.history.wording import game_name
from tablekeep_ui.kit.dates import describe_day
from tablekeep_ui.shell.history.statistics import numbers
from tablekeep_ui.shell.history.statistics.headlines import best_rate, best_score, leader
from tablekeep_ui.shell.history.statistics.report import Bar, Column, Figure, Report
from tablekeep_ui.shell.history.words import count_plays, describe_score


def players(history: History, only: Filter) -> Report[PlayerRow]:
    rows, totals = statistics.by_player(history, only), statistics.totals(history, only)
    columns = [_names(_("Player"), _player_name), _plays(), *_wins()]
    figures = [
        Figure(_("Plays"), numbers.count(totals.plays), numbers.at_the_table(totals.minutes)),
        leader(_("Most wins"), rows, _player_name, lambda row: row.tally.wins, numbers.wins),
        best_rate(rows, _player_name),
    ]
    if only.game:
        lowest_wins = statistics.lowest_wins(history, only.game)
        columns += _scores(lowest_wins)
        figures.append(best_score(rows, _player_name, lowest_wins))
        note = _("A play with no result is not in the win rate, nor a blank score in the average.")
    else:
        columns.append(Column(_("Last played"), lambda row: row.last, describe_day, charted=False))
        figures.append(
            leader(_("Most plays"), rows, _player_name, lambda row: row.tally.plays, count_plays)
        )
        note = _("Choose a game to see average and best scores. Different games do not compare.")
    nothing = _("None of these plays has a named player.")
    return Report(_("Players"), rows, columns, lambda row: row.player, 2, figures, note, nothing)


def games(history: History, only: Filter) -> Report[GameRow]:
    rows = statistics.by_game(history, only)
    columns: list[Column[GameRow]] = [
        _names(_("Game"), _game_name),
        Column(_("Plays"), lambda row: row.plays, numbers.count),
    ]
    plays = sum(row.plays for row in rows)
    figures = [
        Figure(_("Games"), numbers.count(len(rows)), count_plays(plays)),
        leader(_("Most played"), rows, _game_name, lambda row: row.plays, count_plays),
    ]
    if only.player:
        columns += [*_wins(), *_scores(charted=False)]
        figures += [
            leader(_("Most wins"), rows, _game_name, lambda row: row.tally.wins, numbers.wins),
            best_rate(rows, _game_name),
        ]
        note = _("The best score is the lowest in a game where the lowest wins.")
    else:
        columns += [
            *_scores(charted=False),
            Column(_("To win"), lambda row: row.winning_average, numbers.average, charted=False),
            Column(_("Length"), lambda row: row.minutes, numbers.length),
        ]
        figures += [
            leader(_("Longest"), rows, _game_name, lambda row: row.minutes, numbers.length),
            Figure(_("Played only once"), numbers.count(sum(row.plays == 1 for row in rows))),
        ]
        note = _("“To win” is the winners’ average score. Choose a player to see their wins.")
    nothing = _("This player has no plays that count.")
    return Report(_("Games"), rows, columns, lambda row: row.game, 1, figures, note, nothing)


def factions(history: History, only: Filter) -> Report[RoleRow]:
    rows = statistics.by_role(history, only)
    columns = [_names(_("Faction"), _role_name), _plays(), *_wins()]
    figures = [
        Figure(_("Factions and roles"), numbers.count(len(rows))),
        leader(_("Most played"), rows, _role_name, lambda row: row.tally.plays, count_plays),
        best_rate(rows, _role_name),
    ]
    if only.game:
        lowest_wins = statistics.lowest_wins(history, only.game)
        columns += _scores(lowest_wins)
        figures.append(best_score(rows, _role_name, lowest_wins))
    else:
        columns += _scores(charted=False)
        figures.append(
            leader(_("Most wins"), rows, _role_name, lambda row: row.tally.wins, numbers.wins)
        )
    return Report(
        _("Factions"),
        rows,
        columns,
        lambda row: row.game,
        1,
        figures,
        _("Every faction, colour or role that a play gives a seat, counted within its game."),
        _("None of these plays says which faction, colour or role anyone had."),
        detail=None if only.game else _game_name,
    )


def head_to_head(history: History, only: Filter) -> Report[RivalRow]:
    rows = statistics.head_to_head(history, only) if only.player else []
    columns: list[Column[RivalRow]] = [
        _names(_("Opponent"), _rival_name),
        Column(_("Plays"), lambda row: row.plays, numbers.count),
        Column(_("Ahead"), lambda row: row.ahead, numbers.count),
        Column(_("Level"), lambda row: row.level, numbers.count),
        Column(_("Behind"), lambda row: row.behind, numbers.count),
        Column(_("Lead"), lambda row: row.ahead - row.behind, numbers.signed),
    ]
    figures = [
        Figure(_("Opponents"), numbers.count(len(rows))),
        leader(_("Met most often"), rows, _rival_name, lambda row: row.plays, count_plays),
        leader(
            _("Biggest lead"), rows, _rival_name, lambda r: r.ahead - r.behind, numbers.ahead_by
        ),
        leader(
            _("Toughest opponent"),
            rows,
            _rival_name,
            lambda r: r.behind - r.ahead,
            numbers.behind_by,
        ),
    ]
    return Report(
        _("Head to head"),
        rows,
        columns,
        lambda row: row.rival,
        1,
        figures,
        _("How often this player finished ahead of each opponent, whoever won the play."),
        _("No play here sets this player against a named opponent and has a winner."),
        chart_title=_("Against each opponent"),
        bar=_duel,
        key=(_("Ahead"), _("Level"), _("Behind")),
    )


def ratings(rows: Sequence[RatingRow]) -> Report[RatingRow]:
    columns: list[Column[RatingRow]] = [
        _names(_("Player"), _player_name),
        Column(_("Rating"), lambda row: row.rating, numbers.rating),
        Column(
            _("Give or take"), lambda row: row.doubt, lambda doubt: f"±{doubt:.0f}", rising=True
        ),
        Column(_("Last ten"), lambda row: round(row.trend), numbers.signed),
        Column(_("Plays"), lambda row: row.plays, numbers.count),
    ]
    figures = [
        Figure(_("Rated players"), numbers.count(len(rows))),
        leader(_("Highest rated"), rows, _player_name, lambda row: row.rating, numbers.rating),
        leader(_("Rising fastest"), rows, _player_name, lambda row: round(row.trend), numbers.rise),
        leader(_("Most rated plays"), rows, _player_name, lambda row: row.plays, count_plays),
    ]
    note = _(
        "Everyone starts at {start}. Finishing ahead of others raises a rating, the more so the "
        "stronger they are, and it grows surer with every play."
    )
    return Report(
        _("Ratings"),
        rows,
        columns,
        lambda row: row.player,
        1,
        figures,
        note.format(start=START),
        _("A rating needs a play in which two or more sides met, and one of them won."),
        chart_title=_("Rating over time"),
    )


# Columns that several pages share. Their rows all have a `tally`.


def _names(title: str, name: Callable[[Any], str]) -> Column[Any]:
    return Column(title, name, words=True, rising=True, charted=False)


def _plays() -> Column[Any]:
    return Column(_("Plays"), lambda row: row.tally.plays, numbers.count)


def _wins() -> list[Column[Any]]:
    return [
        Column(_("Wins"), lambda row: row.tally.wins, numbers.count),
        Column(_("Win rate"), lambda row: row.tally.win_rate, numbers.percent),
    ]


def _scores(lowest_wins: bool = False, charted: bool = True) -> list[Column[Any]]:
    return [
        Column(
            _("Average"), lambda r: r.tally.average, numbers.average, False, lowest_wins, charted
        ),
        Column(_("Best"), lambda r: r.tally.best, describe_score, False, lowest_wins, charted),
    ]


def _duel(row: RivalRow) -> Bar:
    parts = (row.ahead, row.level, row.behind)
    return Bar(row.rival.name, parts, " · ".join(map(numbers.count, parts)))


# What names a row


def _player_name(row: PlayerRow | RatingRow) -> str:
    return row.player.name


def _game_name(row: GameRow | RoleRow) -> str:
    return game_name(row.game)


def _role_name(row: RoleRow) -> str:
    return row.role


def _rival_name(row: RivalRow) -> str:
    return row.rival.name
