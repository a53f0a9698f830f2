"""The pad itself: it shows the view for the stage that the game is in, or a question."""

from PySide6.QtWidgets import QAbstractButton, QWidget

from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.position import Position
from tablekeep.games.terra_mystica.state import NOBODY
from tablekeep_ui import announcing
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk, TerraDesk
from tablekeep_ui.games.terra_mystica.pad.final_view import FinalView
from tablekeep_ui.games.terra_mystica.pad.head import Head
from tablekeep_ui.games.terra_mystica.pad.recount import RecountView
from tablekeep_ui.games.terra_mystica.pad.round_view import RoundView
from tablekeep_ui.games.terra_mystica.pad.setup_view import AuctionView, SetupView
from tablekeep_ui.kit.widgets import column, discard
from tablekeep_ui.sheet.marks import Mark
from tablekeep_ui.sheet.pad import BasePad

_HEAD, _BODY = 28, 72  # their shares of the height


class Pad(BasePad[Position, e.TerraEntry]):
    def __init__(self, desk: TerraDesk) -> None:
        super().__init__(desk)
        self._clerk = Clerk(desk, self._ask, self.present)
        self._head = Head(self._clerk, self._pick)
        self._final: FinalView | None = None  # kept, since it knows where the cursor is
        self._body: QWidget | None = None
        self._is_asking = False
        self._seat, self._turn = 0, (0, 0)
        self._layout = column(gap=8)
        self._layout.addWidget(self._head, _HEAD)
        self.setLayout(self._layout)

    @staticmethod
    def mark(key: str, name: str, index: int) -> Mark:
        return faces.mark(key, name, index)

    def present(self) -> None:
        position, self._is_asking = self.desk.position, False
        is_playing = bool(position.round) and not position.final
        if position.final:
            if self._final is not None and self._final.tile != position.final_tile:
                if self._final is not self._body:  # or `_show` discards it
                    discard(self._final)
                self._final = None
            self._final = self._final or FinalView(self._clerk, self.correct)
            self._final.present()
            self._show(self._final)
        elif is_playing:
            self._follow_the_turn(position)
            self._head.present(self._seat)
            self._show(RoundView(self._clerk, self._seat, self._recount))
        else:
            view = SetupView if position.bidder == NOBODY else AuctionView
            self._show(view(self._clerk))
        self._head.setVisible(is_playing)

    def correct(self, index: int) -> None:
        entry = self.desk.sheet.entries[index]
        if isinstance(entry, e.End):
            self.desk.remove(index)
        elif isinstance(entry, e.FinalEntry):
            self._open_final(entry)
        else:
            super().correct(index)

    def insert(self, index: int) -> None:
        sheet = self.desk.sheet
        if sheet.position_before(index).final:
            self._open_final(sheet.entries[index])
        elif not sheet.position_before(index).round:
            self._clerk.open_setup()
        else:
            super().insert(index)

    def fill_in(self, entry: e.TerraEntry) -> None:
        if isinstance(entry, e.PlayerEntry) and 0 <= entry.seat < len(self.desk.names):
            self._pick(entry.seat)
            if isinstance(entry, e.Recount) and self.desk.position.players[entry.seat].faction:
                self._recount()

    def _open_final(self, entry: e.TerraEntry) -> None:
        """Its numbers are changed where they stand, so only the game's end is reopened."""
        ends = [n for n, each in enumerate(self.desk.sheet.entries) if isinstance(each, e.End)]
        if ends:
            self.desk.correct(ends[0])
        else:
            self.desk.stop_mending()
        if self._final is not None:
            self._final.point_at(entry)

    def _follow_the_turn(self, position: Position) -> None:
        """Pick the start player of a new round, and the next to play after a pass."""
        before, self._turn = self._turn, (position.round, len(position.passed))
        if position.round != before[0]:
            self._seat = position.order[0]
        if self._turn != before:
            at = position.order.index(self._seat)
            onwards = position.order[at:] + position.order[:at]
            self._seat = next((s for s in onwards if s not in position.passed), self._seat)

    def _pick(self, seat: int) -> None:
        self._seat = seat
        self.present()
        announcing.announce(self, self.desk.names[seat])

    def _recount(self) -> None:
        self._ask(RecountView(self._clerk, self._seat))
        self._head.hide()

    def _ask(self, question: QWidget) -> None:
        self._is_asking = True
        self._show(question)

    def _show(self, body: QWidget) -> None:
        """The keyboard stays on the key of the same name, if the new view has one."""
        old, self._body = self._body, body
        if body is old:
            return
        focused = self.window().focusWidget()
        name = focused.accessibleName() if focused and self.isAncestorOf(focused) else None
        if old is not None:
            old.hide()
            if old is not self._final:
                discard(old)
        if self._layout.indexOf(body) < 0:
            self._layout.addWidget(body, _BODY)
        body.show()
        self.setFocusProxy(body)
        if not body.accessibleName():
            body.setAccessibleName(self.accessibleName())
        if name is not None or self._is_asking or body is self._final:
            keys = (key for key in self.findChildren(QAbstractButton) if key.isVisible())
            same = next((key for key in keys if key.accessibleName() == name), body)
            (body if self._is_asking and body.focusProxy() else same).setFocus()
