from datetime import datetime

import pytest

from tablekeep.core.errors import InputError
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.plays import PlayedGame, PlaySeat
from tests.history.exchange.samples import bgg


def test_a_play():
    text = bgg(
        'name="Ann &amp; Al" startposition="2" color="Red" score="" win="0"',
        'name="" username="bob" startposition="1" score="7+5" win="1"',
        'name="Anonymous player" startposition="3" score="DNF"',
        inside="<comments>Fun\n&lt;3</comments>",
        length=45,
        location="Home",
    )
    (play,) = read_plays("\n\n" + text)
    assert (play.game, play.date) == (PlayedGame("Azul", 230802), datetime(2024, 3, 5))
    assert (play.minutes, play.place, play.ignored) == (45, "Home", False)
    assert play.seats == (
        PlaySeat("bob", 12, True, start_player=True),
        PlaySeat("Ann & Al", None, role="Red"),
        PlaySeat("Anonymous player", None, anonymous=True),
    )
    assert play.note == "Fun\n<3\nScore of Anonymous player: DNF"


@pytest.mark.parametrize("flag", ["incomplete", "nowinstats"])
def test_what_the_site_leaves_out_of_statistics_is_ignored(flag):
    assert read_plays(bgg(**{flag: 1}))[0].ignored


def test_a_quantity_is_that_many_plays():
    assert len({play.id for play in read_plays(bgg(quantity=3))}) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (bgg(date="0000-00-00"), "line 4, play 555: .*not a date"),
        (bgg(length="9" * 5000), "not a whole number"),
        (bgg(quantity=10**9), "quantity"),
        (bgg(id=""), "no id"),
        (bgg(f'name="Ann" score="{"9" * 30}"'), "too large"),
        (bgg().replace("<item", "<thing"), "no name"),
        (bgg(location="&#0;"), "line 3: This is not valid XML"),
        (bgg(location="&#xD800;"), "line 3: This is not valid XML"),
        (bgg()[:-25], "line 4, play 555: The file ends too early"),
        (bgg(inside="<a>" * 50), "nested"),
        ('<!DOCTYPE plays [<!ENTITY a "b">]><plays>&a;</plays>', "document type"),
        ("<" * 5_000_001, "more than 5000000 tags"),
        ("<html><body/></html>", "not a list of plays"),
    ],
    ids=range(13),
)
def test_a_bad_file_names_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_plays(text)


def test_the_real_reply(shared_data):
    plays = read_plays((shared_data / "play-logs" / "bgg-plays.xml").read_text("utf-8"))
    assert [play.game.name for play in plays] == ["Sanssouci", "Gùgōng"]
    assert [(seat.score, seat.winner) for seat in plays[0].seats] == [(86, False), (89, True)]
