import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel, QScrollArea

from tablekeep_ui.kit.settings import APP
from tests.reference.books import WITH_BOOKS
from tests.ui.looks.wearing import wearing

Key = Qt.Key


def test_f1_at_home_opens_the_rules_ready_for_a_question(student):
    assert student.title == "Terra Mystica at a glance"
    QTest.keyClicks(student.window.focusWidget(), "not a town")
    assert student.title == "Why is this not a town yet?"
    student.key(Key.Key_Down)
    assert student.title == student.window.reader.contents.item(1).text()
    student.key(Key.Key_Escape)
    assert not student.window.isVisible()


def test_a_search_without_results_says_so(student):
    student.look_up("qqqq")
    assert "Nothing found" in student.reads()
    student.look_up("witches")
    assert "Nothing found" not in student.reads()


def test_a_question_about_another_game_offers_the_way_there(student):
    student.look_up("end of game")
    assert not student.all(name="Look in Clans")
    student.look_up("why can't these huts move")
    assert not student.all(name="Look in Circadia")
    student.click("Look in Clans")
    assert student.title == "Why can’t these huts move?"
    assert not [each for each in student.all() if each.accessibleName().startswith("Look in")]


def test_letters_typed_ahead_set_one_page_and_enter_waits_for_it(student):
    reader = student.window.reader
    first = reader.page
    QTest.keyClicks(reader.search, "witches")
    assert reader.page is first
    QTest.keyClick(reader.search, Key.Key_Return)
    assert reader.page.entry.title == "Witches"


def test_back_and_forward_skip_the_pages_that_typing_went_past(student):
    student.look_up("witches")
    student.look_up("bridges")
    student.click("Engineers")
    assert student.title == "Engineers"
    trail = []
    while student.all(name="Back")[0].isEnabled():
        student.press("Alt+Left")
        trail.append(student.title)
    assert trail == ["Bridges", "Witches", "Terra Mystica at a glance"]
    student.click("Forward")
    assert student.title == "Witches"


def test_going_back_returns_to_the_place_on_the_page(student):
    student.look_up("towns")
    bar = student.all(QScrollArea)[0].verticalScrollBar()
    student.key(Key.Key_PageDown)
    scrolled = bar.value()
    student.look_up("auren")
    assert bar.value() == 0
    student.click("Back")
    assert bar.value() == scrolled > 0


def test_links_and_contents_work_by_keyboard_alone(student):
    student.tab_to("You lead a faction")
    student.key(Key.Key_Return)
    assert student.title == "The factions by terrain"
    student.press("Ctrl+F")
    student.tab_to("Contents")
    student.key(Key.Key_Down)
    assert student.title == "Alchemists"
    student.tab_to("Clans", Key.Key_Backtab)
    student.key(Key.Key_Space)
    assert student.title == "Clans at a glance"


def test_a_click_follows_a_link_and_opens_a_chapter(student):
    student.look_up("your turn")
    (line,) = [each for each in student.all(QLabel) if each.accessibleName().startswith("Pass:")]
    QTest.mouseClick(line, Qt.MouseButton.LeftButton, pos=QPoint(12, 10))
    assert student.title == "Pass"
    contents = student.window.reader.contents
    (item,) = contents.findItems("Why is that?", Qt.MatchFlag.MatchExactly)
    contents.scrollToItem(item)
    spot = contents.visualItemRect(item).center()
    QTest.mouseClick(contents.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    student.click("Why did I lose points?")
    assert student.title == "Why did I lose points?"


def test_a_checklist_keeps_its_ticks_and_follows_the_players(student):
    student.look_up("setup checklist")
    student.tab_to("Lay out the map")
    student.key(Key.Key_Space)
    (words,) = student.all(QLabel, student.all(QCheckBox)[4].accessibleName())
    QTest.mouseClick(words, Qt.MouseButton.LeftButton)
    student.click("2 players")
    assert "Draw 5 bonus cards" in student.reads()
    student.look_up("witches")
    student.click("Back")
    assert [n for n, tick in enumerate(student.all(QCheckBox)) if tick.isChecked()] == [0, 4]
    assert "2 of 12 done" in student.reads()
    student.click("Clear the ticks")
    assert "0 of 12 done" in student.reads()


def test_a_change_of_language_keeps_the_page(student):
    student.look_up("witches")
    main = student.window.parentWidget()
    with wearing():
        main.settings.put(APP, language="de")
        main.follow_settings()
        assert student.title == "Hexen"
        student.look_up("Staedte")
        assert student.title == "Städte"


@pytest.mark.parametrize("game_id", WITH_BOOKS)
def test_pages_fit_the_smallest_window_in_german_at_the_largest_text(student, game_id):
    rules = student.window
    with wearing(language="de", text_size=150, theme="light"):
        rules.restyle()
        rules.resize(1100, 620)
        rules.open_game(game_id)
        # Components of one kind are laid out alike, so the one with the longest word will do.
        by_word = sorted(
            rules.reading.book.entries.values(), key=lambda e: max(map(len, e.title.split()))
        )
        written = ("playing", "cardboard", "puzzles")
        for entry in {e.id if e.chapter in written else e.chapter: e for e in by_word}.values():
            rules.reader.open(game_id, entry.id)
            student.settle()
            (area,) = rules.findChildren(QScrollArea)
            assert area.widget().width() <= area.viewport().width(), entry.id
            labels = area.findChildren(QLabel)
            cut = [each.text() for each in labels if each.width() < each.minimumSizeHint().width()]
            assert cut == []
        assert rules.width() == 1100
