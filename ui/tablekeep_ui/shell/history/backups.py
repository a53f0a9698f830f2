"""Backing up and restoring, as a player is asked and told."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.history import backup
from tablekeep.history.archive import Progress
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.dates import describe_moment
from tablekeep_ui.kit.files import usual_folder
from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.kit.widgets import shorten
from tablekeep_ui.shell.history.progress import CancelledError, Watch, Worker
from tablekeep_ui.shell.history.words import count_plays

T = TypeVar("T")


class Backups(QObject):
    restoring = Signal(bool)  # meanwhile, a change would be neither backed up nor kept
    restored = Signal()
    failed = Signal(str, object)  # a heading, and the `TablekeepError`

    def __init__(self, page: QWidget, folder: Path, settings: Settings) -> None:
        super().__init__(page)
        self._page, self._folder, self._settings = page, folder, settings
        self._worker = Worker(page)

    def pick_and_back_up(self) -> None:
        proposal = self._usual_folder() / f"tablekeep-backup-{date.today()}.zip"
        dialogs.pick_file_to_write(self._page, _("Back up everything"), proposal, self._back_up)

    def pick_and_restore(self) -> None:
        heading = _("Restore a backup")
        dialogs.pick_file_to_open(self._page, self._usual_folder(), self._inspect, heading)

    def finish(self) -> None:
        self._worker.finish()
        self._settings.reload()  # a restore may have been too far on to stop

    def _usual_folder(self) -> Path:
        last = self._settings.get(APP, "backup_folder", "")
        return Path(last) if last and Path(last).is_dir() else usual_folder(self._settings)

    def _run(
        self,
        path: Path,
        doing: str,
        failure: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
    ) -> None:
        def attempt(watch: Watch) -> Callable[[], object]:
            """On the worker's thread. Gives what the window is to do about the outcome."""
            watch.subject = path.name
            try:
                return partial(then, work(watch.progress))
            except TablekeepError as error:
                return partial(self.failed.emit, failure, error)
            except CancelledError:
                return partial(Toast, self._page.window(), _("Cancelled. Nothing has changed."))

        def conclude(report: Callable[[], object]) -> None:
            self.restoring.emit(False)
            report()

        self._worker.start(doing, attempt, conclude)

    def _back_up(self, path: Path) -> None:
        def report(_nothing: None) -> None:
            self._settings.put(APP, backup_folder=str(path.parent))
            Toast(self._page.window(), _("Backed up as {name}").format(name=shorten(path.name, 60)))

        work = partial(backup.back_up, self._folder, path)
        self._run(path, _("Backing up"), _("No backup was made"), work, report)

    def _inspect(self, path: Path) -> None:
        work, then = partial(backup.inspect, path), partial(self._ask, path)
        self._run(path, _("Checking the backup"), _("Nothing was restored"), work, then)

    def _ask(self, path: Path, contents: backup.Contents) -> None:
        saves = ngettext("{count:,} saved game", "{count:,} saved games", contents.saves)
        sheets = ngettext("{count:,} score sheet", "{count:,} score sheets", contents.sheets)
        words = _(
            "It was made on {date}, and holds {plays}, {saves} and {sheets}.\n\n"
            "Its plays and settings replace the present ones. Its saved games and sheets go back "
            "to how they stood then, and any that you have begun since stay.\n\n"
            "First, everything that is here now is kept as a backup of its own."
        ).format(
            date=describe_moment(contents.made),
            plays=count_plays(contents.plays),
            saves=saves.format(count=contents.saves),
            sheets=sheets.format(count=contents.sheets),
        )
        answers = {_("Restore"): partial(self._restore, path)}
        dialogs.ask(self._page, _("Restore this backup?"), words, _("Cancel"), answers)

    def _restore(self, path: Path) -> None:
        self.restoring.emit(True)
        work = partial(backup.restore, path, self._folder)
        self._run(path, _("Restoring"), _("The backup was not restored"), work, self._report)

    def _report(self, restored: backup.Restored) -> None:
        self._settings.reload()  # or the next setting to change would write the old ones back
        self.restored.emit()
        kept = _("What was here before is kept as “{name}” in {folder}. Restore that to go back.")
        paragraphs = [kept.format(name=restored.before.name, folder=restored.before.parent)]
        if restored.in_use:
            words = _("Open in another window, and so left unchanged: {files}.")
            paragraphs.append(words.format(files=join_words(restored.in_use)))
        if restored.damage:
            paragraphs.append(restored.damage)
        dialogs.tell(self._page, _("The backup is restored"), "\n\n".join(paragraphs))
