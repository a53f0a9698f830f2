"""What the table tells a player before they move."""

from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.guide import Guide, Spot, Target
from tablekeep.games.circadia.notation import read_card
from tests.games.circadia.positions import NAMES, play, position


def guide(state):
    return Guide(GAME.view(state, 0))


def in_hand(card):
    return Target(Spot.HAND, read_card(card))


def test_a_play_tells_what_it_makes_claimable_and_what_is_drawn():
    add, new = guide(position("B2", ["B1 B1"])).plans_of(in_hand("B2"))
    assert add.notes == ("It can then claim 4 points.", "You will draw 2 cards.")
    assert (new.label, new.warnings) == ("Start a new set", ())


def test_a_play_warns_of_the_hand_limit_only_where_more_plays_cannot_help():
    told = guide(position("B2 B2 A3 G5 G5 G5 G5 G1"))
    assert told.plans_of(in_hand("B2"))[0].warnings == ()
    over = ("That leaves you 2 cards over the hand limit.",)
    assert told.plans_of(in_hand("A3"))[0].warnings == over


def test_a_play_says_when_it_cannot_be_taken_back():
    (plan,) = guide(position("B5")).plans_of(in_hand("B5"))
    assert "cannot take that back" in plan.notes[0]


def test_a_claim_warns_of_spare_cards_and_unplayed_ones_and_tells_of_the_last_round():
    state = position("B2 G2", ["B1 B1 B1"], ["day 6/6", "night 6/6"])
    play(state, "play B2 on 1")
    (plan,) = guide(state).plans_of(Target(Spot.HABITAT, 0, 0))
    assert plan.warnings == ("1 spare card is lost too.", "You can play no more 2s after it.")
    assert plan.notes[-1] == "That begins the last round."


def test_the_log_tells_a_whole_turn():
    state = position("B2 A2 " + "G5 " * 7, ["B1 B1", "G1", "G2 G3"])
    events = play(state, "play B2 on 1", "discard set 3", "play A2 new")
    events += play(state, "claim forest night 3/4 with 1", "done", "draw A1", "draw A3")
    events += play(state, "discard G5")
    told = [" ".join(f"{e.text}: {e.detail}".split()) for e in GAME.narrate(events, NAMES)]
    assert told == [
        "Ann played Bear 2 and Axolotl 2:",
        "Ann discarded a set of 2 geese:",
        "Ann claimed Wild Forest by night: 4 points for 3 bears"
        " · drew Axolotl 1 and Axolotl 3; discarded Goose 5",
    ]
