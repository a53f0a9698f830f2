import pytest

from tablekeep.history.store import History
from tablekeep_ui.shell.history.page import HistoryPage
from tablekeep_ui.shell.settings import Settings
from tests.ui.shell.history.pages.visitor import AZUL, CLANS, PANDEMIC, Visitor


@pytest.fixture
def history(tablekeep_home):
    with History(tablekeep_home) as history:
        yield history


@pytest.fixture
def visit(qtbot, dressed, history):
    visitors = []

    def visit(*plays, settings=None):
        history.add_all(plays)
        page = HistoryPage(history, settings or Settings(history.folder / "settings.ini"))
        page.resize(1100, 600)
        with qtbot.waitActive(page):
            page.show()
        page.setFocus()
        visitors.append(Visitor(qtbot, page))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.window.finish()
        visitor.window.deleteLater()
        visitor.settle()


@pytest.fixture
def visitor(visit):
    return visit(AZUL, CLANS, PANDEMIC)
