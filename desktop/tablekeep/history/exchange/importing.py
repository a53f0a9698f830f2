"""Bringing a file's plays into the history, whatever its format and its name."""

import re
from collections import Counter
from pathlib import Path

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, ngettext
from tablekeep.core.text_files import naming, read_text
from tablekeep.history.exchange import bgg, values
from tablekeep.history.exchange.bgstats_reader import read_bgstats
from tablekeep.history.exchange.csv_columns import find_heading
from tablekeep.history.exchange.csv_reader import read_csv
from tablekeep.history.exchange.values import Progress
from tablekeep.history.plays import Play
from tablekeep.history.roster import fold
from tablekeep.history.store import Added, History

STEPS = 1000  # of a whole import's progress: half for reading, and half for storing


def read_plays(
    text: str, progress: Progress = values.unwatched, on_bgg: dict[str, str] | None = None
) -> list[Play]:
    """The plays in a text of any of the formats. `on_bgg` is as for `read_bgstats`."""
    first = re.search(r"\S", text)
    if first is None:
        raise InputError(_("The file is empty."))
    if first[0] == "{":
        return read_bgstats(text, progress, on_bgg)
    if first[0] == "<" and not find_heading(text):
        return bgg.read_bgg(text, progress)
    return read_csv(text, progress)


def import_file(history: History, path: Path, progress: Progress = values.unwatched) -> Added:
    """Add all of a file's new plays or, after any exception, none."""

    def half(number: int) -> Progress:
        return lambda done, total: progress(
            int((number + min(done / max(total, 1), 1)) * STEPS / 2), STEPS
        )

    on_bgg: dict[str, str] = {}
    with naming(path):
        plays = read_plays(read_text(path, values.MOST_BYTES), half(0), on_bgg)
        fresh = _not_from_elsewhere(history, plays, on_bgg)
        new = history.add_all(fresh, half(1)).new
    return Added(new, len(plays) - new)


def summary(added: Added) -> str:
    """Such as "31 plays added, 4 were already here"."""
    if not added.new and not added.known:
        return _("There are no plays in it")
    new = ngettext("{count:,} play added", "{count:,} plays added", added.new)
    new = new.format(count=added.new)
    if not added.known:
        return new
    known = ngettext("{count:,} was already here", "{count:,} were already here", added.known)
    return _("{added}, {known}").format(added=new, known=known.format(count=added.known))


def _not_from_elsewhere(history: History, plays: list[Play], on_bgg: dict[str, str]) -> list[Play]:
    """BG Stats posts its plays to BoardGameGeek, so one play can come by both roads.

    BG Stats' copy names the other. BoardGameGeek's does not, so it is told by its result.
    """
    if any(map(bgg.is_from_bgg, plays)):
        here, posted = Counter[object](), set()
        for play in history.plays():
            if bgg.is_from_bgg(play):
                posted.add(play.id)
            else:
                here[_result(play)] += 1
        plays = [play for play in plays if play.id in posted or not _take(here, play)]
    return [play for play in plays if not (play.id in on_bgg and history.knows(on_bgg[play.id]))]


def _take(here: Counter[object], play: Play) -> bool:
    """Each play that is here answers for one in the file, as an evening may repeat a result."""
    if not here or not bgg.is_from_bgg(play) or not here[result := _result(play)]:
        return False
    here[result] -= 1
    return True


def _result(play: Play) -> object:
    """Names count only where there are no scores, since players may have been renamed."""
    seats = (values.write_points(seat.score) or fold(seat.name) for seat in play.seats)
    return play.game.bgg_id or play.game.name, play.date.date(), *sorted(seats)
