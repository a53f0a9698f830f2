"""What the person on turn can do with each thing on the table, what comes of it, and why not."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from tablekeep.core.i18n import _, ngettext
from tablekeep.games.circadia import legal, prompt, scoring, turn, words
from tablekeep.games.circadia.cards import HABITATS, Card, Cards, HabitatCard, creature_of, value_of
from tablekeep.games.circadia.moves import (
    NOWHERE,
    Claim,
    Discard,
    DiscardSet,
    Done,
    Draw,
    Move,
    Play,
)
from tablekeep.games.circadia.refusals import refusal
from tablekeep.games.circadia.state import State, Step
from tablekeep.games.circadia.view import View, imagine


class Spot(Enum):
    HAND = auto()  # a card, and which of its copies
    SET = auto()  # a seat and a slot
    HABITAT = auto()  # a habitat and a place in its row, NOWHERE for its deck
    DISPLAY = auto()  # a place
    PLAYER = auto()  # a seat
    DECK = auto()
    DISCARDS = auto()


class Target(NamedTuple):
    spot: Spot
    which: int = 0
    place: int = 0


class Plan(NamedTuple):
    """One thing to do: take `source` to `goal`."""

    source: Target
    goal: Target
    label: str
    moves: tuple[Move, ...]
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    is_light: bool = False  # owed anyway or free to take back, so it needs no second thought

    @property
    def is_plain_draw(self) -> bool:
        return isinstance(self.moves[0], Draw)

    @property
    def costs_a_set(self) -> bool:
        return isinstance(self.moves[0], DiscardSet)


def hand_targets(hand: Cards) -> list[Target]:
    return [Target(Spot.HAND, card, hand[:n].count(card)) for n, card in enumerate(hand)]


def prospects(view: View, seat: int, slot: int) -> list[tuple[Target, HabitatCard]]:
    """The habitats that a set is for and that would continue its owner's line, cheapest first."""
    player = view.table.players[seat]
    if not player.sets[slot]:
        return []
    habitat = HABITATS[creature_of(player.sets[slot][0])]
    offer = dict(legal.on_offer(view.table, player, habitat, view.habitat_deck_sizes[habitat]))
    found = [(Target(Spot.HABITAT, habitat, place), card) for place, card in offer.items()]
    return sorted(found, key=lambda each: (each[1].needs, -each[1].points))


class Guide:
    """Made from the decider's own view, so that no hint can tell a secret."""

    def __init__(self, view: View) -> None:
        self._state = imagine(view, Random(0))
        self._table = table = self._state.table
        self._seat, self._player = table.seat, table.players[table.seat]
        self._hand = self._state.hands[table.seat]
        self.plans = [*self._plays(), *self._claims(), *self._draws(), *self._discards()]

    @property
    def step(self) -> Step:
        """As the player sees it: with nothing more to play, claiming has begun."""
        is_played_out = self._table.step is Step.PLAY and not legal.playable(self._state)
        return Step.CLAIM if is_played_out else self._table.step

    def plans_of(self, target: Target) -> list[Plan]:
        """A claim begins at either end: at the set or at the habitat."""
        is_habitat = target.spot is Spot.HABITAT
        return [plan for plan in self.plans if (plan.goal if is_habitat else plan.source) == target]

    def plans_between(self, start: Target, end: Target) -> list[Plan]:
        if start.spot is Spot.HABITAT and end == Target(Spot.PLAYER, self._seat):
            return self.plans_of(start)
        return [plan for plan in self.plans_of(start) if {start, end} == {plan.source, plan.goal}]

    def starts_a_set(self, plan: Plan) -> bool:
        return plan.goal.spot is Spot.SET and not self._player.sets[plan.goal.place]

    @property
    def can_claim(self) -> bool:
        return bool(legal.claims(self._state))

    # The prompt

    def sentence(self) -> str:
        """With `{name}` still to be filled in."""
        plays = [plan for plan in self.plans if plan.goal.spot is Spot.SET]
        return prompt.sentence(self._state, self.step, all(plan.costs_a_set for plan in plays))

    def done(self) -> tuple[str, Move] | None:
        """The button that ends playing and claiming, once it may be pressed."""
        if refusal(self._state, Done()):
            return None
        return _("Skip claiming") if self.can_claim else _("Done"), Done()

    # Why not

    def why_not(self, start: Target, end: Target | None = None) -> str | None:
        """Why `start` cannot be used at all, or cannot be taken to `end`."""
        if end is not None and end.spot is Spot.SET and end.which != self._seat:
            return _("That is another player’s set.")
        slot = end.place if end is not None and end.spot is Spot.SET else None
        match start.spot:
            case Spot.HAND if end is not None and end.spot is Spot.DISCARDS:
                return refusal(self._state, Discard(start.which))
            case Spot.HAND:
                return refusal(self._state, Play(start.which, NOWHERE if slot is None else slot))
            case Spot.SET if end is not None and end.spot is Spot.HABITAT:
                return self._why_no_claim(end, start.place)
            case Spot.HABITAT:
                return self._why_no_claim(start, slot)
            case Spot.DISPLAY if (card := self._table.display[start.which]) is not None:
                return refusal(self._state, Draw(card, start.which))
            case Spot.DECK:
                return _("Cards are drawn from the display, never from the deck.")
        return None

    def _why_no_claim(self, target: Target, slot: int | None) -> str | None:
        habitat, back, sets = HABITATS[target.which], self._table.back, self._player.sets
        card = (
            HabitatCard(habitat, self._player.times_due[0], back.needs, back.points, True)
            if target.place == NOWHERE
            else self._table.rows[habitat][target.place]
        )
        if card is None:
            return None
        if slot is None:
            own = [n for n, s in enumerate(sets) if s and creature_of(s[0]) is habitat.creature]
            if not own:
                return _("You have no set of the {creature}.").format(
                    creature=words.creature(habitat.creature)
                )
            slot = max(own, key=lambda n: len(sets[n]))
        return refusal(self._state, Claim(card, target.place, slot))

    # Plans

    def _set(self, slot: int) -> Target:
        return Target(Spot.SET, self._seat, slot)

    def _after(self, moves: tuple[Move, ...]) -> State:
        state = self._state.copy()
        for move in moves:
            turn.apply(state, move, None)
        return state

    def _loss(self, slot: int) -> str:
        return _("You lose {cards}.").format(cards=words.whole_set(self._player.sets[slot]))

    def _plays(self) -> list[Plan]:
        playable, slots = legal.playable(self._state), range(len(self._player.sets))
        plans = [
            plan
            for source in hand_targets(self._hand)
            if source.which in playable
            for slot in slots
            if (plan := self._play(source, source.which, slot))
        ]
        return sorted(plans, key=lambda plan: (plan.costs_a_set, self.starts_a_set(plan)))

    def _play(self, source: Target, card: Card, slot: int) -> Plan | None:
        moves: tuple[Move, ...] = (Play(card, slot),)
        warnings: tuple[str, ...] = ()
        if refusal(self._state, moves[0]) is None:
            label = _("Add to set {number}") if self._player.sets[slot] else _("Start a new set")
        elif self._player.free_slot is None:
            label = _("Replace set {number}")
            moves, warnings = (DiscardSet(slot), *moves), (self._loss(slot),)
        else:
            return None
        after, notes = self._after(moves), []
        if worth := [claim.card.points for claim in legal.claims(after) if claim.slot == slot]:
            notes.append(
                _("It can then claim {points}.").format(points=words.count_points(max(worth)))
            )
        due = turn.cards_due(self._table, value_of(card))
        is_final = legal.forced_move(after) is not None and due == self._table.on_display
        if is_final:
            notes.append(_("You take the whole display at once, and cannot take that back."))
        elif not self._table.value and not warnings:
            notes.append(_("You will draw {count}.").format(count=words.count_cards(due)))
        # Only what cannot be helped: each further card of this value may still be played.
        alike = sum(value_of(other) == value_of(card) for other in self._hand)
        warnings += prompt.overflow(self._state, due - alike)
        label = label.format(number=slot + 1)
        return Plan(source, self._set(slot), label, moves, tuple(notes), warnings, not is_final)

    def _claims(self) -> list[Plan]:
        is_due = self._table.step in (Step.PLAY, Step.CLAIM)
        return [self._claim(claim) for claim in legal.claims(self._state)] if is_due else []

    def _claim(self, claim: Claim) -> Plan:
        card, table = claim.card, self._table
        after = self._after((claim,))
        player = after.table.players[self._seat]
        notes = [
            _("Set {number} pays. You gain {points}, to have {total}, and {time} is due.").format(
                number=claim.slot + 1,
                points=words.count_points(card.points),
                total=scoring.points(player.line),
                time=words.time(player.times_due[0]),
            )
        ]
        if after.table.closer != table.closer:
            notes.append(_("That begins the last round."))
        warnings = []
        if spare := len(self._player.sets[claim.slot]) - card.needs:
            text = ngettext("{n} spare card is lost too.", "{n} spare cards are lost too.", spare)
            warnings.append(text.format(n=spare))
        if legal.playable(self._state):
            warnings.append(_("You can play no more {value}s after it.").format(value=table.value))
        label = _("Claim {habitat}").format(habitat=words.habitat_card(card))
        goal = Target(Spot.HABITAT, card.habitat, claim.place)
        return Plan(self._set(claim.slot), goal, label, (claim,), tuple(notes), tuple(warnings))

    def _draws(self) -> list[Plan]:
        """Until a habitat is claimed, the first card taken may also end the playing."""
        is_early = self._table.step is Step.PLAY and self.done() is not None
        first: tuple[Move, ...] = (Done(),) * is_early
        state, own = self._after(first), Target(Spot.PLAYER, self._seat)
        draws, forgoes = state.table.draws, is_early and self.can_claim
        label = _("Stop playing and take it") if is_early else _("Take it")
        label = _("Skip claiming and take it") if forgoes else label
        last = (_("This is your last card, so the display is refilled."),) * (draws == 1)
        warnings = prompt.overflow(state, draws)
        is_light = not forgoes or 1 < draws < state.table.on_display
        return [
            Plan(
                Target(Spot.DISPLAY, move.place),
                own,
                label,
                (*first, move),
                last,
                warnings,
                is_light,
            )
            for move in legal.legal_moves(state)
            if isinstance(move, Draw)
        ]

    def _discards(self) -> list[Plan]:
        pile = Target(Spot.DISCARDS)
        cards = [
            Plan(source, pile, _("Discard it"), (Discard(source.which),), is_light=True)
            for source in hand_targets(self._hand)
            if self._table.step is Step.DISCARD
        ]
        return cards + [
            Plan(self._set(n), pile, _("Discard the set"), (DiscardSet(n),), (), (self._loss(n),))
            for n, held in enumerate(self._player.sets)
            if held
        ]
