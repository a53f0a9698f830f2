"""A row that goes on in another line when its parts do not fit side by side."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem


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
        shown = [item for item in self._items if not item.isEmpty()]
        return QSize(self._width(shown), _height(shown)).grownBy(self.contentsMargins())

    def minimumSize(self) -> QSize:
        size = QSize()
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size.grownBy(self.contentsMargins())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        box = rect.marginsRemoved(self.contentsMargins())
        right, y = self._groups()[1], box.top()
        for line in self._lines(box.width()):
            x, tall = box.left(), _height(line)
            for index, item in enumerate(line):
                if item in right:
                    x = max(x, box.right() + 1 - self._width(line[index:]))
                size = item.sizeHint().boundedTo(QSize(box.width(), tall))
                item.setGeometry(
                    QRect(x, y + (tall - size.height()) // 2, size.width(), size.height())
                )
                x += size.width() + self._gap
            y += tall + self._gap

    def _groups(self) -> tuple[list[QLayoutItem], list[QLayoutItem]]:
        split = len(self._items) if self.right_from is None else self.right_from
        left, right = self._items[:split], self._items[split:]
        return [i for i in left if not i.isEmpty()], [i for i in right if not i.isEmpty()]

    def _width(self, items: list[QLayoutItem]) -> int:
        return sum(item.sizeHint().width() + self._gap for item in items) - self._gap

    def _lines(self, room: int) -> list[list[QLayoutItem]]:
        left, right = self._groups()
        pieces = [[item] for item in left]
        pieces += [right] if self._width(right) <= room else [[item] for item in right]
        lines: list[list[QLayoutItem]] = []
        for piece in filter(None, pieces):
            if lines and self._width(lines[-1] + piece) <= room:
                lines[-1] += piece
            else:
                lines.append(piece)
        return lines


def _height(items: list[QLayoutItem]) -> int:
    return max((item.sizeHint().height() for item in items), default=0)
