import pytest

from tests.ui.shell.history.pages.visitor import AZUL, CLANS, PANDEMIC, Visitor


@pytest.fixture
def window(open_window):
    return open_window().window


@pytest.fixture
def history(window):
    return window.chronicle.history


@pytest.fixture
def visit(qtbot, window, history):
    """Shows a history with these plays, in the smallest window."""

    def visit(*plays):
        history.add_all(plays)
        window.showNormal()
        window.resize(window.minimumSize())
        window.show_history()
        with qtbot.waitActive(window):
            window.activateWindow()
        return Visitor(qtbot, window)

    return visit


@pytest.fixture
def visitor(visit):
    return visit(AZUL, CLANS, PANDEMIC)
