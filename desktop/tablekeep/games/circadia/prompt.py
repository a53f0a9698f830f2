"""The sentence that tells the person on turn what to do."""

from tablekeep.core.i18n import _
from tablekeep.games.circadia import legal, turn, words
from tablekeep.games.circadia.state import State, Step


def sentence(state: State, step: Step, nothing_fits: bool) -> str:
    """`step` is the one that the player sees. `{name}` is still to be filled in."""
    table = state.table
    if step is Step.DISCARD:
        text = _("{name}, you may keep {limit} cards. Pick {count} to discard.")
        count = len(state.hands[table.seat]) - table.rules.hand_limit
    elif step is Step.DRAW:
        text, count = _("{name}, take {count} from the display."), table.draws
    elif not table.value and step is Step.PLAY:
        if nothing_fits:
            return _("{name}, no card fits your sets. Play one in place of a set.")
        return _("{name}, play cards of one value onto sets. That value is how many you draw.")
    else:
        count = turn.cards_due(table, table.value)
        if step is Step.CLAIM:
            text = _("{name}, claim a lit habitat, or keep your sets. You will draw {count}.")
        elif legal.claims(state):
            text = _("{name}, play more {value}s or claim a habitat. You will draw {count}.")
        else:
            text = _("{name}, play more {value}s, or take {count} from the display.")
    said = text.format(
        name="{name}",
        count=words.count_cards(count),
        value=table.value,
        limit=table.rules.hand_limit,
    )
    remarks = () if step is Step.DISCARD else overflow(state, count)
    if step in (Step.PLAY, Step.CLAIM) and count == table.on_display > 0:
        remarks += (_("That is the whole display, and cannot be taken back."),)
    return " ".join([said, *remarks])


def overflow(state: State, gained: int) -> tuple[str, ...]:
    """A warning, if gaining this many cards would overfill the hand."""
    table = state.table
    over = len(state.hands[table.seat]) + gained - table.rules.hand_limit
    text = _("That leaves you {count} over the hand limit.")
    return (text.format(count=words.count_cards(over)),) if over > 0 else ()
