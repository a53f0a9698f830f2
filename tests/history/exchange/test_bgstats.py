import json
import time
from datetime import datetime
from urllib.parse import unquote

import pytest

from tablekeep.core.errors import InputError
from tablekeep.history.exchange.bgstats_writer import LINK, write_bgstats, write_link
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.plays import PlayedGame, PlayLine, own_game_id
from tests.history.exchange.samples import ID, PLAYS, bgstats


def read(*seats, **fields):
    (play,) = read_plays(bgstats(*seats, **fields))
    return play


@pytest.mark.parametrize(
    ("written", "score"),
    [
        *[("72+75", 147), ("15+8-30", -7), ("6.+8", 14), ("0.1+0.2", 0.3), ("2+3*4", 14)],
        *[("-5", -5), ("41.5", 41.5), ("41,5", 41.5), ("5+-2", 3), ("12+", 12), (" 7 ", 7)],
        *[("0", 0), (12, 12), ("", None), (None, None)],
    ],
)
def test_scores_are_added_up_and_blank_is_not_zero(written, score):
    assert read({"score": written}).seats[0].score == score


def test_a_play_keeps_its_facts_and_its_games():
    game = {"cooperative": True, "highestWins": False}
    play = read(game=game, ignored=True, bggId=99, locationRefId=1, board="A\uff0fB", durationMin=0)
    assert (play.id, play.date) == (ID(9), datetime(2024, 3, 5, 19, 30, 12))
    assert play.game == PlayedGame("Azul", 230802, lowest_wins=True)
    assert (play.cooperative, play.ignored, play.minutes) == (True, True, None)
    assert (play.place, play.variant) == ("Home", "A / B")


def test_clans_of_caledonia_is_not_clans():
    assert own_game_id(read(game={"name": "Clans", "bggId": 216132}).game) is None
    assert own_game_id(read(game={"name": "Clans", "bggId": 0}).game) == "clans"


def test_guests_and_bots():
    guest = {"id": 8, "name": "Anonymous player", "isAnonymous": True}
    bot = {"id": 9, "name": "Automa", "metaData": '{"isNpc":1}'}
    seats = {"playerRefId": 8}, {"playerRefId": 8, "anonymousName": "Di"}, {"playerRefId": 9}
    assert [(s.name, s.anonymous, s.bot) for s in read(*seats, players=[guest, bot]).seats] == [
        ("Anonymous player", True, False),
        ("Di", True, False),
        ("Automa", False, True),
    ]


def test_teams_count_only_in_a_play_that_uses_them():
    seats = {"team": "0"}, {"team": "1"}, {"team": "0"}
    assert [seat.team for seat in read(*seats).seats] == ["", "", ""]
    assert [seat.team for seat in read(*seats, usesTeams=True).seats] == ["1", "2", "1"]


def test_teams_are_called_by_name_where_that_tells_them_apart():
    def teams(*names):
        seats = [{"team": n, "role": name, "teamRole": "Monk"} for n, name in enumerate(names)]
        return [(seat.team, seat.role) for seat in read(*seats, usesTeams=True).seats]

    assert teams("Red", "Blue") == [("Red", "Monk"), ("Blue", "Monk")]
    assert teams("Red", "Red") == [("1", "Monk"), ("2", "Monk")]


@pytest.mark.parametrize(
    ("field", "places", "names"),
    [
        ("seatOrder", (2, 3, 1), "Cy Ann Bob"),
        ("seatOrder", (0, 0, 0), "Ann Bob Cy"),
        ("startPosition", ("2", "3", "1"), "Cy Ann Bob"),
        ("startPosition", ("3", "2", ""), "Ann Bob Cy"),
    ],
)
def test_seat_order(field, places, names):
    assert [s.name for s in read(*({field: place} for place in places)).seats] == names.split()


def test_a_score_sheet_becomes_score_lines():
    rounds = [
        {"repetition": 1, "rows": [{"label": "Tiles", "scores": {"a": "9", "b": "3+4"}}]},
        {"repetition": 2, "rows": [{"label": "Tiles", "scores": {"b": "1"}}]},
        {"rows": [{"label": "Unused", "scores": {}}]},
        {"rows": [{"label": "Errors", "negative": True, "scores": {"a": "2", "b": "0"}}]},
    ]
    seats = [{"metaData": f'{{"scoreUuid":"{key}"}}', "seatOrder": "ba".find(key)} for key in "ab"]
    assert read(*seats, scoresheet=json.dumps({"rounds": rounds})).lines == (
        PlayLine("Round 1: Tiles", (7, 9)),
        PlayLine("Round 2: Tiles", (1, None)),
        PlayLine("Errors", (0, -2)),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (bgstats({"score": "__import__('os')"}), r"play 1 \(2024-03-05\): .*neither a number"),
        (bgstats({"score": "9**9**9"}), "neither a number"),
        (bgstats({"score": "1/0"}), "divides by zero"),
        (bgstats({"score": "9" * 400}), "too large"),
        (bgstats({"score": 1e300}), "too large"),
        (bgstats({"score": []}), r"play 1, playerScores\[0\].score: .*not a list"),
        (bgstats({"playerRefId": 44}), "play 1 .*player number 44 is not listed"),
        (bgstats(gameRefId=44), "game, number 44, is not listed"),
        (bgstats(locationRefId=44), "location, number 44, is not listed"),
        (bgstats(durationMin=10**30), "play 1, durationMin"),
        (bgstats(playDate="2024-02-30 10:00:00"), "not a date"),
        (bgstats(playDate="0001-01-01 00:00:00+05:00"), "year 1 "),
        (bgstats(comments="a\0b"), "play 1 .*NUL"),
        (bgstats(comments="a\ud800 and so on"), "line 1, character .*half of a character"),
        (bgstats(comments="a\udc00 and so on"), "line 1, character .*half of a character"),
        (bgstats(scoresheet="{"), "play 1 .*scoresheet: .*not valid JSON"),
        (bgstats(*[{"playerRefId": 1}] * 201), "more than 200 players"),
        (bgstats()[:-20], "line 1: The file ends too early"),
        ('{"a": ' + "[" * 100_000, "nested"),
        ('{"format": 1}', "not a file from BG Stats"),
    ],
    ids=range(20),
)
def test_a_bad_file_names_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_plays(text)


def test_the_real_backups(shared_data):
    files = sorted((shared_data / "play-logs").glob("*.json"))
    plays = [play for file in files for play in read_plays(file.read_text("utf-8"))]
    assert len({play.id for play in plays}) == 77
    assert sum(play.cooperative for play in plays) == 16
    assert sum(any(seat.team for seat in play.seats) for play in plays) == 11
    assert sum(all(seat.score is None for seat in play.seats) for play in plays) == 33
    assert sum(play.ignored for play in plays) == 6
    tied, _other = (play for play in plays if own_game_id(play.game) == "terra-mystica")
    assert [seat.score for seat in tied.seats if seat.winner] == [94, 94]
    for play in plays:
        for index, seat in enumerate(play.seats if play.lines else ()):
            assert sum(line.points[index] or 0 for line in play.lines) == seat.score
    assert read_plays(write_bgstats(plays)) == plays


def test_an_export_has_the_layout_of_a_play_file():
    file = json.loads(write_bgstats(PLAYS))
    assert list(file) == ["about", "players", "locations", "games", "plays", "userInfo"]
    assert file["userInfo"]["meRefId"] in [player["id"] for player in file["players"]]
    play = file["plays"][0]
    assert (play["playDate"], play["board"]) == ("2024-03-05 19:30:12", "Fire\uff0fIce")
    assert [seat["score"] for seat in play["playerScores"]] == ["122", "13.5", "1.125"]


def test_the_link():
    link = write_link(PLAYS[0])
    assert link.isascii()
    assert not set(' "&#+') & set(link)
    data = json.loads(unquote(link.removeprefix(LINK)))
    utc = time.gmtime(PLAYS[0].date.timestamp())
    assert data["playDate"] == time.strftime("%Y-%m-%d %H:%M:%S", utc)
    assert (data["sourcePlayId"], data["comments"]) == (ID(1), PLAYS[0].note)
    assert (data["game"]["bggId"], data["game"]["noPoints"]) == (120677, False)
    assert [(p["name"], p["score"], p["winner"], p["startPlayer"]) for p in data["players"]] == [
        ("Zoë", 122, True, True),
        ("'t Hart", 13.5, False, False),
        ("Bot", 1.125, False, False),
    ]


def test_the_link_keeps_guests_apart_and_a_score_of_zero():
    players = json.loads(unquote(write_link(PLAYS[2]).removeprefix(LINK)))["players"]
    assert len({player["sourcePlayerId"] for player in players}) == 2
    assert players[0]["score"] == 0
