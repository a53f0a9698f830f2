"""Sheets in files, which may hold anything."""

from pathlib import Path
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.rules import RULES
from tablekeep.games.terra_mystica.terms import CULTS, Structure, Terrain
from tablekeep.scorekeeper.files import read_sheet, write_sheet
from tablekeep.scorekeeper.sheet import Sheet
from tests.games.terra_mystica.sheet.sheets import NAMES, opening

FIXTURE = Path(__file__).parents[3] / "fixtures" / "format-1" / "terra-mystica.sheet"
BOX = standard_box()
EXPANSION = {e.Eruption, e.Token}


def ids(known):
    return st.sampled_from([*known, "", "no", "{name}"])


def some(things):
    return st.one_of(*(st.tuples(*[things] * length) for length in (0, 1, 3, 6)))


seat, number = st.integers(-1, 3), st.integers(-2, 12) | st.integers(-(2**40), 2**40)
card, faction, favors = ids(BOX.cards), ids(BOX.factions), some(ids(BOX.favors))
values = st.sampled_from([False, "2017", "fire-and-ice", "fjords", 7])
options = st.dictionaries(ids(["starting-vp", "temple-tile", "expansion", "map"]), values)
counts = st.dictionaries(ids([*map(str, Structure), "shipping", "joining-bridge"]), number)
FIELDS = {
    e.Setup: (
        options,
        some(ids(BOX.scoring_tiles)),
        some(card),
        some(faction),
        some(st.none() | number),
        some(card),
        some(seat),
        some(faction),
        ids(BOX.final_tiles),
        st.dictionaries(faction, st.sampled_from(Terrain), max_size=2),
        st.dictionaries(faction, favors, max_size=1),
    ),
    e.Bid: (seat, faction, number),
    e.Round: (number,),
    e.Build: (seat, st.sampled_from(Structure), favors),
    e.Spades: (seat, number, st.booleans()),
    e.Town: (seat, ids(BOX.towns)),
    e.Advance: (seat, st.sampled_from(["shipping", "digging"])),
    e.Pass: (seat, card, card),
    e.Recount: (seat, counts, st.none() | favors, st.none() | card),
    e.Count: (ids([*map(str, CULTS), "vp", "extra", "network"]), some(st.none() | number)),
    e.Leftovers: (seat, *[number] * 5),
    **dict.fromkeys((e.CultSpades, e.Trade, e.Leech, e.Adjust), (seat, number)),
    **dict.fromkeys((e.Leap, e.Bridge, e.Eruption, e.Token), (seat,)),
    **dict.fromkeys((e.Final, e.End), ()),
}
entry = st.one_of(*(st.builds(kind, *FIELDS[kind]) for kind in get_args(e.TerraEntry)))
STARTS = (
    [],
    [e.Round(2)],
    [e.Setup(auction=("witches", "giants", "fakirs"))],
    [e.Setup(factions=("dwarves", "", "auren")), e.Round(1)],
    opening("alchemists", "engineers", "halflings", round=2),
    opening("acolytes", "riverwalkers", "icemaidens", round=2, expansion="fire-and-ice"),
)


@settings(max_examples=120)
@given(st.sampled_from(STARTS), st.lists(entry, min_size=4, max_size=14))
def test_any_entries_count_or_are_marked_and_survive_the_file(start, entries):
    sheet = Sheet(RULES, NAMES[:3], [*start, *entries])
    assert all(row.told.text for row in sheet.rows)
    assert sheet.scores == [track.points for track in sheet.tracks]
    assert min(sheet.scores) >= 0
    again = read_sheet(write_sheet(sheet))
    assert (again.entries, again.problems) == (sheet.entries, sheet.problems)


def test_a_format_1_sheet_opens():
    sheet = read_sheet(FIXTURE.read_text(encoding="utf-8"))
    assert {type(each) for each in sheet.entries} == set(get_args(e.TerraEntry)) - EXPANSION
    assert sheet.is_over
    assert sheet.scores == [38, 82, 62, 40, 60]


def test_a_format_1_sheet_with_fire_and_ice_opens():
    path = FIXTURE.with_name("terra-mystica-fire-and-ice.sheet")
    sheet = read_sheet(path.read_text(encoding="utf-8"))
    assert {type(each) for each in sheet.entries} >= EXPANSION
    assert sheet.is_over
    assert sheet.scores == [58, 49, 41]
