"""`tablekeep history import` and `export`: move plays in, and print them out."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablekeep.commands import console
from tablekeep.core.i18n import _
from tablekeep.core.user_data import data_folder
from tablekeep.history.database import damage_report
from tablekeep.history.exchange.exporting import FORMATS, export_text, size_warning
from tablekeep.history.exchange.importing import import_file, summary
from tablekeep.history.exchange.values import Progress, unwatched
from tablekeep.history.store import Filter, History

_SHOWN_AFTER_SECONDS = 0.5


def import_files(files: list[str]) -> int:
    with _opened() as history:

        def take(file: str) -> None:
            with _progress(Path(file).name) as progress:
                added = import_file(history, Path(file), progress)
            console.say(_("{file}: {summary}").format(file=file, summary=summary(added)))

        return console.for_each_file(files, take)


def export(to: str) -> int:
    form = FORMATS[to]
    with _opened() as history, _progress(_("Exporting")) as progress:
        if history.set_aside:  # a script must not take the new, empty history for the real one
            return console.UNUSABLE
        text = export_text(history, Filter(), form, progress)
    console.print_file(form.mark + text if _begins_a_file() else text)
    if warning := size_warning(text):
        console.complain(warning)
    return 0


def _opened() -> History:
    history = History(data_folder())
    if history.set_aside:
        console.complain(damage_report(history.set_aside))
    return history


def _begins_a_file() -> bool:
    """A mark helps a spreadsheet, but would trip up a program at the end of a pipe."""
    with suppress(OSError, AttributeError):
        status = os.fstat(sys.stdout.fileno())
        return stat.S_ISREG(status.st_mode) and not status.st_size
    return False


@contextmanager
def _progress(label: str) -> Iterator[Progress]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield unwatched
        return
    from tqdm import tqdm

    look = "{l_bar}{bar}| {elapsed}<{remaining}"
    with tqdm(desc=label, bar_format=look, leave=False, delay=_SHOWN_AFTER_SECONDS) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show
