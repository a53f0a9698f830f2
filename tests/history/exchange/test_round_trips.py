from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.core.errors import InputError
from tablekeep.core.text_files import decode
from tablekeep.history.exchange.exporting import FORMATS
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat
from tablekeep.history.store import History
from tests.history.exchange.samples import AWKWARD, PLAYS, bgg

texts = st.one_of(
    st.sampled_from(AWKWARD),
    st.text("'\"=-|\\:;, \t\n1e/", max_size=6),
    st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\uff0f")),
)
names = texts.map(str.strip).filter(bool)
points = st.none() | st.integers(-999, 9999).map(float) | st.floats(-1e12, 1e12)
counts = st.none() | st.integers(1, 10**9)
flags = st.booleans()
seats = st.builds(PlaySeat, names, points, flags, counts, texts, texts, flags, flags, flags)
dates = st.datetimes(datetime(1900, 1, 1), datetime(2200, 1, 1))


@st.composite
def plays(draw):
    seated = tuple(draw(st.lists(seats, max_size=4)))
    line = st.builds(PlayLine, texts, st.tuples(*[points] * len(seated)))
    return Play(
        str(draw(st.uuids())),
        draw(st.builds(PlayedGame, names, counts, flags)),
        draw(dates).replace(microsecond=0),
        seated,
        tuple(draw(st.lists(line, max_size=3))) if seated else (),
        *draw(st.tuples(counts, texts, texts, texts, flags, flags)),
    )


@pytest.mark.parametrize("name", FORMATS)
@given(st.lists(plays(), max_size=3))
def test_an_export_reads_back_field_for_field(name, written):
    form = FORMATS[name]
    assert read_plays(decode((form.mark + form.write(written)).encode())) == written


@pytest.mark.parametrize(
    "text",
    [*(form.write(PLAYS[:1]) for form in FORMATS.values()), bgg('name="Ann" score="3"', length=5)],
    ids=[*FORMATS, "bgg"],
)
def test_a_damaged_file_is_refused_or_gives_plays_that_can_be_kept(text, tablekeep_home):
    scraps = st.sampled_from(["", "9" * 30, "null", "[]", "\\ud800", "\\u0000", *'"<,-.:\n²'])

    @settings(max_examples=150)
    @given(st.integers(0, len(text)), st.integers(0, 12), scraps)
    def damage(start, length, scrap):
        found = []
        with suppress(InputError):
            found = read_plays(text[:start] + scrap + text[start + length :])
        assert sum(history.add_all(found)) == len(found)

    with History(tablekeep_home) as history:
        damage()
