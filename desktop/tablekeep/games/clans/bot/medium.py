"""The medium bot: the hard bot's evaluation, one turn ahead, with no guess at who is who."""

from random import Random

from tablekeep.games.clans.bot.judge import plain_judge, ranked
from tablekeep.games.clans.bot.outlook import Outlook
from tablekeep.games.clans.bot.position import Position, Turn


def choose(outlook: Outlook, position: Position, clan: int, rng: Random) -> Turn:
    return ranked(plain_judge(outlook, clan), position, rng)[0][1]
