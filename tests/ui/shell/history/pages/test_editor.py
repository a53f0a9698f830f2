from datetime import datetime

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QLineEdit

from tablekeep.core.errors import StorageError
from tablekeep.core.i18n import _
from tablekeep.history.exchange.importing import import_file
from tablekeep.history.plays import PlayedGame, PlayLine, PlaySeat
from tests.ui.looks.wearing import set_to
from tests.ui.shell.history.pages.visitor import AZUL


def test_a_play_is_added_by_keyboard_alone_and_the_best_score_wins(visit, history):
    visitor = visit()
    visitor.tab_to("Add a play")
    visitor.keys("Space", ("Skat",), "Tab", ("14.3.2026",), "Tab", "Tab", ("8pm",), "Tab")
    visitor.keys(("Pub",), "Tab", ("1:30",))
    for name, score in (("Ann", "10+2"), ("Bob", "-3,5")):
        visitor.tab_to("Name")
        visitor.keys((name,), "Tab", "Tab", (score,))
    visitor.tab_to("Add a player")
    visitor.keys("Return", ("Cy",), "Return")
    (play,) = history.plays()
    assert (play.game, play.date) == (PlayedGame("Skat"), datetime(2026, 3, 14, 20))
    assert (play.place, play.minutes) == ("Pub", 90)
    assert play.seats == (PlaySeat("Ann", 12, True), PlaySeat("Bob", -3.5), PlaySeat("Cy"))
    visitor.click("Undo")
    assert history.count() == 0


def test_the_winner_follows_the_rule_that_the_lowest_score_wins(visitor, history):
    visitor.click("Add a play")
    visitor.keys(("Golf",))
    for name, score in (("Bob", "7"), ("Ann", "9")):
        visitor.click(name)
        visitor.keys((score,))
    visitor.click("Lowest score wins")
    visitor.click("Save")
    (play,) = (each for each in history.plays() if each.game.name == "Golf")
    assert play.seats == (PlaySeat("Bob", 7, True), PlaySeat("Ann", 9))


def test_a_regular_is_seated_with_one_tap_and_then_takes_a_score(visitor, history):
    visitor.click("Add a play")
    visitor.keys(("Skat",))
    for name, score in (("Bob", "7"), ("Ann", "9"), ("Annie", "3"), ("Bob", "1")):
        visitor.click(name)
        visitor.keys((score,))
    visitor.click("Save")
    (play,) = (each for each in history.plays() if each.game.name == "Skat")
    assert play.seats == (PlaySeat("Bob", 71, True), PlaySeat("Ann", 9), PlaySeat("Annie", 3))


def test_the_completions_leave_once_the_name_is_whole(visitor):
    visitor.click("Add a play")
    visitor.keys(("azu",))
    assert QApplication.activePopupWidget()
    visitor.keys("L")
    assert not QApplication.activePopupWidget()


def test_figures_are_german_in_german_and_mean_the_same(visit, history):
    seats = (PlaySeat("Ann", 2.5, True), PlaySeat("Bob", 1.125))
    visitor = visit(replace(AZUL, seats=seats, lines=(PlayLine("Wall", (2.5, 1.125)),)))
    set_to(visitor, "Deutsch")
    visitor.click(_("Edit"))
    assert {"14.03.2026", "2,5", "1,125"} <= {each.text() for each in visitor.all(QLineEdit)}
    visitor.fill(_("Points"), "2,125", index=1)
    visitor.click(_("Save"))
    assert [seat.score for seat in history.get("azul").seats] == [2.5, 2.125]


def test_what_is_not_touched_stays_exactly_as_it_was(visitor, history):
    visitor.keys("Return")
    visitor.click("Save")
    assert not visitor.page.can_undo
    visitor.keys("Return")
    visitor.click("Not counted in the statistics")
    visitor.click("Save")
    assert history.get("azul") == replace(AZUL, ignored=True)
    assert "Not counted in the statistics" in visitor.reads()


def test_real_plays_pass_through_the_editor_unchanged(visit, history, shared_data):
    import_file(history, shared_data / "play-logs" / "bgstats-backup-android-6.14.json")
    visitor = visit()
    for play in history.plays():
        visitor.page.show_play(play.id)
        visitor.click("Edit")
        visitor.click("Save")
        assert (visitor.dialog, history.get(play.id)) == (None, play)


def test_totals_follow_the_lines_and_winners_the_totals(visitor, history):
    visitor.click("Edit")
    visitor.click("Add a score line")
    visitor.keys(("Floor",), "Tab", ("-9",))
    visitor.click("Save")
    play = history.get("azul")
    assert play.lines[2] == PlayLine("Floor", (-9, None))
    assert [(s.score, s.winner, s.rank) for s in play.seats] == [
        (61, False, None),
        (65, True, None),
    ]


def test_a_winner_that_someone_chose_stays_the_winner(visitor, history):
    visitor.click("Edit")
    visitor.click("Winner", 1)
    visitor.fill("Score", "99")
    visitor.click("Save")
    assert [seat.winner for seat in history.get("azul").seats] == [True, True]


def test_a_seat_leaves_with_its_points(visitor, history):
    visitor.click("Edit")
    visitor.click("Remove this player")
    visitor.click("Add a player")
    visitor.pick("Person, bot or guest", "Guest", 1)
    visitor.click("Remove this score line")
    visitor.click("Save")
    play = history.get("azul")
    assert play.seats == (PlaySeat("Bob", 15, True), PlaySeat("", anonymous=True))
    assert play.lines == (PlayLine("Bonus", (15, None)),)


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("Game", "", "which game"),
        ("Date", "2026-02-30", "no day"),
        ("Time", "late", "not a time"),
        ("Minutes", "ages", "not a duration"),
        ("Name", "", "needs a name"),
        ("Name", "BOB", "Two players"),
        ("Score", "lots", "neither a number"),
        ("Points", "1e9", "neither a number"),
    ],
)
def test_a_bad_value_is_refused_and_nothing_typed_is_lost(visitor, history, field, text, reason):
    visitor.click("Edit")
    visitor.fill("Variant", "Typed")
    visitor.fill(field, text)
    visitor.click("Save")
    assert reason in visitor.reads()
    assert visitor.dialog.focusWidget() is visitor.all(QLineEdit, field)[0]
    assert visitor.all(QLineEdit, "Variant")[0].text() == "Typed"
    assert history.get("azul") == AZUL


def test_the_editor_outlasts_a_full_disk_and_asks_before_discarding(visitor, history, monkeypatch):
    def refuse(play):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(history, "update", refuse)
    visitor.keys("Return", "Esc")
    assert visitor.dialog is None
    visitor.keys("Return")
    visitor.fill("Variant", "Typed")
    visitor.click("Save")
    assert "The disk is full." in visitor.reads()
    visitor.keys("Esc", "Return")
    assert visitor.all(QLineEdit, "Variant")[0].text() == "Typed"
    visitor.click("Cancel")
    visitor.click("Discard")
    assert visitor.dialog is None


def test_places_and_games_are_completed_and_a_date_is_picked(visitor, history):
    visitor.tap_row(2)
    visitor.keys("Return", ("zu",), "Down", "Return")
    visitor.tab_to("Pick a date")
    visitor.keys("Space")
    calendar = QApplication.activePopupWidget().focusWidget()
    for key in ("Right", "Return"):
        visitor.qtbot.keySequence(calendar, key)
    visitor.tab_to("Place")
    visitor.keys(("ki",), "Down", "Return", "Return")
    play = history.get("pandemic")
    assert (play.game, play.place, play.date) == (AZUL.game, "Kitchen", datetime(2025, 1, 2))
