"""One entry, set like a page of a rulebook."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _
from tablekeep.core.rulebook import Entry
from tablekeep.reference.book import Book
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import STRETCH, Part, column, frame, label, row, title
from tablekeep_ui.reference.checklist import ChecklistView
from tablekeep_ui.reference.drawings import Drawing, Illustration, Thumbnail
from tablekeep_ui.reference.gallery import EntryCard, Shelf
from tablekeep_ui.reference.prose import BODY, prose
from tablekeep_ui.reference.tables import TableView

_TOP = Qt.AlignmentFlag.AlignTop


class Page(QWidget):
    link_followed = Signal(str)

    def __init__(
        self,
        book: Book,
        entry: Entry,
        draw: Callable[[r.Picture], Drawing],
        ticked: set[int],
        controls: QLayout | None = None,
    ) -> None:
        """`controls` stand under the heading. `ticked` is for the checklist, if there is one."""
        super().__init__()
        self.entry = entry
        self._book, self._draw, self._ticked = book, draw, ticked
        parts: list[Part] = [self._heading(), frame("rule")]
        parts += [controls] if controls else []
        if entry.id in book.contents:
            parts.append(self._shelf([each.id for each in book.contents[entry.id]], with_lead=True))
        for block in entry.blocks:
            parts += self._set(block)
        if entry.see:
            parts += [*self._set(r.Heading(_("See also"))), self._shelf(entry.see)]
        self.setLayout(column(*parts, STRETCH, 6, frame("rule"), self._foot(), gap=14))

    def _follow(self, entry_id: str) -> None:
        self.link_followed.emit(entry_id)

    def _heading(self) -> QLayout:
        entry = self.entry
        above = self._book.title
        if entry.id != entry.chapter:
            above += f"  ·  {self._book.entries[entry.chapter].title}"
        name = title(entry.title, 32)
        name.setWordWrap(True)
        lines = [label(above, 13, "accent", bold=True, wrap=True), name]
        lines += [prose(r.plain(entry.lead), self._follow, 17)] if entry.lead else []
        words = column(*lines, STRETCH, gap=6)
        heading = row(words, gap=24)
        heading.setStretchFactor(words, 1)
        if entry.picture is not None:
            drawing = self._draw(entry.picture)
            wide = min(190, round(120 * drawing.width / drawing.height))
            heading.addWidget(Thumbnail(drawing, wide, 120), 0, _TOP)
        return heading

    def _set(self, block: r.Block) -> Iterator[Part]:
        match block:
            case r.Heading():
                heading = title(block.text, 22)
                heading.setWordWrap(True)
                heading.setProperty("kind", "accent")
                heading.setContentsMargins(0, 10, 0, 0)
                yield heading
            case r.Paragraph():
                yield prose(block.words, self._follow)
            case r.Note():
                yield frame("lit", column(prose(block.words, self._follow, 15), margins=(18, 13)))
            case r.Points():
                lines = enumerate(block.items, 1)
                yield column(*(self._point(words, n * block.numbered) for n, words in lines), gap=8)
            case r.Checklist():
                yield ChecklistView(block.items, self._ticked, self._follow)
            case r.Table():
                yield TableView(block, self._draw, self._follow)
            case r.Gallery():
                yield self._shelf(block.entries)
            case r.Figure():
                yield self._figure(block)

    def _point(self, words: r.Words, number: int) -> QLayout:
        mark = label(f"{number}." if number else "•", BODY, "accent", bold=True)
        mark.setFixedWidth(theme.grown(22))
        mark.setAlignment(_TOP | Qt.AlignmentFlag.AlignRight)
        text = prose(words, self._follow)
        text.setAlignment(_TOP)
        line = row(mark, text)
        line.setStretchFactor(text, 1)
        return line

    def _figure(self, figure: r.Figure) -> QWidget:
        name = r.spoken(figure.caption) or self.entry.title
        parts: list[QWidget] = [Illustration(self._draw(figure.picture), name)]
        if figure.caption:
            caption = prose(figure.caption, self._follow, 14, "dim")
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            parts.append(caption)
        return frame("well", column(*parts, gap=12, margins=(18, 16)))

    def _shelf(self, ids: Sequence[str], *, with_lead: bool = False) -> Shelf:
        cards = []
        for entry in (self._book.entries[id_] for id_ in ids):
            drawing = self._draw(entry.picture) if entry.picture else None
            cards.append(EntryCard(entry, drawing, with_lead=with_lead))
            cards[-1].clicked.connect(partial(self._follow, entry.id))
        return Shelf(cards, 320 if with_lead else 215)

    def _foot(self) -> QLayout:
        """The way to the pages before and after."""
        before, after = self._book.beside(self.entry)
        ends = self._turn(before, "‹  {}"), self._turn(after, "{}  ›")
        ends[1].setAlignment(Qt.AlignmentFlag.AlignRight)
        return row(*ends, gap=24)

    def _turn(self, entry: Entry | None, pattern: str) -> QLabel:
        words = (r.Span(pattern.format(entry.title), link=entry.id),) if entry else ()
        made = prose(words, self._follow, 14)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, made.sizePolicy().verticalPolicy())
        return made
