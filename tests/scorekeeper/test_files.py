from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.core.errors import InputError
from tablekeep.core.occasion import Occasion
from tablekeep.scorekeeper.files import open_sheet_file, read_sheet, write_sheet
from tablekeep.scorekeeper.folder import SheetFolder
from tablekeep.scorekeeper.plain import RULES, Heading, Points
from tablekeep.scorekeeper.results import play_of
from tablekeep.scorekeeper.sheet import Sheet

SAMPLE = Path(__file__).parents[1] / "fixtures" / "format-1" / "plain.sheet"
TEXT = SAMPLE.read_text("utf-8")


def test_a_format_1_plain_sheet_opens_and_is_a_play():
    play = play_of(open_sheet_file(SAMPLE), "a save")
    assert (play.game.name, play.game.lowest_wins) == ("Golf", True)
    assert (play.date, play.minutes) == (datetime(2026, 3, 14, 19, 30), 45)
    results = [(seat.name, seat.score, seat.winner, seat.rank) for seat in play.seats]
    assert results == [("Zoë", 15, False, 2), ("no", 15, True, 1), ("42", 20, False, 3)]
    assert [seat.start_player for seat in play.seats] == [True, False, False]
    assert [line.label for line in play.lines] == ["Round 1", "Last hole"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_reads_the_same_however_an_editor_saved_it(tmp_path, encoding):
    path = tmp_path / "golf.sheet"
    path.write_bytes(TEXT.replace("\n", "\r\n\r\n").encode(encoding))
    assert write_sheet(open_sheet_file(path)) == TEXT


WORDS = st.sampled_from(["no", "null", "007", "12", "=1+1", "<b>x</b>", "a: b", "entries:"]) | (
    st.text(min_size=1, max_size=12).filter(str.strip)
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(WORDS, WORDS, WORDS)
def test_what_people_typed_stays_that_text(name, game, row):
    sheet = Sheet(RULES, [name], [Heading(game), Points((1,), row)])
    again = read_sheet(write_sheet(sheet))
    assert (again.names, again.entries, again.occasion) == ((name,), sheet.entries, sheet.occasion)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "line 1: This file is in format 2, from a newer Tablekeep"),
        ("sheet: plain", "sheet: chess", "line 2: There is no game “chess”"),
        ("19:30:00", "half past seven", "line 5: A date and time belong here"),
        ("2710", "-1", "line 6: A whole number of seconds"),
        ("[12, -2, null]", "[12, x, null]", r"line 10, points\[1\]: This must be a whole number"),
        ("entry: end", "entry: stop", "line 12, entry: “stop” is not allowed here"),
        ("{entry: end, tie_won_by: 1}", "end", "line 12: An entry belongs here"),
        (TEXT[TEXT.index("entries:") :], "", "The file has no “entries”"),
    ],
)
def test_an_unusable_sheet_is_refused_with_its_line(old, new, message):
    with pytest.raises(InputError, match=message):
        read_sheet(TEXT.replace(old, new))


def test_an_impossible_entry_in_a_file_is_kept_and_marked():
    sheet = read_sheet(TEXT.replace("[3, 17, 20]", "[3, 17]"))
    assert sheet.rows[2].problem == "A row needs one cell for each player."
    assert len(sheet.entries) == 4


def test_the_folder_lists_a_sheet_with_its_game_and_players(tmp_path):
    folder = SheetFolder(tmp_path)
    folder.create(read_sheet(TEXT)).close()
    (saved,) = folder.games()
    assert (saved.is_sheet, saved.title, saved.finished) == (True, "Golf", True)
    assert saved.names == ("Zoë", "no", "42")


def test_the_night_between_two_sittings_is_not_playing_time():
    evening = datetime(2026, 3, 14, 19, 30)
    occasion = Occasion(evening)
    for minutes in (0, 10, 130, 24 * 60, 24 * 60 + 5):
        occasion.count(evening + timedelta(minutes=minutes))
    assert occasion.minutes == 135
