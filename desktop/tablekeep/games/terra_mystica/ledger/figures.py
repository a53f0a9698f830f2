"""The figures that a ledger row shows: taken from a player, compared, and written."""

from collections.abc import Iterable
from typing import NamedTuple

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.state import Player


class Figures(NamedTuple):
    """Fields 2 to 14 of a row."""

    after: tuple[int, ...]  # VP, coins, workers, priests, three bowls, four cults
    changes: tuple[int, ...]  # of VP, coins, workers, priests, power and cults
    offers: list[int]  # sorted


class Snapshot(NamedTuple):
    shown: tuple[int, ...]
    totals: tuple[int, ...]  # what the changes are changes of


_SHOWN = (
    N_("VP"),
    N_("coins"),
    N_("workers"),
    N_("priests"),
    N_("bowl I"),
    N_("bowl II"),
    N_("bowl III"),
    N_("Fire"),
    N_("Water"),
    N_("Earth"),
    N_("Air"),
)
_CHANGED = (*_SHOWN[:4], N_("power"), N_("cult levels"))


def snapshot(p: Player) -> Snapshot:
    cults = tuple(p.cults.values())
    return Snapshot(
        (p.vp, p.coins, p.workers, p.priests, p.bowl1, p.bowl2, p.bowl3, *cults),
        (p.vp, p.coins, p.workers, p.priests, p.bowl2 + 2 * p.bowl3, sum(cults + p.steps)),
    )


def since(before: Snapshot, player: Player, offers: Iterable[int]) -> Figures:
    now = snapshot(player)
    return Figures(now.shown, tuple(map(int.__sub__, now.totals, before.totals)), sorted(offers))


def disagreement(written: Figures, real: Figures) -> str:
    """The first figure that differs."""
    text = _("The ledger has {written} for {what}, but the rules give {real}.")
    for name, one, other in zip(_SHOWN, written.after, real.after, strict=True):
        if one != other:
            return text.format(written=one, what=_(name), real=other)
    for name, one, other in zip(_CHANGED, written.changes, real.changes, strict=True):
        if one != other:
            what = _("the change in {what}").format(what=_(name))
            return text.format(written=f"{one:+}", what=what, real=f"{other:+}")
    written_offers, real_offers = (
        " ".join(map(str, each.offers)) or _("nothing") for each in (written, real)
    )
    return text.format(written=written_offers, what=_("power offered"), real=real_offers)


def fields(figures: Figures) -> list[str]:
    vp, coins, workers, priests, one, two, three, *cults = figures.after
    shown = [f"{vp} VP", f"{coins} C", f"{workers} W", f"{priests} P", f"{one}/{two}/{three} PW"]
    shown.append("/".join(map(str, cults)))
    changes = [f"{change:+}" if change else "" for change in figures.changes]
    pairs = [text for pair in zip(changes, shown, strict=True) for text in pair]
    return [*pairs, " ".join(map(str, figures.offers))]
