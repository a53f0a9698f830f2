"""People keep their saves, so a record in a released format must open in every later version.

Never rewrite these fixtures to make a test pass. Teach the reader the old form instead.
"""

from datetime import datetime
from pathlib import Path

import pytest

from tablekeep.content import survey
from tablekeep.core.game import Seat
from tablekeep.core.seating import SeatChange
from tablekeep.core.text_files import read_text
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.store import History
from tablekeep.lessons.course import course_of
from tablekeep.lessons.progress import Progress, Standing
from tablekeep.loading import open_match_file
from tablekeep.scorekeeper.results import play_of
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.shell import preferences

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_format_1_game_of_terra_mystica_opens():
    match = open_match_file(FIXTURES / "format-1" / "terra-mystica.tablekeep").match
    assert match.seats == [Seat("Zoë", None, {"leech": "3"}), Seat("no"), Seat("Bot", "random")]
    assert (match.position, match.length, match.takebacks) == (156, 159, [20])
    match.seek(match.length)
    assert match.is_over
    assert match.game.scores(match.state) == [68, 64, 74]


def test_format_1_content_of_each_kind_is_read():
    holds = {file.name: file.holds for file in survey(FIXTURES / "format-1" / "content")}
    assert all(holds.values())
    assert holds["Our box"] == "a deck for Circadia, of 63 creature and 17 habitat cards"
    assert holds["Small island"] == "a Clans board of 20 territories"
    assert holds["Seasons"] == "a Clans epoch chart of 8 chips in 4 epochs"
    assert holds["Two rivers"] == "a Terra Mystica map of 47 land and 13 river hexes"
    assert holds["Salt Traders"] == "a Terra Mystica faction, the Salt Traders"
    assert holds["Club points"] == "a table of starting points for Terra Mystica"


@pytest.mark.parametrize(
    ("game", "scores"), [("circadia", [4, 6]), ("clans", [10, 9]), ("terra-mystica", [81, 66])]
)
def test_a_format_1_game_that_carries_content_opens(game, scores):
    match = open_match_file(FIXTURES / "format-1" / f"{game}-with-content.tablekeep").match
    assert (match.is_over, match.game.scores(match.state)) == (True, scores)
    assert match.game.content_in_play(match.options)


@pytest.mark.parametrize(("name", "scores"), [("fjords", [92, 83]), ("loon-lakes", [73, 90, 84])])
def test_a_format_1_game_of_fire_and_ice_opens(name, scores):
    match = open_match_file(FIXTURES / "format-1" / f"fire-and-ice-{name}.tablekeep").match
    assert match.options["map"] == name
    assert (match.is_over, match.game.scores(match.state)) == (True, scores)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/*-with-content.*")), ids=lambda p: p.stem)
def test_a_game_with_own_content_goes_into_the_history(path, tmp_path):
    play = play_of(open_match_file(path).match, path.stem)
    with History(tmp_path) as history:
        history.record(play)
        assert list(history.plays()) == [play]


def test_a_format_1_game_keeps_its_date_and_who_sat_where():
    match = open_match_file(FIXTURES / "format-1" / "clans-seat-change.tablekeep").match
    assert (match.occasion.started, match.occasion.minutes) == (datetime(2026, 3, 14, 19, 30), 21)
    assert match.seats[1] == Seat("Robo", "medium")
    assert match.seat_changes == [SeatChange(4, 1, Seat("no", None))]


def test_format_1_settings_and_progress_in_the_lessons_are_read():
    settings = Settings(FIXTURES / "format-1" / "settings.ini")
    assert preferences.read(settings) == ("light", 130, True, "de")
    assert (settings.speed_ms, settings.pace_ms) == (175, 1500)
    assert settings.recent_files == [Path("games/first.tablekeep")]
    progress, save = Progress(settings), "terra-mystica-20260314-193000-0a1b2c3d.tablekeep"
    assert progress.of("clans", "basics") == Standing(2, finished=True)
    assert progress.coached_in("terra-mystica", save) == "first-game"
    assert "basics" in course_of("clans").lessons
    assert "first-game" in course_of("terra-mystica").lessons


def test_the_two_exports_of_format_1_hold_the_same_plays():
    csv, bgstats = (
        read_text(FIXTURES / "format-1" / name) for name in ("plays.csv", "plays.bgsplay")
    )
    assert len(read_plays(csv)) == 4
    assert read_plays(bgstats) == read_plays(csv)
