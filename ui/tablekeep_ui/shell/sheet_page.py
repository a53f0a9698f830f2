"""A score sheet in the window: the game's pad, the entries, and at the end the result."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt, QTimer, Signal
from PySide6.QtGui import QImageWriter, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeep.core.i18n import _, ngettext
from tablekeep.scorekeeper.sheet import AnySheet
from tablekeep_ui import announcing, theme
from tablekeep_ui.charts import LineChart
from tablekeep_ui.kit import files
from tablekeep_ui.kit.banner import Banner
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import (
    STRETCH,
    OneLine,
    button,
    column,
    frame,
    row,
    scrolling,
    shorten,
    title,
)
from tablekeep_ui.sheet import boards
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.entry_list import EntryList
from tablekeep_ui.sheet.notice import Notice
from tablekeep_ui.sheet.pad import pad_class
from tablekeep_ui.sheet.result import Result
from tablekeep_ui.sheet.television import Television
from tablekeep_ui.shell.autosave import Autosave
from tablekeep_ui.shell.names import NamesDialog

_REFUSAL_MS = 10_000  # then the reminder that it covered comes back


class SheetPage(QWidget):
    changed = Signal()
    home_wanted = Signal()
    history_wanted = Signal()
    rematch_wanted = Signal()
    save_as_wanted = Signal()

    def __init__(self, sheet: AnySheet, autosave: Autosave[AnySheet], settings: Settings) -> None:
        super().__init__()
        self.sheet, self.autosave, self._settings = sheet, autosave, settings
        self.desk = Desk(sheet)
        self.desk.setParent(self)
        autosave.setParent(self)
        self.pad = pad_class(sheet.rules.id)(self.desk)
        self.notice = Notice()
        self._entry_count = len(sheet.rows)
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_timer.timeout.connect(self._say_what_matters)
        self._result = Result(sheet)
        self._television = Television(self, sheet)
        self._entries, self._chart = EntryList(sheet), LineChart()
        self._pad_area = scrolling(column(self.pad))
        self._middle = QStackedWidget()
        self._middle.addWidget(self._pad_area)
        self._middle.addWidget(self._result)
        self._save_banner = Banner(button(_("Save as…"), self.save_as_wanted.emit, "primary"))

        body = row(self._middle, self._side_panel(), gap=12)
        page = column(self._header(), body, gap=8, margins=(14, 8))
        self.setLayout(column(self._save_banner, page, gap=0))

        self.desk.changed.connect(autosave.save)  # first, so that an entry is saved before shown
        self.desk.changed.connect(self._present_sheet)
        self.desk.changed.connect(self._announce_entry)
        self.desk.moved.connect(self._present_pad)
        self.desk.refused.connect(self._say_what_matters)
        autosave.warning_changed.connect(self._save_banner.say)
        self._entries.correction_wanted.connect(self._correct)
        self._entries.insertion_wanted.connect(self._insert)
        self._entries.removal_wanted.connect(self._remove)
        self._result.picture_wanted.connect(self.save_picture)
        later = Qt.ConnectionType.QueuedConnection  # these take the page away
        self._result.history_wanted.connect(self.history_wanted, later)
        self._result.rematch_wanted.connect(self.rematch_wanted, later)
        self._present_sheet()
        self._present_pad()

    # What the menus do

    @property
    def can_undo(self) -> bool:
        return self.sheet.can_undo

    @property
    def can_redo(self) -> bool:
        return self.sheet.can_redo

    def undo(self) -> None:
        self.desk.undo()

    def redo(self) -> None:
        self.desk.redo()

    def edit_players(self) -> None:
        NamesDialog(self, self.sheet.names, self.desk.rename).open()

    def switch_television(self) -> None:
        self._television.switch()

    def go_to_entries(self) -> None:
        self._entries_tab.click()
        self._entries.choose(len(self.sheet.rows) - 1)
        self._entries.setFocus()

    def save_picture(self) -> None:
        data = QBuffer()
        QImageWriter(data, b"png").write(self._result.picture())
        files.save_picture(
            self.window(), self._settings, self.sheet.rules.id, bytes(data.data().data())
        )

    @property
    def save_path(self) -> Path | None:
        return self.autosave.path

    def finish(self) -> None:
        self._television.close()
        self.autosave.close()

    def take_place_of(self, old: "SheetPage") -> None:
        if old.desk.is_mending:
            mend = self._insert if old.desk.corrected is None else self._correct
            mend(old.desk.index)

    # Laying out

    def _header(self) -> QWidget:
        self._title, self._progress = title("", 22), OneLine("", 13, "dim")
        names = frame("clear", column(self._title, self._progress, gap=0))
        names.setMinimumWidth(theme.grown(150))
        names.setFixedHeight(theme.grown(48))
        kind = "icon" if theme.appearance().text_scale > 1 else ""  # the notice needs the room
        self._undo = button(_("Undo"), self.undo, kind, "undo")
        self._redo = button(_("Redo"), self.redo, "icon", "redo")
        scoreboard = button(_("Scoreboard"), self.switch_television, kind, "tv")
        home = button(_("Home"), self.home_wanted.emit, "icon", "home")
        layout = row(home, names, self.notice, self._undo, self._redo, scoreboard, gap=8)
        layout.setStretchFactor(self.notice, 1)
        return frame("clear", layout)

    def _side_panel(self) -> QWidget:
        views = QStackedWidget()
        tabs = row(gap=4)
        for name, view in ((_("Entries"), self._entries), (_("Chart"), self._chart)):
            views.addWidget(view)
            tab = button(name, partial(views.setCurrentWidget, view), "tab")
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
            tabs.addWidget(tab)
            if view is self._entries:
                self._entries_tab = tab
        self._entries_tab.setChecked(True)
        self._chart.setAccessibleName(_("Scores over time"))
        self._side = frame("panel", column(row(tabs, STRETCH), views, gap=6, margins=(8, 8)))
        return self._side

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(max(314, min(theme.grown(460), round(self.width() * 0.23))))

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._entries.show_foot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.desk.stop_mending()
            self.setFocus()
        else:
            super().keyPressEvent(event)

    # Showing

    def _present_sheet(self) -> None:
        self._title.setText(shorten(self.sheet.title, 24))
        self._progress.setText(self.sheet.rules.progress(self.sheet.position))
        self._undo.setEnabled(self.can_undo)
        self._redo.setEnabled(self.can_redo)
        self._entries.present()
        self._chart.show_series(*boards.score_chart(self.sheet))
        self._television.present()
        self.changed.emit()

    def _announce_entry(self) -> None:
        """What was entered, or the scores after any other change."""
        sheet, before = self.sheet, self._entry_count
        self._entry_count = len(sheet.rows)
        if announcing.is_listening():
            if len(sheet.rows) == before + 1:
                announcing.announce(self, self._entries.in_words(self.desk.index - 1))
            scores = (f"{track.name} {track.points}" for track in sheet.tracks)
            announcing.announce(self, ", ".join(scores))

    def _present_pad(self) -> None:
        shows_result = self.sheet.is_over and not self.desk.is_mending
        shown = self._result if shows_result else self._pad_area
        self.pad.present()
        if shows_result:
            self._result.present()
        self.setFocusProxy(self._result if shows_result else self.pad)
        if self._middle.currentWidget() is not shown:
            self._middle.setCurrentWidget(shown)
            self.setFocus()
        self._say_what_matters()

    def _say_what_matters(self, refusal: str = "") -> None:
        desk, problems = self.desk, self.sheet.problems
        if refusal:
            self._refusal_timer.start()
        if desk.is_mending:
            told = self.sheet.rows[desk.index].told.text
            if desk.corrected is None:
                words = _("What you enter now goes in above “{entry}”.").format(entry=told)
            else:
                words = _("Correcting “{entry}”: enter it as it should be.").format(entry=told)
            self.notice.say(
                refusal or words,
                is_warning=bool(refusal),
                offer=_("Stop correcting"),
                act=desk.stop_mending,
            )
        elif refusal:
            self.notice.say(refusal, is_warning=True)
        elif problems:
            words = ngettext(
                "{count} entry no longer fits, and does not count. Correct or remove it.",
                "{count} entries no longer fit, and do not count. Start with the first.",
                len(problems),
            ).format(count=len(problems))
            self.notice.say(words, is_warning=True, offer=_("Show"), act=self._show_problem)
        else:
            sheet, clashes = self.sheet, len(self.sheet.clashes)
            words = "" if sheet.is_over else sheet.rules.notice(sheet.position)
            offer = ngettext("Show {count} clash", "Show {count} clashes", clashes)
            self.notice.say(
                words, offer=offer.format(count=clashes) if clashes else "", act=self._show_problem
            )

    def _show_problem(self) -> None:
        self.go_to_entries()
        self._entries.choose([*self.sheet.problems, *self.sheet.clashes][0])

    def _correct(self, index: int) -> None:
        self.pad.setFocus()
        self.pad.correct(index)

    def _remove(self, index: int) -> None:
        self.desk.remove(index)
        self.setFocus()  # the pad's Enter must work again

    def _insert(self, index: int) -> None:
        self.pad.setFocus()
        self.pad.insert(index)
