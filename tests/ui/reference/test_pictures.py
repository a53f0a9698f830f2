import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tablekeep.core.rulebook import Figure, Table
from tablekeep_ui.reference.drawings import drawing_of
from tests.reference.books import WITH_BOOKS, book


def pictures_of(entry):
    yield entry.picture
    for block in entry.blocks:
        if isinstance(block, Figure):
            yield block.picture
        elif isinstance(block, Table):
            yield from (cell.picture for row in block.rows for cell in row)


@pytest.mark.parametrize("game_id", WITH_BOOKS)
def test_every_picture_paints_something(qapp, game_id):
    entries = book(game_id).entries.values()
    pictures = {repr(each): each for entry in entries for each in pictures_of(entry) if each}
    blank = QImage(64, 64, QImage.Format.Format_ARGB32_Premultiplied)
    blank.fill(0)
    for picture in pictures.values():
        image = blank.copy()
        with QPainter(image) as painter:
            drawing_of(game_id, picture).paint(painter, QRectF(image.rect()))
        assert image != blank, picture.kind
