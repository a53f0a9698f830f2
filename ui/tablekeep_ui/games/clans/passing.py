"""Passing the screen round, so that each person who sits down sees their clan."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.events import Moved
from tablekeep.games.clans.terms import Clan
from tablekeep_ui import theme
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.games.clans.players import Peek
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import SOLID, Layer, Look, Touch, look


class PassRound:
    """Who has yet to look. Bots wait until everyone has."""

    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        self._session, self._changed = session, changed
        self._queue = list(session.people) if _is_fresh(session) else []
        self._seated = session.people
        self._has_looked = False
        session.keep_bots_waiting(bool(self._queue))

    @property
    def seat(self) -> int | None:
        return self._queue[0] if self._queue else None

    @property
    def is_unseen(self) -> bool:
        """Whether the person who has the screen has yet to turn their card."""
        return bool(self._queue) and not self._has_looked

    def follow_seats(self) -> None:
        """A seat may have been handed to a bot meanwhile, or taken over from one."""
        people, looker = self._session.people, self.seat
        joined = [] if self._session.match.is_over else [n for n in people if n not in self._seated]
        self._queue = [seat for seat in self._queue if seat in people] + joined
        self._seated = people
        self._has_looked &= self.seat == looker
        self._session.keep_bots_waiting(bool(self._queue))

    def _pass_on(self) -> None:
        self._queue, self._has_looked = self._queue[1:], False
        self._session.keep_bots_waiting(bool(self._queue))
        self._changed()

    def sentence(self, seat: int) -> str:
        if len(self._session.people) == 1:
            is_first = _is_fresh(self._session)
            first = _("{name}, look at your clan before the game begins.")
            text = first if is_first else _("{name}, look at your clan before the game goes on.")
        else:
            text = _("Pass the screen to {name}. The others, look away.")
        return text.format(name=self._session.match.names[seat])

    def onward(self) -> str:
        """The name of the button that ends a person's look."""
        last = _("Begin the game") if _is_fresh(self._session) else _("Play on")
        return _("Pass it on") if len(self._queue) > 1 else last

    def put(self, layer: Layer, box: QRectF, seat: int, clan: Clan | None, peek: Peek) -> None:
        """`clan` is given only while the button is held."""
        self._has_looked |= clan is not None
        layer.put("shade", box, look(ink.plate, theme.VEIL, 10), SOLID, cached=False)
        layer = Magnified(layer, min(theme.appearance().text_scale, max(1, box.height() / 506)))
        sheet = ink.around(layer.small(box).center(), 560, 500).toRect().toRectF()
        name, is_alone = self._session.match.names[seat], len(self._session.people) == 1
        layer.put("sheet", sheet, look(_paint_sheet, seat, name, is_alone), SOLID)
        hold = partial(peek, seat)
        card = ink.around(QPointF(sheet.center().x(), sheet.top() + 236), 175, 250)
        layer.put("card", card, look(symbols.paint_card, clan), Touch(_("Clan card"), hold=hold))
        caption = QRectF(sheet.left() + 20, card.bottom() + 14, sheet.width() - 40, 58)
        layer.put("caption", caption, _caption(clan))
        buttons = [
            Button(
                _("Hold to see your clan"), None, "clans/icon/eye", not self._has_looked, hold=hold
            ),
            Button(self.onward(), self._pass_on, primary=self._has_looked),
        ]
        put_row(
            layer, QRectF(sheet.left(), sheet.bottom() - 60, sheet.width(), 42), buttons, ink.CENTRE
        )


def _is_fresh(session: Session) -> bool:
    """Whether the game is to be played, and no person has moved in it yet."""
    match = session.match
    movers = {event.seat for event in match.events_since(0, None) if isinstance(event, Moved)}
    has_begun = match.position < match.length or not movers.isdisjoint(session.people)
    return not (session.reviewing or match.is_over or has_begun)


def _paint_sheet(painter: QPainter, box: QRectF, seat: int, name: str, is_alone: bool) -> None:
    ink.plate(painter, box, theme.PANEL, 14, theme.GILT)
    title = ink.title(name, 30)
    wide = min(ink.width(title), box.width() - 100)
    left = box.center().x() - (wide + 44) / 2
    symbols.paint_totem(painter, QRectF(left, 24, 34, 34), seat)
    ink.draw(painter, QRectF(left + 44, 20, wide, 42), title)
    advice = _("This card is your secret.") if is_alone else _("Everyone else, look away.")
    ink.draw(
        painter,
        QRectF(20, 68, box.width() - 40, 26),
        ink.text(advice, 15, theme.ACCENT),
        ink.CENTRE,
    )


def _caption(clan: Clan | None) -> Look:
    if clan is not None:
        return look(ink.draw, ink.title(words.clan(clan), 28), ink.CENTRE)
    hint = _(
        "Anyone may move any huts, but only your own clan’s points count for you. "
        "To see it again later, hold the button beside your name."
    )
    return look(ink.draw_wrapped, ink.text(hint, 13, theme.DIM), ink.CENTRE)
