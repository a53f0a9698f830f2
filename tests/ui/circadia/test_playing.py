"""A turn at the table, by drags and by taps."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tablekeep.games.circadia.guide import Spot, Target
from tests.games.circadia.positions import DECKS, cards, dealt, line, play_on, position, staged
from tests.ui.hand import LEFT

FULL = ["B3", "A1 A2", "G4"]


def test_a_whole_turn_by_dragging(holding):
    hand = holding("B2 G2 A5", ["B1 B1"])
    assert "Step 1: Play" in hand.names()
    hand.carry("Bear 2 in hand", "Set 1 of Ann")
    hand.carry("Goose 2 in hand", "New set")
    assert "Step 2: Claim" in hand.names()
    hand.carry("Set 1 of Ann", "Wild Forest by night, 4 points")
    assert "Step 3: Draw" in hand.names()
    assert "day is due" in hand.reads()
    hand.carry("Axolotl 3 in the display", "Axolotl 5 in hand")
    hand.carry("Axolotl 1 in the display", "Ann")
    assert hand.played() == [
        *("play B2 on 1", "play G2 new", "claim forest night 3/4 with 1"),
        *("done", "draw A3", "draw A1"),
    ]


def test_a_whole_turn_by_tapping(holding):
    hand = holding("B2 G2 A2", ["B1 B1"])
    hand.click("Bear 2 in hand", "Set 1 of Ann", "Goose 2 in hand", "Goose 2 in hand")
    hand.click("Wild Forest by day, 3 points", "Claim Wild Forest by day")
    hand.click("Axolotl 3 in the display", "Axolotl 1 in the display")
    assert hand.played() == [
        *("play B2 on 1", "play G2 new", "claim forest day 3/3 with 1"),
        *("done", "draw A3", "draw A1"),
    ]


def test_what_can_be_used_is_lit_and_then_where_it_can_go(holding):
    hand = holding("B2 G2 A5", ["B1 B1", "A1"], ["day 3/3"])
    hand.click("Bear 2 in hand")
    assert hand.lit() == {"Bear 2 in hand", "Set 1 of Ann", "New set"}
    hand.click("Add to set 1")
    claims = {"Set 1 of Ann", "Wild Forest by night, 4 points", "Wild Forest face down"}
    display = {f"Axolotl {value} in the display" for value in range(1, 6)}
    assert hand.lit() == {"Goose 2 in hand", *claims, *display}


def click_once(qtbot, hand, what):
    """As a mouse does, which has rested on it long enough to show its card."""
    hand.hover(what)
    qtbot.waitUntil(lambda: hand.scene.cards.get("card") is not None)
    hand.click(what)


def test_a_card_with_one_place_to_go_takes_one_click_and_drawing_ends_the_playing(qtbot, holding):
    hand = holding("B2 G2 A5", ["A1"])
    click_once(qtbot, hand, "Bear 2 in hand")
    click_once(qtbot, hand, "Axolotl 3 in the display")
    assert hand.played() == ["play B2 new", "done", "draw A3"]
    hand.click("Take back")
    assert hand.played() == ["play B2 new"]


def test_a_choice_of_sets_and_a_claim_lost_for_good_each_take_a_second_click(qtbot, holding):
    hand = holding("B1 G5", ["B1 B1"])
    click_once(qtbot, hand, "Bear 1 in hand")
    hand.click("Add to set 1")
    click_once(qtbot, hand, "Axolotl 3 in the display")
    assert hand.played() == ["play B1 on 1"]
    hand.click("Skip claiming and take it")
    assert hand.played()[1:] == ["done", "draw A3"]


def test_a_second_tap_adds_to_a_set_and_asks_only_between_two(holding):
    hand = holding("B2 G2", ["", "B1", "G1"])
    hand.click("Bear 2 in hand", "Bear 2 in hand")
    assert hand.played() == ["play B2 on 2"]
    hand = holding("B2", ["B1", "B1"])
    hand.click("Bear 2 in hand", "Bear 2 in hand")
    assert hand.played() == []


def test_a_hand_in_which_no_card_fits_is_told_so(holding):
    assert "no card fits your sets" in holding("B2 A1", FULL).reads()
    assert "no card fits your sets" not in holding("B2 A2", FULL).reads()


@pytest.mark.parametrize(
    ("things", "reason"),
    [
        (["Axolotl 5 in hand"], "you played a 2"),
        (["Goose 2 in hand", "Set 1 of Ann"], "A set holds one creature"),
        (["Wild Forest by night, 4 points"], "3 bears, not 2 bears"),
        (["High Mists by night"], "no set of the Cloud Goose"),
        (["Deck"], "never from the deck"),
    ],
)
def test_picking_what_is_not_lit_says_why(holding, things, reason):
    hand = holding("B2 G2 A5", ["B1"])
    hand.carry("Bear 2 in hand", "Set 1 of Ann")
    hand.click(*things)
    assert reason in hand.reads()
    assert hand.played() == ["play B2 on 1"]


def test_nothing_is_drawn_before_a_card_is_played(holding):
    hand = holding("B2")
    hand.click("Axolotl 1 in the display")
    assert "Play at least one card first." in hand.reads()
    assert hand.played() == []


def test_a_wrong_drop_says_why_and_one_on_nothing_does_nothing(holding):
    hand = holding("B2", ["B3"])
    hand.drag(hand.spot("Bear 2 in hand"), QPoint(700, 20))
    hand.carry("Bear 2 in hand", "Set 1 of Ann")
    assert "takes a 3 or higher" in hand.reads()
    assert hand.played() == []
    assert hand.find("Bear 2 in hand").opacity() == 1


def test_replacing_a_set_warns_while_dragging_and_asks_after_the_drop(holding):
    hand = holding("B2 B2", FULL)
    viewport, goal = hand.view.viewport(), hand.spot("Set 2 of Ann")
    QTest.mousePress(viewport, LEFT, pos=hand.spot("Bear 2 in hand"))
    QTest.mouseMove(viewport, goal)
    assert "You lose 2 axolotls." in hand.reads()
    QTest.mouseRelease(viewport, LEFT, pos=goal)
    assert hand.played() == []
    hand.click("Replace set 2")
    assert hand.played() == ["discard set 2", "play B2 new"]


def test_a_set_is_discarded_by_a_drag_but_never_by_a_second_tap(holding):
    hand = holding("B2", FULL)
    hand.click("Set 1 of Ann", "Set 1 of Ann")
    hand.carry("Set 3 of Ann", "Discards")
    assert hand.played() == ["discard set 3"]


def test_a_first_face_down_card_asks_for_day_or_night(holding):
    hand = holding("B2", ["B1 B1"])
    hand.carry("Bear 2 in hand", "Set 1 of Ann")
    hand.carry("Wild Forest face down", "Ann")
    hand.click("Claim Wild Forest face down, as night")
    assert hand.played()[1] == "claim forest face-down night with 1"


def test_cards_over_the_limit_are_foretold_and_then_discarded(holding):
    hand = holding("B3 " + "G5 " * 7)
    hand.carry("Bear 3 in hand", "New set")
    assert "2 cards over the hand limit" in hand.reads()
    hand.click(*(f"Axolotl {value} in the display" for value in (1, 2, 3)))
    hand.carry("Axolotl 1 in hand", "Discards")
    hand.click("Axolotl 2 in hand", "Axolotl 2 in hand")
    assert (hand.played()[-2:], hand.match.decider) == (["discard A1", "discard A2"], 1)


def test_a_turn_is_taken_back_freely_until_a_card_is_turned_up(holding):
    hand = holding("B2 G2", ["B1 B1"])
    hand.carry("Bear 2 in hand", "Set 1 of Ann")
    hand.click("Skip claiming", "Axolotl 1 in the display", "Take back", "Take back")
    assert hand.played() == ["play B2 on 1"]
    hand.carry("Wild Forest by day, 3 points", "Set 1 of Ann")
    assert hand.played()[-1] == "done"
    assert "Take back" not in hand.names()


def test_the_last_round_and_the_stand_in_deck_are_announced(holding, sit):
    hand = holding("B1", ["B1 B1"], ["day 6/6", "night 6/6"])
    hand.carry("Bear 1 in hand", "Set 1 of Ann")
    hand.carry("Set 1 of Ann", "Wild Forest face down")
    assert not any(name.startswith(("Last round", "Stand-in")) for name in hand.names())
    hand.session.undo()
    hand.carry("Set 1 of Ann", "Wild Forest by day, 3 points")
    assert "Last round: Ann has 15 points or more" in hand.names()
    assert "Stand-in deck" in sit(dealt(2)).names()


def test_a_card_is_dragged_from_a_zoomed_table(holding):
    hand = holding("B1")
    hand.carry("Bear 1 in hand", "New set")
    hand.scene.board.zoom(1.3, hand.find("Axolotl 1 in the display").sceneBoundingRect().center())
    hand.carry("Axolotl 1 in the display", "Ann")
    assert hand.played()[-1] == "draw A1"


def test_a_move_leaves_the_same_picture_with_and_without_animation(holding):
    pictures = []
    for milliseconds in (0, 60_000):
        hand = holding("B2", ["B1 B1"])
        hand.session.animation_ms = milliseconds
        hand.carry("Bear 2 in hand", "Set 1 of Ann")
        hand.carry("Wild Forest by day, 3 points", "Ann")
        hand.click("Axolotl 1 in the display", "Axolotl 2 in the display")
        assert hand.scene.motion.is_running == bool(milliseconds)
        hand.scene.motion.finish_now()
        pictures.append(hand.view.grab().toImage())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_every_card_of_a_crowded_table_lies_in_its_panel_and_can_be_picked(sit, seats):
    state = position("B1 B2 B3 B4 B5 A1 A2 A3 A4 A5 G1 G2 G12", seats=seats, rival="G1 " * 8)
    for player in state.table.players:
        player.sets, player.line = (cards("B1 " * 14),) * 3, line(*["day 1/1", "night 1/1"] * 7)
    hand = sit(staged(state))
    places = hand.scene.places
    panels = [each.panel for each in places.seats.values()]
    assert not any(a.intersects(b) for a, b in combinations([*panels, places.market.panel], 2))
    for seat, each in places.seats.items():
        for key in [("set", seat, 2, 13), ("line", seat, 13)]:
            assert each.panel.contains(hand.scene.panels.get(key).sceneBoundingRect())
    for card in state.hands[0]:
        sprite = hand.find(Target(Spot.HAND, card))
        assert places.near.panel.contains(sprite.sceneBoundingRect())
        assert not hand.is_covered(sprite)


def test_the_scores_spell_out_the_cards_of_those_who_tie_for_the_lead(sit):
    state = position(claimed=["day 3/3", "night 5/5"], seats=3)
    state.table.players[1].line = line("day 6/8")
    scene = sit(staged(state)).scene
    assert [scene.contender(seat, 0).role for seat in range(3)] == ["5, 3", "8", "0 habitats"]


def test_the_key_tells_the_goal_and_the_steps(holding):
    hand = holding()
    hand.click("Key")
    assert "Once someone has 15 points" in hand.reads()
    assert "keep at most 8" in hand.reads()


@pytest.mark.parametrize("size", [(1366, 672), (1920, 1052), (1400, 1000)])
def test_no_card_of_offers_hides_the_sets_or_the_prompt(sit, size):
    hand = sit(staged(position("B1 B2 A1 A2 G1 G2 G3 G4", FULL)), size=size)
    for thing in ("Bear 1 in hand", "Goose 4 in hand", "Set 1 of Ann", "High Mists by night"):
        hand.scene.close_card()
        hand.click(thing)
        card = hand.scene.cards.get("card").sceneBoundingRect()
        assert card.bottom() <= hand.scene.places.prompt.top() + 6  # its shadow
        assert not any(hand.is_covered(hand.find(f"Set {n} of Ann")) for n in (1, 2, 3))


@pytest.mark.parametrize("deck", DECKS)
def test_every_turn_of_a_game_is_animated_and_leaves_no_card_in_the_air(sit, deck):
    match = play_on(dealt(2, 1, DECKS[deck], **{"open-hands": deck == "other"}))
    match.seek(0)
    hand = sit(match, reviewing=True)
    hand.session.animation_ms, motion = 60_000, hand.scene.motion
    while not match.is_over:
        hand.session.step(1)
        assert motion.is_running
        motion.clock.setCurrentTime(motion.clock.duration() // 2)
        motion.finish_now()
        assert all(s.opacity() == 1 and s.pos() == s.box.topLeft() for s in hand.sprites())
