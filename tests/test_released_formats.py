"""People keep their saves, so a record in a released format must open in every later version.

Never rewrite these fixtures to make a test pass. Teach the reader the old form instead.
"""

from pathlib import Path

import pytest

from tablekeep.content import survey
from tablekeep.core.game import Seat
from tablekeep.history.store import History
from tablekeep.loading import open_match_file
from tablekeep.scorekeeper.results import play_of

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
