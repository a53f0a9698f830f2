"""What every table has: a top bar, a prompt, the log, cards on whatever is picked, and an end."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import beacons, ink, prompt
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.cards import Card, put_card
from tablekeep_ui.table.finale import Finale
from tablekeep_ui.table.hinting import Hinting
from tablekeep_ui.table.key import Section, put_key
from tablekeep_ui.table.log import LogPanel
from tablekeep_ui.table.models import LogModel
from tablekeep_ui.table.motion import Motion
from tablekeep_ui.table.pointer import PointerScene
from tablekeep_ui.table.scores import Contender
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Layer, Look, Sprite, Touch, look
from tablekeep_ui.table.thinking import Thinking
from tablekeep_ui.table.zoom import ZoomArea

SMALLEST = QSizeF(1366, 672)  # in scene units; a window of another shape adds width or height

_HOVER_MS = 140


class TableScene(PointerScene):
    """A game's scene draws a view, lights the targets that it is given and plays what is picked.

    It overrides the methods under "What a game supplies".
    """

    redrawn = Signal()  # whoever draws on `coaching` does so now

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.is_picture = False  # drawn once for an onlooker, with nothing to step through
        self.setBackgroundBrush(theme.colour(theme.BACKGROUND))
        self._stage = Layer()
        stage = self._stage.root
        self.addItem(stage)
        self.log = LogModel(self)
        self._finale = Finale(self, session, self.redraw)
        self.scores = self._finale.model
        self.backdrop = Layer(stage)
        self.board = ZoomArea(stage, self.close_card)
        self.panels = Layer(stage)
        self._log_panel = LogPanel(self.log, stage, self.redraw)
        self.motion = Motion(self, stage)
        self.sheet = Layer(stage)
        self._hint = Layer(stage)
        self.hinting = Hinting(self, self._hint)
        self.thinking = Thinking(self, stage)
        self.coaching = Layer(stage)
        self.cards = Layer(stage)
        self._veil = Layer(stage)

        self.picked: Hashable = None
        self._pointed: Sprite | None = None
        self._glowing: list[Sprite] = []
        self._hover = QTimer(self, singleShot=True, interval=_HOVER_MS)
        self._hover.timeout.connect(self._draw_card)
        self._click_passed_on = False  # the last click gave someone else the next decision
        self._key_open = False
        self._ready = False
        session.changed.connect(self.present)
        session.hints.changed.connect(self.redraw)

    # What a game supplies

    def take_view(self, view: Any) -> None:
        """The position has changed."""
        raise NotImplementedError

    def draw(self, bounds: QRectF) -> None:
        """Put the table on the layers, with `put_top_buttons`, `put_prompt` and `put_log`.

        Each seat has a panel with the key `("player", seat)`. `hinting.put` places a hint.
        """
        raise NotImplementedError

    def animate(self, events: Sequence[Any]) -> None:
        """Add effects to `motion`. The picture is already the right one."""

    def hinted(self) -> Sequence[Hashable]:
        """The keys of whatever in `panels` the lit hint touches, and `draw` has not marked."""
        return ()

    def card_for(self, subject: Hashable, pinned: bool) -> Card | None:
        raise NotImplementedError

    def mark(self, seat: int) -> Look:
        """A seat's colour and shape."""
        raise NotImplementedError

    def contender(self, seat: int, revealed: int) -> Contender:
        """A seat's heading in the score table, while `revealed` of its lines can be seen."""
        match = self.session.match
        return Contender(match.names[seat], match.game.role(match.state, seat), self.mark(seat))

    def key(self) -> tuple[str, Sequence[Section]]:
        """How the game is won, and what the table's symbols mean."""
        raise NotImplementedError

    def standings_heading(self) -> str:
        return _("Scores so far")

    def standings(self) -> list[ScoreLine]:
        match = self.session.match
        return match.game.score_lines(match.state)

    def dismiss(self) -> None:
        """Close whatever lies over the table."""
        self.picked = None
        self._finale.is_open = self._key_open = False
        self.session.hints.close()

    # Drawing

    def set_size(self, size: QSizeF) -> None:
        self.setSceneRect(QRectF(0, 0, size.width(), size.height()))
        if self._ready:
            self.motion.finish_now()
            self.redraw()
        else:
            self._ready = True
            self.present(())

    def present(self, events: Sequence[Any]) -> None:
        if not self._ready:
            return
        session, match = self.session, self.session.match
        self.motion.finish_now()
        self.log.show(match.log(session.viewer))
        self.take_view(match.view(session.viewer))
        animated = bool(events and session.animation_ms)
        ending = match.is_over and bool(events)
        self._finale.stop()
        if ending and animated:
            self._finale.withhold(self.standings())
        elif ending:
            self._finale.is_open = True
        self.redraw()
        if animated:
            self.animate(events)
            session.linger(self.motion.start(session.animation_ms))
        if ending and animated:
            self._finale.begin_after(self.motion.length)

    @property
    def is_ending(self) -> bool:
        """The game is over but its result is not out yet, so nothing may give it away."""
        return self._finale.withheld > 0

    def redraw(self) -> None:
        if not self._ready:  # a shortcut can come before the table has a size
            return
        self.draw(self.sceneRect())
        self._draw_scores()
        self._draw_key()
        for layer in (self.backdrop, self.panels, self.sheet, self._veil):
            layer.sweep()
        self._draw_marks()
        self._draw_card()
        self.redrawn.emit()

    def _draw_marks(self) -> None:
        """On what is drawn already: what a hint touches, and the seat whose bot is thinking."""
        for key in self.hinted():
            if sprite := self.panels.get(key):
                beacons.put_frame(self._hint, key, sprite.box)
        self._hint.sweep()
        key = ("player", self.session.thinker)
        if panel := self.panels.get(key) or self.backdrop.get(key):
            self.thinking.put_tag(panel.box)
        self.thinking.sweep(animated=self.session.animation_ms > 0)

    def put_top_buttons(self, box: QRectF) -> float:
        session = self.session
        buttons = [
            Button(_("Key"), self.open_key),
            Button(_("Scores"), self.open_scores),
            Button(_("Undo"), session.undo, enabled=session.can_undo),
            Button(_("Redo"), session.redo, "ui/redo", enabled=session.can_redo, worded=False),
            Button(_("Home"), session.home_wanted.emit, "ui/home", worded=False),
        ]
        return put_row(self.panels, box, buttons)

    def open_key(self) -> None:
        self.dismiss()
        self._key_open = True
        self.redraw()

    def _draw_key(self) -> None:
        if self._key_open:
            self._put_veil(self._close_all)
            put_key(self._veil, self.sceneRect(), *self.key(), Button(_("Close"), self._close_all))

    def _put_veil(self, click: Callable[[], object], opaque: bool = False) -> None:
        shade = look(ink.plate, "#ff12151b" if opaque else "#c812151b", 0)
        self._veil.put("veil", self.sceneRect(), shade, Touch(click=click, glow=None), cached=False)

    def put_prompt(self, box: QRectF, sentence: str, buttons: Sequence[Button]) -> None:
        """`sentence` and `buttons` are used while a person decides."""
        session, match = self.session, self.session.match
        seat = match.decider
        if self.is_picture:
            buttons = []
            sentence = (
                prompt.verdict(session)
                if seat is None
                else _("{progress}: {name} decides.").format(
                    progress=match.game.progress(match.state), name=match.names[seat]
                )
            )
        elif session.reviewing:
            prompt.put_timeline(self.panels, box, session)
            return
        elif seat is None:
            sentence = _("The game is over.") if self.is_ending else prompt.verdict(session)
            buttons = [Button(_("Final scores"), self.open_scores, primary=True)]
        elif session.is_paused:
            sentence = _("The game is paused. Redo what was taken back, or play on from here.")
            buttons = [Button(_("Play on"), session.resume, primary=True)]
        elif session.awaited is not None:
            name = match.names[seat]
            sentence = _("Pass the screen to {name}. The others, look away.").format(name=name)
            buttons = []  # the way on must not lie where the last turn's buttons did
        elif not session.can_act:
            sentence, buttons = _("{name} is thinking…").format(name=match.names[seat]), []
        else:
            buttons = [*buttons, self.hinting.button()]
        mark = None if seat is None else self.mark(seat)
        prompt.put_prompt(self.panels, box, sentence, mark, buttons, session.can_act)

    def put_log(self, box: QRectF) -> None:
        marks = [self.mark(seat) for seat in range(len(self.session.match.seats))]
        self._log_panel.draw(
            box, None if self.session.match.is_over else self.session.viewer, marks
        )

    # Scores

    def open_scores(self) -> None:
        self.dismiss()
        self._finale.is_open = True
        self.redraw()

    def _draw_scores(self) -> None:
        if self._finale.is_open:
            # While lines are withheld, the table behind would give the result away.
            self._put_veil(self._finale.go_on, opaque=self.is_ending)
            lines, heading = self.standings(), self.standings_heading()
            self._finale.put(self._veil, self.sceneRect(), lines, heading, self.contender)

    # Pointing and picking

    def sprite_of(self, subject: Hashable) -> Sprite | None:
        for item in self.items():
            if isinstance(item, Sprite) and item.touch and item.touch.subject == subject:
                return item
        return None

    def attended(self) -> Sprite | None:
        """What the player has in mind: what is picked, or else under the pointer."""
        return self._pointed if self.picked is None else self.sprite_of(self.picked)

    def pick(self, subject: Hashable) -> None:
        """The first click shows the card. A second takes its offer, if it has just one."""
        if subject == self.picked:
            card = self.card_for(subject, pinned=True)
            if card is not None and (take := card.only_offer()):
                take()
                return
            subject = None
        self.picked = subject
        self.redraw()

    def close_card(self) -> None:
        self.picked = None
        self._pointed = None
        self.redraw()

    def _close_all(self) -> None:
        self.dismiss()
        self.close_card()  # also one that the pointer, resting where it is, would hold open

    def point_at(self, sprite: Sprite | None) -> None:
        if sprite is self._pointed:
            return
        self._pointed = sprite
        self.hinting.point_at(sprite)
        self._show_glow()
        touch = sprite.touch if sprite else None
        for view in self.views():
            active = touch is not None and bool(touch.click or touch.subject or touch.hold)
            view.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if active else Qt.CursorShape.ArrowCursor
            )
        if self.picked is None:
            self.cards.sweep()
            self._hover.start()

    def click(self, sprite: Sprite | None) -> None:
        touch = sprite.touch if sprite else None
        # A finger does not hover, and a card must not come back after its offer is taken.
        self._pointed = None
        match = self.session.match
        decider, position, length = match.decider, match.position, match.length
        if touch is not None and touch.click is not None:
            touch.click()
        elif touch is not None and touch.subject is not None:
            self.pick(touch.subject)
        elif sprite is None or sprite.parentItem() is not self.cards.root:
            self.close_card()
        played = position < match.position == match.length != length
        self._click_passed_on = played and match.decider != decider

    def is_slip(self) -> bool:
        return self._click_passed_on

    def begin_drag(self) -> None:
        self.motion.finish_now()
        self.close_card()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if event.key() == Qt.Key.Key_Escape and self._ready and not self.is_ending:
            self._close_all()
        elif steps and self.session.reviewing:
            self.session.step(steps)
        elif not self.hinting.takes_key(Qt.Key(event.key())):
            event.ignore()

    def _show_glow(self) -> None:
        picked = None if self.picked is None else self.sprite_of(self.picked)
        wanted = [sprite for sprite in (self._pointed, picked) if sprite and sprite.touch]
        for sprite in self._glowing:
            sprite.set_glowing(sprite in wanted)
        for sprite in wanted:
            sprite.set_glowing(True)
        self._glowing = wanted

    def _draw_card(self) -> None:
        pinned = self.picked is not None
        anchor = self.sprite_of(self.picked) if pinned else self._pointed
        self._show_glow()
        subject = _subject(anchor)
        card = (
            None
            if subject is None or self._finale.is_open or self._key_open
            else self.card_for(subject, pinned)
        )
        if anchor is not None and card is not None:
            put_card(self.cards, card, anchor.sceneBoundingRect(), self.sceneRect(), pinned)
        else:
            self.picked = None
        self.cards.sweep()


def _subject(sprite: Sprite | None) -> Hashable:
    return sprite.touch.subject if sprite and sprite.touch else None
