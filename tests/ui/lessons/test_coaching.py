from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tablekeep.games.circadia.guide import Spot, Target
from tablekeep_ui.games.clans.table import Ground
from tablekeep_ui.kit.settings import APP
from tablekeep_ui.lessons import coach
from tablekeep_ui.shell.lessons.companion import Companion
from tests.ui.hand import Hand
from tests.ui.hand_worker import HandWorker
from tests.ui.lessons.learner import Learner
from tests.ui.looks.flaws import nameless
from tests.ui.typist import Typist

CLANS = "Clans", "How to play Clans"
DIGGING = "Terra Mystica", "Digging and building"


def drag(learner, start, end):
    hand = learner.hand
    hand.drag(hand.spot(start), hand.spot(end))


def test_a_likely_mistake_is_explained_and_the_right_move_still_works(learner):
    learner.begin(*DIGGING)
    learner.go_to("Click E7")
    moves = learner.page.match.notation()
    learner.hand.click("E7", "Dig only")
    assert "the hex would stay empty" in learner.hears
    assert "Click E7" in learner.hears
    assert learner.page.match.notation() == moves
    learner.click_the_move()
    assert "That scored 2 VP" in learner.hears


def test_the_quoted_offer_is_marked_but_only_on_the_card_that_was_asked_for(learner):
    learner.begin("Terra Mystica", "Upgrades and income")
    learner.go_to("Upgrade to a trading house")
    light = learner.page.spotlight
    learner.hand.click("C3")
    assert learner.hand.offers() and light.offers == []
    learner.go_to("Upgrade to a stronghold")
    learner.hand.click("E7")
    assert [offer.touch.name for offer in light.offers] == ["Upgrade to a stronghold"]


def test_huts_that_were_dragged_wrongly_go_back(learner):
    learner.begin(*CLANS)
    learner.go_to("from 50 onto 49")
    huts = list(learner.page.match.state.huts)
    drag(learner, Ground(49), Ground(50))
    assert "no village would be founded" in learner.hears
    assert learner.page.match.state.huts == huts
    assert learner.hand.scene.picking.source is None


def test_an_illegal_move_gets_the_rules_own_refusal(learner):
    learner.begin(*CLANS)
    learner.go_to("from 46 to 49")
    drag(learner, Ground(10), Ground(27))
    assert "A lake lies between territories 10 and 27." in learner.hand.reads()


def test_a_move_while_the_coach_explains_leaves_its_words_up(learner):
    learner.begin(*CLANS)
    drag(learner, Ground(46), Ground(49))
    assert "Five clans live here" in learner.hears
    assert "no move to make just yet" in learner.hears


def test_undo_takes_back_half_a_step_and_then_goes_back_one(learner):
    learner.begin("Circadia", "How to play Circadia")
    learner.go_to("Drag one Bear 1")
    learner.click_the_move()
    learner.player.press("Ctrl+Z")
    assert "Drag one Bear 1" in learner.hears
    assert learner.page.match.notation() == []
    learner.hand.click("Undo")
    assert "You collect sets" in learner.hears
    assert not learner.page.can_undo


def test_drawing_at_once_counts_as_skipping_the_claim(learner):
    learner.begin("Circadia", "How to play Circadia")
    learner.go_to("Skip claiming")
    learner.hand.click(Target(Spot.DISPLAY, 3), "Skip claiming and take it")
    learner.hand.click(Target(Spot.DISPLAY, 0))
    assert "The display is refilled" in learner.hears


def test_the_keys_go_on_and_back_but_never_make_the_move(learner):
    learner.begin(*CLANS)
    typist = Typist(learner.window)
    typist.press("Alt+Right Alt+Right")
    assert learner.page.walk.number == 1
    typist.press("Alt+Left")
    assert QApplication.focusWidget().accessibleName() == "Next"
    typist.press("F6")
    assert learner.page.view.hasFocus()


def test_a_rival_waits_until_the_learners_move_has_been_seen(learner, qtbot):
    learner.window.settings.put(APP, animation_ms=40)
    learner.begin("Circadia", "How to play Circadia")
    learner.go_to("Click the Goose 2")
    match, hand = learner.page.match, learner.hand
    hand.scene.pick(Target(Spot.DISPLAY, 0))  # no events are handled, so no time passes
    assert match.notation()[-1] == "draw G2"
    qtbot.waitUntil(lambda: match.notation()[-1] == "draw B4")


def test_the_outline_follows_a_zoomed_board_as_it_is_panned(learner):
    learner.begin(*DIGGING)
    learner.go_to("Click E7")
    hand = learner.hand
    learner.player.press("Ctrl+=")
    learner.player.press("Ctrl+=")
    before = hand.spot("E7")
    hand.drag(hand.spot("E7"), hand.spot("D5"))
    learner.player.settle()
    outline = hand.scene.coaching.get(("outline", 0))
    assert hand.spot("E7") != before
    assert (hand.spot(outline) - hand.spot("E7")).manhattanLength() <= 2


def test_steps_and_objections_are_announced(learner, monkeypatch):
    said = []
    monkeypatch.setattr(coach, "announce", lambda source, text: said.append(text))
    learner.begin(*CLANS)
    learner.player.click("Next")
    drag(learner, Ground(49), Ground(46))
    assert "Drag its hut from 46 to 49" in said[-2]
    assert "That is the other way round" in said[-1]


def test_progress_survives_a_restart(learner, open_window):
    learner.begin(*DIGGING)
    learner.go_to("Well done")
    learner.player.click("Next: Upgrades and income")
    learner.go_to("E7 touches the Nomads")
    moves = learner.page.match.notation()
    learner.window.close()

    again = Learner(open_window())
    again.player.click("Learn Terra Mystica")
    assert "1 of 8 lessons finished" in again.player.reads()
    assert again.player.all(name="Repeat “Digging and building”")
    again.player.click("Continue learning")
    assert "E7 touches the Nomads" in again.hears
    assert again.page.match.notation() == moves
    again.player.click("All lessons")
    again.player.click("Restart “Upgrades and income”")
    assert "round 2 has begun" in again.hears


def test_a_change_of_text_size_keeps_the_step(learner):
    learner.begin(*CLANS)
    learner.go_to("from 50 onto 49")
    for size in (150, 100):
        learner.window.settings.put(APP, text_size=size)
        learner.window.follow_settings()
        learner.player.settle()
        assert "from 50 onto 49" in learner.hears
    learner.click_the_move()


def test_a_diagram_leaves_the_marked_hexes_in_sight_at_the_largest_text(learner):
    learner.window.settings.put(APP, text_size=150)
    learner.window.follow_settings()
    learner.begin(*DIGGING)
    learner.go_to("form a ring")
    figure = learner.hand.scene.coaching.get("figure").box
    marked = [sprite.sceneBoundingRect() for (sprite,) in learner.page.spotlight.groups]
    assert len(marked) == 3 and not any(map(figure.intersects, marked))


def test_a_newcomer_is_invited_until_they_take_a_lesson(learner):
    learner.player.click("Take a lesson")
    learner.player.click("Start learning")
    learner.window.show_home()
    assert not learner.player.all(name="Take a lesson")


def test_the_invitation_can_be_turned_down_for_good(learner, open_window):
    learner.player.click("No, thanks")
    assert not learner.player.all(name="Take a lesson")
    assert not open_window().all(name="Take a lesson")


class _Bots(HandWorker):
    def close(self):
        pass


def test_the_first_game_is_coached_saved_and_resumed(learner, open_window, monkeypatch, qtbot):
    bots = _Bots()
    monkeypatch.setattr("tablekeep.bots.worker.BotWorker", lambda **_: bots)

    def let_the_bots_move(match):
        while match.decider != 0:
            position = match.position
            qtbot.waitUntil(lambda: not bots.answers[-1].done())
            bots.answers[-1].set_result(match.game.moves(match.state)[:1])
            qtbot.waitUntil(lambda position=position: match.position > position)

    player = learner.player
    player.click("Learn Terra Mystica")
    player.type(player.all(QLineEdit, "Your name")[0], "Mira")
    QTest.keyClick(player.all(QLineEdit, "Your name")[0], Qt.Key.Key_Return)
    table = learner.window.table
    assert [seat.bot for seat in table.match.seats] == [None, "easy", "easy"]
    let_the_bots_move(table.match)
    assert "Take a bonus card" in player.reads()
    assert table.findChild(Companion).spotlight.groups
    assert table.session.can_hint
    assert nameless(learner.window) == []
    hand = Hand(table.view)
    hand.click("Stronghold card", "Take this card")
    assert "every dwelling scores 2 VP" in player.reads()
    player.click("Got it")
    assert "Play as you see fit" in player.reads()
    learner.window.close()

    again = open_window()
    assert "Mira" in again.reads()
    again.click("Resume")
    assert "Play as you see fit" in again.reads()  # it does not begin its tips again
    again.click("Hide the coach")
    assert "Play as you see fit" not in again.reads()


def test_an_ordinary_game_has_no_coach(learner):
    learner.player.click("Play Clans")
    learner.window.new_game.begin()
    assert not learner.window.table.findChild(Companion)
