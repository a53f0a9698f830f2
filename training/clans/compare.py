"""Play one setting of the hard bot against another, on the same deals from every seat.

A setting is a level, or changes to `Style` such as `width=2,shy_turns=0`.
"""

import argparse
from statistics import fmean

from tqdm import trange

from tablekeep.core.mind import Skill
from tablekeep.games.clans.bot.hard import Style
from tablekeep.games.clans.game import GAME
from training.clans.games import Bot, level, mean_and_error, styled, turns


def setting(text: str) -> Bot:
    if text in list(Skill):
        return level(Skill(text))
    kinds = {name: type(value) for name, value in Style()._asdict().items() if name != "kept"}
    changes = {}
    for change in text.split(","):
        name, _equals, value = change.partition("=")
        if name not in kinds:
            raise argparse.ArgumentTypeError(f"{name!r} is none of {', '.join([*Skill, *kinds])}")
        changes[name] = kinds[name](value)
    return styled(changes)


def result(bot: Bot, rival: Bot, seats: int, seat: int, deal: str) -> tuple[float, float]:
    """The share of the win, and the lead over the mean rival."""
    *_earlier, (state, _history) = turns([bot if n == seat else rival for n in range(seats)], deal)
    scores, winners = GAME.scores(state), GAME.winners(state)
    own = scores.pop(seat)
    return (seat in winners) / len(winners), own - fmean(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", type=setting)
    parser.add_argument("rivals", type=setting)
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seats", type=int, default=2, choices=GAME.seat_counts)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    seats, wins, leads = arguments.seats, [], []
    for number in trange(arguments.deals, unit="deal", leave=False):
        deal = f"compare {arguments.seed} {number}"
        games = [result(arguments.bot, arguments.rivals, seats, n, deal) for n in range(seats)]
        wins.append(fmean(win for win, _lead in games))
        leads.append(fmean(lead for _win, lead in games))
    print(f"wins {mean_and_error(wins, 100)}%, and leads by {mean_and_error(leads)} points")


if __name__ == "__main__":
    main()
