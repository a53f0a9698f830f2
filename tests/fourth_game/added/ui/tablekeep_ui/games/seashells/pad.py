"""The score pad: a key for each kind of shell."""

from functools import partial

from tablekeep.core.i18n import _
from tablekeep.games.seashells import shells
from tablekeep.games.seashells.sheet import Position, Taken
from tablekeep_ui.kit.widgets import column, row, title
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.pad import BasePad


class Pad(BasePad[Position, Taken]):
    def __init__(self, desk: Desk[Position, Taken]) -> None:
        super().__init__(desk)
        self._question = title("", 24)
        self._keys = {
            shell: Key("", partial(desk.enter, Taken(shell)), f"seashells/{shell}", str(n), size=22)
            for n, shell in enumerate(shells.kinds(), 1)
        }
        self.setLayout(column(self._question, row(*self._keys.values())))

    def present(self) -> None:
        position = self.desk.position
        if (seat := shells.on_turn(position.baskets)) is not None:
            question = _("Which shell does {name} take?")
            self._question.setText(question.format(name=position.names[seat]))
        for shell, key in self._keys.items():
            left = position.left(shell)
            key.say(_(shells.kinds()[shell].name), _("On the beach: {n}").format(n=left))
            key.setEnabled(left > 0)
