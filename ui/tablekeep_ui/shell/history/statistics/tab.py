"""The Statistics tab: its pages, and the filters above them."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QButtonGroup, QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import N_, _
from tablekeep.history import statistics
from tablekeep.history.roster import fold
from tablekeep.history.store import Filter, History
from tablekeep.history.wording import game_name
from tablekeep_ui import theme
from tablekeep_ui.kit.controls import Picker, Switch
from tablekeep_ui.kit.widgets import (
    STRETCH,
    button,
    column,
    discard,
    flow,
    frame,
    label,
    row,
    shorten,
)
from tablekeep_ui.shell.history.statistics import reports
from tablekeep_ui.shell.history.statistics.notice import Notice
from tablekeep_ui.shell.history.statistics.page import ReportPage
from tablekeep_ui.shell.history.statistics.rating_work import RatingWork
from tablekeep_ui.shell.history.statistics.report import Report


class Topic(IntEnum):
    PLAYERS = 0
    GAMES = 1
    FACTIONS = 2
    HEAD_TO_HEAD = 3
    RATINGS = 4


_TITLES = (N_("Players"), N_("Games"), N_("Factions"), N_("Head to head"), N_("Ratings"))
_OF_ONE_PLAYER = (Topic.GAMES, Topic.FACTIONS, Topic.HEAD_TO_HEAD)
_LONGEST_ENTRY = 40  # letters, in a picker


class StatisticsTab(QWidget):
    """Blank until its first `refresh`. Only the page that is showing is worked out."""

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._is_stale = True  # the list of games is
        self._player: int | None = None  # whom the user chose, on whichever page
        self._regulars: dict[Filter, list[statistics.Player]] = {}  # three pages ask for the same
        self._orders: dict[Topic, tuple[str, bool]] = {}
        self._shown = Topic.PLAYERS
        self.page: QWidget = QWidget()

        self.topics = QButtonGroup(self)
        for topic, text in zip(Topic, _TITLES, strict=True):
            tab = button(_(text), kind="topic")
            tab.setCheckable(True)
            tab.setChecked(topic is Topic.PLAYERS)
            self.topics.addButton(tab, topic)
        self.players, self.games = Picker(_("Player")), Picker(_("Game"))
        for picker in (self.players, self.games):
            picker.setMinimumWidth(140)
            picker.setMaximumWidth(theme.grown(240))
            picker.setSizeAdjustPolicy(
                Picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            picker.setMinimumContentsLength(22)
        self.bots = Switch(_("Games with bots"))
        self.bots.setChecked(True)
        filters = row(self.players, self.games, 2, self.bots, label(_("Games with bots")), gap=8)
        bar = flow(*self.topics.buttons(), STRETCH, frame("clear", filters), gap=2)
        self._layout = column(bar, gap=12)
        self._layout.addWidget(self.page, 1)
        self.setLayout(self._layout)

        self.rating_work = RatingWork(history, self)
        self.rating_work.progressed.connect(self._show_progress)
        self.rating_work.finished.connect(self._ratings_finished)
        self.rating_work.failed.connect(self._show_failure)
        self.topics.idClicked.connect(self._show)
        self.players.currentIndexChanged.connect(self._choose_player)
        self.games.currentIndexChanged.connect(self._show)
        self.bots.toggled.connect(self._show)

    @property
    def topic(self) -> Topic:
        return Topic(self.topics.checkedId())

    def refresh(self) -> None:
        """Read the history again."""
        self._is_stale = True
        self._show()

    def take_place_of(self, old: "StatisticsTab") -> None:
        self._player = old._player
        self.topics.button(old.topic).setChecked(True)
        with QSignalBlocker(self.games), QSignalBlocker(self.bots):
            self.games.pick(old.games.currentData())
            self.bots.setChecked(old.bots.isChecked())
        self._show()

    def finish(self) -> None:
        """Stop background work. Call it before the history is closed."""
        self.rating_work.stop()

    def _choose_player(self) -> None:
        self._player = self.players.currentData()
        self._show()

    def _show(self) -> None:
        try:
            if self._is_stale:
                games = [(entry.key, game_name(entry.game)) for entry in self._history.games()]
                _fill(self.games, [(None, _("All games")), *games], self.games.currentData())
                self._regulars.clear()
                self._is_stale = False
            self._put(self._make_page())
        except TablekeepError as error:
            self._show_failure(str(error))

    def _make_page(self) -> QWidget:
        topic, history = self.topic, self._history
        game = None if topic is Topic.GAMES else self.games.currentData()
        only = Filter(game, bots=self.bots.isChecked())
        self.games.setVisible(topic is not Topic.GAMES)
        self.players.setVisible(topic in _OF_ONE_PLAYER)
        if topic in _OF_ONE_PLAYER:
            only = Filter(game, self._offer_players(only), only.bots)
        if not statistics.any_plays(history, only):
            self.rating_work.stop()
            return self._no_plays(only)
        if topic is not Topic.RATINGS:
            make = (reports.players, reports.games, reports.factions, reports.head_to_head)[topic]
            return self._page_for(make(history, only))
        self.rating_work.start(only)
        if not self.rating_work.is_running:
            return self._page_for(reports.ratings(self.rating_work.ladder.rows()))
        text = _("Each rating depends on every play before it. You can carry on meanwhile.")
        waiting = Notice(_("Working out the ratings"), text)
        waiting.show_progress(*self.rating_work.progress)
        return waiting

    def _offer_players(self, only: Filter) -> int | None:
        """List who has played, and give the one whose figures are to be shown."""
        if only not in self._regulars:
            self._regulars[only] = statistics.regulars(self._history, only)
        regulars = self._regulars[only]
        entries: list[tuple[int | None, str]] = [(player.key, player.name) for player in regulars]
        entries.sort(key=lambda entry: fold(entry[1]))
        chosen = self._player if any(p.key == self._player for p in regulars) else None
        if self.topic is Topic.HEAD_TO_HEAD and regulars:
            chosen = chosen or regulars[0].key
        else:
            entries.insert(0, (None, _("Everyone")))
        _fill(self.players, entries, chosen)
        return chosen

    def _no_plays(self, only: Filter) -> Notice:
        if not only.bots and statistics.any_plays(self._history, Filter(only.game)):
            text = _("All of these plays had a bot. Switch on “Games with bots” to count them.")
        elif self._history.count(Filter(only.game)):
            text = _("All of these plays are marked to be left out of the statistics.")
        else:
            text = _("Finish a game, keep score for one or import your plays, and see who wins.")
        return Notice(_("No plays to count yet"), text)

    def _page_for(self, report: Report[Any]) -> QWidget:
        if not report.rows:
            return Notice(_("Nothing to show here yet"), report.nothing)
        return ReportPage(report, self.rating_work.ladder if self.topic is Topic.RATINGS else None)

    def _put(self, page: QWidget) -> None:
        """Replace the page, keeping each topic sorted as it was left."""
        if isinstance(self.page, ReportPage):
            model = self.page.table.rows
            self._orders[self._shown] = model.report.columns[model.sorted_by].title, model.rising
        if isinstance(page, ReportPage):
            title, rising = self._orders.get(self.topic, ("", False))
            titles = [column.title for column in page.report.columns]
            if title in titles:
                page.table.sort_by(titles.index(title), rising)
        self._layout.replaceWidget(self.page, page)
        discard(self.page)
        self.page, self._shown = page, self.topic
        page.show()
        if isinstance(page, ReportPage):
            self.setTabOrder(self.bots, page.table)

    def _show_progress(self) -> None:
        if self.topic is Topic.RATINGS and isinstance(self.page, Notice):
            self.page.show_progress(*self.rating_work.progress)

    def _ratings_finished(self) -> None:
        if self.topic is Topic.RATINGS:
            self._show()

    def _show_failure(self, cause: str) -> None:
        self._is_stale = True
        self._put(Notice(_("The statistics cannot be shown"), cause, "ui/warning"))


def _fill(picker: Picker, entries: Iterable[tuple[int | None, str]], chosen: int | None) -> None:
    with QSignalBlocker(picker):
        picker.clear()
        for key, name in entries:
            picker.addItem(shorten(name, _LONGEST_ENTRY), key)
        picker.pick(chosen)
