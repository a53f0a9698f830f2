"""What the table shows and explains."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablekeep.core.game import Seat
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tests.ui.terra_mystica.staging import dealt, staged


def finished(seats=2, seed=3):
    match, rng = dealt(seats, seed), Random(seed)
    while not match.is_over:
        match.play([rng.choice(match.game.moves(match.state))])
    return match


def test_only_what_can_be_picked_is_lit(sit):
    hand = sit(staged("witches", "F4", priests=0, bowl3=3))
    assert hand.is_lit(hand.hex("E7"))
    assert hand.is_lit(Target(Spot.ACTION, "ACT2"))
    assert not hand.is_lit(hand.hex("G3"))
    assert not hand.is_lit(Target(Spot.ACTION, "ACT4"))
    assert not hand.is_lit(Target(Spot.CULT, "fire"))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("G3", "G3 is out of reach: it needs shipping 1."),
        ("A1", "A1 is out of reach"),
        ("E6", "short, and cannot convert enough"),
        ("F3", "Structures are never captured"),
    ],
)
def test_an_unlit_hex_says_why(sit, name, reason):
    hand = sit(staged("witches", "F4", rival="F3", workers=1, priests=0, bowl3=0))
    hand.click(hand.hex(name))
    assert reason in hand.reads()
    assert hand.offers() == []


def test_hovering_previews_and_plays_nothing(sit, qtbot):
    hand = sit(staged("witches", "F4:TP", rival="F3:TP"))
    hand.hover(hand.hex("F4"))
    qtbot.waitUntil(lambda: "Upgrade to a temple" in hand.reads())
    assert "+4 VP: round 1" in hand.reads()
    assert "Offers power: Nomads 2" in hand.reads()
    assert hand.played() == []


def test_a_payment_is_proposed_and_can_be_changed(sit):
    hand = sit(staged("witches", "F4", workers=3, priests=1, bowl3=3))
    hand.click(hand.hex("E7"))
    assert "First turn 3 power into 1 worker" in hand.reads()
    hand.click("Pay another way")
    assert "First turn 1 priest into 1 worker" in hand.reads()
    hand.click("Dig and build")
    assert (hand.me.priests, hand.me.bowl3) == (0, 3)


def test_a_power_action_burns_what_it_needs(sit):
    hand = sit(staged("witches", "F4", bowl2=6, bowl3=1))
    hand.click(Target(Spot.ACTION, "ACT4"), "Take this action")
    assert hand.played() == ["burn 3", "action ACT4", "end"]


@pytest.mark.parametrize(
    ("figures", "pick", "warning"),
    [
        ({"priests": 7}, Target(Spot.ACTION, "ACT2"), "Wastes 1 priest"),
        ({"bowl1": 0}, Target(Spot.CULT, "air"), "Wastes 1 power"),
        ({"cults": (8, 8, 8, 8)}, Target(Spot.CULT, "air"), "Wastes 2 cult steps"),
        ({"card": "BON2"}, "Pass…", "Your Cult step action is unused"),
    ],
)
def test_waste_is_warned_of(sit, figures, pick, warning):
    hand = sit(staged("witches", "F4", **figures))
    hand.click(pick)
    assert warning in hand.reads()


def test_a_turn_waits_when_converting_would_make_room_for_power(sit):
    hand = sit(staged("witches", "F4", bowl1=0))
    hand.click("Shipping", "Advance shipping")
    assert hand.match.decider == 0
    hand.click("End turn")
    assert hand.match.decider == 1


@pytest.mark.parametrize(
    ("policy", "rival", "asked"),
    [("ask", "F3", True), ("free", "F3", False), ("free", "F3:TP", True), ("1", "F3:TP", False)],
)
def test_leech_policies(sit, policy, rival, asked):
    match = staged("witches", "F4", rival=rival)
    match.seats[1] = Seat("Player 2", preferences={"leech": policy})
    hand = sit(match)
    hand.click(hand.hex("F4"), "Upgrade")
    assert ("Decline" in hand.names()) == asked
    assert asked or hand.played()[-1].startswith("leech")


def test_undo_takes_back_one_click_and_redo_returns_it(sit):
    hand = sit(staged("witches", "F4", bowl1=0))  # with full bowls the turn stays open
    before = hand.view.grab().toImage()
    hand.click(hand.hex("E7"), "Dig and build")
    after = hand.match.state
    hand.click("Undo")
    assert hand.played() == []
    board = hand.view.mapFromScene(hand.find("Map").sceneBoundingRect()).boundingRect()
    assert hand.view.grab().toImage().copy(board) == before.copy(board)
    hand.click("Redo")
    assert hand.match.state == after


def test_the_log_says_where_each_point_came_from(sit):
    hand = sit(staged("halflings", "E6:TP"))
    hand.click(hand.hex("E6"), "Upgrade to a temple", "Fire 1 favor", "Take this tile")
    model = hand.scene.log
    entry = model.data(model.index(model.rowCount() - 1))
    assert entry.startswith("Player 1 upgraded E6 to a temple and took the Fire 1 favor")
    assert "paid 2 workers and 5 coins" in entry
    assert "+4 VP: round 1" in entry


def test_animation_ends_in_the_plain_picture_and_never_holds_up_a_click(sit):
    plain, animated = sit(staged("witches", "F4")), sit(staged("witches", "F4"))
    animated.session.animation_ms = 60_000
    for hand in (plain, animated):
        hand.click(hand.hex("E7"), "Dig and build")
        assert hand.scene.motion.is_running == (hand is animated)
        hand.click("Pass…", "Take the Power card")
    animated.scene.motion.finish_now()
    assert animated.view.grab().toImage() == plain.view.grab().toImage()


def test_a_players_tiles_and_points_are_one_click_away(sit):
    hand = sit(staged("witches", "F4:TP E7"))
    hand.click("Player 2")
    assert "Nomads" in hand.reads()
    assert "Priest card" in hand.names()
    hand.click("Player 1")
    assert "E7: value 3/7, 2/4 structures" in hand.reads()
    hand.press(Qt.Key.Key_Escape)
    assert "Close" not in hand.names()


def test_a_faction_shows_its_powers_before_it_is_chosen(sit):
    hand = sit(dealt(2))
    hand.click("Dwarves")
    assert "by tunnel: pay 2 workers, and score 4 VP" in hand.reads()
    hand.click("Play the Dwarves", "Engineers")
    assert "share their board with the Dwarves" in hand.reads()
    assert hand.match.notation() == ["choose dwarves"]


def test_bidding(sit):
    hand = sit(dealt(2, factions="auction"))
    lot = Target(Spot.FACTION, hand.match.state.lots[0].faction)
    hand.click(lot, "−5", "+1", "Bid: start with 36")
    hand.click(lot, "Bid: start with 35")
    assert hand.match.state.lots[0].vp == 35
    assert hand.match.decider == 0


def test_the_map_zooms_pans_and_still_takes_clicks(sit):
    hand = sit(staged("witches", "F4"))
    target = hand.hex("F4")
    spot, small = hand.spot(target), hand.find(target).sceneBoundingRect().width()
    wheel = QWheelEvent(
        QPointF(spot),
        QPointF(hand.view.viewport().mapToGlobal(spot)),
        QPoint(),
        QPoint(0, 360),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(hand.view.viewport(), wheel)
    assert hand.find(target).sceneBoundingRect().width() > 1.9 * small
    assert (hand.spot(target) - spot).manhattanLength() <= 2
    hand.drag(spot, spot + QPoint(60, 30))
    assert (hand.spot(target) - spot - QPoint(60, 30)).manhattanLength() <= 3
    hand.click("Shipping", "Shipping", "Show the whole board")
    assert hand.played()[0] == "advance shipping"
    assert hand.spot(target) == spot


def test_the_final_scoring_is_revealed_line_by_line(sit):
    match = finished()
    last = match.playthrough().moves[-1]
    match.seek(match.length - 1)
    hand = sit(match)
    hand.session.animation_ms = 60_000
    hand.session.play([last])
    hand.click("Final scores")
    for _line in ("Fire", "Water", "Earth", "Air", "network", "resources", "the winner"):
        assert "Rematch" not in hand.names()
        QTest.mouseClick(hand.view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    assert {"Rematch", "Review", "Home"} <= set(hand.names())
    assert hand.scene.scores.totals(99) == [player.vp for player in match.state.players]


@pytest.mark.parametrize("size", [(1366, 672), (1920, 1050), (1100, 900), (3840, 2100)])
def test_everything_lies_within_the_window(sit, size):
    match = finished(5)
    match.seek(match.length // 2)
    match.forget_undone()
    hand = sit(match, size=size)
    room = hand.scene.sceneRect().adjusted(-1, -1, 1, 1)
    assert all(room.contains(sprite.sceneBoundingRect()) for sprite in hand.sprites())
    assert hand.view.mapFromScene(hand.scene.sceneRect().bottomRight()) == QPoint(*size)


def test_a_double_click_does_not_answer_for_the_next_person(sit):
    hand = sit(staged("witches", "F4", rival="F3:TP"))
    hand.click(hand.hex("F4"), "Upgrade")
    hand.click_again("Take 2 power")
    assert hand.played()[-1] == "end"
    hand.click("Take 2 power")
    assert hand.played()[-1] == "leech 2 from witches"


@pytest.mark.parametrize("pick", ["E7", "Power card"])
def test_a_second_click_never_digs_without_building_nor_passes(sit, pick):
    hand = sit(staged("witches", "F4", workers=3, priests=0, bowl3=0))
    target = hand.hex(pick) if pick == "E7" else pick
    hand.click(target, target)
    assert hand.played() == []


def test_ones_own_free_spade_is_offered_before_a_bought_one(sit):
    hand = sit(staged("witches", "F4", card="BON1"))
    hand.click(hand.hex("E7"))
    assert hand.offers()[0].touch.name == "Free spade action: dig and build"


def test_a_stronghold_says_what_it_unlocks(sit):
    hand = sit(staged("witches", "F4:TP"))
    hand.click(hand.hex("F4"))
    assert "a free dwelling on any empty hex" in hand.reads()


def test_the_key_explains_the_symbols(sit):
    hand = sit(dealt(2))
    hand.click("Key")
    assert "Only bowl III is spent" in hand.reads()
    hand.click("Close", "Witches")
    assert "Play the Witches" in hand.names()
