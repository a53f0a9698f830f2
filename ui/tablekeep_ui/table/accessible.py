"""A table as assistive technology sees it: regions, and in them the things in view.

Qt asks for all this only while a screen reader is on. Each part is a widget that never shows.
Qt frees an interface together with its widget, and only `QAccessibleWidget` can be given
actions from Python: PySide crashes on any override of `interface_cast`.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QAccessibleInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import announcing
from tablekeep_ui.table.sprites import Sprite
from tablekeep_ui.table.stops import Stop

if TYPE_CHECKING:
    from tablekeep_ui.table.view import TableView

_Role, _Text, _Event = QAccessible.Role, QAccessible.Text, QAccessible.Event
_HOLD_MS = 3000  # a screen reader can press, but not hold


class TablePart(QWidget):
    """A region, by its name, or a thing, by its sprite."""

    def __init__(self, tree: Tree, what: str | Sprite) -> None:
        super().__init__(tree.view)
        self.hide()
        self.tree, self.what = tree, what
        self.told = ""  # its name when it last had the focus

    @property
    def stop(self) -> Stop | None:
        return None if isinstance(self.what, str) else self.tree.scene.focus.stops.of(self.what)


class Tree(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        _install_factory()
        self.view, self.scene = view, view.table
        self._parts: dict[str | Sprite, TablePart] = {}
        self._focused: TablePart | None = None
        # One key may draw the table several times, and only the outcome is worth telling.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        self.scene.focus.changed.connect(self._notice)

    def part(self, what: str | Sprite) -> TablePart:
        if what not in self._parts:
            self._parts[what] = TablePart(self, what)
        return self._parts[what]

    def interface(self, what: str | Sprite) -> QAccessibleInterface:
        return QAccessible.queryAccessibleInterface(self.part(what))

    def children_of(self, region: str | None) -> list[str | Sprite]:
        stops = self.scene.focus.stops
        if region is None:
            return list(stops.regions)
        return [stop.sprite for stop in stops.all if stop.region == region]

    def focused(self) -> Sprite | None:
        stop = self.scene.focus.stop
        return stop.sprite if stop and self.view.hasFocus() else None

    def on_screen(self, box: QRectF) -> QRect:
        inside = self.view.mapFromScene(box).boundingRect()
        return QRect(self.view.viewport().mapToGlobal(inside.topLeft()), inside.size())

    def _notice(self) -> None:
        if self._parts or announcing.is_listening():
            self._soon.start()

    def _catch_up(self) -> None:
        sprite, before = self.focused(), self._focused
        part = self._focused = None if sprite is None else self.part(sprite)
        stops = self.scene.focus.stops
        for what in list(self._parts):
            if not (what in stops.regions if isinstance(what, str) else stops.of(what)):
                self._parts.pop(what).deleteLater()
        if part is not None and part.stop is not None:
            name = self.scene.voice.name(part.stop)
            if part is not before:
                QAccessible.updateAccessibility(QAccessibleEvent(part, _Event.Focus))
            elif name != part.told:
                QAccessible.updateAccessibility(QAccessibleEvent(part, _Event.NameChanged))
            part.told = name


class _Branch:
    """The children of the table, or of one of its regions."""

    def _tree(self) -> Tree:
        raise NotImplementedError

    def _children(self) -> list[str | Sprite]:
        raise NotImplementedError

    def childCount(self) -> int:
        return len(self._children())

    def child(self, index: int) -> Any:
        children = self._children()
        return self._tree().interface(children[index]) if index in range(len(children)) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        part, children = child.object(), self._children()
        is_child = isinstance(part, TablePart) and part.what in children
        return children.index(part.what) if isinstance(part, TablePart) and is_child else -1

    def childAt(self, x: int, y: int) -> Any:
        found = (self._tree().interface(what) for what in self._children())
        under = [each for each in found if each.rect().contains(x, y)]
        return min(under, key=lambda each: each.rect().width() * each.rect().height(), default=None)


class _PartInterface(_Branch, QAccessibleWidget):
    def __init__(self, part: TablePart) -> None:
        QAccessibleWidget.__init__(self, part)
        self._part = part

    def _tree(self) -> Tree:
        return self._part.tree

    def _children(self) -> list[str | Sprite]:
        what = self._part.what
        return self._tree().children_of(what) if isinstance(what, str) else []

    def parent(self) -> QAccessibleInterface:
        if stop := self._part.stop:
            return self._tree().interface(stop.region)
        return QAccessible.queryAccessibleInterface(self._tree().view)

    def window(self) -> QWindow:
        return self._tree().view.window().windowHandle()

    def role(self) -> QAccessible.Role:
        if isinstance(self._part.what, str):
            return _Role.Grouping
        stop = self._part.stop
        return _Role.Button if stop and (stop.acts or stop.touch.off) else _Role.StaticText

    def text(self, t: QAccessible.Text) -> str:
        what, stop, voice = self._part.what, self._part.stop, self._tree().scene.voice
        if t == _Text.Name:
            return what if isinstance(what, str) else voice.name(stop) if stop else ""
        return voice.description(stop) if stop and t == _Text.Description else ""

    def rect(self) -> QRect:
        stops, box = self._tree().scene.focus.stops, QRectF()
        frame = self._tree().scene.board.box
        for stop in [self._part.stop] if self._part.stop else stops.all:
            if self._part.what in (stop.sprite, stop.region):
                box = box.united(stop.box.intersected(frame) if stop.on_board else stop.box)
        return QRect() if box.isEmpty() else self._tree().on_screen(box)

    def state(self) -> QAccessible.State:
        state: Any = QAccessible.State()  # its stubs leave out the fields
        scene, stop = self._tree().scene, self._part.stop
        if stop is not None:
            state.disabled, state.focusable = bool(stop.touch.off), not stop.touch.off
            state.focused = stop.sprite is self._tree().focused()
            state.defaultButton = stop.touch.primary
            state.expanded = scene.picked is not None and scene.picked == stop.touch.subject
            state.offscreen = stop.on_board and not scene.board.box.intersects(stop.box)
        else:
            state.invisible = not isinstance(self._part.what, str)
        made: QAccessible.State = state
        return made

    def actionNames(self) -> list[str]:
        stop = self._part.stop
        if stop is None or stop.touch.off:
            return []
        return [*[self.pressAction()] * stop.acts, self.setFocusAction()]

    def keyBindingsForAction(self, actionName: str) -> list[str]:
        hotkeys = self._part.tree.scene.focus.hotkeys() if actionName == self.pressAction() else {}
        return [letter for letter, stop in hotkeys.items() if stop.sprite is self._part.what]

    def doAction(self, actionName: str) -> None:
        tree = self._part.tree
        focus, keys = tree.scene.focus, tree.scene.keys
        if actionName not in self.actionNames():
            return
        tree.view.setFocus()
        focus.wake()
        if stop := self._part.stop:
            focus.go(stop, quietly=actionName == self.pressAction())
        if stop and actionName == self.pressAction():
            keys.pick(stop, Qt.Key.Key_unknown, unseen=True)
            if stop.touch.hold:
                QTimer.singleShot(_HOLD_MS, tree, keys.let_go)


class _TableInterface(_Branch, QAccessibleWidget):
    def __init__(self, view: TableView) -> None:
        QAccessibleWidget.__init__(self, view, _Role.Pane)
        self._view = view

    def _tree(self) -> Tree:
        return self._view.tree

    def _children(self) -> list[str | Sprite]:
        return self._tree().children_of(None) if self._view.table.is_laid else []

    def text(self, t: QAccessible.Text) -> str:
        if t == _Text.Name:
            return _("{game} table").format(game=self._view.table.session.match.game.title)
        how = _("Tab goes through what you can do, the arrows look around, and Enter picks.")
        return how if t == _Text.Description else ""

    def focusChild(self) -> Any:
        sprite = self._tree().focused()
        return None if sprite is None else self._tree().interface(sprite)


def _make_interface(class_name: str, source: Any) -> QAccessibleInterface | None:
    if class_name == "TablePart":
        return _PartInterface(source)
    return _TableInterface(source) if class_name == "TableView" else None


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_make_interface)
