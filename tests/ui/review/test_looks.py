import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tablekeep_ui.kit.settings import APP
from tablekeep_ui.review.stamps import Stamps
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look
from tests.review.games import finished
from tests.ui.looks import flaws
from tests.ui.looks.reading import read


@pytest.mark.parametrize(
    "chosen", [{}, {"theme": "light", "text_size": 150, "language": "de"}], ids=["usual", "large"]
)
def test_the_panels_can_be_read_in_a_small_window(qtbot, player, review, critic, chosen):
    player.window.settings.put(APP, **chosen)
    player.window.follow_settings()
    player.settle()
    session = review(finished("terra-mystica")).session
    session.analysis.start()
    while session.analysis.is_running:
        with qtbot.waitSignal(session.analysis.changed):
            critic.object(len(critic.answers) % 20)
    desk = player.window.table.body
    for _folded in range(2):
        player.settle()
        for runs in (read(panel) for panel in (desk.strip, desk.side) if panel.isVisible()):
            assert runs
            assert flaws.faint(runs) + flaws.cramped(runs) == []
        assert flaws.crowded(desk, (1366, 700)) == []
        desk.switch_panels()


def painted(paint, shown, ratio):
    image = QImage(120, 90, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(7.5, 3)
        painter.scale(1.25, 1.25)
        paint(painter, QRectF(0, 0, 40, 30), shown)
    return image


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_stamp_is_the_same_picture_and_is_painted_once_while_there_is_room(qapp, ratio):
    calls, stamps = [], Stamps()

    def plate(painter, box, colours):
        calls.append(colours)
        ink.plate(painter, box, colours["fill"])

    red, blue = look(plate, {"fill": "#ff0000"}), look(plate, {"fill": "#0000ff"})
    direct = painted(lambda painter, box, shown: shown(painter, box), red, ratio)
    stamps.start_afresh(6000 * ratio**2)
    assert painted(stamps, red, ratio) == painted(stamps, red, ratio) == direct
    assert len(calls) == 2
    assert painted(stamps, blue, ratio) != painted(stamps, red, ratio)
    assert len(calls) == 4
