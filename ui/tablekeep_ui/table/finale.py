"""When the score table is up, and how much of it has been revealed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QRectF, QTimer

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.models import ScoreModel
from tablekeep_ui.table.prompt import verdict
from tablekeep_ui.table.scores import Contender, put_scores
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Layer

_REVEAL = 3  # in animations, for each line of the final scoring


class Finale(QObject):
    def __init__(self, parent: QObject, session: Session, redraw: Callable[[], None]) -> None:
        super().__init__(parent)
        self._session, self._redraw = session, redraw
        self.model = ScoreModel(self)
        self.is_open = False
        self.withheld = 0  # the lines still to be revealed, and then the winner
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._reveal)

    def stop(self) -> None:
        self._timer.stop()
        self.withheld = 0

    def withhold(self, lines: Sequence[ScoreLine]) -> None:
        self.is_open, self.withheld = False, sum(line.final for line in lines) + 1

    def begin_after(self, animations: float) -> None:
        """Open the table once the last move has been seen."""
        self._timer.start(round(self._session.beat_ms * max(1, animations)))

    def go_on(self) -> None:
        """What a click beside the table does."""
        if self.withheld:
            self._reveal()
        else:
            self.is_open = False
            self._redraw()

    def _reveal(self, lines: int = 1) -> None:
        if self.is_open:
            self.withheld = max(0, self.withheld - lines)
        self.is_open = True
        self._timer.start(self._session.beat_ms * _REVEAL)
        if not self.withheld:
            self._timer.stop()
        self._redraw()

    def put(
        self,
        layer: Layer,
        bounds: QRectF,
        lines: Sequence[ScoreLine],
        heading: str,
        contender: Callable[[int, int], Contender],
    ) -> None:
        """`heading` serves until the game is over."""
        session, match = self._session, self._session.match
        self.model.show(match.names, lines)
        winners: list[int] = []
        buttons = [Button(_("Close"), self.go_on)]
        if self.withheld:
            heading = _("Final scoring")
            buttons = [Button(_("Show all"), lambda: self._reveal(self.withheld))]
        elif match.is_over:
            heading, winners = verdict(session), match.game.winners(match.state)
            buttons = [
                Button(_("Rematch"), session.rematch_wanted.emit, primary=True),
                *([] if session.reviewing else [Button(_("Review"), session.review_wanted.emit)]),
                Button(_("See the table"), self.go_on),
                Button(_("Home"), session.home_wanted.emit),
            ]
        revealed = len(lines) - max(0, self.withheld - 1)
        seats = [contender(seat, revealed) for seat in range(len(match.seats))]
        put_scores(layer, bounds, heading, self.model, seats, revealed, winners, buttons)
