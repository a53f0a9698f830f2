"""Everyone who has played, to be renamed and merged."""

from PySide6.QtCore import QAbstractListModel, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeep.core.i18n import _
from tablekeep.history.roster import fold
from tablekeep.history.store import PlayerEntry
from tablekeep_ui import theme
from tablekeep_ui.kit.avatars import draw_player
from tablekeep_ui.kit.controls import Picker
from tablekeep_ui.kit.dates import describe_day
from tablekeep_ui.kit.invitation import Invitation
from tablekeep_ui.kit.widgets import column, frame, row
from tablekeep_ui.shell.history.filters import search_field
from tablekeep_ui.shell.history.keeper import Keeper
from tablekeep_ui.shell.history.player_card import PlayerCard
from tablekeep_ui.shell.history.rows import ROOT, Index, RowList, draw_line
from tablekeep_ui.shell.history.words import count_plays, describe_player

_ROW_HEIGHT, _BADGE = 62, 40


class _PlayerModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.players: list[PlayerEntry] = []

    def load(self, players: list[PlayerEntry]) -> None:
        self.beginResetModel()
        self.players = players
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.players)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        player = self.players[index.row()]
        return f"{player.name}; {describe_player(player)}"

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        player = self.players[row]
        badge = QRectF(box.left(), box.center().y() - _BADGE / 2, _BADGE, _BADGE)
        draw_player(painter, badge, player.name, player.bot)
        wide = theme.grown(116)
        name = box.adjusted(_BADGE + 14, 0, -2 * wide - 8, 0)
        draw_line(painter, name, player.name, 16, theme.TEXT, True)
        cell = QRectF(box.right() - 2 * wide + 8, box.top(), wide, box.height())
        draw_line(painter, cell, count_plays(player.plays), 14, theme.TEXT)
        if player.last is not None:
            draw_line(painter, cell.translated(wide, 0), describe_day(player.last), 14, theme.DIM)


class PlayersTab(QWidget):
    plays_wanted = Signal(int)  # a player's key

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self._everyone: list[PlayerEntry] = []
        self._search = search_field(_("Search players"))
        self._search.textChanged.connect(self._list_players)
        orders = (("name", _("By name")), ("plays", _("Most plays")), ("last", _("Last played")))
        self._order = Picker(_("Order"), orders)
        self._order.currentIndexChanged.connect(self._list_players)
        self._model = _PlayerModel()
        self._list = RowList(
            _("Players"), self._model, self._model.paint_row, _ROW_HEIGHT, self._search
        )
        self._list.chosen.connect(self._show_chosen)
        self._card = PlayerCard(keeper)
        self._card.plays_wanted.connect(self.plays_wanted)
        self._card.choice_wanted.connect(self._choose_key)
        self._list.open_wanted.connect(self._card.begin_renaming)
        both = row(column(row(self._search, self._order), self._list, gap=12), self._card, gap=8)
        both.setStretch(0, 11)
        both.setStretch(1, 9)
        self._body = QStackedWidget()
        self._body.addWidget(frame("clear", both))
        words = _("Everyone who plays is remembered here, and offered when the next game starts.")
        self._body.addWidget(Invitation("app/podium", _("Nobody has played yet"), words))
        self.setLayout(column(self._body))
        self.setFocusProxy(self._list)

    def find_text(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def take_place_of(self, old: "PlayersTab") -> None:
        self._search.setText(old._search.text())
        self._order.setCurrentIndex(old._order.currentIndex())
        self._list.choose(old._list.row)

    def refresh(self) -> None:
        with self._keeper.attempt():
            self._everyone = self._keeper.history.players()
            self._body.setCurrentIndex(0 if self._everyone else 1)
            self._list_players()

    def _list_players(self) -> None:
        chosen, sought = self._card.player, fold(self._search.text())
        players = [player for player in self._everyone if sought in fold(player.name)]
        if self._order.currentData() == "plays":
            players.sort(key=lambda player: player.plays, reverse=True)
        elif self._order.currentData() == "last":
            players.sort(key=lambda player: str(player.last), reverse=True)
        self._model.load(players)
        keys = [player.key for player in players]
        self._list.choose(keys.index(chosen.key) if chosen and chosen.key in keys else 0)
        self._show_chosen()

    def _choose_key(self, key: int) -> None:
        if all(player.key != key for player in self._model.players):
            self._search.clear()
        keys = [player.key for player in self._model.players]
        self._list.choose(keys.index(key) if key in keys else 0)
        self._list.setFocus()

    def _show_chosen(self) -> None:
        place = self._list.row
        self._card.show_player(self._model.players[place] if place >= 0 else None, self._everyone)
