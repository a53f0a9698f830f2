"""Whole games of Terra Mystica, scored on a sheet from their deeds and end positions alone."""

import pytest

from tablekeep.core.text_files import read_text
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import read_game
from tests.games.terra_mystica.sheet.onlooker import problems_of, sheet_of
from tests.games.terra_mystica.whole_play import is_row, seeded_game


@pytest.mark.parametrize(
    ("ledgers", "least"), [("league/*.txt", 44), ("generated/fire_and_ice_*.txt", 32)]
)
def test_every_game_that_nobody_left_reaches_the_scores_of_its_ledger(shared_data, ledgers, least):
    scored = 0
    for path in sorted((shared_data / "games" / "terra-mystica").glob(ledgers)):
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
    assert scored >= least


@pytest.mark.parametrize(
    "options",
    [
        {"factions": "random"},
        {"factions": "auction", "variable-turn-order": False},
        {"factions": "draft", "starting-vp": "2017", "promo-towns": False},
        {"factions": "draft", "expansion": "fire-and-ice", "starting-vp": "2017"},
        {"factions": "auction", "expansion": "fire-and-ice", "map": "fjords"},
    ],
    ids=lambda options: "-".join(map(str, options.values())),
)
def test_seeded_games_of_every_faction_score_as_in_the_app_line_by_line(options):
    factions = set()
    for seed in range(24 if "expansion" in options else 16):
        played = seeded_game(seed, 2 + seed % 4, **options)
        sheet = sheet_of(played)
        assert problems_of(sheet) == [], seed
        assert sheet.rules.score_lines(sheet.position) == GAME.score_lines(played.state), seed
        assert sheet.position.order == played.state.order, seed
        assert sheet.winners == GAME.winners(played.state), seed
        factions |= {player.faction.id for player in played.state.players}
    assert factions == set(standard_box().for_options(played.options).factions)
