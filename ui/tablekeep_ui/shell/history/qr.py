"""A play as a QR code of BG Stats' import link, for a phone to read off the screen."""

from bisect import bisect_right

import segno
from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _, ngettext
from tablekeep.history.exchange.bgstats_writer import write_link
from tablekeep.history.plays import Play
from tablekeep.history.wording import game_name
from tablekeep_ui import theme
from tablekeep_ui.kit.dates import describe_day
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.widgets import (
    STRETCH,
    OneLine,
    button,
    column,
    frame,
    label,
    row,
    shorten,
    title,
)
from tablekeep_ui.shell.history.words import describe_score, name_of, standings

# A camera needs black on white, whatever the theme.
_INK, _PAPER = QColor(Qt.GlobalColor.black), QColor(Qt.GlobalColor.white)
_QUIET_ZONE = 4  # modules, as the standard asks
_MOST_LETTERS = 2953  # that any code holds
_EASY_LETTERS = 1732  # which still leaves each module four pixels on a small screen
_SIDES = range(480, 801)
_WORDS_WIDTH = 340
_MOST_SEATS_SHOWN = 6


def fitting_link(play: Play) -> str | None:
    """The play's link, with as much of its note as leaves the code easy to read, if any fits."""

    def link(letters: int) -> str:
        note = play.note if letters >= len(play.note) else play.note[:letters].rstrip() + "…"
        return write_link(replace(play, note=note if letters else ""))

    if len(link(0)) > _MOST_LETTERS:
        return None
    lengths = range(1, min(len(play.note), _EASY_LETTERS) + 1)
    return link(bisect_right(lengths, _EASY_LETTERS, key=lambda letters: len(link(letters))))


class QrCode(QWidget):
    def __init__(self, text: str, side: int) -> None:
        super().__init__()
        self.setAccessibleName(_("QR code of the link"))
        self.setFixedSize(side, side)
        # Trying all eight masks for the best would hold the dialog up for most of a second.
        rows = list(segno.make_qr(text, error="l", mask=2).matrix_iter(border=_QUIET_ZONE))
        self._modules = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
        self._modules.fill(_PAPER)
        for y, modules in enumerate(rows):
            for x, is_dark in enumerate(modules):
                if is_dark:
                    self._modules.setPixelColor(x, y, _INK)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_PAPER)
            painter.drawRoundedRect(QRectF(self.rect()), 14, 14)
            # A whole number of the screen's own pixels to a module keeps every edge sharp.
            ratio = self.devicePixelRatioF()
            painter.scale(1 / ratio, 1 / ratio)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            room, count = int(self.width() * ratio), self._modules.width()
            side = room // count * count
            corner = (room - side) // 2
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
            painter.drawImage(QRect(corner, corner, side, side), self._modules)


class QrDialog(Dialog):
    def __init__(self, parent: QWidget, play: Play) -> None:
        heading = _("Send to BG Stats")
        super().__init__(parent, heading)
        self._link = write_link(play)
        fitting = fitting_link(play)
        advice = _(
            "Point your phone’s camera at the code and open the link. "
            "BG Stats then offers to add this play."
        )
        warning = ""
        if fitting is None:
            advice = _("This play is too large for a QR code. Copy its link, or export it.")
        elif fitting != self._link:
            warning = _("The code holds only part of the note. The copied link has all of it.")
        self._copied = label("", 14, "accent", wrap=True)
        close = button(_("Close"), self.reject, "primary")
        close.setDefault(True)
        wrapped = title(heading, 28)
        wrapped.setWordWrap(True)
        words = column(
            wrapped,
            label(advice, 16, wrap=True),
            6,
            _card(play),
            label(warning, 14, "warning", wrap=True),
            STRETCH,
            self._copied,
            row(button(_("Copy link"), self._copy, picture="clipboard"), close),
            gap=12,
        )
        beside = frame("clear", words)
        beside.setFixedWidth(theme.grown(_WORDS_WIDTH + 40) - 40)
        side = max(_SIDES[0], min(parent.window().height() - 90, _SIDES[-1]))
        side = min(side, self.room().width() - beside.width() - 110)
        parts = (QrCode(fitting, side), beside) if fitting else (beside,)
        self.set_fitted_layout(row(*parts, gap=28, margins=(24, 24)), 0)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._link)
        self._copied.setText(_("The link is copied."))


def _card(play: Play) -> QWidget:
    """Which play this is, since the code tells a person nothing."""
    lines = column(
        OneLine(shorten(game_name(play.game), 60), 17, bold=True),
        label(describe_day(play.date), 14, "dim"),
        gap=7,
        margins=(18, 14),
    )
    for seat in standings(play)[:_MOST_SEATS_SHOWN]:
        kind = "accent" if seat.winner else ""
        name = OneLine(shorten(name_of(seat), 60), 15, kind, bold=seat.winner)
        line = row(name, label(describe_score(seat.score), 15, kind, bold=seat.winner))
        line.setStretchFactor(name, 1)
        lines.addLayout(line)
    if (more := len(play.seats) - _MOST_SEATS_SHOWN) > 0:
        words = ngettext("and {count} more", "and {count} more", more)
        lines.addWidget(label(words.format(count=more), 14, "dim"))
    return frame("panel", lines)
