"""The score pad for Circadia: every player's line of habitats, over the keys for the next one."""

from functools import partial

from tablekeep.core.i18n import _
from tablekeep.games.circadia.cards import Habitat, Time
from tablekeep.games.circadia.sheet import (
    CircadiaEntry,
    Claimed,
    End,
    NoClaim,
    Position,
    is_flagged,
)
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.pad.card_keys import CardKeys
from tablekeep_ui.games.circadia.pad.draft import Draft
from tablekeep_ui.games.circadia.pad.lines import LineRow
from tablekeep_ui.kit.widgets import column, row
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.marks import Mark
from tablekeep_ui.sheet.misfit import misfit
from tablekeep_ui.sheet.pad import BasePad
from tablekeep_ui.sheet.painted import Preview, shares


class Pad(BasePad[Position, CircadiaEntry]):
    """The lines are always those of the whole sheet, so that a card is corrected in its place."""

    def __init__(self, desk: Desk[Position, CircadiaEntry]) -> None:
        super().__init__(desk)
        self._draft = Draft()
        self._begun_at: tuple[int, bool, CircadiaEntry | None] | None = None
        self._lines = [
            LineRow(seat, partial(self._pick_seat, seat), partial(self._correct_card, seat))
            for seat in range(len(desk.names))
        ]
        self._keys = CardKeys(self._pick_kind, self._pick_figure, self._type)
        self._preview = Preview()
        self._no_claim = Key("", self._claim_nothing, "ui/next", "F8", size=15)
        self._end = Key(_("End the game"), self._toggle_ending, "ui/trophy", "F9", size=15)
        self._end.setCheckable(True)
        self._add = Key("", self._enter, hotkey="Enter", primary=True, size=18)
        turns = column(self._no_claim, self._end, gap=6)
        self.setLayout(
            shares(
                column(gap=10),
                (column(*self._lines, gap=4), 170 + 24 * len(self._lines)),
                (shares(row(gap=14), (self._keys, 80), (turns, 20)), 210),
                (shares(row(gap=14), (self._preview, 80), (self._add, 20)), 80),
            )
        )
        self.present()

    def present(self) -> None:
        desk, waiting = self.desk, self.desk.position.waiting
        # A half-made entry is kept for as long as it is still meant for the same row.
        if self._begun_at != (here := (desk.index, desk.is_mending, desk.corrected)):
            # In the last round, it is known whose turn is next.
            self._begun_at, self._draft = here, Draft(waiting[0] if waiting else None)
        draft = self._draft
        for seat, line in enumerate(self._lines):
            rows = self._rows_of(seat)
            corrected = rows.index(desk.index) if desk.corrected and desk.index in rows else None
            coming = draft.claim() if draft.seat == seat and not desk.is_mending else None
            line.present(desk.sheet.position, draft.seat == seat, corrected, coming)
        due = tuple(Time) if draft.seat is None else desk.position.lines[draft.seat].times_due
        self._keys.present(draft, due)
        self._no_claim.say(_("No claim"), desk.names[waiting[0]] if waiting else "")
        trouble = misfit(desk)
        self._keys.setEnabled(not trouble)
        self._no_claim.setEnabled(bool(waiting) and not trouble)
        self._end.setChecked(draft.is_ending)
        self._end.setEnabled(not (desk.is_mending or trouble) or isinstance(desk.corrected, End))
        adding = _("Correct the habitat") if desk.corrected else _("Add the habitat")
        if trouble:
            self._add.say(_("Correct that entry"))
            self._preview.say(trouble.title, trouble.advice, trouble.reason)
        else:
            self._add.say(_("Show the result") if draft.is_ending else adding)
            self._show_preview()

    def fill_in(self, entry: CircadiaEntry) -> None:
        self._draft = Draft.of(entry, len(self._lines))
        self.present()

    @staticmethod
    def mark(key: str, name: str, index: int) -> Mark:
        return Mark(faces.SEAT_COLOURS[index], partial(faces.paint_mark, seat=index))

    def _show_preview(self) -> None:
        draft, position = self._draft, self.desk.position
        entry = End() if draft.is_ending else draft.claim()
        if entry is None:
            hint = _("Tap the player, the habitat and its points. Tap a card above to correct it.")
            self._preview.say(draft.missing(), hint)
            return
        tried = self.desk.preview(entry)
        if tried.problem:
            self._preview.say(tried.told.text, warning=tried.problem)
        elif isinstance(entry, End):
            early = _("The last round has not begun.") if position.closer is None else ""
            self._preview.foretell(self.desk, tried.position, early)
        elif is_flagged(tried.position, entry.seat):
            self._preview.say(tried.told.text, warning=tried.told.detail)
        elif entry.face_down and position.lines[entry.seat].is_open:
            choice = _("It counts as day or night. Tap it again to say which.")
            self._preview.say(tried.told.text, f"{tried.told.detail} {choice}")
        else:
            self._preview.say(tried.told.text, tried.told.detail)

    def _rows_of(self, seat: int) -> list[int]:
        """The row of each card in a seat's line."""
        return [
            index
            for index, each in enumerate(self.desk.sheet.rows)
            if isinstance(each.entry, Claimed) and each.entry.seat == seat and not each.problem
        ]

    def _correct_card(self, seat: int, place: int) -> None:
        self.correct(self._rows_of(seat)[place])

    def _pick_seat(self, seat: int) -> None:
        self._draft.pick_seat(seat)
        self.present()

    def _pick_kind(self, habitat: Habitat, time: Time | None) -> None:
        draft, lines = self._draft, self.desk.position.lines
        if time is not None:
            draft.pick_face(habitat, time)
        else:
            backs = [claim for line in lines for claim in line.claims if claim.face_down]
            may_choose = draft.seat is not None and lines[draft.seat].is_open
            draft.pick_back(habitat, backs[-1] if backs else None, may_choose)
        self.present()

    def _pick_figure(self, figure: str) -> None:
        self._draft.pick_figure(figure)
        self.present()

    def _type(self, digit: int | None) -> None:
        self._draft.type(digit)
        self.present()

    def _toggle_ending(self) -> None:
        self._draft.is_ending = not self._draft.is_ending
        self.present()

    def _claim_nothing(self) -> None:
        self.desk.enter(NoClaim(self.desk.position.waiting[0]))

    def _enter(self) -> None:
        entry = End() if self._draft.is_ending else self._draft.claim()
        if trouble := misfit(self.desk):
            self.correct(trouble.row)
        elif entry is None:
            self.desk.refuse(self._draft.missing())
        else:
            self.desk.enter(entry)
