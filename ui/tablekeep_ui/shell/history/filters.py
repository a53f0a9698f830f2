"""The row above the plays that narrows them down."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from tablekeep.core.i18n import _
from tablekeep.history.store import Filter, History
from tablekeep.history.wording import game_name
from tablekeep_ui import theme
from tablekeep_ui.kit.controls import Picker, Switch
from tablekeep_ui.kit.widgets import icon, label, row, shorten

_PAUSE_MS = 150  # in typing, before the search begins


def search_field(name: str) -> QLineEdit:
    made = QLineEdit(placeholderText=name, maxLength=200)
    made.setAccessibleName(name)
    made.addAction(icon("search", theme.DIM), QLineEdit.ActionPosition.LeadingPosition)
    for sign in made.findChildren(QToolButton):
        sign.setAccessibleName(_("Search"))
    return made


class NarrowPicker(Picker):
    """A picker that its longest entry does not widen."""

    approached = Signal()  # its entries are about to be needed

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizeAdjustPolicy(Picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(12)

    def showPopup(self) -> None:
        self.approached.emit()
        super().showPopup()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.approached.emit()
        super().focusInEvent(event)


class FilterBar(QWidget):
    changed = Signal()
    choices_wanted = Signal()  # answer with `offer`

    def __init__(self) -> None:
        super().__init__()
        self.search = search_field(_("Search plays"))
        self._game, self._player = NarrowPicker(_("Game")), NarrowPicker(_("Player"))
        _refill(self._game, _("All games"), ())
        _refill(self._player, _("All players"), ())
        self._game.approached.connect(self.choices_wanted)
        self._player.approached.connect(self.choices_wanted)
        self._bots = Switch(_("Games with bots"))
        self._bots.setChecked(True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.changed)
        self.search.textChanged.connect(lambda: self._pause.start())
        self._game.currentIndexChanged.connect(self.changed)
        self._player.currentIndexChanged.connect(self.changed)
        self._bots.toggled.connect(self.changed)
        bots = row(
            self._bots, label(_("Games with bots"), wrap=theme.appearance().text_scale > 1), gap=6
        )
        layout = row(self.search, self._game, self._player, bots)
        for place, share in enumerate((5, 4, 4)):
            layout.setStretch(place, share)
        self.setLayout(layout)

    @property
    def only(self) -> Filter:
        game, player = self._game.currentData(), self._player.currentData()
        return Filter(game, player, self._bots.isChecked(), self.search.text().strip())

    def set_only(self, only: Filter) -> None:
        """Without `changed`."""
        with QSignalBlocker(self):
            self.search.setText(only.text)
            self._game.pick(only.game)
            self._player.pick(only.player)
            self._bots.setChecked(only.bots)
        self._pause.stop()

    def offer(self, history: History) -> None:
        """List the history's games and players. A choice that it no longer has is dropped."""
        games = [(entry.key, game_name(entry.game)) for entry in history.games()]
        players = [(entry.key, entry.name) for entry in history.players()]
        with QSignalBlocker(self):
            _refill(self._game, _("All games"), games)
            _refill(self._player, _("All players"), players)


def _refill(picker: Picker, everything: str, entries: Iterable[tuple[int, str]]) -> None:
    chosen = picker.currentData()
    picker.clear()
    picker.addItem(everything)
    for key, name in entries:
        picker.addItem(shorten(name, 60), key)
    picker.pick(chosen)
