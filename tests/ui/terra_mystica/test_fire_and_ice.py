"""The decisions that Fire & Ice adds, by mouse alone."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games.terra_mystica.board import Map
from tablekeep.games.terra_mystica.game import TerraMystica
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.terms import Cult, Terrain
from tablekeep_ui import art
from tablekeep_ui.games.terra_mystica import land, symbols
from tests.games.terra_mystica.positions import BOX
from tests.ui.terra_mystica.staging import dealt, people, staged

FIRE, AIR = Target(Spot.CULT, "fire"), Target(Spot.CULT, "air")
PRIEST, COINS, SPADE, SPADES = (Target(Spot.ACTION, f"ACT{n}") for n in (2, 4, 5, 6))


def terrain(name):
    return Target(Spot.TERRAIN, name)


def bowls(hand):
    return hand.me.bowl1, hand.me.bowl2, hand.me.bowl3


def expansion(seats, **options):
    return dealt(seats, expansion="fire-and-ice", **options)


# Setting up


def test_all_twenty_factions_can_be_read_about(sit):
    hand = sit(expansion(2))
    assert len(hand.scene.table.lit) == 20
    for faction in BOX.factions.values():
        hand.click(Target(Spot.FACTION, faction.id))
        assert f"Play the {faction.name}" in hand.names()


def test_the_ice_maidens_name_a_terrain_and_take_a_favor(sit):
    hand = sit(expansion(2))
    hand.click("Ice Maidens", "Play the", terrain("forest"))
    assert "11 hexes are open to you" in hand.reads()
    hand.click("Start on forest", "Earth 1 favor", "Take this tile", "Witches")
    assert "The Ice Maidens start on forest" in hand.reads()
    hand.click("Nomads", "Play the", hand.hex("F4"), "Place a dwelling")
    assert hand.match.state.terrain[hand.hex("F4").number] is Terrain.ICE
    assert hand.me.favors == ("FAV11",)


def test_a_volcano_faction_names_its_terrain_last_and_not_anothers(sit):
    hand = sit(expansion(2))
    hand.click("Acolytes", "Play the", "Nomads", "Play the", terrain("desert"))
    assert "The Nomads start on desert." in hand.reads()
    assert hand.offers() == []
    hand.click(terrain("lakes"), terrain("lakes"))
    assert hand.me.start_terrain is Terrain.LAKES


def test_a_nominated_faction_gets_its_terrain_before_the_bidding(sit):
    hand = sit(expansion(2, factions="nominate"))
    hand.click("Yetis", "Nominate", terrain("swamp"), "Start on", "Giants", "Nominate", "Yetis")
    assert "Starts on swamp" in hand.reads()
    hand.click("Bid:", "Giants", "Bid:")
    assert hand.me.start_terrain is Terrain.SWAMP


def test_the_riverwalkers_are_told_why_they_cannot_start_inland(sit):
    hand = sit(expansion(2))
    hand.click("Riverwalkers", "Play the", terrain("plains"), "Start on", "Giants", "Play the")
    hand.click(hand.hex("A1"))
    assert "A1 touches no river" in hand.reads()


# Ice


def test_the_starting_terrain_takes_one_spade_to_freeze(sit):
    hand = sit(staged("icemaidens", "D4 E7", arrange=lambda table: table.paint("forest", "D5")))
    hand.click(hand.hex("D5"))
    assert "The hex becomes ice for good" in hand.reads()
    hand.click("Dig and build")
    assert hand.played() == ["dig 1", "transform D5 to ice", "build D5", "end"]


@pytest.mark.parametrize("faction", ["witches", "dragonlords"])
def test_ice_says_that_it_cannot_be_transformed(sit, faction):
    hand = sit(staged(faction, "F4", arrange=lambda table: table.paint("ice", "E7")))
    hand.click(hand.hex("E7"))
    assert "E7 is ice, which can never be transformed." in hand.reads()


@pytest.mark.parametrize("structures", ["F4", "F4:SH"])
def test_the_yetis_pay_less_and_their_stronghold_opens_taken_actions(sit, structures):
    def close(table):
        table.state.closed = ("ACT4",)

    hand = sit(staged("yetis", structures, arrange=close))
    assert hand.is_lit(COINS) == ("SH" in structures)
    hand.click(COINS)
    assert "Costs 3 power" in hand.reads()
    if "SH" in structures:
        hand.click("Take this action")
        assert (hand.me.bowl3, hand.me.coins) == (5, 27)


# Volcanoes


def test_the_acolytes_choose_the_track_that_pays(sit):
    hand = sit(staged("acolytes", "F4", cults=(5, 3, 8, 2)))
    hand.click(hand.hex("E7"))
    assert "Water\xa03\xa0→\xa00" in hand.reads()
    assert "Go down on Air" not in hand.names()
    hand.click("Go down on Earth", "Erupt and build")
    assert hand.played() == ["erupt E7", "pay 3 levels of earth", "build E7", "end"]


def test_an_opponents_home_terrain_is_dearer(sit):
    hand = sit(staged("acolytes", "F4", cults=(3, 3, 3, 3)))
    assert not hand.is_lit(hand.hex("F3"))
    hand.click(hand.hex("F3"))
    assert "That costs 4 cult levels on one track" in hand.reads()


def test_the_acolytes_place_each_spade_as_a_step(sit):
    hand = sit(staged("acolytes", "F4"))
    hand.click(SPADES)
    assert "You then place 2 cult steps" in hand.reads()
    hand.click("Take this action", FIRE, "Go up", AIR, "Go up")
    assert hand.played() == ["action ACT6", "step 1 on fire", "step 1 on air", "end"]


def test_the_acolytes_take_a_spade_action_on_the_track_itself(sit):
    hand = sit(staged("acolytes", "F4:SH", card="BON1"))
    hand.click(FIRE)
    assert "Send a priest for good: 4 cult steps" in hand.names()
    hand.click("Free spade action")
    assert hand.me.cults[Cult.FIRE] == 1


@pytest.mark.parametrize(
    ("chips", "left"), [((), (0, 1, 8)), (("Remove 2 from bowl III",), (1, 2, 6))]
)
def test_the_dragonlords_tokens_go_in_the_referees_order_or_as_chosen(sit, chips, left):
    hand = sit(staged("dragonlords", "F4", bowl1=1, bowl2=2))
    hand.click(hand.hex("F3"), *chips)
    assert ("that you could convert first" in hand.reads()) == bool(chips)
    assert "Leaves you 9 power tokens" in hand.reads()
    hand.click("Erupt only")
    assert bowls(hand) == left


def test_tokens_spent_on_the_dwelling_are_the_ones_removed(sit):
    hand = sit(staged("dragonlords", "F4", coins=0, bowl1=0, bowl2=3, bowl3=2))
    hand.click(hand.hex("E7"), "Erupt and build")
    assert bowls(hand) == (1, 3, 0)


def test_the_dragonlords_spades_become_tokens(sit):
    hand = sit(staged("dragonlords", "F4"))
    hand.click(SPADE)
    assert "each becomes 1 power token" in hand.reads()
    hand.click("Take this action")
    assert bowls(hand) == (9, 0, 4)


@pytest.mark.parametrize(
    ("faction", "clicks"),
    [
        ("acolytes", (AIR, "Go down 3")),
        ("dragonlords", ("Remove tokens…", "Remove 1 from bowl III")),
    ],
)
def test_a_game_reopened_before_the_price_was_paid_goes_on(sit, faction, clicks):
    def erupt(table):
        table.play("erupt E7")

    hand = sit(staged(faction, "F4", cults=(4, 0, 0, 4), arrange=erupt))
    hand.click(*clicks, hand.hex("E7"), "Build a dwelling")
    assert hand.played()[1] == "build E7"


# Shapeshifters


@pytest.mark.parametrize(("answer", "change"), [("Pay 1 VP", 1), ("Decline", 0)])
def test_the_shapeshifters_may_buy_a_token(sit, answer, change):
    match = staged("shapeshifters", "F4", rival="F3")
    match.seats[1] = Seat("Player 2", preferences={"leech": "1"})
    hand = sit(match)
    hand.click(hand.hex("F4"), "Upgrade")
    assert "Pay 1 VP for 1 power token, new in bowl III?" in hand.reads()
    hand.click(answer)
    assert (hand.me.vp, hand.me.bowl3) == (20 - change, 8 + change)


def test_a_shift_changes_the_home_terrain_but_not_the_colour(sit):
    hand = sit(staged("shapeshifters", "F4:SH"))
    before = hand.scene.table.owner(0)
    hand.click("Shift by power", "Take this action", terrain("desert"))
    assert "An opponent is at home on desert." in hand.reads()
    hand.click(terrain("lakes"), "Make lakes your home")
    assert hand.played() == ["action ACTH5", "shift to lakes", "end"]
    assert hand.scene.table.owner(0) == before


def test_a_shift_takes_its_five_tokens_from_any_bowls(sit):
    hand = sit(staged("shapeshifters", "F4:SH", bowl2=3))
    hand.click("Shift by tokens", "One more from bowl II", "One more from bowl III")
    hand.click("Take this action", terrain("swamp"), "Make swamp")
    assert hand.played()[1:3] == ["remove 3/1/1 tokens", "shift to swamp"]


# Riverwalkers


def test_the_riverwalkers_unlock_a_terrain_in_place_of_a_priest(sit):
    hand = sit(staged("riverwalkers", "F4", priests=0, coins=1))
    hand.click(hand.hex("H4"))
    assert "which the Riverwalkers have not unlocked" in hand.reads()
    assert "In place of gaining a priest, the Riverwalkers may pay 1 coin to" in hand.reads()
    hand.click(hand.hex("F4"), PRIEST, "Take this action", terrain("desert"))
    assert "First turn 1 power into 1 coin" in hand.reads()
    hand.click(terrain("lakes"), "Unlock lakes")
    assert (hand.me.unlocked, hand.me.coins, hand.me.priests) == ((Terrain.LAKES,), 0, 0)


@pytest.mark.parametrize(("held", "answer"), [(0, "Take a priest"), (1, "Lose the priest")])
def test_the_riverwalkers_see_whether_a_priest_is_left_to_take(sit, held, answer):
    hand = sit(staged("riverwalkers", "F4", priests=held))
    hand.click(PRIEST, "Take this action", answer)
    assert hand.me.priests == 1


def test_a_priest_bought_to_pay_with_is_taken_without_a_question(sit):
    hand = sit(staged("riverwalkers", "F4", priests=0))
    hand.click(FIRE, "Send a priest for good: 3")
    assert hand.me.cults[Cult.FIRE] == 3


def test_the_riverwalkers_reach_only_along_the_river(sit):
    hand = sit(staged("riverwalkers", "F4", unlocked=(Terrain.DESERT, Terrain.PLAINS)))
    hand.click(hand.hex("E6"))
    assert "spread only along the river" in hand.reads()
    hand.press(Qt.Key.Key_Escape)
    hand.click(hand.hex("E8"), "Build a dwelling")
    assert hand.match.state.terrain[hand.hex("E8").number] is Terrain.DESERT


def test_the_riverwalkers_are_refused_spades(sit):
    hand = sit(staged("riverwalkers", "F4"))
    hand.click(SPADE)
    assert "The Riverwalkers never have spades." in hand.reads()


def test_the_riverwalkers_stronghold_brings_two_bridges(sit):
    hand = sit(staged("riverwalkers", "F4:TP D5"))
    hand.click(hand.hex("F4"), "Upgrade to a stronghold")
    assert "the first of 2 bridges" in hand.reads()
    hand.click(hand.site("F4", "G3"), "Build the bridge", hand.site("D5", "C4"), "Build the")
    assert len(hand.me.bridges) == 2


# The extra tile, maps, and players' own factions


def test_the_extra_tile_shows_how_it_would_score_now(sit):
    def lay(table):
        table.state.setting = replace(
            table.state.setting, final_tile=BOX.final_tiles["building-on-edge"]
        )

    hand = sit(staged("witches", "A1 A2 F4", rival="A13", arrange=lay))
    hand.click("Outposts")
    assert "Witches: 2 on the border, for 18 VP" in hand.reads()
    assert "Nomads: 1 on the border, for 12 VP" in hand.reads()


def test_the_key_explains_the_expansion_only_where_it_is_played(sit):
    for match, explained in ((expansion(2), True), (dealt(2), False)):
        hand = sit(match)
        hand.click("Key")
        assert ("A padlock" in hand.reads()) == explained
        room = hand.scene.sceneRect().adjusted(-1, -1, 1, 1)
        assert all(room.contains(sprite.sceneBoundingRect()) for sprite in hand.sprites())


def test_a_bridge_along_the_border_can_be_picked(sit):
    hand = sit(staged("witches", "E1", board="fire-and-ice"))
    hand.click(Target(Spot.ACTION, "ACT1"), "Take this action", hand.site("E1", "G1"), "Build the")
    assert hand.me.bridges == (tuple(hand.hex(name).number for name in ("E1", "G1")),)


@pytest.mark.parametrize(("across", "down"), [(20, 20), (20, 4), (7, 18)])
def test_every_hex_of_a_players_own_map_can_be_clicked(sit, across, down):
    rows = [("PSLFMWD~" * 4)[row % 8 :][: across - row % 2] for row in range(down)]
    own = Map("own", "Own", tuple(map(" ".join, rows)))
    game = TerraMystica(replace(BOX, maps=BOX.maps | {"own": own}))
    hand = sit(Match.deal(game, people(2), {"map": "own"}, Random(0)))
    hexes = [
        sprite for sprite in hand.sprites() if sprite.look.paint is land.paint_hex and sprite.touch
    ]
    assert len(hexes) == hand.match.state.board.land.bit_count()
    assert [sprite.touch.name for sprite in hexes if hand.is_covered(sprite)] == []


def test_players_own_factions_come_first_and_get_a_portrait(sit):
    giants = BOX.factions["giants"]
    own = {f"own{c}": replace(giants, id=f"own{c}", name=f"{{{c}}} <b>") for c in "abcdefgh"}
    game = TerraMystica(replace(BOX, factions=BOX.factions | own))
    hand = sit(Match.deal(game, people(2), {"expansion": "fire-and-ice"}, Random(0)))
    assert "Riverwalkers" not in hand.names()
    hand.click("More factions", "Riverwalkers", "More factions", "{h} <b>")
    assert "Any terrain becomes your home terrain for exactly 2 spades." in hand.reads()
    hand.click("Play the")
    assert symbols.portrait(hand.me.faction).endswith("folk/wasteland")


@pytest.mark.parametrize("home", BOX.boards)
def test_every_home_terrain_has_a_portrait_and_a_colour_of_its_own(qapp, home):
    faction = replace(BOX.factions["giants"], id="own", home=home)
    assert not art.pixmap(symbols.portrait(faction), 20, 20).isNull()
    others = [each for each in BOX.factions.values() if each.home is not home]
    assert symbols.owner_of(0, faction) not in [symbols.owner_of(0, each) for each in others]
