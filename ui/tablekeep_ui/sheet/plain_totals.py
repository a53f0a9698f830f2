"""The head of the plain sheet's grid: each player's name and total."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView

from tablekeep.core.i18n import _, figure
from tablekeep_ui import art, theme
from tablekeep_ui.sheet.marks import initial_mark
from tablekeep_ui.sheet.plain_rows import PlainDesk
from tablekeep_ui.sheet.track_card import paint_track
from tablekeep_ui.table import ink

USUAL_WIDTH = 104  # of a column; a narrower one gets smaller figures


class Totals(QHeaderView):
    def __init__(self, desk: PlainDesk) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._desk = desk
        self.setFixedHeight(theme.grown(48) + 48)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, theme.colour(theme.PANEL))
        box = QRectF(rect).adjusted(2, 0, -2, -6)
        if not section:
            ink.draw(painter, ink.inset(box, 10), ink.title(_("Total"), 22))
            return
        track = self._desk.sheet.tracks[section - 1]
        ink.plate(painter, box, theme.RAISED, 12)
        leaders = self._desk.sheet.position.leaders
        has_room = box.width() > theme.grown(32) * len(figure(track.points)) + 60
        if section - 1 in leaders and len(leaders) < len(self._desk.names) and has_room:
            corner = QRectF(box.right() - 28, box.bottom() - 28, 20, 20)
            art.draw(painter, "ui/trophy", corner, theme.ACCENT)
        mark = initial_mark(track.name, section - 1)
        if rect.width() >= USUAL_WIDTH:
            paint_track(painter, ink.inset(box, 6), track, mark)
            return
        mark.paint(painter, QRectF(box.center().x() - 12, box.top() + 6, 24, 24))
        name = ink.cut_short(ink.text(track.name, 12, bold=True), box.width() - 4)
        lines = [name, ink.text(figure(track.points), 26, bold=True)]
        ink.draw_stack(painter, box.adjusted(2, 31, -2, -2), lines, 0)
