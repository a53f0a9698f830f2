import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tablekeep.core.game import Game
from tablekeep.games import GAME_IDS, find_game
from tests.review.games import finished, in_play
from tests.ui.hand import LEFT

Key = Qt.Key
WITH_ROUNDS = [each for each in GAME_IDS if type(find_game(each)).round_of is not Game.round_of]


def tap(player, *keys, modifier=Qt.KeyboardModifier.NoModifier):
    """At whatever has the focus. Gives the position that they lead to."""
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key, modifier)
        player.settle()
    return player.match.position


def points(player):
    return player.all(name="Points by source")[0].accessibleDescription()


@pytest.mark.parametrize("game_id", WITH_ROUNDS)
def test_the_keys_go_by_turns_rounds_and_moves_and_to_either_end(player, review, game_id):
    hand = review(finished(game_id))
    course = hand.session.course
    assert tap(player, Key.Key_Right, Key.Key_Right, Key.Key_Left) == course.stops[1]
    third = course.rounds[2].start
    assert tap(player, Key.Key_Home, Key.Key_PageDown, Key.Key_PageDown) == third
    assert tap(player, Key.Key_Period, Key.Key_Period, Key.Key_Comma) == third + 1
    assert tap(player, Key.Key_Left, modifier=Qt.KeyboardModifier.ShiftModifier) == third
    assert tap(player, Key.Key_PageUp) == course.rounds[1].start
    assert tap(player, Key.Key_End, Key.Key_Right, Key.Key_Period) == course.length
    assert f"Move {course.length} of {course.length}" in player.reads()
    hand.view.setFocus()
    assert tap(player, Key.Key_Left) == course.stops[-2]
    assert tap(player, Key.Key_Home, Key.Key_Comma) == 0


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_without_a_move_can_be_reviewed(player, review, game_id):
    match = finished(game_id)
    match.seek(0)
    match.forget_undone()
    review(match)
    assert tap(player, Key.Key_End, Key.Key_PageDown, Key.Key_Right) == 0
    assert "Move 0 of 0" in player.reads()
    assert f"{match.names[0]} has no points." in points(player)


def test_the_buttons_do_the_same(player, review):
    course = review(finished("circadia")).session.course
    places = []
    for name in ("Next round", "Next turn", "Previous move", "To the end", "To the start"):
        player.click(name)
        places.append(player.match.position)
    turn = course.stops[3]
    assert places == [course.rounds[1].start, turn, turn - 1, course.length, 0]


def test_dragging_across_the_chart_moves_the_table_and_the_points(player, review):
    hand = review(finished("terra-mystica"))
    course, timeline = hand.session.course, player.window.table.body.timeline
    second, fifth = course.rounds[2].start, course.rounds[5].start
    QTest.mousePress(timeline, LEFT, pos=QPoint(timeline.x_of(second), 50))
    assert abs(player.match.position - second) <= 1
    early = points(player)
    QTest.mouseMove(timeline, QPoint(timeline.x_of(fifth), 50))
    assert abs(player.match.position - fifth) <= 1
    assert hand.scene.table.view.players == player.match.state.players
    assert points(player) != early
    QTest.mouseMove(timeline, QPoint(timeline.width() - 2, 50))
    QTest.mouseRelease(timeline, LEFT)
    for name, each in zip(player.match.names, player.match.state.players, strict=True):
        assert f"{name} has {each.vp}: " in points(player)
    assert timeline.value() == course.length


def test_the_chart_follows_the_cursor(player, review):
    review(finished("clans"))
    timeline = player.window.table.body.timeline
    before = timeline.grab().toImage()
    position = tap(player, Key.Key_PageDown)
    assert timeline.value() == position
    moved = timeline.grab().toImage()
    assert moved != before
    player.click("Chart the lead over the average")
    assert timeline.grab().toImage() != moved


def test_a_finished_game_shows_the_clans_and_the_hand_of_whoever_moves(player, review):
    hand = review(finished("clans"))
    assert hand.scene.table.view.clans == player.match.state.clans
    hand = review(finished("circadia"))
    tap(player, Key.Key_Right)
    assert hand.scene.sitting.view.hands == (None, player.match.state.hands[1])


def test_a_game_in_play_shows_no_secret_and_offers_no_way_to_one(player, review):
    hand = review(in_play("circadia"))
    tap(player, Key.Key_Left)
    assert hand.scene.sitting.view.hands == (None, None)
    hand = review(in_play("clans"))
    tap(player, Key.Key_Left)
    assert hand.scene.table.view.clans == (None, None)
    assert "clan" not in points(player).lower()
    assert "This game still has secrets" in player.reads()
    offered = {each.accessibleName() for each in player.all(QAbstractButton)}
    assert not offered & {"Analyse", "Play on from here…"}
    assert not player.window.table.can_play_on


def test_the_review_of_a_game_in_play_looks_the_same_whatever_the_deal(player, review):
    pictures = []
    for turned in (1, -1):
        match = in_play("clans")
        for position in range(match.length + 1):
            state = match.state_at(position)
            state.clans = state.clans[::turned]
        match.setup = {**match.setup, "clans": match.setup["clans"][::turned]}
        review(match)
        pictures.append(player.window.table.grab().toImage())
    assert pictures[0] == pictures[1]


def test_the_table_keeps_most_of_a_small_window_and_can_have_more(player, review):
    view = review(finished("terra-mystica")).view
    assert player.window.width() == 1366
    assert view.transform().m11() > 0.78
    for part in player.window.table.body.findChildren(QWidget):
        if (
            part.isVisible()
            and part.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not part.focusProxy()
        ):
            assert part is view or part.accessibleName()  # the table names its own parts
    player.click("Hide the panels")
    assert view.transform().m11() > 0.89
    tap(player, Key.Key_F9)
    assert player.all(name="Points by source")
