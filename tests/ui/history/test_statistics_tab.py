"""The statistics' pages, used by mouse and by key."""

import pytest
from PySide6.QtCore import QPoint, Qt

from tablekeep.history.ratings import Ladder
from tablekeep.history.store import FILE_NAME, History
from tablekeep_ui.shell.history.statistics import StatisticsTab
from tablekeep_ui.shell.history.statistics.tab import Topic
from tests.history.sample_plays import EVERY_FIELD, GOLF, play, seat

LEFT = Qt.MouseButton.LeftButton
PLAYS = [
    play(1, seat("Ann*", 60, role="Red"), seat("Ben", 40, role="Blue"), "Cleo"),
    play(2, seat("Ann*", 50, role="Blue"), seat("Ben", -45, role="Red")),
    play(3, seat("Ann", 9), seat("Ben*", 3), seat("Bot", 5, bot=True), game=GOLF),
]
MANY = [play(day, "Ann*", "Ben") for day in range(1200)]


@pytest.fixture
def history(tablekeep_home):
    with History(tablekeep_home) as history:
        yield history


@pytest.fixture
def open_tab(qtbot, history):
    tabs = []

    def open_tab(plays, topic=Topic.PLAYERS):
        history.add_all(plays)
        tab = StatisticsTab(history)
        tab.refresh()
        tabs.append(tab)
        qtbot.addWidget(tab)
        tab.resize(1044, 540)
        with qtbot.waitExposed(tab):
            tab.show()
        qtbot.mouseClick(tab.topics.button(topic), LEFT)
        return tab

    yield open_tab
    for tab in tabs:
        tab.finish()


def cells(tab):
    model = tab.page.table.model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


def names(tab):
    return [row[0] for row in cells(tab)]


def test_players_have_scores_once_a_game_is_chosen(qtbot, open_tab):
    tab = open_tab(PLAYS)
    assert cells(tab)[0] == ["Ann", "3", "2", "67%", "4 Jan 2024"]
    assert tab.page.report.figures[1][:3] == ("Most wins", "Ann", "2 wins")
    qtbot.keyClicks(tab.games, "Az")
    assert cells(tab) == [
        ["Ann", "2", "2", "100%", "55.0", "60"],
        ["Ben", "2", "0", "0%", "−2.5", "40"],
        ["Cleo", "1", "0", "0%", "–", "–"],
    ]


def test_a_heading_sorts_the_table_and_its_chart_with_blanks_last(qtbot, open_tab):
    tab = open_tab(PLAYS)
    qtbot.keyClicks(tab.games, "Az")
    tab.grab()  # lays the new page out
    header = tab.page.table.horizontalHeader()
    for expected in (["Ann", "Ben", "Cleo"], ["Ben", "Ann", "Cleo"]):
        qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(4) + 20, 20))
        assert names(tab) == expected
    assert tab.page.chart.accessibleDescription() == "Ben: −2.5; Ann: 55.0"
    tab.refresh()
    assert names(tab) == ["Ben", "Ann", "Cleo"]


def test_keys_sort_too_and_the_lowest_score_can_be_best(qtbot, open_tab):
    tab = open_tab(PLAYS)
    qtbot.keyClicks(tab.games, "Go")
    assert tab.page.report.figures[3][:3] == ("Best score (lowest wins)", "3", "Ben")
    for _step in range(3):
        qtbot.keyClick(tab.page.table, Qt.Key.Key_Right)
    assert names(tab) == ["Ben", "Bot", "Ann"]
    qtbot.keyClick(tab.page.table, Qt.Key.Key_Space)
    assert names(tab) == ["Ann", "Bot", "Ben"]


def test_the_switch_leaves_out_games_with_bots(qtbot, open_tab):
    tab = open_tab(PLAYS)
    qtbot.mouseClick(tab.bots, LEFT)
    assert names(tab) == ["Ann", "Ben", "Cleo"]
    qtbot.keyClicks(tab.games, "Go")
    assert "had a bot" in tab.page.text.text()


def test_a_chosen_player_is_followed_from_page_to_page(qtbot, open_tab):
    tab = open_tab(PLAYS, Topic.GAMES)
    assert cells(tab)[0] == ["Azul", "2", "26.2", "60", "55.0", "–"]
    qtbot.keyClicks(tab.players, "Be")
    assert cells(tab)[1] == ["Golf", "1", "1", "100%", "3.0", "3"]
    qtbot.mouseClick(tab.topics.button(Topic.FACTIONS), LEFT)
    assert [(row[0], row[-1]) for row in cells(tab)] == [("Blue", "40"), ("Red", "−45")]
    qtbot.mouseClick(tab.topics.button(Topic.HEAD_TO_HEAD), LEFT)
    assert cells(tab)[0] == ["Ann", "3", "1", "0", "2", "−1"]


def test_choosing_a_row_adds_that_players_line(qtbot, open_tab):
    tab = open_tab([play(day, "A*", *"BCDE") for day in range(2)] + [play(5, "A*", "Newcomer")])
    qtbot.mouseClick(tab.topics.button(Topic.RATINGS), LEFT)
    assert [line.name for line in tab.page.chart.series] == list("ABCDE")
    table = tab.page.table
    tab.grab()
    spot = table.visualRect(table.model().index(names(tab).index("Newcomer"), 0)).center()
    qtbot.mouseClick(table.viewport(), LEFT, pos=spot)
    assert tab.page.chart.series[-1].name == "Newcomer"


def test_many_ratings_show_progress_and_are_kept(qtbot, open_tab, history):
    tab = open_tab(MANY, Topic.RATINGS)
    assert tab.page.progress.isVisible() and tab.page.progress.maximum() == 1200
    qtbot.waitUntil(lambda: not tab.rating_work.is_running)
    assert [(row[0], row[-1]) for row in cells(tab)] == [("Ann", "1,200"), ("Ben", "1,200")]
    assert Ladder(history).waiting() == 0
    history.delete(MANY[0].id)
    tab.refresh()
    assert tab.page.progress.isVisible()
    tab.finish()
    assert not tab.rating_work.is_running


@pytest.mark.parametrize("topic", Topic)
def test_without_plays_every_page_says_how_to_get_some(open_tab, topic):
    assert "import your plays" in open_tab([], topic).page.text.text()


@pytest.mark.parametrize("topic", Topic)
def test_a_play_with_nobody_in_it_leaves_only_the_games_page_a_table(open_tab, topic):
    tab = open_tab([play(1), EVERY_FIELD], topic)
    assert hasattr(tab.page, "table") == (topic is Topic.GAMES)


@pytest.mark.parametrize("topic", Topic)
def test_odd_names_and_scores_fit_the_smallest_window(open_tab, topic):
    odd = seat("<b>x</b> & " * 40 + "*", 1e300, role="a\nb" * 90), seat("%s {0}", -1e-9, role="%")
    tab = open_tab([play(1, *odd)], topic)
    assert tab.grab().width() == 1044 and cells(tab)


def test_damage_is_reported_in_the_pages_place(open_tab, history):
    tab = open_tab(PLAYS)
    (history.folder / FILE_NAME).write_bytes(b"Not a database. " * 300)
    tab.refresh()
    assert history.set_aside.name in tab.page.text.text()
