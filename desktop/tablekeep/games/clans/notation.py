"""Moves as a record spells them: `move 24 18` and `found 18`."""

import re

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.games.clans.board import Board
from tablekeep.games.clans.terms import Found, Move, MoveHuts

_MOVE = re.compile(r"move ([0-9]{1,9}) ([0-9]{1,9})|found ([0-9]{1,9})")


def write_move(move: Move) -> str:
    if isinstance(move, Found):
        return f"found {move.territory}"
    return f"move {move.source} {move.target}"


def read_move(board: Board, text: str) -> Move:
    spelt = _MOVE.fullmatch(" ".join(text.lower().split()))
    if spelt is None:
        cause = _("“{text}” is not a move of Clans. Write “move FROM TO” or “found TERRITORY”.")
        raise InputError(cause.format(text=text[:40]))
    numbers = [int(digits) for digits in spelt.groups() if digits]
    for number in numbers:
        if number not in board.territories:
            cause = _("There is no territory {number}. They are numbered from 1 to {last}.")
            raise InputError(cause.format(number=number, last=len(board.territories)))
    return MoveHuts(*numbers) if len(numbers) == 2 else Found(*numbers)
