"""The focus on a table: how it shows, moves and comes back."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_ui.games.clans.table import Ground
from tablekeep_ui.kit.widgets import column
from tablekeep_ui.table import compass
from tests.games.clans.positions import dealt
from tests.ui.hand import LEFT, Hand
from tests.ui.looks import positions
from tests.ui.looks.wearing import wearing
from tests.ui.terra_mystica.staging import TerraHand, staged
from tests.ui.typist import TableTypist


def test_the_focus_shows_from_the_first_key_to_the_next_click(table_for):
    keys = TableTypist(table_for(staged("witches", "F4")))
    assert keys.shown("ring") is None
    keys.press("Return")
    assert keys.on.startswith("E")
    assert keys.scene.picked is None  # nothing is done blindly
    Hand(keys.view).click("Log")
    assert keys.shown("ring") is keys.shown(("cap", "P")) is None


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_ring_has_white_between_black_in_either_theme(terra, theme):
    with wearing(theme=theme):
        keys = terra()
        keys.press("A")
        box, picture = keys.scene.focus.stop.box, keys.view.grab().toImage()
    x, y = round(box.center().x()), round(box.top())
    across = [picture.pixelColor(x, y + step).lightness() for step in range(-8, 4)]
    core = across.index(255)
    assert min(across[:core]) < 20 > min(across[core:])


def test_arrows_follow_rows_across_rivers_and_go_straight_up_and_back(terra):
    keys = terra()
    keys.press("G E 7")
    seen = []
    for key in ("Right", "Right", "Left", "Left", "Up", "Down", "Down"):
        keys.press(key)
        seen.append(keys.on.split(",")[0])
    assert seen[:4] == ["E8", "E9", "E8", "E7"]
    assert (seen[4][0], seen[5], seen[6][0]) == ("D", "E7", "F")


@pytest.mark.parametrize("name", ["terra-mystica", "clans", "circadia"])
def test_the_arrows_reach_everything_in_a_region(sit, name):
    keys = sit(positions.at(name, 0.5))
    keys.press("V")
    stops = keys.scene.focus.stops
    for region in stops.regions:
        boxes = [stop.box for stop in stops.within(region)]
        reached, open_ = {0}, [0]
        while open_ and boxes:
            start = boxes[open_.pop()]
            found = {compass.towards(start, way, boxes) for way in compass.HEADINGS.values()}
            open_ += found - reached - {None}
            reached |= found - {None}
        missed = [s.touch.name for n, s in enumerate(stops.within(region)) if n not in reached]
        assert not missed


def test_tab_goes_through_what_can_be_done_and_the_prompt_is_just_behind(terra):
    keys = terra()
    first, seen = keys.on, []
    keys.press("Shift+Tab")
    assert keys.on == "Pass…"
    keys.press("Tab Tab")
    while keys.on != first:
        seen.append(keys.on)
        keys.press("Tab")
    assert all("can be" in name or name.endswith("…") for name in seen)
    assert len(seen) + 1 == len(keys.scene.table.lit)


def test_f6_goes_round_the_regions(terra):
    keys, regions = terra(), []
    for _ in range(10):
        regions.append(keys.scene.focus.stop.region)
        keys.press("F6")
    assert regions[:3] == ["Map", "Actions", "Faction board and tiles"]
    assert {"Players", "Prompt", "Cults", "Log", "Buttons"} < set(regions)
    keys.press("Shift+F6")
    assert keys.scene.focus.stop.region == regions[-1]


def test_tab_and_f6_leave_for_a_widget_beside_the_table_and_come_back(table_for):
    view, page, beside = table_for(staged("witches", "F4")), QWidget(), QPushButton("Next")
    page.setLayout(column(view, beside))
    page.resize(1366, 720)
    page.show()
    keys = TableTypist(view)
    view.setFocus()
    keys.press("Tab")
    first = keys.on
    keys.press("Shift+Tab")
    assert beside.hasFocus()
    assert keys.shown("ring") is None
    keys.press("Shift+Tab")
    assert keys.on == "Pass…"
    keys.press("Tab Tab")
    assert keys.on == first
    keys.press("Shift+F6")
    assert beside.hasFocus()
    view.setParent(None)  # the fixture closes it


def test_a_button_that_goes_under_the_mouse_does_not_wake_the_focus(table_for):
    view, page, beside = table_for(staged("witches", "F4")), QWidget(), QPushButton("Next")
    page.setLayout(column(view, beside))
    page.show()
    keys = TableTypist(view)
    beside.setFocus()
    beside.hide()
    assert view.hasFocus()
    assert keys.shown("ring") is None
    view.setParent(None)


def test_the_focus_shows_a_card_goes_into_it_and_comes_back(qtbot, terra):
    keys = terra()
    keys.press("G E 7")
    qtbot.waitUntil(lambda: "Dig and build" in Hand(keys.view).reads())
    assert "Click" not in Hand(keys.view).reads()
    keys.press("Return")
    assert keys.on == "Dig and build"
    keys.press("Down")
    assert keys.on == "Spade action: dig and build"
    keys.press("Escape")
    assert keys.on.startswith("E7")
    assert keys.played() == []


def test_a_name_that_is_not_there_picks_nothing_and_h_can_be_typed(terra):
    keys = terra()
    keys.press("G Z 9 Return")
    assert keys.scene.picked is None
    keys.press("G H 4 Escape")
    assert keys.on.startswith("H4")


def test_a_held_enter_makes_one_move(circadia):
    keys = circadia("B5", ["B1"])
    keys.press("Return Return")
    before = keys.played()
    QTest.simulateEvent(keys.view, True, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "\r", True)
    assert keys.played() == before


def test_a_zoomed_board_follows_the_focus(terra):
    keys = terra()
    keys.press("+ + + +")
    assert keys.scene.board.factor > 2
    for hex_ in ("A 1", "I 1 2"):
        keys.press(f"G {hex_} Escape")
        assert keys.scene.board.box.contains(keys.scene.focus.stop.box)
        assert keys.on.startswith(hex_.replace(" ", "") + ",")
    keys.press("0")
    assert keys.scene.board.factor == 1


def test_the_log_scrolls_by_the_arrows(sit):
    keys = sit(positions.at("terra-mystica", 0.5))
    keys.press("L")
    newest = keys.scene.voice.description(keys.scene.focus.stop)
    keys.press("Up Up")
    assert keys.scene.voice.description(keys.scene.focus.stop) != newest
    keys.press("Down Down")
    assert keys.scene.voice.description(keys.scene.focus.stop) == newest


@pytest.mark.parametrize("letter", "SK")
def test_nothing_under_a_veil_can_be_reached(terra, letter):
    keys = terra()
    before = keys.on
    keys.press(f"{letter} P M G F6")
    assert keys.scene.picked is None
    assert not any("Witches" in name and "workers" in name for name in keys.names())
    keys.go_to("Close")
    keys.press("Return")
    assert keys.on == before


def test_the_keys_carry_on_from_a_card_that_the_mouse_opened(table_for):
    hand = TerraHand(table_for(staged("witches", "F4")))
    hand.click(hand.hex("E7"))
    keys = TableTypist(hand.view)
    keys.press("Down")
    assert keys.on == "Dig and build"
    keys.press("Escape")
    assert keys.on.startswith("E7")


def test_a_suggestion_draws_the_focus(terra):
    keys = terra()
    keys.scene.focus.suggest([TerraHand(keys.view).hex("A1")])
    assert keys.on.startswith("A1,")


def test_f1_asks_about_the_focus_and_a_long_press_about_its_spot(qtbot, table_for):
    keys = TableTypist(table_for(dealt(2), reviewing=True))
    asked = []
    keys.scene.explanation_wanted.connect(
        lambda sprites: asked.append([each.touch.subject for each in sprites if each.touch])
    )
    keys.press("G 1 2 Escape")
    keys.view.explain()
    spot = Hand(keys.view).spot(Ground(30))
    with qtbot.waitSignal(keys.scene.explanation_wanted):
        QTest.mousePress(keys.view.viewport(), LEFT, pos=spot)
    QTest.mouseRelease(keys.view.viewport(), LEFT, pos=spot)
    assert [subjects[0] for subjects in asked] == [Ground(12), Ground(30)]
    assert keys.scene.picked is None
