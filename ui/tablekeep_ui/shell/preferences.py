"""The settings that the whole application follows: theme, size of text, motion and language."""

from typing import NamedTuple

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from tablekeep.core import i18n
from tablekeep_ui import theme
from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.kit.style import dress

SYSTEM = "system"
THEMES = ("dark", "light", SYSTEM)
TEXT_SIZES = (100, 115, 130, 150)  # per cent

_qt_words: QTranslator | None = None


class Preferences(NamedTuple):
    """The fields are the keys under which they are stored."""

    theme: str = THEMES[0]
    text_size: int = TEXT_SIZES[0]
    reduced_motion: bool = False
    language: str = SYSTEM


def read(settings: Settings) -> Preferences:
    """A value that this version does not offer means the default."""
    usual = Preferences()
    scheme = settings.get(APP, "theme", usual.theme)
    size = settings.get(APP, "text_size", usual.text_size)
    tongue = settings.get(APP, "language", usual.language)
    return Preferences(
        scheme if scheme in THEMES else usual.theme,
        size if size in TEXT_SIZES else usual.text_size,
        settings.is_motion_reduced,
        tongue if tongue in i18n.LANGUAGES else usual.language,
    )


def language() -> str:
    """The language in use."""
    return i18n.language()


def system_language() -> str:
    """The first of the user's languages that Tablekeep speaks."""
    wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((each for each in wanted if each in i18n.LANGUAGES), i18n.ENGLISH)


def is_system_light() -> bool:
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light


def apply(wanted: Preferences) -> bool:
    """Put them into effect, and say whether what is on the screen must be made afresh."""
    light = is_system_light() if wanted.theme == SYSTEM else wanted.theme == "light"
    before = theme.appearance()
    theme.use(theme.Appearance(light, wanted.text_size / 100, wanted.reduced_motion))
    looks_differ = theme.appearance()._replace(still=before.still) != before
    app = QApplication.instance()
    if looks_differ and isinstance(app, QApplication):
        dress(app)
    tongue = system_language() if wanted.language == SYSTEM else wanted.language
    words_differ = tongue != language()
    if words_differ:
        _speak(tongue)
    return looks_differ or words_differ


def _speak(tongue: str) -> None:
    """Our own words, the names of days and months, and the words of Qt's dialogs and menus."""
    global _qt_words
    i18n.use_language(tongue)
    system = QLocale.system()  # it knows the region too, so it serves wherever it can
    QLocale.setDefault(system if tongue == system_language() else QLocale(tongue))
    if _qt_words is not None:
        QApplication.removeTranslator(_qt_words)
    _qt_words = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _qt_words.load(f"qtbase_{tongue}", folder):
        QApplication.installTranslator(_qt_words)
