"""A turn's events as log entries: what was done, what it cost, and where each point came from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import N_, Verbatim, _, join_words, pgettext
from tablekeep.games.terra_mystica import events as e
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.rules.actions import find_action
from tablekeep.games.terra_mystica.state import Digging, State
from tablekeep.games.terra_mystica.terms import NOTHING, Goods, Origin, Source

_REPLIES = (m.Answer, m.PlaceSteps, m.TakePriest, m.Unlock, m.BuyReward, m.DeclineReward)


def played(state: State, move: m.Move) -> e.Played:
    """The event of a move that is about to be made."""
    nominates = isinstance(move, m.ChooseFaction) and state.setting.auction
    return (e.Nominated if nominates else e.Played)(move.seat, move, _name_in(state, move))


def subject_of(state: State, move: m.Move) -> str:
    """What a move names, in words."""
    return _subject(state.box, move, _name_in(state, move))


def _name_in(state: State, move: m.Move) -> str:
    """Events keep this, since only the state knows it. Untranslated: the language may change."""
    box, names = state.box, state.board.names
    match move:
        case m.PlaceDwelling() | m.Build() | m.Upgrade() | m.Transform() | m.Erupt():
            return Verbatim(names[move.cell])
        case m.PlaceBridge():
            return Verbatim("–".join(names[end] for end in move.site))
        case m.ChooseFaction() | m.Bid():
            return box.factions[move.faction].name
        case m.TakeCard() | m.Pass() if move.card:
            return box.cards[move.card].name
        case m.UseAction():
            action = find_action(state, state.players[move.seat], move.action)
            return action.name if action else ""
        case m.Forgo() if not state.task(Digging):
            return N_("the rest of the benefit")
        case m.Answer():
            return state.players[move.builder].faction.name
    return ""


def _subject(box: Box, move: m.Move, name: str) -> str:
    match move:
        case m.ChooseTerrain() | m.Shift() | m.Unlock():
            return words.terrain(move.terrain)
        case m.TakeFavor():
            return words.favor(box.favors[move.tile])
        case m.TakeTown():
            return words.town(box.towns[move.tile])
    return _(name)


@dataclass
class Tally:
    """What some events did to one seat."""

    seat: int
    paid: Goods = NOTHING
    gained: Goods = NOTHING
    lost: Goods = NOTHING
    lost_steps: int = 0
    lost_spades: int = 0
    spades: int = 0
    burnt: int = 0
    new_tokens: int = 0
    removed_tokens: int = 0
    towns: int = 0
    leap: str = ""
    points: Counter[Source] = field(default_factory=Counter)
    levels: dict[str, tuple[int, int]] = field(default_factory=dict)
    offers: list[e.Offered] = field(default_factory=list)

    def add(self, event: e.Event) -> None:
        match event:
            case e.Offered():
                self.offers.append(event)
            case _ if event.seat != self.seat:
                pass
            case e.Paid():
                self.paid += event.goods
            case e.Gained():
                self.gained += event.goods
                self.points[event.source] += event.goods.vp
            case e.Wasted():
                self.lost += event.goods
                self.lost_steps += event.steps
                self.lost_spades += event.spades
            case e.GotSpades():
                self.spades += event.spades
            case e.TokensChanged():
                self.new_tokens += max(0, event.change)
                self.removed_tokens += max(0, -event.change)
            case e.Leapt():
                self.leap = event.kind
            case e.TownFounded():
                self.towns += 1
            case e.CultMoved():
                name = words.cult(event.cult)
                self.levels[name] = (self.levels.get(name, (event.before,))[0], event.after)
            case e.Played(move=m.Burn(power=power)):
                self.burnt += power

    def points_text(self, box: Box) -> str:
        scored = [(words.source(box, source), vp) for source, vp in self.points.items() if vp]
        if len(scored) == 1:
            return _("+{vp} VP: {sources}").format(vp=self.gained.vp, sources=scored[0][0])
        sources = ", ".join(_("{vp} for {source}").format(vp=v, source=s) for s, v in scored)
        return _("+{vp} VP: {sources}").format(vp=self.gained.vp, sources=sources) if scored else ""

    def levels_text(self) -> str:
        return ", ".join(
            f"{cult}\N{NBSP}{old}\N{NBSP}→\N{NBSP}{new}" for cult, (old, new) in self.levels.items()
        )

    def lost_text(self) -> str:
        lost = [words.amount(*item) for item in self.lost.items()]
        lost += [words.steps(self.lost_steps)] if self.lost_steps else []
        lost += [words.spades(self.lost_spades)] if self.lost_spades else []
        return join_words(lost)


def _deed(box: Box, event: e.Played) -> str:
    """What the player did, to follow their name. Empty for moves not worth a mention."""
    move, subject = event.move, _subject(box, event.move, event.subject)
    match move:
        case m.ChooseFaction() if isinstance(event, e.Nominated):
            text = _("nominated the {subject}")
        case m.ChooseFaction():
            text = _("chose the {subject}")
        case m.Bid():
            return _("bid for the {subject} at {vp} VP").format(subject=subject, vp=move.vp)
        case m.ChooseTerrain():
            text = _("named {subject} as the starting terrain")
        case m.PlaceDwelling():
            text = _("settled on {subject}")
        case m.TakeCard() | m.TakeFavor() | m.TakeTown():
            text = _("took the {subject}")
        case m.Transform():
            terrain = words.terrain(move.terrain)
            return _("turned {hex} into {terrain}").format(hex=subject, terrain=terrain)
        case m.Erupt():
            text = _("made {subject} erupt")
        case m.Shift():
            text = _("made {subject} their home terrain")
        case m.Unlock():
            text = _("unlocked {subject}")
        case m.TakePriest():
            text = _("chose the priest")
        case m.BuyReward():
            text = _("bought the reward, since a neighbour took the power")
        case m.DeclineReward():
            text = _("did not buy the reward")
        case m.Build():
            text = _("built on {subject}")
        case m.Upgrade():
            new = words.thing(move.structure)
            return _("upgraded {hex} to a {structure}").format(hex=subject, structure=new)
        case m.AdvanceShipping():
            text = _("advanced shipping")
        case m.AdvanceDigging():
            text = _("advanced digging")
        case m.SendPriest():
            return _("sent a priest to {cult}").format(cult=words.cult(move.cult))
        case m.UseAction():
            text = _("took the action “{subject}”")
        case m.Pass():
            text = _("passed, taking the {subject}") if subject else pgettext("deed", "passed")
        case m.PlaceBridge():
            text = _("bridged {subject}")
        case m.Connect():
            text = _("founded a town across the river")
        case m.Forgo() if subject:
            text = _("did without {subject}")
        case m.Trade():
            text = _("made the stronghold's exchange")
        case m.Answer():
            accepted = _("took power from the {subject}")
            text = accepted if move.accept else _("declined power from the {subject}")
        case m.PlaceSteps():
            return _("climbed the {cult} cult").format(cult=words.cult(move.cult))
        case m.StepDown():
            return _("stepped down the {cult} cult").format(cult=words.cult(move.cult))
        case m.Drop():
            text = _("left the game")
        case _:
            text = ""
    return text.format(subject=subject)


def _collection(source: Source) -> str:
    match source.origin:
        case Origin.INCOME:
            return _("collected income")
        case Origin.CULT_BONUS:
            return _("collected the cult bonus")
    return _("scored")


@dataclass
class _Entry:
    tally: Tally
    deeds: list[str] = field(default_factory=list)
    only_if_any: bool = False
    aside: bool = True
    given: Goods = NOTHING  # in free conversions, which are kept out of the tally
    taken: Goods = NOTHING

    def _conversions(self) -> str:
        text = _("turned {given} into {taken}") if self.given else ""
        return text.format(given=words.goods(self.given), taken=words.goods(self.taken))

    def told(self, box: Box, names: Sequence[str]) -> list[LogEntry]:
        tally = self.tally
        got = [words.amount(*item) for item in replace(tally.gained, vp=0).items()]
        got += [words.spades(tally.spades)] if tally.spades and self.only_if_any else []
        got += [words.tokens(tally.new_tokens)] if tally.new_tokens else []
        removed = words.tokens(tally.removed_tokens)
        parts = [
            _("burnt {power}").format(power=tally.burnt) if tally.burnt else "",
            self._conversions(),
            _("by {leap}").format(leap=words.thing(tally.leap)) if tally.leap else "",
            _("paid {goods}").format(goods=words.goods(tally.paid)) if tally.paid else "",
            _("gave up {tokens}").format(tokens=removed) if tally.removed_tokens else "",
            _("got {goods}").format(goods=join_words(got)) if got else "",
            tally.levels_text(),
            tally.points_text(box),
            _("lost {goods}").format(goods=tally.lost_text()) if tally.lost_text() else "",
        ]
        detail = " · ".join(part for part in parts if part)
        if not detail and (self.only_if_any or not self.deeds):
            return []
        deeds = self.deeds or [_("forwent spades") if tally.lost_spades else _("converted")]
        text = _("{name} {deeds}").format(name=names[tally.seat], deeds=join_words(deeds))
        return [LogEntry(tally.seat, text, detail, self.aside)]


def narrate(box: Box, events: Sequence[e.Event], names: Sequence[str]) -> list[LogEntry]:
    told: list[_Entry | LogEntry] = []
    turn: _Entry | None = None  # gathers all the moves of one seat
    entry: _Entry | None = None
    for event in events:
        match event:
            case e.RoundBegan():
                told.append(LogEntry(None, _("Round {number}").format(number=event.number)))
            case e.GameEnded():
                told.append(LogEntry(None, _("Final scoring")))
            case e.Collected():
                entry = _Entry(Tally(event.seat), [_collection(event.source)], True)
                told.append(entry)
            case e.Reacted():
                taken = _("is rewarded, since a neighbour took the power")
                deed = taken if event.accepted else _("is rewarded, since all declined the power")
                told.append(entry := _Entry(Tally(event.seat), [deed]))
            case e.Played():
                if turn is None or turn.tally.seat != event.seat:
                    told.append(turn := _Entry(Tally(event.seat)))
                entry = turn
                if isinstance(move := event.move, m.Convert):
                    turn.given += Goods.of(move.give, move.pay)
                    turn.taken += Goods.of(move.take, move.get)
                    entry = None
                turn.aside &= isinstance(event.move, _REPLIES)
                if (deed := _deed(box, event)) and deed not in turn.deeds:
                    turn.deeds.append(deed)
        if entry is not None:
            entry.tally.add(event)
    return [
        line
        for each in told
        for line in (each.told(box, names) if isinstance(each, _Entry) else [each])
    ]
