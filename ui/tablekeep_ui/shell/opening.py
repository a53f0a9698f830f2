"""Bringing a game or a score sheet to the window from an autosave, a file or the clipboard."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from tablekeep.core.errors import StorageError, TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.user_data import SHEET_SUFFIX
from tablekeep_ui.kit import dialogs

if TYPE_CHECKING:
    from tablekeep.loading import Opened
    from tablekeep.scorekeeper.sheet import AnySheet
    from tablekeep_ui.shell.window import MainWindow


def content_of(data: QMimeData | None) -> Path | str:
    """The file that was copied or dragged, or else the text. Empty if there is neither."""
    if data is None:
        return ""
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return next(paths, data.text())


def _read(source: Path | str, salvage: bool = False) -> Opened:
    from tablekeep.loading import open_match, open_match_file

    if isinstance(source, Path):
        return open_match_file(source, salvage)
    return open_match(source, salvage)


def _is_sheet(source: Path | str) -> bool:
    from tablekeep.core.text_files import read_text, tidy
    from tablekeep.scorekeeper.files import looks_like_sheet

    return looks_like_sheet(read_text(source) if isinstance(source, Path) else tidy(source))


def _read_sheet(source: Path | str) -> AnySheet:
    from tablekeep.core.text_files import tidy
    from tablekeep.scorekeeper.files import open_sheet_file, read_sheet

    return open_sheet_file(source) if isinstance(source, Path) else read_sheet(tidy(source))


def _is_play_log(path: Path) -> bool:
    from tablekeep.history.exchange import is_play_log

    return is_play_log(path)


def _offer_as_content(window: MainWindow, path: Path) -> bool:
    from tablekeep_ui.shell.content.adding import offer_to_add

    return offer_to_add(window, path)


class Opener:
    """Whatever cannot be opened gives a message, and leaves the window as it was."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def pick_file(self) -> None:
        from tablekeep_ui.kit import files

        dialogs.pick_file_to_open(
            self._window, files.usual_folder(self._window.settings), self.open
        )

    def paste(self) -> None:
        content = content_of(QGuiApplication.clipboard().mimeData())
        if str(content).strip():
            self.open(content)
        else:
            advice = _("Copy the whole text of a game’s ledger or record, and then paste it here.")
            dialogs.tell(self._window, _("There is no game on the clipboard"), advice)

    def open(self, source: Path | str) -> None:
        """Open a file, or a game's text. A file that is not an autosave is never written to."""
        window = self._window
        autosave = window.shelves.autosave_named(source) if isinstance(source, Path) else None
        if autosave is None and isinstance(source, Path) and _is_play_log(source):
            window.show_history(lambda page: page.import_files([source]))
        elif autosave is None:
            if not (isinstance(source, Path) and _offer_as_content(window, source)):
                self._open_copy(source)
        elif not self._is_open(autosave):
            window.once_safe(partial(self.resume, autosave))

    def resume(self, path: Path) -> None:
        """Play on in one of the autosaved games."""
        window = self._window
        try:
            slot = window.shelves.folder_of(path).claim(path)
        except StorageError as error:
            answers = {_("Play on in a copy"): partial(self._open_copy, path)}
            dialogs.ask(window, _("This game cannot be resumed"), error.cause, _("Cancel"), answers)
            return
        except TablekeepError as error:
            self._refuse(error)
            return
        try:
            if path.suffix == SHEET_SUFFIX:
                window.show_sheet(_read_sheet(path), slot)
            else:
                window.show_table(_read(path).match, slot)
        except TablekeepError as error:
            self._offer_what_is_sound(path, error)
        finally:
            if not self._is_open(path):
                slot.close()

    def _is_open(self, autosave: Path) -> bool:
        page = self._window.game_page
        return page is not None and page.save_path == autosave

    def _open_copy(self, source: Path | str) -> None:
        window = self._window
        show: Callable[[], object]
        try:
            if _is_sheet(source):
                show = partial(window.show_sheet, _read_sheet(source))
            else:
                opened = _read(source)
                if opened.imported and opened.match.is_over:
                    opened.match.seek(0)
                show = partial(window.show_table, opened.match, review_only=opened.imported)
        except TablekeepError as error:
            self._offer_what_is_sound(source, error)
            return
        if isinstance(source, Path):
            window.settings.note_recent_file(source)
        window.once_safe(show)

    def _offer_what_is_sound(self, source: Path | str, error: TablekeepError) -> None:
        """A record with a bad move can still be played, in a copy, from just before it."""
        try:
            match = _read(source, salvage=True).match
        except TablekeepError:
            self._refuse(error)
            return
        label = _("Open a copy up to move {number}").format(number=match.position)
        self._refuse(error, {label: partial(self._window.play, match)})

    def _refuse(self, error: TablekeepError, answers: dialogs.Answers | None = None) -> None:
        dialogs.tell_error(self._window, _("This game cannot be opened"), error, answers)
