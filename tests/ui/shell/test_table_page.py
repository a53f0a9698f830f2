import gc
import weakref

from PySide6.QtCore import QObject

from tablekeep.core.game import Seat
from tablekeep.loading import open_match_file
from tests.toy_game import toy_match
from tests.ui.looks.wearing import set_to


def test_the_standard_keys_undo_and_redo(seated):
    seated.touch("take 3")
    seated.press("Ctrl+Z")
    assert seated.match.position == 0
    seated.press("Ctrl+Y")
    assert seated.match.position == 1


def test_taking_back_another_persons_move_asks_the_table(seated):
    seated.touch("take 1", "take 2")
    while seated.dialog is None:
        asked_at = seated.match.position
        assert asked_at > 0
        seated.press("Ctrl+Z")
    seated.click("Keep the move")
    assert seated.match.position == asked_at
    seated.press("Ctrl+Z")
    seated.click("Take it back")
    assert seated.match.position < asked_at


def test_the_players_dialog_renames_and_sets_preferences_and_saves(seated):
    seated.touch("players")
    seated.click("Bob")
    seated.rename(0, "<i>B&B</i>")
    seated.click("Always keep")
    seated.click("Done")
    saved = open_match_file(seated.window.table.save_path).match
    assert saved.seats == [Seat("Ann"), Seat("<i>B&B</i>", None, {"always-keep": True})]


def test_cancelling_the_players_dialog_changes_nothing(seated):
    seated.choose("Game", "Players")
    seated.pick("Person or bot", "Random bot")
    seated.click("Cancel")
    assert seated.match.seats == [Seat("Ann"), Seat("Bob")]


def test_a_seat_given_to_a_bot_moves(qtbot, seated):
    set_to(seated, "Off")
    seated.touch("players")
    seated.pick("Person or bot", "Random bot")
    assert "Plays any legal move" in seated.reads()
    seated.click("Done")
    assert "Ann: Person → Random bot" in seated.reads()
    assert "secrets" not in seated.reads()
    seated.click("Change")
    assert seated.dialog is None
    qtbot.waitUntil(lambda: seated.match.decider == 1, timeout=60_000)
    assert seated.match.state.taken[0] > 0
    saved = open_match_file(seated.window.table.save_path).match
    assert saved.log(None)[0].detail == "from Ann to the random bot"


def test_taking_a_bots_seat_warns_of_its_secret_and_can_be_thought_over(player):
    player.window.play(toy_match(seats=("Ann", Seat("Robo", "random"))))
    player.choose("Game", "Players")
    player.click("Robo")
    player.pick("Person or bot", "Person")
    player.click("Done")
    assert "sees its secrets" in player.reads()
    player.click("Go back")
    player.click("Cancel")
    assert (player.match.seats[1].bot, player.match.seat_changes) == ("random", [])


def test_a_review_and_a_copy_keep_the_change_of_seat(player):
    match = toy_match(*["take 1"] * 3, seats=("Ann", Seat("Robo", "random")), pile=4)
    match.set_seat(1, Seat("Bob"))
    match.play(["take 1"])
    player.window.play(match)
    player.touch("review")
    player.click("To the end")
    assert player.match.log(None) == match.log(None)
    player.window.table.session.step(-3)
    assert len(player.match.log(None)) == 1
    player.touch("play_on")
    player.click("Start")
    assert player.match.log(None)[-1].detail == "from the random bot to Bob"


def test_the_history_gives_a_seat_to_whoever_played_most_of_it(player):
    match = toy_match(*["take 2"] * 5, seats=("Ann", Seat("Robo", "random")))
    match.set_seat(1, Seat("Bob"))
    player.window.play(match)
    player.touch("take 2")
    sitters = {(each.name, each.bot) for each in player.window.chronicle.history.players()}
    assert sitters == {("Ann", False), ("Random bot", True)}


def test_the_pace_follows_the_animation_until_it_is_chosen_and_is_remembered(seated, launch):
    session = seated.window.table.session
    assert session.pace_ms == 700
    set_to(seated, "Off")
    assert session.pace_ms == 0
    set_to(seated, "Leisurely")
    set_to(seated, "Fast")
    assert session.pace_ms == launch().window.settings.pace_ms == 1400


def test_a_failed_bot_is_reported_until_it_is_tried_again(qtbot, player):
    player.window.play(toy_match(seats=(Seat("Robo", "no such level"), "Bob")))
    qtbot.waitUntil(lambda: "Robo could not move" in player.reads(), timeout=60_000)
    player.match.seats[0] = Seat("Robo", "random")
    player.click("Try again")
    qtbot.waitUntil(lambda: player.match.decider == 1, timeout=60_000)
    assert "could not move" not in player.reads()


def test_a_review_never_touches_the_save(seated):
    seated.touch("take 1", "take 2")
    path = seated.window.table.save_path
    before = path.read_bytes()
    seated.press("Ctrl+R")
    seated.window.table.session.seek(0)
    assert path.read_bytes() == before
    seated.choose("Game", "Back to the game")
    assert (seated.match.position, seated.window.table.session.reviewing) == (2, False)


def test_playing_on_from_an_earlier_turn_is_a_second_game(player, saves):
    player.window.play(toy_match("take 1", "take 2", pile=3))
    player.touch("review")
    player.click("Next turn")
    player.touch("play_on")
    player.click("Start")
    player.touch("take 1")
    stories = {tuple(open_match_file(each.path).match.notation()) for each in saves.games()}
    assert stories == {("take 1", "take 2"), ("take 1", "take 1")}


def test_a_game_that_still_has_secrets_cannot_be_played_on_in_a_copy(seated, saves):
    seated.touch("take 1", "take 2", "review")
    seated.click("Previous turn")
    seated.touch("play_on")
    assert (seated.dialog, len(saves.games())) == (None, 1)


def test_the_table_is_asked_about_also_once_it_has_been_replaced(qtbot, seated):
    seated.touch("take 1", "review")
    table = seated.window.table
    table.explanation_wanted.disconnect()
    with qtbot.waitSignal(table.explanation_wanted) as asked:
        table.view.scene().explanation_wanted.emit(["a sprite"])
    assert asked.args == [table.view.scene(), ["a sprite"]]


def test_playing_on_from_the_last_turn_is_the_same_game(seated, saves):
    seated.touch("take 1", "review", "play_on", "take 2")
    assert len(saves.games()) == 1


def test_the_view_menu_zooms_and_fills_the_screen(seated):
    zooms = []
    for keys in ("Ctrl++", "Ctrl+=", "Ctrl+-", "Ctrl+0"):
        seated.press(keys)
        zooms.append(seated.window.table.view.zoom)
    assert zooms == [1, 2, 1, 0]
    seated.press("F11")
    assert seated.window.isFullScreen()


def test_old_tables_are_freed(player):
    matches, objects = [], []
    for _ in range(3):
        player.window.play(toy_match())
        matches.append(weakref.ref(player.match))
        player.touch("take 1", "review", "home")
        objects.append(len(player.window.findChildren(QObject)))
        player.click("Delete")
        player.click("Delete")
    gc.collect()
    assert [match() for match in matches] == [None] * 3
    assert objects[1] == objects[2]
