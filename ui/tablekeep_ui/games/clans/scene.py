"""The Clans table: where each panel goes, and what the pointer means.

Everything is drawn from an onlooker's view. Only `_secret` asks for a seat's own.
"""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QTimer

from tablekeep.core.i18n import _
from tablekeep.games.clans import scoring, words
from tablekeep.games.clans.events import Event, Moved
from tablekeep.games.clans.guide import Guide, sure_points
from tablekeep.games.clans.terms import Clan
from tablekeep.games.clans.view import View
from tablekeep.games.clans.villages import Epoch
from tablekeep_ui.games.clans import charts, explain, key, marks, players, preview, symbols
from tablekeep_ui.games.clans.effects import Story
from tablekeep_ui.games.clans.land import Land
from tablekeep_ui.games.clans.passing import PassRound
from tablekeep_ui.games.clans.picking import Picking
from tablekeep_ui.games.clans.route import ClansRoute
from tablekeep_ui.games.clans.table import Ground, Table
from tablekeep_ui.games.clans.voice import ClansVoice
from tablekeep_ui.table import asking, ink, log, prompt
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.cards import Card
from tablekeep_ui.table.key import Section
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.scores import Contender
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Look, Sprite, look

_GAP, _TOP, _LEFT, _RIGHT, _PROMPT, _TRACK = 6, 52, 234, 276, 46, 214


class Scene(TableScene):
    table: Table
    picking: Picking

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        printed = session.match.view(None).box.board.map
        self.land = Land(self.board, printed, self._drag, self._drop)
        self.pass_round = PassRound(session, self.redraw)
        self.route, self.voice = ClansRoute(self), ClansVoice(self)
        self._peeking: int | None = None  # the seat whose button is held
        self._turning = QTimer(self, singleShot=True)
        self._turning.timeout.connect(self.redraw)
        self._refusal = ""  # why the picked territory cannot be picked
        self._is_new_drag = False
        self._grip: QPointF | None = None  # where on the board the dragged huts were grasped
        self._dragged_by = QPointF()

    # The position

    def take_view(self, view: View) -> None:
        session, match = self.session, self.session.match
        public = match.view(None)
        if session.hides_nothing:
            public = replace(public, clans=match.state.clans)
        acting = session.can_act and not session.is_paused
        moves = [event for event in match.events_since(0, None) if isinstance(event, Moved)]
        recent = moves[-max(1, len(match.seats) - 1) :]
        if self._grip is not None:
            self._let_go()
        self.table = Table(public, list(match.seats), Guide(public), acting, recent)
        self.picking = Picking(self.table, self.session.play)
        self.picked = None
        self.land.passing.sweep()
        self.pass_round.follow_seats()

    def mark(self, seat: int) -> Look:
        return look(symbols.paint_totem, seat)

    def livery(self, view: View, seat: int) -> tuple[str, Look]:
        if (clan := view.clans[seat]) is None:
            return super().livery(view, seat)
        return symbols.COLOURS[clan], self.mark(seat)

    def contender(self, seat: int, revealed: int) -> Contender:
        view, name = self.table.view, self.table.seats[seat].name
        clan = view.clans[seat]
        # The first line is the chips', and each after it turns up one clan.
        is_up = (
            self.session.hides_nothing or clan in scoring.reveal_order(view.points)[: revealed - 1]
        )
        if clan is None or not is_up:
            return Contender(name, _("Secret clan"), look(symbols.paint_card, None))
        return Contender(name, words.clan(clan), look(symbols.paint_card, clan))

    def key(self) -> tuple[str, Sequence[Section]]:
        return key.aim(len(self.table.view.box.chips)), key.sections()

    def standings_heading(self) -> str:
        return _("Chips so far")

    def _secret(self) -> Clan | None:
        if self._peeking is None or self._peeking not in self.session.people:
            return None
        own: View = self.session.match.view(self._peeking)
        return own.clans[self._peeking]

    def clan_face_up(self) -> Clan | None:
        """That of the card which shows while its button is held."""
        is_turning = self._turning.isActive() and self.pass_round.seat is None
        return None if is_turning else self._secret()

    def _peek(self, seat: int, held: bool) -> None:
        self._peeking = seat if held else None
        # The card turns up only after a moment, so that a slip of the finger shows nothing.
        self._turning.stop()
        if held and self.session.guard_ms:
            self._turning.start(self.session.guard_ms)
        self.redraw()

    # Drawing

    def draw(self, bounds: QRectF) -> None:
        table, panels, picking = self.table, self.panels, self.picking
        page = bounds.adjusted(8, _TOP, -8, -_GAP)
        left = QRectF(page.left(), page.top(), _LEFT, page.height())
        buttons = sum(button.width() + _GAP for button in asking.top_buttons(self)) - _GAP
        wide, bar = max(log.width(_RIGHT), round(buttons)), prompt.height(_PROMPT)
        right = QRectF(page.right() - wide, page.top(), wide, page.height())
        middle = page.adjusted(_LEFT + _GAP, _GAP - _TOP, -wide - _GAP, 0)
        board = middle.adjusted(0, 0, 0, -bar - _GAP)
        prospects = picking.prospects(picking.target)

        self.name_region(_("Board"), board, "M")
        self.name_region(_("Players and clans"), left, "P")
        title = QRectF(left.left() + 6, 4, _LEFT - 6, 44)
        panels.put("title", title, look(ink.draw, ink.title(self.session.match.game.title, 27)))
        self.put_top_buttons(QRectF(middle.right(), 10, wide + _GAP, 34))
        self._put_left(left, sure_points(prospects))

        self.land.place(self.backdrop, panels, board)
        self.land.draw(table, picking, prospects)
        self.land.show_hint(table, self.session.hints.moves)
        self._put_prompt(middle.adjusted(0, middle.height() - bar, 0, 0))

        tall = charts.chart_height(table.view.box.epochs, right.height())
        chart = QRectF(right.left(), right.top(), wide, tall)
        charts.put_epochs(panels, chart, table.view)
        self.name_region(_("Epochs"), chart)
        story = right.adjusted(0, chart.height() + _GAP, 0, 0)
        rest = preview.put_panel(self.sheet, story, prospects, table.view) if prospects else story
        self.put_log(rest)
        self.hinting.put(right, story)
        self._put_secret(board, left)

    def _put_left(self, box: QRectF, gains: Sequence[int]) -> None:
        table, view, looker = self.table, self.table.view, self.pass_round.seat
        may_peek = not self.session.reviewing and view.mover is not None and looker is None
        on_turn = view.mover if looker is None else looker
        peek = self._peek if may_peek else None
        players.put_players(self.panels, box, table, on_turn, not self.is_ending, peek)
        rest = box.adjusted(0, len(table.seats) * (players.HEIGHT + players.SPACE), 0, 0)
        if rest.height() > _TRACK + 110:
            charts.put_reminders(self.panels, rest.adjusted(0, _TRACK + _GAP, 0, 0))
            rest.setHeight(_TRACK)
        charts.put_track(self.panels, rest, view, gains)

    def _put_prompt(self, box: QRectF) -> None:
        table, mover, looker = self.table, self.table.view.mover, self.pass_round.seat
        if looker is not None:
            sentence = self.pass_round.sentence(looker)
            prompt.put_prompt(self.panels, box, sentence, self.mark(looker), [], urgent=True)
            return
        sentence, buttons = "", []
        if mover is not None:
            name, is_dragging = table.seats[mover].name, self._grip is not None
            sentence = self.picking.sentence(name, is_dragging, self.by_keys)
        if self.picking.source is not None:
            buttons.append(Button(_("Cancel"), self._cancel))
        self.put_prompt(box, sentence, buttons)

    def _put_secret(self, board: QRectF, left: QRectF) -> None:
        clan, looker = self._secret(), self.pass_round.seat
        if looker is not None:
            self.pass_round.put(self.sheet, board, looker, clan, self._peek)
        elif clan is not None and self._peeking is not None:
            players.put_secret(self.sheet, left, self.table, self._peeking, self.clan_face_up())

    def animate(self, events: Sequence[Event]) -> None:
        Story(self.motion, self.land, self.panels, self.table.view).tell(events, self._dragged_by)

    # Pointing and clicking

    def card_for(self, subject: Hashable, pinned: bool) -> Card | None:
        if isinstance(subject, Epoch):
            return explain.epoch_card(subject)
        assert isinstance(subject, Ground)
        # Hovering explains villages alone, and never over a move in the making.
        is_idle = self.picking.source is None and not self.table.view.waiting
        if pinned or (is_idle and self.table.village_on(subject.number)):
            return explain.territory_card(
                self.table, subject.number, self._refusal if pinned else ""
            )
        return None

    def card_place(self, anchor: Sprite) -> tuple[QRectF, QRectF]:
        """Above the prompt."""
        box, room = super().card_place(anchor)
        room.setBottom(self.board.box.bottom() + _GAP)
        return box, room

    def is_slip(self) -> bool:
        """A double click must neither skip someone's look nor put the villages in order."""
        return super().is_slip() or self.pass_round.is_unseen or bool(self.table.view.waiting)

    def point_at(self, sprite: Sprite | None) -> None:
        super().point_at(sprite)
        subject = sprite.touch.subject if sprite and sprite.touch else None
        if self.is_laid and self._grip is None:
            self._aim(subject.number if isinstance(subject, Ground) else None)

    def _aim(self, territory: int | None) -> None:
        if self.picking.aim(territory):
            self.redraw()

    def click(self, sprite: Sprite | None) -> None:
        if sprite is None or sprite.parentItem() is self.backdrop.root:
            self.picking.put_down()
        super().click(sprite)

    def pick(self, subject: Hashable) -> None:
        self._refusal = ""
        if not isinstance(subject, Ground) or not self.table.acting or subject == self.picked:
            super().pick(subject)
            return
        self.motion.finish_now()
        picking = self.picking
        refusal = picking.click(subject.number, self.by_finger)
        if picking is self.picking:  # else a move was made, and has been drawn
            self._explain(subject.number, refusal)

    def _explain(self, territory: int | None, refusal: str | None) -> None:
        self._refusal = refusal or ""
        self.picked = Ground(territory) if refusal and territory else None
        self.redraw()

    def dismiss(self) -> None:
        super().dismiss()
        self._let_go()
        self.picking.put_down()

    def _cancel(self) -> None:
        self.dismiss()
        self.redraw()

    # Dragging

    def begin_drag(self) -> None:
        super().begin_drag()
        self._is_new_drag = True

    def _drag(self, territory: int, at: QPointF, step: QPointF) -> None:
        """A drag carries huts if it began on some that can move. Otherwise it pans the board."""
        if self._is_new_drag:
            self._is_new_drag = False
            self._grasp(territory, self.land.on_board(at - step))
        if self._grip is None:
            self.board.pan(step)
            return
        self.land.carry(self.table, territory, self.land.on_board(at) - self._grip)
        self._aim(self.land.territory_at(at))

    def _grasp(self, territory: int, spot: QPointF) -> None:
        table, huts = self.table, self.table.view.huts[territory]
        # While the whole board shows there is nothing to pan, so the bare ground counts too.
        is_on_huts = marks.group_box(self.land.plots[territory], huts).contains(spot)
        if not table.acting or not (is_on_huts or self.board.factor == 1):
            return
        if table.can_leave(territory):
            self._grip = spot
            self.picking.take_up(territory)
        self._explain(territory, table.guide.why_stuck(territory))

    def _drop(self, at: QPointF) -> None:
        if self._grip is None:
            return
        picking, territory = self.picking, self.land.territory_at(at)
        self._dragged_by = self.land.on_board(at) - self._grip
        self._let_go()
        refusal = picking.drop(territory)
        self._dragged_by = QPointF()
        if picking is self.picking:
            self._explain(territory, refusal)

    def _let_go(self) -> None:
        self._grip = None
        self.land.carry(self.table, None, QPointF())
