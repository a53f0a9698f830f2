"""On every page and table, all text stands out as WCAG AA asks, and has the room that it needs."""

from itertools import product

import pytest
from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica.symbols import POWER
from tablekeep_ui.kit.settings import APP
from tablekeep_ui.kit.widgets import button, column, frame, label
from tablekeep_ui.table import ink
from tests.ui.looks import flaws, tour
from tests.ui.looks.reading import read
from tests.ui.looks.wearing import wearing

LOOKS = [
    pytest.param({"theme": "dark", "text_size": 100, "language": "de"}, id="dark in German"),
    pytest.param({"theme": "light", "text_size": 150, "language": "de"}, id="light and large"),
]


def settle(widget):
    """Each nested layout waits for another's, so it takes some turns until nothing moves."""
    seen = []
    while len(seen) < 3 or seen[-1] != seen[-3]:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        seen.append([each.geometry() for each in widget.findChildren(QWidget)])
        assert len(seen) < 40, "the layout never comes to rest"


def flaws_on(widget):
    """Whatever scrolls is read to its end."""
    settle(widget)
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
@pytest.mark.parametrize("walk", [tour.pages, tour.lessons, tour.rules, tour.review])
def test_pages_and_dialogs(open_window, walk, looks):
    player = open_window()
    player.window.showNormal()
    player.window.resize(*tour.SIZE)
    player.window.settings.put(APP, **looks)
    player.window.follow_settings()
    assert flaws_along(walk(player)) == []


@pytest.mark.parametrize("looks", LOOKS)
def test_tables(dressed, table_for, looks):
    with wearing(**looks):
        assert flaws_along(tour.tables(table_for)) == []


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_any_role_of_text_can_be_read_on_any_ground(qtbot, dressed, scheme):
    inks = (theme.TEXT, theme.SOFT, theme.DIM, theme.ACCENT, theme.WARNING, theme.GOOD, theme.HINT)
    grounds = (theme.BACKGROUND, theme.PANEL, theme.WELL, theme.CARD, theme.RAISED, theme.PROMPT)
    with wearing(theme=scheme):
        labels = []
        for colour, ground in product((*inks, POWER), grounds):
            labels.append(label(f"{colour} on {ground}"))
            labels[-1].setStyleSheet(f"color: {colour}; background: {ground};")
        qtbot.addWidget(page := frame("panel", column(*labels)))
        page.adjustSize()
        runs = read(page)
        assert len(runs) == len(labels) and flaws.faint(runs) == []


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
