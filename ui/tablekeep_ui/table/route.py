"""What a game tells the keyboard about its table."""

from collections.abc import Hashable, Mapping, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from tablekeep_ui.table.sprites import Sprite

NUMBERS = 9


class Route:
    """Things are given by their subjects, or else by the keys of their sprites.

    A table is fully playable with this class as it stands. A game's own makes it quick.
    """

    listed: Sequence[tuple[str, str]] = ()  # the game's own keys, for the list of keys

    def due(self) -> Sequence[Hashable]:
        """What can be picked now, in the order in which Tab visits it."""
        return ()

    def numbered(self) -> Sequence[Hashable]:
        """What the keys 1 to 9 pick."""
        due = self.due()
        return due if len(due) <= NUMBERS else ()

    def landing(self) -> Sequence[Hashable]:
        """Where the focus must go when the moment changes, in place of what is due."""
        return ()

    def moment(self) -> Hashable:
        """Anything besides the position after whose change the focus should land afresh."""
        return None

    def hotkeys(self) -> Mapping[Hashable, str]:
        """Letters for sprites whose Touch has none."""
        return {}

    def outline(self, sprite: Sprite) -> QPainterPath | None:
        """In the sprite's own units, if it is no rectangle."""
        return None

    def cap_spot(self, sprite: Sprite) -> QPointF:
        """Where its key is shown, in its own units."""
        return QPointF(1, 1)
