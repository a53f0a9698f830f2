import csv
from datetime import datetime, timedelta

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView

from tablekeep.core.errors import StorageError
from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat
from tablekeep.history.store import History
from tablekeep_ui.shell.history.details import ColumnName
from tests.ui.shell.history.pages.visitor import AZUL, CLANS, PANDEMIC


def test_an_empty_history_invites_an_import_and_then_lists_it(visit, tmp_path):
    visitor = visit()
    assert "Your game nights will be here" in visitor.reads()
    log = '<plays><play id="1" date="2020-05-06"><item name="Go" objectid="188"/></play></plays>'
    (tmp_path / "plays.xml").write_text(log, "utf-8")
    visitor.click("Import plays…")
    visitor.name_file(tmp_path / "plays.xml")
    visitor.awaits("Plays imported")
    visitor.click("OK")
    assert visitor.listed() == ["Go"]


def test_the_newest_play_is_shown_in_full(visitor):
    assert visitor.rows()[0] == "Azul; 14 Mar 2026; Kitchen; Ann 70, winner; Bob 65"
    lines = visitor.reads().split("\n")
    assert {"1 h 35 min", "Grey wall", "Blue · started", "Bonus", "15", AZUL.note} <= set(lines)
    visitor.tap_row(2)
    assert "Cooperative" in visitor.reads()
    assert "No players were noted" in visitor.reads()
    visitor.click("QR code")
    assert visitor.all(name="QR code of the link")


def test_a_crowded_play_does_not_widen_the_page(visit):
    seats = tuple(PlaySeat(f"{'W' * 60}{number}", number, role="R" * 90) for number in range(10))
    lines = (PlayLine("L" * 200, tuple(range(10))),)
    visitor = visit(replace(AZUL, seats=seats, lines=lines, note="n" * 5000, place="p" * 300))
    (area,) = visitor.all(name="The chosen play")
    assert visitor.window.width() == 1100
    assert area.widget().width() == area.viewport().width()


def test_filters_narrow_the_list_together(visitor):
    visitor.click("Games with bots")
    assert visitor.listed() == ["Azul", "Pandemic"]
    visitor.pick("Player", "Bob")
    assert visitor.listed() == ["Azul"]
    assert "1 of 3 plays" in visitor.reads()
    visitor.pick("Game", "Clans")
    assert "No play matches" in visitor.reads()
    visitor.click("Show all plays")
    visitor.keys(("kitch",))
    visitor.qtbot.waitUntil(lambda: visitor.listed() == ["Azul"])


def test_a_long_list_is_read_only_where_it_is_looked_at(visit, history, monkeypatch):
    start, read, page = datetime(2020, 1, 1), [], history.page
    monkeypatch.setattr(history, "page", lambda *asked: read.append(asked[2]) or page(*asked))
    game = PlayedGame("Go")
    visitor = visit(
        *(Play(str(n), game, start + timedelta(n // 50), note=f"No. {n}.") for n in range(2000))
    )
    visitor.keys("End")
    assert "No. 0." in visitor.reads()
    visitor.keys(("No. 3",))
    visitor.awaits("of 2,000 plays")
    visitor.page.show_play("1017")
    assert "No. 1017." in visitor.reads()
    (view,) = visitor.all(QTableView)
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()))
    assert sum(read) < 500


def test_undo_goes_back_through_deletions_and_edits(visitor, history):
    visitor.click("Edit")
    visitor.fill("Place", "Garden")
    visitor.click("Save")
    visitor.click("Delete")
    visitor.keys("Del", "Del")
    assert history.count() == 0
    assert "Deleted Pandemic of 1 Jan 2025." in visitor.reads()
    for _ in range(3):
        visitor.click("Undo")
    assert history.get("azul").place == "Garden"
    visitor.page.undo()
    assert list(history.plays()) == [PANDEMIC, CLANS, AZUL]
    assert not visitor.page.can_undo
    assert not visitor.all(name="Undo")


def test_export_takes_the_plays_that_are_shown(visitor, tmp_path):
    visitor.pick("Game", "Clans")
    visitor.drop_down("Export", "1 play shown as CSV")
    visitor.name_file(tmp_path / "out.csv")
    visitor.awaits("Saved as out.csv")
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["game"] for row in rows] == ["Clans", "Clans"]


def test_each_tab_shows_what_another_has_changed(visitor):
    visitor.keys("Ctrl+2", "Ctrl+3")
    assert visitor.listed() == ["Ann", "Annie", "Bob", "Robo"]
    visitor.keys("Ctrl+1", "Del", "Ctrl+3")
    assert visitor.listed() == ["Annie", "Robo"]
    visitor.keys("Esc")
    assert visitor.window.is_at_home


def test_another_windows_play_appears_on_coming_back(visitor, history):
    visitor.click("QR code")
    with History(history.folder) as other:
        other.add_all([Play("go", PlayedGame("Go"), datetime(2026, 4, 1))])
    visitor.keys("Esc", "Shift")
    assert visitor.listed() == ["Go", "Azul", "Clans", "Pandemic"]


def test_the_stores_refusals_are_shown(visitor, history, monkeypatch):
    def refuse(*_arguments):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(history, "delete", refuse)
    visitor.click("Delete")
    assert "The disk is full." in visitor.reads()
    visitor.click("OK")
    assert not visitor.page.can_undo
    with monkeypatch.context() as patch:
        patch.setattr(history, "page", refuse)
        visitor.click("Games with bots")
        assert "The history cannot be read. The disk is full." in visitor.reads()
    visitor.click("Try again")
    assert visitor.listed() == ["Azul", "Pandemic"]
    assert "cannot be read" not in visitor.reads()


def test_the_score_lines_follow_the_standings_and_tell_long_names_apart(visit):
    names = ("Maximiliana Wolfgang", "Maximiliana Wolfhard", "W" * 19 + "1", "W" * 19 + "2", "Ann")
    seats = tuple(PlaySeat(name, score) for score, name in enumerate(names))
    visitor = visit(replace(AZUL, seats=seats, lines=(PlayLine("Tiles", (50, 51, 52, 53, 54)),)))
    heads = sorted(visitor.all(ColumnName), key=lambda head: head.x())
    assert [head.accessibleName() for head in heads] == list(names[::-1])
    assert "54\n4\n" in visitor.reads()
    seen = {h.fontMetrics().elidedText(h.text(), Qt.ElideRight, h.width()) for h in heads}
    assert len(seen) == len(names)


def test_after_an_import_the_list_starts_at_the_newest_play(visit, tmp_path):
    visitor = visit(replace(AZUL, date=datetime(2001, 1, 1)))
    plays = "".join(
        f'<play id="{n}" date="2020-05-{n:02}"><item name="Game {n}" objectid="{n}"/></play>'
        for n in range(1, 29)
    )
    (tmp_path / "plays.xml").write_text(f"<plays>{plays}</plays>", "utf-8")
    visitor.page.import_files([tmp_path / "plays.xml"])
    visitor.awaits("Plays imported")
    visitor.click("OK")
    assert visitor.all(name="Plays", kind=QTableView)[0].verticalScrollBar().value() == 0
    assert "Game 28" in visitor.reads()
