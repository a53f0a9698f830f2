"""The plays: their filters, their list, and the chosen one beside it."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeep.core.i18n import _
from tablekeep.history.plays import Play
from tablekeep.history.store import EVERYTHING, Filter
from tablekeep_ui import theme
from tablekeep_ui.kit.invitation import Invitation
from tablekeep_ui.kit.widgets import button, column, frame, label, row
from tablekeep_ui.shell.history.details import PlayDetails
from tablekeep_ui.shell.history.filters import FilterBar
from tablekeep_ui.shell.history.keeper import Keeper
from tablekeep_ui.shell.history.play_list import ROW_HEIGHT, PlayModel
from tablekeep_ui.shell.history.rows import RowList
from tablekeep_ui.shell.history.words import count_plays


class PlaysTab(QWidget):
    import_wanted = Signal()
    review_wanted = Signal(object)  # the path of a save

    def __init__(self, keeper: Keeper, records: Mapping[str, Path] | None = None) -> None:
        """`records` has the saves of the plays that can be opened again, by the plays' ids."""
        super().__init__()
        self._keeper, self._records = keeper, records or {}
        self._total = 0
        self._has_offered = False  # counting everyone's plays is slow, so it waits to be needed
        self._filters = FilterBar()
        self._filters.changed.connect(self._on_filtered)
        self._filters.choices_wanted.connect(self._offer_filters_once)
        self._count = label(kind="dim")
        self._count.setMinimumWidth(round(130 / theme.appearance().text_scale))
        self._count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        tools = row(self._filters, self._count, button(_("Add a play"), self._add, picture="plus"))
        tools.setStretch(0, 1)
        self._tools = frame("clear", tools)

        self._model = PlayModel(keeper.history)
        self._model.failed.connect(keeper.failed, Qt.ConnectionType.QueuedConnection)
        self._list = RowList(
            _("Plays"), self._model, self._model.paint_row, ROW_HEIGHT, self._filters.search
        )
        self._details = PlayDetails()
        self._list.chosen.connect(self._show_chosen)
        for signal in (self._list.open_wanted, self._details.edit_wanted):
            signal.connect(self._edit)
        for signal in (self._list.delete_wanted, self._details.delete_wanted):
            signal.connect(self._delete)
        self._details.code_wanted.connect(self._show_code)
        self._details.review_wanted.connect(self._review)
        both = row(self._list, self._details, gap=8)
        both.setStretch(0, 11)
        both.setStretch(1, 9)
        self._plays = frame("clear", both)
        self._no_match = Invitation(
            "ui/search",
            _("No play matches"),
            _("Try fewer words, or another game or player."),
            button(_("Show all plays"), partial(self.show_only, EVERYTHING), "primary"),
        )
        self._no_plays = Invitation(
            "app/podium",
            _("Your game nights will be here"),
            _(
                "Every game that you finish in Tablekeep, on the screen or on a score sheet, is "
                "kept with its players and scores. Bring earlier plays from BG Stats or "
                "BoardGameGeek, or add one yourself."
            ),
            button(_("Import plays…"), self.import_wanted.emit, "primary"),
            button(_("Add a play"), self._add, picture="plus"),
        )
        self._body = QStackedWidget()
        for part in (self._plays, self._no_match, self._no_plays):
            self._body.addWidget(part)
        self.setLayout(column(self._tools, self._body, gap=12))
        self.setFocusProxy(self._list)

    @property
    def only(self) -> Filter:
        return self._model.only

    @property
    def shown(self) -> int:
        return self._model.rowCount()

    def find_text(self) -> None:
        self._filters.search.setFocus()
        self._filters.search.selectAll()

    def refresh(self) -> None:
        """Read everything again, and stay at the same play, or else at the same row."""
        chosen, place = self._details.play, self._list.row
        if self._has_offered:
            self._offer_filters()
        with self._keeper.attempt():
            self._load()
            found = self._keeper.history.position(chosen.id, self.only) if chosen else None
            self._choose(place if found is None else found)

    def show_only(self, only: Filter) -> None:
        if only.player is not None:
            self._offer_filters()
        self._filters.set_only(only)
        self._on_filtered()
        self._list.setFocus()

    def take_place_of(self, old: "PlaysTab") -> None:
        if old.only != EVERYTHING:
            self._offer_filters()
            self.show_only(old.only)
        self._choose(old._list.row)

    def show_newest(self) -> None:
        self._choose(0)

    def show_play(self, play_id: str) -> None:
        """Choose a play, dropping the filters if they hide it."""
        with self._keeper.attempt():
            for only in (self.only, EVERYTHING):
                if (found := self._keeper.history.position(play_id, only)) is not None:
                    if only != self.only:
                        self.show_only(only)
                    self._choose(found)
                    return

    def _offer_filters_once(self) -> None:
        if not self._has_offered:
            self._offer_filters()

    def _offer_filters(self) -> None:
        self._has_offered = True
        with self._keeper.attempt():
            self._filters.offer(self._keeper.history)

    def _on_filtered(self) -> None:
        with self._keeper.attempt():
            self._load()
            self._choose(0)

    def _load(self) -> None:
        only, scrolled = self._filters.only, self._list.verticalScrollBar().value()
        self._total = self._keeper.history.count()
        self._model.load(only)
        self._list.verticalScrollBar().setValue(scrolled)
        some = _("{shown:,} of {plays}").format(shown=self.shown, plays=count_plays(self._total))
        self._count.setText(count_plays(self._total) if only == EVERYTHING else some)
        self._tools.setVisible(self._total > 0)
        empty = self._no_match if self._total else self._no_plays
        self._body.setCurrentWidget(self._plays if self.shown else empty)

    def _choose(self, place: int) -> None:
        self._list.choose(place)
        self._show_chosen()  # in an empty list, nothing has been chosen

    def _show_chosen(self) -> None:
        play = self._model.play(self._list.row)
        self._details.show_play(play, self._records.get(play.id) if play else None)

    def _review(self) -> None:
        if self._details.play is not None:
            self.review_wanted.emit(self._records[self._details.play.id])

    def _add(self) -> None:
        from tablekeep_ui.shell.history.editor import blank_play

        self._open_editor(blank_play(), self._keeper.add)

    def _edit(self) -> None:
        with self._keeper.attempt():
            # Read again, so as not to write over what another window has changed.
            if play := self._details.play:
                self._open_editor(self._keeper.history.get(play.id) or play, self._keeper.update)

    def _open_editor(self, play: Play, save: Callable[[Play], None]) -> None:
        from tablekeep_ui.shell.history.editor import PlayEditor

        with self._keeper.attempt():
            PlayEditor(self, self._keeper.history, play, save).open()

    def _delete(self) -> None:
        if self._details.play is not None:
            self._keeper.delete(self._details.play)

    def _show_code(self) -> None:
        from tablekeep_ui.shell.history.qr import QrDialog

        if self._details.play is not None:
            with self._keeper.attempt(_("This play has no QR code")):
                QrDialog(self, self._details.play).open()
