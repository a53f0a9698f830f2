"""What lies over the whole table: the key to its symbols, or the scores."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.finale import Finale
from tablekeep_ui.table.key import KeySheet
from tablekeep_ui.table.sprites import Layer, Touch, look

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene


class Veil(Layer):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene.stage)
        self._scene = scene
        self._key = KeySheet(scene.redraw)
        self.finale = Finale(scene, scene.session, scene.redraw)
        self.shows_key = False

    @property
    def is_down(self) -> bool:
        return self.finale.is_open or self.shows_key

    @property
    def name(self) -> str:
        return _("Key") if self.shows_key else _("Scores")

    @property
    def revealed(self) -> int:
        """How many lines of the score table show their points."""
        return len(self.finale.model.lines) - max(0, self.finale.withheld - 1)

    def lift(self) -> None:
        self.finale.is_open = self.shows_key = False

    def draw(self) -> None:
        scene, bounds = self._scene, self._scene.sceneRect()
        if self.finale.is_open:
            # While lines are withheld, the table behind would give the result away.
            self._put_shade(self.finale.go_on, theme.CURTAIN if scene.is_ending else theme.VEIL)
            lines, heading = scene.standings(), scene.standings_heading()
            self.finale.put(self, bounds, lines, heading, scene.contender)
        if self.shows_key:
            self._put_shade(scene.close_all, theme.VEIL)
            self._key.put(self, bounds, *scene.key(), Button(_("Close"), scene.close_all))
        self.sweep()

    def _put_shade(self, click: Callable[[], object], colour: str) -> None:
        shade, touch = look(ink.plate, colour, 0), Touch(click=click, glow=None)
        self.put("veil", self._scene.sceneRect(), shade, touch, cached=False)
