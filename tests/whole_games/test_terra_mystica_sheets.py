"""Whole games of Terra Mystica, scored on a sheet from their deeds and end positions alone."""

import pytest

from tablekeep.core.text_files import read_text
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import read_game
from tests.games.terra_mystica.sheet.onlooker import problems_of, sheet_of
from tests.games.terra_mystica.whole_play import is_row, seeded_game


def test_every_league_game_that_nobody_left_reaches_the_scores_of_its_ledger(shared_data):
    scored = 0
    for path in sorted((shared_data / "games" / "terra-mystica" / "league").glob("*.txt")):
        text = read_text(path)
        played = read_game(text)
        if any(player.dropped for player in played.state.players):
            continue
        rows = [line.split("\t") for line in text.split("\n") if is_row(line)]
        last = {row[0]: int(row[2].split()[0]) for row in rows}
        sheet = sheet_of(played)
        assert problems_of(sheet) == [], path.name
        assert sheet.is_over, path.name
        assert sheet.scores == list(last.values()), path.name
        scored += 1
    assert scored >= 44


@pytest.mark.parametrize(
    "options",
    [
        {"factions": "random"},
        {"factions": "auction", "variable-turn-order": False},
        {"factions": "draft", "starting-vp": "2017", "promo-towns": False},
    ],
    ids=lambda options: options["factions"],
)
def test_seeded_games_of_every_faction_score_as_in_the_app_line_by_line(options):
    factions = set()
    for seed in range(16):
        played = seeded_game(seed, 2 + seed % 4, **options)
        sheet = sheet_of(played)
        assert problems_of(sheet) == [], seed
        assert sheet.rules.score_lines(sheet.position) == GAME.score_lines(played.state), seed
        assert sheet.position.order == played.state.order, seed
        assert sheet.winners == GAME.winners(played.state), seed
        factions |= {player.faction.id for player in played.state.players}
    assert factions == set(standard_box().for_options({}).factions)
