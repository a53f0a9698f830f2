"""A review: the table, with the timeline under it and the scores and the hard bot beside it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep.core.i18n import _
from tablekeep.review.turns import MARKS
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import STRETCH, button, column, frame, icon, row, scrolling, title
from tablekeep_ui.review.chart import Livery
from tablekeep_ui.review.controls import Controls
from tablekeep_ui.review.opinion import Opinion, paragraph
from tablekeep_ui.review.points import Points
from tablekeep_ui.review.session import ReviewSession
from tablekeep_ui.review.stamps import Stamps
from tablekeep_ui.review.timeline import Timeline

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene

# The panels take a fifth of the width and of the height, so the table keeps its shape.
_SHARE = 0.2
_SIDE, _STRIP = 276, 130
_SCREENFULS = 2  # of stamps
_With = Qt.KeyboardModifier
_COMMANDS = _With.ControlModifier | _With.AltModifier | _With.MetaModifier


class ReviewDesk(QWidget):
    def __init__(self, session: ReviewSession, scene: TableScene, view: QWidget) -> None:
        super().__init__()
        self._session = session
        self._stamps = scene.stamp = Stamps()
        match, course = session.match, session.course
        last = match.game.view(match.state_at(course.length), None)
        seats = [Livery(name, *scene.livery(last, seat)) for seat, name in enumerate(match.names)]
        self.timeline = Timeline(session, seats)
        self._points = Points(seats, course.lines_at(course.length))
        self._controls = Controls(session)
        self._keys = {**self._controls.keys, Qt.Key.Key_F9: self.switch_panels}
        self._fold = button(_("Hide the panels"), self.switch_panels, "icon", "panels")
        self._lead = button(
            _("Chart the lead over the average"), self._switch_chart, "icon", "lead"
        )
        self._lead.setCheckable(True)
        for switch in (self._lead, self._fold):
            switch.setToolTip(switch.accessibleName())
        self._is_folded = False
        self._play_on = button(_("Play on from here…"), session.play_on_wanted.emit)

        switches = column(self._lead, self._fold, gap=0)
        strip = row(self._controls, self.timeline, switches, gap=4, margins=(6, 5))
        strip.setStretch(1, 1)
        self.strip = frame("panel", strip)
        self.strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.side = self._side_panel()
        under = row(self.strip)
        under.setContentsMargins(6, 0, 6, 6)
        left = column(view, under, gap=0)
        left.setStretch(0, 1)
        self.setLayout(row(left, self.side, gap=0))
        self.setFocusProxy(self.timeline)

        scene.keys.extra.update(self._keys)
        session.changed.connect(self._follow_cursor)
        session.analysis.changed.connect(self._follow_analysis)
        self._follow_cursor()
        self._follow_analysis()

    def _side_panel(self) -> QWidget:
        session = self._session
        opinion: QWidget
        if session.course.keeps_secrets:
            opinion = note = paragraph(12, "dim")
            note.setText(
                _(
                    "This game still has secrets. Once it is over, the hard bot can go through "
                    "it, and you can play on from any turn."
                )
            )
        else:
            opinion = Opinion(session)
            for index in range(MARKS):
                self._keys[Qt.Key.Key_1 + index] = partial(opinion.go_to_mark, index)
        headings = title(_("Ask the hard bot"), 18), title(_("Points by source"), 18)
        parts = (headings[0], opinion, 8, headings[1], self._points, STRETCH)
        leave = column(self._play_on, gap=6, margins=(8, 0))
        if session.can_go_back:
            leave.addWidget(button(_("Back to the game"), session.back_wanted.emit))
        body = column(scrolling(column(*parts, gap=4, margins=(8, 0))), leave, margins=(2, 10))
        side = frame("clear", column(frame("panel", body)))
        side.setContentsMargins(0, 6, 6, 6)
        self._play_on.setVisible(not (session.course.keeps_secrets and session.can_go_back))
        return side

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Shortcuts would take these keys from a list that is open, or a name being typed."""
        act = self._keys.get(event.key())
        if act is None or event.modifiers() & _COMMANDS:
            event.ignore()
        else:
            act()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        pixels = self.width() * self.height() * self.devicePixelRatioF() ** 2
        self._stamps.start_afresh(round(pixels * _SCREENFULS))
        # Larger text may take more, but never so much that the table is lost.
        wide = max(round(self.width() * _SHARE), min(theme.grown(_SIDE), self.width() // 3))
        self.side.setFixedWidth(wide)
        self.side.setVisible(not self._is_folded)
        self._lead.setVisible(not self._is_folded)
        self._controls.lie_flat(self._is_folded)
        least = self._controls.sizeHint().height() + 10
        tall = max(_STRIP, round(self.height() * _SHARE) - 6)
        self.strip.setFixedHeight(least if self._is_folded else max(least, tall))

    def switch_panels(self) -> None:
        self._is_folded = not self._is_folded
        name = _("Show the panels") if self._is_folded else _("Hide the panels")
        self._fold.setAccessibleName(name)
        self._fold.setToolTip(name)
        self._share_room()

    def _switch_chart(self) -> None:
        by_lead = self._lead.isChecked()
        self._lead.setIcon(icon("lead", theme.ACCENT if by_lead else theme.DIM))
        self.timeline.show_lead(by_lead)

    def _follow_cursor(self) -> None:
        session, position = self._session, self._session.match.position
        self.timeline.setValue(position)
        self._points.show_lines(session.course.lines_at(position))
        self._play_on.setEnabled(session.can_play_on)

    def _follow_analysis(self) -> None:
        self.timeline.show_flags([mark.turn.position for mark in self._session.analysis.marks])
