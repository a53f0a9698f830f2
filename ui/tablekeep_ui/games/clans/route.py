"""The keyboard's way round the Clans table."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from tablekeep.core.i18n import N_, _
from tablekeep_ui.games.clans.table import Ground
from tablekeep_ui.table.route import Route
from tablekeep_ui.table.sprites import Sprite

if TYPE_CHECKING:
    from tablekeep_ui.games.clans.scene import Scene

_VIEW = "V"


class ClansRoute(Route):
    listed = (
        ("V", N_("Hold to see your clan")),
        ("M", N_("Go to the board")),
        ("P", N_("Go to the players")),
    )

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def due(self) -> Sequence[Hashable]:
        table, picking = self._scene.table, self._scene.picking
        if not table.acting:
            return ()
        if table.view.waiting:
            return [Ground(each.territory) for each in table.guide.waiting()]
        numbers = table.guide.targets if picking.source is None else picking.targets
        return [Ground(number) for number in sorted(numbers)]

    def landing(self) -> Sequence[Hashable]:
        """Among several, the focus keeps off the card, or one Enter too many would turn it up."""
        round_ = self._scene.pass_round
        if round_.seat is None:
            return ()
        if not round_.is_unseen:
            return [("button", round_.onward())]
        is_alone = len(self._scene.session.people) == 1
        return [("button", _("Hold to see your clan")) if is_alone else "sheet"]

    def moment(self) -> Hashable:
        round_ = self._scene.pass_round
        return round_.seat, round_.is_unseen

    def hotkeys(self) -> Mapping[Hashable, str]:
        session = self._scene.session
        if self._scene.pass_round.seat is not None:
            return {("button", _("Hold to see your clan")): _VIEW}
        people = session.people
        return {("hold", people[0] if len(people) == 1 else session.match.decider): _VIEW}

    def outline(self, sprite: Sprite) -> QPainterPath | None:
        if not (sprite.touch and isinstance(subject := sprite.touch.subject, Ground)):
            return None
        plot = self._scene.land.plots[subject.number]
        return plot.path.translated(-plot.box.topLeft())

    def cap_spot(self, sprite: Sprite) -> QPointF:
        """Over a territory's own number, so that the two are not confused."""
        if not (sprite.touch and isinstance(subject := sprite.touch.subject, Ground)):
            return super().cap_spot(sprite)
        plot = self._scene.land.plots[subject.number]
        return plot.sign_spot(sum(self._scene.table.view.huts[plot.number])) - plot.box.topLeft()
