"""Positions written in the record's notation, and ways of playing on from them."""

from pathlib import Path
from random import Random

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.games.circadia.cards import Habitat
from tablekeep.games.circadia.game import GAME, Circadia
from tablekeep.games.circadia.moves import Claim, Play
from tablekeep.games.circadia.notation import read_card, read_face, write_card
from tablekeep.games.circadia.sheet import Claimed

OTHER_DECK_FILE = Path(__file__).parent / "other_deck.yaml"
OTHER_GAME = GAME.with_content(parse_yaml(OTHER_DECK_FILE.read_text("utf-8")), "Other")
DECKS = {"stand-in": GAME, "other": OTHER_GAME}

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
FACES = ["day 3/3", "night 3/4", "day 5/6", "night 7/9", "day 6/8"]


def cards(text):
    return tuple(map(read_card, text.split()))


def spelt(pile):
    return " ".join("-" if card is None else write_card(card) for card in pile)


def line(*faces):
    return tuple(read_face(Habitat.MISTS, face) for face in faces)


def claims(seat, text):
    """Entries for the score sheet. `d4 n3/5 x2`: by day, by night needing 3, and face down."""
    entries = []
    for word in text.split():
        needs, _slash, points = word[1:].rpartition("/")
        time = {"d": "day", "n": "night", "x": None}[word[0]]
        entries.append(Claimed(seat, "forest", int(points), time, time is None, int(needs or 0)))
    return entries


def position(
    hand="B1",
    sets=(),
    claimed=(),
    display="A1 A2 A3 A4 A5",
    deck="G1 G2 G3 G4 G5 G1 G2 G3 G4 G5",
    rival="G1 G1 G1 G1 G1",
    seats=2,
    **habitats,
):
    """The first seat's turn. Each habitat has the row and deck of `FACES`, unless it is given."""
    setup = dict.fromkeys(("forest", "water", "mists"), FACES) | habitats
    setup |= {"creatures": ["B1"] * 30, "face-down": {"needs": 3, "points": 2}}
    state = GAME.start(seats, {"open-hands": False}, setup)
    state.hands = [tuple(sorted(cards(text))) for text in [hand, *[rival] * (seats - 1)]]
    state.deck = cards(deck)
    state.table.display = (cards(display) + (None,) * 5)[:5]
    player = state.table.players[0]
    player.sets = (tuple(map(cards, sets)) + ((),) * 3)[:3]
    player.line = line(*claimed)
    return state


def refusal(state, text):
    return GAME.refusal(state, GAME.read_move(state, text))


def play(state, *texts):
    """Play legal moves, and give their events."""
    events = []
    for text in texts:
        assert refusal(state, text) is None, text
        GAME.apply(state, GAME.read_move(state, text), events)
    return events


def one_bear_short():
    """Of the goal, with one card to draw. The rival would gladly take the only bear."""
    claimed, display = ["day 6/8", "night 3/4"], "G1 G2 B1 G3 G4"
    state = position("A1 A2 A2", ["B1 B1 B1 B1"], claimed, display, forest=["day 5/6"])
    rival = state.table.players[1]
    rival.sets, rival.line = (cards("B1 B1 B1 B1"), (), ()), state.table.players[0].line
    play(state, "play A1 new", "done")
    return state


def dealt(seats, seed=0, game=GAME, **options):
    """With the deck that was last added to the game."""
    options = {"deck": game.options[0].choices[-1].value} | options
    return Match.deal(game, [Seat(name) for name in NAMES[:seats]], options, Random(seed))


def staged(state, open_hands=True):
    """A match that starts from this position."""
    state.table.open_hands = open_hands

    class Staged(Circadia):
        def start(self, seats, options, setup):
            return state.copy()

    seats = [Seat(name) for name in NAMES[: len(state.hands)]]
    return Match(Staged(), seats, {"deck": "stand-in", "open-hands": open_hands}, {})


def keen_move(state, rng):
    """Claim if possible, and else lengthen a set, so that games are short and lines grow."""
    if chance := GAME.chance_move(state, rng):
        return chance
    moves, sets = GAME.moves(state), state.table.players[state.table.seat].sets
    claims = [move for move in moves if isinstance(move, Claim)]
    adding = [move for move in moves if isinstance(move, Play) and sets[move.slot]]
    return rng.choice(claims or adding or moves)


def play_on(match, until=lambda state: False, seed=0):
    rng = Random(seed)
    while not match.is_over and not until(match.state):
        match.play([keen_move(match.state, rng)])
    return match


def keen_positions(seats, seed, game=GAME):
    """A copy of each position of one game in which a player decides."""
    state, rng = dealt(seats, seed, game).state.copy(), Random(seed)
    while GAME.decider(state) is not None:
        if GAME.moves(state):
            yield state.copy()
        GAME.apply(state, keen_move(state, rng))
