"""Importing and exporting plays from the window, which stays alive meanwhile."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _, ngettext
from tablekeep.core.text_files import write_atomically
from tablekeep.history.database import DamagedHistoryError, damage_report
from tablekeep.history.exchange.exporting import FORMATS, Format, export_text, size_warning
from tablekeep.history.exchange.importing import import_file, summary
from tablekeep.history.store import Added, Filter, History
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.files import usual_folder
from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.kit.widgets import shorten
from tablekeep_ui.shell.history.progress import CancelledError, Watch, Worker

_MOST_FAILURES_SHOWN = 3
_LONGEST_FILE_NAME = 50


class _Outcome(NamedTuple):
    added: list[Added]
    failures: list[tuple[Path, TablekeepError]]
    remarks: list[str]
    cancelled: bool = False


class Transfers(QObject):
    changed = Signal()  # plays came in

    def __init__(self, parent: QWidget, history: History, settings: Settings) -> None:
        super().__init__(parent)
        self._page, self._settings = parent, settings
        self._folder = history.folder  # the thread opens a history of its own
        self._worker = Worker(parent)

    def pick_and_import(self) -> None:
        dialogs.pick_files_to_open(self._page, _("Import plays"), self._usual(), self.import_files)

    def import_files(self, paths: Sequence[Path]) -> None:
        if paths:
            self._remember(paths[0])
            work = partial(_import, self._folder, list(paths))
            self._worker.start(_("Importing plays"), work, self._report_import)

    def export_csv(self, only: Filter) -> None:
        self._pick_and_export(_("Export as CSV"), FORMATS["csv"], only)

    def export_bgstats(self, only: Filter) -> None:
        self._pick_and_export(_("Export for BG Stats"), FORMATS["bgstats"], only)

    def finish(self) -> None:
        """Stop whatever is running. It leaves nothing half done."""
        self._worker.finish()

    def _usual(self) -> Path:
        last = self._settings.get(APP, "plays_folder", "")
        return Path(last) if last else usual_folder(self._settings)

    def _remember(self, path: Path) -> None:
        self._settings.put(APP, plays_folder=str(path.absolute().parent))

    def _report_import(self, outcome: _Outcome) -> None:
        total = Added(sum(a.new for a in outcome.added), sum(a.known for a in outcome.added))
        damaged = any(isinstance(error, DamagedHistoryError) for _path, error in outcome.failures)
        if total.new or damaged or outcome.remarks:
            self.changed.emit()
        paragraphs = [f"{summary(total)}."] if outcome.added else []
        if outcome.cancelled:
            heading = _("The import was cancelled")
            rest = _("The other files were not imported.")
            paragraphs.append(rest if outcome.added else _("The history is as it was."))
        elif not outcome.failures:
            heading = _("Plays imported") if total.new else _("Nothing new to import")
        elif outcome.added:
            heading = _("Not every file was imported")
        else:
            heading = _("Nothing was imported")
        paragraphs += [*_describe(outcome.failures), *outcome.remarks]
        dialogs.tell(self._page, heading, "\n\n".join(paragraphs))

    def _pick_and_export(self, heading: str, form: Format, only: Filter) -> None:
        def export(path: Path) -> None:
            self._remember(path)
            work = partial(_export, self._folder, path, form, only)
            self._worker.start(_("Exporting plays"), work, partial(self._report_export, path))

        proposal = self._usual() / f"tablekeep-plays-{date.today()}{form.suffix}"
        dialogs.pick_file_to_write(self._page, heading, proposal, export)

    def _report_export(self, path: Path, outcome: TablekeepError | str) -> None:
        saved = _("Saved as {name}").format(name=shorten(path.name, _LONGEST_FILE_NAME))
        if isinstance(outcome, TablekeepError):
            dialogs.tell_error(self._page, _("The file was not written"), outcome)
        elif outcome:
            dialogs.tell(self._page, saved, outcome)
        else:
            Toast(self._page, saved)


def _describe(failures: list[tuple[Path, TablekeepError]]) -> list[str]:
    paragraphs = []
    for path, error in failures[:_MOST_FAILURES_SHOWN]:
        name = shorten(Path(error.file or path).name, _LONGEST_FILE_NAME)
        paragraphs.append(f"{', '.join(filter(None, (name, error.place)))}\n{error.cause}")
    if rest := [path.name for path, _error in failures[_MOST_FAILURES_SHOWN:]]:
        words = ngettext(
            "{count} more file was not imported: {names}",
            "{count} more files were not imported: {names}",
            len(rest),
        )
        paragraphs.append(words.format(count=len(rest), names=shorten(", ".join(rest), 160)))
    return paragraphs


# On the worker's thread


def _import(folder: Path, paths: list[Path], watch: Watch) -> _Outcome:
    outcome = _Outcome([], [], [])
    for path in paths:
        watch.subject = path.name
        try:
            with History(folder) as history:
                if history.set_aside:
                    outcome.remarks.append(damage_report(history.set_aside))
                outcome.added.append(import_file(history, path, watch.progress))
        except TablekeepError as error:
            outcome.failures.append((path, error))
        except CancelledError:
            return outcome._replace(cancelled=True)
    return outcome


def _export(
    folder: Path, path: Path, form: Format, only: Filter, watch: Watch
) -> TablekeepError | str:
    """Why the file was not written, or else any warning about it."""
    watch.subject = path.name
    try:
        with History(folder) as history:
            if history.set_aside:  # an empty list must not replace an earlier export
                return DamagedHistoryError(damage_report(history.set_aside))
            text = export_text(history, only, form, watch.progress)
        watch.progress(1, 1)  # the last chance to cancel
        write_atomically(path, form.mark + text)
    except TablekeepError as error:
        return error
    return size_warning(text)
