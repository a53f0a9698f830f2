"""Small play logs of our own, and plays that use every field."""

import json
from datetime import datetime

from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat

ID = "0a1b2c3d-0000-4000-8000-00000000000{}".format
AWKWARD = ["=1+1", "+x", "-x", "@x", "007", "1e5", "3/4", "TRUE", "May 5", "'007", "<b>x</b>"]

PLAYS = [
    Play(
        ID(1),
        PlayedGame("Terra Mystica", 120677),
        datetime(2024, 3, 5, 19, 30, 12),
        (
            PlaySeat("Zoë", 122, True, 1, "Witches", start_player=True),
            PlaySeat("'t Hart", 13.5, False, 2, "Nomads / Fakirs"),
            PlaySeat("Bot", 1.125, False, 3, bot=True),
        ),
        (PlayLine("Cults", (12, None, -3)), PlayLine("Area | ties: split", (18, 0.5, 0))),
        95,
        "Café; upstairs",
        "Fire / Ice",
        'Close, "very" close.\nRematch!',
    ),
    Play(
        ID(2),
        PlayedGame("1830", None, lowest_wins=True),
        datetime(2024, 4, 6),
        tuple(PlaySeat(name, None, n == 0, team=str(n % 2 + 1)) for n, name in enumerate(AWKWARD)),
        ignored=True,
    ),
    Play(
        ID(3),
        PlayedGame("Paleo", 300531),
        datetime(2024, 11, 12, 8, 5, 59),
        (PlaySeat("Guest", 0, anonymous=True), PlaySeat("Guest", -1500, anonymous=True)),
        cooperative=True,
    ),
    Play(ID(4), PlayedGame("Clans", 4636), datetime(2025, 1, 2, 23, 59, 40)),
]


def bgstats(*seats, game=(), players=(), **play):
    """A backup with one play. A seat is its fields; the nth sits player n unless it says so."""
    seats = [{"playerRefId": n, **seat} for n, seat in enumerate(seats or ({},), start=1)]
    names = [{"id": n, "name": name} for n, name in enumerate(["Ann", "Bob", "Cy"], start=1)]
    entry = {"uuid": ID(9).upper(), "playDate": "2024-03-05 19:30:12", "gameRefId": 7}
    return json.dumps(
        {
            "games": [{"id": 7, "name": "Azul", "bggId": 230802, **dict(game)}],
            "players": [*names, *players],
            "locations": [{"id": 1, "name": "Home"}],
            "plays": [{**entry, "playerScores": seats, **play}],
        }
    )


def bgg(*players, inside="", **play):
    """BoardGameGeek's XML with one play. A player is their attributes."""
    fields = " ".join(f'{k}="{v}"' for k, v in {"id": 555, "date": "2024-03-05", **play}.items())
    seats = "".join(f"<player {player}/>" for player in players)
    return (
        f'<?xml version="1.0" encoding="utf-8"?>\n<plays>\n<play {fields}>\n'
        f'<item name="Azul" objectid="230802"/>{inside}<players>{seats}</players></play>\n</plays>'
    )
