"""On every page and table, all text stands out as WCAG AA asks, and has the room that it needs."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QScrollArea

from tablekeep_ui.shell.settings import APP
from tablekeep_ui.shell.widgets import button, column, frame, label
from tablekeep_ui.table import ink
from tests.ui.looks import flaws, tour
from tests.ui.looks.reading import read
from tests.ui.looks.wearing import wearing

LOOKS = [
    pytest.param({"theme": "dark", "text_size": 100, "language": "de"}, id="dark in German"),
    pytest.param({"theme": "light", "text_size": 150, "language": "de"}, id="light and large"),
]


def flaws_on(widget):
    """Whatever scrolls is read to its end."""
    for _turn in range(4):  # each nested layout waits for its parent's
        QApplication.processEvents()
    runs = read(widget)
    assert runs
    found = flaws.faint(runs) + flaws.cramped(runs, tour.NAMES) + flaws.crowded(widget, tour.SIZE)
    bars = [
        area.verticalScrollBar() for area in widget.findChildren(QScrollArea) if area.isVisible()
    ]
    if further := [bar for bar in bars if bar.value() < bar.maximum()]:
        for bar in further:
            bar.setValue(bar.value() + bar.pageStep())
        found += flaws_on(widget)
    return found


def flaws_along(stops):
    return [f"{name}: {flaw}" for name, widget in stops for flaw in flaws_on(widget)]


@pytest.mark.parametrize("looks", LOOKS)
def test_pages_and_dialogs(open_window, looks):
    player = open_window()
    player.window.showNormal()
    player.window.resize(*tour.SIZE)
    player.window.settings.put(APP, **looks)
    player.window.follow_settings()
    assert flaws_along(tour.pages(player)) == []


@pytest.mark.parametrize("looks", LOOKS)
def test_tables(dressed, table_for, looks):
    with wearing(**looks):
        assert flaws_along(tour.tables(table_for)) == []


def test_the_checks_find_what_is_wrong(qtbot, dressed):
    faint, narrow, low = label("Faint"), button("Far too long"), label("Two lines", wrap=True)
    faint.setStyleSheet("color: #555;")
    narrow.setFixedWidth(50)
    low.setFixedSize(40, 18)
    painted = label(" ")
    painted.setMinimumHeight(50)

    def paint(event):
        with QPainter(painted) as painter:
            ink.draw(painter, QRectF(0, 0, 30, 20), ink.text("Squeezed"))
            ink.draw(painter, QRectF(0, 25, 20, 20), ink.text("Much more than fits"))

    painted.paintEvent = paint
    qtbot.addWidget(page := frame("panel", column(faint, narrow, low, painted)))
    page.show()
    found = "\n".join(flaws_on(page))
    for flaw in ("'Faint' at", "'Far too long' is clipped", "is too low", "squeezed", "cut short"):
        assert flaw in found
