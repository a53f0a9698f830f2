import pytest

from tablekeep_ui.games import FACES
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.view import TableView


@pytest.fixture
def table_for(qtbot):
    """Puts a match on its game's table, by default of the smallest size, and gives the view."""

    def table_for(match, reviewing=False, size=(1366, 672)):
        scene = FACES[match.game.id].make_scene(Session(match, reviewing=reviewing))
        view = TableView(scene)
        scene.setParent(view)
        qtbot.addWidget(view)
        view.resize(*size)
        with qtbot.waitExposed(view):
            view.show()
        return view

    return table_for
