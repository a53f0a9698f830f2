"""Finished games reach the history, from the table and from score sheets alike."""

from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.history.store import FILE_NAME
from tablekeep.scorekeeper.folder import SheetFolder
from tablekeep.scorekeeper.plain import RULES, End, Points
from tablekeep.scorekeeper.results import play_of
from tablekeep.scorekeeper.sheet import Sheet
from tests.toy_game import TOY, toy_match


def plays(player):
    return list(player.window.chronicle.history.plays())


def score(player, *names):
    player.window.keep_score(Sheet(RULES, names, [Points(tuple(range(len(names))))]))
    player.click("End the game")


def seated_names(player):
    return [field.text() for field in player.all(QLineEdit, "Name")]


def test_a_game_at_the_table_is_one_play_however_often_its_end_is_undone(player):
    player.window.play(toy_match(pile=1))
    player.touch("take 1")
    (play,) = plays(player)
    assert [seat.name for seat in play.seats] == ["Ann", "Bob"]
    assert [seat.score for seat in play.seats] == player.match.game.scores(player.match.state)
    player.window.table.session.undo(agreed=True)
    assert plays(player) == []
    player.touch("take 1")
    assert plays(player) == [play]


def test_a_bot_goes_by_its_level_and_never_counts_for_the_person_whose_seat_it_took():
    seats = [Seat("Jo", "medium"), Seat("Bot 2", "easy"), Seat("Bot 3", "easy"), Seat("medium bot")]
    play = play_of(Match.deal(TOY, seats, {}, Random(0)), "save")
    names = [seat.name for seat in play.seats]
    assert names == ["Medium bot 2", "Easy bot", "Easy bot 2", "medium bot"]


def test_a_play_leads_back_to_its_sheet_and_says_if_its_lines_no_longer_add_up(player):
    score(player, "Ann", "Jo")
    (play,) = plays(player)
    edited = replace(play, seats=(play.seats[0], replace(play.seats[1], score=9)))
    player.window.chronicle.history.record(edited)
    player.click("Show in history")
    assert "For Jo, the total is not the sum of these lines." in player.reads()
    player.click("Score sheet")
    assert list(player.window.sheet_page.sheet.scores) == [0, 1]


def test_a_sheet_whose_end_a_kill_kept_from_the_history_is_added_when_opened(
    launch, tablekeep_home
):
    SheetFolder(tablekeep_home / "sheets").create(
        Sheet(RULES, "AB", [Points((1, 2)), End()])
    ).close()
    player = launch()
    player.click("Finished")
    player.click("View")
    (play,) = plays(player)
    player.window.chronicle.history.delete(play.id)
    player.click("Home")
    player.click("View")
    assert plays(player) == []


def test_players_are_remembered_and_seated_with_one_tap(player):
    score(player, "Zoë", "<b>x</b>", "Player 3")
    player.window.show_new_game("toy")
    assert not player.all(name="Player 3")
    player.click("Zoë")
    player.click("<b>x</b>")
    assert seated_names(player)[0] == "Zoë"
    assert "<b>x</b>" in seated_names(player)
    player.click("Zoë")
    assert "Zoë" not in seated_names(player)


def test_a_renamed_player_is_offered_under_the_new_name(player):
    player.window.show_new_sheet("plain")
    player.rename(0, "Ann")
    player.click("Start scoring")
    player.click("7")
    player.click("End the game")
    history = player.window.chronicle.history
    history.rename_player(history.players()[0].key, "Annabel")
    player.window.show_new_sheet("plain")
    assert seated_names(player) == ["Annabel", "Player 2", "Player 3"]


def test_the_result_leads_to_its_play_in_the_history(player):
    score(player, "Ann", "Bob")
    player.click("Show in history")
    assert player.window.history_page is not None
    assert "Bob" in player.reads()


def test_a_damaged_history_is_set_aside_and_reported_and_the_game_still_goes_in(
    launch, tablekeep_home
):
    tablekeep_home.mkdir(exist_ok=True)
    (tablekeep_home / FILE_NAME).write_bytes(b"not a database" * 100)
    player = launch()
    player.window.play(toy_match(pile=1))
    player.touch("take 1")
    assert "The history was damaged" in player.reads()
    player.click("OK")
    assert player.window.chronicle.history.set_aside.read_bytes() == b"not a database" * 100
    assert len(plays(player)) == 1
