"""The panel that asks for the hard bot's opinion of a player, and shows it."""

from functools import partial

from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QWidget

from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch
from tablekeep.review.turns import MARKS, Mark
from tablekeep_ui import theme
from tablekeep_ui.announcing import announce
from tablekeep_ui.kit.controls import Picker
from tablekeep_ui.kit.widgets import LONGEST_NAME, button, column, frame, label, row, shorten
from tablekeep_ui.review.session import ReviewSession


def paragraph(size: int = 13, kind: str = "", *, bold: bool = False) -> QLabel:
    made = label("", size, kind, bold=bold, wrap=True)
    made.setMinimumWidth(1)  # a long word must not widen the panel
    return made


def _players(match: AnyMatch) -> list[str]:
    """A ledger's players are best known by their factions."""
    last, names = match.state_at(match.length), match.names
    both = ((shorten(name, LONGEST_NAME), match.game.role(last, n)) for n, name in enumerate(names))
    return [f"{name} · {role}" if role and role != name else name for name, role in both]


class _Details(QWidget):
    """One marked turn."""

    def __init__(self) -> None:
        super().__init__()
        self._when, self._cost = paragraph(12, "dim"), paragraph(14, "warning", bold=True)
        self._played, self._reason = paragraph(), paragraph(12, "dim")
        self._better = paragraph(bold=True)
        hint = label(_("The hard bot’s move"), 12, bold=True, wrap=True)
        hint.setStyleSheet(f"color: {theme.HINT};")
        played = column(label(_("Played"), 12, "dim", bold=True), self._played, gap=1)
        parts = (column(self._when, self._cost, gap=1), played, column(hint, self._better, gap=1))
        self.setLayout(column(frame("well", column(*parts, self._reason, gap=7, margins=(10, 8)))))

    def show_mark(self, mark: Mark, when: str) -> None:
        objection = mark.objection
        self._when.setText(when)
        self._cost.setText(objection.cost)
        self._played.setText(objection.played)
        self._better.setText(objection.better.summary)
        self._reason.setText(objection.better.reason)


class Opinion(QWidget):
    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        analysis = session.analysis
        self._session, self._analysis = session, analysis
        self._shown: Mark | None = None
        self._asked_at = 0  # where the cursor was
        self._player = Picker(_("Player to analyse"))
        self._player.addItems(_players(session.match))
        self._player.setCurrentIndex(analysis.seat)
        self._player.setMinimumWidth(theme.grown(90))
        self._player.currentIndexChanged.connect(analysis.turn_to)
        self._go = button(_("Analyse"), self._start_or_cancel)
        self._note = paragraph(12, "dim")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(_("Turns weighed"))
        self._progress.setFixedHeight(12)
        self._chips = [self._chip(index) for index in range(MARKS)]
        self._details = _Details()
        asking = column(self._player, self._go, gap=6)
        chips = row(*self._chips, gap=6)
        self.setLayout(column(asking, self._progress, self._note, chips, self._details, gap=7))
        analysis.changed.connect(self._refresh)
        analysis.finished.connect(self._present)
        session.changed.connect(self._follow_cursor)
        self._refresh()

    def _chip(self, index: int) -> QPushButton:
        chip = button(str(index + 1), partial(self.go_to_mark, index), "chip", "flag")
        chip.setAccessibleName(_("Disagreement {number}").format(number=index + 1))
        chip.setCheckable(True)
        return chip

    def go_to_mark(self, index: int) -> None:
        if index < len(self._analysis.marks):
            mark = self._analysis.marks[index]
            self._session.go_to(mark.turn.position)
            self._follow_cursor()
            announce(self, self._told(mark))

    def _start_or_cancel(self) -> None:
        if self._analysis.is_running:
            self._analysis.cancel()
        else:
            self._asked_at = self._session.match.position
            self._analysis.start()

    def _present(self) -> None:
        """Whoever has been looking round meanwhile keeps their place."""
        if self._analysis.marks and self._session.match.position == self._asked_at:
            self.go_to_mark(0)
        else:
            announce(self, self._note.text())

    def _refresh(self) -> None:
        analysis, marks = self._analysis, self._analysis.marks
        start = _("Analyse the rest") if analysis.weighed else _("Analyse")
        words = _("Cancel") if analysis.is_running else start
        self._go.setText(words)
        self._go.setAccessibleName(words)
        self._progress.setVisible(analysis.is_running)
        self._progress.setRange(0, analysis.turns)
        self._progress.setValue(analysis.weighed)
        self._note.setText(self._state_in_words())
        for index, chip in enumerate(self._chips):
            chip.setVisible(index < len(marks))
        if analysis.is_done and self._go.hasFocus():
            (self._chips[0] if marks else self._player).setFocus()
        self._go.setVisible(not analysis.is_done)
        self._details.setVisible(bool(marks))
        self._follow_cursor()

    def _state_in_words(self) -> str:
        analysis = self._analysis
        if analysis.is_running:
            text = _("Weighing turn {number} of {turns}…")
        elif analysis.has_failed:
            text = _("The hard bot could not weigh turn {number} of {turns}. Try again.")
        elif analysis.weighed and not analysis.is_done:
            text = _("Stopped at turn {number} of {turns}.")
        elif not analysis.is_done:
            text = _(
                "It goes through this player’s turns, knowing only what they knew, "
                "and marks the three where it most disagrees."
            )
        elif analysis.marks:
            text = _("Where it most disagrees, the worst first:")
        else:
            text = _("It found no turn that it would clearly have played better.")
        return text.format(number=analysis.weighed + 1, turns=analysis.turns)

    def _follow_cursor(self) -> None:
        """The last mark that was visited stays, to be read while its turn is played through."""
        marks, position = self._analysis.marks, self._session.match.position
        here = next((mark for mark in marks if mark.turn.position == position), None)
        for chip, mark in zip(self._chips, marks, strict=False):
            chip.setChecked(mark is here)
        shown = here or (self._shown if self._shown in marks else next(iter(marks), None))
        if shown is not None and shown is not self._shown:
            self._details.show_mark(shown, self._when(shown))
        self._shown = shown

    def _when(self, mark: Mark) -> str:
        position = mark.turn.position
        name = self._session.course.round_at(position).name
        text = _("{round}, after move {number}") if name else _("After move {number}")
        return text.format(round=name, number=position)

    def _told(self, mark: Mark) -> str:
        objection = mark.objection
        return _("{when}. Played: {played}. The hard bot’s move: {better}. {cost}.").format(
            when=self._when(mark),
            played=objection.played,
            better=objection.better.summary,
            cost=objection.cost,
        )
