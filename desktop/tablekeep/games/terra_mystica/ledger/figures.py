"""The figures that a ledger row shows: taken from a player, compared, and written."""

from collections.abc import Collection

from msgspec import Struct

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import CULTS, Cult

Totals = tuple[int, ...]  # what a row's six changes are changes of

# Each number of a row, from left to right: what it counts, and whether it is a change.
_COLUMNS = (
    (N_("VP"), True),
    (N_("VP"), False),
    (N_("coins"), True),
    (N_("coins"), False),
    (N_("workers"), True),
    (N_("workers"), False),
    (N_("priests"), True),
    (N_("priests"), False),
    (N_("power"), True),
    (N_("bowl I"), False),
    (N_("bowl II"), False),
    (N_("bowl III"), False),
    (N_("cult levels"), True),
    (N_("Fire"), False),
    (N_("Water"), False),
    (N_("Earth"), False),
    (N_("Air"), False),
)
_FIELDS = "{}\t{} VP\t{}\t{} C\t{}\t{} W\t{}\t{} P\t{}\t{}/{}/{} PW\t{}\t{}/{}/{}/{}"


class Figures(Struct, frozen=True, gc=False):
    numbers: tuple[int, ...]  # fields 2 to 13
    offers: list[int]  # field 14, sorted

    def cults_at(self, level: int) -> list[Cult]:
        levels = self.numbers[-len(CULTS) :]
        return [cult for cult, shown in zip(CULTS, levels, strict=True) if shown == level]


def totals(p: Player) -> Totals:
    """Cult steps count from the moment that they are owed."""
    steps = sum(p.cults.values(), sum(p.steps))
    return p.vp, p.coins, p.workers, p.priests, p.bowl2 + 2 * p.bowl3, steps


def since(before: Totals, p: Player, offers: Collection[int] = ()) -> Figures:
    """The figures of a row that began with these totals."""
    vp, coins, workers, priests, power, steps = before
    fire, water, earth, air = p.cults.values()
    numbers = (
        p.vp - vp, p.vp,
        p.coins - coins, p.coins,
        p.workers - workers, p.workers,
        p.priests - priests, p.priests,
        p.bowl2 + 2 * p.bowl3 - power, p.bowl1, p.bowl2, p.bowl3,
        fire + water + earth + air + sum(p.steps) - steps, fire, water, earth, air,
    )  # fmt: skip
    return Figures(numbers, sorted(offers) if offers else [])


def standing(player: Player) -> Figures:
    """The figures of a row that changes nothing."""
    return since(totals(player), player)


def disagreement(written: Figures, real: Figures) -> str:
    """The first figure that differs. A wrong amount says more than a wrong change does."""
    text = _("The ledger has {written} for {what}, but the rules give {real}.")
    columns = zip(_COLUMNS, written.numbers, real.numbers, strict=True)
    for (name, is_change), one, other in sorted(columns, key=lambda column: column[0][1]):
        if one != other and is_change:
            what = _("the change in {what}").format(what=_(name))
            return text.format(written=f"{one:+}", what=what, real=f"{other:+}")
        if one != other:
            return text.format(written=one, what=_(name), real=other)
    written_offers, real_offers = (
        " ".join(map(str, each.offers)) or _("nothing") for each in (written, real)
    )
    return text.format(written=written_offers, what=_("power offered"), real=real_offers)


def fields(figures: Figures) -> str:
    """Fields 2 to 14, with their tabs."""
    shown = [
        (f"{number:+}" if number else "") if is_change else number
        for (_name, is_change), number in zip(_COLUMNS, figures.numbers, strict=True)
    ]
    return _FIELDS.format(*shown) + "\t" + " ".join(map(str, figures.offers))
