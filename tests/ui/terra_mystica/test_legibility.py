"""What must stay apart, readable or in its place on a crowded table."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tablekeep.games.terra_mystica.terms import Terrain
from tablekeep_ui.games.terra_mystica import land
from tablekeep_ui.table import ink
from tests.ui.terra_mystica.staging import dealt, staged


def lightness(terrain, built):
    picture = QImage(59, 68, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        land.paint_hex(painter, QRectF(picture.rect()), terrain, "", built)
    middle = [picture.pixelColor(x, y).lightness() for x in range(10, 50) for y in range(18, 50)]
    return sum(middle) / len(middle)


def test_ice_stays_paler_than_mountains_under_a_building(qapp):
    assert lightness(Terrain.ICE, built=True) > lightness(Terrain.MOUNTAINS, built=False) + 40


@pytest.mark.parametrize(("factions", "verb"), [("nominate", "nominated"), ("draft", "chose")])
def test_the_log_tells_a_nomination_from_a_choice(factions, verb):
    match = dealt(2, expansion="fire-and-ice", factions=factions)
    match.play([next(move for move in match.game.moves(match.state) if move.faction == "yetis")])
    assert match.log(None)[-1].text == f"Player 1 {verb} the Yetis"


def test_the_bowls_that_pay_stay_where_they_are_when_a_warning_comes(sit):
    hand = sit(staged("dragonlords", "F4", bowl1=1, bowl2=2))
    hand.click(hand.hex("F3"))
    chips = [name for name in hand.names() if name.startswith("Remove")]
    places = [hand.spot(name) for name in chips]
    warned = set()
    for chip in chips:
        hand.click(chip)
        warned.add("that you could convert first" in hand.reads())
        assert [hand.spot(name) for name in chips] == places
    assert warned == {True, False}


def test_having_passed_first_squeezes_no_factions_name(sit, monkeypatch):
    hand = sit(staged("chaosmagicians", "F4", arrange=lambda table: table.play("pass BON1")))
    fits = {}

    def draw(painter, box, line, align=0):
        fits.update({run.text: ink.width(line) <= box.width() for run in line})

    monkeypatch.setattr(ink, "draw", draw)
    for sprite in hand.sprites():
        sprite.update()
    hand.view.grab()
    assert fits["Chaos Magicians"]
    assert fits["passed first"]
