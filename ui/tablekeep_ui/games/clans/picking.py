"""A move in the making: which huts are picked up, where they are aimed, and why not there."""

from collections.abc import Callable, Sequence

from tablekeep.core.i18n import _, ngettext
from tablekeep.games.clans.guide import Prospect
from tablekeep.games.clans.terms import Found, Move, MoveHuts
from tablekeep_ui.games.clans.table import Table


class Picking:
    """One for each position. Its methods return why a pick was refused, if it was."""

    def __init__(self, table: Table, play: Callable[[Sequence[Move]], None]) -> None:
        self._table, self._guide, self._play = table, table.guide, play
        self.source: int | None = None
        self.target: int | None = None
        self._tapped: int | None = None
        self._remark = ""

    @property
    def targets(self) -> list[int]:
        return [] if self.source is None else self._guide.targets[self.source]

    def prospects(self, target: int | None) -> list[Prospect]:
        """The villages of a move to `target` or, between moves, those that wait."""
        if self.source is None or target is None:
            return self._guide.waiting()
        return self._guide.prospects(MoveHuts(self.source, target))

    def take_up(self, source: int | None, remark: str = "") -> None:
        self.source, self.target, self._tapped, self._remark = source, None, None, remark

    def put_down(self) -> None:
        self.take_up(None)

    def aim(self, number: int | None) -> bool:
        """Returns whether that changes the preview."""
        before, self.target = self.target, number if number in self.targets else None
        return self.target != before

    def click(self, number: int, by_finger: bool) -> str | None:
        if self._table.view.waiting:
            return self._try(Found(number))
        if self.source is None:
            reason = self._guide.why_stuck(number)
            self.take_up(None if reason else number)
            return reason
        if number == self.source:
            self.put_down()
            return None
        # A mouse has shown the preview on its way here. A finger's first tap must do that.
        is_previewed = number == (self._tapped if by_finger else self.target)
        self._tapped = number
        if number in self.targets and not is_previewed and self.prospects(number):
            self.aim(number)
            return None
        reason = self._try(MoveHuts(self.source, number))
        if reason and self._is_change_of_mind(self.source, number):
            self.take_up(number, reason)
            return None
        return reason

    def drop(self, number: int | None) -> str | None:
        """Huts that are let go at home stay picked up, since a shaky click looks like that."""
        source = self.source
        if source is None or number == source:
            return None
        self.put_down()
        return None if number is None else self._try(MoveHuts(source, number))

    def _is_change_of_mind(self, source: int, number: int) -> bool:
        board = self._table.view.box.board
        is_near = number in board.territories[source].neighbours
        return self._table.can_leave(number) and not (is_near or board.share_a_lake(source, number))

    def _try(self, move: Move) -> str | None:
        reason = self._guide.refusal(move)
        if reason is None:
            self._play([move])
        return reason

    def sentence(self, name: str, dragging: bool, by_keys: bool) -> str:
        view, count = self._table.view, len(self.prospects(self.target))
        if view.waiting:
            text = _("{name}, {count} villages wait: pick the one to found next.")
        elif self.source is None and by_keys:
            text = _("{name}, move a group of huts: press Enter on it, and then on a neighbour.")
        elif self.source is None:
            text = _("{name}, move a group of huts: drag it to a neighbour, or click both in turn.")
        elif self.target is None and self._remark:
            text = _("{remark} {name}, move the huts of {source} instead?")
        elif self.target is None:
            text = _("{name}, move these huts to a lit neighbour.")
        elif not count:
            text = _("{name}, this move founds no village.")
        else:
            text = ngettext(
                "{name}, this move founds a village. {how}",
                "{name}, this move founds {count} villages. {how}",
                count,
            )
        how = _("Let go to make it.") if dragging else _("Click or tap there to make it.")
        how = _("Press Enter to make it.") if by_keys else how
        return text.format(name=name, count=count, remark=self._remark, source=self.source, how=how)
