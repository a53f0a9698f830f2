import pytest

import tablekeep
from tablekeep.bots.levels import STAND_IN
from tablekeep.core.errors import FigureMismatchError, InputError
from tablekeep.core.game import Seat
from tablekeep.core.record import write_record
from tablekeep.loading import load_game, open_match, open_match_file, read_game
from tests.toy_game import toy_match

pytestmark = pytest.mark.usefixtures("toy_only")

TALLY = "tally 5\ntake 2 = 3\ntake 1 = 2\n"


def test_a_record_opens_at_its_cursor():
    match = toy_match("take 1", "take 2")
    match.undo()
    opened = open_match(write_record(match))
    assert (opened.imported, opened.match.position, opened.match.length) == (False, 1, 2)
    assert read_game(write_record(match)).state == match.state


def test_a_foreign_format_is_imported_even_from_a_windows_clipboard():
    opened = open_match("\ufeff" + TALLY.replace("\n", "\r\n"))
    assert (opened.imported, opened.match.state.pile) == (True, 2)


def test_a_bot_that_this_version_lacks_gets_a_stand_in_only_for_play():
    text = write_record(toy_match(seats=["Ann", Seat("Bot", "oracle")]))
    assert [seat.bot for seat in open_match(text).match.seats] == [None, STAND_IN]
    assert read_game(text).seats[1].bot == "oracle"


@pytest.mark.parametrize(("text", "cause"), [(" \n", "empty"), ("Dear Ann,", "record, tally")])
def test_other_text_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_game(text)


@pytest.mark.parametrize("load", [load_game, open_match_file])
def test_an_error_names_the_file(tmp_path, load):
    path = tmp_path / "game.txt"
    path.write_text(TALLY.replace("= 2", "= 4"))
    with pytest.raises(FigureMismatchError) as caught:
        load(path)
    assert str(caught.value) == f"{path}: line 3: 2 stones are left."


def test_the_public_names_work_as_documented(tmp_path):
    (tmp_path / "game.txt").write_text(TALLY)
    played = tablekeep.load_game(str(tmp_path / "game.txt"))
    assert (played.seats[0].name, played.game.scores(played.state)) == ("One", [2, 1])
    with pytest.raises(tablekeep.TablekeepError):
        tablekeep.load_game(tmp_path / "absent")
    assert not hasattr(tablekeep, "open_match")
