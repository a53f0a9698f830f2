"""The player aid on paper: one page, black on white, in type as large as fits."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QPen,
    QTextDocument,
    QTextOption,
)

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _
from tablekeep.reference.book import AID, Book
from tablekeep_ui import theme
from tablekeep_ui.reference.prose import html_of

# Lengths are in points. Text is set at one size, and the painter scales it to the one that fits.
_SET_AT = 20
_LARGEST, _ROOMY, _STEP = 15.0, 11.0, 0.25
_MARGIN, _HEAD, _GUTTER = 40, 50, 22
_SPACE = 1.1 * _SET_AT  # between sections
_BLACK = Qt.GlobalColor.black

_Columns = tuple[Sequence[QTextDocument], ...]


class Setting(NamedTuple):
    type_size: float
    columns: _Columns


def _row(cells: Iterable[str], style: str) -> str:
    return "<tr>" + "".join(f'<td style="{style}">{escape(each)}</td>' for each in cells) + "</tr>"


def _html(block: r.Block) -> str:
    match block:
        case r.Heading():
            style = f"font-family: Vollkorn; font-weight: 600; font-size: {_SET_AT * 1.4:.0f}px"
            return f'<p style="{style}; margin: 0">{escape(block.text)}</p>'
        case r.Paragraph() | r.Note():
            return f'<p style="margin: 6px 0 2px 0">{html_of(block.words, linked=False)}</p>'
        case r.Points():
            rows = (
                f'<tr><td width="26">{f"{number}." if block.numbered else "•"}</td>'
                f'<td style="padding-bottom: 5px">{html_of(words, linked=False)}</td></tr>'
                for number, words in enumerate(block.items, 1)
            )
            return f'<table cellspacing="0" style="margin-top: 5px">{"".join(rows)}</table>'
        case r.Table():
            line = "border-bottom: 1px solid black; padding: 4px 14px 4px 0; font-size: 18px"
            body = "".join(_row((cell.text for cell in cells), line) for cells in block.rows)
            head = _row(block.head, line + "; font-weight: 600") if block.head else ""
            style = "border-collapse: collapse; margin: 6px 0"
            return f'<table width="100%" style="{style}">{head}{body}</table>'
    raise TypeError(f"a player aid cannot hold a {type(block).__name__}")


def _sections(blocks: Iterable[r.Block]) -> list[QTextDocument]:
    """Each begins with a heading, and stays in one column."""
    sources: list[str] = []
    for block in blocks:
        if isinstance(block, r.Heading) or not sources:
            sources.append("")
        sources[-1] += _html(block)
    whole_words = QTextOption()
    whole_words.setWrapMode(QTextOption.WrapMode.WordWrap)
    whole_words.setUseDesignMetrics(True)
    documents = [QTextDocument() for _source in sources]
    for document, source in zip(documents, sources, strict=True):
        document.setDefaultFont(theme.exact_font(_SET_AT))
        document.setDocumentMargin(0)
        document.setDefaultTextOption(whole_words)
        document.setHtml(source)
    return documents


def _height(sections: Sequence[QTextDocument]) -> float:
    return sum(each.size().height() + _SPACE for each in sections) - _SPACE


def _column(paper: QSizeF, columns: int) -> QSizeF:
    wide = (paper.width() - 2 * _MARGIN + _GUTTER) / columns - _GUTTER
    return QSizeF(wide, paper.height() - 2 * _MARGIN - _HEAD)


def set_aid(book: Book, paper: QSizeF) -> Setting:
    """In one column if that leaves the type large, and otherwise in two."""
    sections = _sections(book.entries[AID].blocks)
    setting = _fit(sections, paper, 1)
    return setting if setting.type_size >= _ROOMY else _fit(sections, paper, 2)


def _fit(sections: Sequence[QTextDocument], paper: QSizeF, columns: int) -> Setting:
    room, size = _column(paper, columns), _LARGEST
    halves = [(sections[:at], sections[at:]) for at in range(1, len(sections) + 1)]
    splits: Sequence[_Columns] = halves if columns > 1 else [(sections,)]
    while True:
        wide = room.width() * _SET_AT / size
        for section in sections:
            section.setTextWidth(wide)
        evenest = min(splits, key=lambda split: max(map(_height, split)))
        is_low = max(map(_height, evenest)) * size / _SET_AT <= room.height()
        # A table whose words do not fit its cells grows wider than it was told to be.
        if size <= _STEP or (is_low and all(s.size().width() <= wide + 1 for s in sections)):
            return Setting(size, evenest)
        size -= _STEP


def paint_aid(painter: QPainter, paper: QRectF, book: Book, setting: Setting) -> None:
    """`paper` is in points, from the origin."""
    painter.fillRect(paper, Qt.GlobalColor.white)
    head = QRectF(_MARGIN, _MARGIN - 8, paper.width() - 2 * _MARGIN, _HEAD - 8)
    painter.setPen(QPen(_BLACK, 1.5))
    painter.setFont(theme.exact_font(30, title=True))
    painter.drawText(head, Qt.AlignmentFlag.AlignVCenter, book.title)
    painter.setFont(theme.exact_font(11))
    credit = _("Player aid · Tablekeep")
    painter.drawText(head, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, credit)
    painter.drawLine(head.bottomLeft(), head.bottomRight())
    context = QAbstractTextDocumentLayout.PaintContext()
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, _BLACK)
    context.palette = palette
    for index, sections in enumerate(setting.columns):
        painter.save()
        left = _MARGIN + index * (_column(paper.size(), len(setting.columns)).width() + _GUTTER)
        painter.translate(left, _MARGIN + _HEAD)
        painter.scale(setting.type_size / _SET_AT, setting.type_size / _SET_AT)
        for section in sections:
            section.documentLayout().draw(painter, context)
            painter.translate(0, section.size().height() + _SPACE)
        painter.restore()


def print_aid(book: Book, device: QPagedPaintDevice) -> bool:
    """On whatever paper the device holds. False if it would not start."""
    layout = device.pageLayout()
    layout.setMode(QPageLayout.Mode.FullPageMode)
    layout.setMargins(QMarginsF())
    device.setPageLayout(layout)
    paper = device.pageLayout().fullRect(QPageLayout.Unit.Point)
    painter = QPainter()
    if not painter.begin(device):
        return False
    with painter:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        paint_aid(painter, paper, book, set_aid(book, paper.size()))
    return True


def aid_as_pdf(book: Book, paper: QPageSize.PageSizeId = QPageSize.PageSizeId.A4) -> bytes:
    made = QBuffer()
    made.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(made)
    writer.setPageSize(QPageSize(paper))
    writer.setTitle(f"{book.title}: {book.entries[AID].title}")
    writer.setCreator("Tablekeep")
    print_aid(book, writer)
    return bytes(made.data().data())
