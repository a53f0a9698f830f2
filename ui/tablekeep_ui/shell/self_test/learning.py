"""The self-test of the lessons, the rules reference and the translations."""

from importlib import import_module

from PySide6.QtCore import QCoreApplication

from tablekeep import games
from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import LANGUAGES, _
from tablekeep.lessons.course import course_of
from tablekeep.reference.book import book_of
from tablekeep_ui.games import FACES
from tablekeep_ui.reference.aid import aid_as_pdf
from tablekeep_ui.shell import preferences
from tablekeep_ui.shell.lessons import visits
from tablekeep_ui.shell.window import MainWindow


def try_learning(window: MainWindow) -> None:
    import_module("PySide6.QtPrintSupport")
    for face in FACES.values():
        game = games.find_game(face.id)
        if face.has_lessons:
            visits.show_lesson(window, face.id, next(iter(course_of(face.id).lessons)))
            if window.lesson is None:
                raise TablekeepError(_("The lessons cannot be opened"), game.title)
            window.grab()
            window.show_home()
        if face.reference_module:
            aid = aid_as_pdf(book_of(game, {}, game.seat_counts[0]))
            if not aid.startswith(b"%PDF"):
                raise TablekeepError(_("The player aid could not be made."), game.title)
    _try_languages(window)


def _try_languages(window: MainWindow) -> None:
    """Our words and Qt's come from different files."""
    ours, qts = set(), set()
    for language in LANGUAGES:
        preferences.apply(preferences.Preferences(language=language))
        ours.add(_("Play"))
        qts.add(QCoreApplication.translate("QPlatformTheme", "Cancel"))
    preferences.apply(preferences.read(window.settings))
    if min(len(ours), len(qts)) < len(LANGUAGES):
        raise TablekeepError(_("A translation is missing."))
