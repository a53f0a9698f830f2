"""What becomes of people's edits when a sheet or a table reports the same play again."""

from msgspec.structs import replace

from tablekeep.history.plays import Play

_RESULT = ("seats", "lines")


def renewed(kept: Play, before: Play | None, now: Play) -> Play:
    """`kept` is in the history, and was reported as `before`, unless it was imported."""
    if before is None:
        return replace(kept, seats=now.seats, lines=now.lines)
    unedited = {
        field: getattr(now, field)
        for field in Play.__struct_fields__
        if field not in _RESULT and getattr(kept, field) == getattr(before, field)
    }
    play = replace(kept, **unedited)
    if (now.seats, now.lines) == (before.seats, before.lines):
        return play
    seats = now.seats
    if len(kept.seats) == len(before.seats) == len(seats):
        # The game still says "Player 1" where the history has learnt who that was.
        seats = tuple(
            replace(new, name=known.name, anonymous=known.anonymous)
            if new.name == old.name
            else new
            for known, old, new in zip(kept.seats, before.seats, seats, strict=True)
        )
    return replace(play, seats=seats, lines=now.lines)
