"""Everything that the deciding player can pick now."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, cached_property, partial

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.guide import descriptions, hexes, terrains
from tablekeep.games.terra_mystica.guide.plans import Idea, Plan, can_begin_with, weigh, with_plenty
from tablekeep.games.terra_mystica.guide.targets import Spot, Target, hex_target
from tablekeep.games.terra_mystica.rules import actions, cults, engine, opening, sacrifices, wheel
from tablekeep.games.terra_mystica.state import (
    BridgeDue,
    Chore,
    KeyDue,
    LevelsDue,
    Player,
    ShiftDue,
    State,
    TokensDue,
)
from tablekeep.games.terra_mystica.terms import CULTS, WHEEL, Cult, Terrain

_IN_PLAY = (Spot.ACTION, Spot.CULT, Spot.SHIPPING, Spot.DIGGING)


class Light(Enum):
    BRIGHT = auto()
    FAINT = auto()  # only something minor is possible, such as digging without building


class Choices:
    """The choices in one position, in which someone has still to decide."""

    def __init__(self, state: State) -> None:
        seat = engine.decider(state)
        assert seat is not None
        # Even in an imported game, people are offered only what the rules allow.
        state = replace(state, setting=replace(state.setting, tolerant=False))
        self._state = state
        self._seat = seat
        self._rich = with_plenty(state, seat)
        self._chore = state.agenda[0].chore if state.agenda and not state.round else None

    def lit(self) -> dict[Target, Light]:
        likeliest = self.likeliest.items()
        return {target: Light.FAINT if idea.minor else Light.BRIGHT for target, idea in likeliest}

    @cached_property
    def likeliest(self) -> dict[Target, Idea]:
        """For each target on which something is possible, the first such idea."""
        state, rich, found = self._state, self._rich, {}
        # Most ideas begin with the same few moves, such as buying spades that are too dear.
        can_begin = cache(partial(can_begin_with, state, rich))
        for target in self._candidates():
            for idea in self._ideas(target):
                is_hopeful = len(idea.moves) == 1 or can_begin(idea.moves[0])
                if is_hopeful and weigh(state, rich, idea).payments:
                    found[target] = idea
                    break
                # Other terrains come cheapest first, so without spades in hand one try is enough.
                if idea.terrain is not None and not state.tasks:
                    break
        return found

    def plans(self, target: Target) -> list[Plan]:
        """What picking `target` could mean. A plan that is not possible says why."""
        plans = [weigh(self._state, self._rich, idea) for idea in self._ideas(target)]
        return [plan for plan in plans if plan.payments or not plan.idea.optional]

    def refusal(self, target: Target) -> str:
        """Why a target that has no plans at all is not lit."""
        state = self._state
        if target.spot is Spot.TERRAIN:
            return _("You build here already.")
        if target.spot in _IN_PLAY and self._chore is not None:
            return _("This comes into play once the setup is over.")
        if target.spot is not Spot.HEX:
            return ""
        if terrains.is_naming(state) or state.task(ShiftDue):
            return _("First pick a terrain in the strip under the map.")
        if state.task(BridgeDue):
            return _("First pick a lit crossing for your bridge.")
        owner = state.owner(target.number)
        if owner is not None and owner.seat == self._seat:
            old = words.thing(state.structures[target.number])
            return _("A {old} cannot be upgraded.").format(old=old)
        if owner is None:
            return wheel.permanence_refusal(state, target.number) or ""
        return _("Structures are never captured or removed.")

    def _candidates(self) -> Iterator[Target]:
        state = self._state
        if self._chore in (Chore.FACTION, Chore.BID):
            yield from (Target(Spot.FACTION, faction) for faction in state.box.factions)
            return
        if terrains.is_due(state, self._seat):
            yield from (Target(Spot.TERRAIN, terrain) for terrain in WHEEL)
        if self._chore is Chore.TERRAIN:
            return
        player = state.players[self._seat]
        yield from (Target(Spot.CARD, card) for card in state.cards)
        if self._chore is Chore.FAVOR:
            yield from (Target(Spot.FAVOR, tile) for tile in state.box.favors)
            return
        if self._chore is not None:
            yield from map(hex_target, cells_of(state.lands[player.start_terrain]))
            return
        yield from map(hex_target, cells_of(hexes.worth_asking(state, player)))
        for move in engine.legal_moves(state):
            match move:
                case m.Connect():
                    yield hex_target(move.cell)
                case m.PlaceBridge():
                    yield Target(Spot.BRIDGE, number=state.board.sites.index(move.site))
                case m.TakeFavor():
                    yield Target(Spot.FAVOR, move.tile)
                case m.TakeTown():
                    yield Target(Spot.TOWN, move.tile)
        yield from (Target(Spot.CULT, cult) for cult in CULTS)
        yield from (Target(Spot.ACTION, action.id) for action in hexes.open_actions(state, player))
        yield from map(Target, (Spot.SHIPPING, Spot.DIGGING, Spot.CONVERT, Spot.TOKENS, Spot.PASS))

    def _ideas(self, target: Target) -> Iterator[Idea]:
        state, seat = self._state, self._seat
        if target.spot is Spot.FACTION:
            yield from self._faction_ideas(target.id)
        elif target.spot is Spot.TERRAIN:
            yield from terrains.terrain_ideas(state, seat, Terrain(target.id))
        elif self._chore is None:
            yield from self._turn_ideas(state.players[seat], target)
        elif target.spot is Spot.FAVOR and self._chore is Chore.FAVOR:
            yield Idea(_("Take this tile"), (m.TakeFavor(seat, target.id),))
        elif target.spot is Spot.HEX and self._chore is not Chore.TERRAIN:
            yield Idea(_("Place a dwelling"), (m.PlaceDwelling(seat, target.number),))
        elif target.spot is Spot.CARD:
            yield Idea(_("Take this card"), (m.TakeCard(seat, target.id),))

    def _faction_ideas(self, faction: str) -> Iterator[Idea]:
        state, seat = self._state, self._seat
        name = _(state.box.factions[faction].name)
        if self._chore is Chore.FACTION:
            auction = state.setting.auction
            label = _("Nominate the {faction}") if auction else _("Play the {faction}")
            yield Idea(label.format(faction=name), (m.ChooseFaction(seat, faction),))
        for lot in state.lots if self._chore is Chore.BID else ():
            if lot.faction == faction:
                for vp in range(max(0, opening.highest_bid(lot)), -1, -1):
                    label = _("Bid: start with {vp} VP").format(vp=vp)
                    yield Idea(label, (m.Bid(seat, faction, vp),))

    def _turn_ideas(self, player: Player, target: Target) -> Iterator[Idea]:
        state, seat = self._state, self._seat
        match target.spot:
            case Spot.HEX if not state.task(BridgeDue) and not state.task(ShiftDue):
                yield from hexes.hex_ideas(state, player, target.number)
            case Spot.BRIDGE:
                site = state.board.sites[target.number]
                yield Idea(_("Build the bridge"), (m.PlaceBridge(seat, site),))
            case Spot.CULT:
                yield from self._cult_ideas(player, Cult(target.id))
            case Spot.ACTION if action := actions.find_action(state, player, target.id):
                yield hexes.taking(_("Take this action"), action, seat, optional=False)
            case Spot.TOKENS if due := state.task(TokensDue):
                for way in sacrifices.ways_to_remove(player, due.count):
                    yield Idea(words.capital(descriptions.removal(way)), (way,))
            case Spot.CARD:
                yield Idea(_("Pass, and take this card"), (m.Pass(seat, target.id),))
            case Spot.FAVOR:
                yield Idea(_("Take this tile"), (m.TakeFavor(seat, target.id),))
            case Spot.TOWN:
                yield Idea(_("Take this tile"), (m.TakeTown(seat, target.id),))
            case Spot.SHIPPING if player.faction.shipping:
                yield Idea(_("Advance shipping"), (m.AdvanceShipping(seat),))
            case Spot.DIGGING if player.faction.digging.spade:
                yield Idea(_("Advance digging"), (m.AdvanceDigging(seat),))
            case Spot.CONVERT:
                yield Idea(_("Burn 1 power"), (m.Burn(seat, 1),))
                for rate in player.abilities.conversions:
                    label = (
                        f"{words.amount(rate.give, rate.pay)} → {words.amount(rate.take, rate.get)}"
                    )
                    yield Idea(label, (m.Convert(seat, rate.pay, rate.give, rate.get, rate.take),))
            case Spot.PASS if state.round == state.rules.rounds:
                yield Idea(_("Pass for the last time"), (m.Pass(seat, None),))
            case Spot.PASS:
                for card in state.cards:
                    label = _("Take the {card}").format(card=_(state.box.cards[card].name))
                    yield Idea(label, (m.Pass(seat, card),))

    def _cult_ideas(self, player: Player, cult: Cult) -> Iterator[Idea]:
        state, seat = self._state, self._seat
        if state.task(KeyDue):
            yield Idea(_("Use your key here"), (m.UseKey(seat, cult),))
            return
        if due := state.task(LevelsDue):
            label = _("Go down {levels}").format(levels=words.levels(due.count))
            yield Idea(label, (m.PayLevels(seat, cult, due.count),))
            return
        if player.steps:
            label = _("Go up {steps}").format(steps=words.steps(player.steps[0]))
            yield Idea(label, (m.PlaceSteps(seat, cult, player.steps[0]),))
            return
        for action in hexes.open_actions(state, player):
            instead = player.abilities.spades_become if action.benefit.spades else None
            if steps := action.benefit.cult_steps or (instead.cult_steps if instead else 0):
                label = _("{action} action").format(action=_(action.name))
                yield hexes.taking(label, action, seat, m.PlaceSteps(seat, cult, steps))
        *spaces, returned = cults.priest_options(state, cult)
        sendings = [(_("Send a priest for good: {steps}"), steps) for steps in spaces]
        for label, steps in [*sendings, (_("Return a priest to the reserve: {steps}"), returned)]:
            made = words.steps(steps + player.abilities.extra_priest_steps)
            is_minor = steps < max([*spaces, returned])
            yield Idea(label.format(steps=made), (m.SendPriest(seat, cult, steps),), is_minor)
