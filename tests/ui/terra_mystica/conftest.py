import pytest

from tablekeep_ui.games.terra_mystica.scene import Scene
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.view import TableView
from tests.ui.terra_mystica.staging import TerraHand


@pytest.fixture
def sit(qtbot):
    """Puts a match on a table of the smallest size, and gives the hand that plays it."""

    def sit(match, reviewing=False, size=(1366, 672)):
        view = TableView(Scene(Session(match, reviewing=reviewing)))
        view.table.setParent(view)
        qtbot.addWidget(view)
        view.resize(*size)
        with qtbot.waitExposed(view):
            view.show()
        return TerraHand(view)

    return sit
