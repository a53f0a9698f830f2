"""Final scoring: a grid of numbers that is worked out, and saved, digit by digit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from tablekeep.core.i18n import _, signed
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.sheet import explaining, final
from tablekeep.games.terra_mystica.sheet.entries import (
    Count,
    End,
    FinalEntry,
    Leftovers,
    TerraEntry,
)
from tablekeep.games.terra_mystica.sheet.position import Position
from tablekeep.games.terra_mystica.terms import Origin
from tablekeep_ui import announcing, theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.pad import faces, final_cells, variants
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.faces import Face
from tablekeep_ui.games.terra_mystica.pad.questions import small_key, stretched
from tablekeep_ui.kit.widgets import column, frame, row
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.misfit import misfit
from tablekeep_ui.sheet.painted import Painted
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import BLANK, look

_K = Qt.Key
_STEPS = {_K.Key_Left: (0, -1), _K.Key_Right: (0, 1), _K.Key_Up: (-1, 0), _K.Key_Down: (1, 0)}
_MOST_DIGITS = 4

Spot = tuple[int, int]  # a seat, and a column


class FinalView(QWidget):
    def __init__(self, clerk: Clerk, correct: Callable[[int], None]) -> None:
        super().__init__()
        self._clerk, self._desk, self._correct = clerk, clerk.desk, correct
        self._columns = final_cells.columns_of(self._position)
        seats, across = range(len(self._desk.names)), range(len(self._columns))
        # The table goes line by line, and then each player counts their own leftovers.
        self._route = [(s, c) for c in across for s in seats if not self._columns[c].is_leftover]
        self._route += [(s, c) for s in seats for c in across if self._columns[c].is_leftover]
        self._cells = {spot: Face("", BLANK, partial(self._go_to, spot)) for spot in self._route}
        self._players = [Face("", BLANK, partial(self._ask_faction, s), "ABCDE"[s]) for s in seats]
        self.tile = self._position.final_tile  # another one needs other columns
        self._extra = faces.final_key(self._position, partial(variants.ask_final_tile, clerk), "X")
        self._totals = [Painted("", (60, 44)) for _seat in seats]
        self._words = Painted(_("How the points come about"), (700, 130))
        self._spot = (0, 1 if self._position.round else 0)
        self._typed = self._refused = ""
        self._before: int | None = None  # what the cell held when the typing began
        self._is_typing = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        layout = column(self._grid(), self._digits(), self._foot(), gap=8)
        self.setLayout(stretched(layout, 44 + 56 * max(4, len(seats)), 54, 170))

    @property
    def _index(self) -> int:
        """Where a new number goes: above the end, if that has been entered."""
        desk = self._desk
        ends = (n for n, each in enumerate(desk.sheet.rows[: desk.index]) if each.position.over)
        return next(ends, desk.index)

    @property
    def _position(self) -> Position:
        return self._desk.sheet.position_before(self._index)

    def _grid(self) -> QGridLayout:
        grid, last = QGridLayout(), len(self._columns) + 1
        grid.setSpacing(4)
        headings = [(each.picture, each.name) for each in self._columns]
        for at, (picture, name) in enumerate([*headings, (symbols.icon("vp", 24), _("Total"))], 1):
            lines = [picture, ink.text(name, 12, theme.DIM, bold=True)]
            heading = Painted(name, (56, 42))
            heading.show_as(look(ink.draw_stack, lines, -2), "")
            grid.addWidget(heading, 0, at)
            grid.setColumnStretch(at, 14 if at == last else 10)
        grid.addWidget(self._extra, 0, 0)
        grid.setColumnStretch(0, 28)
        grid.setRowStretch(0, 3)
        for (seat, at), cell in self._cells.items():
            cell.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the grid takes the keys
            cell.setMinimumWidth(40)
            grid.addWidget(cell, seat + 1, at + 1)
        for seat, (player, total) in enumerate(zip(self._players, self._totals, strict=True)):
            grid.addWidget(player, seat + 1, 0)
            grid.addWidget(total, seat + 1, last)
            grid.setRowStretch(seat + 1, 4)
        return grid

    def _digits(self) -> QBoxLayout:
        keys = [Key(digit, partial(self._type, digit), size=22) for digit in "0123456789"]
        keys += [
            Key(_("Erase"), self._erase, size=15),
            Key(_("Next"), self._next, "ui/next"),
        ]
        for key in keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return stretched(row(*keys, gap=4), *[2] * 10, 3, 4)

    def _foot(self) -> QBoxLayout:
        back = small_key(_("Discard and go back"), self._leave, "F7")
        self._end = Key("", self._finish, "ui/trophy", "F9", primary=True)
        told = frame("panel", column(self._words, margins=(14, 8)))
        return stretched(row(told, column(back, self._end, gap=8), gap=8), 7, 2)

    # Showing

    def present(self) -> None:
        if not self._is_typing:  # an undo, perhaps
            self._typed = self._refused = ""
        position, totals = self._position, final.totals(self._position)
        for (seat, at), cell in self._cells.items():
            self._show_cell(cell, seat, at)
        for player, key, total in zip(position.players, self._players, self._totals, strict=True):
            seat, faction = player.seat, player.faction
            role = _(faction.name) if faction else _("Faction?")
            mark = faces.mark(faction.id if faction else "", player.name, seat)
            key.face = look(final_cells.paint_player, mark.paint, player.name, role)
            key.say(_("{name}’s faction").format(name=player.name), role)
            colour = theme.ACCENT if totals[seat] == max(totals) > 0 else theme.TEXT
            lines = [ink.text(totals[seat], 30, colour, bold=True)]
            total.show_as(look(ink.draw_stack, lines), str(totals[seat]))
            total.setAccessibleName(_("{name}’s total").format(name=player.name))
        faces.show_final_tile(self._extra, position)
        # The grid has the focus for its cells, and so goes by the name of the one at the cursor.
        here = self._cells[self._spot]
        self.setAccessibleName(f"{here.name}, {here.note.replace('·', _('empty'))}")
        self._show_words()

    def _show_words(self) -> None:
        said = self._explanations()
        if trouble := misfit(self._desk):
            said = [(trouble.title, trouble.reason), ("", trouble.advice)]
        ending = _("Show the result") if self._desk.is_mending else _("End the game")
        self._end.say(_("Correct that entry") if trouble else ending)
        self._end.picture = "ui/pencil" if trouble else "ui/trophy"
        paragraphs = [
            ink.join(
                [ink.text(name, 18, theme.ACCENT, True) if name else (), ink.text(text, 18)], 14
            )
            for name, text in said
        ]
        in_words = " ".join(part for each in said for part in each if part)
        self._words.show_as(look(faces.paint_paragraphs, paragraphs), in_words)

    def _show_cell(self, cell: Face, seat: int, at: int) -> None:
        position, each, is_here = self._position, self._columns[at], (seat, at) == self._spot
        value, points = each.value(position, seat), ""
        number, colour = ("·", theme.DIM) if value is None else (str(value), theme.TEXT)
        if each.key == final.VP and value is None and position.round:
            number = str(position.players[seat].vp)
        elif each.key in final.contests(position):
            won = final.ranking(position, each.key).points[seat]
            points = signed(won) if won else ""
        refused = is_here and bool(self._refused)
        if refused:
            number, colour, points = self._refused, theme.WARNING, ""
        elif is_here and self._typed:
            number, colour = str(int(self._typed)), theme.TEXT
        cell.face = look(final_cells.paint_cell, number, colour, points, refused)
        cell.setCheckable(True)
        cell.setChecked(is_here)
        cell.say(f"{position.players[seat].name}: {each.name}", f"{number} {points}".strip())

    def _explanations(self) -> list[tuple[str, str]]:
        """The line at the cursor or, until it has a number, the one before. The rest are listed."""
        position, at = self._position, self._spot[1]
        here = self._columns[at]
        if here.is_leftover:
            name, told = words.origin(Origin.RESOURCES), explaining.leftovers(position)
            hint = _("Type what each player has left. The burning and converting is done for you.")
        else:
            name, told = final.line_name(position, here.key), self._told(here.key)
            hint = explaining.what_to_count(position, here.key)
        if told:
            return [(name, hint), ("", told)]
        earlier = [each.key for each in self._columns[:at] if not each.is_leftover][-1:]
        said = [(final.line_name(position, line), self._told(line)) for line in earlier]
        return [*(each for each in said if each[1]), (name, hint)]

    def _told(self, line: str) -> str:
        return "" if line == final.VP else explaining.line(self._position, line)

    # Typing

    def point_at(self, entry: TerraEntry) -> None:
        spots = (spot for spot in self._route if self._columns[spot[1]].is_in(entry, spot[0]))
        self._go_to(next(spots, self._spot))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _K(event.key())
        if len(event.text()) == 1 and event.text() in "0123456789":
            self._type(event.text())
        elif key in (_K.Key_Return, _K.Key_Enter):
            self._next()
        elif key in (_K.Key_Backspace, _K.Key_Delete):
            self._erase()
        elif key in _STEPS:
            spot = (self._spot[0] + _STEPS[key][0], self._spot[1] + _STEPS[key][1])
            self._go_to(spot if spot in self._cells else self._spot)
        else:
            super().keyPressEvent(event)

    def _go_to(self, spot: Spot) -> None:
        self._spot = spot
        self.setFocus()
        self.present()
        announcing.announce(self, self.accessibleName())

    def _next(self) -> None:
        """A refused number holds the cursor, so that it is not passed over unseen."""
        if not self._refused:
            self._go_to(self._route[(self._route.index(self._spot) + 1) % len(self._route)])

    def _type(self, digit: str) -> None:
        seat, at = self._spot
        typed = (self._typed + digit)[-_MOST_DIGITS:]
        if not self._typed:
            self._before = self._columns[at].value(self._position, seat)
        # One number is one step to undo.
        joined = self._columns[at].value(self._position, seat) != self._before
        entry = self._columns[at].entry(self._position, seat, int(typed))
        problem = self._desk.sheet.preview(self._index, entry).problem
        self._typed, self._refused = ("", typed) if problem else (typed, "")
        self._is_typing = True
        if not problem:
            self._put(int(typed), joined)
        elif joined:  # the 1 of a refused 11 must not stay behind
            self._put(self._before, joined)
        self.present()
        self._is_typing = False
        if problem:
            self._desk.refuse(problem)

    def _erase(self) -> None:
        seat, at = self._spot
        if self._columns[at].value(self._position, seat) is not None:
            self._put(None, joined=False)
        self.present()

    def _put(self, value: int | None, joined: bool) -> None:
        desk, (seat, at) = self._desk, self._spot
        each = self._columns[at]
        found = [n for n, entry in enumerate(desk.sheet.entries) if each.is_in(entry, seat)]
        start, stop = (found[-1], found[-1] + 1) if found else (self._index, self._index)
        entry = each.entry(self._position, seat, value)
        blanks = (Leftovers(seat), Count(each.key, (None,) * len(desk.names)))
        desk.put(start, stop, [] if entry in blanks else [entry], joined=joined)

    def _ask_faction(self, seat: int) -> None:
        more = small_key(_("Fire & Ice"), partial(variants.ask_expansion, self._clerk), "V")
        self._clerk.ask_faction(seat, None, more)

    def _finish(self) -> None:
        if trouble := misfit(self._desk):
            self._correct(trouble.row)
        elif self._position.lacks_final_tile:
            variants.ask_final_tile(self._clerk)
        else:
            self._desk.enter(End())

    def _leave(self) -> None:
        entries = self._desk.sheet.entries
        first = next(n for n, entry in enumerate(entries) if isinstance(entry, FinalEntry))
        kept = [entry for entry in entries[first:] if not isinstance(entry, FinalEntry)]
        self._desk.put(first, len(entries), kept)
