"""One game's reference: its prose, translated and bound with the facts of its components."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from tablekeep.core import rulebook as r
from tablekeep.core.errors import InputError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _
from tablekeep.core.options import Options
from tablekeep.core.rulebook import Entry, Facts
from tablekeep.reference.markup import fill, spans_of
from tablekeep.reference.source import Article, Chapter, Part, chapters_of

AID = "aid"  # the entry that prints as the player aid

_T = TypeVar("_T")


class Book:
    """A chapter is an entry too: one without a body, whose page lists its `contents`."""

    def __init__(self, title: str, chapters: Sequence[Chapter], facts: Facts) -> None:
        self.title, self._facts = title, facts
        self._made = {entry.id: entry for entry in facts.entries}
        articles = [article for chapter in chapters for article in chapter.entries]
        self._titles = {entry.id: entry.title for entry in facts.entries}
        written: list[Chapter | Article] = [*chapters, *articles]
        self._titles |= {each.id: self._say(each.title) for each in written if each.title}
        self.chapters = [self._opening(chapter) for chapter in chapters]
        self.contents = {chapter.id: self._bind(chapter) for chapter in chapters}
        self.entries = {
            entry.id: entry
            for chapter in self.chapters
            for entry in (chapter, *self.contents[chapter.id])
        }

    @property
    def first(self) -> Entry:
        return self.contents[self.chapters[0].id][0]

    def beside(self, entry: Entry) -> tuple[Entry | None, Entry | None]:
        """The pages before and after, for reading from cover to cover."""
        pages = [None, *self.entries.values(), None]
        at = list(self.entries).index(entry.id)
        return pages[at], pages[at + 2]

    def _opening(self, chapter: Chapter) -> Entry:
        title, lead = self._titles[chapter.id], self._say(chapter.lead)
        return Entry(chapter.id, chapter.id, title, lead, self._picture(chapter.picture))

    def _bind(self, chapter: Chapter) -> list[Entry]:
        """The entries that are all prose come first, and then the components in the box's order."""
        written = {article.id: self._entry(chapter, article) for article in chapter.entries}
        made = [entry for entry in self._made.values() if entry.chapter == chapter.id]
        entries = [written[article.id] for article in chapter.entries if article.title]
        entries += [written.get(entry.id, entry) for entry in made]
        return [
            replace(entry, blocks=(*entry.blocks, *self._facts.appendices.get(entry.id, ())))
            for entry in entries
        ]

    def _entry(self, chapter: Chapter, article: Article) -> Entry:
        if article.title:
            made = Entry(article.id, chapter.id, self._titles[article.id])
        else:
            made = _known(self._made, article.id)
        body = [block for part in article.body for block in self._blocks(part)]
        return replace(
            made,
            lead=self._say(article.lead) or made.lead,
            picture=self._picture(article.picture) or made.picture,
            blocks=(*made.blocks, *body),
            keywords=f"{made.keywords} {self._say(article.keywords)}".strip(),
            see=tuple(dict.fromkeys((*article.see, *made.see))),
        )

    def _blocks(self, part: Part) -> Sequence[r.Block]:
        if part.insert:
            return _known(self._facts.inserts, part.insert)
        if part.figure:
            return [r.Figure(_known(self._facts.pictures, part.figure), self._words(part.caption))]
        if part.heading:
            return [r.Heading(self._say(part.heading))]
        if part.note:
            return [r.Note(self._words(part.note))]
        if part.text:
            return [r.Paragraph(self._words(part.text))]
        items = tuple(map(self._words, part.ticks or part.steps or part.points))
        return [r.Checklist(items) if part.ticks else r.Points(items, bool(part.steps))]

    def _picture(self, name: str) -> r.Picture | None:
        """A name with a slash is a piece of art, and any other is one of the game's pictures."""
        if not name:
            return None
        return r.Picture(r.ART, name) if "/" in name else _known(self._facts.pictures, name)

    def _say(self, text: str) -> str:
        return fill(_(text), self._facts.figures) if text else ""

    def _words(self, text: str) -> r.Words:
        """The marks are read before the figures go in, so no figure is taken for a mark."""
        figures = self._facts.figures
        return tuple(
            span._replace(text=fill(span.text, figures) or _known(self._titles, span.link))
            for span in spans_of(_(text) if text else "")
        )


def _known(things: Mapping[str, _T], name: str) -> _T:
    if name not in things:
        raise InputError(_("There is no “{name}”.").format(name=name))
    return things[name]


def book_of(game: AnyGame, options: Options, seats: int) -> Book:
    """`options` are those of the table that it is opened from, or empty away from any table."""
    facts = game.rule_facts(options, seats)
    if facts is None:
        raise InputError(_("{game} has no rules reference.").format(game=game.title))
    return Book(game.title, chapters_of(game.id), facts)
