"""Whole ledgers as files: headers, figures, pastes, and ledgers that are cut or damaged.

The fixtures were made by `whole_play.keen_move` and exported. Between them they have all fourteen
factions, and each option on and off.
"""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.core.errors import FigureMismatchError, InputError, TablekeepError
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.options import MODULES, OWN_FACTIONS
from tablekeep.loading import read_game
from tests.games.terra_mystica.whole_play import (
    fixture,
    is_by_referee,
    is_row,
    on_the_table,
    read_lines,
    through_record,
    typed,
)

SCORES = {
    "two": [85, 75],
    "three": [95, 77, 88],
    "four": [55, 82, 68, 50],
    "five": [63, 82, 65, 83, 52],
}
FOUR = fixture("four")
FIRST_ROW = next(n for n, line in enumerate(FOUR) if is_row(line))
HEADER = FOUR[:FIRST_ROW]


def index_of(text):
    return next(n for n, line in enumerate(FOUR) if text in line)


@pytest.mark.parametrize("name", SCORES)
def test_a_ledger_replays_and_so_does_its_record(name):
    played = read_lines(fixture(name))
    assert played.state.over
    assert GAME.scores(played.state) == SCORES[name]
    assert through_record(played).state == played.state


def test_the_header_gives_the_names_and_the_options():
    two, three = read_lines(fixture("two")), read_lines(fixture("three"))
    assert [seat.name for seat in two.seats] == ["Ann", "Bob"]
    assert [key for key, value in two.options.items() if value is True] == ["imported"]
    assert [key for key, value in three.options.items() if value is False] == [
        OWN_FACTIONS,
        *MODULES,
    ]
    assert (two.options["starting-vp"], three.options["starting-vp"]) == ("equal", "2017")


def pasted(line):
    if is_row(line):
        fields = line.split("\t")
        fields[13] = "".join(number + "\xa0" for number in reversed(fields[13].split()))
        return "\t".join(fields) + "\r\n" + "\t" * 14 + "witches: unused spades"
    return f"\t{line}\tshow history"


def remarked(line):
    remarks = ["Game: final", "witches got 5 VP and 2 C by mistake", "admin dropped from the game"]
    return "\n".join([line, *remarks, "Round 9, turn 0", ""])


RETYPINGS = {
    "typed": typed,
    "without the referee's rows": lambda line: "" if is_by_referee(line) else line,
    "typed without the referee's rows": lambda line: "" if is_by_referee(line) else typed(line),
    "without headings": lambda line: "" if re.match(r"Round \d(,| inc)|Scoring", line) else line,
    "without names": lambda line: "" if line.startswith("Player") else line,
    "upper case": str.upper,
    "spaces for tabs": str.expandtabs,
    "single spaces": lambda line: " ".join(line.split()),
    "from a browser": pasted,
    "quoted in a chat": lambda line: f"> {line}",
    "quoted by a spreadsheet": lambda line: '"' + line.replace("\t", '"\t"') + '"',
    "no plus signs": lambda line: re.sub(r"\t\+(\d+)(?=\t)", r"\t\1", line),
    "with remarks": remarked,
}


@pytest.mark.parametrize("form", RETYPINGS)
def test_a_ledger_in_another_form_is_the_same_game(form):
    played = read_game("\n".join(map(RETYPINGS[form], FOUR)))
    assert played.state == read_lines(FOUR).state


def test_a_row_that_changes_nothing_may_follow_an_income_that_is_left_out():
    after = FOUR[index_of("Round 1, turn 1") - 1].split("\t")
    after[1:13:2], after[14] = [""] * 6, "wait"
    assert read_lines([*FOUR[: index_of("Round 1 income")], "\t".join(after)]).state.round == 1


def test_a_typed_wait_does_not_bring_the_income_on():
    at = index_of("Round 1 income")
    assert read_lines([*FOUR[:at], "witches: wait", *FOUR[at:]]).state.over


def joint_incomes(lines, command):
    """As old games have it: one row a faction, before any cult spades."""
    rows = [typed(line) for line in lines if "other_income" not in line]
    return [row.replace("cult_income_for_faction", command) for row in rows]


@pytest.mark.parametrize("command", ["income_for_faction", "all_income_for_faction"])
def test_old_games_pay_the_cult_bonus_and_the_income_in_one_row(command):
    played = read_lines(joint_incomes(FOUR, command))
    assert played.state == read_lines(FOUR).state == through_record(played).state


@pytest.mark.parametrize("field", range(1, 14))
@pytest.mark.parametrize(
    "command", ["setup", "upgrade", "other_income", "[opponent", "vp for", "score_resources"]
)
def test_a_changed_figure_is_reported_with_its_line(command, field):
    index = next(n for n, line in enumerate(FOUR) if is_row(line) and command in line)
    fields = FOUR[index].split("\t")
    fields[field] = re.sub(r"\d+", lambda n: str(int(n[0]) + 1), fields[field], count=1) or "1"
    with pytest.raises(FigureMismatchError, match="but the rules give") as caught:
        read_lines([*FOUR[:index], "\t".join(fields), *FOUR[index + 1 :]])
    assert caught.value.place == f"line {index + 1}"


@pytest.mark.parametrize("award", ["+19vp for network", "+8vp for WIND"])
def test_a_final_award_is_compared_and_never_read_into_the_game(award):
    head = FOUR[: index_of("Scoring FIRE")]
    with pytest.raises(FigureMismatchError, match=f"line {len(head) + 1}: The ledger awards"):
        read_lines([*head, f"witches: {award}"])


def test_a_ledger_cut_after_any_line_is_a_game_in_progress():
    last_pass = index_of("Scoring FIRE")
    for length in range(index_of("Player 1"), len(FOUR)):
        state = read_lines(FOUR[:length]).state
        assert state.over == (length >= last_pass)
        assert state.over or GAME.moves(state)


@pytest.mark.parametrize("after", range(1, 18))
def test_a_faction_may_drop_at_any_moment_of_the_setup(after):
    rows = [typed(line) for line in FOUR[FIRST_ROW : index_of("Round 1 income")]]
    later = [row for row in rows[after:] if not row.startswith("cultists")]
    played = read_lines([*HEADER, *rows[:after], "cultists dropped from the game", *later])
    assert (played.state.round, GAME.decider(played.state)) == (1, 1)
    assert through_record(played).state == played.state


def test_a_player_who_drops_before_choosing_a_faction_has_no_seat():
    rows = ["cultists: setup", "nofaction2 dropped from the game", "engineers: setup"]
    played = read_lines([*HEADER, *rows, "witches: setup", "cultists: build D8"])
    assert [seat.name for seat in played.seats] == ["Ann", "Cy", "Dee"]
    assert len(played.state.cards) == 7
    assert through_record(played).state == played.state


def test_a_drop_after_the_end_changes_nothing():
    after = read_lines([*FOUR, "witches dropped from the game"])
    assert on_the_table(after.state) == on_the_table(read_lines(FOUR).state)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["Showing only last 20 lines of the game log.", *FOUR[-20:]], "line 1: .*Load full log"),
        (FOUR[FIRST_ROW:], "which scoring tile round 1 has"),
        (["option fire-and-ice-factions/variable", *FOUR], "line 1: .*variable”.*superseded"),
        (["option fire-and-ice-factions/variable_v4", *FOUR], "variable_v4”.*superseded"),
        (["option fire-and-ice-factions/mist", *FOUR], "line 1: .*mist” is no part"),
        (["option fire-and-ice-final-scoring", *FOUR], "no line “Added final scoring tile"),
        (["Added final scoring tile: tallest", *FOUR], "needs one of these tiles"),
        (["map " + "a" * 40, *FOUR], "line 1: The map a+ is unknown"),
        ([line for line in FOUR if "tile BON2" not in line], "4 players, but .* for 5"),
        ([*HEADER, FOUR[FIRST_ROW].replace("15 C", "")], f"line {FIRST_ROW + 1}: .*damaged"),
        ([*HEADER, "| " + FOUR[FIRST_ROW].replace("\t", " | ")], "damaged"),
        ([*HEADER, FOUR[FIRST_ROW], FOUR[FIRST_ROW].removesuffix("setup")], "no command"),
        ([*HEADER, "giants: build D4"], "giants have no setup row"),
        ([*HEADER, "x" * 5000], "too long"),
    ],
)
def test_an_unusable_ledger_is_refused_with_the_cause(lines, message):
    with pytest.raises(InputError, match=message):
        read_game("\n".join(lines))


TYPED = [typed(line) for line in FOUR]
COMMANDS = sorted({part for line in TYPED[FIRST_ROW:] for part in re.split(r": |\. ", line)})
ODDITIES = "-SPADE;-FREE_TF;-9AIR;-1VP;decline;dig 6;connect a1:a1;transform r1;setup;pass;+0TW1"


@settings(max_examples=100)
@given(
    st.integers(FIRST_ROW, len(TYPED)),
    st.sampled_from(["cultists", "darklings", "engineers", "witches"]),
    st.lists(
        st.sampled_from(COMMANDS + ODDITIES.split(";") * 10) | st.text(max_size=4), max_size=3
    ),
)
def test_any_row_is_refused_in_words_or_leaves_a_game_that_can_go_on(length, faction, commands):
    with suppress(TablekeepError):
        state = read_lines([*TYPED[:length], f"{faction}: {'. '.join(commands)}"]).state
        assert state.over or GAME.moves(state)
