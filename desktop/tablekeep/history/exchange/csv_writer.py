"""Writing plays as CSV, one row for each seat."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tablekeep.history.exchange import cells
from tablekeep.history.exchange.csv_columns import COLUMNS
from tablekeep.history.exchange.values import write_points
from tablekeep.history.plays import Play

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f]")  # they would make this no text file
_NEEDS_QUOTES = re.compile('[",;\t\n]')  # a spreadsheet may split at any of the three


def write_csv(plays: Iterable[Play]) -> str:
    lines = [",".join(COLUMNS)]
    for play in plays:
        lines += [",".join([row.get(name, "") for name in COLUMNS]) for row in _rows(play)]
    return "\n".join([*lines, ""])


def _rows(play: Play) -> Iterator[dict[str, str]]:
    date = play.date.isoformat(" ", "seconds")
    check = "d" + date.replace("-", "").replace(":", "").replace(" ", "t")
    shared = {
        "date": date,
        "game": _text(play.game.name),
        "seats": str(len(play.seats)),
        "minutes": str(play.minutes or ""),
        "place": _text(play.place),
        "variant": _text(play.variant),
        "note": _text(play.note),
        "cooperative": _flag(play.cooperative),
        "ignored": _flag(play.ignored),
        "lowest_wins": _flag(play.game.lowest_wins),
        "bgg_id": str(play.game.bgg_id or ""),
        "play_id": play.id,
        "check": check,
    }
    if not play.seats:
        yield shared
    for index, seat in enumerate(play.seats):
        score = write_points(seat.score)
        lines = cells.write_lines([(line.label, line.points[index]) for line in play.lines])
        yield shared | {
            "player": _text(seat.name),
            "score": score,
            "winner": _flag(seat.winner),
            "rank": str(seat.rank or ""),
            "role": _text(seat.role),
            "team": _text(seat.team),
            "seat": str(index + 1),
            "start_player": _flag(seat.start_player),
            "bot": _flag(seat.bot),
            "anonymous": _flag(seat.anonymous),
            "score_lines": _text(lines),
            "check": f"{check}s{score}" if "." in score else check,
        }


def _flag(value: bool) -> str:
    return "1" if value else "0"


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    cell = cells.guard(_CONTROLS.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")))
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell
