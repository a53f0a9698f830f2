"""Where the random clicks are set down. Left alone, they would seldom see a late round."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtGui import QGuiApplication

from stress.children import FIXTURES
from tablekeep.bots.levels import choose
from tablekeep.core.errors import InputError
from tablekeep.core.game import Seat
from tablekeep.core.match import AnyMatch, Match
from tablekeep.core.text_files import read_text
from tablekeep.core.user_data import PLAIN_SHEET
from tablekeep.games import GAME_IDS, find_game
from tablekeep.lessons.course import course_of
from tablekeep.lessons.progress import Progress, Standing
from tablekeep.loading import open_match_file
from tablekeep.scorekeeper.files import open_sheet_file
from tablekeep.scorekeeper.sheet import Sheet
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.content.page import ContentPage
from tablekeep_ui.shell.lessons.visits import show_lesson
from tablekeep_ui.shell.window import MainWindow

_NAMES = ("Ann", "Bob", "Zoë", "<i>Di</i>", "Maximiliane-Henriette")

Visit = Callable[[MainWindow, Random], object]


def _sample(pattern: str, rng: Random) -> Path:
    return rng.choice(sorted(FIXTURES.glob(pattern)))


def _dealt(game_id: str, rng: Random) -> AnyMatch:
    """With any options, at any moment of a random game."""
    game = find_game(game_id)
    names = _NAMES[: rng.choice(game.seat_counts)]
    seats = [Seat(name, rng.choice((None, "easy")) if n else None) for n, name in enumerate(names)]
    given = {
        option.key: rng.choice([choice.value for choice in option.choices] or ["on", "off"])
        for option in game.options
        if option.offered and rng.random() < 0.4
    }
    try:
        match = Match.deal(game, seats, given, rng)
    except InputError:  # the options do not fit each other
        return _dealt(game_id, rng)
    for _move in range(rng.choice((0, 15, 40, 80, 160))):
        if not match.is_over:
            chance = game.chance_move(match.state, rng)
            match.play([chance] if chance else choose(game, "random", match.sight(), _move))
    return match


def _table(game_id: str, window: MainWindow, rng: Random) -> None:
    match = _dealt(game_id, rng)
    if match.is_over:
        match.seek(match.length - rng.randint(1, 6))
        match.forget_undone()
    window.play(match)


def _recorded(window: MainWindow, rng: Random) -> None:
    """These have players' own content, and the expansion."""
    match = open_match_file(_sample("*.tablekeep", rng)).match
    match.seek(rng.choice((rng.randint(0, match.length), match.length - 2)))
    window.play(match)


def _review(window: MainWindow, rng: Random) -> None:
    window.play(open_match_file(_sample("*.tablekeep", rng)).match)
    if window.table is not None:
        window.table.review()


def _ledger(window: MainWindow, rng: Random) -> None:
    ledger = _sample("../../games/terra_mystica/fixtures/*.txt", rng)
    lines = read_text(ledger).splitlines(keepends=True)
    QGuiApplication.clipboard().setText("".join(lines[: rng.randint(30, 2 * len(lines))]))
    window.opener.paste()


def _sheet(window: MainWindow, rng: Random) -> None:
    model = open_sheet_file(_sample("*.sheet", rng))
    whole = len(model.entries)
    entries = model.entries[: rng.choice((0, rng.randint(0, whole), whole - 1, whole))]
    window.keep_score(Sheet(model.rules, model.names, entries))


def _lesson(window: MainWindow, rng: Random) -> None:
    course = course_of(rng.choice(GAME_IDS))
    lesson_id = rng.choice(list(course.lessons))
    if steps := course.lessons[lesson_id].steps:
        standing = Standing(rng.randrange(len(steps)))
        Progress(window.settings).note(course.game_id, lesson_id, standing)
    show_lesson(window, course.game_id, lesson_id)


def _editor(window: MainWindow, rng: Random) -> None:
    editors = [(face.id, editor) for face in FACES.values() for editor in face.editors]
    window.show_content()
    if isinstance(window.page, ContentPage):
        window.show_editor(*rng.choice(editors), None)


def _history(window: MainWindow, rng: Random) -> None:
    window.opener.open(_sample("plays.*", rng))


VISITS: dict[Visit, int] = {
    **{partial(_table, game_id): 4 for game_id in GAME_IDS},
    _recorded: 3,
    _review: 2,
    _ledger: 1,
    _sheet: 7,
    _lesson: 4,
    _editor: 3,
    _history: 4,
    lambda window, rng: window.show_home(): 1,
    lambda window, rng: window.show_settings(): 1,
    lambda window, rng: window.show_content(): 1,
    lambda window, rng: window.show_lessons(rng.choice(GAME_IDS)): 1,
    lambda window, rng: window.help.show_rules(rng.choice(GAME_IDS)): 1,
    lambda window, rng: window.show_new_game(rng.choice(GAME_IDS)): 2,
    lambda window, rng: window.show_new_sheet(rng.choice((*GAME_IDS, PLAIN_SHEET))): 1,
}
