"""How soon the hard bot's inference names the clan of each kind of player.

Each plays the medium bot, whose seat does the guessing: it knows its own clan, so chance is 25%.
"""

import argparse
from collections.abc import Iterator
from math import isclose

from tqdm import trange

from tablekeep.core.mind import Skill
from tablekeep.games.clans.bot.inference import belief_of, evidence_by_seat, suspicion
from tablekeep.games.clans.bot.position import land_of
from tablekeep.games.clans.events import Event, Moved
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.state import State
from training.clans.games import Bot, level, mean_and_error, styled, turns

PLAYERS = {
    "easy": level(Skill.EASY),
    "medium": level(Skill.MEDIUM),
    "hard, not hiding": styled({"shy_turns": 0}),
    "hard": level(Skill.HARD),
}
AFTER = (2, 4, 8)  # of the player's own moves


def guess(state: State, history: list[Event], seat: int) -> tuple[float, float]:
    """Whether the next seat guesses this one's clan, and the chance that it gives the truth."""
    watcher = (seat + 1) % len(state.clans)
    evidence = evidence_by_seat(land_of(state.box), GAME.view(state, watcher), history)
    chances = suspicion(belief_of(evidence, watcher, state.clans[watcher]), seat)
    guesses = [clan for clan, chance in enumerate(chances) if isclose(chance, max(chances))]
    return (state.clans[seat] in guesses) / len(guesses), chances[state.clans[seat]]


def guesses(bot: Bot, seats: int, seat: int, deal: str) -> Iterator[tuple[float, float]]:
    """One for each of `AFTER`, unless the game ends first."""
    bots = [bot if each == seat else PLAYERS["medium"] for each in range(seats)]
    for state, history in turns(bots, deal):
        movers = [event.seat for event in history if isinstance(event, Moved)]
        if movers[-1] == seat and movers.count(seat) in AFTER:
            yield guess(state, history, seat)
            if movers.count(seat) == AFTER[-1]:
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seats", type=int, default=2, choices=GAME.seat_counts)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    seats = arguments.seats
    for name, bot in PLAYERS.items():
        games = [
            list(guesses(bot, seats, number % seats, f"secrecy {arguments.seed} {number}"))
            for number in trange(arguments.games, desc=name, leave=False)
        ]
        for index, moves in enumerate(AFTER):
            right, sure = zip(*(game[index] for game in games if index < len(game)), strict=True)
            print(
                f"{name}, after {moves} moves: guessed in {mean_and_error(right, 100)}%,"
                f" with {mean_and_error(sure, 100)}% of the belief on its clan",
                flush=True,
            )


if __name__ == "__main__":
    main()
