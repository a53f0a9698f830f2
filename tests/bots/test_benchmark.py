"""That the benchmark's rows play what they say. How well the bots do is for the benchmark."""

import json
from collections import Counter
from random import Random

import pytest

from benchmarks import bots
from benchmarks.bot_rows import ROWS
from tablekeep.bots.arena import Arena
from tablekeep.core.errors import TablekeepError
from tablekeep.core.options import settle
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import load_game


def prepared(name, seed=0):
    row = ROWS[name]
    options = settle(GAME.options, row.options, GAME.fixed_options)
    found = row.prepare(options, row.games, Random(seed))
    for setup in found.setups:
        GAME.start(4, options, setup)  # refuses two factions of one board
    return found


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "of_expansion", "factions"),
    [("tm-base-factions", False, 14), ("tm-expansion-factions", True, 6)],
)
def test_forced_line_ups_give_each_faction_ten_games_round_the_table(
    name, of_expansion, factions, seed
):
    places = [
        (faction, seat)
        for setup in prepared(name, seed).setups
        for seat, faction in enumerate(setup["factions"])
        if bool(GAME.box.factions[faction].module) == of_expansion
    ]
    assert list(Counter(faction for faction, _seat in places).values()) == [10] * factions
    assert len(set(places)) == 4 * factions


def test_the_league_row_has_the_setups_and_line_ups_of_the_ledgers(shared_data):
    setups, remark = prepared("tm-league")
    first = load_game(min((shared_data / "games/terra-mystica/league").glob("*.txt")))
    assert setups[0] == {**first.setup, "factions": [move.faction for move in first.moves[:4]]}
    assert len(setups) == 50
    assert remark.startswith("League players on these 50 setups: 13")


def test_the_league_row_takes_no_other_games_in_their_place(monkeypatch, tmp_path):
    monkeypatch.setenv("TABLEKEEP_TEST_DATA", str(tmp_path))
    with pytest.raises(TablekeepError, match="no league ledgers"):
        prepared("tm-league")


def test_every_row_finishes_its_last_deal():
    for row in ROWS.values():
        assert row.games % len(Arena(row.game_id, row.levels, {}, 0).seatings) == 0


def test_a_row_can_be_tried_cheaply_and_keeps_its_records(tmp_path, capsys):
    line = ["tm-exp*", "--level=random", "--games=2", "--jobs=1", f"--save-dir={tmp_path}"]
    assert bots.run(bots._parser().parse_args(line)) == 0
    folder = tmp_path / "tm-expansion-factions"
    players = [p for path in folder.glob("*.tablekeep") for p in load_game(path).state.players]
    figures = json.loads((folder / "figures.json").read_text("utf-8"))
    assert figures["bots"]["random"]["mean_score"] == sum(player.vp for player in players) / 8
    weakest = min(player.vp for player in players if player.faction.module)
    out, progress = capsys.readouterr()
    assert f"{weakest}.0 ± 0.0 VP (at least 85: MISSED)" in out
    assert "2/2" in progress
