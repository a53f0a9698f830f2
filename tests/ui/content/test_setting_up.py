"""Between the new-game screen and the players' own content."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tablekeep_ui.kit.banner import Toast


@pytest.fixture
def host(folder, open_window):
    return open_window()


def set_up(host, game):
    host.click(f"Play {game}")
    host.rename(0, "Anna")
    host.click("Add a player")
    host.pick("Start player", "Anna")


def shown(host, name):
    return host.all(name=name)[0].currentText()


def players(host):
    names = [field.text() for field in host.all(QLineEdit, "Name")]
    return names, [each.currentText() for each in host.all(name="Person or bot")]


def test_the_way_back_keeps_the_players_and_offers_what_was_added(host):
    set_up(host, "Clans")
    before = players(host)
    for name in ("Your content", "Small island", "New game of Clans"):
        host.click(name)
    assert (players(host), shown(host, "Start player")) == (before, "Anna")
    host.pick("Board", "Small island")


def test_the_menu_and_escape_keep_the_options_too(host):
    set_up(host, "Terra Mystica")
    host.pick("Map", "Fjords")
    host.pick("Factions", "First game")
    host.choose("File", "Your content")
    QTest.keyClick(host.window.focusWidget(), Qt.Key.Key_Escape)
    assert shown(host, "Factions") == "First game"
    host.pick("Factions", "Draft")
    assert shown(host, "Map") == "Fjords"


def test_a_default_made_meanwhile_is_chosen(host):
    host.click("Play Terra Mystica")
    for name in ("Your content", "House points", "Make default", "New game of Terra Mystica"):
        host.click(name)
    assert shown(host, "Starting points") == "House points"


def test_an_editors_play_undoes_only_what_rules_its_map_out(host):
    set_up(host, "Terra Mystica")
    host.click("Variable turn order")
    host.pick("Factions", "First game")
    for name in ("Your content", "New Terra Mystica map", "Play", "Start game"):
        host.click(name)
    options = host.match.options
    assert (host.match.names[0], len(host.match.seats)) == ("Anna", 4)
    assert (options["map"], options["variable-turn-order"]) == ("our-map", False)


def test_the_players_come_along_to_another_games_content(host):
    set_up(host, "Clans")
    before = players(host)
    for name in ("Your content", "New Circadia deck", "Start from the stand-in", "Play"):
        host.click(name)
    assert (players(host), shown(host, "Cards")) == (before, "Our box")


def test_going_home_gives_the_game_up(host):
    set_up(host, "Clans")
    for name in ("Your content", "New game of Clans", "Home"):
        host.click(name)
    host.choose("File", "Your content")
    host.click("Home")
    host.click("Play Clans")
    assert "Anna" not in players(host)[0]


def test_left_out_files_beyond_three_are_counted(host, folder):
    for number in range(6):
        (folder / f"bad {number}.yaml").write_text("epochs: [")
    host.click("Play Clans")
    assert host.reads().count("Left out:") == 3
    assert "And 3 more files are left out." in host.reads()


def test_the_chosen_map_is_pictured(host):
    host.click("Play Terra Mystica")
    (picture,) = host.all(name=f"Picture of {shown(host, 'Map')}")
    base = picture.grab().toImage()
    host.pick("Map", "Fjords")
    assert picture.accessibleName() == "Picture of Fjords"
    assert picture.grab().toImage() != base


def test_each_new_map_has_a_free_name_and_a_picture_in_the_list(owner):
    for name in ("New Terra Mystica map", "Save", "Your content") * 2:
        owner.click(name)
    assert owner.all(name="Picture of Our map")
    assert owner.all(name="Picture of Our map 2")


def test_a_new_deck_leaves_an_unfinished_one_its_name(owner):
    for name in ("New Circadia deck", "Save", "Your content", "New Circadia deck"):
        owner.click(name)
    assert owner.all(QLineEdit, "Name")[0].text() == "Our box 2"


def test_a_toast_takes_the_place_of_the_last(owner):
    owner.click("Small island")
    owner.click("Seasons chart")
    assert len(owner.all(Toast)) == 1
    assert "Added Seasons chart.yaml" in owner.reads()
