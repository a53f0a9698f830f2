"""Positions for window tests, and a hand that knows the names of hexes."""

from random import Random

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games.terra_mystica.game import GAME, TerraMystica
from tablekeep.games.terra_mystica.guide.prompts import replies
from tablekeep.games.terra_mystica.guide.targets import Spot, Target, hex_target
from tests.games.terra_mystica.positions import Table, settled
from tests.ui.hand import Hand


def people(count):
    return [Seat(f"Player {number + 1}") for number in range(count)]


def dealt(count, seed=0, **options):
    return Match.deal(GAME, people(count), options, Random(seed))


def staged(faction, structures, rival="", tile="SCORE9", board="base", arrange=None, **figures):
    """Round 1 of two players, with `faction` on turn and rich. `arrange` gets the `Table`."""
    other = "auren" if faction in ("fakirs", "nomads") else "nomads"
    table = Table(tile, map=board, **{faction: structures, other: rival})
    rich = {"workers": 12, "coins": 20, "priests": 2, "bowl1": 4, "bowl2": 0, "bowl3": 8}
    state = (
        table.give(faction, **{**rich, "card": "BON3", **figures}).give(other, card="BON8").state
    )
    state.cards = {card: 0 for card in ("BON1", "BON2", "BON3", "BON5") if card in state.cards}
    if arrange:
        arrange(table)

    class Staged(TerraMystica):
        def start(self, seats, options, setup):
            return state.copy()

    return Match(Staged(), people(2), settled(), {})


class TerraHand(Hand):
    @property
    def me(self):
        return self.match.state.players[0]

    def hex(self, name):
        return hex_target(self.match.state.board.cells[name.lower()])

    def site(self, one, other):
        ends = tuple(sorted(self.hex(name).number for name in (one, other)))
        return Target(Spot.BRIDGE, number=self.match.state.board.sites.index(ends))

    def is_lit(self, target):
        return target in self.scene.table.lit

    def played(self):
        """The moves so far, without the factions' names."""
        return [text.partition(" ")[2] for text in self.match.notation()[: self.match.position]]

    def play_something(self, rng):
        """Make one choice among all that is lit, passing only when little else is left."""
        lit = list(self.scene.table.lit)
        rare = (Spot.PASS, Spot.CARD, Spot.CONVERT, Spot.FAVOR, Spot.TOWN)
        tiles = [target for target in lit if target.spot in (Spot.FAVOR, Spot.TOWN)]
        usual = [target for target in lit if target.spot not in rare]
        buttons = [reply.label for reply in replies(self.match.state)]
        last = [target for target in lit if target.spot is not Spot.CONVERT]
        choice = rng.choice(tiles or usual + buttons or last)
        if isinstance(choice, str):
            self.click(choice)
        elif choice.spot is Spot.FACTION:
            self.click(choice)
            self.click(
                next(n for n in self.names() if n.startswith(("Play the", "Nominate", "Bid:")))
            )
        else:
            if choice.spot is Spot.TERRAIN:
                self.click("Terrains")
            elif choice in tiles:
                self.click("Favors" if choice.spot is Spot.FAVOR else "Towns")
            self.click(choice)
            if self.offers()[0].touch.name.startswith("Consider"):
                self.click(self.offers()[0])
            self.click(self.offers()[0])
