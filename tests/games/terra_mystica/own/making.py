"""Own content at random, and whole games with it."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st

from tablekeep.core.errors import InputError
from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.terms import WHEEL, Resource, Structure
from tests.games.terra_mystica.whole_play import keen_move

MODES = ("draft", "random", "boards", "auction", "nominate")
ISLET = ["P S L F M W D", "~ ~ ~ ~ ~ ~", "D W M F L S P", "D F S P W L"]
seeds = st.integers(0, 2**32)


def with_all(*files):
    game = GAME
    for file in files:
        game = game.with_content(file)
    return game


def first_accepted(game, make):
    while True:
        with suppress(InputError):
            return game.with_content(make())


def a_map(rows=ISLET, **fields):
    return {"maps": [{"name": "Islet", "rows": rows, **fields}]}


def a_faction(**fields):
    return {"factions": [{"name": "Elves", "like": "witches", **fields}]}


def dealt(game, seats=2, seed=0, **options):
    options = {key.replace("_", "-"): value for key, value in options.items()}
    return Match.deal(game, [Seat(f"P{n}") for n in range(seats)], options, Random(seed))


def play_out(match, seed=0):
    """Own factions are picked whenever they can be."""
    rng, game = Random(seed), match.game
    while not match.is_over:
        moves = game.moves(match.state)
        assert moves, "a dead end"
        assert match.length < 15_000, "no end"
        shipped = (None, *standard_box().factions)
        own = [move for move in moves if getattr(move, "faction", None) not in shipped]
        match.play([rng.choice(own) if own else keen_move(match.state, rng)])
    return match


def random_map(rng):
    columns, rows = (rng.choice([2, 3, 5, 6, 7, 9, 13, 20]) for _side in range(2))
    letters, first = "PSLFMWD" + "~" * rng.choice([1, 2, 4, 12]), rng.randrange(2)
    return a_map(["".join(rng.choices(letters, k=columns - (y + first) % 2)) for y in range(rows)])


def random_faction(rng, name):
    def n(least=1):
        return rng.choice([least, 1, 1, 2, 2, 3, 5])

    def small():
        return rng.randint(1, 3)

    def flag():
        return rng.random() < 0.5

    def some(fields, most):
        return dict(rng.sample(sorted(fields.items()), rng.randint(1, most)))

    def goods():
        return some({str(each): n() for each in Resource}, 2)

    def rate():
        give, take = rng.sample([str(each) for each in Resource], 2)
        return {"pay": n(), "give": give, "get": n(), "take": take}

    def sacrifice():
        return some({"tokens": n(0), "levels": n(0)}, 2)

    def gifts():
        tokens = {"count": small(), "bowl": small(), "per_player": flag()}
        return {"goods": goods(), "cult_steps": n(), "tokens": tokens}

    def benefit():
        follow_ups = {
            "spades": {"count": n(), "may_buy": flag(), "may_split": flag()},
            "bridges": 1,
            "exchange": {"limit": n(), "rate": rate()},
            **dict.fromkeys(("ride", "free_upgrade", "sandstorm", "shift"), True),
        }
        others = gifts() | {"favors": small(), "shipping": small(), "actions": small()}
        return (some(follow_ups, 1) if rng.random() < 0.8 else {}) | some(others, 2)

    def action():
        prices = some({"cost": goods(), "sacrifice": sacrifice(), "repeatable": True}, 3)
        return "action", {"action": {"name": f"Do {rng.random()}", "benefit": benefit(), **prices}}

    def powers():
        structure = str(rng.choice(list(Structure)))
        leap = {"kind": "carpet", "cost": goods(), "vp": n(0), "range": small(), "grows": flag()}
        rewards = {"accepted": some(gifts(), 2), "declined": some(gifts(), 2)}
        every = [
            *(action() for _each in range(5)),
            ("income", {"goods": goods()}),
            ("reward", {"deed": rng.choice([structure, "spade", "town"]), "goods": goods()}),
            ("pass-points", {"per": structure, "by_count": [n(), n()]}),
            ("extra-shipping", {"levels": n()}),
            ("town-power", {"needed": n()}),
            ("favors-per-temple", {"favors": small()}),
            ("conversion", {"conversion": rate()}),
            ("final-exchange", {"coins_per_vp": n()}),
            ("fixed-spades", {"spades": n()}),
            ("leap", leap),
            ("leech-reward", rewards | {"price": goods() if flag() else {}}),
            ("power-value", {"structure": structure, "value": n()}),
            ("action-discount", {"less": n()}),
            ("priest-steps", {"extra": small()}),
            ("eruption", {"price": sacrifice(), "opponent_price": sacrifice()}),
            ("spades-become", {"benefit": some(gifts(), 2)}),
            ("unlocking", {"cost": goods(), "opponent_cost": goods()}),
            *((tag, {}) for tag in ("river-towns", "reuse-actions", "no-spades", "river-reach")),
        ]
        return [{"power": tag, **fields} for tag, fields in rng.sample(every, rng.randint(1, 4))]

    start = {
        "goods": {"coins": rng.choice([0, 15, 40]), "workers": rng.choice([0, 8, 20])},
        "bowls": [rng.choice([0, 4, 9]) for _bowl in range(3)],
        "cults": {cult: rng.choice([0, 3, 9]) for cult in ("fire", "air")},
        "dwellings": rng.randint(1, 4),
        "places_last": flag(),
        "names_terrain_last": flag(),
        "favors": rng.randint(0, 2),
    }
    return a_faction(
        name=name,
        like=rng.choice(list(standard_box().factions)),
        home=str(rng.choice([*WHEEL, "ice", "volcano", "variable"])),
        start=start,
        income=goods(),
        powers=powers(),
        stronghold={"once": benefit(), "powers": powers()},
    )
