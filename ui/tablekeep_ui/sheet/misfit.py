"""A game that has ended, but shows no result while one of its entries does not fit."""

from typing import Any, NamedTuple

from tablekeep.core.i18n import _
from tablekeep_ui.sheet.desk import Desk


class Misfit(NamedTuple):
    row: int
    title: str
    reason: str
    advice: str


def misfit(desk: Desk[Any, Any]) -> Misfit | None:
    """The first entry that holds back the result, unless something is being mended."""
    sheet = desk.sheet
    if desk.is_mending or not sheet.problems or not sheet.rules.is_over(sheet.position):
        return None
    first = sheet.problems[0]
    return Misfit(
        first,
        _("“{entry}” does not fit").format(entry=sheet.rows[first].told.text),
        sheet.rows[first].problem,
        _("The end is entered. The result appears once that entry is corrected or removed."),
    )
