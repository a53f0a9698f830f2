import csv
import io
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from tablekeep.core.errors import InputError
from tablekeep.core.text_files import decode, read_text
from tablekeep.history.exchange.csv_writer import write_csv
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.plays import PlayLine
from tests.history.exchange.samples import AWKWARD, PLAYS

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
CSV = write_csv(PLAYS)
FLAGS = ("winner", "start_player", "bot", "anonymous", "cooperative", "ignored", "lowest_wins")


def saved_again(delimiter=",", arrange=list, columns=list, **changes):
    """The export, as a spreadsheet would save it after rewriting these columns' cells."""
    rows = list(csv.DictReader(io.StringIO(CSV)))
    out = io.StringIO()
    writer = csv.DictWriter(out, columns(rows[0]), delimiter=delimiter, extrasaction="ignore")
    writer.writeheader()
    for row in arrange(rows):
        writer.writerow(row | {name: change(row[name]) for name, change in changes.items()})
    return decode(out.getvalue().encode())


def read(text):
    return sorted(read_plays(text), key=lambda play: play.date)


def shown_as(form):
    return lambda cell: datetime.fromisoformat(cell).strftime(form)


def serial(cell):
    return f"{(datetime.fromisoformat(cell) - datetime(1899, 12, 30)) / timedelta(1):.4f}"


def without_check(names):
    return [name for name in names if name != "check"]


def test_the_released_format_is_still_read():
    """People keep their exports. Never rewrite this fixture."""
    assert read(read_text(FIXTURES / "plays.csv")) == PLAYS


def test_names_stay_text_in_a_spreadsheet():
    names = [row["player"] for row in csv.DictReader(io.StringIO(CSV))]
    assert names[:3] == ["Zoë", "'t Hart", "Bot"]
    assert names[3:13] == [f"'{name}" for name in AWKWARD[:10]]
    assert len(names) == sum(len(play.seats) or 1 for play in PLAYS)


VARIANTS = {
    "tabs": saved_again("\t"),
    "sep line": "sep=;\n" + saved_again(";"),
    "title and blank lines": "Our plays,,\n\n" + CSV.replace("\n2024", "\n,,,\n\n2024"),
    "decimal commas": saved_again(";", score=lambda cell: cell.replace(".", ",")),
    "fractions misread": saved_again(
        ";", score=lambda cell: {"13.5": "13. Mai", "1.125": "1125"}.get(cell, cell)
    ),
    "thousands": saved_again(score=lambda cell: {"-1500": "-1,500.00"}.get(cell, cell)),
    "trailing minus": saved_again(score=lambda cell: {"-1500": "1500-"}.get(cell, cell)),
    "German": saved_again(";", date=shown_as("%d.%m.%Y %H:%M")),
    "British": saved_again(date=shown_as("%d/%m/%Y %H:%M")),
    "American": saved_again(date=shown_as("%m/%d/%y %I:%M %p")),
    "year first": saved_again(date=shown_as("%y/%m/%d")),
    "month names": saved_again(date=shown_as("%d-%b-%y")),
    "serial": saved_again(date=serial),
    "serial with a comma": saved_again(";", date=lambda cell: serial(cell).replace(".", ",")),
    "WAHR": saved_again(**dict.fromkeys(FLAGS, {"1": "WAHR", "0": "FALSCH", "": ""}.get)),
    "columns": saved_again(columns=lambda names: ["mine", *sorted(names), ""]),
    "sorted": saved_again(arrange=lambda rows: sorted(rows, key=lambda row: row["player"])),
    "headings": CSV.replace("play_id", " Play ID").replace("date,", "DATE,"),
    "pasted twice": CSV + CSV,
    "no last line break": CSV.rstrip(),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_it_reads_the_same_after_a_spreadsheet_has_saved_it(name):
    assert read(VARIANTS[name]) == PLAYS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    assert read(decode(CSV.replace("\n", "\r\n").encode(encoding))) == PLAYS


def test_a_date_that_was_edited_is_read_in_the_order_of_the_others():
    text = saved_again(date=shown_as("%m/%d/%Y %H:%M")).replace("04/06/2024", "05/07/2024")
    assert read(text) == [PLAYS[0], replace(PLAYS[1], date=datetime(2024, 5, 7)), *PLAYS[2:]]


def test_one_date_can_settle_the_order_and_otherwise_it_is_asked_for():
    fourth_decimal = {"score": lambda cell: cell.replace("1.125", "1.1250")}
    text = saved_again(columns=without_check, date=shown_as("%d/%m/%Y %H:%M:%S"), **fourth_decimal)
    assert read(text.replace("02/01/2025", "13/01/2025"))[:3] == PLAYS[:3]
    with pytest.raises(InputError, match=r"line 2, column “date”: .*day or with the month"):
        read(text)


def test_rows_typed_by_hand():
    text = (
        "Date;Game;Player;Score;Score lines\n"
        "5.3.2024;Azul;Ann;40+2;Rows: 2\n;;Bob;41,5;Track: 9 | Rows: 4\n"
        "5.3.2024;azul;Ann;7\n5.3.2024;Azul;Bob;9"
    )
    first, second = read_plays(text)
    assert [(s.name, s.score, s.winner) for s in first.seats + second.seats] == [
        *[("Ann", 42, True), ("Bob", 41.5, False)],
        *[("Ann", 7, False), ("Bob", 9, True)],
    ]
    assert first.lines == (PlayLine("Rows", (2, 4)), PlayLine("Track", (None, 9)))
    assert first.id != second.id
    assert read_plays(text.replace("5.3.2024", "2024-03-05")) == [first, second]


def test_a_typed_play_is_the_same_however_its_accents_are_encoded():
    composed, apart = (f"date,game,player\n2024-03-05,Azul,{name}" for name in ("Zoë", "Zoe\u0308"))
    assert read(composed)[0].id == read(apart)[0].id


def test_a_row_typed_below_an_export():
    *old, new = read(CSV + "2025-06-01,Azul,Ann,50")
    assert (old, new.seats[0].score) == (PLAYS, 50)


TYPED = "date,game,player,score\n2024-03-05,Azul,"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TYPED + "Ann,lots", "line 2, column “score”: “lots” is neither"),
        (TYPED + "Ann,1e999", "too large"),
        (TYPED + "Ann,3/5/2024", "neither a number"),
        (TYPED + 'Ann,"1,234"', "fraction or be in the thousands"),
        (TYPED + "Ann,1,5", "line 2: This row has more cells"),
        (TYPED + '"Ann,1\n', "line 2: A quotation mark"),
        (TYPED + "A" * 200_000, "far too long"),
        (TYPED + "Ann\n,,Bob\n,,Ann", "unclear which rows"),
        (TYPED + "Ann\n2024-03-06,,Bob", "line 3, column “game”"),
        (TYPED.replace("03-05", "02-30"), "column “date”: .*not a date"),
        (TYPED.replace("score", "player"), "two such columns"),
        (CSV.replace("Zoë,122,1", "Zoë,122,maybe"), "line 2, column “winner”"),
        (CSV.replace(",95,", ",96,", 1), "line 4, column “minutes”: This differs"),
        (CSV.replace("Witches,,1", "Witches,,2"), "line 4: Line 2 has the same"),
        (CSV[: CSV.index("\n2024-04-06 00:00:00,'1830,'@x")], "11 seats, but rows for only 3"),
        (CSV[:-30], "ends in the middle of a row"),
        (TYPED + "\n" * 2_000_000, "more than 2000000 lines"),
        ("Dear Ann,", "not a list of plays"),
        (" \n", "empty"),
    ],
    ids=range(19),
)
def test_a_bad_file_names_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_plays(text)
