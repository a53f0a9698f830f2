"""F1 and the long press, on real tables."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablekeep.core.match import Match
from tablekeep.core.yaml_files import parse_yaml, read_resource
from tablekeep.games import find_game
from tablekeep.games.circadia import guide as circadia
from tablekeep.games.circadia.moves import DiscardSet
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.reference.book import book_of
from tablekeep_ui.games.terra_mystica.supply import Held
from tablekeep_ui.reference.drawings import entry_among
from tests.ui.hand import LEFT, Hand
from tests.ui.terra_mystica.staging import dealt, people, staged


def played(game_id, moves, seats=3, seed=1, **options):
    rng = Random(seed)
    match = Match.deal(find_game(game_id), people(seats), options, rng)
    while match.position < moves and not match.is_over:
        match.play([rng.choice(match.game.moves(match.state))])
    return match


class Asker(Hand):
    def entry_at(self, sprite):
        """What a long press in the middle of a sprite opens."""
        stack = self.scene.sprites_at(sprite.sceneBoundingRect().center())
        entry_id = entry_among(self.match.game.id, self.match.view(None), stack)
        return self.entries[entry_id] if entry_id else None

    def ask_about_everything(self):
        """By subject, the entries of whatever has one and lies open."""
        self.entries = book_of(self.match.game, self.match.options, len(self.match.seats)).entries
        asked = {sprite: self.entry_at(sprite) for sprite in self.sprites()}
        return {
            sprite.touch.subject: entry
            for sprite, entry in asked.items()
            if sprite.touch and sprite.touch.subject is not None and not self.is_covered(sprite)
        }

    def entry_of_key(self, key):
        return self.entry_at(next(sprite for sprite in self.sprites() if sprite.key == key)).id


def ids_of(asked, spot):
    return {s.id: entry.id for s, entry in asked.items() if getattr(s, "spot", None) is spot}


def test_every_tile_card_track_and_hex_of_terra_mystica_has_its_entry(table_for):
    match = played("terra-mystica", 60, 4, factions="random", expansion="fire-and-ice")
    hand, state = Asker(table_for(match, size=(1920, 1080))), match.state
    asked = hand.ask_about_everything()
    assert hand.entry_of_key("board") == f"faction-{state.players[match.decider].faction.id}"
    for tab in ("Favors", "Towns"):
        hand.click(tab)
        asked |= hand.ask_about_everything()
    assert all(asked.values())
    box = state.box
    for spot, kind, ids in (
        (Spot.FAVOR, "favor", box.favors),
        (Spot.TOWN, "town", box.towns),
        (Spot.CARD, "card", state.cards),
        (Spot.ACTION, "action", box.power_actions),
        (Spot.CULT, "cult", ("fire", "water", "earth", "air")),
        (Spot.FINAL_TILE, "final", [state.setting.final_tile.id]),
    ):
        assert ids_of(asked, spot).items() >= {id_: f"{kind}-{id_}" for id_ in ids}.items()
    for number, tile in enumerate(state.setting.scoring_tiles, 1):
        assert asked[Target(Spot.ROUND, number=number)].id == f"scoring-{tile.id}"
    for player in state.players:
        assert asked[Target(Spot.PURSE, number=player.seat)].title == player.faction.name
    for cell, terrain in enumerate(state.terrain):
        if (target := Target(Spot.HEX, number=cell)) in asked:
            built = state.structures.get(cell)
            assert asked[target].id == (f"structure-{built}" if built else f"terrain-{terrain}")
    assert [asked[Target(each)].id for each in (Spot.SHIPPING, Spot.DIGGING)] == [
        "shipping",
        "digging",
    ]


def test_every_faction_on_offer_has_its_entry(table_for):
    hand = Asker(table_for(dealt(2, expansion="fire-and-ice")))
    factions = ids_of(hand.ask_about_everything(), Spot.FACTION)
    assert factions == {id_: f"faction-{id_}" for id_ in hand.match.state.box.factions}


def test_held_tiles_special_actions_and_a_players_sheet_lead_to_where_they_are_printed(table_for):
    hand = Asker(table_for(staged("witches", "F4:SH", card="BON1", favors=["FAV6"])))
    actions = ids_of(hand.ask_about_everything(), Spot.ACTION)
    own = {"ACTW": "faction-witches", "BON1": "card-BON1", "FAV6": "favor-FAV6"}
    assert actions.items() >= own.items()
    hand.click("Player 1")
    asked = hand.ask_about_everything()
    assert {e.id for s, e in asked.items() if isinstance(s, Held)} >= {"card-BON1", "favor-FAV6"}
    assert hand.entry_of_key("powers") == "faction-witches"


def test_every_territory_epoch_and_track_of_clans_has_its_entry(table_for):
    match = played("clans", 34)
    hand, view = Asker(table_for(match, reviewing=True)), match.view(None)
    asked = hand.ask_about_everything()
    assert [asked[epoch].title for epoch in view.box.epochs] == [
        f"Epoch {epoch.name}" for epoch in view.box.epochs
    ]
    villages = {each.territory for each in view.villages}
    grounds = {s.number: entry.id for s, entry in asked.items() if hasattr(s, "number")}
    assert villages
    assert len(grounds) > 55
    for number, entry_id in grounds.items():
        is_large = sum(view.huts[number]) >= 7
        open_land = "why-not-move" if is_large else f"terrain-{view.box.board.terrain[number]}"
        assert entry_id == ("scoring" if number in villages else open_land)
    assert hand.entry_of_key(("track", 2)) == "scoring"


def test_a_clan_card_that_is_held_face_up_tells_nothing(table_for):
    hand = Asker(table_for(played("clans", 0)))
    hand.ask_about_everything()
    QTest.mousePress(hand.view.viewport(), LEFT, pos=hand.spot("Clan card"))
    assert hand.entry_of_key("card") == hand.entry_of_key("caption") == "secret-clans"
    QTest.mouseRelease(hand.view.viewport(), LEFT, pos=hand.spot("Clan card"))


def test_every_card_of_circadia_has_its_entry_and_no_hand_gives_itself_away(table_for):
    match, rng = played("circadia", 0, **{"open-hands": True}), Random(1)
    while not (match.state.table.players[0].line and match.game.between_turns(match.state)):
        kept = [move for move in match.game.moves(match.state) if not isinstance(move, DiscardSet)]
        match.play([match.automatic_move() or rng.choice(kept or match.game.moves(match.state))])
    hand, table = Asker(table_for(match)), match.state.table
    asked = hand.ask_about_everything()
    assert all(asked.values())
    in_hand = {e.id for s, e in asked.items() if getattr(s, "spot", None) is circadia.Spot.HAND}
    assert in_hand == {"creature-cards"}
    for place, card in enumerate(table.display):
        creature = ("bear", "axolotl", "goose")[card & 3]
        assert asked[circadia.Target(circadia.Spot.DISPLAY, place)].id == f"creature-{creature}"
    for habitat, name in enumerate(("forest", "water", "mists")):
        assert asked[circadia.Target(circadia.Spot.HABITAT, habitat, 0)].id == f"habitat-{name}"
        assert asked[circadia.Target(circadia.Spot.HABITAT, habitat, -1)].id == "face-down"
    held = table.players[0].line[0]
    claimed = "face-down" if held.face_down else f"habitat-{held.habitat.name.lower()}"
    assert hand.entry_of_key(("line", 0, 0)) == claimed


@pytest.fixture
def seated(open_window):
    def seated(match):
        player = open_window()
        player.window.play(match)
        player.settle()
        return player, Hand(player.window.table.view)

    return seated


def test_f1_explains_what_is_pointed_at_and_escape_returns_to_the_same_game(seated, rules_of):
    player, hand = seated(played("terra-mystica", 0, factions="beginner"))
    before = player.match.notation()
    hand.hover(Target(Spot.CULT, "water"))
    player.press("F1")
    student = rules_of(player)
    assert student.title == "Water cult"
    student.key(Qt.Key.Key_Escape)
    assert not student.window.isVisible()
    player.qtbot.waitUntil(player.window.isActiveWindow)
    assert player.match.notation() == before


def test_a_long_press_opens_a_players_own_faction_and_picks_nothing(seated, rules_of):
    beavers = parse_yaml(read_resource("examples/terra_mystica/beavers.yaml").decode())
    game = find_game("terra-mystica").with_content(beavers)
    match = Match.deal(game, people(2), {"own-factions": True}, Random(0))
    match.play([game.read_move(match.state, "choose beavers")])
    player, hand = seated(match)
    spot = hand.spot("Player 1")
    with player.qtbot.waitSignal(hand.scene.explanation_wanted):
        QTest.mousePress(hand.view.viewport(), LEFT, pos=spot)
    QTest.mouseRelease(hand.view.viewport(), LEFT, pos=spot)
    student = rules_of(player)
    assert student.title == "Beavers"
    assert "Dam action" in student.reads()
    assert match.position == 1
