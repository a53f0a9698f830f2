"""A turn's events as lines of the log."""

from collections.abc import Iterator, Sequence

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.events import EpochBegan, Event, Founded, Moved, Revealed


def narrate(events: Sequence[Event], names: Sequence[str]) -> Iterator[LogEntry]:
    for event in events:
        match event:
            case Moved():
                yield _moved(event, names[event.seat])
            case Founded():
                yield _founded(event, names[event.seat])
            case EpochBegan(epoch):
                yield LogEntry(None, _("Epoch {epoch}").format(epoch=epoch.name))
            # The clans stay out of the log, which is on screen before the table reveals them.
            case Revealed(out_of_moves=True):
                yield LogEntry(None, _("No move is left: the game ends"))
            case Revealed():
                yield LogEntry(None, _("The last chip is taken: the game ends"))


def _moved(event: Moved, name: str) -> LogEntry:
    source, target = map(words.territory, (event.source, event.target), event.terrains)
    return LogEntry(
        event.seat,
        _("{name} moved {huts}").format(name=name, huts=words.huts(sum(event.huts))),
        _("from {source} to {target}").format(source=source, target=target),
    )


def _founded(event: Founded, name: str) -> LogEntry:
    village = event.village
    text = _("{name} founded a village on {territory}").format(
        name=name, territory=words.territory(event.territory, village.terrain)
    )
    return LogEntry(event.seat, text, words.outcome(village))
