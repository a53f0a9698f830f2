"""People keep their saves, so a record in a released format must open in every later version.

Never rewrite these fixtures to make a test pass. Teach the reader the old form instead.
"""

from pathlib import Path

from tablekeep.core.game import Seat
from tablekeep.loading import open_match_file

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_format_1_game_of_terra_mystica_opens():
    match = open_match_file(FIXTURES / "format-1" / "terra-mystica.tablekeep").match
    assert match.seats == [Seat("Zoë", None, {"leech": "3"}), Seat("no"), Seat("Bot", "random")]
    assert (match.position, match.length, match.takebacks) == (156, 159, [20])
    match.seek(match.length)
    assert match.is_over
    assert match.game.scores(match.state) == [68, 64, 74]
