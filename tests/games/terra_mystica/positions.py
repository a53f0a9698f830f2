"""Small positions to state rules on.

    table = Table(witches="E9 F4:TP", nomads="F3")
    assert table.play("upgrade F4 to temple") == {"workers": -2, "coins": -5}

Factions sit in the order given, and the first is on turn. Each has 20 VP, 30 coins, 20 workers,
3 priests, bowls 5/7/0, no cult levels and no bonus card. No scoring tile is out unless one is
asked for. A hex that a structure is put on turns into its home terrain. A faction of Fire & Ice
starts on the terrain that `start_on` names, and takes no starting favor tile.
"""

from random import Random

from msgspec.structs import replace

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.options import settle
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.components import CultBonus, ScoringTile
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.ledger import lines, vocabulary
from tablekeep.games.terra_mystica.ledger.referee import Referee
from tablekeep.games.terra_mystica.rules import building, holdings, homelands, opening, turns
from tablekeep.games.terra_mystica.terms import CULTS, Origin, Source, Terrain

BOX = standard_box()
BASE_FACTIONS = BOX.for_options({}).factions
STRUCTURES = {word: structure for structure, word in vocabulary.STRUCTURES.items()}
NO_TILE = ScoringTile("NONE", deeds=(), vp=0, bonus=CultBonus(every=99))


def settled(**options):
    """Options by their keys, with underscores for hyphens."""
    given = {key.replace("_", "-"): value for key, value in options.items()}
    return settle(GAME.options, given, GAME.fixed_options)


def belongings(player):
    """`power` is II + 2 × III, so gaining one adds 1 and spending one takes 2."""
    goods = {name: getattr(player, name) for name in ("vp", "coins", "workers", "priests")}
    return goods | {"power": player.bowl2 + 2 * player.bowl3} | player.cults


class Game:
    """A game that is played and questioned in the record's notation."""

    def __init__(self, seats, setup=None, **options):
        options = settled(**options)
        dealt = GAME.deal(seats, options, Random(0))
        self.state = GAME.start(seats, options, dealt | (setup or {}))

    def __getitem__(self, faction):
        return next(each for each in self.state.players if each.faction.id == faction)

    @property
    def decider(self):
        seat = GAME.decider(self.state)
        return None if seat is None else self.state.players[seat].faction.id

    def play(self, *texts):
        """Play moves, which must be legal. Returns what changed for whoever made the first."""
        seat = GAME.read_move(self.state, texts[0]).seat
        before = belongings(self.state.players[seat]) if self.state.round else {}
        for text in texts:
            move = GAME.read_move(self.state, text)
            if reason := GAME.refusal(self.state, move):
                raise IllegalMoveError(reason, text)
            GAME.apply(self.state, move)
        return self._changes(seat, before)

    def _changes(self, seat, before):
        after = belongings(self.state.players[seat]) if before else {}
        return {key: after[key] - before[key] for key in after if after[key] != before[key]}

    def refusal(self, text):
        """Why a move is refused, or "". A refused move must not be on offer either."""
        move = GAME.read_move(self.state, text)
        reason = GAME.refusal(self.state, move)
        assert reason is None or move not in GAME.moves(self.state)
        return reason or ""

    def offered(self, start=""):
        """The moves on offer that begin with `start`, without it."""
        texts = [GAME.write_move(self.state, move) for move in GAME.moves(self.state)]
        if texts and GAME.decider(self.state) < len(self.state.players):
            texts = [text.removeprefix(f"{self.decider} ") for text in texts]
        return {text.removeprefix(start).strip() for text in texts if text.startswith(start)}

    def cell(self, name):
        return self.state.board.cells[name.lower()]

    def terrain(self, name):
        return self.state.terrain[self.cell(name)]

    def bowls(self, faction):
        player = self[faction]
        return player.bowl1, player.bowl2, player.bowl3


class Table(Game):
    """A position in the action phase. See the top of this file."""

    def __init__(self, tile=None, round=1, start_on="forest", **given):
        factions = {key: given.pop(key) for key in list(given) if key in BOX.factions}
        if len(factions) == 1:  # someone to take turns with, who is not on the map
            factions["auren" if factions.keys() & {"giants", "chaosmagicians"} else "giants"] = ""
        if factions.keys() - BASE_FACTIONS.keys():
            given["expansion"] = "fire-and-ice"
        super().__init__(len(factions), **given)
        state = self.state
        for faction in factions:
            opening.add_faction(state, BOX.factions[faction])
            if BOX.factions[faction].module:
                homelands.start_on(self[faction], Terrain(start_on))
        tiles = (BOX.scoring_tiles[tile] if tile else NO_TILE,) * state.rules.rounds
        state.setting = replace(state.setting, scoring_tiles=tiles, cards=tuple(BOX.cards))
        state.cards = dict.fromkeys(BOX.cards, 0)
        state.agenda, state.round = [], round
        for faction, structures in factions.items():
            self.put(faction, structures)
            self.give(faction, coins=30, workers=20, priests=3, bowls=(5, 7, 0), cults=(0, 0, 0, 0))
        turns.give_turn(state, state.order)

    def put(self, faction, structures):
        """Set up structures such as "E9 F4:TP", with no cost, reward or town."""
        for word in structures.split():
            name, _colon, kind = word.partition(":")
            self.paint(self[faction].home, name)
            building.put(self.state, self[faction], self.cell(name), STRUCTURES[kind or "D"])
        holdings.refresh_abilities(self.state, self[faction])

    def paint(self, terrain, names):
        for cell in map(self.cell, names.split()):
            self.state.lands[self.state.terrain[cell]] &= ~(1 << cell)
            self.state.lands[Terrain(terrain)] |= 1 << cell
            self.state.terrain[cell] = Terrain(terrain)
        return self

    def give(self, faction, bowls=None, cults=None, **fields):
        """Set what a faction has: `bowls`, `cults`, or any field of `Player`."""
        player = self[faction]
        if bowls:
            player.bowl1, player.bowl2, player.bowl3 = bowls
        if cults:
            player.cults = dict(zip(CULTS, cults, strict=True))
        for name, value in fields.items():
            setattr(player, name, value)
        if "vp" in fields:
            player.points = {Source(Origin.START): player.vp}
        self.state.cards.pop(player.card, None)
        holdings.refresh_abilities(self.state, player)
        return self

    def come_round(self):
        """End the turn, and give it straight back to the same faction."""
        seat = self.state.active
        self.play("end")
        self.state.offers.clear()
        turns.give_turn(self.state, (seat,))

    def pass_all(self):
        """Everyone still in the round passes. Returns what changed, by faction."""
        state, number = self.state, self.state.round
        before = [belongings(player) for player in state.players]
        while state.round == number and not state.agenda and not state.over:
            self.play("pass" if number == state.rules.rounds else f"pass {min(state.cards)}")
        return {p.faction.id: self._changes(p.seat, before[p.seat]) for p in state.players}

    def as_imported(self):
        """A copy of the position, with the online referee's tolerances."""
        state = self.state.copy()
        state.setting = replace(state.setting, tolerant=True)
        return state

    def rows(self, *texts):
        """Play rows of a ledger. Returns what changed for the faction of the first."""
        rows = lines.split("\n".join(texts), BOX.factions)[1]
        assert len(rows) == len(texts)
        player = self[rows[0].faction]
        before = belongings(player)
        referee = Referee(self.state)
        for row in rows:
            referee.take(row)
        referee.finish()
        return self._changes(player.seat, before)
