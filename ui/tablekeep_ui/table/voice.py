"""What a screen reader calls the things on a table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import _
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Card, Offer
from tablekeep_ui.table.models import in_words
from tablekeep_ui.table.sprites import Look, Sprite
from tablekeep_ui.table.stops import Stop

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene


def phrases(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


def sentences(parts: Iterable[str]) -> str:
    """Full stops make a voice pause where the eye would go to a new line."""
    trimmed = (part.strip() for part in parts)
    return " ".join(p if p[-1] in ".!?:…" else f"{p}." for p in trimmed if p)


class Voice:
    """It says what the viewer sees and no more, so a game's own must use only what is drawn."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene

    # What a game supplies

    def own_name(self, sprite: Sprite) -> str:
        """Where the name in its Touch, if it has one, leaves out something that is painted."""
        return ""

    def icon(self, name: str, figure: str) -> str:
        """An icon in words, with the figure that stands by it, if one does."""
        return figure

    def remark(self) -> str:
        """Something that shows away from the focus, to be announced whenever it changes."""
        return ""

    # Things

    def has_words(self, stop: Stop) -> bool:
        touch = stop.touch
        return bool(touch.name or touch.off or self.name(stop))

    def name(self, stop: Stop) -> str:
        sprite, touch = stop.sprite, stop.touch
        given = self._kit_name(sprite) or self.own_name(sprite) or touch.name or touch.off
        return given or self.writing(sprite)

    def description(self, stop: Stop) -> str:
        scene, sprite, subject = self._scene, stop.sprite, stop.touch.subject
        if offer := self._offer(sprite):
            return sentences(map(self.line, offer.lines))
        if advice := scene.hinting.advice_of(sprite):
            return advice.reason
        if stop.touch.wheel and not stop.on_board:
            return self._log()
        # Asking for another card would disturb what has been adjusted on the open one.
        card = None if subject is None or scene.picked else scene.card_for(subject, False)
        if card is None:
            return ""
        offers = [self._offer_words(offer) for offer in card.offers]
        return sentences([*map(self.line, card.lines), *offers])

    def writing(self, sprite: Sprite) -> str:
        """The lines of text, and the entries of the log, that its look is given."""
        parts = _parts_of(sprite.look)
        return sentences(self.line(part) if _is_line(part) else in_words(part) for part in parts)

    def card(self, card: Card) -> str:
        """With the offers that are refused, since the focus does not go to those."""
        refused = [self._offer_words(each) for each in card.offers if not each.take]
        return sentences([*map(self.line, [card.heading, *card.lines]), *refused])

    def line(self, line: ink.Line) -> str:
        written = " ".join(run.text for run in line).casefold()
        runs, said = [run for run in line if run.text or run.icon], []
        while runs:
            run = runs.pop(0)
            if run.icon and runs and runs[0].text.strip(" +-−×/").replace("/", "").isdigit():
                said.append(self.icon(run.icon, runs.pop(0).text.strip()))
            elif run.icon:  # unless it only pictures a word that is there anyway
                word = self.icon(run.icon, "")
                said.append("" if word.casefold() in written else word)
            else:
                said.append(run.text.strip())
        return " ".join(filter(None, said))

    def _log(self) -> str:
        """The entries in sight, the newest first."""
        rows = [item for item in self._scene.items() if isinstance(item, Sprite)]
        rows.sort(key=lambda row: -row.box.top())
        parts = (part for row in rows for part in _parts_of(row.look) if row.touch is None)
        return sentences(in_words(part) for part in parts if isinstance(part, LogEntry))

    def _offer(self, sprite: Sprite) -> Offer | None:
        card, key = self._scene.card, sprite.key
        is_offer = isinstance(key, tuple) and key[0] == "offer"
        if card and isinstance(key, tuple) and is_offer and self._is_on_card(sprite):
            offer: Offer = card.offers[key[1]]
            return offer
        return None

    def _offer_words(self, offer: Offer) -> str:
        return sentences([_label(offer), *map(self.line, offer.lines)])

    def _is_on_card(self, sprite: Sprite) -> bool:
        return sprite.parentItem() is self._scene.cards.root

    def _kit_name(self, sprite: Sprite) -> str:
        scene, key = self._scene, sprite.key
        if self._is_on_card(sprite) and scene.card is not None:
            offer = self._offer(sprite)
            return _label(offer) if offer else self.card(scene.card) if key == "card" else ""
        if not scene.is_veiled or sprite.parentItem() is not scene.veil.root:
            return ""
        match key:
            case ("section", int(index)):
                heading, meanings = scene.key()[1][index]
                return sentences([heading, *(f"{each.name} {each.text}" for each in meanings)])
            case ("line", int(row)):
                return self._score_line(row)
            case "totals":
                return self._by_seat(_("Total"), map(str, scene.scores.totals(scene.veil.revealed)))
            case "heads":
                seats = (
                    scene.contender(n, scene.veil.revealed) for n in range(len(scene.scores.names))
                )
                return sentences(phrases(seat.name, seat.role) for seat in seats)
        return ""

    def _score_line(self, row: int) -> str:
        line = self._scene.scores.lines[row]
        if row >= self._scene.veil.revealed:
            return _("{line}: not shown yet").format(line=line.label)
        notes = line.notes or [""] * len(line.points)
        figures = zip(line.points, notes, strict=True)
        return self._by_seat(
            line.label, (f"{n} ({note})" if note else str(n) for n, note in figures)
        )

    def _by_seat(self, label: str, figures: Iterable[str]) -> str:
        pairs = zip(self._scene.scores.names, figures, strict=True)
        return f"{label}: " + phrases(*(f"{name} {figure}" for name, figure in pairs))


def _label(offer: Offer) -> str:
    is_refused = offer.take is None and not offer.chips
    return _("Not possible: {offer}").format(offer=offer.label) if is_refused else offer.label


def _is_line(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], ink.Run)


def _parts_of(value: object) -> Iterator[Any]:
    """The lines of text and the entries of the log among a look's arguments."""
    if _is_line(value) or isinstance(value, LogEntry):
        yield value
    elif isinstance(value, tuple | list):
        for part in value.args if isinstance(value, Look) else value:
            yield from _parts_of(part)
