"""The editor's seats and score lines. Totals follow the lines, and winners the totals."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep.history.editing import add_up, leaders
from tablekeep.history.plays import Play, PlayLine, PlaySeat
from tablekeep.history.roster import fold
from tablekeep_ui.kit.widgets import STRETCH, OneLine, button, column, discard, row, title
from tablekeep_ui.shell.history.fields import Field, Refusal, ScoreField, typed_score
from tablekeep_ui.shell.history.seat_rows import SeatRow, seat_headings
from tablekeep_ui.shell.names import KnownPlayers

_COLUMNS = 6  # more seats than this continue in a second table


class _Line:
    def __init__(self, text: str) -> None:
        self.label = Field(_("Score line"), text)
        self.label.setPlaceholderText(_("What was scored"))
        self.remove = button(_("Remove this score line"), kind="icon", picture="close")
        self.cells: dict[SeatRow, ScoreField] = {}


class ResultEditor(QWidget):
    rearranged = Signal()  # `controls` has changed

    def __init__(self, play: Play, known_names: Sequence[str], regulars: Sequence[str]) -> None:
        """Each of the `regulars` can be seated with one tap."""
        super().__init__()
        self._play, self._known_names = play, known_names
        self._lowest_wins = play.game.lowest_wins
        self._rows: list[SeatRow] = []
        self._lines: list[_Line] = []
        self._captions: list[QWidget] = []
        self._cells: list[QWidget] = []  # the score lines' controls, in the order of reading
        self._seat_column = column(gap=6)
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._add_seat = button(_("Add a player"), self._on_add_seat, picture="plus")
        self._add_line = button(_("Add a score line"), self._on_add_line, picture="plus")
        self._regulars = KnownPlayers(regulars)
        self._regulars.setContentsMargins(0, 0, 0, 6 if regulars else 0)
        self._regulars.tapped.connect(self._seat_regular)
        self.setLayout(
            column(
                *(title(_("Players"), 20), self._regulars, seat_headings(), self._seat_column),
                *(row(self._add_seat, STRETCH), 10),
                *(title(_("Score lines"), 20), self._grid),
                *(row(self._add_line, STRETCH), STRETCH),
                gap=6,
            )
        )
        for seat in play.seats or (PlaySeat(""), PlaySeat("")):
            self._new_row(seat)
        for line in play.lines:
            self._new_line(line.label, line.points)
        self._sums = {each: self._sum(each) for each in self._rows}
        # Winners that are not simply the best scores were decided by people, and so they stay.
        self._follows_scores = not play.cooperative and self._winners() == self._leaders()
        self._lay_out_lines()

    @property
    def controls(self) -> list[QWidget]:
        seats = [control for each in self._rows for control in each.controls]
        return [*self._regulars.chips, *seats, self._add_seat, *self._cells, self._add_line]

    def set_rule(self, lowest_wins: bool, cooperative: bool) -> None:
        self._lowest_wins = lowest_wins
        self._follows_scores &= not cooperative
        self._mark_winners()

    def result(self) -> tuple[tuple[PlaySeat, ...], tuple[PlayLine, ...]]:
        """Without the rows that were left blank. Raises `Refusal`."""
        rows = [
            each
            for each in self._rows
            if not each.is_blank or any(line.cells[each].text().strip() for line in self._lines)
        ]
        seats = [each.seat() for each in rows]
        self._refuse_twins(rows, seats)
        if _outcome(seats) != _outcome(self._play.seats):
            seats = [replace(seat, rank=None) for seat in seats]  # they ranked another result
        lines = []
        for line in self._lines:
            points = tuple(line.cells[each].value() for each in rows)
            if line.label.words or any(each is not None for each in points):
                lines.append(PlayLine(line.label.words, points))
        return tuple(seats), tuple(lines)

    def _refuse_twins(self, rows: list[SeatRow], seats: list[PlaySeat]) -> None:
        """An imported play may seat one person twice, so only a typed name is refused."""
        names = [None if seat.anonymous or seat.bot else fold(seat.name) for seat in seats]
        for each, name in reversed(list(zip(rows, names, strict=True))):
            if name and names.count(name) > 1 and not each.name.is_untouched:
                words = _("Two players are called “{name}”.")
                raise Refusal(each.name, words.format(name=each.name.words[:40]))

    # Seats

    def _new_row(self, seat: PlaySeat) -> SeatRow:
        made = SeatRow(seat, self._known_names)
        made.remove_wanted.connect(self._remove_row)
        made.name.textChanged.connect(self._show_seated)
        made.score.textChanged.connect(self._mark_winners)
        made.winner.clicked.connect(self._leave_winners_alone)
        self._rows.append(made)
        self._seat_column.addWidget(made)
        for line in self._lines:
            self._new_cell(line, made, None)
        return made

    def _on_add_seat(self) -> None:
        made = self._new_row(PlaySeat(""))
        self._lay_out_lines()
        made.show()
        made.name.setFocus()

    def _seat_regular(self, name: str) -> None:
        """In the first blank row, and ready for their score."""
        theirs = [each for each in self._rows if fold(each.name.text()) == fold(name)]
        free = [each for each in self._rows if each.is_blank]
        if not (theirs or free):
            self._on_add_seat()
        seat = (theirs or free or self._rows[-1:])[0]
        seat.name.setText(name)
        seat.score.setFocus()
        self._show_seated()

    def _show_seated(self) -> None:
        self._regulars.show_seated([each.name.words for each in self._rows])

    def _remove_row(self, gone: SeatRow) -> None:
        self._add_seat.setFocus()
        self._rows.remove(gone)
        for widget in (gone, *(line.cells.pop(gone) for line in self._lines)):
            discard(widget)
        self._lay_out_lines()
        self._mark_winners()
        self._show_seated()

    def _winners(self) -> list[bool]:
        return [each.winner.isChecked() for each in self._rows]

    def _leaders(self) -> list[bool]:
        return leaders([each.score.so_far() for each in self._rows], self._lowest_wins)

    def _mark_winners(self) -> None:
        if self._follows_scores:
            for each, leads in zip(self._rows, self._leaders(), strict=True):
                each.winner.setChecked(leads)

    def _leave_winners_alone(self) -> None:
        self._follows_scores = False

    # Score lines

    def _new_line(self, text: str, points: Sequence[float | None]) -> _Line:
        line = _Line(text)
        line.remove.clicked.connect(partial(self._remove_line, line))
        for number, each in enumerate(self._rows):
            self._new_cell(line, each, points[number] if number < len(points) else None)
        self._lines.append(line)
        return line

    def _new_cell(self, line: _Line, seat: SeatRow, points: float | None) -> None:
        line.cells[seat] = ScoreField(_("Points"), points)
        line.cells[seat].textChanged.connect(self._total_up)

    def _on_add_line(self) -> None:
        line = self._new_line("", ())
        self._lay_out_lines()
        line.label.show()
        line.label.setFocus()

    def _remove_line(self, gone: _Line) -> None:
        self._add_line.setFocus()
        self._lines.remove(gone)
        for widget in (gone.label, gone.remove, *gone.cells.values()):
            discard(widget)
        self._lay_out_lines()
        if self._lines:  # without any, the totals are all that is left of the result
            self._total_up()

    def _sum(self, seat: SeatRow) -> float | None:
        return add_up([line.cells[seat].so_far() for line in self._lines])

    def _total_up(self) -> None:
        """A score that was blank or the sum of its lines stays their sum."""
        for each in self._rows:
            before, self._sums[each] = self._sums.get(each), self._sum(each)
            if before != self._sums[each] and each.score.text() in ("", typed_score(before)):
                each.score.setText(typed_score(self._sums[each]))

    def _lay_out_lines(self) -> None:
        while self._grid.count():
            self._grid.takeAt(0)
        for caption in self._captions:
            discard(caption)
        self._captions, self._cells = [], []
        width = min(len(self._rows), _COLUMNS)
        for place in range(_COLUMNS + 2):
            self._grid.setColumnStretch(place, 0 if place > width else 2 if place else 5)
        for first in range(0, len(self._rows) or 1, _COLUMNS) if self._lines else ():
            top = first // _COLUMNS * (len(self._lines) + 1)
            self._lay_out_table(self._rows[first : first + _COLUMNS], top, width)
        self.rearranged.emit()

    def _lay_out_table(self, seats: list[SeatRow], top: int, width: int) -> None:
        for place, seat in enumerate(seats, start=1):
            self._caption(seat.name, top, place).setAlignment(Qt.AlignmentFlag.AlignCenter)
        for number, line in enumerate(self._lines, start=top + 1):
            controls: dict[int, QWidget] = dict(enumerate((line.cells[s] for s in seats), start=1))
            if top:
                self._caption(line.label, number, 0)
            else:
                controls = {0: line.label, **controls, width + 1: line.remove}
            for place, control in controls.items():
                self._grid.addWidget(control, number, place)
            self._cells += controls.values()

    def _caption(self, field: Field, number: int, place: int) -> OneLine:
        caption = OneLine(field.text(), 13, "dim")
        field.textChanged.connect(caption.setText)
        self._grid.addWidget(caption, number, place)
        self._captions.append(caption)
        return caption


def _outcome(seats: Sequence[PlaySeat]) -> list[tuple[float | None, bool]]:
    return [(seat.score, seat.winner) for seat in seats]
