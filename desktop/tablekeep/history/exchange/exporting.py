"""The history's plays as the text of a file."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tablekeep.core.i18n import _
from tablekeep.history.exchange import values
from tablekeep.history.exchange.bgstats_writer import write_bgstats
from tablekeep.history.exchange.csv_writer import write_csv
from tablekeep.history.plays import Play
from tablekeep.history.store import Filter, History


class Format(NamedTuple):
    suffix: str
    write: Callable[[Iterable[Play]], str]
    mark: str = ""  # what a file of it begins with


FORMATS = {
    "csv": Format(".csv", write_csv, "\ufeff"),  # without the mark, Excel garbles accents
    "bgstats": Format(".bgsplay", write_bgstats),
}


def export_text(
    history: History, only: Filter, form: Format, progress: values.Progress = values.unwatched
) -> str:
    total = history.count(only)

    def watched() -> Iterator[Play]:
        for done, play in enumerate(history.plays(only)):
            if done % values.PROGRESS_STEP == 0:
                progress(done, total)
            yield play

    return form.write(watched())


def size_warning(text: str) -> str:
    """What to tell someone who might keep this export as their only copy, or nothing."""
    if len(text.encode()) <= values.MOST_BYTES:
        return ""
    return _(
        "This export is larger than {limit} MB, so Tablekeep cannot import it again. "
        "To keep or move the whole history, make a backup."
    ).format(limit=values.MOST_BYTES // 1_000_000)
