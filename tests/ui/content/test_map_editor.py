"""The Terra Mystica map editor, by mouse, by finger and by key."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablekeep.content import survey
from tablekeep.games.terra_mystica.terms import WHEEL

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def editing(owner):
    owner.click("New Terra Mystica map")
    return owner


def canvas(player):
    return player.all(name="Map")[0]


def at(player, cell):
    return canvas(player).centre_of(cell).toPoint()


def rows(player):
    return [row.replace(" ", "") for row in player.window.editor.draft.rows]


def choose_start(player, steps_down):
    picker = player.all(name="Start from")[0]
    QTest.mouseClick(picker, LEFT)
    for key in (*[Qt.Key.Key_Down] * steps_down, Qt.Key.Key_Return):
        QTest.keyClick(picker.view(), key)


def test_a_click_paints_a_hex_and_the_counts_and_names_follow(editing):
    editing.click("Desert")
    QTest.mouseClick(canvas(editing), LEFT, pos=at(editing, 14))
    assert rows(editing)[1] == "DD~PS~~DS~~D"
    assert editing.all(name="Desert")[0].accessibleDescription() == "12 hexes"
    assert canvas(editing).accessibleDescription() == "B2 desert"


def test_a_quick_drag_leaves_no_gap_and_is_undone_at_once(editing):
    QTest.mousePress(canvas(editing), LEFT, pos=at(editing, 0))
    for cell in (2, 8):
        QTest.mouseMove(canvas(editing), at(editing, cell))
    QTest.mouseRelease(canvas(editing), LEFT, pos=at(editing, 8))
    assert rows(editing)[0] == "~~~~~~~~~FLWS"
    editing.click("Undo")
    assert (rows(editing)[0], editing.window.editor.can_undo) == ("PMFLDWPSWFLWS", False)
    editing.click("Redo")
    assert rows(editing)[0] == "~~~~~~~~~FLWS"


def test_a_finger_paints(editing):
    finger, target = QTest.createTouchDevice(), canvas(editing)
    for touch, cell in (("press", 0), ("move", 3), ("release", 3)):
        getattr(QTest.touchEvent(target, finger, False), touch)(
            0, at(editing, cell), target
        ).commit()
    assert rows(editing)[0] == "~~~~DWPSWFLWS"


def test_a_map_is_typed_by_keys_alone(editing):
    QTest.keyClicks(editing.window.focusWidget(), "dDr")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_Up):
        QTest.keyClick(canvas(editing), key)
    QTest.keyClick(canvas(editing), Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert rows(editing)[:2] == ["DD~~~WPSWFLWS", "D~~~S~~DS~~D"]


def test_a_blank_map_is_not_playable_until_it_has_mixed_land_and_a_river(editing):
    choose_start(editing, 1)
    assert "Not playable yet. The map has no land" in editing.reads()
    QTest.keyClicks(canvas(editing), "p" * 13 + "r" * 12 + "p" * 25)
    assert "The Nomads start on 3 hexes of desert, and the map has 0" in editing.reads()
    assert not editing.all(name="Play")[0].isEnabled()
    editing.click("Mix the terrains")
    counts = Counter(canvas(editing).board.terrain)
    assert all(3 <= counts[terrain] <= 8 for terrain in WHEEL)
    assert "Ready to play: a Terra Mystica map of 38 land" in editing.reads()
    assert "crowded with 4 or more players" in editing.reads()


def test_what_a_smaller_size_cuts_off_comes_back(editing):
    choose_start(editing, 3)
    whole = rows(editing)
    assert canvas(editing).board.names[0] == "B1"
    for name in ("Columns: less", "Rows: less"):
        editing.click(name)
    assert [len(row) for row in rows(editing)] == [11, 12] * 4
    for name in ("Columns: more", "Rows: more", "Rows: more"):
        editing.click(name)
    assert rows(editing) == [*whole, "~" * 13]


def test_a_saved_map_is_reopened_and_played_at_once(editing, folder):
    editing.window.settings.put("terra-mystica", options={"factions": "beginner"})
    QTest.keyClicks(canvas(editing), "sss")
    drawn = editing.window.editor.draft
    editing.rename(0, "<b>x</b> & co")
    editing.click("Save")
    (file,) = survey(folder)
    assert '      - " D ~ ~ P S ~ ~ D S ~ ~ D"\n' in file.path.read_text("utf-8")
    editing.click("Your content")
    editing.click("Edit")
    assert editing.window.editor.draft == drawn
    editing.click("Play")
    editing.click("Start game")
    played = editing.match.state.board.map
    assert (played.name, played.rows) == ("<b>x</b> & co", drawn.rows)


def test_a_shipped_maps_name_is_not_taken(editing, folder):
    editing.rename(0, "Fjords")
    editing.click("Save")
    assert "is taken" in editing.reads()
    assert not survey(folder)


def test_points_for_another_map_leave_the_choice_open(owner):
    owner.click("House points")
    owner.window.show_new_game("terra-mystica")
    owner.pick("Starting points", "By faction")
    owner.pick("Map", "Fjords")
    assert "worked out for another map" in owner.reads()
    owner.pick("Starting points", "House points")
    owner.click("Start game")
    assert owner.match.options["starting-vp"] == "house-points"


def test_with_larger_hexes_the_view_follows_the_keys(editing):
    fitted = canvas(editing).size()
    editing.click("Larger hexes")
    assert canvas(editing).height() > fitted.height()
    for _row in range(8):
        QTest.keyClick(canvas(editing), Qt.Key.Key_Down)
    assert canvas(editing).accessibleDescription() == "I1 wasteland"
    assert canvas(editing).visibleRegion().contains(at(editing, 100))
