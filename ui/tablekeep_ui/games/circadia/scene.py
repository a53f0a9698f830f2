"""The Circadia table: where each panel goes, and what a tap or a drag on it means."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from tablekeep.core.i18n import _
from tablekeep.games.circadia.events import Event
from tablekeep.games.circadia.guide import Guide, Plan, Spot, Target
from tablekeep.games.circadia.moves import Done, Move
from tablekeep.games.circadia.view import View
from tablekeep_ui.games.circadia import explain, faces, hinted, market, seats, signs, tilting
from tablekeep_ui.games.circadia.carrying import Carrier, end_at, fly_home, keys_of, resting_pose
from tablekeep_ui.games.circadia.cloth import Cloth
from tablekeep_ui.games.circadia.effects import Effects
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.games.circadia.felt import put_felt
from tablekeep_ui.games.circadia.handover import put_handover
from tablekeep_ui.games.circadia.legend import legend
from tablekeep_ui.games.circadia.places import Places, Pose
from tablekeep_ui.games.circadia.route import CircadiaRoute
from tablekeep_ui.games.circadia.sitting import Sitting, focus_of
from tablekeep_ui.games.circadia.voice import CircadiaVoice
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Card
from tablekeep_ui.table.key import Section
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.scores import Contender
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Look, Sprite, Touch, look


class _Link(NamedTuple):
    """One thing was taken to another, and that needs a choice, a second thought or a reason."""

    start: Target
    end: Target


class Scene(TableScene):
    sitting: Sitting
    places: Places

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.route, self.voice = CircadiaRoute(self), CircadiaVoice(self)
        self._middle = self.board.new_layer()
        self._carrier = Carrier(self.stage, self._middle, self.panels)
        self._starts: dict[Hashable, Pose] = {}  # where the cards of a person's move set out from
        self._near: int | None = None  # who was at the near edge when the table was last shown
        self._was_awaited = False
        self._too_soon = QDeadlineTimer(0)
        self.destroyed.connect(lambda: tilting.forget())

    # The position

    def take_view(self, view: View) -> None:
        session, match = self.session, self.session.match
        guide = Guide(view) if session.can_act and not session.is_paused else None
        bots = [seat for seat in range(len(match.seats)) if seat not in session.people]
        focus = focus_of(session, self.is_picture, self._near)
        self.sitting = Sitting(view, match.names, match.decider, focus, guide, bots)
        self._carrier.put_down()
        self._too_soon.setRemainingTime(session.guard_ms)
        # Whatever is open for reading stays open while bots play, unless it may have gone.
        if guide or not (isinstance(self.picked, Target) and self.picked.spot is Spot.PLAYER):
            self.picked = None

    def present(self, events: Sequence[Event]) -> None:
        super().present(events)
        session = self.session
        if not self.is_laid:
            return
        is_dealing = self._near is None and session.match.length == 0
        is_taken = self._was_awaited and session.can_act
        self._near, self._was_awaited = self.sitting.focus, session.awaited is not None
        if session.animation_ms and not events and (is_dealing or is_taken):
            if is_dealing:
                self._effects().deal()
            else:
                self._effects().fan_out(self.sitting.focus)
            session.linger(self.motion.start(session.animation_ms))

    def _take_screen(self) -> None:
        """A click that follows the last turn this closely is still the last player's."""
        if self._too_soon.hasExpired():
            self.session.take_screen()

    def mark(self, seat: int) -> Look:
        return look(faces.paint_mark, seat)

    def key(self) -> tuple[str, Sequence[Section]]:
        return legend(self.sitting.view.table)

    def livery(self, view: View, seat: int) -> tuple[str, Look]:
        return faces.SEAT_COLOURS[seat], self.mark(seat)

    def contender(self, seat: int, revealed: int) -> Contender:
        contender = super().contender(seat, revealed)
        if self.is_ending:
            return contender
        return contender._replace(role=explain.standing(self.sitting, seat))

    # Drawing

    def draw(self, bounds: QRectF) -> None:
        sitting, session, panels = self.sitting, self.session, self.panels
        table, match = sitting.view.table, session.match
        places = Places(bounds, table.rules, len(table.players), sitting.focus, table.open_hands)
        held = self._carrier.target or (self.picked if isinstance(self.picked, Target) else None)
        advised = hinted.targets_of(sitting.view, () if held else session.hints.moves)
        lights = dict.fromkeys(advised, Light.HINTED) or sitting.lights(held)
        cloth = Cloth(sitting, places, lights, held, self._touch)
        self.places = places
        self.name_region(_("Your cards"), places.near.panel, "C")
        self.name_region(_("Habitats and display"), places.market.panel, "M")
        self.name_region(_("Other players"), places.rivals, "P")

        panels.put("title", QRectF(14, 4, 200, 44), look(ink.draw, ink.title(match.game.title, 27)))
        taken = self.put_top_buttons(QRectF(8, 9, bounds.width() - 16, 34))
        left = places.market.panel.left()
        top = QRectF(left, 12, bounds.width() - taken - left - 24, 28)
        signs.put_round(panels, top, sitting, match.game.progress(match.state))

        self._put_middle(cloth)
        awaited = session.awaited
        for seat in range(len(table.players)):
            seats.put_seat(self.backdrop, panels, cloth, seat, show_hand=seat != awaited)
        if awaited is not None:
            name, log = sitting.names[awaited], self.log.entries
            put_handover(panels, places.near.hand, awaited, name, log, self._take_screen)
        self._put_prompt(places.prompt)
        self.put_log(places.log)
        self.hinting.put(*places.hint())
        hinted.put_bulbs(self._middle, panels, cloth, advised)
        self._middle.sweep()

    def hinted(self) -> Sequence[Hashable]:
        guide, moves = self.sitting.guide, self.session.hints.moves
        done = guide.done() if guide and moves[:1] == (Done(),) else None
        return [("button", done[0])] if done else []

    def _put_middle(self, cloth: Cloth) -> None:
        panel, board = cloth.places.market.panel, self.board
        put_felt(self.backdrop, panel, board)
        board.place(panel, panel)
        market.put_market(self._middle, cloth)
        if board.factor > 1:
            board.put_buttons(self.panels, panel.bottomLeft() + QPointF(6, -6))

    def _put_prompt(self, box: QRectF) -> None:
        sitting, guide = self.sitting, self.sitting.guide
        if sitting.decider is not None and not self.session.reviewing:
            box = signs.put_steps(self.panels, box, sitting)
        if guide is None:
            self.put_prompt(box, "", [])
        else:
            sentence = guide.sentence().format(name=sitting.names[sitting.focus])
            buttons = signs.turn_buttons(self.session, guide, sitting.view.table.begun, self._play)
            self.put_prompt(box, sentence, buttons)

    def _effects(self) -> Effects:
        return Effects(self.motion, self._middle, self.panels, self.sitting, self.places)

    def animate(self, events: Sequence[Event]) -> None:
        effects, is_same_seat = self._effects(), self._near == self.sitting.focus
        effects.play(events, self._starts if is_same_seat else {})
        if is_same_seat:
            effects.close_ranks()

    # Tapping

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.motion.finish_now()  # a card in the air could not be picked
        super().mousePressEvent(event)

    def _touch(self, name: str, target: Target) -> Touch:
        sitting = self.sitting
        is_loose = target.spot in (Spot.HAND, Spot.HABITAT, Spot.DISPLAY) or (
            target.spot is Spot.SET and target.which == sitting.focus
        )
        if sitting.guide is None or not is_loose:
            return Touch(name, subject=target)
        drag, drop = partial(self._drag, sitting, target), partial(self._drop, target)
        return Touch(name, subject=target, drag=drag, drop=drop)

    def sprite_of(self, subject: Hashable) -> Sprite | None:
        if isinstance(subject, _Link):
            return super().sprite_of(subject.end)
        return super().sprite_of(subject)

    def card_for(self, subject: Hashable, pinned: bool) -> Card | None:
        if subject == signs.STAND_IN:
            return explain.stand_in()
        assert isinstance(subject, Target)
        start, end = self.picked if isinstance(self.picked, _Link) else (subject, None)
        return explain.card_of(self.sitting, start, end, self._take)

    def card_place(self, anchor: Sprite) -> tuple[QRectF, QRectF]:
        return self.places.for_card(*super().card_place(anchor))

    def pick(self, subject: Hashable) -> None:
        guide, held = self.sitting.guide, self.picked
        if guide is not None and isinstance(subject, Target):
            if (plans := guide.plans_of(subject)) and plans[0].is_plain_draw:
                self._take(plans[0])
                return
            if isinstance(held, Target) and held != subject:
                is_misplay = held.spot is Spot.HAND and subject.spot is Spot.SET
                if is_misplay or guide.plans_between(held, subject):
                    self._link(held, subject)
                    return
        super().pick(subject)

    def _link(self, start: Target, end: Target) -> None:
        assert self.sitting.guide is not None
        plans = self.sitting.guide.plans_between(start, end)
        if len(plans) == 1 and (end.spot is Spot.DISCARDS or not plans[0].costs_a_set):
            self._take(plans[0])
        else:
            self.picked = _Link(start, end)
            self.redraw()

    def _take(self, plan: Plan) -> None:
        if plan.source.spot is Spot.HAND:
            card = self._carrier.cards_of(self.sitting, plan.source)[0]
            self._starts.setdefault(Spot.HAND, resting_pose(card))
        self._play(plan.moves)

    def _play(self, moves: Sequence[Move]) -> None:
        self.dismiss()
        self.session.play(moves)
        self._starts = {}

    # Dragging

    def _end_at(self, start: Target, at: QPointF) -> Target | None:
        return end_at(self.sitting, self.places.near, start, at, self.sprite_at(at))

    def _drag(self, sitting: Sitting, start: Target, at: QPointF, step: QPointF) -> None:
        cards = self._carrier.cards_of(sitting, start)
        # A shortcut may have changed the position under the pointer.
        if sitting is not self.sitting or sitting.guide is None or not cards:
            return
        if self._carrier.target is None:
            self._carrier.lift(start, cards)
            self.redraw()
        self._carrier.move(step)
        end = self._end_at(start, at)
        hint = None if end is None else explain.drop_card(sitting.guide, start, end)
        self._carrier.hint(hint, at, self.places.near.panel, self.sceneRect())

    def _drop(self, start: Target, at: QPointF) -> None:
        if self._carrier.target != start:
            return
        sitting, end, poses = self.sitting, self._end_at(start, at), self._carrier.put_down()
        keys = [Spot.HAND] if start.spot is Spot.HAND else keys_of(self.sitting, start)
        self._starts = dict(zip(keys, poses, strict=True))
        if end is None:
            self.redraw()
        else:
            self._link(start, end)
        self._starts = {}
        if sitting is self.sitting and self.session.animation_ms:  # nothing was played
            fly_home(self.motion, self._carrier.cards_of(sitting, start), poses)
            self.motion.start(self.session.animation_ms)
