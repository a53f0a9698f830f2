"""Prices that are paid in power tokens or cult levels, from where the payer chooses."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Sacrifice
from tablekeep.games.terra_mystica.events import TokensChanged
from tablekeep.games.terra_mystica.moves import Move, PayLevels, RemoveTokens
from tablekeep.games.terra_mystica.rules import cults
from tablekeep.games.terra_mystica.state import LevelsDue, Player, State, TokensDue


def can_make(player: Player, price: Sacrifice) -> bool:
    return player.tokens >= price.tokens and max(player.cults.values()) >= price.levels


def sacrifice_refusal(player: Player, price: Sacrifice) -> str | None:
    if can_make(player, price):
        return None
    if player.tokens < price.tokens:
        text = _("That costs {tokens}, and you have {held}.")
        return text.format(tokens=words.tokens(price.tokens), held=player.tokens)
    text = _("That costs {levels} on one track, and none of your markers stands that high.")
    return text.format(levels=words.levels(price.levels))


def owe(state: State, price: Sacrifice) -> None:
    """It is paid before anything else is done."""
    if price.levels:
        state.tasks.insert(0, LevelsDue(price.levels))
    if price.tokens:
        state.tasks.insert(0, TokensDue(price.tokens))


# Tokens


def ways_to_remove(player: Player, count: int) -> list[RemoveTokens]:
    """Every choice of bowls. The first is the referee's: bowl I, then II, then III."""
    return [
        RemoveTokens(player.seat, first, second, count - first - second)
        for first in range(min(count, player.bowl1), -1, -1)
        for second in range(min(count - first, player.bowl2), -1, -1)
        if count - first - second <= player.bowl3
    ]


def token_moves(state: State, player: Player, task: TokensDue) -> list[Move]:
    """The other ways are legal too, but leave the same tokens with less power in them."""
    return [ways_to_remove(player, task.count)[0]]


def tokens_refusal(state: State, player: Player, move: RemoveTokens) -> str | None:
    task = state.task(TokensDue)
    if task is None:
        return _("You have no power tokens to give up.")
    if move not in ways_to_remove(player, task.count):
        return _("Remove exactly {tokens}, out of the {bowls} in your bowls.").format(
            tokens=words.tokens(task.count), bowls=f"{player.bowl1}/{player.bowl2}/{player.bowl3}"
        )
    return None


def remove_tokens(state: State, player: Player, move: RemoveTokens) -> None:
    count = state.finish(TokensDue).count
    player.bowl1 -= move.bowl1
    player.bowl2 -= move.bowl2
    player.bowl3 -= move.bowl3
    if state.events is not None:
        state.events.append(TokensChanged(player.seat, -count))


# Cult levels


def level_moves(state: State, player: Player, task: LevelsDue) -> list[Move]:
    high_enough = (cult for cult, level in player.cults.items() if level >= task.count)
    return [PayLevels(player.seat, cult, task.count) for cult in high_enough]


def levels_refusal(state: State, player: Player, move: PayLevels) -> str | None:
    task = state.task(LevelsDue)
    if task is None:
        return _("You have no cult levels to pay.")
    if move.steps != task.count:
        return _("The price is {levels}, all from one track.").format(
            levels=words.levels(task.count)
        )
    return cults.step_down_refusal(state, player, move)


def pay_levels(state: State, player: Player, move: PayLevels) -> None:
    state.finish(LevelsDue)
    cults.step_down(state, player, move)
