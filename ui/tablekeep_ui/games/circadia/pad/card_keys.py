"""The keys that describe a habitat card: its picture, and the figures that are printed on it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep.games.circadia import words
from tablekeep.games.circadia.cards import HABITATS, TIMES, Habitat, Time
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.games.circadia.pad.draft import NEEDS, POINTS, Draft
from tablekeep_ui.kit.widgets import column, row
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.painted import PaintedKey, shares
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

_KIND_KEYS = "QWEASDZXC"  # three rows of three, as on the screen


class CardKeys(QWidget):
    def __init__(
        self,
        on_kind: Callable[[Habitat, Time | None], None],
        on_figure: Callable[[str], None],
        on_digit: Callable[[int | None], None],
    ) -> None:
        super().__init__()
        self._kinds: dict[tuple[Habitat, Time | None], PaintedKey] = {}
        kinds = QGridLayout()
        kinds.setSpacing(4)
        for place, (time, habitat) in enumerate(product((*TIMES, None), HABITATS)):
            name, pick = words.habitat_kind(habitat, time), partial(on_kind, habitat, time)
            self._kinds[habitat, time] = PaintedKey(name, pick, _KIND_KEYS[place], (100, 54))
            kinds.addWidget(self._kinds[habitat, time], *divmod(place, len(HABITATS)))
        self._figures = {
            POINTS: PaintedKey(_("Points"), partial(on_figure, POINTS), "P", (110, 54)),
            NEEDS: PaintedKey(_("Cards needed"), partial(on_figure, NEEDS), "N", (110, 54)),
        }
        erase = Key(_("Erase"), partial(on_digit, None), hotkey="Backspace", size=14)
        digits = [Key(n, partial(on_digit, int(n)), hotkey=n, size=26) for n in "1234567890"]
        shown = shares(row(gap=4), *((key, 3) for key in self._figures.values()), (erase, 2))
        numbers = shares(
            column(gap=4), (shown, 1), (row(*digits[:5], gap=4), 1), (row(*digits[5:], gap=4), 1)
        )
        self.setLayout(shares(row(gap=14), (kinds, 1), (numbers, 1)))

    def present(self, draft: Draft, due: Sequence[Time]) -> None:
        """Cards that would break the alternation are dimmed, but can be picked."""
        picked = (draft.habitat, None if draft.face_down else draft.time)
        for (habitat, time), key in self._kinds.items():
            fits = time is None or time in due
            shown = look(_paint_kind, habitat, time, Light.PLAIN if fits else Light.DIM)
            note = "" if fits else _("does not alternate")
            key.show_as(shown, note, picked=picked == (habitat, time))
        for figure, key in self._figures.items():
            typed = str(draft.figures.get(figure, ""))
            shown = look(_paint_figure, key.name, typed, figure == NEEDS)
            key.show_as(shown, typed, picked=figure == draft.typed_into)


def _paint_kind(
    painter: QPainter, box: QRectF, habitat: Habitat, time: Time | None, light: Light
) -> None:
    room = box.adjusted(0, 0, -12, 0)  # the hotkey has the corner
    size = faces.LAND.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    caption = _("face down") if time is None else words.time(time)
    card = ink.around(room.center(), size.width(), size.height())
    faces.paint_kind(painter, card, habitat, time, caption, light)


def _paint_figure(painter: QPainter, box: QRectF, name: str, typed: str, is_optional: bool) -> None:
    figure = ink.text(typed or "?", 28, theme.ACCENT if typed else theme.DIM, True)
    if is_optional and not typed:
        figure = ink.text(_("only for a tie"), 13, theme.DIM)
    box = ink.around(box.center(), box.width(), 52)
    ink.draw(painter, box.adjusted(14, 0, -14, -34), ink.text(name, 13, bold=True), ink.CENTRE)
    ink.draw(painter, box.adjusted(0, 18, 0, 0), figure, ink.CENTRE)
