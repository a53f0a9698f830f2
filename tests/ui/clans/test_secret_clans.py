"""Two tables that differ only in who owns which clan must look and read the same."""

from concurrent.futures import Future

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games.clans.game import GAME
from tablekeep_ui.games.clans.scene import Scene
from tablekeep_ui.shell import thumbnails
from tablekeep_ui.table.picture import render_table
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.view import TableView
from tests.games.clans.positions import FAR_AWAY, dealt, people, play_at_random, position, staged
from tests.ui.clans.staging import ClansHand

DEALS = (["red", "blue", "green"], ["black", "red", "yellow"])


def twins(moves):
    setups = [{**dealt(3).setup, "clans": clans} for clans in DEALS]
    return [play_at_random(Match(GAME, people(3), {}, setup), moves) for setup in setups]


def everything_on(hand):
    tips = [item.toolTip() for item in hand.scene.items()]
    spoken = hand.view.accessibleName(), hand.view.accessibleDescription()
    return (
        sorted(hand.names()),
        sorted(hand.reads().split()),
        tips,
        spoken,
        hand.view.grab().toImage(),
    )


def test_the_screen_goes_round_and_a_clan_shows_only_while_held(sit):
    hand = sit(twins(0)[0])
    for name, clan in (("Mira", "Red clan"), ("Jon", "Blue clan"), ("Sam", "Green clan")):
        assert f"Pass the screen to {name}. The others, look away." in hand.names()
        assert hand.is_covered(hand.find("forest 5"))
        with hand.holding(hand.spot("Hold to see your clan")):
            assert clan in hand.reads()
        assert clan not in hand.reads()
        hand.click("Begin the game" if name == "Sam" else "Pass it on")
    assert not hand.is_covered(hand.find("forest 5"))


def test_a_double_click_skips_nobody(sit):
    hand = sit(dealt(3))
    hand.click("Pass it on")
    hand.click_again("Pass it on")
    assert "Pass the screen to Jon. The others, look away." in hand.names()


def test_a_bot_that_starts_waits_until_a_lone_person_has_looked(qtbot):
    match = dealt(2)
    match.seats[0] = Seat("Bot", "random")

    class ReadyBot:
        def choose(self, *question):
            answer = Future()
            answer.set_result(GAME.moves(match.state)[:1])
            return answer

    view = TableView(Scene(Session(match, ReadyBot())))
    qtbot.addWidget(view)
    with qtbot.waitExposed(view):
        view.show()
    hand = ClansHand(view)
    with qtbot.assertNotEmitted(hand.session.changed, wait=40):
        hand.session.start()
    assert "Jon, look at your clan before the game begins." in hand.names()
    with qtbot.waitSignal(hand.session.changed):
        hand.click("Begin the game")
    assert [name for name in hand.names() if "to see" in name] == ["Hold to see the clan of Jon"]


def test_anyone_may_look_at_any_time_and_losing_focus_hides_it(sit):
    hand = sit(twins(4)[1])
    with hand.holding(hand.spot("Hold to see the clan of Sam")):
        assert "Yellow clan" in hand.reads()
        QApplication.sendEvent(hand.scene, QFocusEvent(QEvent.Type.FocusOut))
        assert "Yellow clan" not in hand.reads()


@pytest.mark.parametrize("moves", [0, 4])
def test_a_review_shows_nobodys_clan(sit, moves):
    hand = sit(twins(moves)[0], reviewing=True)
    assert not [name for name in hand.names() if "Hold" in name]


def test_nothing_on_the_table_depends_on_the_deal(sit):
    def story(match):
        hand = sit(match)
        assert "Pass it on" not in hand.names(), "a resumed game is not passed round"
        assert hand.scene.table.view.clans == (None,) * 3
        yield everything_on(hand)
        hand.click("Hold to see the clan of Jon")
        yield everything_on(hand)
        hand.click("Undo")
        yield everything_on(hand)
        hand.click("Scores")
        yield everything_on(hand)

    one, other = (list(story(match)) for match in twins(38))
    assert one == other


def test_nor_does_a_picture_or_a_thumbnail(qapp, tmp_path):
    matches = twins(38)
    assert render_table(matches[0], 683, 384) == render_table(matches[1], 683, 384)
    for number, match in enumerate(matches):
        thumbnails.write(match, tmp_path / f"{number}.png")
    assert (tmp_path / "0.png").read_bytes() == (tmp_path / "1.png").read_bytes()


def test_the_end_turns_the_clans_up_one_at_a_time_and_undo_hides_them(sit):
    def end(clans):
        hand = sit(staged(position({1: "rr", 3: "b", **FAR_AWAY}, 11, clans=clans))).pass_round()
        hand.session.animation_ms = 60_000
        hand.carry(3, 1)
        assert hand.scene.is_ending
        hand.scene.motion.finish_now()
        return hand

    hand, twin = end(["blue", "green"]), end(["black", "red"])
    assert everything_on(hand) == everything_on(twin)

    hand.click("Final scores")
    turned = []
    for _clan in range(6):
        heads = next(s for s in hand.sprites() if s.look.paint.__name__ == "_paint_heads")
        turned.append([head.role for head in heads.look.args[0]].count("Secret clan"))
        assert not any("wins" in name for name in hand.names())
        hand.drag(hand.spot("Mira"), hand.spot("Mira"))  # a click beside the scores goes on
    assert turned == [2, 1, 1, 1, 1, 0]  # green, yellow, black, red, blue
    assert "Jon wins!" in hand.names()

    hand.click("See the table")
    hand.session.undo(agreed=True)
    assert hand.scene.table.view.clans == (None, None)


def test_a_brief_press_on_someones_button_names_them_and_shows_no_clan(sit):
    hand = sit(twins(0)[0]).pass_round()
    hand.session.animation_ms = 60_000
    with hand.holding(hand.spot("Hold to see the clan of Jon")):
        assert "Others, look away!" in hand.reads()
        assert "Blue clan" not in hand.reads()
