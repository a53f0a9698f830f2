"""The history's screen: its header, its three tabs, and what it has to report."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QPushButton, QStackedWidget, QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import N_, _
from tablekeep.history.database import DamagedHistoryError, damage_report
from tablekeep.history.store import EVERYTHING, Filter, History
from tablekeep_ui import theme
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Banner
from tablekeep_ui.kit.controls import drop_down
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import (
    STRETCH,
    OneLine,
    button,
    centred,
    column,
    flow,
    frame,
    row,
    title,
)
from tablekeep_ui.shell.history.keeper import Keeper
from tablekeep_ui.shell.history.plays_tab import PlaysTab
from tablekeep_ui.shell.history.words import count_plays

if TYPE_CHECKING:
    from tablekeep_ui.shell.history.backups import Backups
    from tablekeep_ui.shell.history.players_tab import PlayersTab
    from tablekeep_ui.shell.history.statistics import StatisticsTab
    from tablekeep_ui.shell.history.transfers import Transfers

    _Tab = PlaysTab | StatisticsTab | PlayersTab

_TABS = (N_("Plays"), N_("Statistics"), N_("Players"))
_PLAYS, _STATISTICS, _PLAYERS = range(3)
_WATCH_MS = 500


def _tool(name: str, action: Callable[[], object], picture: str) -> QPushButton:
    """Beside larger text, the pictures would push the header onto a second row."""
    return button(name, action, picture=picture if theme.appearance().text_scale == 1 else "")


class HistoryPage(QWidget):
    home_wanted = Signal()
    review_wanted = Signal(object)  # the path of a save
    changed = Signal()  # `can_undo` may have

    def __init__(
        self, history: History, settings: Settings, records: Mapping[str, Path] | None = None
    ) -> None:
        super().__init__()
        self._history, self._settings = history, settings
        self._keeper = Keeper(self, history)
        self._keeper.changed.connect(self._on_changed)
        self._keeper.failed.connect(self._on_failed)
        self._endings: list[Callable[[], object]] = []  # of whatever works in the background
        self._reported: Path | None = None  # the damaged file that the banner last named

        restore = button(_("Restore a backup…"), lambda: self._backups.pick_and_restore())
        self._damage = Banner(button(_("Dismiss"), self._dismiss_damage), restore)
        self._trouble = Banner(button(_("Try again"), self._refresh))
        header = self._header()
        self._stack = QStackedWidget()
        self._plays = PlaysTab(self._keeper, records)
        self._plays.review_wanted.connect(self.review_wanted)
        self._plays.import_wanted.connect(lambda: self._transfers.pick_and_import())
        self._stack.addWidget(self._plays)
        self._tabs: dict[int, _Tab] = {_PLAYS: self._plays}
        self._stale: set[int] = set()
        self._last_step = OneLine("", 15)
        undo = button(_("Undo"), self.undo, picture="undo")
        dismiss = button(_("Dismiss"), lambda: self._undo_bar.hide(), "icon", "close")
        bar = row(self._last_step, undo, dismiss, gap=6, margins=(14, 5))
        bar.setStretch(0, 1)
        self._undo_bar = frame("lit", bar)
        self._content = frame("clear", column(header, self._stack, self._undo_bar, gap=12))
        body = centred(self._content, 1640, (36, 12))
        self.setLayout(column(self._damage, self._trouble, body, gap=0))
        self._undo_bar.hide()
        self.setFocusProxy(self._plays)

        for number in range(len(_TABS)):
            QShortcut(QKeySequence(f"Ctrl+{number + 1}"), self, partial(self._show_tab, number))
        QShortcut(QKeySequence.StandardKey.Find, self, self._find_text)
        # Any call to the store can find damage, whichever tab or dialog makes it.
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._look_for_damage)
        self._watch.start()
        self._refresh()

    @property
    def can_undo(self) -> bool:
        return bool(self._keeper.last_step)

    def undo(self) -> None:
        if self._content.isEnabled():
            self._keeper.undo()

    def show_play(self, play_id: str) -> None:
        self._show_tab(_PLAYS)
        self._plays.show_play(play_id)

    def take_place_of(self, old: HistoryPage) -> None:
        """The same tab, filters and play, and the same step to undo."""
        self._keeper.take_place_of(old._keeper)
        self._plays.take_place_of(old._plays)
        number = old._tab_buttons.checkedId()
        self._show_tab(number)
        self._refresh()
        if number != _PLAYS and number in self._tabs and number in old._tabs:
            self._tabs[number].take_place_of(old._tabs[number])  # type: ignore[arg-type]

    def import_files(self, paths: Sequence[Path]) -> None:
        self._transfers.import_files(paths)

    def finish(self) -> None:
        """Stop all background work. Call this before the history is closed."""
        self._watch.stop()
        for ending in self._endings:
            ending()

    # The header

    def _header(self) -> QWidget:
        home = button(_("Home"), self.home_wanted.emit, picture="previous")
        self._tab_buttons = QButtonGroup(self)
        tabs = [button(_(name), kind="tab") for name in _TABS]
        for number, tab in enumerate(tabs):
            tab.setCheckable(True)
            self._tab_buttons.addButton(tab, number)
        tabs[_PLAYS].setChecked(True)
        self._tab_buttons.idClicked.connect(self._on_tab_clicked)
        self._export = _tool(_("Export"), self._offer_exports, "export")
        self._backup = _tool(_("Backup"), self._offer_backups, "archive")
        take = _tool(_("Import…"), lambda: self._transfers.pick_and_import(), "import")
        heading = frame("clear", row(10, title(_("History"), 30), 18, *tabs, gap=4))
        return frame("clear", flow(home, heading, STRETCH, take, self._export, self._backup, gap=8))

    def _offer_exports(self) -> None:
        only = self._plays.only if self._stack.currentWidget() is self._plays else EVERYTHING
        if only == EVERYTHING:
            csv, bgstats = _("All plays as CSV…"), _("All plays for BG Stats…")
        else:
            plays = count_plays(self._plays.shown)
            csv = _("The {plays} shown as CSV…").format(plays=plays)
            bgstats = _("The {plays} shown for BG Stats…").format(plays=plays)
        transfers = self._transfers
        entries = {
            csv: lambda: transfers.export_csv(only),
            bgstats: lambda: transfers.export_bgstats(only),
        }
        drop_down(self._export, entries)

    def _offer_backups(self) -> None:
        entries = {
            _("Back up everything…"): self._backups.pick_and_back_up,
            _("Restore a backup…"): self._backups.pick_and_restore,
        }
        drop_down(self._backup, entries)

    @cached_property
    def _transfers(self) -> Transfers:
        from tablekeep_ui.shell.history.transfers import Transfers

        transfers = Transfers(self, self._history, self._settings)
        transfers.changed.connect(self._refresh)
        transfers.changed.connect(self._plays.show_newest)
        self._endings.append(transfers.finish)
        return transfers

    @cached_property
    def _backups(self) -> Backups:
        from tablekeep_ui.shell.history.backups import Backups

        backups = Backups(self, self._history.folder, self._settings)
        backups.failed.connect(self._on_failed)
        backups.restoring.connect(self._content.setDisabled)
        backups.restored.connect(self._on_restored)
        self._endings.append(backups.finish)
        return backups

    # Tabs

    def _show_tab(self, number: int) -> None:
        self._tab_buttons.button(number).setChecked(True)
        self._on_tab_clicked(number)
        self._tabs.get(number, self).setFocus()

    def _on_tab_clicked(self, number: int) -> None:
        with self._keeper.attempt():
            if number not in self._tabs:
                self._tabs[number] = self._make_tab(number)
                self._stack.addWidget(self._tabs[number])
                self._stale.add(number)
            if self._stack.currentWidget() is not self._tabs[number]:
                focused = self.focusWidget()
                self._stack.setCurrentWidget(self._tabs[number])
                if focused is not None and self._stack.isAncestorOf(focused):
                    self._tabs[number].setFocus()  # or Qt would ring its first button
            if number != _PLAYS:
                self._undo_bar.hide()  # beside a merge, it would seem to undo that
            if number in self._stale:
                self._stale.remove(number)
                self._tabs[number].refresh()

    def _make_tab(self, number: int) -> _Tab:
        if number == _PLAYERS:
            from tablekeep_ui.shell.history.players_tab import PlayersTab

            players = PlayersTab(self._keeper)
            players.plays_wanted.connect(self._show_plays_of)
            return players
        from tablekeep_ui.shell.history.statistics import StatisticsTab

        statistics = StatisticsTab(self._history)
        self._endings.append(statistics.finish)
        return statistics

    def _show_plays_of(self, player: int) -> None:
        self._show_tab(_PLAYS)
        self._plays.show_only(Filter(player=player))

    def _find_text(self) -> None:
        if find := getattr(self._stack.currentWidget(), "find_text", None):  # statistics have none
            find()

    # Changes and failures

    def _refresh(self) -> None:
        """Read the tab that is showing again now, and the others when they are shown."""
        self._trouble.say("")
        with self._keeper.attempt():
            self._keeper.has_news()
        self._stale.update(self._tabs)
        self._on_tab_clicked(self._tab_buttons.checkedId())
        self._look_for_damage()
        self._last_step.setText(self._keeper.last_step)
        if not self.can_undo:
            self._undo_bar.hide()
        self.changed.emit()

    def _on_changed(self, play_id: str) -> None:
        self._refresh()
        if play_id:
            self.show_play(play_id)
        if self._stack.currentWidget() is self._plays:
            self._undo_bar.setVisible(self.can_undo)

    def _on_restored(self) -> None:
        self._dismiss_damage()
        self._plays.show_only(EVERYTHING)  # the filters' keys were the old history's
        self._refresh()

    def _on_failed(self, heading: str, error: TablekeepError) -> None:
        if heading:
            dialogs.tell_error(self, heading, error)
        if isinstance(error, DamagedHistoryError):
            self._report_damage(error.cause)
        elif not heading:  # reading fails again with every row, and a banner cannot pile up
            self._trouble.say(_("The history cannot be read. {cause}").format(cause=error.cause))
        self.changed.emit()

    def _look_for_damage(self) -> None:
        if (path := self._history.set_aside) and path != self._reported:
            self._report_damage(damage_report(path))

    def _report_damage(self, words: str) -> None:
        self._reported = self._history.set_aside
        self._damage.say(words)
        QTimer.singleShot(0, self, self._refresh)  # after the call that found it

    def _dismiss_damage(self) -> None:
        self._history.database.set_aside = None  # or the next visit would report it again
        self._damage.say("")

    def event(self, event: QEvent) -> bool:
        # Only a window hears of `ActivationChange`, and this is a page in one.
        if event.type() == QEvent.Type.WindowActivate and self._watch.isActive():
            with self._keeper.attempt():  # another copy may have played meanwhile
                if self._keeper.has_news():
                    self._refresh()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.home_wanted.emit()
        else:
            super().keyPressEvent(event)
