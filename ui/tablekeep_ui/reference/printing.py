"""The controls that put a player aid on paper, or into a PDF file."""

import sys
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QFrame

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import replacing
from tablekeep.reference.book import Book
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.controls import Picker
from tablekeep_ui.kit.files import usual_folder
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import STRETCH, button, column, label, row
from tablekeep_ui.reference import aid
from tablekeep_ui.reference.drawings import Drawing, Thumbnail
from tablekeep_ui.table.sprites import look

_PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
NEEDS_PRINTER = sys.platform in ("win32", "darwin")  # their dialogs do not open without one


class Printing(QFrame):
    def __init__(self, game_id: str, book: Book, settings: Settings) -> None:
        super().__init__()
        self._game_id, self._book, self._settings = game_id, book, settings
        self.setProperty("kind", "well")
        self._paper = Picker(_("Paper"), ((name, name) for name in _PAPERS))
        self._paper.setCurrentIndex(int(QLocale.system().territory() in _LETTER_LANDS))
        self._said = label("", 13, "dim", wrap=True)
        size = QPageSize(_PAPERS["A4"]).size(QPageSize.Unit.Point)
        sheet = look(aid.paint_aid, book, aid.set_aid(book, size))
        preview = Thumbnail(Drawing(size.width(), size.height(), sheet), 156, 220)
        controls = column(
            STRETCH,
            row(label(_("Paper"), 14, "dim"), self._paper, STRETCH),
            row(button(_("Print…"), self._ask_for_printer, "primary"), STRETCH),
            row(button(_("Save as PDF…"), self._ask_for_file), STRETCH),
            self._said,
            STRETCH,
        )
        layout = row(preview, controls, gap=28, margins=(18, 16))
        layout.setStretchFactor(controls, 1)
        self.setLayout(layout)

    def _ask_for_file(self) -> None:
        name = _("{game}-player-aid.pdf").format(game=self._game_id)
        proposal = usual_folder(self._settings) / name
        dialogs.pick_file_to_write(self.window(), _("Save as PDF"), proposal, self._save)

    def _save(self, path: Path) -> None:
        try:
            with replacing(path) as stream:
                stream.write(aid.aid_as_pdf(self._book, _PAPERS[self._paper.currentData()]))
        except TablekeepError as error:
            dialogs.tell_error(self.window(), _("The player aid was not saved"), error)
        else:
            self._said.setText(_("Saved as {name}.").format(name=path.name))

    def _ask_for_printer(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # it looks for printers

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if NEEDS_PRINTER and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            cause = _("No printer is set up. You can save it as a PDF instead.")
            dialogs.tell(self.window(), _("The player aid was not printed"), cause)
            return
        printer.setPageSize(QPageSize(_PAPERS[self._paper.currentData()]))
        printer.setDocName(self._book.title)

        dialog = QPrintDialog(printer, self.window())
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        is_accepted = dialog.exec()  # on Windows, the system's dialog can be run no other way
        dialog.deleteLater()
        if not is_accepted:
            return
        if aid.print_aid(self._book, printer):
            self._said.setText(_("Sent to the printer."))
        else:
            cause = _("The printer did not take the page. You can save it as a PDF instead.")
            dialogs.tell(self.window(), _("The player aid was not printed"), cause)
