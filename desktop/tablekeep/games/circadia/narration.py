"""A turn's events as log entries."""

from collections.abc import Sequence
from dataclasses import replace

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import N_, _
from tablekeep.games.circadia import events as e
from tablekeep.games.circadia import words
from tablekeep.games.circadia.state import Ending

_ENDINGS = {
    Ending.GOAL: N_("The game is over"),
    Ending.NO_HABITAT_FITS: N_("The end: no habitat fits any line"),
    Ending.NO_CLAIMS: N_("The end: too long without a claim"),
}


def narrate(events: Sequence[e.Event], names: Sequence[str]) -> list[LogEntry]:
    """All plays make one entry. What was drawn and discarded is the small print of the last."""
    entries: list[LogEntry] = []
    played = [event.card for event in events if isinstance(event, e.Played)]
    opening: int | None = None
    stalled = False
    for event in events:
        match event:
            case e.Played(seat) if opening is None:
                opening = len(entries)
                text = _("{name} played {cards}")
                entries.append(
                    LogEntry(seat, text.format(name=names[seat], cards=words.counted_cards(played)))
                )
            case e.EmptyHanded(seat):
                opening = len(entries)
                text = _("{name} had no cards to play")
                entries.append(LogEntry(seat, text.format(name=names[seat])))
            case e.SetDiscarded(seat, cards=cards):
                text = _("{name} discarded a set of {cards}")
                text = text.format(name=names[seat], cards=words.whole_set(cards))
                entries.append(LogEntry(seat, text, aside=stalled))
            case e.Claimed():
                entries.append(_claim(event, names[event.seat]))
            case e.GoalReached(seat, points):
                text = _("{name} reached {points}")
                text = text.format(name=names[seat], points=words.count_points(points))
                entries.append(LogEntry(seat, text, _("everyone else has one last turn")))
            case e.Reshuffled():
                entries.append(LogEntry(None, _("The discards were reshuffled")))
            case e.Stalled():
                stalled = True
                entries.append(LogEntry(None, _("Nobody could play or draw")))
            case e.RoundBegan(number):
                entries.append(LogEntry(None, _("Round {number}").format(number=number)))
            case e.Ended(ending):
                entries.append(LogEntry(None, _(_ENDINGS[ending])))
    if opening is not None:
        mover = entries[opening].seat
        last = max(n for n, entry in enumerate(entries) if entry.seat == mover and not entry.aside)
        detail = " · ".join(filter(None, [entries[last].detail, _drawing(events)]))
        entries[last] = replace(entries[last], detail=detail)
    return entries


def _claim(event: e.Claimed, name: str) -> LogEntry:
    text = _("{name} claimed {habitat}").format(name=name, habitat=words.habitat_card(event.card))
    detail = _("{points} for {cards}").format(
        points=words.count_points(event.card.points), cards=words.whole_set(event.cards)
    )
    return LogEntry(event.seat, text, detail)


def _drawing(events: Sequence[e.Event]) -> str:
    drawn = words.counted_cards(event.card for event in events if isinstance(event, e.Drew))
    shed = words.counted_cards(event.card for event in events if isinstance(event, e.Discarded))
    if shed:
        return _("drew {drawn}; discarded {shed}").format(drawn=drawn, shed=shed)
    return _("drew {drawn}").format(drawn=drawn) if drawn else ""
