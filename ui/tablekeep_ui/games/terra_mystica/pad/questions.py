"""What the pad asks in place of its keys: a pick among pictures, or a number."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import announcing, theme
from tablekeep_ui.games.terra_mystica.pad.faces import Press
from tablekeep_ui.kit.widgets import STRETCH, column, label, row
from tablekeep_ui.sheet.keys import Key, Stepper

BAR = 50  # the least height of a row of plain keys
_LETTERS = "ABCDEFGHIJKLMNOPSTUWXZ"  # the rest belong to keys that show beside the choices
_TALLEST_BAR, _TALLEST_CHOICE = 76, 300


def small_key(
    name: str, on_press: Press, hotkey: str = "", picture: str = "", *, primary: bool = False
) -> Key:
    key = Key(name, on_press, picture, hotkey, primary=primary, size=15)
    key.setMinimumHeight(BAR)
    key.setMaximumHeight(_TALLEST_BAR)
    return key


def lettered(keys: Sequence[Key]) -> Sequence[Key]:
    for key, letter in zip(keys, _LETTERS, strict=False):
        key.hotkey = letter
        shortcut = QShortcut(QKeySequence(letter), key)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(key.click)
    return keys


def grid_of(keys: Sequence[QWidget], across: int) -> QGridLayout:
    """As few rows of at most `across` as will do, filled evenly."""
    across = ceil(len(keys) / ceil(len(keys) / across)) if keys else 1
    grid = QGridLayout()
    grid.setSpacing(8)
    for index, key in enumerate(keys):
        grid.addWidget(key, *divmod(index, across))
    return grid


def stretched(layout: QBoxLayout, *factors: int) -> QBoxLayout:
    for index, factor in enumerate(factors):
        layout.setStretch(index, factor)
    return layout


def title_bar(title: str, back: Press, *others: Key) -> QBoxLayout:
    keys = (*others, small_key(_("Back"), back, "Esc"))
    for key in keys:
        key.setFixedSize(theme.grown(110) + 70, BAR + 4)
    return stretched(row(label(title, 20, bold=True, wrap=True), *keys, gap=8), 1)


class Choices(QWidget):
    def __init__(
        self, title: str, keys: Sequence[Key], across: int, back: Press, *others: Key
    ) -> None:
        super().__init__()
        for key in keys:
            key.setMaximumHeight(_TALLEST_CHOICE)
        bar = title_bar(title, back, *others)
        self.setAccessibleName(title)
        self.setLayout(stretched(column(bar, grid_of(lettered(keys), across), STRETCH), 0, 1000))
        self.setAccessibleDescription(", ".join(f"{key.hotkey} {key.name}" for key in keys))


class SecondThought(QWidget):
    """Its keys are none that a deed or the setup has, so that no slip gets past it."""

    def __init__(self, title: str, loss: str, name: str, act: Press, back: Press) -> None:
        super().__init__()
        said = (label(title, 26, bold=True), label(loss, 18, "warning", wrap=True))
        for each in said:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        keep = Key(_("Keep it as it is"), back, "ui/check", "Esc", primary=True)
        keys = (Key(name, act, hotkey="F2"), keep)
        for key in keys:
            key.setFixedSize(theme.grown(280), 72)
        self.setLayout(column(STRETCH, *said, 16, row(STRETCH, *keys, STRETCH), STRETCH, gap=14))
        self.setFocusProxy(keep)
        keep.setAccessibleDescription(f"{title} {loss}")


class Number(QWidget):
    """`outcome` says what a number would do, or why it cannot be."""

    def __init__(
        self,
        title: str,
        start: int,
        take: Callable[[int], object],
        outcome: Callable[[int], str],
        back: Press,
    ) -> None:
        super().__init__()
        stepper = Stepper(title, -999, 999, size=44)
        stepper.set_value(start)
        stepper.setFixedSize(420, theme.grown(84) + 20)
        stepper.field.selectAll()
        said = label(outcome(start), 18, "accent", wrap=True)
        said.setAlignment(Qt.AlignmentFlag.AlignCenter)
        stepper.changed.connect(lambda value: said.setText(outcome(value)))
        stepper.changed.connect(lambda: announcing.announce(self, said.text()))

        def enter() -> None:
            stepper.field.selectAll()  # if it is refused, the next number replaces it
            take(stepper.value)

        done = Key(_("Enter it"), enter, "ui/check", "Enter", primary=True)
        done.setFixedSize(420, 64)
        middle = (row(STRETCH, stepper, STRETCH), said, row(STRETCH, done, STRETCH))
        self.setLayout(column(title_bar(title, back), STRETCH, *middle, STRETCH, gap=14))
        self.setFocusProxy(stepper)
