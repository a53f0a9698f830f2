"""A play's facts, as the history's pages put them."""

from math import inf

from tablekeep.core.i18n import _, decimal, figure, ngettext
from tablekeep.history.plays import Play, PlaySeat
from tablekeep.history.store import PlayerEntry
from tablekeep.history.wording import game_name, player_name
from tablekeep_ui.kit.dates import describe_day


def describe_minutes(total: int) -> str:
    hours, minutes = divmod(total, 60)
    if not hours:
        return _("{minutes} min").format(minutes=minutes)
    words = _("{hours} h {minutes} min") if minutes else _("{hours} h")
    return words.format(hours=hours, minutes=minutes)


def describe_score(score: float | None) -> str:
    return "" if score is None else figure(decimal(score, ".12g"))


def count_plays(count: int) -> str:
    return ngettext("{count:,} play", "{count:,} plays", count).format(count=count)


def describe_player(player: PlayerEntry) -> str:
    words = _("{plays}, last on {date}")
    plays = count_plays(player.plays)
    return words.format(plays=plays, date=describe_day(player.last)) if player.last else plays


def name_of(seat: PlaySeat) -> str:
    return " ".join(player_name(seat.name, seat.bot).split()) or _("Guest")


def standings(play: Play) -> list[PlaySeat]:
    """The seats with the winners first, and then by rank and by score."""
    sign = 1 if play.game.lowest_wins else -1

    def order(seat: PlaySeat) -> tuple[float, ...]:
        return not seat.winner, seat.rank or inf, inf if seat.score is None else sign * seat.score

    return sorted(play.seats, key=order)


def summarise(play: Play) -> str:
    """All that a row of the list shows, for a screen reader."""
    parts = [game_name(play.game), describe_day(play.date), play.place]
    for seat in standings(play):
        result = f"{name_of(seat)} {describe_score(seat.score)}".strip()
        parts.append(_("{player}, winner").format(player=result) if seat.winner else result)
    return "; ".join(part for part in parts if part)
