"""The components, and the scoring that the game and its sheet share."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import N_, _
from tablekeep.core.yaml_files import load_resource

SHELLS, MOST = N_("Shells"), N_("Most of a kind")

Basket = tuple[str, ...]  # the ids of a seat's shells


class Shell(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    copies: int
    points: int
    most: int = 0


@cache
def kinds() -> dict[str, Shell]:
    return {shell.id: shell for shell in load_resource("seashells/shells.yaml", list[Shell])}


def all_shells() -> list[str]:
    return [shell.id for shell in kinds().values() for _copy in range(shell.copies)]


def points(basket: Basket) -> int:
    return sum(kinds()[shell].points for shell in basket)


def score_lines(baskets: Sequence[Basket]) -> list[ScoreLine]:
    lines = [ScoreLine(_(SHELLS), tuple(map(points, baskets)))]
    if not shells_left(baskets):
        bonuses = tuple(_bonus(basket, baskets) for basket in baskets)
        lines.append(ScoreLine(_(MOST), bonuses, final=True))
    return lines


def _bonus(basket: Basket, baskets: Sequence[Basket]) -> int:
    return sum(
        shell.most
        for shell in kinds().values()
        if basket.count(shell.id) == max(each.count(shell.id) for each in baskets)
    )


def shells_left(baskets: Sequence[Basket]) -> int:
    return len(all_shells()) - sum(map(len, baskets))


def on_turn(baskets: Sequence[Basket]) -> int | None:
    return sum(map(len, baskets)) % len(baskets) if shells_left(baskets) else None


def progress(baskets: Sequence[Basket]) -> str:
    return _("Shells left: {n}").format(n=shells_left(baskets))


def taking(name: str, shell: str) -> str:
    return _("{name} picks up a shell: {shell}").format(name=name, shell=_(kinds()[shell].name))
