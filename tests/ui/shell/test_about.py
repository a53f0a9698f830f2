"""The licences that About leads to."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from tablekeep_ui.shell import licences


def test_an_installed_app_shows_each_licence_in_full(player, monkeypatch, tmp_path):
    folder = tmp_path / "licences"
    folder.mkdir()
    for work in ("Tablekeep", "Qt", "Python", "ICU", "bzip2"):
        (folder / f"{work}.txt").write_text(f"© <b>{work}</b>", "utf-8")
    monkeypatch.setattr(licences, "FOLDER", folder)
    player.choose("Help", "About")
    player.click("Read the licences")
    (works,), (text,) = player.all(QListWidget), player.all(QPlainTextEdit)
    assert text.toPlainText() == "© <b>Tablekeep</b>"
    QTest.keyClick(works, Qt.Key.Key_Down)
    assert text.toPlainText() == "© <b>Qt</b>"
    last = works.visualItemRect(works.item(4)).center()
    QTest.mouseClick(works.viewport(), Qt.MouseButton.LeftButton, pos=last)
    assert text.toPlainText() == "© <b>ICU</b>"


def test_a_checkout_bundles_nothing_and_offers_no_texts(player):
    player.choose("Help", "About")
    assert not player.all(name="Read the licences")
