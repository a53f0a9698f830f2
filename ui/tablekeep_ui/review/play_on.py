"""Who sits where in a new game that begins at a reviewed position."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch
from tablekeep_ui import theme
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.seat_editor import SeatEditor, default_name, name_clash
from tablekeep_ui.kit.widgets import (
    LONGEST_NAME,
    OneLine,
    button,
    column,
    label,
    row,
    shorten,
    title,
)


class PlayOnDialog(Dialog):
    """It seats the players in `match`, which must be a copy, and hands that to `begin`."""

    def __init__(
        self, parent: QWidget, match: AnyMatch, begin: Callable[[AnyMatch], object]
    ) -> None:
        super().__init__(parent, _("Play on from here"))
        self._match, self._begin = match, begin
        game, seats = match.game, QGridLayout()
        seats.setSpacing(10)
        seats.setColumnStretch(1, 1)
        self._editors = [SeatEditor(seat, default_name(n)) for n, seat in enumerate(match.seats)]
        for index, editor in enumerate(self._editors):
            role = game.role(match.state, index) or _("Seat {number}").format(number=index + 1)
            kind = "accent" if index == match.decider else ""
            seats.addWidget(label(shorten(role, LONGEST_NAME), 14, kind, bold=True), index, 0)
            seats.addWidget(editor, index, 1)
            editor.name.textChanged.connect(self._refresh)
        assert match.decider is not None
        words = _(
            "A new game begins at this position ({progress}), and {name} decides first. "
            "The reviewed game stays as it is."
        ).format(progress=game.progress(match.state), name=match.names[match.decider])
        self._clash = OneLine("", kind="warning")
        self._start = button(_("Start"), self._accept, "primary")
        self._start.setDefault(True)
        footer = row(self._clash, button(_("Cancel"), self.reject), self._start)
        footer.setStretch(0, 1)
        parts = (title(_("Play on from here"), 24), label(words, kind="dim", wrap=True), seats)
        self.set_fitted_layout(column(*parts, footer, gap=14, margins=(28, 22)), theme.grown(600))

    def _refresh(self) -> None:
        seats = [editor.seat() for editor in self._editors]
        # A file may bring namesakes with it, which is no reason to refuse it.
        clash = name_clash(seats) if [seat.name for seat in seats] != self._match.names else ""
        self._clash.setText(clash)
        self._start.setEnabled(not clash)

    def _accept(self) -> None:
        for index, editor in enumerate(self._editors):
            self._match.set_seat(index, editor.seat())
        self.accept()
        self._begin(self._match)
