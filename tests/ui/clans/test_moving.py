import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tablekeep_ui.games.clans.table import Ground
from tests.games.clans.positions import FAR_AWAY, dealt

ROW = {9: "k", 10: "r", 26: "b", 27: "g", 23: "y" * 7, **FAR_AWAY}
STRIFE = {3: "r", 5: "rbbgyk", **FAR_AWAY}
FORK = {1: "gg", 3: "r", 5: "b", **FAR_AWAY}
PREVIEW = "Strife: green, yellow and black lose their huts. 4 huts + 1 for forest = 5 points"


def test_the_pointer_finds_each_territory_where_it_is_drawn(sit):
    hand = sit(dealt(2)).pass_round()
    for number in range(1, 61):
        found = hand.scene.sprite_at(hand.view.mapToScene(hand.at(number)))
        assert found.touch.subject == Ground(number)


def test_huts_move_by_two_clicks_or_by_a_drag(stage):
    hand = stage(ROW)
    hand.pick(10)
    assert hand.scene.picking.targets == [9, 23, 26]
    hand.pick(26)
    hand.carry(9, 27)
    assert hand.played() == ["move 10 26", "move 9 27"]


@pytest.mark.parametrize("how", ["again", "button", "escape"])
def test_huts_can_be_put_down(stage, how):
    hand = stage(ROW)
    hand.pick(10)
    if how == "escape":
        hand.press(Qt.Key.Key_Escape)
    else:
        hand.click(Ground(10) if how == "again" else "Cancel")
    hand.pick(26)
    assert (hand.played(), hand.scene.picking.source) == ([], 26)


@pytest.mark.parametrize(
    ("picks", "cause"),
    [
        ([23], "A group of 7 or more"),
        ([8], "has no huts"),
        ([10, 8], "is empty"),
        ([10, 27], "A lake lies between"),
        ([10, 60], "are not neighbours"),
    ],
)
@pytest.mark.parametrize("dragged", [False, True])
def test_what_cannot_be_done_says_why(stage, picks, cause, dragged):
    hand = stage(ROW)
    if dragged:
        hand.carry(*[*picks, 26][:2])
    else:
        hand.pick(*picks)
    assert cause in hand.reads()
    assert hand.played() == []


def test_huts_dropped_off_the_board_go_home(stage):
    hand = stage(ROW)
    hand.drag(hand.at(10), QPoint(20, 300))
    assert (hand.played(), hand.scene.picking.source) == ([], None)
    assert hand.scene.land.groups.get(10).opacity() == 1


def test_pointing_at_a_target_previews_its_villages(stage):
    hand = stage(STRIFE)
    hand.pick(3)
    hand.hover(Ground(5))
    assert PREVIEW in hand.reads()
    hand.hover(Ground(30))
    assert PREVIEW not in hand.reads()


def test_a_drag_previews_before_it_is_let_go(stage):
    hand = stage(STRIFE)
    with hand.holding(hand.at(3)):
        QTest.mouseMove(hand.view.viewport(), hand.at(5))
        assert PREVIEW in hand.reads()
        assert hand.played() == []


def test_a_fingers_first_tap_previews_and_its_second_moves(stage):
    hand, finger = stage(STRIFE), QTest.createTouchDevice()
    window = hand.view.windowHandle()

    def tap(territory):
        QTest.touchEvent(window, finger).press(0, hand.at(territory), window).commit()
        QTest.touchEvent(window, finger).release(0, hand.at(territory), window).commit()

    tap(3)
    tap(5)
    assert PREVIEW in hand.reads()
    assert hand.played() == []
    tap(5)
    assert hand.played() == ["move 3 5"]


def test_the_mover_orders_villages_by_clicking_them(stage):
    hand = stage(FORK, founded=3)
    hand.pick(3, 5)
    assert "Epoch II: 2 huts = 2 points" in hand.reads()
    hand.click_again(Ground(5))
    hand.pick(60)
    assert "not one of the villages that wait" in hand.reads()
    hand.pick(1)
    assert hand.played() == ["move 3 5", "found 1"]


def test_an_order_that_makes_no_difference_is_not_asked_for(stage):
    hand = stage(FORK)
    hand.pick(3, 5)
    assert hand.match.state.chips() == (2, 0)
    assert hand.match.undo_target() == 0


def test_a_village_and_an_epoch_explain_themselves(stage):
    hand = stage(STRIFE)
    hand.pick(3, 5, 5)
    assert "Village 1, founded by Mira in epoch I." in hand.reads()
    hand.click("Epoch III")
    assert "Hostile: forest" in hand.reads()
    hand.click("Key")
    assert "never lakes" in hand.reads()


def test_a_zoomed_board_pans_by_its_ground_and_still_takes_drags(stage):
    hand = stage({28: "r", 29: "b", **FAR_AWAY})
    for _step in range(3):
        hand.click("Zoom in")
    before = hand.at(28)
    hand.drag(hand.at(37), hand.at(37) + QPoint(40, 30))
    assert (hand.at(28) - before - QPoint(40, 30)).manhattanLength() <= 2
    hand.carry(28, 29)
    assert hand.played() == ["move 28 29"]


def test_a_zoom_stretches_the_scenery_at_once_and_then_sharpens_it(stage, qtbot):
    hand = stage(FAR_AWAY)
    whole, scenery = hand.view.grab().toImage(), hand.scene.land.scenery
    hand.scene.board.zoom(2)
    stretched = hand.view.grab().toImage()
    assert not scenery.is_sharp
    qtbot.waitUntil(lambda: scenery.is_sharp, timeout=30_000)
    assert hand.view.grab().toImage() != stretched
    hand.scene.board.fit()
    hand.view.grab()
    qtbot.waitUntil(lambda: scenery.is_sharp, timeout=30_000)
    assert hand.view.grab().toImage() == whole


def test_a_founding_is_told_in_order_and_leaves_the_plain_picture(stage):
    hand = stage({1: "r", 2: "rbbgyk", **FAR_AWAY})
    hand.session.animation_ms = 1000
    hand.pick(1, 2)
    motion, passing = hand.scene.motion, hand.scene.land.passing
    motion.clock.pause()

    def at(time):
        motion.clock.setCurrentTime(round(time * 1000))
        shown = [s for s in passing if s.isVisible() and s.opacity() and s.scale()]
        cries = [run.text for s in shown if s.look.args[1:] for run in s.look.args[0] if run.text]
        chips = hand.scene.panels.get(("chips", 0)).look.args[0][-1].text
        return len(shown) - len(cries), cries, chips

    assert at(0.5) == (7, [], "0")
    assert at(2.9) == (4, ["Strife!"], "0")
    assert at(4.9) == (0, ["Destroyed!"], "0")
    assert at(6.9) == (0, [], "1")
    motion.finish_now()
    animated = hand.view.grab().toImage()
    hand.session.seek(hand.match.position)
    assert hand.view.grab().toImage() == animated
