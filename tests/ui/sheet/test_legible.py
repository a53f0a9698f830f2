"""Every screen of every score pad can be read, in the light theme, at 150% and in German."""

import re
from random import Random

import pytest

from tablekeep_ui.kit.settings import APP
from tests.ui.looks import flaws
from tests.ui.looks.positions import NAMES
from tests.ui.looks.reading import read
from tests.ui.looks.tour import SIZE
from tests.ui.typist import Typist

ASKS_MORE = re.compile(r"[+−]?\d*…")  # the points on a key that leads to a question
# The seats, and the keys from each screen to the next.
WALKS = {
    "terra-mystica": (5, "N,1,Esc V,Esc F9 T 2 U K,E,Esc Y,Esc R,Esc P,Esc F8 Return 3,F9"),
    "clans": (4, "D,Return F R B G Y K K 2,Return F9 R B,G Y Return"),
    "circadia": (5, "G Q 4 Return H X 2 Return G D 5,Return F9 Return"),
    "plain": (5, "1 2 + 7 Return 1 8 Return 4"),
}


@pytest.mark.parametrize("game_id", WALKS)
def test_no_text_is_faint_or_clipped(at_sheet, game_id, monkeypatch):
    monkeypatch.setattr("tablekeep_ui.games.terra_mystica.pad.clerk.Random", lambda: Random(3))
    seats, steps = WALKS[game_id]
    player = at_sheet(game_id, NAMES[:seats])
    window, found = player.window, []
    before = {"theme": "dark", "text_size": 100, "language": "en"}
    try:
        window.settings.put(APP, theme="light", text_size=150, language="de")
        window.follow_settings()
        window.showNormal()
        window.resize(*SIZE)
        keys = Typist(window)
        for step in steps.split(","):
            keys.press(step)
            runs = [run for run in read(window) if not ASKS_MORE.fullmatch(run.text)]
            faults = flaws.faint(runs) + flaws.cramped(runs, NAMES) + flaws.crowded(window, SIZE)
            found += [f"{step}: {fault}" for fault in faults]
    finally:
        window.settings.put(APP, **before)
        window.follow_settings()
    assert found == []
