"""A row that goes on in another line when its parts do not fit side by side."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem


class _Part(NamedTuple):
    item: QLayoutItem
    width: int
    height: int
    keeps_right: bool


class Flow(QLayout):
    """The parts from `right_from` on keep to the right, and move to a new line together."""

    def __init__(self, gap: int) -> None:
        super().__init__()
        self.right_from: int | None = None
        self._gap = gap
        self._items: list[QLayoutItem] = []

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        lines = self._lines(width - margins.left() - margins.right())
        tall = sum(map(_height, lines)) + self._gap * max(0, len(lines) - 1)
        return tall + margins.top() + margins.bottom()

    def sizeHint(self) -> QSize:
        parts = self._parts()
        return QSize(self._width(parts), _height(parts)).grownBy(self.contentsMargins())

    def minimumSize(self) -> QSize:
        size = QSize()
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size.grownBy(self.contentsMargins())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        box = rect.marginsRemoved(self.contentsMargins())
        y = box.top()
        for line in self._lines(box.width()):
            x, tall = box.left(), _height(line)
            for index, part in enumerate(line):
                if part.keeps_right:
                    x = max(x, box.right() + 1 - self._width(line[index:]))
                wide = min(part.width, box.width())
                part.item.setGeometry(QRect(x, y + (tall - part.height) // 2, wide, part.height))
                x += wide + self._gap
            y += tall + self._gap

    def _parts(self) -> list[_Part]:
        """Those that show, each measured once: Qt asks a hundred times for the first screen."""
        split = len(self._items) if self.right_from is None else self.right_from
        sizes = ((n, item, item.sizeHint()) for n, item in enumerate(self._items))
        return [
            _Part(item, size.width(), size.height(), number >= split)
            for number, item, size in sizes
            if not item.isEmpty()
        ]

    def _width(self, parts: list[_Part]) -> int:
        return sum(part.width + self._gap for part in parts) - self._gap

    def _lines(self, room: int) -> list[list[_Part]]:
        parts = self._parts()
        if self._width(parts) <= room:
            return [parts]
        right = [part for part in parts if part.keeps_right]
        pieces = [[part] for part in parts if not part.keeps_right]
        pieces += [right] if self._width(right) <= room else [[part] for part in right]
        lines: list[list[_Part]] = []
        for piece in filter(None, pieces):
            if lines and self._width(lines[-1] + piece) <= room:
                lines[-1] += piece
            else:
                lines.append(piece)
        return lines


def _height(parts: list[_Part]) -> int:
    return max((part.height for part in parts), default=0)
