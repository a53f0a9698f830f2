"""Fire & Ice on Terra Mystica's pad."""

from tablekeep.games.terra_mystica.sheet import entries as e
from tests.games.terra_mystica.sheet.sheets import NAMES, opening
from tests.ui.sheet.tapping import hit, sheet_of, shows, tap
from tests.ui.sheet.test_terra_mystica_pad import notice, offered, type_in

WORDS = "How the points come about"


def test_one_module_a_map_a_terrain_and_a_favor_are_entered(at_sheet):
    player = at_sheet("terra-mystica", NAMES[:2])
    tap(player, "Fire & Ice", "Ice factions", "Map", "Fjords", "Back", "Ann’s faction")
    assert "Acolytes" not in offered(player)
    tap(player, "Ice Maidens", "Forest", "Earth 1 favor", "Bob’s faction", "Witches")
    assert "need another terrain" in notice(player)
    tap(player, "Nomads")
    assert sheet_of(player).entries[0] == e.Setup(
        {"map": "fjords", "ice-factions": True},
        factions=("icemaidens", "nomads"),
        terrains={"icemaidens": "forest"},
        first_favors={"icemaidens": ("FAV11",)},
    )
    tap(player, "Ann’s faction", "Witches")
    assert sheet_of(player).entries[0].first_favors == {}


def test_everything_is_drawn_with_the_extra_tile_and_a_switch_takes_it_away(at_sheet):
    player = at_sheet("terra-mystica", NAMES)
    hit(player, "O A Esc N")
    assert shows(player, "Extra tile") == sheet_of(player).position.final_tile.name
    hit(player, "O E Esc")
    assert "Extra tile" not in offered(player)


def test_an_auction_of_the_new_factions_and_a_favor_that_is_asked_for_in_round_1(at_sheet):
    player = at_sheet("terra-mystica", NAMES[:2], [e.Setup({"expansion": "fire-and-ice"})])
    tap(player, "Auction", "Run it here", "Ice Maidens", "Acolytes")
    tap(player, "Ice Maidens", "Enter it", "Acolytes", "Enter it", "Start round 1")
    assert "Which favor tile do the Ice Maidens start with?" in player.reads()
    tap(player, "Earth 1 favor", "Dwelling")
    hit(player, "A")  # the round’s tile, which does not score dwellings
    assert sheet_of(player).scores == [42, 40]


def test_each_faction_has_its_deeds_and_none_that_it_lacks(at_sheet):
    def keys(*factions):
        player = at_sheet("terra-mystica", NAMES[:2], opening(*factions, expansion="fire-and-ice"))
        for name in NAMES[:2]:
            tap(player, name)
            yield offered(player) & own

    own = {"3 spades", "2 free spades", "3 free spades", "Volcano", "Bought a token"}
    own |= {"Shipping", "Digging"}
    assert [*keys("yetis", "riverwalkers"), *keys("dragonlords", "shapeshifters")] == [
        {"3 spades", "Shipping", "Digging"},
        set(),
        {"2 free spades", "Volcano", "Shipping"},
        {"3 spades", "Bought a token", "Shipping"},
    ]


def test_final_scoring_alone_takes_an_extra_tile_and_says_what_to_count(at_sheet):
    player = at_sheet("terra-mystica", NAMES[:3])
    tap(player, "Final scoring only", "Extra tile", "Settlements")
    type_in(player, "90 80 70 ")
    assert "The separate groups in one network." in shows(player, WORDS)
    type_in(player, "3 3 0 ")
    assert "Ann and Bob tie for 1st with 3 groups." in shows(player, WORDS)
    hit(player, "X C F9")
    assert (sheet_of(player).is_over, sheet_of(player).scores) == (True, [105, 95, 70])
