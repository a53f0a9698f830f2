import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QLineEdit

from tablekeep.history.plays import PlaySeat
from tests.ui.shell.history.pages.visitor import CLANS


def names(history):
    return {player.name: player.plays for player in history.players()}


def test_a_player_is_found_and_renamed_by_keyboard(visitor):
    visitor.keys("Ctrl+3", ("bo",), "Return")
    assert visitor.rows()[0] == "Bob; 1 play, last on 14 Mar 2026"
    visitor.keys("Return", "Del", "Return")
    assert "A player needs a name." in visitor.reads()
    visitor.keys(("<i>R&D {x}",), "Return")
    visitor.tab_to("Show plays")
    visitor.keys("Space")
    assert visitor.rows() == ["Azul; 14 Mar 2026; Kitchen; Ann 70, winner; <i>R&D {x} 65"]


@pytest.mark.parametrize(("tab", "has_search"), [(1, True), (2, False), (3, True)])
def test_ctrl_f_goes_to_the_search_of_a_tab_that_has_one(visitor, tab, has_search):
    visitor.keys(f"Ctrl+{tab}")
    visitor.page.setFocus()
    visitor.keys("Ctrl+F")
    assert isinstance(QApplication.focusWidget(), QLineEdit) == has_search


def test_merging_says_what_will_happen_and_asks_first(visitor, history):
    visitor.click("Players")
    visitor.tap_row(1)
    visitor.pick("Merge into", "Ann")
    visitor.click("Merge…")
    assert "Every play of “Annie” (1 play) goes to “Ann”" in visitor.reads()
    visitor.keys("Return")
    assert "Annie" in names(history)
    visitor.click("Merge…")
    visitor.click("Merge")
    assert names(history) == {"Ann": 2, "Bob": 1, "Robo": 1}
    assert visitor.listed() == ["Ann", "Bob", "Robo"]


def test_a_name_that_is_taken_offers_the_merge(visitor, history):
    visitor.keys("Ctrl+3", "Return", ("bob",), "Return")
    visitor.click("Merge")
    assert "both played in Azul" in visitor.reads()
    visitor.click("OK")
    visitor.fill("Name", "ANNIE")
    visitor.click("Rename")
    visitor.click("Merge")
    assert names(history) == {"Annie": 2, "Bob": 1, "Robo": 1}


def test_undoing_an_edit_does_not_undo_a_later_renaming(visit, history):
    visitor = visit(replace(CLANS, seats=(PlaySeat("Player 1"),)))
    visitor.click("Edit")
    visitor.fill("Place", "Garden")
    visitor.click("Save")
    visitor.keys("Ctrl+3", "Return", ("Zoe",), "Return")
    visitor.page.undo()
    assert history.get("clans") == replace(CLANS, seats=(PlaySeat("Zoe"),))
