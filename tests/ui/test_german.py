"""In German, every word on the screen, or given to a screen reader, came through the catalogue."""

import re
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from tablekeep_ui.kit.settings import APP
from tablekeep_ui.shell import about
from tablekeep_ui.table.sprites import Sprite
from tests.translations.reading import foreign_words
from tests.ui.looks import positions, tour
from tests.ui.looks.reading import read
from tests.ui.looks.wearing import wearing

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"
_GERMANY = QLocale("de")
_CALENDAR = [
    *(_GERMANY.monthName(n, form) for n in range(1, 13) for form in QLocale.FormatType),
    *(_GERMANY.dayName(n) for n in range(1, 8)),
]
_NAMES = (*tour.NAMES, *_CALENDAR, "Zoë", "no", "Sam", "Bob", "Cy", "Dee", "Eli", "English Deutsch")


def words_on(widget):
    QApplication.processEvents()
    texts = [run.text for run in read(widget)]
    for bar in widget.findChildren(QMenuBar):  # it draws a title in pieces, round its mnemonic
        titles = [action.text() for action in bar.actions()]
        pieces = {piece for title in titles for piece in re.split(r"&\w", title)}
        texts = [text for text in texts if text not in pieces] + titles
    for each in (widget, *widget.findChildren(QWidget)):
        if each.isVisible():
            texts += [each.accessibleName(), each.accessibleDescription(), each.toolTip()]
    if table := getattr(widget, "table", None):
        texts += [each.touch.name for each in _touchable(table)]
    return texts


def _touchable(table):
    items = table.items() if hasattr(table, "items") else ()
    return [item for item in items if isinstance(item, Sprite) and item.touch]


def english_along(stops, names=()):
    found = {
        f"{name}: {words} in {text!r}"
        for name, widget in stops
        for text in words_on(widget)
        if (words := foreign_words(text, (*_NAMES, *names)))
    }
    return "\n".join(sorted(found))


def switched(open_window):
    """A window that began in English."""
    player = open_window()
    player.window.settings.put(APP, language="de")
    player.window.follow_settings()
    return player


def test_pages_and_dialogs(open_window):
    credits = [text for credit in about._LICENCES[1:] for text in credit]
    found = english_along(tour.pages(switched(open_window)), [*credits, "Beavers"])
    assert not found, found


def test_tables(dressed, table_for):
    with wearing(language="de"):
        # The tour makes up its hints, and the expansion's table has little that is new.
        stops = (s for s in tour.tables(table_for) if not re.search("hint$|-ice .", s[0]))
        found = english_along(stops)
    assert not found, found


def test_score_sheets(open_window):
    window = switched(open_window).window

    def sheets():
        for name in ("terra-mystica", "clans", "circadia"):
            window.opener.open(FIXTURES / f"{name}.sheet")
            yield name, window
            for step in range(3):
                window.page.desk.undo()
                yield f"{name} {step}", window

    found = english_along(sheets())
    assert not found, found


def test_lessons_rules_and_review(open_window):
    player = switched(open_window)
    window = player.window

    def pages():
        window.show_lessons("clans")
        yield "lessons", window
        player.click("Loslegen")
        yield "lesson", window
        window.show_table(positions.at("clans", 1)).review()
        yield "review", window
        window.show_home()
        player.click("Regeln von Terra Mystica")
        yield "rules", QApplication.activeWindow() or window

    found = english_along(pages(), ["Bild aufwärts abwärts"])  # Qt names these keys
    assert not found, found


def test_no_two_items_of_a_menu_share_a_mnemonic(open_window):
    window = switched(open_window).window
    for menu in window.menuBar().findChildren(QMenu):
        menu.aboutToShow.emit()
    menus = [window.menuBar(), *window.menuBar().findChildren(QMenu)]
    letters = [
        [found[1].lower() for each in menu.actions() if (found := re.search(r"&(\w)", each.text()))]
        for menu in menus
    ]
    assert sum(map(len, letters)) > 25
    assert [each for each in letters if len(set(each)) < len(each)] == []
