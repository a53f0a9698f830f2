"""The keys under the players: the picked player's deeds or, once all have passed, the clean-up."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.sheet import deeds, telling
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.offers import own_deeds
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.pad import faces, starting
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.deed_keys import DeedKeys
from tablekeep_ui.games.terra_mystica.pad.faces import Face, Press
from tablekeep_ui.games.terra_mystica.pad.questions import grid_of, lettered, small_key, stretched
from tablekeep_ui.kit.widgets import OneLine, column, frame, row
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.painted import Painted
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look


def _paint_holdings(painter: QPainter, box: QRectF, name: str, holdings: ink.Line) -> None:
    line = ink.gap(4) + ink.text(name, 17, theme.ACCENT, True) + ink.gap(18) + holdings
    ink.draw(painter, box, line)


def _asked(question: str, keys: list[Face]) -> QBoxLayout:
    choices = grid_of(lettered(keys), 7)
    return stretched(column(OneLine(question, 20, bold=True), choices), 0, 280)


class RoundView(QWidget):
    def __init__(self, clerk: Clerk, seat: int, recount: Press) -> None:
        super().__init__()
        self._clerk, self._desk, self._position = clerk, clerk.desk, clerk.desk.position
        self._player, self._keys = self._position.players[seat], DeedKeys(clerk, seat)
        faction = self._player.faction
        if self._position.all_passed:
            layout = stretched(column(self._clean_up(), row(*self._keys.power(), gap=8)), 224, 80)
        elif faction is None:
            layout = _asked(clerk.faction_question(seat), clerk.faction_keys(seat))
        elif faction.start.favors and faction.id not in clerk.setup.first_favors:
            question = starting.favor_question(faction)
            layout = _asked(question, starting.favor_keys(clerk, faction))
        else:
            layout = self._deeds()
        layout.setSpacing(8)
        layout.addLayout(self._tools(recount), 50)
        self.setLayout(layout)

    def _deeds(self) -> QBoxLayout:
        keys, name = self._keys, self._player.name
        holdings = Painted(_("What the sheet has counted"), (700, 28))
        in_words = telling.holdings(self._position, self._player)
        holdings.show_as(look(_paint_holdings, name, keys.holdings()), in_words)
        layout = column(
            holdings,
            row(*keys.structures(), keys.passing(), gap=8),
            row(*keys.land(), gap=8),
            row(*keys.power(), *keys.own(), gap=8),
        )
        return stretched(layout, 28, 106, 82, 82)

    def _tools(self, recount: Press) -> QBoxLayout:
        clerk, desk, player = self._clerk, self._desk, self._player
        adjust = partial(e.Adjust, player.seat)
        title = _("How many VP does {name} gain? Below 0 they are lost.").format(name=player.name)
        keys = [
            small_key(_("+1 VP"), partial(desk.enter, adjust(1)), "+"),
            small_key(_("−1 VP"), partial(desk.enter, adjust(-1)), "-"),
            small_key(_("Other points"), partial(clerk.ask_number, title, 2, adjust), "Y"),
            small_key(_("Recount"), recount, "R"),
            small_key(_("Setup"), clerk.open_setup, "Q"),
            small_key(_("Final scoring"), partial(desk.enter, e.Final()), "F8"),
        ]
        keys[3].setEnabled(player.faction is not None)
        return row(*keys, gap=8)

    def _clean_up(self) -> QWidget:
        position, number = self._position, self._position.round
        entry: e.Final | e.Round
        if position.is_last_round:
            heading, texts = _("The last round is over"), [telling.notice(position)]
            name, entry = _("Score the game"), e.Final()
        else:
            heading = _("Round {number} is over: pay out the cult bonus").format(number=number)
            texts = [telling.notice(position), telling.turn_order(position, position.next_order)]
            name, entry = _("Start round {number}").format(number=number + 1), e.Round(number + 1)
        go_on = Key(name, partial(self._desk.enter, entry), "ui/next", "F9", primary=True, size=18)
        self.setFocusProxy(go_on)
        tile = Painted(_("This round’s scoring tile"), (240, 80))
        tile.show_as(look(faces.paint_round, position.tile(number), number, number), texts[0])
        reminder = Painted(_("Reminder"), (560, 100))
        lines = [ink.text(heading, 21, bold=True), *(ink.text(text, 16) for text in texts)]
        reminder.show_as(look(faces.paint_paragraphs, lines), " ".join([heading, *texts]))
        top = stretched(row(tile, reminder, gap=18), 1, 2)
        layout = column(top, row(*self._cult_spades(), go_on, gap=8), margins=(14, 12))
        return frame("panel", stretched(layout, 2, 1))

    def _cult_spades(self) -> list[Face]:
        """Only for those who score by them."""
        position, keys = self._position, []
        due = [
            entry
            for player in position.players
            if player.faction and deeds.open_cult_spades(position, player)[0] == position.round
            for entry in own_deeds(position, player)
            if isinstance(entry, e.CultSpades)
        ]
        for entry, hotkey in zip(due, "ZXCV", strict=False):
            name = _("{name}: {spades}").format(
                name=position.players[entry.seat].name, spades=words.spades(entry.count)
            )
            picture = symbols.icon("spade", 34)
            keys.append(DeedKeys(self._clerk, entry.seat).deed(name, picture, hotkey, [entry]))
        return keys
