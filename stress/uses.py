"""Reading a file as the app does, and then doing with it what people would.

Each `try_` function says whether the file was accepted. Only the reading may refuse it: whatever
is raised afterwards is a fault, even one of the product's own errors.
"""

from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize

from tablekeep import content, games, loading
from tablekeep.bots.levels import choose
from tablekeep.core import record
from tablekeep.core.errors import InputError, TablekeepError
from tablekeep.core.game import AnyGame, Seat
from tablekeep.core.match import AnyMatch, Match
from tablekeep.core.options import Value
from tablekeep.core.text_files import decode, read_text
from tablekeep.history import statistics
from tablekeep.history.exchange import is_play_log
from tablekeep.history.exchange.bgstats_writer import write_link
from tablekeep.history.exchange.exporting import FORMATS, export_text
from tablekeep.history.exchange.importing import import_file, read_plays
from tablekeep.history.ratings import Ladder
from tablekeep.history.store import EVERYTHING, Filter, History
from tablekeep.scorekeeper import files
from tablekeep.scorekeeper.results import play_of
from tablekeep.scorekeeper.sheet import AnySheet
from tablekeep_ui.sheet import boards
from tablekeep_ui.shell.history import words
from tablekeep_ui.table.picture import render_table

_SLOW_USES = 0.15  # the share of accepted files that are also drawn, and given to a bot
_LONGEST_GAME = 5000  # moves; random play ends the shipped games within a few hundred


def try_game(path: Path, rng: Random) -> bool:
    """A record, a ledger or a score sheet, told apart by its text."""
    try:
        text = read_text(path)
    except InputError:
        return False
    for read_heading in (record.read_heading, files.read_heading):  # as the list of saves does
        with suppress(InputError):
            read_heading(text)
    try:
        if files.looks_like_sheet(text):
            kept: AnySheet | AnyMatch = files.read_sheet(text)
        else:
            kept = loading.open_match(text, salvage=rng.random() < 0.1).match
    except TablekeepError as error:
        str(error).encode(errors="strict")
        return False
    if isinstance(kept, Match):
        kept.undo()
        _play_on(kept, rng.choice((0, 10, 40)), rng)
        _use_match(kept, path.parent, rng)
    else:
        _use_sheet(kept, path.parent, rng)
    return True


def try_content(path: Path, rng: Random) -> bool:
    (file,) = content.survey(path.parent)
    if file.problem:
        str(file.problem).encode(errors="strict")
        return False
    shipped = games.find_game(file.game_id)
    game = content.stock(shipped, path.parent).game
    given: dict[str, Value] = {key: choice.value for key, choice in file.choices.items()}
    hidden = {option.key for option in shipped.options if not option.offered}
    given |= {o.key: True for o in game.options if o.offered and not o.choices and o.key in hidden}
    seats = [Seat(f"P{number}") for number in range(rng.choice(game.seat_counts))]
    try:
        match = Match.deal(game, seats, given, rng)
    except InputError:
        if len(given) > 1 or file.extras or "starting-vp" in given:
            return True  # sound, but not with these options, and the new-game screen says so
        raise
    game.rule_facts(match.options, len(seats))
    _play_on(match, _LONGEST_GAME, rng, favourites=tuple(file.extras))
    assert match.is_over, f"the game has not ended after {_LONGEST_GAME} moves"
    _use_match(match, path.parent, rng)
    return True


def try_play_log(path: Path, _rng: Random) -> bool:
    is_play_log(path)
    try:
        read_plays(read_text(path))
    except InputError as error:
        str(error).encode(errors="strict")
        return False
    with TemporaryDirectory(dir=path.parent) as folder, History(Path(folder)) as history:
        import_file(history, path)
        assert not import_file(history, path).new, "a second import added plays"
        _use_history(history)
    return True


def _play_on(match: AnyMatch, moves: int, rng: Random, favourites: tuple[str, ...] = ()) -> None:
    """Random moves. The first ones name a favourite, such as a new faction, if they can."""
    game: AnyGame = match.game
    for number in range(moves):
        if match.is_over:
            return
        chance = game.chance_move(match.state, rng)
        legal = [chance] if chance is not None else game.moves(match.state)
        assert legal, "nobody has a move, and the game is not over"
        if number < len(match.seats):
            named = (m for m in legal if game.write_move(match.state, m).endswith(favourites))
            legal = list(named) or legal
        match.play([rng.choice(legal)])


def _use_match(match: AnyMatch, scratch: Path, rng: Random) -> None:
    match.log(0)
    match.game.score_lines(match.state)
    saved = decode(record.write_record(match).encode())
    record.read_heading(saved)
    again = loading.read_game(saved)
    assert (again.seats, again.moves) == (match.seats, match.playthrough().moves), "saved wrongly"
    if rng.random() > _SLOW_USES:
        return
    for foreign in match.game.formats:
        exported = ""
        with suppress(InputError):  # it names what the format cannot hold
            exported = foreign.write(match.playthrough())
        if exported:
            loading.read_game(decode(exported.encode()))
    if match.is_over:
        _chronicle(match, scratch)
    match.seek(rng.randint(0, match.length))
    render_table(match, 1366, 672)
    if not match.is_over and match.game.moves(match.state):
        match.play(choose(match.game, "easy", match.sight(), rng.getrandbits(32)))


def _use_sheet(sheet: AnySheet, scratch: Path, rng: Random) -> None:
    saved = decode(files.write_sheet(sheet).encode())
    files.read_heading(saved)
    again = files.read_sheet(saved)
    assert (again.names, again.entries) == (sheet.names, sheet.entries), "saved wrongly"
    boards.score_chart(sheet)
    sheet.rules.notice(sheet.position)
    sheet.rules.rematch(sheet.position)
    if rng.random() < 2 * _SLOW_USES:
        boards.render(sheet, QSize(1280, 720))
        if sheet.is_over:
            _chronicle(sheet, scratch)
    if sheet.entries:
        sheet.remove(rng.randrange(len(sheet.entries)))


def _chronicle(finished: AnyMatch | AnySheet, scratch: Path) -> None:
    with TemporaryDirectory(dir=scratch) as folder, History(Path(folder)) as history:
        history.record(play_of(finished, "save"))
        _use_history(history)


def _use_history(history: History) -> None:
    for play in history.page(EVERYTHING, 0, 50):
        words.summarise(play)
        with suppress(InputError):  # too much for a QR code
            write_link(play)
    of_games = [Filter(game=entry.key) for entry in history.games()[:2]]
    of_players = [Filter(player=entry.key) for entry in history.players()[:2]]
    for only in (EVERYTHING, *of_games, *of_players):
        for table in (statistics.by_player, statistics.by_game, statistics.by_role):
            table(history, only)
    for only in of_players:
        statistics.head_to_head(history, only)
    ladder = Ladder(history)
    ladder.advance(50)
    ladder.rows()
    for form in FORMATS.values():
        exported = decode(export_text(history, EVERYTHING, form).encode(), 10**9)
        assert len(read_plays(exported)) == history.count(), "an export lost plays"
