"""Every figure on the twenty faction boards, as it comes out in play."""

import pytest

from tablekeep.games.terra_mystica.rules.holdings import income
from tests.games.terra_mystica.positions import BASE_FACTIONS, BOX, Game, Table

# Home, coins, workers, priests, bowls, and fire/water/earth/air.
STARTS = """
    alchemists      swamp      15 3 0  5/7/0  1/1/0/0
    auren           forest     15 3 0  5/7/0  0/1/0/1
    chaosmagicians  wasteland  15 4 0  5/7/0  2/0/0/0
    cultists        plains     15 3 0  5/7/0  1/0/1/0
    darklings       swamp      15 1 1  5/7/0  0/1/1/0
    dwarves         mountains  15 3 0  5/7/0  0/0/2/0
    engineers       mountains  10 2 0  3/9/0  0/0/0/0
    fakirs          desert     15 3 0  7/5/0  1/0/0/1
    giants          wasteland  15 3 0  5/7/0  1/0/0/1
    halflings       plains     15 3 0  3/9/0  0/0/1/1
    mermaids        lakes      15 3 0  3/9/0  0/2/0/0
    nomads          desert     15 2 0  5/7/0  1/0/1/0
    swarmlings      lakes      20 8 0  3/9/0  1/1/1/1
    witches         forest     15 3 0  5/7/0  0/0/0/2
    icemaidens      ice        15 3 0  6/6/0  0/1/0/1
    yetis           ice        15 3 0  0/12/0 0/0/1/1
    acolytes        volcano    15 3 0  6/6/0  3/3/3/3
    dragonlords     volcano    15 3 0  4/4/0  2/0/0/0
    shapeshifters   variable   15 3 0  4/4/0  1/1/0/0
    riverwalkers    variable   15 3 0  10/2/0 1/0/0/1
"""
# Workers+coins: dwelling, trading house alone and by an opponent, temple, stronghold, sanctuary.
PRICES = """
    alchemists      1+2  2+6 2+3  2+5  4+6   4+6
    auren           1+2  2+6 2+3  2+5  4+6   4+8
    chaosmagicians  1+2  2+6 2+3  2+5  4+4   4+8
    cultists        1+2  2+6 2+3  2+5  4+8   4+8
    darklings       1+2  2+6 2+3  2+5  4+6   4+10
    dwarves         1+2  2+6 2+3  2+5  4+6   4+6
    engineers       1+1  1+4 1+2  1+4  3+6   3+6
    fakirs          1+2  2+6 2+3  2+5  4+10  4+6
    giants          1+2  2+6 2+3  2+5  4+6   4+6
    halflings       1+2  2+6 2+3  2+5  4+8   4+6
    mermaids        1+2  2+6 2+3  2+5  4+6   4+8
    nomads          1+2  2+6 2+3  2+5  4+8   4+6
    swarmlings      2+3  3+8 3+4  3+6  5+8   5+8
    witches         1+2  2+6 2+3  2+5  4+6   4+6
    icemaidens      1+2  2+6 2+3  2+5  4+6   4+6
    yetis           1+2  2+6 2+3  2+5  4+6   4+6
    acolytes        1+2  2+6 2+3  2+5  4+8   4+8
    dragonlords     1+2  2+6 2+3  2+5  4+8   4+8
    shapeshifters   1+2  2+6 2+3  2+5  3+6   4+6
    riverwalkers    1+2  2+6 2+3  2+5  4+6   4+6
"""
# The base income, then what each structure adds. w, c, p and * are a worker, coin, priest, power.
USUAL_INCOME = {
    "base": "w",
    "D": "w w w w w w w -",
    "TP": "cc* cc* cc** cc**",
    "TE": "p p p",
    "SH": "**",
    "SA": "p",
}
OTHER_INCOMES = {
    "alchemists": {"TP": "cc* cc* ccc* cccc*", "SH": "cccccc"},
    "chaosmagicians": {"SH": "ww"},
    "darklings": {"SA": "pp"},
    "dwarves": {"TP": "ccc* cc* cc** ccc**"},
    "engineers": {"base": "-", "D": "w w - w w - w w", "TE": "p ***** p"},
    "fakirs": {"SH": "p"},
    "giants": {"SH": "****"},
    "mermaids": {"SH": "****"},
    "nomads": {"TP": "cc* cc* ccc* cccc*"},
    "swarmlings": {"base": "ww", "TP": "cc** cc** cc** ccc**", "SH": "****", "SA": "pp"},
    "icemaidens": {"D": "w w w w w w w w", "SH": "****"},
    "yetis": {"D": "w w w w w w w w", "TP": "cc** cc** cc** cc**", "SH": "****"},
    "acolytes": {"base": "-", "D": "w w w - w w w -"},
    "dragonlords": {"base": "-", "D": "w w w - w w w -"},
    "shapeshifters": {"SH": "****"},
    "riverwalkers": {"D": "w w - w w - w w", "TE": "p ***** p"},
}


def rows(table):
    return [pytest.param(*row.split(None, 1), id=row.split()[0]) for row in table.split("\n")[1:-1]]


@pytest.mark.parametrize(("faction", "printed"), rows(STARTS))
def test_starting_resources(faction, printed):
    game = Game(2, expansion="fire-and-ice")
    game.play(f"choose {faction}")
    player = game[faction]
    bowls, cults = ("/".join(map(str, n)) for n in (game.bowls(faction), player.cults.values()))
    start = f"{player.home} {player.coins} {player.workers} {player.priests} {bowls} {cults}"
    assert start.split() == printed.split()
    assert (player.vp, player.digging) == (20, 0)


@pytest.mark.parametrize(("faction", "printed"), rows(PRICES))
def test_building_prices(faction, printed):
    def price(move):
        table = Table(**{faction: "A1 A12 B1 E1:TP I1:TE"})
        table.put(table.state.players[1].faction.id, "A13")
        change = table.paint(table[faction].home, "A2").play(move)
        return f"{-change['workers']}+{-change['coins']}"

    upgrades = [("A1", "trading-house"), ("A12", "trading-house"), ("E1", "temple")]
    upgrades += [("E1", "stronghold"), ("I1", "sanctuary")]
    moves = ["build A2", *(f"upgrade {name} to {structure}" for name, structure in upgrades)]
    assert list(map(price, moves)) == printed.split()


@pytest.mark.parametrize("faction", BOX.factions)
def test_income_slot_by_slot(faction):
    def symbols(goods):
        return "w" * goods.workers + "c" * goods.coins + "p" * goods.priests + "*" * goods.power

    printed = USUAL_INCOME | OTHER_INCOMES.get(faction, {})
    base = printed.pop("base").strip("-")
    assert symbols(income(Table(**{faction: ""})[faction])) == base
    for kind, slots in printed.items():
        table, expected = Table(**{faction: ""}), base
        for number, slot in enumerate(slots.split(), 1):
            table.put(faction, f"A{number}:{kind}")
            expected += slot.strip("-")
            assert sorted(symbols(income(table[faction]))) == sorted(expected)


def advances(faction, track):
    """What each advance changes, until the track ends."""
    table, changes = Table(**{faction: "A1"}).give(faction, priests=7), []
    while not table.refusal(f"advance {track}"):
        changes.append(table.play(f"advance {track}"))
        table.come_round()
    return changes


@pytest.mark.parametrize("faction", BOX.factions)
def test_the_shipping_track(faction):
    unusual = {"mermaids": [2, 3, 4, 5], "dwarves": [], "fakirs": [], "riverwalkers": []}
    points = unusual.get(faction, [2, 3, 4])
    assert advances(faction, "shipping") == [{"vp": n, "coins": -4, "priests": -1} for n in points]
    assert Table(**{faction: ""})[faction].shipping == (faction in ("mermaids", "riverwalkers"))


@pytest.mark.parametrize("faction", BASE_FACTIONS)
def test_the_digging_track(faction):
    change = {"vp": 6, "workers": -2, "coins": -1 if faction == "halflings" else -5, "priests": -1}
    assert advances(faction, "digging") == [change] * {"fakirs": 1, "darklings": 0}.get(faction, 2)


@pytest.mark.parametrize("faction", sorted(BOX.factions.keys() - BASE_FACTIONS.keys()))
def test_of_the_expansion_only_the_ice_factions_have_a_digging_track(faction):
    change = {"vp": 6, "workers": -1, "coins": -5, "priests": -1}
    assert advances(faction, "digging") == [change] * 2 * (faction in ("icemaidens", "yetis"))


@pytest.mark.parametrize("faction", [*sorted(set(BASE_FACTIONS) - {"darklings"}), "yetis"])
def test_spades_cost_three_workers_then_two_then_one(faction):
    for level, price in enumerate((3, 2) if faction == "fakirs" else (3, 2, 1)):
        table = Table(**{faction: "E7"}).give(faction, digging=level)
        assert table.play("dig 2")["workers"] == -2 * price
