"""The Circadia deck editor, and with it what all editors share."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QScrollArea

from tablekeep.content import survey
from tablekeep.games.circadia.box import shipped_cards
from tablekeep_ui.games.circadia.editor.draft import Draft
from tablekeep_ui.table import ink
from tests.games.circadia.positions import OTHER_DECK_FILE

STAND_IN = Draft.of(shipped_cards())
WITH_SHORTCUTS = "10 8 5 3 2a" + "3dn4dndn5dn6dn7dn " * 3 + "3 2"
IN_FULL = "10 8 5 3 2 " * 3 + ("".join(f"{n} {n}{t}" for t in "dn" for n in "344567") + " ") * 3
IN_FULL += "3 2"


@pytest.fixture
def editing(owner):
    owner.click("New Circadia deck")
    return owner


def type_in(player, keys):
    QTest.keyClicks(player.window.focusWidget(), keys)


def tap(player, *names):
    for name in names:
        player.click(name)


def edit_file(qtbot, owner, path, text):
    path.write_text(text, "utf-8")
    qtbot.waitUntil(lambda: bool(owner.all(name="Edit")))
    owner.click("Edit")


@pytest.mark.parametrize(
    ("keys", "count"), [(WITH_SHORTCUTS, 68), (IN_FULL, 183)], ids=("short", "full")
)
def test_a_whole_box_is_typed_in_as_many_keys_as_the_manual_says(editing, keys, count):
    type_in(editing, keys)
    assert (editing.window.editor.draft.sections(), len(keys)) == (STAND_IN.sections(), count)
    assert "Ready to play: a deck for Circadia, of 84 creature and 36 habitat" in editing.reads()


def test_the_mouse_alone_enters_corrects_and_removes_cards(editing):
    tap(editing, "Goose 2: 0 cards", "1", "2", "Erase", "1", "Another value", "3")
    tap(editing, "New card of High Mists", "4", "Next", "6", "Night", "Night")
    tap(editing, "High Mists by night, needs 4, 6 points: 2 cards", "Points", "7", "Day", "Remove")
    for name in ("Goose 2: 11 cards", "Bear 6: 3 cards"):
        assert editing.all(name=name)
    assert editing.all(name="High Mists by day, needs 4, 7 points: 1 card")
    assert "14 cards" in editing.reads()


def test_the_whole_stand_in_shows_in_a_small_window_and_the_arrow_keys_reach_any_card(editing):
    editing.window.showNormal()
    editing.window.resize(1100, 620)
    editing.click("Start from the stand-in")
    assert not any(area.verticalScrollBar().maximum() for area in editing.all(QScrollArea))
    for key in (*[Qt.Key.Key_Right] * 3, Qt.Key.Key_Right, Qt.Key.Key_Delete):
        QTest.keyClick(editing.window.focusWidget(), key)
    assert editing.window.editor.draft.totals() == (84, 35)


def test_undo_takes_back_a_whole_figure_or_card(editing):
    type_in(editing, "12 34a5d")
    totals = []
    for _step in range(4):
        editing.press("Ctrl+Z")
        totals.append(editing.window.editor.draft.totals())
    assert totals == [(138, 0), (46, 0), (12, 0), (0, 0)]
    editing.click("Redo")
    assert editing.all(name="Bear 1: 12 cards")


def test_whatever_is_typed_gives_a_file_that_the_editor_reads_back(editing):
    editor, rng, key = editing.window.editor, Random(0), Qt.Key
    keys = [*"0123 dna" * 2, key.Key_Backspace, key.Key_Delete, key.Key_Return]
    keys += [key.Key_Left, key.Key_Right, key.Key_Right, key.Key_Up, key.Key_Down]
    for _step in range(300):
        rng.choices([lambda: None, editor.undo, editor.redo], [8, 2, 1])[0]()
        QTest.keyClick(editor, rng.choice(keys))
        name, draft = editor.read(editor.write("Mine", editor.draft))
        assert (name, draft.totals(), draft.back) == (
            "Mine",
            editor.draft.totals(),
            editor.draft.back,
        )


def test_a_saved_default_deck_is_what_the_next_game_starts_with(editing, folder):
    editing.type(editing.all(QLineEdit, "Name")[0], "../<b>no & 1d")
    tap(editing, "Start from the stand-in", "Use as the default deck")
    editing.press("Ctrl+S")
    assert [path.name for path in folder.iterdir()] == ["b no & 1d.yaml"]
    tap(editing, "Your content", "Home", "Play Circadia")
    assert editing.all(name="Cards")[0].currentText() == "../<b>no & 1d"
    assert "stand-in" not in editing.reads().lower()
    editing.click("Start game")
    assert not editing.match.state.table.stand_in


def test_a_half_entered_deck_is_saved_and_finished_later(editing, folder):
    type_in(editing, WITH_SHORTCUTS[:-3])
    editing.click("Your content")
    assert "is lost" in editing.dialog.text
    editing.click("Save")
    assert "Left out: line" in editing.reads()
    tap(editing, "Edit", "Any habitat face down", "3", "Next", "2", "Save")
    assert [(file.name, file.problem) for file in survey(folder)] == [("Our box", None)]


def test_closing_the_window_asks_about_unsaved_changes(editing, folder):
    type_in(editing, "7")
    assert not editing.window.close()
    editing.click("Stay")
    assert editing.all(name="Bear 1: 7 cards")
    editing.window.close()
    editing.click("Leave anyway")
    assert not editing.window.isVisible()
    assert not survey(folder)


def test_a_second_deck_never_takes_the_name_or_the_file_of_the_first(editing, folder):
    make = ("Start from the stand-in", "Save")
    tap(editing, *make, "Your content", "New Circadia deck")
    editing.rename(0, "Our box")
    tap(editing, *make)
    assert "“Our box” is taken" in editing.dialog.text
    assert len(survey(folder)) == 1


def test_a_full_disk_loses_nothing(editing, disk):
    type_in(editing, "7")
    disk.full = True
    editing.click("Save")
    assert "disk is full" in editing.dialog.text
    assert editing.window.editor.is_unsaved


def test_saving_asks_before_it_drops_comments_or_changes_from_outside(qtbot, owner, folder):
    path, text = folder / "mine.yaml", OTHER_DECK_FILE.read_text("utf-8") + "stand_in: true\n"
    edit_file(qtbot, owner, path, text)
    tap(owner, "9", "Save")
    assert "its comments and “stand_in”" in owner.dialog.text
    owner.click("Cancel")
    assert path.read_text("utf-8") == text
    tap(owner, "Save", "Save anyway", "8", "Save")
    assert owner.dialog is None
    assert "{value: 1, copies: 98}" in path.read_text("utf-8")
    path.write_text(text, "utf-8")
    tap(owner, "7", "Save")
    assert "Another program has changed mine.yaml" in owner.dialog.text


def test_a_file_that_the_editor_cannot_read_is_left_alone(qtbot, owner, folder):
    edit_file(qtbot, owner, folder / "mine.yaml", "creatures: lots")
    assert "mine.yaml, line 1, creatures" in owner.dialog.text
    assert owner.window.editor is None


def test_copies_are_counted_in_words_and_times_is_only_what_a_habitat_needs(editing, monkeypatch):
    type_in(editing, "8")
    tap(editing, "New card of High Mists", "4", "Night", "Night")
    drawn = set()
    monkeypatch.setattr(ink, "draw", lambda _p, _box, line, *_: drawn.update(r.text for r in line))
    editing.window.grab()
    assert {"8", "copies", "2 copies"} <= drawn
    assert {text for text in drawn if "×" in text} == {" × 4"}
