"""A stand-in for any game, in tests of shared code: take one to three stones from a pile.

A seat scores the stones that it takes and, at the end, a secret bonus. Whoever takes three must
answer `keep` or `share`, so some turns are two decisions. It has options, a foreign format and
players' own content only so that those can be tested. The game to copy is in `fourth_game`.
"""

from copy import copy
from dataclasses import dataclass, replace
from types import MappingProxyType

from tablekeep.core.errors import FigureMismatchError, InputError
from tablekeep.core.game import ForeignFormat, Game, LogEntry, Playthrough, ScoreLine, Seat
from tablekeep.core.match import Match
from tablekeep.core.options import Choice, Fixed, Option, settle
from tablekeep.core.own_content import has_section, id_of, offering
from tablekeep.core.yaml_files import convert

TAKES = {"take 1": 1, "take 2": 2, "take 3": 3}
ANSWERS = ("keep", "share")


@dataclass
class State:
    pile: int
    taken: list
    bonuses: list  # None where a view hides one
    seat: int = 0
    answering: bool = False


@dataclass
class Setup:
    pile: int
    bonuses: list[int]


@dataclass
class Pile:
    """A player's own size: so many stones, on top of another own pile if it names one."""

    stones: int
    on: str = ""
    name: str = ""


class Tally(ForeignFormat):
    """`tally PILE`, then a line for each move of two seats: `MOVE = STONES LEFT`."""

    name = "tally"
    suffix = ".txt"

    def recognises(self, text):
        return text.startswith("tally ")

    def read(self, text):
        first, *rows = text.strip().split("\n")
        options, setup = settle(TOY.options, {}), {"pile": int(first[6:]), "bonuses": [0, 0]}
        state, moves = TOY.start(2, options, setup), []
        for line, row in enumerate(rows, 2):
            move, left = row.split(" = ")
            TOY.apply(state, move)
            moves.append(move)
            if state.pile != int(left):
                raise FigureMismatchError(f"{state.pile} stones are left.", f"line {line}")
        return Playthrough(TOY, [Seat("One"), Seat("Two")], options, setup, moves, state)

    def write(self, played):
        if len(played.seats) != 2:
            raise InputError("A tally holds only two players.")
        state = TOY.start(2, played.options, played.setup)
        rows = [f"tally {state.pile}"]
        for move in played.moves:
            TOY.apply(state, move)
            rows.append(f"{move} = {state.pile}")
        return "\n".join(rows) + "\n"


class Toy(Game):
    id = "toy"
    title = "Toy"
    seat_counts = range(2, 5)
    options = (
        Option("size", "Size", "", "small", (Choice("small", "", ""), Choice("large", "", ""))),
        Option("bonuses", "Bonuses", "", True),
    )
    preferences = (Option("always-keep", "Always keep", "", False),)
    formats = (Tally(),)
    piles = MappingProxyType({})  # players' own, by their value of the option

    def fixed_options(self, options):
        large = options["size"] == "large"
        return {"bonuses": Fixed(False, "A large pile has no bonuses.")} if large else {}

    def deal(self, seats, options, rng):
        bonuses = [rng.randrange(3) if options["bonuses"] else 0 for _ in range(seats)]
        own = self.piles.get(options["size"])
        usual = 40 if options["size"] == "large" else 12
        return {"pile": own.stones if own else usual, "bonuses": bonuses}

    def start(self, seats, options, setup):
        dealt = convert(setup, Setup)
        return State(dealt.pile, [0] * seats, dealt.bonuses)

    def copy(self, state):
        return replace(state, taken=list(state.taken), bonuses=list(state.bonuses))

    def decider(self, state):
        return state.seat if state.pile or state.answering else None

    def moves(self, state):
        if state.answering:
            return list(ANSWERS)
        return [move for move, stones in TAKES.items() if stones <= state.pile]

    def refusal(self, state, move):
        return None if move in self.moves(state) else f"You cannot {move} now."

    def apply(self, state, move, events=None):
        if events is not None:
            events.append((state.seat, move))
        following = (state.seat + 1) % len(state.taken)
        state.pile -= TAKES.get(move, 0)
        state.taken[state.seat] += TAKES.get(move, 0)
        if move == "share":
            state.taken[following] += 1
        state.answering = move == "take 3"
        if not state.answering:
            state.seat = following

    def between_turns(self, state):
        return not state.answering

    def automatic_move(self, state, preferences):
        return "keep" if state.answering and preferences["always-keep"] else None

    def view(self, state, seat):
        known = [bonus if other == seat else None for other, bonus in enumerate(state.bonuses)]
        return replace(self.copy(state), bonuses=known)

    def imagine(self, view, rng):
        guessed = [rng.randrange(3) if bonus is None else bonus for bonus in view.bonuses]
        return replace(self.copy(view), bonuses=guessed)

    def events_for(self, events, seat):
        return events

    def narrate(self, events, names):
        seat = events[0][0]
        return [LogEntry(seat, f"{names[seat]}: " + ", ".join(move for _, move in events))]

    def progress(self, state):
        return f"{state.pile} stones left"

    def role(self, state, seat):
        return ""

    def score_lines(self, state):
        lines = [ScoreLine("Stones", tuple(state.taken))]
        if self.decider(state) is None:
            lines.append(ScoreLine("Bonus", tuple(state.bonuses), final=True))
        return lines

    def write_move(self, state, move):
        return move

    def read_move(self, state, text):
        move = " ".join(text.lower().split())
        if move not in (*TAKES, *ANSWERS):
            raise InputError(f"“{text}” is not a move.")
        return move

    def _read_pile(self, data):
        pile = convert(data, Pile)
        if pile.on and pile.on not in self.piles:
            raise InputError(f"There is no pile “{pile.on}”.", "on")
        return Pile(pile.stones + (self.piles[pile.on].stones if pile.on else 0), name=pile.name)

    def check_content(self, data):
        if not has_section(data, ["stones"]):
            return None
        return f"a pile of {self._read_pile(data).stones}"

    def with_content(self, data, name=""):
        pile, grown = self._read_pile(data), copy(self)
        pile.name = pile.name or name
        grown.options = offering(self.options, "size", pile.name, "")
        grown.piles = {**self.piles, id_of(pile.name): pile}
        return grown

    def content_in_play(self, options):
        pile = self.piles.get(options["size"])
        return [{"name": pile.name, "stones": pile.stones}] if pile else []


TOY = Toy()


def find_toy(game_id):
    if game_id.lower() != TOY.id:
        raise InputError(f"There is no game “{game_id}”.")
    return TOY


def toy_match(*clicks, seats=("Ann", "Bob"), pile=12):
    """A match after `clicks`. A seat is a `Seat` or a person's name."""
    seats = [Seat(seat) if isinstance(seat, str) else seat for seat in seats]
    setup = {"pile": pile, "bonuses": list(range(len(seats)))}
    match = Match(TOY, seats, settle(TOY.options, {}), setup)
    for move in clicks:
        match.play([move], chosen=seats[match.decider].bot is None)
    return match
