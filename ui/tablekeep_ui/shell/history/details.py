"""One play in full, beside the list."""

import re
from math import isclose
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLayout, QWidget

from tablekeep.core.i18n import _, join_words
from tablekeep.core.user_data import SHEET_SUFFIX
from tablekeep.history.plays import Play, PlaySeat
from tablekeep.history.wording import game_name, shown
from tablekeep_ui import theme
from tablekeep_ui.kit.avatars import Avatar
from tablekeep_ui.kit.dates import describe_moment
from tablekeep_ui.kit.widgets import (
    STRETCH,
    OneLine,
    button,
    column,
    flow,
    frame,
    label,
    row,
    scrolling,
)
from tablekeep_ui.shell.history.badges import GameBadge, winners_trophy
from tablekeep_ui.shell.history.words import describe_minutes, describe_score, name_of, standings

_COLUMNS = 5  # more seats than this continue in a second table
_LONG_WORD = re.compile(r"\S{24}(?=\S)")


def paragraph(text: str, size: int = 14, kind: str = "", *, bold: bool = False) -> QLabel:
    """Wrapped text, in which even a web address can break."""
    made = label(_LONG_WORD.sub("\\g<0>\u200b", text), size, kind, bold=bold, wrap=True)
    made.setMinimumWidth(1)
    return made


class ColumnName(OneLine):
    """A name that, where it is cut short, keeps the part in which it differs from the others."""

    def __init__(self, name: str, names: list[str], kind: str) -> None:
        super().__init__(name, 13, kind, bold=True)
        self.setAccessibleName(name)
        self._name = name
        others = [other for other in names if other != name]
        shared = (n for n in range(len(name)) if any(o.startswith(name[:n]) for o in others))
        self._differs_at = max(shared, default=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        name, at = self._name, self._differs_at
        word = name.rfind(" ", 0, at) + 1
        ways = [("", 0), *([(f"{name[0]}. ", word)] if word else []), (f"{name[:1]}…", at)]
        for lead, start in ways:
            self.setText(lead + name[start:])
            needed = f"{lead}{name[start : at + 1]}…"
            if at < 3 or self.fontMetrics().horizontalAdvance(needed) < self.width():
                break


class PlayDetails(QFrame):
    edit_wanted = Signal()
    delete_wanted = Signal()
    code_wanted = Signal()
    review_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self.play: Play | None = None
        self._area = scrolling(column())
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        self._area.setAccessibleName(_("The chosen play"))
        self._area.setProperty("kind", "reader")
        self._review = button(_("Review"), self.review_wanted.emit, picture="chart")
        self._sheet = button(_("Score sheet"), self.review_wanted.emit, picture="sheet")
        lesser = "icon" if theme.appearance().text_scale > 1 else ""  # so that they keep to one row
        buttons = flow(
            button(_("Edit"), self.edit_wanted.emit, picture="pencil"),
            self._review,
            self._sheet,
            button(_("QR code"), self.code_wanted.emit, lesser, "qr"),
            STRETCH,
            button(_("Delete"), self.delete_wanted.emit, lesser, "trash"),
            gap=4 if lesser else 10,
            margins=(12, 4),
        )
        self.setLayout(column(self._area, buttons, gap=6, margins=(6, 10)))

    def show_play(self, play: Play | None, save: Path | None = None) -> None:
        """`save` is the record or the score sheet that it came from, if that is still there."""
        is_sheet = save is not None and save.suffix == SHEET_SUFFIX
        self._sheet.setVisible(is_sheet)
        self._review.setVisible(save is not None and not is_sheet)
        if play == self.play:
            return
        self.play = play
        body = column(gap=14, margins=(12, 6))
        if play is not None:
            told = shown(play)
            for part in (_heading(told), _seats(told), _lines(told), _note(told)):
                if part.count():
                    body.addLayout(part)
        body.addStretch(1)
        self._area.setWidget(frame("clear", body))


def _grid(across: int, down: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(across)
    grid.setVerticalSpacing(down)
    return grid


def _heading(play: Play) -> QLayout:
    name = paragraph(game_name(play.game))
    name.setFont(theme.font(26 if len(play.game.name) < 30 else 20, title=True))
    words = column(STRETCH, name, paragraph(describe_moment(play.date), 14, "dim"), STRETCH, gap=0)
    top = row(GameBadge(play.game, 68), words, gap=14)
    top.setStretch(1, 1)
    remarks = (
        (play.cooperative, _("Cooperative")),
        (play.game.lowest_wins, _("Lowest score wins")),
        (play.ignored, _("Not counted in the statistics")),
    )
    facts = {
        _("Place"): play.place,
        _("Duration"): describe_minutes(play.minutes) if play.minutes else "",
        _("Variant"): play.variant.replace("\N{FULLWIDTH SOLIDUS}", ", "),
    }
    heading, grid = column(top, gap=12), _grid(14, 4)
    grid.setColumnMinimumWidth(0, 68)
    grid.setColumnStretch(1, 1)
    for number, (what, fact) in enumerate(pair for pair in facts.items() if pair[1]):
        grid.addWidget(label(what, 14, "dim"), number, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(paragraph(fact), number, 1)
    if grid.count():
        heading.addLayout(grid)
    if tags := [label(words, 12, "tag", bold=True) for holds, words in remarks if holds]:
        heading.addLayout(flow(*tags, gap=6))
    return heading


def _seats(play: Play) -> QLayout:
    if not play.seats:
        return column(paragraph(_("No players were noted. You can add them with Edit."), 14, "dim"))
    return column(*(_seat(seat) for seat in standings(play)), gap=4)


def _seat(seat: PlaySeat) -> QWidget:
    team = _("Team {team}").format(team=seat.team) if seat.team else ""
    facts = (
        seat.role.replace("\N{FULLWIDTH SOLIDUS}", ", "),
        team,
        _("bot") if seat.bot else "",
        _("started") if seat.start_player else "",
    )
    words = column(paragraph(name_of(seat), 15, bold=True), gap=0)
    if any(facts):
        words.addWidget(paragraph(" · ".join(filter(None, facts)), 13, "dim"))
    line = row(Avatar(name_of(seat), seat.bot, 34), words, margins=(10, 6))
    line.setStretch(1, 1)
    if seat.winner:
        line.addWidget(winners_trophy(22))
    if seat.score is not None:
        kind = "accent" if seat.winner else ""
        line.addWidget(label(describe_score(seat.score), 22, kind, bold=True))
    return frame("lit" if seat.winner else "well", line)


def _lines(play: Play) -> QLayout:
    tables = column(gap=14)
    if play.lines and play.seats:
        count = len(play.seats)
        seat_of = {id(seat): index for index, seat in enumerate(play.seats)}  # two can be equal
        order = [seat_of[id(seat)] for seat in standings(play)]
        parts = -(-count // int(_COLUMNS / theme.appearance().text_scale))
        width = -(-count // parts)
        for first in range(0, count, width):
            tables.addLayout(_table(play, order[first : first + width], width))
        if names := [name_of(play.seats[index]) for index in order if _is_off(play, index)]:
            words = _("For {names}, the total is not the sum of these lines.")
            tables.addWidget(paragraph(words.format(names=join_words(names)), 13, "warning"))
    return tables


def _points(play: Play, seat: int) -> list[float | None]:
    return [line.points[seat] if seat < len(line.points) else None for line in play.lines]


def _is_off(play: Play, seat: int) -> bool:
    """As it is when a score has been edited and its lines have not."""
    score, points = play.seats[seat].score, [p for p in _points(play, seat) if p is not None]
    return score is not None and bool(points) and not isclose(score, sum(points), abs_tol=1e-6)


def _table(play: Play, seats: list[int], width: int) -> QLayout:
    grid = _grid(8, 5)
    grid.setColumnStretch(0, 5)
    for place in range(width):
        grid.setColumnStretch(place + 1, 3)
    total = 2 * len(play.lines) + 2
    grid.addWidget(label(_("Score lines"), 13, "dim", bold=True), 0, 0)
    grid.addWidget(label(_("Total"), bold=True), total, 0)
    for number, line in enumerate(play.lines, start=1):
        grid.addWidget(paragraph(line.label), 2 * number, 0)
    for rule in range(1, total, 2):
        grid.addWidget(frame("rule"), rule, 0, 1, width + 1)
    for place, index in enumerate(seats, start=1):
        seat = play.seats[index]
        kind = "accent" if seat.winner else ""
        cells = [
            ColumnName(name_of(seat), [name_of(each) for each in play.seats], kind or "dim"),
            *(OneLine(describe_score(each) or "–") for each in _points(play, index)),
            OneLine(describe_score(seat.score) or "–", 14, kind, bold=True),
        ]
        for number, cell in enumerate(cells):
            cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            grid.addWidget(cell, 2 * number, place)
    return grid


def _note(play: Play) -> QLayout:
    if not play.note.strip():
        return column()
    return column(label(_("Note"), 13, "dim", bold=True), paragraph(play.note.strip()), gap=4)
