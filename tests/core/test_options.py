import pytest

from tablekeep.core.errors import InputError
from tablekeep.core.options import settle
from tests.toy_game import TOY


def settled(given):
    return settle(TOY.options, given, TOY.fixed_options)


def test_what_is_left_out_has_its_default():
    assert settled({}) == {"size": "small", "bonuses": True}


@pytest.mark.parametrize("word", [False, "false", "No", " OFF "])
def test_a_switch_may_be_spelt_in_several_ways(word):
    assert settled({" Bonuses": word})["bonuses"] is False


def test_one_option_can_force_another():
    assert settled({"size": "LARGE"}) == {"size": "large", "bonuses": False}


def test_settled_options_settle_to_themselves():
    assert settled(settled({"size": "large"})) == settled({"size": "large"})


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"colour": "red"}, "no option “colour”. The options are: size, bonuses"),
        ({"size": "huge"}, "cannot be “huge”. Use one of: small, large"),
        ({"bonuses": 2}, "cannot be “2”"),
        ({"size": "large", "bonuses": True}, "does not fit the others. A large pile has no"),
    ],
)
def test_a_refusal_says_what_would_do(given, cause):
    with pytest.raises(InputError, match=cause):
        settled(given)
