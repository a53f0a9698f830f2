import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressBar

from tablekeep.review.turns import turns_of
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.kit.settings import APP
from tests.review.games import finished, in_play
from tests.ui.hand import LEFT


def is_lit(hand):
    return any(arg is Light.HINTED for sprite in hand.sprites() for arg in sprite.look.args)


def choose(player, seat):
    (picker,) = player.all(name="Player to analyse")
    player.pick("Player to analyse", picker.itemText(seat))


@pytest.fixture
def answer(qtbot, player, critic):
    """Gives the next turns these losses, and then every other none."""

    def answer(*losses, to_the_end=True):
        analysis, left = player.window.table.session.analysis, list(losses)
        while analysis.is_running and (left or to_the_end):
            with qtbot.waitSignal(analysis.changed):
                critic.object(left.pop(0) if left else 0)
        player.settle()

    return answer


def test_it_marks_the_three_worst_turns_and_shows_each(player, review, critic, answer):
    hand = review(finished("circadia"))
    choose(player, 1)
    player.click("Analyse")
    answer(2, 0, 9, 1, 5)
    asked, timeline = critic.positions, player.window.table.body.timeline
    assert asked == [turn.position for turn in turns_of(player.match, 1)]
    assert timeline.flags == [asked[2], asked[4], asked[0]]
    assert player.match.position == asked[2]
    assert all(words in player.reads() for words in ("Played 9", "Better 9", "Reason 9", "Cost 9"))
    assert is_lit(hand)

    player.click("Disagreement 2")
    assert (player.match.position, "Better 5" in player.reads()) == (asked[4], True)
    QTest.keyClick(timeline, "3")
    assert (player.match.position, "Better 2" in player.reads()) == (asked[0], True)
    player.click("Next turn")
    assert (is_lit(hand), "Better 2" in player.reads()) == (False, True)
    QTest.mouseClick(timeline, LEFT, pos=QPoint(timeline.x_of(asked[2]) + 7, 13))
    assert player.match.position == asked[2]


def test_it_can_be_asked_and_read_by_keyboard_alone(player, review, answer):
    review(finished("clans"))

    def tab_to(name):
        for _press in range(30):
            if QApplication.focusWidget().accessibleName() == name:
                return QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
            QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never comes to {name}")

    tab_to("Analyse")
    answer(2, 1)
    assert QApplication.focusWidget().accessibleName() == "Disagreement 1"
    tab_to("Disagreement 2")
    assert "Better 1" in player.reads()
    tab_to("Play on from here…")
    assert "A new game begins" in player.reads()


def test_it_shows_how_far_it_is_and_can_be_cancelled(player, review, critic, answer):
    review(finished("clans"))
    player.click("Analyse")
    answer(3, 4, to_the_end=False)
    (bar,) = player.all(QProgressBar)
    assert (bar.value(), bar.maximum()) == (2, len(turns_of(player.match, 0)))
    assert "Weighing turn 3 of" in player.reads()
    player.click("Cancel")
    assert critic.answers[-1].cancelled()
    assert not player.all(QProgressBar)
    assert "Stopped at turn 3 of" in player.reads()


def test_what_it_has_found_shows_at_once_and_outlasts_cancelling(player, review, critic, answer):
    review(finished("clans"))
    timeline, turns = player.window.table.body.timeline, turns_of(player.match, 0)
    one, two, three, *later = (turn.position for turn in turns)
    player.click("Analyse")
    answer(3, 4, to_the_end=False)
    assert (timeline.flags, "Better" in player.reads()) == ([two, one], True)
    player.click("Cancel")
    choose(player, 1)
    assert not timeline.flags
    choose(player, 0)
    assert timeline.flags == [two, one]
    player.click("Analyse the rest")
    answer(9)
    assert critic.positions == [one, two, three, three, *later]
    assert timeline.flags == [three, two, one]


def test_leaving_the_review_stops_the_bot(player, review, critic):
    review(finished("clans"))
    player.click("Analyse")
    player.click("Back to the game")
    assert critic.answers[-1].cancelled()


def test_each_players_marks_are_kept_and_whoever_moved_on_keeps_their_place(player, review, answer):
    review(finished("clans"))
    player.click("Analyse")
    player.click("To the end")
    answer(3)
    assert player.match.is_over
    choose(player, 1)
    assert "Better 3" not in player.reads()
    player.click("Analyse")
    answer()
    assert "found no turn" in player.reads()
    choose(player, 0)
    assert "Better 3" in player.reads()


def test_a_failure_is_told_and_it_can_be_asked_again(qtbot, player, review, critic, answer):
    review(finished("clans"))
    player.click("Analyse")
    critic.answers[-1].set_exception(RuntimeError("no process"))
    qtbot.waitUntil(lambda: "could not weigh turn 1" in player.reads())
    player.click("Analyse")
    answer(3)
    assert "Better 3" in player.reads()


def test_a_game_in_play_that_has_no_secrets_can_be_analysed(player, review, critic):
    review(in_play("terra-mystica"))
    player.click("Analyse")
    assert len(critic.positions) == 1


def test_the_place_and_the_marks_outlast_a_change_of_theme(player, review, answer):
    review(finished("clans"))
    player.click("Analyse")
    answer(0, 0, 3)
    position = player.match.position
    for theme in ("light", "dark"):
        player.window.settings.put(APP, theme=theme)
        player.window.follow_settings()
        assert "Better 3" in player.reads()
    assert player.window.table.body.timeline.flags == [position] == [player.match.position]
    assert player.window.table.view.isVisible()
