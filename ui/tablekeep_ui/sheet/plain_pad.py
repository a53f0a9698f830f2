"""The pad for any other game: its name, a grid of rows by players, and a number pad."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tablekeep.core.i18n import _, figure, join_words
from tablekeep.scorekeeper.plain import LONGEST_LABEL, End, Heading, PlainEntry, Points, Position
from tablekeep_ui import theme
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.controls import Picker, complete_from
from tablekeep_ui.kit.widgets import STRETCH, column, frame, label, row
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.pad import BasePad
from tablekeep_ui.sheet.plain_grid import ERASE, Grid
from tablekeep_ui.sheet.plain_rows import PlainDesk


class Pad(BasePad[Position, PlainEntry]):
    """It always shows the whole sheet, since any cell can be changed where it stands."""

    def __init__(self, desk: PlainDesk) -> None:
        super().__init__(desk)
        self._is_naming = False
        self._game = QLineEdit(maxLength=LONGEST_LABEL, placeholderText=_("Which game is this?"))
        self._game.setAccessibleName(_("Game"))
        self._game.setFont(theme.font(17, bold=True))
        self._game.textEdited.connect(self._name_game)
        self._game.editingFinished.connect(self._stop_naming)
        self._aim = Picker(_("Who wins"), ((False, _("Highest wins")), (True, _("Lowest wins"))))
        self._aim.activated.connect(lambda: self._put_heading(joined=False))
        self._grid = Grid(desk)
        self._game.returnPressed.connect(self._grid.setFocus)
        hint = _(
            "Type a number or a sum such as 12+3×4, then Enter. Tap a row’s name to change it."
        )
        sheet = column(
            row(self._game, self._aim),
            self._grid,
            label(hint, 13, "dim", wrap=True),
            margins=(14, 14),
        )
        self._end = Key(_("End the game"), self._end_game, "ui/trophy", "F9", primary=True)
        self._end.setFixedHeight(64)
        self.setLayout(row(frame("panel", sheet), self._number_pad(), gap=12))
        self.setFocusProxy(self._grid)
        self._grid.go_to(0)
        self._grid.present()
        filled = [any(p is not None for p in each.points) for each in desk.position.rows]
        self._grid.go_to([*filled, False].index(False))

    def present(self) -> None:
        heading = self.desk.sheet.position.heading
        if self._game.text() != heading.game:
            self._game.setText(heading.game)
        self._aim.pick(heading.lowest_wins)
        self._grid.present()
        self._end.setEnabled(self.desk.sheet.position.end is None)

    def offer_games(self, known: Callable[[], Sequence[str]]) -> None:
        complete_from(self._game, known()).activated.connect(self._name_game)

    def correct(self, index: int) -> None:
        entry = self.desk.sheet.entries[index]
        if isinstance(entry, End):
            self.desk.remove(index)
            return
        if self.desk.sheet.is_over:
            self.desk.correct(index)  # brings the pad back in place of the result
        if isinstance(entry, Heading):
            self._game.setFocus()
        else:
            self._grid.go_to(self._grid.rows.places.index(index))
            self._grid.setFocus()

    def insert(self, index: int) -> None:
        if self.desk.put(index, index, [Points((None,) * len(self.desk.names))]):
            self.correct(index)

    def _number_pad(self) -> QWidget:
        keys = QGridLayout()
        keys.setSpacing(6)
        for place, sign in enumerate("789456123-0+×"):
            key = Key(figure(sign), partial(self._take, sign), size=26)
            keys.addWidget(key, *divmod(place, 3))
        keys.addWidget(Key(_("Erase"), partial(self._take, ERASE), size=16), 4, 1, 1, 2)
        keys.addWidget(Key(_("Next"), self._grid.advance, "ui/next"), 5, 0, 1, 3)
        digits = frame("clear", keys)
        keys.setContentsMargins(0, 0, 0, 0)
        for key in digits.findChildren(Key):
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the grid takes the same keys
        digits.setMaximumHeight(600)
        layout = column(digits, STRETCH, self._end, gap=12)
        layout.setStretchFactor(digits, 1000)
        pad = frame("clear", layout)
        pad.setFixedWidth(216)
        return pad

    def _take(self, sign: str) -> None:
        self._grid.setFocus()
        self._grid.take(sign)

    def _name_game(self) -> None:
        self._put_heading(joined=self._is_naming)
        self._is_naming = True

    def _stop_naming(self) -> None:
        self._is_naming = False

    def _put_heading(self, *, joined: bool) -> None:
        heading = Heading(self._game.text(), self._aim.currentData())
        found = [n for n, entry in enumerate(self.desk.sheet.entries) if isinstance(entry, Heading)]
        start, stop = (found[-1], found[-1] + 1) if found else (0, 0)
        self.desk.put(start, stop, [heading], joined=joined)

    def _end_game(self) -> None:
        self._grid.setFocus()  # a row's name that is being typed goes in first
        self.desk.stop_mending()
        names, leaders = self.desk.names, self.desk.position.leaders
        if len(leaders) < 2 or self.desk.preview(End()).problem:
            self.desk.enter(End())
            return
        TieDialog(self, {seat: names[seat] for seat in leaders}).open()


class TieDialog(dialogs.Dialog):
    """Every game breaks ties in its own way, which only the table knows."""

    def __init__(self, pad: Pad, leaders: dict[int, str]) -> None:
        super().__init__(pad, _("A tie"))
        self._desk = pad.desk
        words = _("{players} are level. Does the game have a tie-break?")
        layout = column(
            label(words.format(players=join_words(list(leaders.values()))), 17, wrap=True),
            Key(_("They share the win"), partial(self._end, None), primary=True),
            *(
                Key(_("{name} wins it").format(name=name), partial(self._end, seat))
                for seat, name in leaders.items()
            ),
            margins=(28, 22),
        )
        self.set_fitted_layout(layout, 460)

    def _end(self, winner: int | None) -> None:
        self.accept()
        self._desk.enter(End(winner))
