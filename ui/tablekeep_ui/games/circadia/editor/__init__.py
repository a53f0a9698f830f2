"""The deck editor, in which an owner enters the cards of the real box."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from tablekeep.core.i18n import N_, _
from tablekeep.core.yaml_files import convert
from tablekeep.games.circadia import words
from tablekeep.games.circadia.box import CardList, shipped_cards
from tablekeep.games.circadia.cards import CREATURES, Time
from tablekeep_ui import theme
from tablekeep_ui.games.circadia.editor import tables
from tablekeep_ui.games.circadia.editor.draft import Draft
from tablekeep_ui.games.circadia.editor.entry import Count, Entry, FaceDown, NewCard, OldCard, Spot
from tablekeep_ui.kit.widgets import (
    button,
    column,
    frame,
    label,
    row,
    scrolling,
    title,
)
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.painted import shares
from tablekeep_ui.shell.content.editor import ContentEditor
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

_Key = Qt.Key
_ARROWS = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Up: -1j, _Key.Key_Down: 1j}
_HINTS = {
    Count: N_("Type how many of this card the box has, then Enter."),
    NewCard: N_(
        "Type what the card needs, Enter, its points, then D for day or N for night. D or N alone "
        "repeats the figures. Enter alone moves on."
    ),
    OldCard: N_("Type over what this card needs, Enter, then its points. D or N changes its time."),
    FaceDown: N_("Type what any habitat card needs face down, Enter, then its points."),
}


class Editor(ContentEditor[Draft]):
    heading = N_("Circadia deck")
    default_label = N_("Use as the default deck")

    def blank(self) -> tuple[str, Draft]:
        return _("Our box"), Draft()

    def read(self, data: object) -> tuple[str, Draft]:
        cards = convert(data, CardList)
        return cards.name, Draft.of(cards)

    def write(self, name: str, draft: Draft) -> Mapping[str, object]:
        return {"name": name, **draft.sections()}

    def build(self) -> QWidget:
        self._entry = entry = Entry(lambda: self.draft, self.change)
        self._stand_in = Draft.of(shipped_cards())
        self._tables = [
            tables.CardTable(place, lambda: self.draft, entry, self._pick)
            for place in (tables.place_creatures, tables.place_habitats)
        ]
        self._areas = [scrolling(column(table)) for table in self._tables]
        self._totals = [label("", 14, "accent", bold=True, wrap=True) for _table in self._tables]
        panels = shares(row(), (self._creature_panel(), 3), (self._habitat_panel(), 7))
        return frame("clear", shares(column(gap=8), (panels, 1), (self._keypad(), 0)))

    def _creature_panel(self) -> QWidget:
        self._columns = [label(size=13, kind="dim") for _creature in CREATURES]
        for each in self._columns:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        more = button(_("Another value"), partial(self._press, self._entry.add_value), "", "plus")
        alike = button(_("All alike (A)"), partial(self._press, self._entry.copy_counts))
        alike.setAccessibleDescription(_("Gives every creature the cards of the one in hand."))
        head = _heading(title(_("Creatures"), 20), self._totals[0])
        parts = (head, self._areas[0], row(*self._columns), row(more, alike, gap=6))
        return frame("panel", column(*parts, gap=4, margins=(12, 8)))

    def _habitat_panel(self) -> QWidget:
        stand_in = partial(self.change, self._stand_in)
        head = _heading(
            title(_("Habitats"), 20),
            self._totals[1],
            button(_("Start from the stand-in"), partial(self._press, stand_in), "tab"),
            button(_("Clear all"), partial(self._press, partial(self.change, Draft())), "tab"),
        )
        return frame("panel", column(head, self._areas[1], gap=2, margins=(12, 6)))

    def _keypad(self) -> QWidget:
        entry = self._entry
        self._figures = [tables.Cell(partial(self._pick_figure, n == 1)) for n in range(2)]
        for figure in self._figures:
            figure.setFixedWidth(72)
        digits = [self._key(n, partial(entry.digit, n), size=22) for n in "1234567890"]
        self._times = [
            self._key(_("Day"), partial(entry.time, Time.DAY), "D"),
            self._key(_("Night"), partial(entry.time, Time.NIGHT), "N"),
        ]
        others = (
            self._key(_("Next"), entry.next, "Enter"),
            *self._times,
            self._key(_("Erase"), entry.erase),
            self._key(_("Remove"), entry.remove, "Del"),
        )
        keys = row(*self._figures, 6, gap=4)
        shares(keys, *((key, 2) for key in digits), *((key, 3) for key in others))
        self._hint = label(wrap=True)
        pad = frame("clear", column(self._hint, keys, gap=5))
        keys.addStrut(theme.grown(24) + 28)
        pad.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        return pad

    def _key(self, name: str, act: Callable[[], object], hotkey: str = "", size: int = 14) -> Key:
        key = Key(name, partial(self._press, act), size=size)
        key.hotkey = hotkey  # only printed: as a shortcut it would act while the name is typed
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return key

    # Showing the draft

    def present(self) -> None:
        draft, entry = self.draft, self._entry
        entry.follow()
        for table in self._tables:
            table.present()
        counts = [draft.count_creatures(creature) for creature in CREATURES]
        for creature, count, words_below in zip(CREATURES, counts, self._columns, strict=True):
            words_below.setText(words.count_creatures(creature, count))
        for total, entered, usual in zip(
            self._totals, draft.totals(), self._stand_in.totals(), strict=True
        ):
            told = _("{cards} (stand-in: {usual})")
            total.setText(told.format(cards=words.count_cards(entered), usual=usual))

        is_count = isinstance(entry.spot, Count)
        figures = entry.figures or (None, None)
        for index, name in enumerate((_("Needs"), _("Points"))):
            shown = look(_paint_figure, name, figures[index])
            self._figures[index].show_as(shown, name, not is_count and entry.on_points == index)
            self._figures[index].setEnabled(not is_count)
        for key in self._times:
            key.setEnabled(isinstance(entry.spot, NewCard | OldCard) and bool(entry.figures))
        self._hint.setText(_(_HINTS[type(entry.spot)]))
        self.setAccessibleName(f"{self._cells()[entry.spot].name}. {self._hint.text()}")

    def _cells(self) -> dict[Spot, tables.Cell]:
        return self._tables[0].cells | self._tables[1].cells

    # Keys and clicks

    def _press(self, act: Callable[[], object]) -> None:
        act()
        self.setFocus()
        self.present()
        for table, area in zip(self._tables, self._areas, strict=True):
            if cell := table.cells.get(self._entry.spot):
                area.ensureWidgetVisible(cell, 0, 0)

    def _pick(self, spot: Spot) -> None:
        self._press(partial(self._entry.go_to, spot))

    def _pick_figure(self, points: bool) -> None:
        self._press(partial(self._entry.turn_to, points))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entry = self._entry
        acts: dict[object, Callable[[], object]] = {
            **{digit: partial(entry.digit, digit) for digit in "0123456789"},
            **dict.fromkeys((_Key.Key_Return, _Key.Key_Enter, " ", "/", ","), entry.next),
            **{arrow: partial(self._step, way) for arrow, way in _ARROWS.items()},
            "d": partial(entry.time, Time.DAY),
            "n": partial(entry.time, Time.NIGHT),
            "a": entry.copy_counts,
            _Key.Key_Backspace: entry.erase,
            _Key.Key_Delete: entry.remove,
        }
        if act := acts.get(event.key()) or acts.get(event.text().lower()):
            self._press(act)
        else:
            super().keyPressEvent(event)

    def _step(self, way: complex) -> None:
        """To the nearest cell that lies that way, and best straight ahead."""

        def middle(cell: QWidget) -> complex:
            point = cell.mapTo(self, QPoint(cell.width() // 2, cell.height() // 2))
            return complex(point.x(), point.y())

        cells = self._cells()
        here = middle(cells[self._entry.spot])
        offsets = {spot: (middle(cell) - here) / way for spot, cell in cells.items()}
        ahead = {spot: to.real + 3 * abs(to.imag) for spot, to in offsets.items() if to.real > 9}
        if ahead:
            self._entry.go_to(min(ahead, key=ahead.__getitem__))


def _heading(name: QLabel, total: QLabel, *buttons: QWidget) -> QLayout:
    layout = row(name, 4, total, *buttons, gap=6)
    layout.setStretchFactor(total, 1)
    return layout


def _paint_figure(painter: QPainter, box: QRectF, name: str, figure: int | None) -> None:
    shown = ink.text("–" if figure is None else figure, 22, theme.ACCENT, True)
    ink.draw_stack(painter, box, [ink.text(name, 11, theme.DIM, True), shown], 0)
