"""Who will play a new game, and who starts."""

from collections.abc import Sequence
from itertools import count, pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from tablekeep.bots.levels import LEVELS
from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.controls import Picker
from tablekeep_ui.kit.seat_editor import SeatEditor, default_name
from tablekeep_ui.kit.widgets import STRETCH, button, column, discard, frame, label, row
from tablekeep_ui.shell.names import KnownPlayers


class _SeatRow(QWidget):
    def __init__(self, editor: SeatEditor, remove: QPushButton) -> None:
        super().__init__()
        self.editor, self.remove = editor, remove
        self.setLayout(row(editor, remove, gap=4))


class SeatList(QWidget):
    edited = Signal()

    def __init__(
        self,
        seats: Sequence[Seat],
        seat_counts: range,
        known: Sequence[str] = (),
        *,
        people_only: bool = False,
    ) -> None:
        super().__init__()
        self._known, self._people_only = known, people_only
        self._offered: KnownPlayers | None = None
        self._seat_counts = seat_counts
        self._rows: list[_SeatRow] = []
        self._starter: _SeatRow | None = None  # None leaves it to chance
        self._list = column(gap=8)
        self._add = button(_("Add a player"), self._add_person, picture="plus")
        self._below = column(row(44, self._add, STRETCH, gap=0))
        self._bot_help = label(size=13, kind="dim", wrap=True)
        self._starter_picker = Picker(_("Start player"))
        self._starter_picker.setFixedWidth((250 + theme.grown(250)) // 2)
        self._starter_picker.activated.connect(self._pick_starter)
        starter = row(label(_("Start player"), 15, bold=True), STRETCH, self._starter_picker)
        self.setLayout(
            column(
                self._list,
                self._below,
                STRETCH,
                self._bot_help,
                frame("rule"),
                starter,
                gap=10,
            )
        )
        for seat in seats:
            self._append(seat)
        if people_only:  # on cardboard the table has drawn lots already
            self._starter = self._rows[0]
            self._refresh()

    def offer(self, players: KnownPlayers) -> None:
        """Let these buttons seat people, and unseat them."""
        self._offered = players
        players.tapped.connect(self._seat_or_unseat)
        self._refresh()

    def offer_below(self, players: KnownPlayers) -> None:
        self._below.addWidget(label(_("Played before"), 13, "dim", bold=True))
        self._below.addWidget(players)
        self.offer(players)

    def seats(self) -> list[Seat]:
        return [each.editor.seat() for each in self._rows]

    def starter(self) -> int | None:
        """The index of the chosen start player, or None for a random one."""
        return None if self._starter is None else self._rows.index(self._starter)

    def take_place_of(self, old: "SeatList") -> None:
        for each in self._rows:
            discard(each)
        self._rows, self._starter = [], None
        for seat in old.seats():
            self._append(seat)
        self.set_starter(old.starter())

    def set_starter(self, index: int | None) -> None:
        self._starter = None if index is None else self._rows[index]
        self._refresh()

    def _add_person(self) -> None:
        self._append(Seat(self._free_name()))
        name = self._rows[-1].editor.name
        name.setFocus()
        name.selectAll()
        QTimer.singleShot(30, self, self._reveal_foot)  # once the new row has its place

    def _reveal_foot(self) -> None:
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None:
            area.ensureWidgetVisible(self._rows[-1] if self._add.isHidden() else self._add, 0, 8)

    def _seat_or_unseat(self, name: str) -> None:
        """A newcomer takes a nameless person's seat, or else a new one, or else a bot's."""
        seats = dict(zip(self._rows, self.seats(), strict=True))
        theirs = [each for each, seat in seats.items() if seat.name.casefold() == name.casefold()]
        nameless = set(map(default_name, range(2 * self._seat_counts[-1])))
        free = [each for each, seat in seats.items() if seat.name in nameless and not seat.bot]
        bots = [each for each, seat in seats.items() if seat.bot]
        if theirs and len(seats) > self._seat_counts[0]:
            self._remove(theirs[0])
        elif theirs:
            theirs[0].editor.give_to(self._free_name())
        elif not free and len(seats) < self._seat_counts[-1]:
            self._append(Seat(name))
        elif free or bots:
            [*free, *bots][0].editor.give_to(name)
        self._refresh()

    def _free_name(self) -> str:
        taken = {seat.name for seat in self.seats()}
        free = (
            index
            for index in count(len(self._rows))
            if not taken & {default_name(index), default_name(index, bot=True)}
        )
        return default_name(next(free))

    def _append(self, seat: Seat) -> None:
        editor = SeatEditor(seat, self._free_name(), self._known, people_only=self._people_only)
        editor.name.textChanged.connect(self._refresh)
        editor.sitter.activated.connect(self._refresh)
        remove = button(_("Remove this player"), lambda: self._remove(added), "icon", "close")
        added = _SeatRow(editor, remove)
        self._rows.append(added)
        self._list.addWidget(added)
        # A new widget would come last in the window's tab order.
        stops = [w for each in self._rows for w in (each.editor.name, each.editor.sitter)]
        removers = [each.remove for each in self._rows]  # last, so that Tab runs down the names
        for first, second in pairwise([*stops, self._add, *removers, self._starter_picker]):
            self.setTabOrder(first, second)
        self._refresh()

    def _remove(self, gone: _SeatRow) -> None:
        self._rows.remove(gone)
        if self._starter is gone:
            self._starter = self._rows[0] if self._people_only else None
        discard(gone)
        self._refresh()

    def _pick_starter(self, entry: int) -> None:
        self._starter = self._rows[entry - 1] if entry else None

    def _refresh(self) -> None:
        seats = self.seats()
        for each in self._rows:
            each.remove.setEnabled(len(seats) > self._seat_counts[0])
        self._add.setVisible(len(seats) < self._seat_counts[-1])
        seated = [level for key, level in LEVELS.items() if any(s.bot == key for s in seats)]
        explained = _("{level} bot: {help}")
        self._bot_help.setVisible(bool(seated))
        self._bot_help.setText(
            "\n".join(explained.format(level=_(each.label), help=_(each.help)) for each in seated)
        )
        starter = self.starter()
        self._starter_picker.clear()
        self._starter_picker.addItems([_("Chosen at random"), *(seat.name for seat in seats)])
        self._starter_picker.setCurrentIndex(0 if starter is None else starter + 1)
        if self._offered is not None:
            self._offered.show_seated([seat.name for seat in seats])
        self.edited.emit()
