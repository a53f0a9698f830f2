"""The buttons beside the prompt, and their keys."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.guide import prompts
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table.buttons import Button

# These open a card, since they have no place on the table.
_OPENERS = {
    Spot.TOKENS: (N_("Remove tokens…"), "T"),
    Spot.CONVERT: (N_("Convert…"), "C"),
    Spot.PASS: (N_("Pass…"), "P"),
}


def buttons(
    table: Table, play: Callable[[Sequence[m.Move]], None], edit_policy: Callable[[], None]
) -> list[Button]:
    found = [
        Button(_(label), subject=Target(spot), hotkey=hotkey)
        for spot, (label, hotkey) in _OPENERS.items()
        if Target(spot) in table.lit
    ]
    replies = prompts.replies(table.view)
    for reply in replies:
        take = partial(play, [reply.move])
        found.append(Button(reply.label, take, primary=reply.primary, hotkey=_key(reply.move)))
    if replies and isinstance(replies[0].move, m.Answer):
        found.append(Button(_("Policy…"), edit_policy))
    return found


def keys_of(targets: Iterable[Target]) -> list[Hashable]:
    """Of the buttons that open the cards of these targets."""
    return [("button", _(_OPENERS[each.spot][0])) for each in targets if each.spot in _OPENERS]


def _key(move: m.Move) -> str:
    """Yes, decline and end have a letter each, so that no habit answers the wrong question."""
    match move:
        case m.Answer(accept=True) | m.BuyReward() | m.TakePriest():
            return "Y"
        case m.Answer() | m.DeclineReward() | m.Forgo():
            return "D"
        case m.EndTurn():
            return "E"
    return ""
