"""The medium bot: the hard bot's evaluation and the next player's answer, but no guess at clans."""

from random import Random
from statistics import fmean

from tablekeep.games.clans.bot.judge import plain_judge, ranked
from tablekeep.games.clans.bot.outlook import Outlook
from tablekeep.games.clans.bot.position import Position, Turn
from tablekeep.games.clans.terms import CLANS

_CONSIDERED = 6  # the turns that look best before any answer


def choose(outlook: Outlook, position: Position, clan: int, rng: Random) -> Turn:
    land, judge = outlook.land, plain_judge(outlook, clan)
    rivals = [plain_judge(outlook, other) for other in CLANS if other != clan]

    def lead_once_answered(turn: Turn) -> float:
        after = land.after(position, turn)
        if land.is_over(after):
            return judge.lead(after, position.mover)
        answers = (max(rival.turns(after))[1] for rival in rivals)
        return fmean(judge.lead(land.after(after, each), position.mover) for each in answers)

    turns = [turn for _gain, turn in ranked(judge, position, rng)[:_CONSIDERED]]
    return max(turns, key=lead_once_answered)
