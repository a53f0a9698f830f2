"""A pad's controls: large enough for a finger, and each within reach of the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QSizePolicy, QSpinBox, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import art, theme
from tablekeep_ui.key_names import spelled
from tablekeep_ui.kit.widgets import row
from tablekeep_ui.sheet.marks import Paint
from tablekeep_ui.table import compass, ink

FINGER = 48  # the least side of a target
_WIDE = 2.2  # a key this many times as wide as tall has its picture beside the words
_USUAL = QSize(1366, 700)  # in a larger window, the faces of keys grow with it


class Key(QAbstractButton):
    """A picture, a name and a note. `hotkey` presses it while it shows, and is printed on it.

    A wide key has its picture beside the words, and any other above them. Subclasses paint
    something else in `paint_face`.
    """

    def __init__(
        self,
        name: str,
        on_press: Callable[[], object] | None = None,
        picture: str | Paint = "",
        hotkey: str = "",
        *,
        primary: bool = False,
        size: int = 16,
    ) -> None:
        super().__init__()
        self.picture, self.hotkey, self._primary, self._size = picture, hotkey, primary, size
        self.name, self.note = "", ""
        self.say(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumSize(FINGER, FINGER)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if on_press is not None:
            self.clicked.connect(lambda: on_press())
        if hotkey:
            shortcut = QShortcut(self)
            shortcut.setAutoRepeat(False)
            spellings = ("Return", "Enter") if hotkey == "Enter" else (hotkey,)
            shortcut.setKeys([QKeySequence(key) for key in spellings])
            shortcut.activated.connect(self.click)

    def say(self, name: str, note: str = "") -> None:
        self.name, self.note = name, note
        self.setAccessibleName(name)
        self.setAccessibleDescription(note)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(96, 56)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in compass.HEADINGS:
            self._step(compass.HEADINGS[event.key()])
        else:
            super().keyPressEvent(event)

    def _step(self, heading: compass.Heading) -> None:
        """To the key that lies that way. Qt would go by the order of Tab, whatever the arrow."""
        window = self.window()
        keys = [
            key
            for key in window.findChildren(Key)
            if key.isVisible() and key.isEnabled() and key.focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        boxes = [QRectF(key.mapTo(window, QPointF()), key.size()) for key in (self, *keys)]
        if (index := compass.towards(boxes[0], heading, boxes[1:])) is not None:
            keys[index].setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            ink.plate(painter, box, self._fill(), 12, theme.ACCENT if self.isChecked() else "", 3)
            self.paint_face(painter, ink.inset(box, 8, 6))
            if self.hotkey and self.hotkey != self.name:
                self._paint_hotkey(painter, box)
            if self.hasFocus():  # over the face, which may reach the edge
                painter.setOpacity(1)
                ring = ink.inset(box, 3 * self.isChecked())
                ink.plate(painter, ring, "", 11, theme.BACKGROUND, 5)
                ink.plate(painter, ring, "", 11, theme.TEXT, 3)

    def _paint_hotkey(self, painter: QPainter, box: QRectF) -> None:
        """On a patch of the key's own colour, since a picture may reach into the corner."""
        letters = ink.text(spelled(self.hotkey), 11, self._ink(theme.DIM), bold=True)
        wide = ink.width(letters) + 6
        patch = QRectF(box.right() - wide - 6, 5, wide, 14)
        if self.isEnabled():
            ink.plate(painter, patch, self._fill(), 4)
        ink.draw(painter, patch, letters, ink.CENTRE)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        window = self.window()
        scale = max(
            1.0, min(window.width() / _USUAL.width(), window.height() / _USUAL.height(), 1.7)
        )
        scale *= self._growth(QRectF(0, 0, box.width() / scale, box.height() / scale))
        with ink.scaled(painter, box, scale) as face, ink.exactly():
            self._paint_usual_face(painter, face)

    def _growth(self, box: QRectF) -> float:
        """As much of the player's size of text as the key has room for."""
        lines = [ink.text(each, self._size, bold=True) for each in (self.name, self.note) if each]
        wide, tall = max(map(ink.width, lines), default=1), max(1, sum(map(ink.height, lines)))
        if self.picture and box.width() > box.height() * _WIDE:
            wide += self._size * (1.5 if self._is_icon() else 3) + 10
        elif self.picture:
            tall += 22
        room = min((box.width() - 8) / wide, box.height() / tall)
        return max(1, min(theme.appearance().text_scale, room))

    def _paint_usual_face(self, painter: QPainter, box: QRectF) -> None:
        lines = [ink.text(self.name, self._size, self._ink(theme.TEXT), bold=True)]
        if self.note:
            lines.append(ink.text(self.note, self._size - 2, self._ink(theme.ACCENT)))
        if self.picture and box.width() > box.height() * _WIDE:
            side = min(box.height(), self._size * (1.5 if self._is_icon() else 3))
            wide = min(box.width(), side + 10 + max(map(ink.width, lines)))
            box = ink.around(box.center(), wide, box.height())
            self._paint_picture(
                painter, QRectF(box.left(), box.center().y() - side / 2, side, side)
            )
            box = box.adjusted(side + 10, 0, 0, 0)
        elif self.picture:
            words = sum(map(ink.height, lines)) + 4
            most = self._size * (2 if self._is_icon() else 6)
            side = max(16.0, min(box.height() - words, box.width(), most))
            box = ink.around(box.center(), box.width(), min(box.height(), side + words))
            self._paint_picture(painter, QRectF(box.center().x() - side / 2, box.top(), side, side))
            box = box.adjusted(0, side + 2, 0, 0)
        ink.draw_stack(painter, box, lines, 0)

    def _paint_picture(self, painter: QPainter, box: QRectF) -> None:
        if isinstance(self.picture, str):
            art.draw(painter, self.picture, box, self._ink(theme.TEXT))
        else:
            self.picture(painter, box)

    def _is_icon(self) -> bool:
        return isinstance(self.picture, str) and self.picture.startswith("ui/")

    def _ink(self, usual: str) -> str:
        return theme.ON_ACCENT if self._primary and self.isEnabled() else usual

    def _fill(self) -> str:
        is_touched = self.isEnabled() and (self.underMouse() or self.isDown())
        if self._primary and self.isEnabled():
            return theme.ACCENT_HOVER if is_touched else theme.ACCENT
        if self.isChecked():
            return theme.PROMPT
        return theme.RAISED_HOVER if is_touched else theme.RAISED


class Stepper(QWidget):
    """A number between a minus and a plus. It can also be typed, or moved by the arrow keys.

    Leave it wider than the rules allow, so that they can say why a number is impossible.
    """

    changed = Signal(int)  # by a person, and never by `set_value`

    def __init__(self, name: str, least: int = 0, most: int = 999, size: int = 22) -> None:
        super().__init__()
        self.field = QSpinBox(minimum=least, maximum=most)
        self.field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.field.setFont(theme.font(size, bold=True))
        self.field.setAccessibleName(name)
        self.field.setStyleSheet("padding: 0;")
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.field.setMinimumWidth(40)
        self.field.valueChanged.connect(self.changed)
        less, more = (Key(sign, size=size) for sign in "−+")
        for key, step, words in ((less, -1, _("{name}: less")), (more, 1, _("{name}: more"))):
            key.setAccessibleName(words.format(name=name))
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the field takes the arrow keys
            key.setAutoRepeat(True)
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            key.setMinimumWidth(40)
            key.clicked.connect(lambda _on=False, by=step: self.field.setValue(self.value + by))
        self.setLayout(row(less, self.field, more, gap=2))
        self.setFocusProxy(self.field)

    @property
    def value(self) -> int:
        return self.field.value()

    def set_value(self, value: int) -> None:
        if value != self.value:  # or the cursor would jump while someone types
            self.field.blockSignals(True)
            self.field.setValue(max(self.field.minimum(), min(value, self.field.maximum())))
            self.field.blockSignals(False)
