"""The self-test of score sheets and the history, with the libraries that they load."""

from pathlib import Path

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.history import backup
from tablekeep.history.exchange.exporting import FORMATS, export_text
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.store import Filter, History
from tablekeep.scorekeeper import plain
from tablekeep.scorekeeper.kinds import find_sheet_rules
from tablekeep.scorekeeper.sheet import Sheet
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.seat_editor import default_name
from tablekeep_ui.shell.history.qr import QrDialog
from tablekeep_ui.shell.history.statistics import StatisticsTab
from tablekeep_ui.shell.window import MainWindow

_NAMES = ("Zoë", "Łukasz")
_XML = '<plays><play id="1" date="2020-01-01"><item name="Go" objectid="188"/></play></plays>'


def try_scorekeeping(window: MainWindow, folder: Path) -> None:
    for face in FACES.values():
        if face.pad_module:
            rules = find_sheet_rules(face.id)
            window.keep_score(Sheet(rules, list(map(default_name, range(rules.seat_counts[0])))))
            window.grab()

    window.keep_score(Sheet(plain.RULES, _NAMES))
    if window.sheet_page is not None:
        window.sheet_page.desk.enter(plain.Points((3, 4)), plain.End())
    window.grab()
    window.show_history()
    window.grab()
    window.show_home()

    history = window.chronicle.history
    _expect(history.count() == 1, _("The score sheet did not reach the history."))
    _try_statistics(window, history)
    _try_exchange(window, history)
    backup.back_up(folder, folder / "backup.zip")
    backup.inspect(folder / "backup.zip")


def _try_statistics(window: MainWindow, history: History) -> None:
    tab = StatisticsTab(history)
    tab.setParent(window)
    tab.show()
    try:
        for topic in tab.topics.buttons():
            topic.click()
            tab.grab()
        _expect(len(tab.rating_work.ladder.rows()) == len(_NAMES), _("Nobody was given a rating."))
    finally:
        tab.finish()
        tab.deleteLater()


def _try_exchange(window: MainWindow, history: History) -> None:
    for form in FORMATS.values():
        plays = read_plays(export_text(history, Filter(), form))
        names = tuple(seat.name for play in plays for seat in play.seats)
        _expect(names == _NAMES, _("An export did not bring the same play back."))
    _expect(len(read_plays(_XML)) == 1, _("A play from BoardGameGeek was not read."))
    code = QrDialog(window, next(history.plays()))
    code.grab()
    code.deleteLater()


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise TablekeepError(otherwise)
