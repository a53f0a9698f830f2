import pytest
import segno
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tablekeep.history.exchange.bgstats_writer import write_link
from tablekeep_ui.shell.history.qr import QrCode, QrDialog, fitting_link
from tests.history.exchange.samples import PLAYS
from tests.ui.shell.player import Player

PLAY = PLAYS[0]
TALKATIVE = replace(PLAY, note="Ein schöner Abend. " * 900)
CROWDED = replace(PLAY, seats=PLAY.seats * 20, lines=())


@pytest.fixture
def show(qtbot):
    player = Player(qtbot, QWidget())
    player.window.resize(1100, 620)

    def show(play):
        QrDialog(player.window, play).open()
        return player

    yield show
    player.window.deleteLater()
    player.settle()


def test_the_picture_is_the_links_code_in_black_on_white_with_a_quiet_zone(show):
    (code,) = show(PLAY).all(QrCode)
    picture = code.grab().toImage()
    rows = list(segno.make_qr(write_link(PLAY), error="l", mask=2).matrix_iter(border=4))
    step = picture.width() // len(rows)
    first = (picture.width() - step * len(rows)) // 2 + step // 2
    centres = range(first, first + step * len(rows), step)[1:-1]  # the corners are rounded
    assert step >= 4
    assert [[picture.pixelColor(x, y).name() for x in centres] for y in centres] == [
        ["#000000" if dark else "#ffffff" for dark in row[1:-1]] for row in rows[1:-1]
    ]


def test_a_long_note_is_cut_short_in_the_code(show):
    assert "only part of the note" in show(TALKATIVE).reads()
    assert "Abend" in fitting_link(TALKATIVE)


def test_a_play_that_no_code_holds_says_so(show):
    player = show(CROWDED)
    assert "too large for a QR code" in player.reads()
    assert not player.all(QrCode)


@pytest.mark.parametrize("play", [PLAY, TALKATIVE, CROWDED])
def test_the_copied_link_is_always_whole(show, play):
    player = show(play)
    player.click("Copy link")
    assert QGuiApplication.clipboard().text() == write_link(play)
    assert "The link is copied." in player.reads()
