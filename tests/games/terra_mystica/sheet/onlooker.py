"""Someone who watches a game and keeps its sheet. They see pieces move, and never any points."""

from msgspec.structs import replace

from tablekeep.games.terra_mystica import events as seen
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.rules import engine, final_tiles, reach
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.opening import VARIANTS
from tablekeep.games.terra_mystica.terms import CULTS, WHEEL, Origin, Resource
from tablekeep.scorekeeper.sheet import Sheet


def sheet_of(played):
    return Sheet(GAME.sheet_rules(), [seat.name for seat in played.seats], Onlooker(played).entries)


class Onlooker:
    def __init__(self, played):
        self.entries, self.round, self.bridges = [], 0, 0
        state = GAME.start(len(played.seats), played.options, played.setup)
        first_cards, self.first_favors = {}, {}
        for move in played.moves:
            if isinstance(move, m.TakeCard):
                first_cards[move.seat] = move.card
            self._hear(state, move)
            events = state.events = []
            engine.play(state, move)
            table = state.copy()  # after the last move, before the leftovers are cashed in
            engine.advance(state)
            self._watch(move, events)
            self._count_bridges(state)
        self.entries.insert(0, _setup(played, state, first_cards, self.first_favors))
        self.entries += _end_position(table)

    def _hear(self, state, move):
        seat = move.seat
        match move:
            case m.Bid():
                self.entries.append(e.Bid(seat, move.faction, move.vp))
            case m.TakeFavor() if not self.round:
                self.first_favors[state.players[seat].faction.id] = (move.tile,)
            case m.Erupt():
                self.entries.append(e.Eruption(seat))
            case m.BuyReward():
                self.entries.append(e.Token(seat))
            case m.TakeFavor():
                at = max(n for n, each in enumerate(self.entries) if isinstance(each, e.Build))
                built = self.entries[at]
                self.entries[at] = replace(built, favors=(*built.favors, move.tile))
            case m.TakeTown():
                self.entries.append(e.Town(seat, move.tile))
            case m.AdvanceShipping():
                self.entries.append(e.Advance(seat, "shipping"))
            case m.AdvanceDigging():
                self.entries.append(e.Advance(seat, "digging"))
            case m.Convert(give=Resource.VP):
                self.entries.append(e.Trade(seat, -move.pay))
            case m.Convert(take=Resource.VP):
                self.entries.append(e.Trade(seat, move.get))
            case m.Pass():
                self.entries.append(e.Pass(seat, move.card or ""))

    def _watch(self, move, events):
        cult_bonus = False
        for event in events:
            match event:
                case seen.RoundBegan():
                    self.round = event.number
                    self.entries.append(e.Round(event.number))
                case seen.Collected():
                    cult_bonus = True
                case seen.Built() if self.round:
                    self.entries.append(e.Build(event.seat, event.structure))
                case seen.GotSpades() if cult_bonus:
                    self.entries.append(e.CultSpades(event.seat, event.spades))
                case seen.GotSpades() if not isinstance(move, m.Upgrade):  # the sheet adds those
                    self.entries.append(e.Spades(event.seat, event.spades, isinstance(move, m.Dig)))
                case seen.Leapt():
                    self.entries.append(e.Leap(event.seat))
                case seen.Gained() if event.source.origin is Origin.LEECH:
                    self.entries.append(e.Leech(event.seat, event.goods.power))

    def _count_bridges(self, state):
        for player in state.players:
            if player.faction.id == "engineers":
                joined = sum(
                    all(state.owner(end) is player for end in ends) for ends in player.bridges
                )
                self.entries += [e.Bridge(player.seat)] * (joined - self.bridges)
                self.bridges = joined


def _setup(played, state, first_cards, first_favors):
    tile = state.setting.final_tile
    return e.Setup(
        options={option.key: played.options[option.key] for option in VARIANTS},
        tiles=tuple(tile.id for tile in state.setting.scoring_tiles),
        cards=state.setting.cards,
        factions=() if state.lots else tuple(each.faction.id for each in state.players),
        first_cards=tuple(card for _seat, card in sorted(first_cards.items())),
        auction=tuple(lot.faction for lot in state.lots),
        final_tile=tile.id if tile else "",
        terrains={
            p.faction.id: p.start_terrain for p in state.players if p.faction.home not in WHEEL
        },
        first_favors=first_favors,
    )


def _end_position(state):
    players = state.players
    networks = (max(map(int.bit_count, reach.networks(state, each))) for each in players)
    tile = state.setting.final_tile
    measured = tile and tuple(final_tiles.value(state, each, tile) for each in players)
    return [
        e.Final(),
        *([e.Count("extra", measured)] if tile else []),
        *(e.Count(str(cult), tuple(each.cults[cult] for each in players)) for cult in CULTS),
        e.Count("network", tuple(networks)),
        *(e.Leftovers(p.seat, p.coins, p.workers, p.priests, p.bowl2, p.bowl3) for p in players),
        e.End(),
    ]


def problems_of(sheet):
    found = [(row.entry, row.problem or row.clash) for row in sheet.rows]
    return [each for each in found if each[1]]
