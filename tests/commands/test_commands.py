import json
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tablekeep import __version__, commands
from tablekeep.bots.arena import Arena
from tablekeep.core.errors import TablekeepError
from tablekeep.core.record import write_record
from tests.toy_game import TOY, toy_match

OVER = write_record(toy_match("take 1", "take 3", "keep", pile=4))
FILES = {
    "over.tablekeep": OVER,
    "going.tablekeep": write_record(toy_match("take 2", seats=["Ann", "Bob", "\x1b[2J"])),
    "illegal.tablekeep": OVER.replace("- keep", "- take 1"),
    "tally.txt": "tally 5\ntake 2 = 3\n",
    "wrong.txt": "tally 5\ntake 2 = 4\n",
    "piles.yaml": "stones: 3",
    "bad-piles.yaml": "stones: x",
    "broken.yaml": "piles: [",
    "letter.txt": "Dear Ann,",
}
SIMULATE = "simulate toy --seats random,random --games 3"


@pytest.fixture
def qt():
    return Mock(spec=commands.QtCommands)


@pytest.fixture
def call(toy_only, qt, tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds `FILES`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TABLEKEEP_DEBUG", raising=False)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")

    def run(line):
        status = commands.run(line.split(), qt)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


def test_help_and_version(call):
    assert all(name in call("--help").out for name in commands.NAMES)
    assert all(call(f"{name} --help").status == 0 for name in commands.NAMES)
    assert call("--version").out == f"tablekeep {__version__}\n"


def test_replay_prints_the_standings(call):
    assert call("replay over.tablekeep going.tablekeep").out.splitlines() == [
        "over.tablekeep: Toy, finished",
        "  1.  Bob  4  winner",
        "  2.  Ann  1",
        "going.tablekeep: Toy, unfinished (10 stones left)",
        "  1.  Ann   2",
        "  2.  Bob   0",
        "  2.  ?[2J  0",
    ]


def test_replay_prints_a_line_of_json_for_each_file_that_replays(call):
    result = call("replay over.tablekeep --json illegal.tablekeep tally.txt")
    over, going = map(json.loads, result.out.splitlines())
    assert over == {
        "file": "over.tablekeep",
        "game": "toy",
        "finished": True,
        "scores": [1, 4],
        "winners": [1],
    }
    assert (going["finished"], going["winners"]) == (False, [])
    assert result.err == "illegal.tablekeep: line 16, move 3: You cannot take 1 now.\n"


@pytest.mark.parametrize("command", ["replay", "check"])
@pytest.mark.parametrize(
    ("files", "status"),
    [("tally.txt", 0), ("illegal.tablekeep", 1), ("wrong.txt", 1), ("absent wrong.txt", 2)],
)
def test_every_file_is_tried_and_the_worst_status_returned(call, command, files, status):
    result = call(f"{command} {files} over.tablekeep")
    assert result.status == status
    assert "over.tablekeep" in result.out


def test_export_goes_both_ways(call):
    Path("copy").write_text(call("export tally.txt --to record").out, "utf-8")
    assert call("export copy --to TALLY").out == FILES["tally.txt"]
    assert call("export over.tablekeep --to record").out == OVER


def test_check_says_what_each_file_holds(call):
    assert call("check piles.yaml over.tablekeep tally.txt").out.splitlines() == [
        "piles.yaml: valid: a pile of 3 (size=piles)",
        "over.tablekeep: valid: a game of Toy with 3 moves",
        "tally.txt: valid: a game of Toy with 1 move",
    ]


def test_simulate_prints_its_figures_as_json_or_as_a_table(call):
    figures = json.loads(call(f"{SIMULATE} --json").out)
    assert " ".join(figures) == "games deals decisions cpu_seconds bots factions seats"
    bot, standing = figures["bots"]["random"], "games mean_score score_error win_share win_error"
    assert " ".join(bot) == f"{standing} turn_seconds_mean turn_seconds_p95 answer_seconds_mean"
    assert [" ".join(seat) for seat in figures["seats"]] == [standing] * 2
    assert (figures["games"], bot["win_share"], figures["factions"]) == (3, 1, {})
    table = call(SIMULATE).out
    assert "Faction" not in table
    for row in (bot, *figures["seats"]):
        assert f"{row['mean_score']:.1f} ± {row['score_error']:.1f}" in table
        assert f"{row['win_share']:.1%} ± {100 * row['win_error']:.1f}" in table


def test_a_seed_is_any_whole_number(call):
    assert "games" in call(f"{SIMULATE} --seed=-3").out
    assert "--seed: “lucky” is not a whole number." in call(f"{SIMULATE} --seed lucky").err


def test_one_deal_claims_no_standard_error(call):
    table = call(f"{SIMULATE} --games 1").out
    assert "100.0%" in table
    assert "±" not in table


def test_simulate_pairs_its_games_and_breaks_them_down_by_faction(call, monkeypatch):
    monkeypatch.setattr(TOY, "role", lambda state, seat: ("Moles", "Voles")[seat])
    line = "simulate toy --seats easy,random --games 6 --jobs 1"
    figures, table = json.loads(call(f"{line} --json").out), call(line).out
    assert [figures["factions"][name] for name in ("Moles", "Voles")] == figures["seats"]
    assert table.startswith("Toy: 6 games on 3 deals\n")
    assert all(f"\n  {name} " in table for name in ("easy", "Faction", "Moles", "Seat", "2"))


@pytest.mark.parametrize(
    ("rest", "jobs"),
    [
        ("--seats easy,random --games 2", 8),
        ("--seats easy,random --games 2 --jobs 3", 3),
        ("--seats random,random --games 50", 8),
        ("--seats random,random --games 2", 1),
    ],
)
def test_simulate_takes_every_core_unless_told_or_not_worth_it(call, monkeypatch, rest, jobs):
    asked, outcomes = [], Arena.outcomes
    monkeypatch.setattr("tablekeep.commands.simulate.cores", lambda: 8)
    monkeypatch.setattr(
        Arena, "outcomes", lambda arena, count, jobs: asked.append(jobs) or outcomes(arena, count)
    )
    assert (call(f"simulate toy {rest}").status, asked) == (0, [jobs])


def test_simulate_shows_progress_on_a_terminal_only(call, monkeypatch):
    assert call(SIMULATE).err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "0/3" in call(SIMULATE).err


def test_simulate_saves_records_that_replay(call):
    call(f"{SIMULATE} --seed 7 --option size=large --save-dir new/games")
    names = [f"new/games/toy-seed7-000{number}.tablekeep" for number in (1, 2, 3)]
    assert call(f"replay {' '.join(names)}").out.count("Toy, finished") == 3
    assert "size: large" in Path(names[0]).read_text("utf-8")


@pytest.mark.parametrize(
    ("extra", "position", "size"),
    [("", 3, [1366, 768]), ("--move 0 --size 800x600", 0, [800, 600])],
)
def test_picture_hands_qt_the_match_at_the_move(call, qt, extra, position, size):
    assert call(f"picture over.tablekeep out.png {extra}").status == 0
    match, out, *sides = qt.picture.call_args.args
    assert (match.position, out, sides) == (position, Path("out.png"), size)


def test_self_test_reports_how_it_went(call, qt):
    assert vars(call("self-test")) == {"status": 0, "out": "The self-test passed.\n", "err": ""}
    qt.self_test.side_effect = TablekeepError("No bot moved.")
    assert vars(call("self-test")) == {"status": 2, "out": "", "err": "No bot moved.\n"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Name a command"),
        ("replya x", "no command “replya”. Did you mean “replay”?"),
        ("xyzzy", "The commands are: check, export"),
        ("--loud", "unrecognized arguments"),
        ("replay", "required: FILE"),
        ("replay .", ".: This is a folder"),
        ("replay letter.txt", "letter.txt: This is not a game"),
        ("export over.tablekeep --to pgn", "Its formats are: record, tally"),
        ("export going.tablekeep --to tally", "going.tablekeep: A tally holds only two players"),
        ("check bad-piles.yaml", "bad-piles.yaml: line 1, stones: This must be a whole"),
        ("check broken.yaml", "broken.yaml: line 1: A “[” in “piles” is never closed"),
        ("check letter.txt", "letter.txt: This is neither"),
        ("simulate chess --seats random,random --games 1", "no game “chess”"),
        ("simulate toy --seats random --games 1", "takes 2 to 4 players, not 1"),
        ("simulate toy --seats random,oracle --games 1", "no bot level “oracle”"),
        (f"{SIMULATE} --games 0", "at least 1"),
        (f"{SIMULATE} --games 9999999", "The most is"),
        (f"{SIMULATE} --jobs two", "not a whole number"),
        (f"{SIMULATE} --option size", "KEY=VALUE"),
        (f"{SIMULATE} --option size=huge", "Use one of: small, large"),
        (f"{SIMULATE} --save-dir letter.txt", "letter.txt: A file is in the way"),
        ("picture out.png over.tablekeep", "must end in .png"),
        ("picture over.tablekeep absent/out.png", "The folder does not exist"),
        ("picture over.tablekeep out.png --move 4", "The last one is move 3"),
        ("picture over.tablekeep out.png --size 0x0", "such as 1366x768"),
    ],
)
def test_an_unusable_call_is_explained_on_standard_error(call, qt, line, message):
    result = call(line)
    assert (result.status, result.out, qt.mock_calls) == (2, "", [])
    assert message in result.err


def test_a_fault_of_our_own_is_one_line_unless_debugging(call, monkeypatch):
    monkeypatch.setattr(TOY, "read_move", Mock(side_effect=KeyError("oops")))
    result = call("replay over.tablekeep tally.txt")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert result.err.startswith("over.tablekeep: Tablekeep ran into a fault of its own (KeyError")
    assert "tally.txt" in result.out
    monkeypatch.setenv("TABLEKEEP_DEBUG", "1")
    with pytest.raises(KeyError):
        call("replay over.tablekeep")


def test_ctrl_c_ends_quietly(call, qt):
    qt.self_test.side_effect = KeyboardInterrupt
    assert vars(call("self-test")) == {"status": 130, "out": "", "err": ""}
