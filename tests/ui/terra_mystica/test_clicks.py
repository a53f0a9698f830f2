"""How few clicks the commonest things take, and what shows before them."""

import pytest
from PySide6.QtCore import Qt

from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.terms import DWELLING, TEMPLE, Terrain
from tests.ui.terra_mystica.staging import staged

FAVOR = Target(Spot.FAVOR, "FAV11")


@pytest.fixture
def read(qtbot):
    """Rests the pointer on something until its card shows."""

    def read(hand, what):
        hand.hover(what)
        qtbot.waitUntil(lambda: hand.scene.cards.get("card") is not None)

    return read


def previewed(hand):
    looks = [sprite.look.args for sprite in hand.sprites() if sprite.key == "preview"]
    return [(name, terrain, structure) for terrain, name, structure, _owner in looks]


def test_a_second_click_on_a_hex_digs_and_builds_although_it_could_only_dig(sit):
    hand = sit(staged("witches", "F4", bowl3=0))
    hand.click(hand.hex("E7"))
    assert "Dig only" in hand.names()
    hand.click(hand.hex("E7"))
    assert hand.played() == ["dig 1", "transform E7 to forest", "build E7", "end"]


def test_a_second_click_on_a_track_sends_the_priest_for_good(sit):
    hand = sit(staged("witches", "F4"))
    hand.click(*[Target(Spot.CULT, "fire")] * 2)
    assert hand.played() == ["send priest to fire for 3", "end"]


def test_a_second_click_never_settles_a_real_choice(sit):
    hand = sit(staged("witches", "F4:TP"))
    hand.click(*[hand.hex("F4")] * 2)
    assert hand.played() == []


def test_an_owed_tile_that_has_been_read_takes_one_click(sit, read):
    hand = sit(staged("witches", "F4:TP"))
    hand.click(hand.hex("F4"), "Upgrade to a temple")
    read(hand, FAVOR)
    assert "Click to take it" in hand.reads()
    hand.click(FAVOR)
    assert hand.me.favors == ("FAV11",)


def test_an_owed_tile_that_has_not_been_read_is_shown_first(sit):
    hand = sit(staged("witches", "F4:TP"))
    hand.click(hand.hex("F4"), "Upgrade to a temple", FAVOR)
    assert not hand.me.favors
    assert "Take this tile" in hand.names()


def test_an_action_is_never_taken_by_one_click(sit, read):
    hand = sit(staged("witches", "F4"))
    read(hand, Target(Spot.CARD, "BON1"))
    hand.click(Target(Spot.CARD, "BON1"))
    assert hand.played() == []


def test_a_hex_shows_what_it_would_become(sit, read):
    hand = sit(staged("witches", "F4:TP"))
    read(hand, hand.hex("F4"))
    assert previewed(hand) == [("F4", Terrain.FOREST, TEMPLE)]
    hand.click(hand.hex("E7"))
    assert previewed(hand) == [("E7", Terrain.FOREST, DWELLING)]
    hand.click("Consider: Turn into wasteland")
    assert previewed(hand) == [("E7", Terrain.WASTELAND, None)]
    hand.press(Qt.Key.Key_Escape)
    assert previewed(hand) == []


def test_the_chip_that_pays_another_way_stays_under_the_pointer(sit):
    hand = sit(staged("witches", "F4", workers=2, coins=1, priests=2, bowl2=8, bowl3=0))
    hand.click(hand.hex("E7"))
    place, payments = hand.spot("Pay another way"), set()
    for _way in range(4):
        hand.click("Pay another way")
        payments.add(hand.reads())
        assert hand.spot("Pay another way") == place
    assert len({len(text) for text in payments}) > 1


def test_converting_burns_by_itself_but_buys_nothing_only_to_convert_it(sit):
    hand = sit(staged("witches", "F4", priests=0, bowl2=10, bowl3=1))
    hand.click("Convert")
    offers = [sprite.touch.name for sprite in hand.offers()]
    assert "3 power → 1 worker · burns 2 first" in offers
    assert not [name for name in offers if name.startswith("1 priest")]
