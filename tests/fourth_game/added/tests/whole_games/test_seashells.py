"""Seashells in the real window, by mouse, with nothing patched."""

from PySide6.QtWidgets import QAbstractButton

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games import find_game
from tablekeep.games.seashells.shells import all_shells, kinds
from tests.ui.hand import Hand
from tests.whole_games.by_mouse import OFFSCREEN, play_to_the_end

pytestmark = OFFSCREEN


class Beachcomber(Hand):
    def play_something(self, rng):
        self.click("Left end")


def only_play(player):
    (play,) = player.window.chronicle.history.plays()
    return play


def test_a_game_against_bots_is_saved_reopened_reviewed_and_kept(player, qtbot):
    player.click("Play Seashells")
    player.click("Start game")
    assert any(seat.bot for seat in player.match.seats)
    hand = Beachcomber(player.window.table.view)
    qtbot.waitUntil(lambda: hand.session.can_act, timeout=60_000)
    hand.click("Hint")
    qtbot.waitUntil(lambda: bool(hand.hinted()), timeout=60_000)
    hand.click("Right end")
    moves = player.match.notation()
    hand.click("Home")

    player.click("Resume")
    assert player.match is not hand.match
    assert player.match.notation()[: len(moves)] == moves
    hand = play_to_the_end(player, Beachcomber(player.window.table.view))
    scores = hand.match.game.scores(hand.match.state)
    assert [seat.score for seat in only_play(player).seats] == scores

    hand.click("Review")
    assert player.all(name="Timeline and scores")
    assert player.match.position == 0
    player.click("To the end")
    assert player.match.is_over
    player.choose("File", "History")
    assert "Seashells" in player.reads()
    assert player.all(QAbstractButton, "Review")


def test_the_sheet_scores_like_the_table_and_reaches_the_history(player):
    player.click("Keep score for Seashells")
    player.click("Start scoring")
    for shell in all_shells():
        player.click(kinds()[shell].name)
    seats = [Seat(name) for name in "ABC"]
    match = Match(find_game("seashells"), seats, {}, {"row": all_shells()})
    while not match.is_over:
        match.play(match.game.moves(match.state)[:1])
    scores = [seat.score for seat in only_play(player).seats]
    assert scores == match.game.scores(match.state) == [11, 11, 10]


def test_the_home_screen_offers_no_lessons_or_rules_that_the_game_lacks(player):
    offers = [button.accessibleName() for button in player.all(QAbstractButton)]
    assert [offer for offer in offers if "Seashells" in offer] == [
        "Play Seashells",
        "Keep score for Seashells",
    ]
