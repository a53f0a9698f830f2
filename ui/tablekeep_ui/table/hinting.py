"""Asking for a hint with the pointer or the keys, and choosing from it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRectF, Qt

from tablekeep.core.i18n import _
from tablekeep.core.mind import HINTS, Advice
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.table import hint_panel, ink
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.sprites import Layer, Sprite

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene

KEY = Qt.Key.Key_H
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Backtab: -1, Qt.Key.Key_Tab: 1}


class Hinting:
    """A secret hint shows only while its button or key is held. Any other is switched on."""

    def __init__(self, scene: TableScene, layer: Layer) -> None:
        self._scene, self._layer = scene, layer
        self._session, self._hints = scene.session, scene.session.hints
        self._is_secret = FACES[scene.session.match.game.id].secret_hints
        self._by_key = False
        self._tapped = 0

    # Opening and closing

    def button(self) -> Button:
        button = Button(_("Hint"), icon="ui/hint", enabled=self._session.can_hint, hotkey=chr(KEY))
        if not self._is_secret:
            return button._replace(click=self.switch)
        return button._replace(
            name=_("Hold for a hint"), hold=self._hold, drag=self._slide, drop=self._let_go
        )

    def switch(self) -> None:
        """Nothing is held here, so a secret hint only says how it can be seen."""
        if self._hints.is_open:
            self._hints.close()
        else:
            self._open(covered=self._is_secret)

    def press_key(self, down: bool) -> None:
        if self._is_secret:
            self._hold(down, by_key=True)
        elif down:
            self.switch()

    def lose_focus(self) -> None:
        """The release may never come."""
        if self._is_secret and self._by_key:
            self._hold(False)

    def _hold(self, down: bool, by_key: bool = False) -> None:
        self._by_key = down and by_key
        if down:
            # Among several people it shows only after a moment, so that a slip shows nothing.
            is_shared = len(self._session.people) > 1
            self._open(after_ms=self._session.guard_ms * is_shared)
        else:
            self._hints.close()

    def _open(self, *, covered: bool = False, after_ms: int = 0) -> None:
        if self._session.can_hint:
            self._tapped = 0
            self._scene.motion.finish_now()
            self._scene.dismiss()
            self._scene.board.fit()
            self._session.open_hint(covered=covered, after_ms=after_ms)

    # Choosing

    def point_at(self, sprite: Sprite | None) -> None:
        if (row := self._row_of(sprite)) is not None:
            self._hints.light(row)
        elif sprite and sprite.touch and sprite.touch.name == self.button().name:
            self._session.warm()  # a table without bots has had no use for them so far

    def takes_key(self, key: Qt.Key) -> bool:
        hints = self._hints
        if not hints.advice:
            return False
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._play()
        elif key in _STEPS:
            hints.light((hints.lit + _STEPS[key]) % len(hints.advice))
        elif (number := key - Qt.Key.Key_1) in range(HINTS):
            hints.light(number)
        else:
            return False
        return True

    def _pick(self, row: int) -> None:
        """A mouse has lit the row on its way here. A finger's first tap must do that."""
        is_seen = row == self._hints.lit and (row == self._tapped or not self._scene.by_finger)
        self._tapped = row
        if is_seen:
            self._play()
        else:
            self._hints.light(row)

    def _play(self) -> None:
        if moves := self._hints.moves:
            self._scene.dismiss()
            self._session.play(moves)

    def _slide(self, at: QPointF, step: QPointF) -> None:
        if (row := self._row_of(self._scene.sprite_at(at))) is not None:
            self._hints.light(row)

    def _let_go(self, at: QPointF) -> None:
        if (row := self._row_of(self._scene.sprite_at(at))) is not None:
            self._hints.light(row)
            self._play()

    def _row_of(self, sprite: Sprite | None) -> int | None:
        rows = (n for n in range(HINTS) if self._layer.get(("advice", n)) is sprite)
        return None if sprite is None else next(rows, None)

    def lit_row(self) -> Sprite | None:
        return self._layer.get(("advice", self._hints.lit)) if self._hints.advice else None

    def advice_of(self, sprite: Sprite) -> Advice[Any] | None:
        row, advice = self._row_of(sprite), self._hints.advice
        return advice[row] if row is not None and row < len(advice) else None

    def in_words(self) -> str:
        """What the panel says while it has no advice. A row of advice gets the focus."""
        return self._note() if self._hints.is_open and not self._hints.advice else ""

    # Drawing

    def put(self, room: QRectF, least: QRectF) -> QRectF | None:
        """The panel, as `hint_panel.put_panel` places it, if a hint is open."""
        hints, match = self._hints, self._session.match
        if not hints.is_open or match.decider is None:
            return None
        is_held = self._is_secret and (hints.is_lifting or not hints.is_covered)
        heading = _("Hint for {name}").format(name=match.names[match.decider])
        close = None if is_held else hints.close
        sheet = hint_panel.Sheet(heading, hints.advice, hints.lit, self._note(), self._pick, close)
        box = hint_panel.put_panel(self._layer, sheet, room, least)
        if not (hints.advice or hints.is_covered or hints.has_failed):
            dots = ink.around(box.center() + QPointF(0, 34), 42, 14)
            self._scene.thinking.put_dots(dots, theme.HINT)
        return box

    def _note(self) -> str:
        hints = self._hints
        if hints.is_lifting:
            return _("Keep holding. Others, look away!")
        if hints.is_covered:
            return _("This hint would give your secret away. To see it, hold its button or H.")
        if hints.has_failed:
            return _("No hint could be found. Close this, and ask again.")
        if not hints.advice:
            return _("The hard bot is thinking")
        if self._scene.by_keys or self._by_key:
            return _("Up and Down show each. Enter plays it.")
        if self._is_secret:
            return _("Slide onto one to see it. Let go to play it.")
        return _("Point at one to see it. Click to play it.")
