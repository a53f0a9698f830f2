import pytest

from tablekeep_ui.kit.settings import APP
from tablekeep_ui.kit.style import dress
from tablekeep_ui.shell.window import MainWindow
from tests.ui.shell.player import Player


@pytest.fixture
def player(qtbot, qapp, tablekeep_home):
    """Someone at the real window, with animation off."""
    dress(qapp)
    window = MainWindow(tablekeep_home)
    window.settings.put(APP, animation_ms=0)
    with qtbot.waitSignal(window.painted):
        window.show()
    yield Player(qtbot, window)
    window.close_regardless()
    window.deleteLater()
