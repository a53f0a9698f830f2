import re

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from tablekeep_ui.reference import aid, printing
from tests.reference.books import WITH_BOOKS, book, speaking

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}


def pages_of(pdf):
    """The size of each page, in whole points."""
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)[.\d]* (\d+)", pdf)
    return [(int(wide), int(tall)) for wide, tall in boxes]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game_id", WITH_BOOKS)
def test_the_aid_fits_its_page_in_readable_black_on_white(qapp, game_id, paper, language):
    size = QPageSize(PAPERS[paper]).size(QPageSize.Unit.Point)
    image = QImage(size.toSize(), QImage.Format.Format_RGB32)
    with speaking(language), QPainter(image) as painter:
        bound = book(game_id)
        setting = aid.set_aid(bound, size)
        aid.paint_aid(painter, QRectF(image.rect()), bound, setting)
    assert setting.type_size >= 9
    wide, tall = image.width(), image.height()
    for margin in ((0, tall - 36, wide, 36), (wide - 36, 0, 36, tall)):
        assert set(bytes(image.copy(*margin).constBits())) == {255}
    assert image.allGray()
    assert min(bytes(image.constBits())) == 0


def test_the_aid_is_saved_as_a_pdf_of_one_page(student, tmp_path):
    student.look_up("player aid")
    student.pick("Paper", "Letter")
    student.click("Save as PDF…")
    student.name_file(tmp_path / "aid.pdf")
    assert pages_of((tmp_path / "aid.pdf").read_bytes()) == [(612, 792)]
    assert "Saved as aid.pdf." in student.reads()


def test_a_pdf_that_cannot_be_written_says_why(student, tmp_path, disk):
    student.look_up("player aid")
    student.click("Save as PDF…")
    disk.full = True
    student.name_file(tmp_path / "aid.pdf")
    assert "The player aid was not saved" in student.reads()
    assert not (tmp_path / "aid.pdf").exists()


def test_print_says_so_where_it_needs_a_printer_and_has_none(student, monkeypatch):
    monkeypatch.setattr(printing, "NEEDS_PRINTER", True)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    student.look_up("player aid")
    student.click("Print…")
    assert "No printer is set up." in student.reads()


def test_the_aid_prints_on_one_page(student, tmp_path, monkeypatch):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    if printing.NEEDS_PRINTER and not QPrinterInfo.availablePrinterNames():
        pytest.skip("needs a printer")
    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    student.look_up("player aid")
    student.pick("Paper", "A4")
    student.click("Print…")
    assert pages_of((tmp_path / "printed.pdf").read_bytes()) == [(595, 842)]
