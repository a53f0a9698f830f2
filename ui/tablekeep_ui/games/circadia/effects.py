"""What moves when something happens. It is told by events, which hold no secret."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tablekeep.core.i18n import _
from tablekeep.games.circadia import events as e
from tablekeep.games.circadia import scoring
from tablekeep.games.circadia.cards import Card, Cards, Habitat, HabitatCard
from tablekeep.games.circadia.guide import Spot, Target
from tablekeep.games.circadia.moves import NOWHERE
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces, market, seats
from tablekeep_ui.games.circadia.flights import Flight
from tablekeep_ui.games.circadia.places import Places, Pose
from tablekeep_ui.games.circadia.sitting import Sitting
from tablekeep_ui.games.circadia.tilting import plain_look
from tablekeep_ui.table import ink
from tablekeep_ui.table.motion import Motion
from tablekeep_ui.table.sprites import Layer, Look, Sprite, look

_BACK = look(faces.paint_back)
_NEXT_CARD, _NEXT_STEP = 0.25, 0.5  # in animations
_DEALT = 0.09


def _face(card: Card) -> Look:
    return look(faces.paint_creature, card)


class Effects:
    """Follows each card through a run of events, and then sets them all going."""

    def __init__(
        self, motion: Motion, middle: Layer, panels: Layer, sitting: Sitting, places: Places
    ) -> None:
        self._motion, self._middle, self._panels = motion, middle, panels
        self._view, self._places = sitting.view, places
        self._lying: dict[Hashable, Flight] = {}  # by the key of the sprite that each becomes
        self._leaving: list[Flight] = []
        self._discarded: list[Flight] = []
        self._starts: dict[Hashable, Pose] = {}
        self._time = 0.0

    # Dealing

    def deal(self) -> None:
        table, places = self._view.table, self._places.market
        for row in table.rows:
            for place, habitat_card in enumerate(row):
                if habitat_card is not None:
                    self._turn_up_habitat(habitat_card, place)
                    self._time += _DEALT
        self._time = 0
        for place, card in enumerate(table.display):
            if card is not None:
                self._turn_up_creature(card, place)
                self._time += _DEALT
        sizes = enumerate(self._view.hand_sizes)
        for index, seat in sorted((n, seat) for seat, size in sizes for n in range(size)):
            self._into_hand(seat, index, Flight(self._zoomed(places.deck), _BACK))
            self._time += _DEALT
        self._run()

    def fan_out(self, seat: int) -> None:
        """The hand of whoever has just taken the screen."""
        gathered = self._places.near.hand_card(0, 1)
        for index in range(self._view.hand_sizes[seat]):
            self._into_hand(seat, index, Flight(gathered, _BACK, waits=True))
            self._time += _DEALT / 2
        self._run()

    def _into_hand(self, seat: int, index: int, flight: Flight) -> None:
        hand, size = self._view.hands[seat], self._view.hand_sizes[seat]
        pose = self._places.seats[seat].hand_card(index, size)
        key = seats.hand_keys(seat, hand, size)[index]
        self._lying[key] = flight.to(pose, self._time, _face(hand[index]) if hand else _BACK)

    # Events

    def play(self, events: Sequence[e.Event], starts: dict[Hashable, Pose]) -> None:
        """`starts` has the pose of the card that a person has just moved, if they did."""
        self._starts = starts
        for index, event in enumerate(events):
            if index:
                is_alike = type(event) is type(events[index - 1])
                self._time += _NEXT_CARD if is_alike else _NEXT_STEP
            self._follow(event)
        self._run()

    def close_ranks(self) -> None:
        """The fan closes or opens, and a long set tightens."""
        for sprite in self._panels:
            is_card = plain_look(sprite.look).paint is faces.paint_creature
            if is_card and sprite.came_from and sprite.came_from.size() == sprite.box.size():
                self._motion.glide(sprite)

    def _follow(self, event: e.Event) -> None:
        match event:
            case e.Played(seat, card, slot, length):
                now = len(self._view.table.players[seat].sets[slot])
                pose = self._places.seats[seat].set_card(slot, length - 1, max(now, length))
                flight = self._from_hand(seat, card).to(pose, self._time, _face(card))
                self._lying["set", seat, slot, length - 1] = flight
            case e.SetDiscarded(seat, slot, cards):
                self._discard_set(seat, slot, cards)
            case e.Claimed():
                self._claim(event)
            case e.Drew():
                self._draw(event)
            case e.Discarded(seat, card):
                self._discard(self._from_hand(seat, card), card)
            case e.CreatureTurnedUp(card, place):
                self._turn_up_creature(card, place)
            case e.HabitatTurnedUp(habitat_card, place):
                self._turn_up_habitat(habitat_card, place)
            case e.Reshuffled():
                self._leaving += self._discarded
                self._discarded = []
                self._announce(_("The discards are reshuffled"), theme.TEXT)
            case e.GoalReached():
                self._announce(_("Last round!"), theme.WARNING)

    def _from_hand(self, seat: int, card: Card) -> Flight:
        if start := self._starts.pop(Spot.HAND, None):
            return Flight(start, _face(card), waits=True)
        is_hidden = self._view.hands[seat] is None
        return Flight(self._places.seats[seat].hand_card(0, 1), _BACK if is_hidden else _face(card))

    def _pick_up(self, key: Hashable, pose: Pose, shown: Look) -> Flight:
        """A card that has just landed flies on. Any other lay there before, and waits."""
        return self._lying.pop(key, None) or Flight(self._starts.pop(key, pose), shown, waits=True)

    def _discard(self, flight: Flight, card: Card) -> None:
        pile = self._zoomed(self._places.market.discards)
        self._discarded.append(flight.to(pile, self._time, _face(card)))

    def _discard_set(self, seat: int, slot: int, cards: Cards) -> None:
        keys = [("set", seat, slot, index) for index in range(len(cards))]
        self._time = max([self._time, *(self._lying[k].lands for k in keys if k in self._lying)])
        for index, card in enumerate(cards):
            pose = self._places.seats[seat].set_card(slot, index, len(cards))
            self._discard(self._pick_up(keys[index], pose, _face(card)), card)
            self._time += 0.04

    def _claim(self, event: e.Claimed) -> None:
        seat, card, places = event.seat, event.card, self._places.seats[event.seat]
        self._discard_set(seat, event.slot, event.cards)
        player = self._view.table.players[seat]
        origin = self._zoomed(self._places.market.habitat(card.habitat, event.place))
        key = Target(Spot.HABITAT, card.habitat, event.place)
        flight = self._pick_up(key, origin, look(faces.paint_habitat, card))
        pose = places.line_card(event.length - 1, seats.line_length(player, places))
        self._lying["line", seat, event.length - 1] = flight.to(pose, self._time)
        gain = ink.text(f"+{card.points}", 16, theme.ON_ACCENT, True)
        box = QRectF(places.head.right() - 46, places.head.bottom() + 10, 46, 26)
        self._motion.remark(box, look(faces.paint_sign, gain, theme.ACCENT), self._time + 0.6)
        if event.length == len(player.line) and (score := self._panels.get(("score", seat))):
            total = scoring.points(player.line)
            shown = partial(seats.score_look, self._view.table.rules.goal)
            self._motion.count(score, total - card.points, total, shown, self._time + 0.6)

    def _draw(self, event: e.Drew) -> None:
        seat, card = event.seat, event.card
        origin = self._zoomed(self._places.market.display(event.place))
        flight = self._pick_up(Target(Spot.DISPLAY, event.place), origin, _face(card))
        hand, size = self._view.hands[seat], self._view.hand_sizes[seat]
        keys = seats.hand_keys(seat, hand, size)
        free = [n for n, key in enumerate(keys) if key not in self._lying]
        free = [n for n in free if hand is None or hand[n] == card]
        if free:
            self._into_hand(seat, free[-1], flight)
        else:  # it has left the hand again since
            self._leaving.append(flight.to(self._places.seats[seat].hand_card(0, 1), self._time))

    def _turn_up_creature(self, card: Card, place: int) -> None:
        places = self._places.market
        flight = Flight(self._zoomed(places.deck), _BACK)
        flight.to(self._zoomed(places.display(place)), self._time, _face(card))
        self._lying[Target(Spot.DISPLAY, place)] = flight

    def _turn_up_habitat(self, card: HabitatCard, place: int) -> None:
        habitat, places = card.habitat, self._places.market
        flight = Flight(self._zoomed(places.habitat(habitat, NOWHERE)), self._back_of(habitat))
        pose = self._zoomed(places.habitat(habitat, place))
        flight.to(pose, self._time, look(faces.paint_habitat, card))
        self._lying[Target(Spot.HABITAT, habitat, place)] = flight

    def _back_of(self, habitat: Habitat) -> Look:
        back = self._view.table.back
        return look(faces.paint_habitat_deck, habitat, back.needs, back.points)

    def _announce(self, text: str, colour: str) -> None:
        line = ink.title(text, 26, colour)
        box = ink.around(self._places.market.panel.center(), ink.width(line) + 56, 54)
        self._motion.remark(box, look(faces.paint_tag, line, "#f012151b"), self._time)

    def _zoomed(self, pose: Pose) -> Pose:
        return Pose(self._middle.root.mapRectToScene(pose.box), pose.angle)

    # Setting it all going

    def _run(self) -> None:
        for key, flight in self._lying.items():
            flight.run(self._motion, self._middle.get(key) or self._panels.get(key))
        for flight in self._leaving:
            flight.run(self._motion, None)
        if self._discarded and (pile := self._middle.get(("pile", Spot.DISCARDS))):
            self._land_discards(pile)

    def _land_discards(self, pile: Sprite) -> None:
        """The pile keeps its old top card until all have landed."""
        self._motion.frame(pile)
        end = max(flight.lands for flight in self._discarded)
        for flight in self._discarded:
            flight.run(self._motion, None, end)
        under = self._view.table.discards[: -len(self._discarded)]
        before, after = market.discards_look(under[-1] if under else None), pile.look
        self._motion.run(lambda share: pile.show_as(after if share == 1 else before), 0, end)
