"""The Circadia table: where each panel goes, and what a tap or a drag on it means."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from tablekeep.core.i18n import _
from tablekeep.games.circadia import scoring
from tablekeep.games.circadia.events import Event
from tablekeep.games.circadia.guide import Guide, Plan, Spot, Target, hand_targets
from tablekeep.games.circadia.moves import Done, Move
from tablekeep.games.circadia.view import View
from tablekeep_ui.games.circadia import explain, faces, hinted, market, seats, signs
from tablekeep_ui.games.circadia.carrying import Carrier, end_at, keys_of, resting_pose
from tablekeep_ui.games.circadia.cloth import Cloth
from tablekeep_ui.games.circadia.effects import Effects
from tablekeep_ui.games.circadia.flights import Flight
from tablekeep_ui.games.circadia.legend import legend
from tablekeep_ui.games.circadia.places import GAP, Places, Pose
from tablekeep_ui.games.circadia.route import CircadiaRoute
from tablekeep_ui.games.circadia.sitting import Light, Sitting
from tablekeep_ui.games.circadia.voice import CircadiaVoice
from tablekeep_ui.table import beacons, ink, zoom
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.cards import Card
from tablekeep_ui.table.key import Section
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.scores import Contender
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Look, Sprite, Touch, look

_HINT_HEIGHT = 300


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
        self._carrier = Carrier(self.stage)
        self._starts: dict[Hashable, Pose] = {}  # where the cards of a person's move set out from
        self._near: int | None = None  # who was at the near edge when the table was last shown
        self._was_awaited = False
        self._too_soon = QDeadlineTimer(0)

    # The position

    def take_view(self, view: View) -> None:
        session, match = self.session, self.session.match
        guide = Guide(view) if session.can_act and not session.is_paused else None
        bots = [seat for seat in range(len(match.seats)) if seat not in session.people]
        self.sitting = Sitting(view, match.names, match.decider, self._focus(), guide, bots)
        self._carrier.put_down()
        self._too_soon.setRemainingTime(session.guard_ms)
        # Whatever is open for reading stays open while bots play, unless it may have gone.
        if guide or not (isinstance(self.picked, Target) and self.picked.spot is Spot.PLAYER):
            self.picked = None

    def _focus(self) -> int:
        """The viewer or else, while nobody holds the screen, the next person to play."""
        session, match = self.session, self.session.match
        if session.viewer is not None:
            return session.viewer
        if self.is_picture and match.decider is not None:
            return match.decider
        if session.reviewing or match.decider is None:
            return self._near or 0
        people = session.people
        return next((seat for seat in people if seat >= match.decider), people[0] if people else 0)

    def present(self, events: Sequence[Event]) -> None:
        super().present(events)
        session = self.session
        if not hasattr(self, "places"):  # the table has no size yet, and so was not drawn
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
        _total, points, _needs = scoring.rank(self.sitting.view.table.players[seat].line)
        return (
            contender if self.is_ending else contender._replace(role=" + ".join(map(str, points)))
        )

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
            signs.put_handover(panels, places.near.hand, awaited, name, log, self._take_screen)
        self._put_prompt(places.prompt)
        self.put_log(places.log)
        self._put_hint(advised)

    def _put_hint(self, advised: Sequence[Target]) -> None:
        """Over the rivals, since any card in the middle or at the near edge may be lit."""
        rivals, focus = self.places.rivals, self.sitting.focus
        room = rivals.adjusted(0, GAP - rivals.top(), 0, 0)
        ends = (places.panel.bottom() for places in self.places.seats.values())
        foot = min(end for end in ends if end > rivals.top() + _HINT_HEIGHT)  # it cuts no panel
        self.hinting.put(room, room.adjusted(0, 0, 0, foot - room.bottom()))
        near, hand = self.places.near, hand_targets(self.sitting.view.hands[focus] or ())
        sets = self.sitting.view.table.players[focus].sets
        for target in advised:
            if target.spot is Spot.HAND:
                corner = near.hand_card(hand.index(target), len(hand)).box.topLeft()
                beacons.put_bulb(self.panels, target, corner + QPointF(24, -8))
            elif target.spot is Spot.SET:
                box = near.set_box(target.place, len(sets[target.place]))
                beacons.put_bulb(self.panels, target, box.topRight() + QPointF(-4, 6))

    def hinted(self) -> Sequence[Hashable]:
        guide, moves = self.sitting.guide, self.session.hints.moves
        done = guide.done() if guide and moves[:1] == (Done(),) else None
        return [("button", done[0])] if done else []

    def _put_middle(self, cloth: Cloth) -> None:
        panel, board = cloth.places.market.panel, self.board
        felt = Touch(
            drag=lambda at, step: board.pan(step),
            wheel=lambda at, notches: board.zoom(zoom.STEP**notches, at),
            glow=None,
        )
        self.backdrop.put("felt", panel, look(market.paint_felt), felt)
        board.place(panel, panel)
        market.put_market(self._middle, cloth)
        self._middle.sweep()
        if board.factor > 1:
            board.put_buttons(self.panels, panel.bottomLeft() + QPointF(6, -6))

    def _put_prompt(self, box: QRectF) -> None:
        sitting, session, match = self.sitting, self.session, self.session.match
        if sitting.decider is not None and not session.reviewing:
            steps = QRectF(box.left(), box.top(), signs.steps_width(box), box.height())
            signs.put_steps(self.panels, steps, sitting)
            box = box.adjusted(steps.width() + GAP, 0, 0, 0)
        sentence, buttons = "", []
        if sitting.guide is not None:
            sentence = sitting.guide.sentence().format(name=sitting.names[sitting.focus])
            is_free = sitting.view.table.begun and session.can_undo and not match.undo_unsees()
            is_free = is_free and not match.undo_needs_consent()
            buttons.append(Button(_("Take back"), session.undo, enabled=is_free))
            if done := sitting.guide.done():
                buttons.append(
                    Button(done[0], partial(self._play, [done[1]]), primary=True, hotkey="D")
                )
            else:  # it keeps its place, so that Take back never slides under a second click
                buttons.append(Button(_("Done"), enabled=False))
        self.put_prompt(box, sentence, buttons)

    def _effects(self) -> Effects:
        return Effects(self.motion, self._middle, self.panels, self.sitting, self.places)

    def animate(self, events: Sequence[Event]) -> None:
        self._effects().play(events, self._starts if self._near == self.sitting.focus else {})
        for sprite in self.panels:  # the fan closes or opens, and a long set tightens
            if sprite.came_from is not None and self._near == self.sitting.focus:
                is_card = sprite.look.paint is faces.paint_creature
                if is_card and sprite.came_from.size() == sprite.box.size():
                    self.motion.glide(sprite)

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
        card, guide = explain.explain(self.sitting, start), self.sitting.guide
        if guide is None:
            return card
        plans = guide.plans_of(start) if end is None else guide.plans_between(start, end)
        if start.spot is Spot.DISPLAY and plans:  # one tap takes it, so there is nothing to offer
            return card._replace(lines=explain.outcome(plans[0]))
        if not plans and (reason := guide.why_not(start, end)):
            return card._replace(lines=[*card.lines, explain.refusal_line(reason)])
        return card._replace(offers=explain.offers(plans, self._take))

    def pick(self, subject: Hashable) -> None:
        guide, held = self.sitting.guide, self.picked
        if guide is not None and isinstance(subject, Target):
            if subject.spot is Spot.DISPLAY and (plans := guide.plans_of(subject)):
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
            self._starts.setdefault(Spot.HAND, resting_pose(self._cards_of(plan.source)[0]))
        self._play(plan.moves)

    def _play(self, moves: Sequence[Move]) -> None:
        self.dismiss()
        self.session.play(moves)
        self._starts = {}

    # Dragging

    def _cards_of(self, target: Target) -> list[Sprite]:
        found = (
            self._middle.get(key) or self.panels.get(key) for key in keys_of(self.sitting, target)
        )
        return [sprite for sprite in found if sprite is not None]

    def _end_at(self, start: Target, at: QPointF) -> Target | None:
        return end_at(self.sitting, self.places.near, start, at, self.sprite_at(at))

    def _drag(self, sitting: Sitting, start: Target, at: QPointF, step: QPointF) -> None:
        # A shortcut may have changed the position under the pointer.
        if sitting is not self.sitting or sitting.guide is None or not self._cards_of(start):
            return
        if self._carrier.target is None:
            self._carrier.lift(start, self._cards_of(start))
            self.redraw()
        self._carrier.move(step)
        hint = None
        if end := self._end_at(start, at):
            if plans := sitting.guide.plans_between(start, end):
                hint = explain.preview(plans[0]) if len(plans) == 1 else None
            elif reason := sitting.guide.why_not(start, end):
                hint = Card(explain.refusal_line(reason))
        near = self.places.near.panel
        self._carrier.hint(
            hint, near if near.contains(at) else ink.around(at, 90), self.sceneRect()
        )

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
            for sprite, pose in zip(self._cards_of(start), poses, strict=True):
                flight = Flight(pose, sprite.look, waits=True).to(resting_pose(sprite), 0)
                flight.run(self.motion, sprite)
            self.motion.start(self.session.animation_ms)
