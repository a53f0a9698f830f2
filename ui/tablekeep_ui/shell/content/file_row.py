"""One file of the content folder: what it holds or what is wrong with it, and its buttons."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from tablekeep.content import ContentFile
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.mistakes import listed
from tablekeep_ui import art, theme
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.backdrop import COVER_SHAPE, Backdrop
from tablekeep_ui.shell.widgets import (
    STRETCH,
    Emblem,
    OneLine,
    column,
    flow,
    frame,
    label,
    row,
    shorten,
)


class Cover(QWidget):
    """A game's picture, or a plain tile for a file that is no game's."""

    def __init__(self, game_id: str, height: int) -> None:
        super().__init__()
        self._face, self._backdrop = FACES.get(game_id), Backdrop(theme.WELL, 9)
        self.setFixedSize(round(height * COVER_SHAPE), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw)

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        if self._face is not None:
            art.draw(painter, self._face.cover, box)
        else:
            art.draw(painter, "ui/sheet", box.adjusted(0, 18, 0, -18), theme.DIM)


def _mistakes(problem: InputError) -> str:
    if not problem.others:
        told = _("Left out: {place}. {cause}") if problem.place else _("Left out. {cause}")
        return told.format(place=shorten(problem.place, 80), cause=problem.cause)
    lines = [_("Left out until these are mended:")]
    for each in listed(problem):
        told = f"{shorten(each.place, 80)}. {each.cause}" if each.place else each.cause
        lines.append(f"•  {told}")
    return "\n".join(lines)


def file_row(
    file: ContentFile, folder: Path, controls: Sequence[QWidget], picture: QWidget | None
) -> QFrame:
    where = [FACES[file.game_id].title] if file.game_id in FACES else []
    where.append(str(file.path.relative_to(folder)))
    if file.problem is None:
        sign = Emblem("ui/check", 18, theme.GOOD)
        words = label(file.holds[:1].upper() + file.holds[1:], wrap=True)
    else:
        sign = Emblem("ui/warning", 18, theme.WARNING)
        words = label(_mistakes(file.problem), 14, "warning", wrap=True)
    state = row(column(sign, STRETCH), words, gap=8)
    state.setStretch(1, 1)
    name = OneLine(shorten(file.name, 60), 17, bold=True)
    names = column(name, OneLine(shorten(" · ".join(where), 120), 13, "dim"), gap=1)
    top = row(names, *controls, gap=6) if theme.appearance().text_scale == 1 else column(names)
    top.setStretch(0, 1)
    if top.count() == 1:  # large text leaves no room beside the name
        top.addLayout(flow(*controls, gap=6))
    picture = picture or Cover(file.game_id, 68)
    picture.setFixedSize(round(68 * COVER_SHAPE), 68)
    layout = row(picture, column(top, state, gap=6), gap=14, margins=(14, 12))
    layout.setStretch(1, 1)
    return frame("panel", layout)
