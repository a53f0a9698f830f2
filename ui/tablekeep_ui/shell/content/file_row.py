"""One file of the content folder: what it holds or what is wrong with it, and its buttons."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFrame, QWidget

from tablekeep.content import ContentFile
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.mistakes import listed
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.backdrop import COVER_SHAPE, GAME_NIGHT, Cover
from tablekeep_ui.kit.widgets import (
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


def cover_of(game_id: str) -> Cover:
    return Cover(FACES[game_id].cover if game_id in FACES else GAME_NIGHT)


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
    picture = picture or cover_of(file.game_id)
    picture.setFixedSize(round(68 * COVER_SHAPE), 68)
    layout = row(picture, column(top, state, gap=6), gap=14, margins=(14, 12))
    layout.setStretch(1, 1)
    return frame("panel", layout)
