"""The easy bot, which makes a beginner's mistakes.

It looks at only part of the board. It counts its own points and chips, and not what the other
clans score beside it. It likes its huts together, though one is enough to score. Now and then it
forgets strife and hostile terrain, and it never asks what the next player can do.
"""

from random import Random

from tablekeep.games.clans.bot.judge import plain_judge, ranked
from tablekeep.games.clans.bot.outlook import Outlook
from tablekeep.games.clans.bot.position import SIZE, Land, Position, Turn, unpack

_NOTICED = 6  # groups that it thinks of moving
_FORGETS = 0.3  # the share of turns
_COMPANY = 0.3  # what it would give for each hut that joins its own
_KIN = 0.2  # and on top of that, for bringing its own together


def choose(outlook: Outlook, position: Position, clan: int, rng: Random) -> Turn:
    turns = [turn for _gain, turn in ranked(plain_judge(outlook, clan), position, rng)]
    rng.shuffle(turns)
    sources = sorted({turn[0] for turn in turns})
    noticed = rng.sample(sources, min(_NOTICED, len(sources)))
    forgets = rng.random() < _FORGETS
    return max(
        (turn for turn in turns if turn[0] in noticed),
        key=lambda turn: _appeal(outlook.land, position, turn, clan, forgets),
    )


def _appeal(land: Land, position: Position, turn: Turn, clan: int, forgets: bool) -> float:
    source, target, villages = turn
    moved, joined = position.groups[source], position.groups[target]
    own = unpack(moved)[clan], unpack(joined)[clan]
    appeal = _COMPANY * ((joined >> SIZE if own[0] else 0) + (moved >> SIZE if own[1] else 0))
    appeal += _KIN * all(own) + len(villages)
    for chip, (territory, group) in enumerate(land.founded(position, turn), position.taken):
        if not forgets:
            appeal += land.harvest(group, territory, chip)[clan]
        elif unpack(group)[clan]:
            appeal += group >> SIZE
    return appeal
