import pytest

from tablekeep.games.clans import words
from tablekeep.games.clans.box import standard_box
from tablekeep.games.clans.terms import Clan, Terrain
from tablekeep.games.clans.villages import score_village
from tests.games.clans.positions import huts

FOREST, MOUNTAIN, STEPPE, GRASSLAND = Terrain


def village(letters, terrain, number=1):
    return score_village(huts(letters), terrain, standard_box().chips[number - 1])


def test_strife_leaves_six_huts_for_black_and_red():
    scored = village("kkkkrrgyb", STEPPE)
    assert (scored.value, scored.scorers) == (6, (Clan.RED, Clan.BLACK))
    assert words.strife(scored) == "Strife: blue, green and yellow lose their huts."


def test_every_clan_present_scores_the_whole_value_with_the_bonus():
    scored = village("bbbyr", FOREST)
    assert words.worth(scored) == "5 huts + 1 for forest = 6 points for red, blue and yellow."


def test_one_hut_of_each_clan_empties_the_village_even_on_favoured_terrain():
    scored = village("rbgyk", FOREST)
    assert (scored.value, scored.scorers, scored.destroyed) == (0, (), False)


@pytest.mark.parametrize("letters", ["rbgy", "rrbbggyykk"])
def test_strife_needs_five_clans_and_a_single_hut(letters):
    scored = village(letters, STEPPE)
    assert (scored.fallen, scored.value) == ((), len(letters))


@pytest.mark.parametrize(
    ("numbers", "values"),
    [
        ((1, 2, 3, 4), {FOREST: 3, MOUNTAIN: 0, STEPPE: 2, GRASSLAND: 2}),
        ((5, 6, 7), {FOREST: 2, MOUNTAIN: 4, STEPPE: 2, GRASSLAND: 0}),
        ((8, 9), {FOREST: 0, MOUNTAIN: 2, STEPPE: 5, GRASSLAND: 2}),
        ((10, 11), {FOREST: 2, MOUNTAIN: 2, STEPPE: 0, GRASSLAND: 6}),
        ((12,), dict.fromkeys(Terrain, 7)),
    ],
)
def test_two_huts_through_the_epochs(numbers, values):
    for number in numbers:
        assert {terrain: village("rb", terrain, number).value for terrain in Terrain} == values
